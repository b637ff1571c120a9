package render

import (
	"image/color"
	"math"
	"strings"
)

// A figure is a part of a picture that can be painted anywhere.
type figure struct {
	size  point
	paint func(c canvas, corner point)
}

func textFigure(text string, size float64, paint color.NRGBA) figure {
	box := point{textWidth(text, size), size * 1.3}
	return figure{box, func(c canvas, corner point) { c.text(text, corner.plus(box.times(0.5)), size, paint) }}
}

// paragraph breaks text into lines that are set to the left.
func paragraph(text string, width, size float64, paint color.NRGBA) figure {
	var lines []string
	longest, space := 0.0, textWidth(" ", size)
	for _, run := range wrap(strings.Fields(Printable(text)), width+space, func(word string) float64 { return textWidth(word, size) + space }) {
		lines = append(lines, strings.Join(run, " "))
		longest = max(longest, textWidth(lines[len(lines)-1], size))
	}
	return figure{point{longest, leading * size * float64(len(lines))}, func(c canvas, corner point) {
		for i, line := range lines {
			c.write(line, corner.plus(point{0, leading * size * (float64(i) + 0.5)}), size, paint, fromLeft)
		}
	}}
}

// leading is the height of a line of text, in ems.
const leading = 1.35

// lineUp sets figures one after another along an axis, and leaves a share of each one's spare
// room across the axis before it.
func lineUp(axis point, share, gap float64, figures []figure) figure {
	across := point{axis.y, axis.x}
	length, breadth := -gap, 0.0
	for _, f := range figures {
		length += f.size.dot(axis) + gap
		breadth = max(breadth, f.size.dot(across))
	}
	return figure{axis.times(length).plus(across.times(breadth)), func(c canvas, corner point) {
		for _, f := range figures {
			f.paint(c, corner.plus(across.times((breadth-f.size.dot(across))*share)))
			corner = corner.plus(axis.times(f.size.dot(axis) + gap))
		}
	}}
}

func row(gap float64, figures ...figure) figure    { return lineUp(point{x: 1}, 1, gap, figures) }
func column(gap float64, figures ...figure) figure { return lineUp(point{y: 1}, 0.5, gap, figures) }

// stack sets figures below one another, to the left.
func stack(gap float64, figures ...figure) figure { return lineUp(point{y: 1}, 0, gap, figures) }

func topRow(figures ...figure) figure { return lineUp(point{x: 1}, 0, spacing, figures) }

// flow sets figures in rows of the given width, or wider if the block would be taller than wide.
func flow(width, gap float64, figures []figure) figure {
	area := 0.0
	for _, f := range figures {
		area += (f.size.x + gap) * (f.size.y + gap)
	}
	return column(gap, shelves(max(width, math.Sqrt(area)), gap, figures)...)
}

// shelves sets figures in rows of at most a width.
func shelves(width, gap float64, figures []figure) (rows []figure) {
	for _, run := range wrapFigures(width, gap, figures) {
		rows = append(rows, row(gap, run...))
	}
	return rows
}

func wrapFigures(width, gap float64, figures []figure) [][]figure {
	return wrap(figures, width+gap, func(f figure) float64 { return f.size.x + gap })
}

// wrap cuts items into runs that fit the room, with at least one item in each.
func wrap[T any, N int | float64](items []T, room N, size func(T) N) (runs [][]T) {
	start, used := 0, N(0)
	for i, item := range items {
		if used += size(item); used > room && i > start {
			runs = append(runs, items[start:i])
			start, used = i, size(item)
		}
	}
	if start < len(items) {
		runs = append(runs, items[start:])
	}
	return runs
}
