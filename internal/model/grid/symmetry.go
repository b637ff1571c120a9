package grid

import (
	"iter"

	"github.com/inlay/inlay/puzzle"
)

// A Symmetry is a move and a shift that together map a shape's cells onto themselves.
type Symmetry struct {
	Move
	frame Frame
	shift puzzle.Cell
}

// Apply returns the cell that the symmetry takes c to.
func (s Symmetry) Apply(c puzzle.Cell) puzzle.Cell { return Add(s.frame.Apply(s.Move, c), s.shift) }

// Symmetries yields those symmetries of a shape that turn allows and that keep every cell's
// colour, the identity first. Each takes a pass over the shape.
func (f Frame) Symmetries(turn puzzle.Turn, shape *puzzle.Shape) iter.Seq[Symmetry] {
	return func(yield func(Symmetry) bool) {
		corners := cornersOf(shape)
		first := f.firstAfter(identity, corners)
		for _, m := range Moves(f.Lattice, turn) {
			image := f.firstAfter(m, corners)
			s := Symmetry{Move: m, frame: f, shift: Sub(first, image)}
			if f.Class(image) == f.Class(first) && s.keeps(shape) && !yield(s) {
				return
			}
		}
	}
}

// cornersOf leaves out cells that lie midway between two others, since no move makes one of those
// the first. A step of two columns or rows keeps a cell's class on every lattice.
func cornersOf(shape *puzzle.Shape) (corners []puzzle.Cell) {
	isMidway := func(c, step puzzle.Cell) bool { return shape.Has(Add(c, step)) && shape.Has(Sub(c, step)) }
	for c := range shape.Cells() {
		if !isMidway(c, puzzle.Cell{X: 2}) && !isMidway(c, puzzle.Cell{Y: 2}) {
			corners = append(corners, c)
		}
	}
	return corners
}

// firstAfter returns the first of some cells, in reading order, after a move.
func (f Frame) firstAfter(m Move, cells []puzzle.Cell) (first puzzle.Cell) {
	for i, c := range cells {
		if image := f.Apply(m, c); i == 0 || image.Compare(first) < 0 {
			first = image
		}
	}
	return first
}

func (s Symmetry) keeps(shape *puzzle.Shape) bool {
	for c := range shape.Cells() {
		if shape.Color(s.Apply(c)) != shape.Color(c) {
			return false
		}
	}
	return true
}
