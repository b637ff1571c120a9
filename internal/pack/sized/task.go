// Package sized solves puzzles of rectangles and boxes at their real sizes. It states them for the
// engines under ortho, which work with coordinates, and shares the time with the cell engines where
// the pieces are small enough for those.
package sized

import (
	"math/big"
	"slices"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/puzzle"
)

// A Task is a puzzle of plain boxes as a problem for the engines.
type Task struct {
	ortho.Problem
	Puzzle *puzzle.Puzzle
	// pieces has for each kind the pieces that are of it, and unfit those that must be laid and fit nowhere.
	pieces [][]int
	unfit  []int
	// spacing is added to every size, the board's too: pieces that then touch are so far apart.
	spacing ortho.Vec
	// worthUnit is the value that a Worth of 1 stands for. Worths are rounded up to it.
	worthUnit *big.Int
}

// NewTask states a puzzle of plain boxes that has passed the gate.
func NewTask(p *puzzle.Puzzle) *Task {
	t := &Task{Puzzle: p, spacing: ortho.Vec{int64(p.Spacing), int64(p.Spacing)}}
	if p.Lattice.Solid() {
		t.spacing[2] = int64(p.Spacing)
	}
	board := sizeOf(p.Board)
	t.Board, t.Gaps = board.Plus(t.spacing), p.Gaps || p.Goal == puzzle.Fullest
	type identity struct {
		sizes [6]ortho.Vec
		cost  puzzle.Amount
	}
	kindOf := map[identity]int{}
	for i, piece := range p.Pieces {
		sizes := ortho.Turnings(sizeOf(piece.Shape), board, piece.Turn != puzzle.NoTurn)
		if len(sizes) == 0 && piece.Count.Min > 0 {
			t.unfit = append(t.unfit, i)
		}
		if len(sizes) == 0 || piece.Count.Max == 0 {
			continue
		}
		for s := range sizes {
			sizes[s] = sizes[s].Plus(t.spacing)
		}
		var id identity
		slices.SortFunc(id.sizes[:copy(id.sizes[:], sizes)], func(a, b ortho.Vec) int { return slices.Compare(a[:], b[:]) })
		if p.Goal == puzzle.Cheapest {
			id.cost = *piece.Cost
		}
		k, known := kindOf[id]
		if !known {
			k, kindOf[id] = len(t.Kinds), len(t.Kinds)
			t.Kinds, t.pieces = append(t.Kinds, ortho.Kind{Sizes: sizes}), append(t.pieces, nil)
		}
		kind := &t.Kinds[k]
		kind.Min += piece.Count.Min
		kind.Max = max(kind.Min, min(kind.Max+piece.Count.Max, t.Board.RoomFor(sizes[0])))
		t.pieces[k] = append(t.pieces[k], i)
	}
	t.setWorths()
	return t
}

func sizeOf(shape *puzzle.Shape) ortho.Vec {
	width, height, depth := shape.Size()
	return ortho.Vec{int64(width), int64(height), int64(depth)}
}

// worthBits is the size of the board's volume in worths, at most. It leaves room for their rounding.
const worthBits = 61

// setWorths gives the kinds their worths, in the largest unit that serves.
func (t *Task) setWorths() {
	worths := make([]*big.Int, len(t.Kinds))
	t.worthUnit = new(big.Int)
	for k, pieces := range t.pieces {
		switch piece := t.Puzzle.Pieces[pieces[0]]; t.Puzzle.Goal {
		case puzzle.Fullest:
			worths[k] = sizeOf(piece.Shape).ExactVolume()
		case puzzle.Cheapest:
			worths[k] = big.NewInt(int64(*piece.Cost))
		default:
			worths[k] = big.NewInt(int64(puzzle.One))
		}
		t.worthUnit.GCD(nil, nil, t.worthUnit, worths[k])
	}
	if t.worthUnit.Sign() == 0 {
		t.worthUnit.SetInt64(1)
	}
	if t.Puzzle.Goal == puzzle.Fullest {
		board := t.Board.ExactVolume()
		t.worthUnit.Lsh(t.worthUnit, uint(max(board.Quo(board, t.worthUnit).BitLen()-worthBits, 0)))
	}
	var rest big.Int
	for k, worth := range worths {
		worth.QuoRem(worth, t.worthUnit, &rest)
		t.Kinds[k].Worth = worth.Int64() + int64(rest.Sign())
	}
}

// Answer names the copies of a layout. Pieces of one kind get their least counts first.
func (t *Task) Answer(layout ortho.Layout) *puzzle.Answer {
	if !t.Flat() && t.Gaps {
		layout = layout.Dropped()
	}
	ofKind := make([]ortho.Layout, len(t.Kinds))
	for _, placed := range layout {
		ofKind[placed.Kind] = append(ofKind[placed.Kind], placed)
	}
	ofPiece := make([]ortho.Layout, len(t.Puzzle.Pieces))
	for k, copies := range ofKind {
		slices.SortFunc(copies, ortho.LowestFirst)
		beyondMin := len(copies) - t.Kinds[k].Min
		for _, piece := range t.pieces[k] {
			count := t.Puzzle.Pieces[piece].Count
			extra := min(beyondMin, count.Max-count.Min)
			beyondMin -= extra
			ofPiece[piece], copies = copies[:count.Min+extra], copies[count.Min+extra:]
		}
	}
	answer := &puzzle.Answer{Status: puzzle.Solved, Placements: make([]puzzle.Placement, 0, len(layout))}
	for piece, copies := range ofPiece {
		for _, c := range copies {
			answer.Placements = append(answer.Placements, puzzle.Placement{Piece: t.Puzzle.Pieces[piece].Name, Box: &puzzle.Cuboid{
				X: int(c.At[0]), Y: int(c.At[1]), Z: int(c.At[2]),
				Width: int(c.Size[0] - t.spacing[0]), Height: int(c.Size[1] - t.spacing[1]), Depth: int(c.Size[2] - t.spacing[2]),
			}})
		}
	}
	return answer
}
