// Package coarse restates a puzzle of boxes in the largest cells that keep all its solutions, for the
// jobs that go cell by cell: counting, listing and finding the first solution.
//
// Spacing is added to every side of the board and of each piece. Then, if there can be no gaps, each
// piece starts where others end, so at a multiple of any factor that their sides have in common.
package coarse

import (
	"fmt"
	"math"
	"math/big"
	"slices"

	"github.com/inlay/inlay/internal/base/integer"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/puzzle"
)

// fewEntries is a matrix that costs nothing, so that reasons may as well speak of the puzzle's own cells.
const fewEntries = 1 << 16

type sides = [3]int

// A Grid is a puzzle restated. Its solutions and its symmetries match the original's one to one.
type Grid struct {
	Puzzle *puzzle.Puzzle
	// Along each axis, a unit of the original's cells, spacing included, becomes so many cells.
	spacing, unit, cells sides
}

// Of restates a puzzle that has passed the gate. It returns nil where that gains nothing, or a side
// would be too long.
func Of(p *puzzle.Puzzle) *Grid {
	if model.KindOf(p) != model.Pieces || !model.OfBoxes(p) || p.Spacing == 0 && Entries(p) <= fewEntries {
		return nil
	}
	g := &Grid{spacing: sides{p.Spacing, p.Spacing, 0}, unit: sides{1, 1, 1}, cells: sides{1, 1, 1}}
	if p.Lattice == puzzle.Cube {
		g.spacing[2] = p.Spacing
	}
	if !p.Gaps || g.isCrammed(p) {
		g.divide(p)
	}
	if p.Spacing == 0 && g.unit == g.cells {
		return nil
	}
	g.Puzzle = new(*p)
	g.Puzzle.Spacing, g.Puzzle.Pieces = 0, slices.Clone(p.Pieces)
	board, err := g.restated(p.Board)
	for i := 0; err == nil && i < len(p.Pieces); i++ {
		g.Puzzle.Pieces[i].Shape, err = g.restated(p.Pieces[i].Shape)
	}
	if err != nil {
		return nil
	}
	g.Puzzle.Board = board
	return g
}

// MostEntries is as many as a matrix can number, in any amount of memory.
const MostEntries = math.MaxInt32

// OutgrowsMatrix reports whether a puzzle is one of boxes whose Entries are past MostEntries.
func OutgrowsMatrix(p *puzzle.Puzzle) bool { return model.OfBoxes(p) && Entries(p) > MostEntries }

// Entries returns a size that the exact-cover matrix of a puzzle of boxes has at least: the cells of
// all the placements of one piece, lying one way. A piece that fits nowhere counts as laid once.
func Entries(p *puzzle.Puzzle) float64 {
	most := float64(p.Board.Len())
	for _, piece := range p.Pieces {
		board, size, entries := sidesOf(p.Board), sidesOf(piece.Shape), 1.0
		if piece.Turn != puzzle.NoTurn {
			slices.Sort(board[:])
			slices.Sort(size[:])
		}
		for axis, side := range size {
			entries *= float64(side) * float64(max(0, board[axis]-side+1))
		}
		if piece.Count.Max == 0 {
			entries = 0
		}
		most = max(most, entries, float64(piece.Shape.Len()))
	}
	return most
}

func sidesOf(shape *puzzle.Shape) (s sides) {
	s[0], s[1], s[2] = shape.Size()
	return s
}

func (g *Grid) spaced(shape *puzzle.Shape) sides {
	s := sidesOf(shape)
	return sides{s[0] + g.spacing[0], s[1] + g.spacing[1], s[2] + g.spacing[2]}
}

func (g *Grid) restated(shape *puzzle.Shape) (*puzzle.Shape, error) {
	s := g.spaced(shape)
	for axis := range s {
		s[axis] = s[axis] / g.unit[axis] * g.cells[axis]
	}
	return puzzle.Box(s[0], s[1], s[2])
}

// isCrammed reports whether the pieces that must be laid leave no room for a gap.
func (g *Grid) isCrammed(p *puzzle.Puzzle) bool {
	volume := func(shape *puzzle.Shape, copies int) *big.Int {
		s := g.spaced(shape)
		each := puzzle.Cuboid{Width: s[0], Height: s[1], Depth: s[2]}.Volume()
		return each.Mul(each, big.NewInt(int64(copies)))
	}
	room := volume(p.Board, 1)
	for _, piece := range p.Pieces {
		room.Sub(room, volume(piece.Shape, piece.Count.Min))
	}
	return room.Sign() <= 0
}

// divide finds the unit of each axis. The board must neither lose a symmetry nor gain one, or the
// distinct solutions would differ: so its equal sides stay equal, and the others stay apart.
func (g *Grid) divide(p *puzzle.Puzzle) {
	board, turns := g.spaced(p.Board), false
	g.unit = board
	for _, piece := range p.Pieces {
		for axis, side := range g.spaced(piece.Shape) {
			g.unit[axis] = integer.GCD(g.unit[axis], side)
		}
		turns = turns || piece.Turn != puzzle.NoTurn
	}
	axes := 2
	if p.Lattice == puzzle.Cube {
		axes = 3
	}
	for a := range axes {
		for b := range axes {
			if turns || board[a] == board[b] {
				g.unit[a] = integer.GCD(g.unit[a], g.unit[b])
			}
		}
	}
	length := func(axis int) int { return board[axis] / g.unit[axis] * g.cells[axis] }
	for a := range axes {
		if twin := slices.Index(board[:], board[a]); twin < a {
			g.cells[a] = g.cells[twin]
			continue
		}
		for a > 0 && (length(a) == length(0) || length(a) == length(a-1)) {
			g.cells[a]++
		}
	}
}

// Restore turns an answer to the grid's puzzle into one to the original.
func (g *Grid) Restore(a *puzzle.Answer) {
	original := func(axis, length int) int { return length / g.cells[axis] * g.unit[axis] }
	boxes := make([]puzzle.Cuboid, len(a.Placements))
	for i, placement := range a.Placements {
		b, _ := placement.AsBox() // the verifier looks at the result
		boxes[i] = puzzle.Cuboid{
			X: original(0, b.X), Width: original(0, b.Width) - g.spacing[0],
			Y: original(1, b.Y), Height: original(1, b.Height) - g.spacing[1],
			Z: original(2, b.Z), Depth: original(2, b.Depth) - g.spacing[2],
		}
		a.Placements[i] = puzzle.Placement{Piece: placement.Piece, Box: &boxes[i]}
	}
	if a.Evidence != nil {
		a.Evidence.Cells = nil // they are not the original's
		a.Reason = g.preface() + a.Reason
	}
}

// preface tells a reader of a reason what its figures measure.
func (g *Grid) preface() string {
	var spaced, scaled string
	if g.spacing[0] > 0 {
		spaced = "with the spacing added to every side, "
	}
	if g.unit != g.cells {
		board := sidesOf(g.Puzzle.Board)
		size := fmt.Sprintf("%dx%d", board[0], board[1])
		if g.Puzzle.Lattice == puzzle.Cube {
			size += fmt.Sprintf("x%d", board[2])
		}
		scaled = fmt.Sprintf("on a scale that makes the board %s, ", size)
	}
	return spaced + scaled
}
