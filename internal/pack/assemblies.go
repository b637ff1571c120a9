package pack

import (
	"iter"

	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// Assemblies are a puzzle's solutions, for a caller that looks at each in a cursor's terms: as options.
type Assemblies interface {
	search.Space
	// Images yields the solutions that a cursor's stands for, and whether each is the first of its distinct set.
	Images(solution []int32, tag int) iter.Seq2[[]int32, bool]
	// Lays returns one of the pieces that an option may lay, or nil if it lays none, and its cells.
	Lays(option int32) (*puzzle.Piece, []puzzle.Cell)
	// Answer returns a solution's answer.
	Answer(solution []int32) *puzzle.Answer
}

// OpenAssemblies is Open for taking apart, where pieces of different groups are not interchangeable.
func OpenAssemblies(run search.Run, p *puzzle.Puzzle, merge puzzle.Turn) (Assemblies, *puzzle.Answer, error) {
	return openField(run, place.NewFieldOfGroups(p), merge)
}

func (s space) Lays(option int32) (*puzzle.Piece, []puzzle.Cell) {
	for _, spot := range s.model.layout([]int32{option}) {
		return &s.model.field.Puzzle.Pieces[s.model.kinds[spot.Kind].Pieces[0]], spot.Cells
	}
	return nil, nil
}

func (s space) Answer(solution []int32) *puzzle.Answer {
	return s.model.layout(solution).Answer(s.model.field, s.model.kinds)
}
