package render

import (
	"image/color"
	"math"
	"slices"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/puzzle"
)

// Sizes in pixels. A unit is the side of a square cell.
const (
	largestUnit  = 48
	smallestUnit = 4
	// Below this unit, names and inner lines would only blur the picture.
	detailedUnit = 14

	boardSide   = 1200 // the unit shrinks to keep a board within it
	pageWidth   = 640  // small figures wrap at it
	spacing     = 22
	titleSize   = 19
	captionSize = 13
)

// page composes the whole picture.
func page(l *layout, opts Options) figure {
	var parts []figure
	if title := l.puzzle.Title; title != "" {
		parts = append(parts, textFigure(shortened(title, 2*longestCaption), titleSize, ink))
	}
	switch {
	case l.chapters != nil:
		parts = append(parts, slices.Concat(l.chapters...)...)
	case l.drafter != nil:
		parts = append(parts, l.drafter.figures(opts)...)
	case l.bitmap != nil:
		parts = append(parts, l.bitmap.figures()...)
		if origin := l.puzzle.Origin; origin != (puzzle.Cell{}) {
			parts = append(parts, textFigure(words.PictureAt(origin), captionSize, faintInk))
		}
	case l.jigsaw != nil:
		parts = append(parts, l.jigsaw.figures(opts)...)
		parts = append(parts, l.wrapNote()...)
	default:
		parts = append(parts, l.figures(opts)...)
	}
	content := column(spacing, parts...)
	size := point{math.Ceil(content.size.x) + 2*spacing, math.Ceil(content.size.y) + 2*spacing}
	return figure{size, func(c canvas, corner point) {
		c.fill([]ring{rectangle(corner, size)}, 0, paper)
		content.paint(c, corner.plus(point{spacing, spacing}))
	}}
}

// figures returns the board, a key to its colours, and the pieces.
func (l *layout) figures(opts Options) (parts []figure) {
	a := l.artist()
	unit := a.unit()
	parts = append(a.views(unit, opts), l.wrapNote()...)
	if len(l.colors) > 0 && len(l.colors) <= len(palette) {
		parts = append(parts, colorKey(l.colors, l.tints))
	}
	if opts.Pieces {
		parts = append(parts, gallery(l, unit))
	}
	return parts
}

func captioned(f figure, caption string) figure {
	return column(captionSize/2, f, textFigure(caption, captionSize, faintInk))
}

func gallery(l *layout, unit float64) figure {
	figures := make([]figure, len(l.puzzle.Pieces))
	for kind, piece := range l.puzzle.Pieces {
		alone := l.layOutPiece(kind).artist()
		figures[kind] = captioned(alone.piece(max(smallestUnit, min(unit, alone.unit())/2)), pieceCaption(piece))
	}
	return flow(pageWidth, spacing, figures)
}

func colorKey(names []string, tints map[string]color.NRGBA) figure {
	var entries []figure
	for _, name := range names {
		entries = append(entries, row(captionSize/2, swatch(tints[name]), textFigure(shortened(name, longestCaption), captionSize, faintInk)))
	}
	return flow(pageWidth, spacing, entries)
}

func swatch(paint color.NRGBA) figure {
	size := point{captionSize + 2, captionSize + 2}
	return figure{size, func(c canvas, corner point) {
		edge := []ring{rectangle(corner, size)}
		c.fill(edge, 4, tray)
		c.fill(inset(edge, 1), 3, paint)
	}}
}
