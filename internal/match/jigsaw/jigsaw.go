// Package jigsaw is an edge-matching puzzle in the form that the solvers share: numbered labels,
// numbered cells, and equal tiles merged into kinds.
package jigsaw

import (
	"context"
	"slices"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/puzzle"
)

// A Jigsaw is read-only, and is shared by all threads.
type Jigsaw struct {
	Puzzle *puzzle.Puzzle
	Labels

	// Cells are in reading order, and are numbered by their index.
	Cells []puzzle.Cell
	// Next gives the cell beyond each side of a cell, or Outside.
	Next [][4]int32

	Kinds []Kind
	// TileCount is the sum of the kinds' counts.
	TileCount int
	// Clues are the cells whose face is given. Their tiles are in the kinds' counts.
	Clues []Choice

	cellAt *place.Layer[int32] // a cell's number plus 1
	// faceOf gives each tile's face as it is written.
	faceOf []Face
	kindOf lookup // see findKind
}

// Outside is beyond the board.
const Outside = -1

// A Choice puts a face on a cell. A search.Subproblem writes each as two numbers: see Pairs.
type Choice struct {
	Cell int32
	Face Face
}

// Pairs appends choices to a subproblem's Taken or Barred.
func Pairs(pairs []int32, choices ...Choice) []int32 {
	for _, c := range choices {
		pairs = append(pairs, c.Cell, int32(c.Face))
	}
	return pairs
}

// Choices reads a subproblem's Taken or Barred.
func Choices(pairs []int32) []Choice {
	choices := make([]Choice, len(pairs)/2)
	for i := range choices {
		choices[i] = Choice{Cell: pairs[2*i], Face: Face(pairs[2*i+1])}
	}
	return choices
}

// New returns the jigsaw of a puzzle with tiles that has passed the gate.
func New(p *puzzle.Puzzle) *Jigsaw {
	j, _ := NewWithin(context.Background(), p)
	return j
}

// NewWithin is New, but gives up when the context ends.
func NewWithin(ctx context.Context, p *puzzle.Puzzle) (*Jigsaw, error) {
	j := &Jigsaw{Puzzle: p, Labels: newLabels(p), TileCount: len(p.Tiles), cellAt: place.LayerOver[int32](p.Board)}
	j.Cells = slices.AppendSeq(make([]puzzle.Cell, 0, p.Board.Len()), p.Board.Cells())
	for i, c := range j.Cells {
		j.cellAt.Set(c, int32(i)+1)
	}
	j.Next = make([][4]int32, len(j.Cells))
	for i, c := range j.Cells {
		for side, step := range grid.Plain(puzzle.Square).Steps(c) {
			j.Next[i][side] = j.CellAt(grid.Add(c, step))
		}
	}
	if err := j.addTiles(ctx); err != nil {
		return nil, err
	}
	for _, clue := range p.Clues {
		sides := j.Sides(j.faceOf[clue.Tile-1]).In(poseOf(clue.Pose))
		face, _ := j.FaceWith(sides) // the gate has seen that the pose is allowed
		j.Clues = append(j.Clues, Choice{Cell: j.CellAt(clue.At), Face: face})
	}
	return j, nil
}

// CellAt returns the number of the cell at a position, or Outside.
func (j *Jigsaw) CellAt(c puzzle.Cell) int32 { return j.cellAt.At(c) - 1 }

// Joins returns the number of inner joins that the board has.
func (j *Jigsaw) Joins() (joins int) {
	for cell := range j.Next {
		for _, next := range j.Next[cell][1:3] {
			if next != Outside {
				joins++
			}
		}
	}
	return joins
}

// Suits reports whether sides can lie on a cell of a perfect layout, whatever their neighbours.
func (j *Jigsaw) Suits(cell int32, sides Sides) bool {
	for side, next := range j.Next[cell] {
		if next == Outside && !j.FitsRim(sides[side]) || next != Outside && j.Mate[sides[side]] == Nothing {
			return false
		}
	}
	return true
}
