package render

import (
	"fmt"
	"math"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/grid"
)

// An artist makes the figures of a layout, in the way that suits the shape of its cells.
type artist interface {
	// unit is the size that suits the layout as a board.
	unit() float64
	views(unit float64, opts Options) []figure
	// piece shows a layout that is one loose piece.
	piece(unit float64) figure
}

func (l *layout) artist() artist {
	switch {
	case !l.frame.Name.Solid():
		return flatArtist{l}
	case l.frame.HasBalls():
		return ballArtist{newPile(l)}
	case l.frame.Layer == "":
		return solidArtist{l}
	}
	return layerArtist{flatArtist{l}}
}

// A flatArtist draws polygons.
type flatArtist struct{ *layout }

func (a flatArtist) unit() float64 {
	size := newPlan(a.layout, 1).size()
	return unitToFit(boardSide, max(size.x, size.y, math.Sqrt(size.x*size.y*float64(a.high.Z-a.low.Z+1))))
}

func unitToFit(pixels, units float64) float64 {
	return max(smallestUnit, min(largestUnit, math.Floor(pixels/units)))
}

func (a flatArtist) views(unit float64, _ Options) []figure {
	return []figure{newPlan(a.layout, unit).onTray(a.low.Z)}
}

func (a flatArtist) piece(unit float64) figure { return newPlan(a.layout, unit).alone() }

// A layerArtist draws prisms, such as cubes, whose layers look like flat boards.
type layerArtist struct{ flatArtist }

func (a layerArtist) views(unit float64, opts Options) (parts []figure) {
	if opts.Isometric {
		parts = append(parts, a.piece(unit))
	}
	switch {
	case opts.Layers && a.isFlat():
		parts = append(parts, a.flatArtist.views(unit, opts)...)
	case opts.Layers:
		plan := newPlan(a.layout, smallerUnit(unit))
		parts = append(parts, series(seriesWidth, a.high.Z-a.low.Z+1, func(i int) figure {
			return captioned(plan.onTray(a.low.Z+i), layerCaption(a.low.Z+i))
		}))
	}
	return parts
}

func (a layerArtist) piece(unit float64) figure { return newSolidView(a.layout, unit).figure() }

// seriesWidth is where a series of layers wraps, in pixels.
const seriesWidth = pageWidth + 4*spacing

// smallerUnit is for the figures of a series.
func smallerUnit(unit float64) float64 { return max(smallestUnit, math.Floor(unit*2/3)) }

func series(width float64, count int, nth func(int) figure) figure {
	figures := make([]figure, count)
	for i := range figures {
		figures[i] = nth(i)
	}
	return flow(width, spacing, figures)
}

// A ballArtist draws balls.
type ballArtist struct{ *pile }

func (a ballArtist) unit() float64 { return flatArtist{a.layout}.unit() }

func (a ballArtist) views(unit float64, opts Options) (parts []figure) {
	if opts.Isometric {
		parts = append(parts, a.perspective(unit))
	}
	switch {
	case opts.Layers && len(a.layers) == 1:
		parts = append(parts, a.layer(0, unit))
	case opts.Layers:
		parts = append(parts, series(ballScale*seriesWidth, len(a.layers), func(i int) figure { return captioned(a.layer(i, smallerUnit(unit)), a.caption(i)) }))
	}
	if a.stance != unturned && opts.Layers {
		parts = append(parts, textFigure(turnedCaption, captionSize, faintInk))
	}
	return parts
}

func (a ballArtist) piece(unit float64) figure {
	if len(a.layers) == 1 {
		return a.layer(0, unit)
	}
	return a.perspective(unit)
}

// A solidArtist draws cells that reach across layers. In place of layers it shows where each piece lies.
type solidArtist struct{ *layout }

const (
	solidSide  = 1000 // pixels for the diagonal of such a board's box
	placeScale = 0.28 // at which four places fill a row
	// Each piece's place takes a picture of the whole board, so their number and their cells in all are limited.
	mostPlaces, mostPlaceCells = 36, 1 << 18
)

func (a solidArtist) unit() float64 {
	diagonal := wayOf(a.frame, grid.Add(grid.Sub(a.high, a.low), a.frame.Period))
	return unitToFit(solidSide, diagonal.Length()*honeycombOf(a.frame.Name).scale)
}

func (a solidArtist) views(unit float64, opts Options) (parts []figure) {
	places := min(len(a.pieces), mostPlaces, mostPlaceCells/a.board.Len())
	if opts.Isometric || places == 0 {
		parts = append(parts, a.piece(unit))
	}
	if opts.Layers && places > 0 {
		caption := "Where each piece lies"
		if places < len(a.pieces) {
			caption = fmt.Sprintf("Where the first %d of %s lie", places, words.Count(len(a.pieces), "piece"))
		}
		parts = append(parts, captioned(series(seriesWidth, places, func(i int) figure {
			return captioned(placeOf(a.layout, i, max(smallestUnit, unit*placeScale)), shortened(a.pieces[i].Piece, longestCaption))
		}), caption))
	}
	return parts
}

func (a solidArtist) piece(unit float64) figure { return newSolidView(a.layout, unit).figure() }
