package sized

import (
	"errors"
	"slices"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/pack/optimise"
	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/pack/ortho/fit"
	"github.com/inlay/inlay/internal/pack/ortho/least"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// Fit returns one solution of a puzzle of pieces, or why there is none. Pieces that are not plain
// boxes go to the cell engines alone, as does the search for the first solution.
func Fit(run search.Run, p *puzzle.Puzzle, first bool) (*puzzle.Answer, error) {
	if model.OfBoxes(p) && !first {
		return NewTask(p).Fit(run)
	}
	if err := gate.NeedCells(p, "the search for the first solution"); err != nil {
		return nil, err
	}
	return optimise.Fit(run, p, first)
}

// Fit returns any layout that keeps the task's rules, whatever its goal, or why there is none.
func (t *Task) Fit(run search.Run) (*puzzle.Answer, error) {
	asked := t.Problem
	if t.Gaps {
		asked = t.Least()
	}
	cells := t.cellFormOf(asked)
	if why := t.refute(run, asked, cells); why != nil {
		return why, nil
	}
	if err := checkCopies(asked); err != nil {
		return nil, err
	}
	var layout ortho.Layout
	var outcome ortho.Outcome
	coordinates := fit.New(asked, run.Seed)
	settles := func(effort search.Effort) bool {
		if outcome == ortho.Unknown && effort > 0 {
			layout, outcome = coordinates.Advance(run, effort)
		}
		return outcome == ortho.Found || outcome == ortho.None
	}
	if cells != nil && !settles(cells.headStart()) {
		answer, err := cells.beside(run, settles, func(run search.Run) (*puzzle.Answer, error) { return optimise.Fit(run, cells.puzzle, false) })
		switch {
		case settles(0), errors.Is(err, search.ErrMemory):
		case err != nil || cells.puzzle == t.Puzzle:
			return answer, err
		case answer.Status == puzzle.Impossible:
			outcome = ortho.None
		default:
			layout, outcome = cells.layout(answer), ortho.Found
		}
	}
	settles(search.Unlimited)
	switch {
	case outcome == ortho.Found:
		return t.Answer(layout), nil
	case outcome == ortho.None:
		return t.exhausted(run, asked, cells), nil
	case run.Err() != nil:
		return nil, run.Err()
	}
	return nil, search.ErrMemory // only for want of it does a complete search give up
}

// checkCopies refuses a problem whose layouts all have too many pieces.
func checkCopies(p ortho.Problem) error {
	var copies int64
	p.Kinds = slices.Clone(p.Kinds)
	for k, kind := range p.Kinds {
		copies, p.Kinds[k].Worth = copies+int64(kind.Min), 1
	}
	if !p.LeastWillDo() {
		copies = least.Bound(p)
	}
	return CheckCount(copies)
}

// CheckCount refuses layouts of at least so many pieces, if they are too many.
func CheckCount(copies int64) error {
	if copies > ortho.MostCopies {
		return words.Errorf("a layout would have %d pieces or more, which is past the limit of %d", copies, ortho.MostCopies)
	}
	return nil
}
