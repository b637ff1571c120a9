// Package relations decides whether a few boxes fit, by how they lie to one another and never by where.
// Any two boxes are apart on some axis. Boxes that are all apart on one axis lie in a row, and must be no
// longer than the board, whatever their order: the packing classes of Fekete and Schepers. An order for
// each such pair then gives the positions, as the longest chains. A SAT solver makes these choices, and
// learns a clause from each that fails.
package relations

import (
	"cmp"
	"slices"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/search"
)

const (
	// maxBoxes is the most that are worth a search. Of more, the largest may still prove not to fit.
	maxBoxes = 40
	// stepEffort is what one of the solver's steps takes.
	stepEffort search.Effort = 3
	// roundSteps is how long each thread searches before it looks at the run, and shares what it learned.
	roundSteps = 1_000_000
	// soloSteps is how long a search goes on before it is worth more threads.
	soloSteps = 4 * roundSteps
	// leastMemory is what a solver may need.
	leastMemory = 8 << 20
)

// New returns a complete search, or nil if the problem is flat or must choose the copies that fill its board.
func New(p ortho.Problem, seed uint64) ortho.Search {
	if p.Flat() || !p.LeastWillDo() {
		return nil
	}
	return &searcher{problem: p, seed: seed}
}

type searcher struct {
	problem ortho.Problem
	seed    uint64
	kinds   []int // of each box that is searched
	partial bool  // there are more
	models  []*model
}

// chooseBoxes lists the boxes, largest first.
func (s *searcher) chooseBoxes() {
	kinds := s.problem.Kinds
	order := make([]int, len(kinds))
	for k := range order {
		order[k] = k
	}
	slices.SortStableFunc(order, func(k, l int) int { return cmp.Compare(kinds[l].Sizes[0].Volume(), kinds[k].Sizes[0].Volume()) })
	for _, k := range order {
		for range kinds[k].Min {
			if len(s.kinds) == maxBoxes {
				s.partial = true
				return
			}
			s.kinds = append(s.kinds, k)
		}
	}
}

func (s *searcher) Advance(run search.Run, effort search.Effort) (ortho.Layout, ortho.Outcome) {
	if s.models == nil {
		s.chooseBoxes()
		if len(s.kinds) == 0 {
			return s.conclude(ortho.Layout{})
		}
		s.models = []*model{newModel(s.problem, s.kinds)}
	}
	for left := int64(effort/stepEffort) + 1; left > 0 && run.Err() == nil; left -= roundSteps {
		active := s.recruit(run, left)
		satisfied := make([]bool, len(active))
		run.Each(len(active), func(thread int) {
			m := active[thread]
			m.sharing, m.mostLiterals = len(active) > 1, int(min(run.Memory/int64(32*len(active)), 1<<28))
			satisfied[thread] = m.solve(m.steps + min(left, roundSteps))
		})
		for thread, m := range active {
			if satisfied[thread] {
				return s.conclude(m.layout())
			}
			if m.refuted {
				return nil, ortho.None
			}
		}
		share(active)
	}
	return nil, ortho.Unknown
}

// conclude says what a layout of the chosen boxes means.
func (s *searcher) conclude(layout ortho.Layout) (ortho.Layout, ortho.Outcome) {
	if s.partial {
		return nil, ortho.GivenUp
	}
	return layout, ortho.Found
}

// recruit returns a model for each thread that a turn of so many steps is worth. Each starts with other
// variables, and so goes its own way.
func (s *searcher) recruit(run search.Run, steps int64) []*model {
	if s.models[0].steps < soloSteps || steps < roundSteps/8 {
		return s.models[:1]
	}
	run.Afford(leastMemory)
	for len(s.models) < run.Threads {
		m, rng := newModel(s.problem, s.kinds), run.Rand(s.seed+uint64(len(s.models)))
		for v := range m.variables {
			m.order.raise(int32(v), rng.Float64())
		}
		s.models = append(s.models, m)
	}
	return s.models[:max(run.Threads, 1)]
}

// share tells each model of the best clauses that the others have learned.
func share(models []*model) {
	for _, from := range models {
		for _, to := range models {
			if to == from || len(from.news) == 0 {
				continue
			}
			to.backtrack(0)
			for _, lesson := range from.news {
				to.require(min(len(lesson), sharedGlue), lesson...)
				to.learned++
			}
		}
		from.news = from.news[:0]
	}
}
