package checkpoint

import (
	"errors"

	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/internal/verify"
	"github.com/inlay/inlay/puzzle"
)

// KeepBest runs an optimiser, and saves its best answer as it goes. It returns the better layout and
// the tighter bound of that run and the earlier ones.
func (f *File) KeepBest(run search.Run, p *puzzle.Puzzle, optimise func(search.Run) (*puzzle.Answer, error)) (*puzzle.Answer, error) {
	if f == nil {
		return optimise(run)
	}
	kept := f.saved.Best
	if kept != nil && !fits(p, kept) {
		return nil, f.refuse("is damaged: its answer does not fit the puzzle")
	}
	if kept != nil && kept.Status == puzzle.Optimal {
		return kept, nil
	}
	// A file that cannot be written is better found now than after the search.
	if err := f.save(content{Best: kept}); err != nil {
		return nil, err
	}

	run, cancel := run.WithCancel()
	defer cancel()
	var saveErr error
	var last *search.Best
	stopSaving := search.Every(f.Every, func() {
		best := run.Best()
		if best == last || run.Err() != nil {
			return
		}
		last, kept = best, better(p.Goal, kept, best.Answer())
		saveErr = f.saveBest(p, kept)
		// With the earlier runs it may be proved, which this one cannot know.
		provedTogether := kept.Status == puzzle.Optimal && !best.Proved()
		if saveErr != nil || provedTogether {
			cancel()
		}
	})
	answer, err := optimise(run)
	cutShort := err != nil && (run.Err() != nil || errors.Is(err, search.ErrMemory))
	stopped := cutShort || err == nil && answer.Status == puzzle.Stopped
	stopSaving()
	switch {
	case saveErr != nil:
		return nil, saveErr
	case stopped && kept != nil:
		return kept, nil
	case err != nil || answer.Value == nil && answer.Wide == nil:
		return answer, err
	}
	answer = better(p.Goal, kept, answer)
	return answer, f.saveBest(p, answer)
}

func (f *File) saveBest(p *puzzle.Puzzle, a *puzzle.Answer) error {
	a.Lattice, a.Compact = p.Lattice, model.OfBoxes(p)
	return f.save(content{Best: a})
}

// fits says whether a saved answer is a right layout, with a bound and a status that agree with its value.
func fits(p *puzzle.Puzzle, a *puzzle.Answer) bool {
	value, bound := a.Standing()
	return value != nil && bound != nil && a.Status == better(p.Goal, a, a).Status && verify.Answer(p, a) == nil
}

// better returns the layout with the better value, the newer in a tie, and the tighter of the bounds.
func better(goal puzzle.Goal, older, newer *puzzle.Answer) *puzzle.Answer {
	if older == nil {
		return newer
	}
	oldValue, oldBound := older.Standing()
	value, bound := newer.Standing()
	gain := -1
	if goal == puzzle.Best || goal == puzzle.Fullest { // more is better
		gain = 1
	}
	best, tighter := *newer, newer
	if oldValue.Cmp(value) == gain {
		best, value = *older, oldValue
	}
	if bound.Cmp(oldBound) == gain {
		tighter, bound = older, oldBound
	}
	if best.Wide != nil || tighter.Wide != nil {
		best.SetVolumes(value.Num(), bound.Num())
	} else {
		best.Bound = new(*tighter.Bound)
	}
	if best.Status = puzzle.Feasible; value.Cmp(bound) == 0 {
		best.Status = puzzle.Optimal
	}
	return &best
}
