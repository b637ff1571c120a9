// Package place finds the ways to lay a piece on a board.
package place

import (
	"slices"
	"sync"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// A Field is what is left of a puzzle once the laid pieces are taken off.
type Field struct {
	Puzzle *puzzle.Puzzle
	Frame  grid.Frame
	// Free is the board less the laid cells.
	Free *puzzle.Shape
	// Spare tells the cells that may stay empty.
	Spare *Layer[bool]

	Kinds []Kind
	// KindOf and Left give each piece's kind, and how many of it are still to be laid.
	KindOf []int
	Left   []puzzle.Count
	// Numbers gives each piece's index by its name.
	Numbers map[string]int

	kindWith func() map[identity]int // made on first use
	allowed  map[puzzle.ColorPair]bool
	motley   bool // the board has several colours
	grouped  bool // a kind's pieces have one role
}

// NewField returns the field of a puzzle that has passed the gate.
func NewField(p *puzzle.Puzzle) *Field { return newField(p, false) }

// NewFieldOfGroups is NewField for taking apart: pieces of different groups, and holes, are different kinds.
func NewFieldOfGroups(p *puzzle.Puzzle) *Field { return newField(p, true) }

func newField(p *puzzle.Puzzle, grouped bool) *Field {
	f := &Field{
		grouped: grouped,
		Puzzle:  p,
		Frame:   grid.BoardFrame(p),
		Free:    p.Board.Clone(),
		Spare:   spareCells(p),
		KindOf:  make([]int, len(p.Pieces)),
		Left:    make([]puzzle.Count, len(p.Pieces)),
		Numbers: make(map[string]int, len(p.Pieces)),
		allowed: map[puzzle.ColorPair]bool{},
		motley:  len(slices.DeleteFunc(p.Board.Colors(), isWild)) > 1,
	}
	for _, pair := range p.Allow {
		f.allowed[pair] = true
	}
	for i, piece := range p.Pieces {
		f.Numbers[piece.Name], f.Left[i] = i, *piece.Count
	}
	f.addPieces()
	f.kindWith = sync.OnceValue(func() map[identity]int { return identities(f.Kinds) })
	for _, laid := range p.Laid {
		left := &f.Left[f.Numbers[laid.Piece]]
		left.Min = max(left.Min-1, 0)
		if left.Max != puzzle.Unlimited {
			left.Max--
		}
		for _, c := range laid.Cells {
			_ = f.Free.Set(c, "") // the gate has seen that c is on the board
		}
	}
	for k, kind := range f.Kinds {
		f.Kinds[k] = f.With(kind, kind.Pieces)
	}
	return f
}

func spareCells(p *puzzle.Puzzle) *Layer[bool] {
	spare := LayerOver[bool](p.Board)
	for c := range p.Board.Cells() {
		spare.Set(c, p.Gaps || p.Goal == puzzle.Fullest || p.Board.Color(c) == puzzle.SpareColor)
	}
	for _, c := range p.Optional {
		spare.Set(c, true)
	}
	return spare
}

// Fits reports whether a piece can lie with its first cell on anchor.
func (f *Field) Fits(o *Orientation, anchor puzzle.Cell) bool {
	// The last cell is tried first, so that a large piece which sticks out is not walked in vain.
	if f.Frame.Class(anchor) != o.Class || !f.Free.Has(grid.Add(anchor, o.Steps[len(o.Steps)-1])) {
		return false
	}
	for _, step := range o.Steps {
		if !f.Free.Has(grid.Add(anchor, step)) {
			return false
		}
	}
	return f.Suits(o, anchor)
}

// Suits reports whether the board's colours allow a piece whose cells are all on the board.
func (f *Field) Suits(o *Orientation, anchor puzzle.Cell) bool {
	if o.patterns == nil {
		if !f.motley {
			return true
		}
		_, single := f.colorUnder(o.Steps, anchor)
		return single
	}
	return slices.ContainsFunc(o.patterns, func(pattern []string) bool {
		for i, step := range o.Steps {
			if !f.goTogether(pattern[i], f.Puzzle.Board.Color(grid.Add(anchor, step))) {
				return false
			}
		}
		return true
	})
}

// SuitsAnywhere reports whether neither a piece nor the board has colours that could clash.
func (f *Field) SuitsAnywhere(o *Orientation) bool { return o.patterns == nil && !f.motley }

// Joins reports whether the colours let one piece lie on two cells.
func (f *Field) Joins(a, b puzzle.Cell) bool {
	_, single := f.colorUnder([]puzzle.Cell{a, b}, puzzle.Cell{})
	return single
}

// Placement returns a piece on some cells as an answer gives it.
func (f *Field) Placement(piece int, cells []puzzle.Cell) puzzle.Placement {
	placement := puzzle.Placement{Piece: f.Puzzle.Pieces[piece].Name, Cells: cells}
	if f.motley {
		placement.Color, _ = f.colorUnder(cells, puzzle.Cell{})
	}
	return placement
}

// colorUnder returns the one colour of some cells, if they have no more than one.
func (f *Field) colorUnder(steps []puzzle.Cell, anchor puzzle.Cell) (color string, single bool) {
	for _, step := range steps {
		switch here := f.Puzzle.Board.Color(grid.Add(anchor, step)); {
		case isWild(here):
		case color == "":
			color = here
		case color != here:
			return "", false
		}
	}
	return color, true
}

func (f *Field) goTogether(piece, board string) bool {
	return piece == board || piece == puzzle.AnyColor || isWild(board) || f.allowed[puzzle.ColorPair{Piece: piece, Board: board}]
}

func isWild(color string) bool { return color == puzzle.AnyColor || color == puzzle.SpareColor }

// Worth returns what one copy of a piece adds to the value of an answer.
func (f *Field) Worth(piece int) puzzle.Amount {
	switch f.Puzzle.Goal {
	case puzzle.Fewest:
		return puzzle.One
	case puzzle.Cheapest:
		return *f.Puzzle.Pieces[piece].Cost
	case puzzle.Fullest:
		return puzzle.Amount(f.Kinds[f.KindOf[piece]].Area) * puzzle.One
	}
	return 0
}
