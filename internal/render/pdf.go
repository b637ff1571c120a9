package render

import (
	"bufio"
	"cmp"
	"fmt"
	"image/color"
	"strings"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font/gofont/gomedium"

	"github.com/inlay/inlay/internal/base/words"
)

const (
	// pixelsInMillimetre makes a caption's letters about 9 points high.
	pixelsInMillimetre = 4.25
	pointsInPixel      = 72 / 25.4 / pixelsInMillimetre
	paperMargin        = 12 * pixelsInMillimetre
)

// papers has each size upright, in millimetres.
var papers = map[string]point{"a4": {210, 297}, "letter": {215.9, 279.4}}

// A pdfCanvas paints on the latest page. It keeps its first error for Output.
type pdfCanvas struct {
	*fpdf.Fpdf
	room point   // within the margins
	used float64 // of the latest page's height
	last point   // where the pen is
}

func paperSize(name string) (point, error) {
	size, known := papers[cmp.Or(name, "a4")]
	if !known {
		return size, words.Errorf("the paper is a4 or letter, and not %.40q", name)
	}
	return size, nil
}

func writePDF(out *bufio.Writer, l *layout, opts Options) error {
	size, err := paperSize(opts.Paper)
	if err != nil {
		return err
	}
	if l.chapters != nil {
		c := newPDF(size, false, l.puzzle.Title)
		c.printChapters(l)
		return c.Output(out)
	}
	if l.drafter != nil {
		c := newPDF(size, l.drafter.isWide(), l.puzzle.Title)
		l.drafter.print(c)
		return c.Output(out)
	}
	picture := page(l, opts)
	c := newPDF(size, picture.size.x > picture.size.y, l.puzzle.Title)
	c.paintShrunk(picture, point{paperMargin, paperMargin}, min(1, c.room.x/picture.size.x, c.room.y/picture.size.y))
	return c.Output(out)
}

func newPDF(millimetres point, wide bool, title string) *pdfCanvas {
	size := millimetres.times(pixelsInMillimetre)
	if wide {
		size = point{size.y, size.x}
	}
	c := &pdfCanvas{room: size.minus(point{2 * paperMargin, 2 * paperMargin})}
	c.Fpdf = fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: size.x * pointsInPixel, Ht: size.y * pointsInPixel}})
	c.AddUTF8FontFromBytes("Go", "", gomedium.TTF)
	c.SetFont("Go", "", captionSize)
	c.SetAutoPageBreak(false, 0)
	c.SetLineCapStyle("round")
	c.SetTitle(legible(title), true)
	c.AddPage()
	return c
}

func (c *pdfCanvas) printChapters(l *layout) {
	if title := l.puzzle.Title; title != "" {
		c.addCentred(textFigure(shortened(title, 2*longestCaption), titleSize, ink))
	}
	for i, lines := range l.chapters {
		if i > 0 {
			c.newPage()
		}
		for _, line := range lines {
			c.addCentred(line)
		}
	}
	c.numberPages()
}

// numberPages comes last, when their number is known.
func (c *pdfCanvas) numberPages() {
	const size = 11
	pages := c.PageCount()
	for n := 1; pages > 1 && n <= pages; n++ {
		c.SetPage(n)
		c.SetFontSize(size * pointsInPixel) // each page has its own state
		c.SetFillColor(0, 0, 0)
		c.write(fmt.Sprintf("%d of %d", n, pages), c.room.plus(point{paperMargin, paperMargin + size}), size, faintInk, toRight)
	}
}

// blockGap is between the figures on a page.
const blockGap = 10

// left is the height that the page still has.
func (c *pdfCanvas) left() float64 { return c.room.y - c.used }

func (c *pdfCanvas) newPage() {
	c.AddPage()
	c.used = 0
}

// add paints a figure below the last, or on a new page.
func (c *pdfCanvas) add(f figure) {
	if f.size.y > c.left() && c.used > 0 {
		c.newPage()
	}
	f.paint(c, point{paperMargin, paperMargin + c.used})
	c.used += f.size.y + blockGap
}

// addCentred is add for a figure that may have to shrink to fit the page.
func (c *pdfCanvas) addCentred(f figure) {
	shrink := min(1, c.room.x/f.size.x, c.room.y/f.size.y)
	c.add(figure{point{c.room.x, shrink*f.size.y + blockGap}, func(_ canvas, corner point) {
		corner.x += (c.room.x - shrink*f.size.x) / 2
		c.paintShrunk(f, corner, shrink)
	}})
}

