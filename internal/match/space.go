package match

import (
	"fmt"
	"iter"
	"math/big"
	"strings"

	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// Open returns a jigsaw's perfect layouts, which the moves of merge make the same, or else a cheap
// proof that there are none.
func Open(run search.Run, p *puzzle.Puzzle, merge puzzle.Turn) (search.Space, *puzzle.Answer, error) {
	j, err := jigsaw.NewWithin(run, p)
	if err != nil {
		return nil, nil, err
	}
	if why := refute(run, j); why != nil {
		return nil, why, nil
	}
	e, err := newEngine(run, j)
	if err != nil {
		return nil, nil, err
	}
	s := &space{jigsaw: j, engine: e, merging: symmetries(j, merge)}
	s.split = whole()
	if !run.Off(search.Symmetry) {
		s.split = symmetries(j, puzzle.Flip).split(s.forecast)
	}
	return s, nil, nil
}

type space struct {
	engine
	jigsaw  *jigsaw.Jigsaw
	merging group
	split
}

func (s *space) Count(run search.Run) (*big.Int, error) {
	if total, err := s.Merged(run); total != nil || err != nil {
		return total, err
	}
	roots, newCursor, err := s.Roots(&run)
	if err != nil {
		return nil, err
	}
	run = run.Begin(s.Engine())
	defer run.End()
	total, err := search.Share(run, roots, func() search.Cursor { return newCursor(nil) })
	if err == nil {
		run.Answered()
	}
	return total, err
}

func (s *space) Engine() *search.Technique { return s.technique() }

func (s *space) Merged(run search.Run) (*big.Int, error) { return s.merged(run, s.roots) }

func (s *space) Roots(run *search.Run) ([]search.Subproblem, func(search.Visit) search.Cursor, error) {
	return s.roots, s.cursors(run, s.roots), run.Err()
}

func (s *space) Answers(faces []int32, tag int) iter.Seq[*puzzle.Answer] {
	return func(yield func(*puzzle.Answer) bool) {
		for layout := range s.images(jigsaw.LayoutOf(faces), tag) {
			var answer *puzzle.Answer
			if s.merging.isLeast(layout) {
				answer = s.jigsaw.Answer(layout)
			}
			if !yield(answer) {
				return
			}
		}
	}
}

func (s *space) Moves() int { return len(s.merging) }

func (s *space) Symmetric(run search.Run) (*big.Int, error) { return s.merging.fixed(run) }

func (*space) Exhausted(search.Run) *puzzle.Answer { return exhausted() }

// Spell writes a cell and the labels on it, clockwise from its first side.
func (s *space) Spell(pair []int32) string {
	j, c := s.jigsaw, jigsaw.Choices(pair)[0]
	word := fmt.Sprintf("%d,%d", j.Cells[c.Cell].X, j.Cells[c.Cell].Y)
	for _, label := range j.Shows(c.Face) {
		word += " " + j.Names[label]
	}
	return word
}

func (*space) ChoiceWidth() int { return 2 }

func (s *space) Reader() func(string) []int32 {
	j, labels := s.jigsaw, map[string]jigsaw.Label{}
	for label, name := range j.Names {
		if _, taken := labels[name]; !taken {
			labels[name] = jigsaw.Label(label)
		}
	}
	return func(word string) []int32 {
		var at puzzle.Cell
		var sides []jigsaw.Label
		place, names, _ := strings.Cut(word, " ")
		for name := range strings.FieldsSeq(names) {
			label, known := labels[name]
			if !known {
				return nil
			}
			sides = append(sides, label)
		}
		if _, err := fmt.Sscanf(place, "%d,%d", &at.X, &at.Y); err != nil || len(sides) != j.Degree || j.CellAt(at) == jigsaw.Outside {
			return nil
		}
		face, ok := j.FaceWith(sides)
		if !ok {
			return nil
		}
		return jigsaw.Pairs(nil, jigsaw.Choice{Cell: j.CellAt(at), Face: face})
	}
}
