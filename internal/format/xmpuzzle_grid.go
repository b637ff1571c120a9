package format

import (
	"slices"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// A burrGrid is one of BurrTools' grids, with the ways between its voxels and a lattice's cells.
type burrGrid struct {
	lattice puzzle.Lattice
	// flat is the lattice of a problem that has one layer throughout, if there is such a one.
	flat puzzle.Lattice
	// cell and voxel are nil where voxels are cells. The first returns false for a voxel that the
	// grid does not use, and the second takes a cell of the lattice's plain frame.
	cell  func(voxel puzzle.Cell) (puzzle.Cell, bool)
	voxel func(cell puzzle.Cell) puzzle.Cell
}

// burrGrids are in the order of their numbers in a file.
var burrGrids = []burrGrid{
	{puzzle.Cube, puzzle.Square, nil, nil},
	// BurrTools' first prism has its base at the top of a picture. One column in, a picture needs no
	// arrow to say so, which a board with a colour on every cell could not have.
	{puzzle.Prism, puzzle.Triangle,
		func(v puzzle.Cell) (puzzle.Cell, bool) { return grid.Add(v, puzzle.Cell{X: 1}), true },
		func(c puzzle.Cell) puzzle.Cell { return grid.Sub(c, puzzle.Cell{X: 1}) }},
	// BurrTools' balls stand on the dark squares of a chessboard, so that a layer's rows run diagonally.
	{puzzle.Sphere, "",
		func(v puzzle.Cell) (puzzle.Cell, bool) {
			return puzzle.Cell{X: (v.X + v.Y - v.Z) / 2, Y: (v.Y - v.X - v.Z) / 2, Z: v.Z}, (v.X+v.Y+v.Z)%2 == 0
		},
		func(c puzzle.Cell) puzzle.Cell { return puzzle.Cell{X: c.X - c.Y, Y: c.X + c.Y + c.Z, Z: c.Z} }},
	{puzzle.Rhombic, "", nil, nil},
	{puzzle.TetraOcta, "", nil, nil},
}

// burrGridOf returns the number of the grid that holds a lattice, or -1.
func burrGridOf(lattice puzzle.Lattice) int {
	return slices.IndexFunc(burrGrids, func(g burrGrid) bool { return g.lattice == lattice || g.flat == lattice })
}

// boxAround returns the corner and the size of the smallest box that holds some positions and the
// origin. Where they start before the origin, it starts an even number before, which keeps their parity.
func boxAround(positions []puzzle.Cell) (corner, size puzzle.Cell) {
	low, high := grid.Bounds(append(slices.Clip(positions), puzzle.Cell{}))
	corner = puzzle.Cell{X: low.X &^ 1, Y: low.Y &^ 1, Z: low.Z &^ 1}
	return corner, grid.Add(grid.Sub(high, corner), puzzle.Cell{X: 1, Y: 1, Z: 1})
}
