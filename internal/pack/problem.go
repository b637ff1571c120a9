package pack

import (
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// A Problem is a field as an exact-cover problem with one solution for each of the puzzle's. Its
// items are the Cells, then the kinds whose count matters, then perhaps one that counts the empty
// cells. KindOf is negative for an option that leaves a cell empty.
type Problem struct {
	Options
	KindItem []int32 // negative if the kind's count takes care of itself
	model    *model
}

// Answer returns the layout that a solution stands for, with the pieces that were laid first.
func (p Problem) Answer(solution []int32) *puzzle.Answer {
	return p.model.layout(solution).Answer(p.model.field, p.model.kinds)
}

// Compile returns the problem that a count of the field would search.
func Compile(run search.Run, f *place.Field) (Problem, error) {
	m, err := wholeTask(f).compile(run)
	return Problem{Options{m.Matrix, m.cells, m.kindOf}, m.kindItem, m}, err
}