// paintShrunk paints a figure at a share of its size.
func (c *pdfCanvas) paintShrunk(f figure, corner point, share float64) {
	c.TransformBegin()
	c.TransformScale(100*share, 100*share, corner.x*pointsInPixel, corner.y*pointsInPixel)
	f.paint(c, corner)
	c.TransformEnd()
	size, _ := c.GetFontSize()
	c.SetFontSize(size) // which the transform's end has undone, like the colour
	c.SetFillColor(c.GetFillColor())
}

// painted sets a paint for what draw fills or strokes.
func (c *pdfCanvas) painted(paint color.NRGBA, set func(r, g, b int), draw func()) {
	set(int(paint.R), int(paint.G), int(paint.B))
	if paint.A < 0xff {
		c.SetAlpha(float64(paint.A)/0xff, "Normal")
		defer c.SetAlpha(1, "Normal")
	}
	draw()
}

func (c *pdfCanvas) fill(rings []ring, radius float64, paint color.NRGBA) {
	if len(rings) > 0 {
		c.painted(paint, c.SetFillColor, func() {
			follow(c, rings, radius)
			c.DrawPath("F")
		})
	}
}

func (c *pdfCanvas) block(corner, size point, edgeWidth float64, paint, edge color.NRGBA) {
	corner = corner.plus(point{edgeWidth, edgeWidth}.times(0.5)).times(pointsInPixel)
	size = size.minus(point{edgeWidth, edgeWidth}).times(pointsInPixel)
	c.SetDrawColor(int(edge.R), int(edge.G), int(edge.B))
	c.SetLineWidth(edgeWidth * pointsInPixel)
	c.painted(paint, c.SetFillColor, func() { c.Rect(corner.x, corner.y, size.x, size.y, "FD") })
}

func (c *pdfCanvas) disc(center point, radius float64, paint color.NRGBA) {
	c.painted(paint, c.SetFillColor, func() { c.Circle(center.x*pointsInPixel, center.y*pointsInPixel, radius*pointsInPixel, "F") })
}

// ball has a dark rim in place of shading.
func (c *pdfCanvas) ball(center point, radius float64, paint color.NRGBA) {
	c.disc(center, radius, shade(paint, -0.35))
	c.disc(center, 0.94*radius, paint)
}

func (c *pdfCanvas) lines(lines []line, width float64, paint color.NRGBA) {
	if len(lines) == 0 {
		return
	}
	c.SetLineWidth(width * pointsInPixel)
	c.painted(paint, c.SetDrawColor, func() {
		for _, l := range lines {
			c.moveTo(l[0])
			c.lineTo(l[1])
		}
		c.DrawPath("D")
	})
}

func (c *pdfCanvas) text(text string, center point, size float64, paint color.NRGBA) {
	c.write(text, center, size, paint, centred)
}

func (c *pdfCanvas) write(text string, at point, size float64, paint color.NRGBA, how setting) {
	if text = legible(text); text == "" {
		return
	}
	at, size = at.times(pointsInPixel), size*pointsInPixel
	if how == upward {
		c.TransformBegin()
		c.TransformRotate(90, at.x, at.y)
	}
	if current, _ := c.GetFontSize(); current != size || how == upward {
		c.SetFontSize(size)
	}
	c.SetTextColor(int(paint.R), int(paint.G), int(paint.B))
	c.Text(at.x-how.before()*textWidth(text, size), at.y+baselineDrop*size, text)
	if how == upward {
		c.TransformEnd()
		c.SetFontSize(size) // which the transform's end has undone
	}
}

// legible puts a question mark for each character that the font lacks.
func legible(text string) string {
	return strings.Map(func(r rune) rune {
		if !hasGlyph(r) {
			return '?'
		}
		return r
	}, text)
}

func (c *pdfCanvas) moveTo(to point) { c.MoveTo(to.x*pointsInPixel, to.y*pointsInPixel); c.last = to }
func (c *pdfCanvas) lineTo(to point) { c.LineTo(to.x*pointsInPixel, to.y*pointsInPixel); c.last = to }
func (c *pdfCanvas) closePath()      { c.ClosePath() }

// curveTo raises a quadratic curve to the cubic one that a PDF has.
func (c *pdfCanvas) curveTo(control, to point) {
	first, second := c.last.plus(control.times(2)).times(pointsInPixel/3), to.plus(control.times(2)).times(pointsInPixel/3)
	c.CurveBezierCubicTo(first.x, first.y, second.x, second.y, to.x*pointsInPixel, to.y*pointsInPixel)
	c.last = to
}
