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

// Compile returns the problem that a count of the field would search.
func Compile(run search.Run, f *place.Field) (Problem, error) { return wholeTask(f).problem(run) }

// CompileWindow returns the problem of some free cells, with other counts for the field's kinds.
func CompileWindow(run search.Run, f *place.Field, cells []puzzle.Cell, kinds []place.Kind) (Problem, error) {
	return task{field: f, cells: cells, kinds: kinds, spare: f.Spare.At}.problem(run)
}

func (t task) problem(run search.Run) (Problem, error) {
	m, err := t.compile(run)
	return Problem{Options{m.Matrix, m.cells, m.kindOf}, m.kindItem, m}, err
}

// Layout returns what a solution lays.
func (p Problem) Layout(solution []int32) Layout { return p.model.layout(solution) }
