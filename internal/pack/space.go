package pack

import (
	"fmt"
	"iter"

	"github.com/inlay/inlay/internal/exact"
	"github.com/inlay/inlay/internal/model/coarse"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// Open returns a puzzle's solutions, which the moves of merge make the same, or else a cheap proof
// that there are none.
func Open(run search.Run, p *puzzle.Puzzle, merge puzzle.Turn) (search.Space, *puzzle.Answer, error) {
	return openField(run, place.NewField(p), merge)
}

func openField(run search.Run, f *place.Field, merge puzzle.Turn) (Assemblies, *puzzle.Answer, error) {
	why, err := refuteOrRefuse(run, f)
	if err != nil {
		return nil, nil, err
	}
	if why != nil {
		return nil, Explain(run, f, why), nil
	}
	m, err := wholeTask(f).compile(run)
	if err != nil {
		return nil, nil, err
	}
	all, merging, err := m.groups(run, merge)
	if err != nil {
		return nil, nil, err
	}
	return space{exact.NewSpace(m.Matrix, all, merging), m}, nil, nil
}

// refuteOrRefuse is Refute for a job that needs the whole matrix. It refuses boxes with gaps that have too many
// placements, unless they plainly do not fit: the other proofs take seconds on so many cells, and seldom hold there.
func refuteOrRefuse(run search.Run, f *place.Field) (*puzzle.Answer, error) {
	if !f.Puzzle.Gaps || !coarse.OutgrowsMatrix(f.Puzzle) {
		return Refute(run, f), nil
	}
	if why := wholeTask(f).byPlainMisfit(run); why != nil {
		return why, nil
	}
	return nil, &puzzle.Error{Suggestion: "give the sizes in a coarser unit",
		Message: fmt.Sprintf("counting and listing work cell by cell, and the ways to lay the pieces are together past the limit of %d cells", coarse.MostEntries)}
}

type space struct {
	*exact.Space
	model *model
}

func (s space) Answers(solution []int32, tag int) iter.Seq[*puzzle.Answer] {
	return func(yield func(*puzzle.Answer) bool) {
		for image, first := range s.Images(solution, tag) {
			var answer *puzzle.Answer
			if first {
				answer = s.Answer(image)
			}
			if !yield(answer) {
				return
			}
		}
	}
}

func (s space) Exhausted(run search.Run) *puzzle.Answer {
	return Explain(run, s.model.field, s.model.exhausted(run))
}

// Spell writes a piece's number, from 1, and its cells. An empty cell has the number 0.
func (s space) Spell(option []int32) string {
	m := s.model
	number, cells := 0, []puzzle.Cell{m.cells[m.Option(option[0])[0]]}
	for _, spot := range m.layout(option) {
		number, cells = m.kinds[spot.Kind].Pieces[0]+1, spot.Cells
	}
	word := fmt.Append(nil, number)
	for _, c := range cells {
		word = fmt.Appendf(word, " %d,%d,%d", c.X, c.Y, c.Z)
	}
	return string(word)
}

func (s space) Reader() func(string) []int32 {
	options := map[string][]int32{}
	for option := range int32(s.model.Len()) {
		options[s.Spell([]int32{option})] = []int32{option}
	}
	return func(word string) []int32 { return options[word] }
}
