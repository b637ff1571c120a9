package grid

import (
	"slices"
	"sync"

	"github.com/inlay/inlay/puzzle"
)

// A Move is a rotation or a reflection of a lattice.
type Move struct {
	// Mirror says that the move is a reflection.
	Mirror bool
	// twice is twice the matrix that acts on the centres of cells, so that it stays whole.
	twice [3][3]int
}

// Moves returns the moves that turn allows, the identity first. Do not change them.
func Moves(lattice puzzle.Lattice, turn puzzle.Turn) []Move {
	all := groups[lattice]()
	switch turn {
	case puzzle.NoTurn:
		return all[:1]
	case puzzle.Rotate:
		return all[:len(all)/2]
	}
	return all
}

// Apply returns the cell that a move takes c to.
func (f Frame) Apply(m Move, c puzzle.Cell) puzzle.Cell {
	centre := [3]int{c.X + f.Phase, c.Y, c.Z}
	if f.Lattice == puzzle.Triangle {
		// In thirds of a row, since a triangle's centre is a third of the way up from its base.
		centre[1] = 3*c.Y + 2 - f.Class(c)
	}
	var image [3]int
	for i, row := range m.twice {
		image[i] = (row[0]*centre[0] + row[1]*centre[1] + row[2]*centre[2]) / 2
	}
	if f.Lattice == puzzle.Triangle {
		image[1] = (image[1] - (image[1]%3+3)%3) / 3
	}
	return puzzle.Cell{X: image[0] - f.Phase, Y: image[1], Z: image[2]}
}

var (
	identity    = Move{twice: [3][3]int{{2, 0, 0}, {0, 2, 0}, {0, 0, 2}}}
	mirror      = Move{twice: [3][3]int{{-2, 0, 0}, {0, 2, 0}, {0, 0, 2}}, Mirror: true}
	quarterTurn = Move{twice: [3][3]int{{0, -2, 0}, {2, 0, 0}, {0, 0, 2}}}
	cycleAxes   = Move{twice: [3][3]int{{0, 2, 0}, {0, 0, 2}, {2, 0, 0}}}
	hexTurn     = Move{twice: [3][3]int{{1, -3, 0}, {1, 1, 0}, {0, 0, 2}}}
	trigonTurn  = Move{twice: [3][3]int{{1, -1, 0}, {3, 1, 0}, {0, 0, 2}}}

	groups = map[puzzle.Lattice]func() []Move{
		puzzle.Square:   generatedBy(quarterTurn),
		puzzle.Cube:     generatedBy(quarterTurn, cycleAxes),
		puzzle.Hex:      generatedBy(hexTurn),
		puzzle.Triangle: generatedBy(trigonTurn),
	}
)

// generatedBy lists every product of the rotations, and then each of them after a mirror.
func generatedBy(rotations ...Move) func() []Move {
	return sync.OnceValue(func() []Move {
		moves := []Move{identity}
		for i := 0; i < len(moves); i++ {
			for _, rotation := range rotations {
				if next := moves[i].then(rotation); !slices.Contains(moves, next) {
					moves = append(moves, next)
				}
			}
		}
		for _, rotation := range moves {
			moves = append(moves, mirror.then(rotation))
		}
		return moves
	})
}

func (m Move) then(next Move) Move {
	product := Move{Mirror: m.Mirror != next.Mirror}
	for i, row := range next.twice {
		for j := range row {
			product.twice[i][j] = (row[0]*m.twice[0][j] + row[1]*m.twice[1][j] + row[2]*m.twice[2][j]) / 2
		}
	}
	return product
}
