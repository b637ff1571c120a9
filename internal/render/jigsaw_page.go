package render

import (
	"fmt"
	"math"
	"slices"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/tile"
	"github.com/inlay/inlay/puzzle"
)

// figures returns the parts of a jigsaw's picture: the board, a key to its marks, and loose tiles.
func (j *jigsaw) figures(opts Options) []figure {
	size := newPlan(j.layout, 1).size()
	side := max(size.x, size.y)
	unit := max(smallestUnit, min(largestTile, math.Floor(boardSide/side)))
	if len(j.tiles) == 0 {
		unit = min(unit, largestUnit)
	}
	parts := []figure{j.onTray(unit)}
	if key := j.key(); len(key) > 0 {
		parts = append(parts, flow(pageWidth, spacing, key))
	}
	switch {
	case opts.Pieces:
		parts = append(parts, j.allTiles())
	case len(j.spare) > 0:
		parts = append(parts, j.gallery(j.spare, len(j.spare), "spare tile"))
	}
	return parts
}

func (j *jigsaw) onTray(unit float64) figure {
	p, margin := newPlan(j.layout, unit), (knobReach+knobRadius+tileGap)*unit
	return figure{p.size().plus(point{2 * margin, 2 * margin}), func(c canvas, corner point) {
		p.origin = corner.plus(point{margin, margin})
		on := func(cell puzzle.Cell) tileBrush { return j.brush(c, cell, p.center(cell), unit) }
		c.fill(inset(p.outline(p.layer(0), p.board.Has), -rimWidth*unit/2), p.radius(rimWidth/2), tray)
		for cell := range j.board.Cells() {
			if j.owner(cell) == emptyCell {
				on(cell).hole(j.needs[cell], j.doubtful[cell])
			}
		}
		for _, tile := range j.tiles {
			on(tile.At).tile(tile, j.doubtful[tile.At])
		}
		for _, tile := range j.tiles {
			for _, side := range j.misfits(tile) {
				if next := grid.Add(tile.At, j.steps(tile.At)[side]); tile.At.Compare(next) < 0 || !j.board.Has(next) {
					b := on(tile.At)
					b.cross(b.at(side, 0.5, 0.3*b.spread), faultRadius*b.emphasis()) // clear of the labels
				}
			}
		}
		for cell := range j.board.Cells() {
			if b := on(cell); j.marked[cell] {
				b.cross(b.at(0, 0.27, 0.27*b.spread), 1.5*faultRadius)
			}
		}
	}}
}

func (j *jigsaw) hasMisfits() bool {
	return slices.ContainsFunc(j.tiles, func(tile laidTile) bool { return j.misfits(tile) != nil })
}

// key explains the marks that the board has.
func (j *jigsaw) key() (entries []figure) {
	const size = 1.3 * captionSize
	add := func(caption string, paint func(tileBrush)) {
		mark := figure{point{size, size}, func(c canvas, corner point) {
			paint(tileBrush{jigsaw: j, canvas: c, center: corner.plus(point{size / 2, size / 2}), unit: size})
		}}
		entries = append(entries, row(captionSize/2, mark, textFigure(caption, captionSize, faintInk)))
	}
	if j.hasMisfits() {
		add("does not fit", func(b tileBrush) { b.cross(b.center, 0.55) })
	}
	if len(j.needs) > 0 {
		add("missing", func(b tileBrush) { b.hollow(0.5) })
	}
	if len(j.doubtful) > 0 {
		add("doubtful", func(b tileBrush) { b.diamond(0.5) })
	}
	return entries
}

func (j *jigsaw) allTiles() figure { return j.gallery(j.loose(), tile.Count(j.puzzle), "tile") }

func (j *jigsaw) gallery(tiles []laidTile, total int, noun string) figure {
	const unit = 76
	figures := make([]figure, min(len(tiles), mostLoose))
	for i := range figures {
		figures[i] = j.alone(tiles[i], unit, func(b tileBrush) {
			b.fill(b.silhouette(j.sides(tiles[i]), -tileGap), 0, tray)
			b.sectors(j.sides(tiles[i]), 0)
			b.badge(tiles[i], false)
		})
	}
	return captioned(flow(pageWidth, spacing/2, figures), looseCaption(len(figures), total, noun))
}

// alone returns the figure of a tile that is not on the board, with room for its tabs.
func (j *jigsaw) alone(t laidTile, unit float64, paint func(tileBrush)) figure {
	shape, margin := tilingOf(j.puzzle.Lattice), point{}
	if j.hasTabs() {
		margin = point{1, 1}.times((knobReach + knobRadius) * shape.room * unit)
	}
	center := margin.plus(shape.corners[j.frame.Class(t.At)].center().times(unit))
	return figure{shape.box.times(unit).plus(margin.times(2)), func(c canvas, corner point) { paint(j.brush(c, t.At, corner.plus(center), unit)) }}
}

func looseCaption(shown, total int, noun string) string {
	if shown < total {
		return fmt.Sprintf("the first %d of %s", shown, words.Count(total, noun))
	}
	return words.Count(total, noun)
}
