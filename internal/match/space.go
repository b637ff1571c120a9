package match

import (
	"fmt"
	"iter"
	"math/big"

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
	s := &space{engine: e, merging: symmetries(j, merge)}
	breaking := symmetries(j, puzzle.Flip)
	if run.Off(search.Symmetry) {
		breaking = symmetries(j, puzzle.NoTurn)
	}
	s.split = breaking.split(s.forecast)
	return s, nil, nil
}

type space struct {
	*engine
	merging group
	split

	chosen, scanning bool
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

func (s *space) Engine() *search.Technique {
	if s.scanning {
		return search.Scan
	}
	return search.Grow
}

func (s *space) Merged(run search.Run) (*big.Int, error) {
	if !s.scans(run) {
		return nil, run.Err()
	}
	return s.merged(run, s.roots)
}

func (s *space) Roots(run *search.Run) ([]search.Subproblem, func(search.Visit) search.Cursor, error) {
	if s.scans(*run) {
		return s.roots, s.scan.Cursor, run.Err()
	}
	run.Afford(s.grow.CursorBytes())
	return s.roots, s.grow.Cursor, run.Err()
}

// scans makes the choice of method, which takes a while, only once. A stopped run does not settle it.
func (s *space) scans(run search.Run) bool {
	if !s.chosen {
		s.scanning = s.prefersScan(run, s.roots)
		s.chosen = run.Err() == nil
	}
	return s.scanning
}

func (s *space) Answers(faces []int32, _ int) iter.Seq[*puzzle.Answer] {
	return func(yield func(*puzzle.Answer) bool) {
		for layout := range s.images(layoutOf(faces)) {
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

// Spell writes a cell and the labels on it, clockwise from the top.
func (s *space) Spell(pair []int32) string {
	j, c := s.jigsaw, jigsaw.Choices(pair)[0]
	at, sides := j.Cells[c.Cell], j.Sides(c.Face)
	return fmt.Sprintf("%d,%d %s %s %s %s", at.X, at.Y, j.Names[sides[0]], j.Names[sides[1]], j.Names[sides[2]], j.Names[sides[3]])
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
		var names [4]string
		_, err := fmt.Sscanf(word, "%d,%d %s %s %s %s", &at.X, &at.Y, &names[0], &names[1], &names[2], &names[3])
		face, ok := j.FaceWith(jigsaw.Sides{labels[names[0]], labels[names[1]], labels[names[2]], labels[names[3]]})
		if err != nil || !ok || j.CellAt(at) == jigsaw.Outside {
			return nil
		}
		return jigsaw.Pairs(nil, jigsaw.Choice{Cell: j.CellAt(at), Face: face})
	}
}
