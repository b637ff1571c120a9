package render

import (
	"bufio"
	"encoding/hex"
	"encoding/xml"
	"fmt"
	"image/color"
	"math"
	"strconv"
)

// An svgCanvas writes each shape as an element. Its writer keeps the first error.
type svgCanvas struct{ *bufio.Writer }

func writeSVG(out *bufio.Writer, l *layout, opts Options) error {
	picture, c := page(l, opts), svgCanvas{out}
	fmt.Fprintf(c, `<svg xmlns="http://www.w3.org/2000/svg" width="%.0[1]f" height="%.0[2]f" viewBox="0 0 %.0[1]f %.0[2]f"`+
		` font-family="Go, 'Helvetica Neue', Arial, sans-serif" font-weight="500" text-anchor="middle" stroke-linecap="round">`+"\n",
		picture.size.x, picture.size.y)
	if title := l.puzzle.Title; title != "" {
		c.WriteString("<title>")
		c.endElement(Printable(title), "title")
	}
	if l.bitmap == nil && l.drafter == nil && l.frame.HasBalls() {
		c.defineShading()
	}
	picture.paint(c, point{})
	_, err := c.WriteString("</svg>\n")
	return err
}

func (c svgCanvas) fill(rings []ring, radius float64, paint color.NRGBA) {
	if len(rings) == 0 {
		return
	}
	c.WriteString(`<path d="`)
	follow(c, rings, radius)
	fmt.Fprintf(c, "\" %s/>\n", svgPaint("fill", paint))
}

func (c svgCanvas) block(corner, size point, edgeWidth float64, paint, edge color.NRGBA) {
	corner, size = corner.plus(point{edgeWidth, edgeWidth}.times(0.5)), size.minus(point{edgeWidth, edgeWidth})
	c.WriteString(`<path d="`)
	c.moveTo(corner)
	c.Write(appendNumber(append(c.AvailableBuffer(), 'h'), size.x))
	c.Write(appendNumber(append(c.AvailableBuffer(), 'v'), size.y))
	c.Write(appendNumber(append(c.AvailableBuffer(), 'h'), -size.x))
	c.Write(hex.AppendEncode(append(c.AvailableBuffer(), `z" fill="#`...), []byte{paint.R, paint.G, paint.B}))
	c.Write(hex.AppendEncode(append(c.AvailableBuffer(), `" stroke="#`...), []byte{edge.R, edge.G, edge.B}))
	if edgeWidth != 1 {
		c.Write(appendNumber(append(c.AvailableBuffer(), `" stroke-width="`...), edgeWidth))
	}
	c.WriteString("\"/>\n")
}

func (c svgCanvas) disc(center point, radius float64, paint color.NRGBA) {
	c.circle(center, radius, svgPaint("fill", paint))
}

func (c svgCanvas) ball(center point, radius float64, paint color.NRGBA) {
	c.disc(center, radius, paint)
	c.circle(center, radius, `fill="url(#ball)"`)
}

func (c svgCanvas) circle(center point, radius float64, fill string) {
	fmt.Fprintf(c, `<circle cx="%.1f" cy="%.1f" r="%.1f" %s/>`+"\n", center.x, center.y, radius, fill)
}

// defineShading writes the veil of white and black that makes a ball of a disc of any colour.
func (c svgCanvas) defineShading() {
	fmt.Fprintf(c, `<defs><radialGradient id="ball" cx="%.3f" cy="%.3f" r="%.3f">`, (1+highlight.x)/2, (1+highlight.y)/2, shadingSpan/2)
	for _, stop := range shading {
		const format = `<stop offset="%g" stop-color="%s" stop-opacity="%g"/>`
		if stop.amount >= 0 {
			fmt.Fprintf(c, format, stop.share, "#fff", stop.amount)
		}
		if stop.amount <= 0 {
			fmt.Fprintf(c, format, stop.share, "#000", math.Abs(stop.amount))
		}
	}
	c.WriteString("</radialGradient></defs>\n")
}

func (c svgCanvas) lines(lines []line, width float64, paint color.NRGBA) {
	if len(lines) == 0 {
		return
	}
	c.WriteString(`<path d="`)
	for _, l := range lines {
		c.moveTo(l[0])
		c.lineTo(l[1])
	}
	fmt.Fprintf(c, "\" stroke-width=\"%.2f\" %s/>\n", width, svgPaint("stroke", paint))
}

func (c svgCanvas) text(text string, center point, size float64, paint color.NRGBA) {
	c.write(text, center, size, paint, centred)
}

func (c svgCanvas) write(text string, at point, size float64, paint color.NRGBA, how setting) {
	fmt.Fprintf(c, `<text x="%.1f" y="%.1f" font-size="%.1f" %s`, at.x, at.y+baselineDrop*size, size, svgPaint("fill", paint))
	switch how {
	case upward:
		fmt.Fprintf(c, ` transform="rotate(-90 %.1f %.1f)"`, at.x, at.y)
	case fromLeft:
		c.WriteString(` text-anchor="start"`)
	case toRight:
		c.WriteString(` text-anchor="end"`)
	}
	c.WriteByte('>')
	c.endElement(text, "text")
}

func (c svgCanvas) endElement(content, name string) {
	xml.Escape(c, []byte(content))
	fmt.Fprintf(c, "</%s>\n", name)
}

func svgPaint(attribute string, paint color.NRGBA) string {
	text := fmt.Sprintf(`%s="#%02x%02x%02x"`, attribute, paint.R, paint.G, paint.B)
	if paint.A < 0xff {
		text += fmt.Sprintf(` opacity="%.2f"`, float64(paint.A)/0xff)
	}
	return text
}

func (c svgCanvas) moveTo(to point) { c.step('M', to) }
func (c svgCanvas) lineTo(to point) { c.step('L', to) }
func (c svgCanvas) closePath()      { c.WriteByte('Z') }

func (c svgCanvas) curveTo(control, to point) {
	c.step('Q', control)
	c.step(' ', to)
}

func (c svgCanvas) step(command byte, to point) {
	text := append(c.AvailableBuffer(), command)
	c.Write(appendNumber(append(appendNumber(text, to.x), ' '), to.y))
}

func appendNumber(text []byte, n float64) []byte {
	return strconv.AppendFloat(text, math.Round(n*100)/100, 'f', -1, 64)
}
