package catalog

import (
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// Census returns how many connected shapes of a size stay different however they are turned.
func Census(lattice puzzle.Lattice, size int, turn puzzle.Turn) int {
	if lattice == puzzle.Triangle && size == 1 && turn == puzzle.NoTurn {
		return 2 // polyforms starts from the triangle that points up
	}
	return len(polyforms(grid.Plain(lattice), size, turn))
}
