package render

import (
	"iter"
	"math"
	"slices"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// A tiling is the geometry of a flat lattice, in units.
type tiling struct {
	pitch point // from one column, and one row, to the next
	box   point // the size of a cell
	// corners holds, for each class of cell, the corner at which each side starts, in the order of
	// grid's steps and measured from the top left of the cell's box.
	corners [2]ring
	// room is the width of the largest circle in a cell.
	room float64
}

const (
	root3        = 1.7320508075688772
	hexSide      = 0.62
	hexWidth     = hexSide * root3
	triangleSide = 1.4
	triangleRise = triangleSide * root3 / 2
)

var (
	squares  = tiling{point{1, 1}, point{1, 1}, [2]ring{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}}, 1}
	hexagons = tiling{point{hexWidth / 2, 1.5 * hexSide}, point{hexWidth, 2 * hexSide}, [2]ring{{
		{hexWidth / 2, 0}, {hexWidth, hexSide / 2}, {hexWidth, 1.5 * hexSide},
		{hexWidth / 2, 2 * hexSide}, {0, 1.5 * hexSide}, {0, hexSide / 2},
	}}, hexWidth}
	triangles = tiling{point{triangleSide / 2, triangleRise}, point{triangleSide, triangleRise}, [2]ring{
		{{triangleSide / 2, 0}, {triangleSide, triangleRise}, {0, triangleRise}},
		{{0, 0}, {triangleSide, 0}, {triangleSide / 2, triangleRise}},
	}, triangleSide / root3}
)

func tilingOf(lattice puzzle.Lattice) *tiling {
	switch lattice {
	case puzzle.Hex:
		return &hexagons
	case puzzle.Triangle:
		return &triangles
	}
	return &squares
}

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
		s = side{across, slices.Index(p.steps(across), grid.Sub(s.cell, across))}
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
	p, inside := plan{&layout{frame: grid.Plain(puzzle.Square)}, &squares, side, origin}, setOf(cells)
	return p.outline(slices.Values(cells), func(c puzzle.Cell) bool { return inside[c] })
}

// inset moves the sides of a ring, which meet at right angles, into what it bounds.
func (r ring) inset(distance float64) ring {
	moved := make(ring, len(r))
	for i := range r {
		before, at, after := r.around(i)
		moved[i] = at.plus(before.direction(at).right().plus(at.direction(after).right()).times(distance))
	}
	return moved
}

// Outline returns the rings around some cells of the square lattice, a distance inside their edge.
// A ring that runs anticlockwise is a hole.
func Outline(cells []puzzle.Cell, inset float64) (rings [][][2]float64) {
	for _, r := range outlineCells(cells, point{}, 1) {
		var corners [][2]float64
		for _, corner := range r.inset(inset) {
			corners = append(corners, [2]float64{corner.x, corner.y})
		}
		rings = append(rings, corners)
	}
	return rings
}
