package render

import (
	"iter"
	"math"
	"slices"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// A side is one side of a cell, numbered as grid's steps are.
type side struct {
	cell   puzzle.Cell
	number int
}

// outline returns the rings around a region of one layer, given its cells and a test for them.
func (p plan) outline(cells iter.Seq[puzzle.Cell], inside func(puzzle.Cell) bool) (rings []ring) {
	walked := map[side]bool{}
	for c := range cells {
		for number, step := range p.steps(c) {
			if inside(grid.Add(c, step)) {
				continue
			}
			var corners ring
			for s := (side{c, number}); !walked[s]; s = p.nextSide(s, inside) {
				walked[s] = true
				corners = append(corners, p.corner(s.cell, s.number))
			}
			if corners != nil {
				rings = append(rings, corners.straightened())
			}
		}
	}
	return rings
}

// nextSide follows a region's edge clockwise, by turning about the corner at which s ends until it
// meets the outside. Cells that touch only at that corner are not joined.
func (p plan) nextSide(s side, inside func(puzzle.Cell) bool) side {
	for {
		steps := p.steps(s.cell)
		s.number = (s.number + 1) % len(steps)
		across := grid.Add(s.cell, steps[s.number])
		if !inside(across) {
			return s
		}
		s = side{across, p.flat.Opposite(s.cell, s.number)}
	}
}

// straightened drops the corners at which the ring does not turn.
func (r ring) straightened() (turns ring) {
	for i := range r {
		before, at, after := r.around(i)
		if math.Abs(before.direction(at).right().dot(at.direction(after))) > 0.01 {
			turns = append(turns, at)
		}
	}
	return turns
}

// outlineCells returns the rings around some squares of a side, where the cell [0, 0] is at origin.
func outlineCells(cells []puzzle.Cell, origin point, side float64) []ring {
	p, inside := plan{&layout{flat: grid.Plain(puzzle.Square)}, tilingOf(puzzle.Square), side, origin}, setOf(cells)
	return p.outline(slices.Values(cells), func(c puzzle.Cell) bool { return inside[c] })
}

// Outline returns the rings around some cells of the square lattice, a distance inside their edge.
// A ring that runs anticlockwise is a hole.
func Outline(cells []puzzle.Cell, distance float64) (rings [][][2]float64) {
	for _, r := range inset(outlineCells(cells, point{}, 1), distance) {
		var corners [][2]float64
		for _, corner := range r {
			corners = append(corners, [2]float64{corner.x, corner.y})
		}
		rings = append(rings, corners)
	}
	return rings
}
