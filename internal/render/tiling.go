package render

import (
	"math"
	"sync"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// A tiling is the geometry of a flat lattice, scaled so that a cell has the area of a unit square.
type tiling struct {
	pitch point // from one column, and one row, to the next
	box   point // the size of a cell
	// corners holds, for each class of cell, the corner at which each side starts, in the order of
	// grid's steps and measured from the top left of the cell's box.
	corners []ring
	// room is the width of the largest circle in a cell.
	room float64
}

var tilingOf = oncePerLattice(func(lattice *grid.Lattice) *tiling {
	t := new(tiling)
	scale := 1 / math.Sqrt(outlineOfCell(lattice.Cells[0], 1).area())
	t.pitch = point{lattice.Axes[0][0], lattice.Axes[1][1]}.times(scale)
	for _, cell := range lattice.Cells {
		corners := outlineOfCell(cell, scale)
		box := noExtent.with(corners...)
		for i := range corners {
			corners[i] = corners[i].minus(box.low)
		}
		t.corners, t.box, t.room = append(t.corners, corners), box.size(), corners.room()
	}
	return t
})

func outlineOfCell(cell grid.Cell, scale float64) (corners ring) {
	for _, side := range cell.Sides {
		corners = append(corners, point{side.Corners[0][0], side.Corners[0][1]}.times(scale))
	}
	return corners
}

// oncePerLattice returns a function that works something out for a lattice on first use.
func oncePerLattice[T any](workOut func(*grid.Lattice) T) func(puzzle.Lattice) T {
	byName := map[puzzle.Lattice]func() T{}
	for _, name := range grid.Names() {
		byName[name] = sync.OnceValue(func() T { return workOut(grid.Of(name)) })
	}
	return func(name puzzle.Lattice) T { return byName[name]() }
}
