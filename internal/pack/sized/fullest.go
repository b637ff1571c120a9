package sized

import (
	"errors"
	"math/big"
	"slices"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/pack/optimise"
	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/pack/ortho/bound"
	"github.com/inlay/inlay/internal/pack/ortho/fullest"
	"github.com/inlay/inlay/internal/pack/ortho/pallet"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// Before the cell engines start, coordinates get beforeCells, or with one rectangle beforeCellsOnPallet,
// which settles nearly all of those. With boxes, where the cell engines prove more, their share is cut.
const beforeCells, beforeCellsOnPallet, solidCut search.Effort = 1_000_000, 100_000_000, 3

// A filling is the search for a task's fullest layout. All engines get the problem in its least terms.
type filling struct {
	*Task
	run       search.Run
	reduced   ortho.Reduction
	least     pallet.Equivalent
	volumes   []*big.Int     // of each kind, without spacing
	rounded   *fullest.Exact // nil unless the worths are rounded
	optimiser *fullest.Optimiser
	credit    search.Effort // negative after a round that was longer than its turn

	// The standing as it was last reported. The answer is nil until there is a layout.
	value, bound *big.Int
	answer       func() *puzzle.Answer
}

// Fullest returns the layout of most volume that it finds before the run ends, or why there is none. It
// returns the run's error only if it has no layout yet.
func (t *Task) Fullest(run search.Run) (*puzzle.Answer, error) {
	if why := t.refute(run, t.Least(), t.cellFormOf(t.Least())); why != nil {
		return why, nil
	}
	f := &filling{Task: t, run: run, reduced: t.Reduced()}
	if fullest.MostPieces(f.reduced.Problem) > ortho.MostCopies {
		return nil, words.Errorf("the board may hold more pieces than the limit of %d for a layout", ortho.MostCopies)
	}
	f.least = pallet.Least(f.reduced.Problem)
	for _, pieces := range t.pieces {
		f.volumes = append(f.volumes, sizeOf(t.Puzzle.Pieces[pieces[0]].Shape).ExactVolume())
	}
	f.rounded = f.exact()
	f.optimiser = fullest.New(f.least.Problem, f.rounded, run.Seed)
	if err := f.shareWithCells(); err != nil {
		return nil, err
	}
	f.improve(search.Unlimited)
	switch {
	case f.answer != nil:
		return f.answer(), nil
	case f.settled():
		return t.exhausted(run, t.Least(), t.cellFormOf(t.Least())), nil
	case run.Err() != nil:
		return nil, run.Err()
	}
	return nil, search.ErrMemory // only for want of it does a complete search give up
}

// exact returns the kinds' volumes if their worths are rounded, and else nil.
func (f *filling) exact() *fullest.Exact {
	if slices.ContainsFunc(f.volumes, func(volume *big.Int) bool { return new(big.Int).Rem(volume, f.worthUnit).Sign() != 0 }) {
		return &fullest.Exact{Values: f.volumes, Unit: f.worthUnit}
	}
	return nil
}

func (f *filling) settled() bool {
	return f.optimiser.Standing().Settled || f.answer != nil && f.value.Cmp(f.bound) == 0
}

// improve gives the coordinates so much effort, and reports whether that settles the matter.
func (f *filling) improve(effort search.Effort) bool {
	f.credit += min(effort, search.Unlimited/2)
	for more := true; more && f.credit > 0 && f.run.Err() == nil; {
		var spent search.Effort
		spent, more = f.optimiser.Round(f.run)
		f.report()
		f.credit, more = f.credit-spent, more && !f.settled()
	}
	f.credit = min(f.credit, 0)
	return f.settled()
}

// report publishes the standing, if it has changed.
func (f *filling) report() {
	s := f.optimiser.Standing()
	if s.Layout == nil {
		return
	}
	value, most := new(big.Int), new(big.Int)
	if len(f.Kinds) == 1 {
		value.Mul(f.volumes[0], big.NewInt(f.least.Copies(int64(s.Copies[0]))))
		most.Mul(f.volumes[0], big.NewInt(f.least.Copies(s.Bound/f.Kinds[0].Worth)))
	} else {
		for k, copies := range s.Copies {
			value.Add(value, most.Mul(f.volumes[k], big.NewInt(int64(copies))))
		}
		most.Mul(f.worthUnit, big.NewInt(s.Bound))
	}
	if board := sizeOf(f.Puzzle.Board).ExactVolume(); s.Settled {
		most = value
	} else if most.Cmp(board) > 0 {
		most = board
	}
	if f.answer != nil && value.Cmp(f.value) == 0 && most.Cmp(f.bound) == 0 {
		return
	}
	f.value, f.bound = value, most
	f.answer = func() *puzzle.Answer {
		answer := f.Answer(f.reduced.Restore(f.least.Restore(s.Layout())))
		answer.SetVolumes(value, most)
		answer.Status = puzzle.Feasible
		if value.Cmp(most) == 0 {
			answer.Status = puzzle.Optimal
		}
		return answer
	}
	f.run.SetBestVolumes(value, most, f.answer)
}

// shareWithCells takes turns with the cell engines, where they can take the problem, until they return.
// Their layouts and bounds count as the optimiser's.
func (f *filling) shareWithCells() error {
	// They count cells, which are not in proportion to worths that leave out the spacing or are rounded.
	if len(f.Kinds) == 0 || len(f.Kinds) > 1 && (f.Puzzle.Spacing > 0 || f.rounded != nil) {
		return nil
	}
	before, cut := beforeCells, search.Effort(1)
	if !f.least.Flat() {
		cut = solidCut
	} else if len(f.Kinds) == 1 {
		before = beforeCellsOnPallet
	}
	if f.improve(before) {
		return nil
	}
	cells := f.cellFormOf(f.least.Problem)
	if cells == nil || f.improve(cells.headStart()) || f.run.Err() != nil {
		return nil
	}
	asked := fullestPuzzleOf(cells.reduction.Problem)
	if asked == nil {
		return nil
	}
	first := cells.reduction.Kinds[0]
	worthOf := func(cells puzzle.Amount) int64 {
		return bound.MulDiv(int64(cells/puzzle.One), first.Worth, int64(first.Sizes[0].Volume()))
	}
	learn := func(best *search.Best) {
		if best == nil {
			return
		}
		if worthOf(best.Value) > f.optimiser.Standing().Worth {
			f.optimiser.Offer(cells.layout(best.Answer()))
		}
		f.optimiser.Prove(worthOf(best.Bound))
		f.report()
	}
	aside := f.run.Aside()
	answer, err := cells.beside(aside, func(effort search.Effort) bool {
		learn(aside.Best())
		return f.settled() || f.improve(effort/cut)
	}, func(run search.Run) (*puzzle.Answer, error) { return optimise.Solve(run, asked) })
	learn(aside.Best())
	switch {
	case f.settled() || f.run.Err() != nil || errors.Is(err, search.ErrMemory):
		return nil
	case err == nil && answer.Status == puzzle.Impossible:
		f.optimiser.Prove(bound.NoLayout)
	}
	return err
}

// fullestPuzzleOf is puzzleOf with the goal Fullest. The cell engines do best with no counts to keep.
func fullestPuzzleOf(problem ortho.Problem) *puzzle.Puzzle {
	p := puzzleOf(problem)
	if p == nil {
		return nil
	}
	p.Goal = puzzle.Fullest
	for k, kind := range problem.Kinds {
		if float64(kind.Max+1)*kind.Sizes[0].Volume() > problem.Board.Volume() {
			p.Pieces[k].Count.Max = puzzle.Unlimited
		}
	}
	return p
}
