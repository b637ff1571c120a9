// Package optimise finds the fewest, cheapest or fullest layout of pieces of any shape.
//
// Every goal is a cost to make least: under Fullest a piece costs less than nothing, by its area.
// The solver starts from any layout and a bound from areas, and closes the gap in rounds that
// double in length. A round refines the prices of the cells, sweeps the board with a beam of
// frontiers, asks the exact-cover engines for a layout within a cost, and re-solves windows.
package optimise

import (
	"errors"
	"slices"
	"sync"

	"github.com/inlay/inlay/internal/cover/crew"
	"github.com/inlay/inlay/internal/exact"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/internal/pack"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// Effort is counted work, in about nanoseconds.
const (
	firstEffort   = 1 << 20
	effortPerCell = 2000
	// This is less than a node takes, since a perfect layout would end the search.
	effortPerBoxNode = 25
	mostEffort       = 1 << 40
)

const (
	// On a large board, windows gain more than the searches of the whole.
	largeBoard   = 1000
	bytesPerCell = 160
	// The whole board is one problem only if its placements have at most so many cells together.
	mostUses    = 8 << 20
	bytesPerUse = 64
)

type solver struct {
	*goal
	run    search.Run
	crew   crew.Crew
	cells  []puzzle.Cell
	prices *prices

	mu    sync.Mutex // held to change board or bound, and by answer
	board *board     // the best layout so far
	bound int64

	whole      *problem // nil if it is too large
	relaxation *relaxation
	// perfectKnown says that there is nothing more to learn from tryPerfect.
	perfectKnown bool
	passes       passes
}

// Solve returns the best layout that it finds before the run ends, or why there is none. It returns
// the run's error only if it has no layout yet.
func Solve(run search.Run, p *puzzle.Puzzle) (*puzzle.Answer, error) {
	if int64(p.Board.Len())*bytesPerCell > run.Memory {
		return nil, search.ErrMemory
	}
	g := newGoal(place.NewField(p))
	s := &solver{goal: g, run: run, crew: crew.New(run.Threads, 1), cells: slices.Collect(g.field.Free.Cells())}
	if s.board = g.newBoard(nil); !s.board.layOwed(run, s.cells) || !s.board.fill(run, s.cells) {
		answer, err := pack.Solve(run, p, false)
		if err != nil || answer.Status == puzzle.Impossible {
			return answer, err
		}
		s.board = g.newBoard(g.layout(answer.Placements[len(p.Laid):]))
	}
	s.bound, s.prices = g.areaBound(s.cells), g.areaPrices()
	s.report()
	if err := s.improve(); err != nil && run.Err() == nil && !errors.Is(err, search.ErrMemory) {
		return nil, err
	}
	return s.answer(), nil
}

// answer may be called from any goroutine.
func (s *solver) answer() *puzzle.Answer {
	s.mu.Lock()
	layout, value, bound := s.board.layout(), s.value(s.board.cost), s.value(s.bound)
	s.mu.Unlock()
	answer := layout.Answer(s.field, s.kinds)
	answer.Status, answer.Value, answer.Bound = puzzle.Feasible, &value, &bound
	if value == bound {
		answer.Status = puzzle.Optimal
	}
	return answer
}

func (s *solver) open() bool { return s.bound < s.board.cost && s.run.Err() == nil }

func (s *solver) report() { s.run.SetBest(s.value(s.board.cost), s.value(s.bound), s.answer) }

func (s *solver) improve() error {
	steps := []func(effort int64) error{s.tryPerfect, s.relax, s.searchWhole, s.mend}
	s.tryPattern()
	for effort := max(firstEffort, effortPerCell*int64(len(s.cells))); ; effort = min(2*effort, mostEffort) {
		for _, step := range steps {
			if !s.open() {
				return nil
			}
			if err := step(effort); err != nil {
				return err
			}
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

func (s *solver) learn(f finding) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if f.found && s.cost(f.layout) < s.board.cost {
		s.board = s.newBoard(f.layout)
	}
	s.bound = max(s.bound, f.bound)
	s.report()
}

// tryPerfect seeks a layout that wastes nothing. Colourings may refute it, and on a large board
// there are faster ways to find one than to improve another.
func (s *solver) tryPerfect(effort int64) error {
	if s.perfectKnown {
		return nil
	}
	kinds, spare, cost, reachable := s.perfect(s.cells)
	if s.perfectKnown = !reachable || cost != s.bound; s.perfectKnown {
		return nil
	}
	layout, outcome := pack.Attempt(s.run, s.field, kinds, spare, uint64(effort/effortPerBoxNode))
	f := finding{layout: layout, found: outcome == exact.Found, bound: noBound}
	if outcome == exact.None {
		f.bound = cost + 1
	}
	s.perfectKnown = outcome != exact.Unknown
	s.learn(f)
	return nil
}

// relax refines the prices, once a round is long enough to pay for listing every placement.
func (s *solver) relax(effort int64) (err error) {
	if s.whole == nil {
		uses := s.uses(len(s.cells))
		if uses > min(mostUses, s.run.Memory/bytesPerUse, effort/effortPerUse) {
			return nil
		}
		if s.whole, err = s.newProblem(s.run, s.cells, s.kinds); err != nil {
			return err
		}
		s.whole.price(s.prices)
		s.relaxation = newRelaxation(s.whole)
	}
	floor := s.whole.floor
	refined := s.relaxation.refine(s.run, effort)
	// Prices that prove no more than the last ones are only rougher.
	if s.whole.price(refined); s.whole.floor > floor+0.01 {
		s.prices = refined
	} else {
		s.whole.price(s.prices)
	}
	s.learn(finding{bound: roundUp(s.whole.floor)})
	return nil
}

// searchWhole runs the searches that can prove something. The exact-cover engines are asked for a
// layout at the bound, and for one just better than the best.
func (s *solver) searchWhole(effort int64) error {
	if s.whole == nil {
		return nil
	}
	if len(s.cells) > largeBoard {
		effort /= 4
	}
	limits := slices.Compact([]int64{s.bound, s.board.cost - 1})
	run := s.run
	run.Seed += uint64(effort)
	run.Memory /= 2 * int64(min(run.Threads, len(limits)+1))
	findings := make([]finding, len(limits)+1)
	s.crew.Each(len(findings), func(i int) {
		if i == len(limits) {
			findings[i] = s.whole.sweep(run, s.board.cost-1, effort)
		} else {
			findings[i] = s.whole.ask(run, limits[i], effort/int64(len(limits)))
		}
	})
	for _, f := range findings {
		s.learn(f)
	}
	return nil
}
