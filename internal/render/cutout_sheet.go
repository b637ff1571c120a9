package render

import (
	"bufio"
	"fmt"
	"io"
	"math"

	"github.com/inlay/inlay/internal/base/words"
)

// writeCutSVG sets the parts in rows as wide as A4, or as a larger sheet if they would be far too long.
func writeCutSVG(w io.Writer, _ string, parts []figure, _ Options) error {
	rowWidth, area := float64(sheetWidth), 0.0
	for _, f := range parts {
		rowWidth, area = max(rowWidth, f.size.x), area+f.size.x*f.size.y
	}
	content := column(partGap, append(shelves(max(rowWidth, math.Sqrt(area/2)), partGap, parts), ruler())...)
	size := content.size.plus(point{2 * sheetMargin, 2 * sheetMargin})
	width, height, c := math.Ceil(size.x/millimetre), math.Ceil(size.y/millimetre), svgCanvas{bufio.NewWriter(w)}
	fmt.Fprintf(c, `<svg xmlns="http://www.w3.org/2000/svg" width="%.0fmm" height="%.0fmm" viewBox="0 0 %.0f %.0f" font-family="Arial, sans-serif" text-anchor="middle">`+"\n",
		width, height, width*millimetre, height*millimetre)
	content.paint(c, point{sheetMargin, sheetMargin})
	c.WriteString("</svg>\n")
	return c.Flush()
}

// writeCutPDF sets the parts on as many pages as they need, which lie sideways if only so they fit.
func writeCutPDF(w io.Writer, title string, parts []figure, opts Options) error {
	const shrink = pixelsInMillimetre / millimetre
	size, err := paperSize(opts.Paper)
	if err != nil {
		return err
	}
	var largest point
	for _, f := range parts {
		largest = point{max(largest.x, f.size.x), max(largest.y, f.size.y)}
	}
	c := newPDF(size, largest.x*shrink > size.x*pixelsInMillimetre-2*paperMargin, title)
	if room := c.room.times(1 / shrink); largest.x > room.x || largest.y > room.y {
		err := words.Errorf("the parts need %.0f by %.0f mm, which is more than a page holds", largest.x/millimetre, largest.y/millimetre)
		err.Suggestion = "make the cells smaller, or write an SVG, which may have any size"
		return err
	}
	for _, f := range append(shelves(c.room.x/shrink, partGap, parts), ruler()) {
		c.add(figure{f.size.times(shrink), func(_ canvas, corner point) { c.paintShrunk(f, corner, shrink) }})
	}
	return c.Output(w)
}

// ruler is there to check that the sheet was printed at its real size.
func ruler() figure {
	size := point{scaleBar * millimetre, 2 * millimetre}
	bar := figure{size, func(c canvas, corner point) {
		marks := []line{{corner.plus(point{y: size.y}), corner.plus(size)}}
		for x := 0.0; x <= size.x; x += 10 * millimetre {
			marks = append(marks, line{corner.plus(point{x: x}), corner.plus(point{x, size.y})})
		}
		c.lines(marks, hairline, engravePaint)
	}}
	return column(0, bar, textFigure(fmt.Sprint(scaleBar, " mm"), lettering, engravePaint))
}
