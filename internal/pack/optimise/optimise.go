// Package optimise finds the fewest, cheapest or fullest layout of pieces of any shape.
//
// Every goal is a cost to make least: under Fullest a piece costs less than nothing, by its area.
// The solver starts from a bound from areas, and from the best of some layouts that take linear time (start.go):
// repeating patterns (pattern.go) and greedy passes, with any holes patched (patch.go). It closes the gap in
// rounds that double in length. A round:
//
//   - seeks a layout that wastes nothing, or only a corner, by the methods for large boards (perfect.go);
//   - prices the cells by the linear relaxation, which gives a bound (relax.go);
//   - sweeps the board by dynamic programming over frontiers, cut down to a beam (beam.go);
//   - or, where the cost hangs only on the holes, sweeps it with a budget of those (holes.go);
//   - asks the exact-cover engines for a layout within a cost (ask.go);
//   - lifts windows and solves them again, a large neighbourhood search (windows.go).
package optimise

import (
	"errors"
	"slices"
	"sync/atomic"

	"github.com/inlay/inlay/internal/exact/holes"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/internal/pack"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// These are rough choices.
const (
	// The first round has leastEffort, or effortPerCell if that is more. Rounds double up to mostEffort.
	leastEffort, effortPerCell, mostEffort = 1 << 20, 2000, 1 << 40
	// On more than largeBoard cells, windows gain more than the searches of the whole, whose effort is
	// then divided by largeBoardCut.
	largeBoard, largeBoardCut = 1000, 4
	// A packing's own searches take the place of the beam, and do far more with their effort than
	// the others. Its sweep gets packingShare times a round's, and each fold foldShare times.
	packingShare, foldShare = 12, 2
	// The whole board is one problem only if its placements have at most so many cells together.
	mostUses = 8 << 20
	// About what the solver takes for each cell of the board, and for each cell of a listed placement.
	bytesPerCell, bytesPerUse = 160, 64
	// negligible is a cost, in the goal's unit, that is taken for the prices' own error.
	negligible = 0.01
)

type solver struct {
	*goal
	run    search.Run
	cells  []puzzle.Cell
	prices *prices
	// enough, unless it is nil, is the cost of a layout that ends the search. No dearer one is of any use.
	enough *int64

	// best is changed only on Solve's goroutine, so that may read its board at any time.
	best *search.Incumbent[*board]

	weaver   weaver
	patterns []pattern // in the order that they are laid
	shifts   int       // how many of their positions have been tried

	whole      *problem // nil if it is too large
	relaxation *relaxation
	packing    *packing // nil if the whole is none
	folds      []*holes.Fold
	// perfectKnown says that there is nothing more to learn from tryPerfect.
	perfectKnown bool
	// These are tried once.
	cornerTried, almostTried bool
	passes                   passes
}

// Solve returns the best layout that it finds before the run ends, or why there is none. It returns
// the run's error only if it has no layout yet.
func Solve(run search.Run, p *puzzle.Puzzle) (*puzzle.Answer, error) {
	if int64(p.Board.Len())*bytesPerCell > run.Memory {
		return nil, search.ErrMemory
	}
	g := newGoal(place.NewField(p))
	s := &solver{goal: g, run: run, cells: slices.Collect(g.field.Free.Cells())}
	first := s.firstLayout()
	if first == nil {
		answer, err := Fit(run, p, false)
		if err != nil || answer.Status == puzzle.Impossible {
			return answer, err
		}
		first = g.newBoard(g.layout(answer.Placements[len(p.Laid):]))
	}
	bound := g.areaBound(s.cells)
	s.best, s.prices = search.NewIncumbent(first, first.cost, bound, s.report), g.areaPrices()
	s.report(first.cost, bound)
	s.tryOtherStarts()
	if err := s.improve(); err != nil && run.Err() == nil && !errors.Is(err, search.ErrMemory) {
		return nil, err
	}
	return s.answer(), nil
}

// answer may be called from any goroutine.
func (s *solver) answer() *puzzle.Answer {
	var layout pack.Layout
	var value, bound puzzle.Amount
	s.best.View(func(b *board, cost, least int64) { layout, value, bound = b.layout(), s.value(cost), s.value(least) })
	answer := layout.Answer(s.field, s.kinds)
	answer.Status, answer.Value, answer.Bound = puzzle.Feasible, &value, &bound
	if value == bound {
		answer.Status = puzzle.Optimal
	}
	return answer
}

// limit returns the most that a layout may cost to be of use, and the least that any can.
func (s *solver) limit() (limit, bound int64) {
	_, cost, bound := s.best.Best()
	switch {
	case s.enough == nil:
		return cost - 1, bound
	case cost <= *s.enough:
		return noBound, bound
	}
	return *s.enough, bound
}

func (s *solver) open() bool {
	limit, bound := s.limit()
	return bound <= limit && s.run.Err() == nil
}

func (s *solver) report(cost, bound int64) { s.run.SetBest(s.value(cost), s.value(bound), s.answer) }

func (s *solver) board() *board {
	b, _, _ := s.best.Best()
	return b
}

func (s *solver) firstEffort() search.Effort {
	return max(leastEffort, effortPerCell*search.Effort(len(s.cells)))
}

// improve runs the rounds, until the gap is closed or the run ends.
func (s *solver) improve() (err error) {
	relax := func(effort search.Effort) { err = s.relax(effort) }
	steps := []func(search.Effort){s.tryPerfect, relax, s.searchWhole, s.mend}
	if len(s.cells) > largeBoard { // where windows gain at once, and the searches of the whole only in the end
		steps = []func(search.Effort){s.tryPerfect, s.tryCorner, s.mend, s.tryAlmostPerfect, relax, s.searchWhole}
	}
	for effort := s.firstEffort(); ; effort = min(2*effort, mostEffort) {
		for _, step := range steps {
			if !s.open() {
				return nil
			}
			step(effort)
			if err != nil {
				return err
			}
			s.run.Yield(effort)
		}
	}
}

// A finding is what a search came to.
type finding struct {
	layout pack.Layout
	found  bool
	bound  int64 // no layout costs less; noBound if it proved nothing
}

const noBound = -1 << 62

func (s *solver) learn(run search.Run, f finding) {
	if f.found {
		s.best.Offer(run, s.cost(f.layout), func() *board { return s.newBoard(f.layout) })
	}
	s.best.Prove(run, f.bound)
}

// relax refines the prices, once a round is long enough to pay for listing every placement.
func (s *solver) relax(effort search.Effort) (err error) {
	if s.whole == nil {
		uses := s.uses(len(s.cells))
		if uses > min(mostUses, s.run.Memory/bytesPerUse, int64(effort/effortPerUse)) {
			return nil
		}
		s.whole, err = s.newProblem(s.run, s.cells, s.kinds)
		if err != nil {
			return err
		}
		s.whole.price(s.prices)
		s.relaxation = newRelaxation(s.whole)
		s.packing = s.whole.asPacking()
		if s.packing != nil {
			s.folds = s.packing.folds()
		}
	}
	if s.run.Off(search.PiecePrices) {
		return nil
	}
	run := s.run.Begin(search.PiecePrices)
	defer run.End()
	floor := s.whole.floor
	refined := s.relaxation.refine(run, effort)
	s.whole.price(refined)
	// Prices that prove no more than the last ones are only rougher.
	if s.whole.floor > floor+negligible {
		s.prices = refined
	} else {
		s.whole.price(s.prices)
	}
	s.learn(run, finding{bound: roundUp(s.whole.floor)})
	return nil
}

// A job is one search of the whole board.
type job struct {
	technique *search.Technique
	search    func(search.Run) finding
}

// jobs returns a round's searches of the whole board, the longest first. The exact-cover engines are
// asked for a layout at the bound, and for one just better than the best.
func (s *solver) jobs(effort search.Effort) (jobs []job) {
	limit, bound := s.limit()
	if s.packing == nil || s.run.Off(search.HoleSweep) {
		jobs = append(jobs, job{search.PieceSweep, func(run search.Run) finding { return s.whole.sweep(run, limit, effort) }})
	} else {
		jobs = append(jobs, job{search.HoleSweep, func(run search.Run) finding {
			return s.packing.seek(s.packing.packer.Search, run, limit, packingShare*effort)
		}})
	}
	for _, fold := range s.folds {
		jobs = append(jobs, job{search.Folds, func(run search.Run) finding { return s.packing.seek(fold.Search, run, limit, foldShare*effort) }})
	}
	limits := slices.Compact([]int64{bound, limit})
	if s.enough != nil {
		limits = []int64{limit}
	}
	for _, limit := range limits {
		jobs = append(jobs, job{search.CostLimit, func(run search.Run) finding { return s.whole.ask(run, limit, effort/search.Effort(len(limits))) }})
	}
	return jobs
}

// searchWhole runs the searches that can prove something.
func (s *solver) searchWhole(effort search.Effort) {
	if s.whole == nil {
		return
	}
	if len(s.cells) > largeBoard {
		effort /= largeBoardCut
	}
	jobs := s.jobs(effort)
	run := s.run
	run.Seed += uint64(effort)
	run.Memory /= 2 * int64(min(run.Threads, len(jobs))) // half is shared by those that run at once
	findings := make([]*finding, len(jobs))
	var taken atomic.Int64
	run.Spread(len(jobs), func(run search.Run) { // a thread that runs out of jobs helps the sweep
		for i := taken.Add(1) - 1; i < int64(len(jobs)); i = taken.Add(1) - 1 {
			run.Use(jobs[i].technique, func(run search.Run) { findings[i] = new(jobs[i].search(run)) })
		}
	})
	for i, f := range findings {
		if f != nil {
			s.learn(run.As(jobs[i].technique), *f)
		}
	}
}
