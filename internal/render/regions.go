package render

import (
	"bufio"
	"fmt"
	"image/color"
	"io"

	"github.com/inlay/inlay/internal/model/outline"
	"github.com/inlay/inlay/puzzle"
)

// OutlinesSVG writes a path for each region of a bitmap, holes included. Its units are cells, so a
// program that imports it gets the outlines' own coordinates.
func OutlinesSVG(w io.Writer, p *puzzle.Puzzle, polygons []puzzle.Outline) error {
	const mostUnit = 24 // pixels for a cell, as in a picture of a tiling
	width, height, _ := p.Board.Size()
	width, height = max(width, 1), max(height, 1)
	unit := max(1, min(mostUnit, boardSide/max(width, height)))
	tints := map[string]color.NRGBA{}
	for i, name := range p.Board.Colors() {
		tints[name] = tintOf(name, i)
	}
	c := svgCanvas{bufio.NewWriter(w)}
	fmt.Fprintf(c, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="%d %d %d %d" fill-rule="evenodd" stroke-width="%.3f">`+"\n",
		width*unit, height*unit, p.Origin.X, p.Origin.Y, width, height, min(1/float64(unit), 1.0/8))
	for i, polygon := range polygons {
		if !polygon.Hole {
			fmt.Fprintf(c, `<path id="region-%d" d="`, polygon.Region)
		}
		command := 'M'
		for _, corner := range polygon.Corners {
			fmt.Fprintf(c, "%c%d %d", command, corner.X, corner.Y)
			command = 'L'
		}
		c.closePath()
		if i+1 == len(polygons) || !polygons[i+1].Hole {
			tint := tints[polygon.Color]
			fmt.Fprintf(c, "\" %s %s/>\n", svgPaint("fill", tint), svgPaint("stroke", outlineOf(tint)))
		}
	}
	c.WriteString("</svg>\n")
	return c.Flush()
}

// OutlinesText writes a line for each polygon, with its colour if the bitmap has several.
func OutlinesText(w io.Writer, p *puzzle.Puzzle, polygons []puzzle.Outline) error {
	out, colored := bufio.NewWriter(w), len(p.Board.Colors()) > 1
	for _, polygon := range polygons {
		if polygon.Hole {
			out.WriteString("  ")
		}
		out.WriteString(outline.Kind(polygon))
		if colored && !polygon.Hole {
			out.WriteString(" of " + Printable(polygon.Color))
		}
		out.WriteByte(':')
		for _, corner := range polygon.Corners {
			fmt.Fprintf(out, " %d,%d", corner.X, corner.Y)
		}
		out.WriteByte('\n')
	}
	return out.Flush()
}
