package exact

import (
	"cmp"
	"errors"
	"math"
	"math/big"
	"runtime"

	"github.com/inlay/inlay/internal/exact/elimination"
	"github.com/inlay/inlay/internal/exact/frontier"
	"github.com/inlay/inlay/internal/exact/matrix"
	"github.com/inlay/inlay/internal/exact/symmetry"
	"github.com/inlay/inlay/internal/search"
)

// These are rough choices.
const (
	// A strip has too many cells for a bit table, and no option spans more than stripSpan of them. Its sweep
	// may expect stripStates for each cell.
	stripSpan, stripStates = 32, 256
	// Long states pay only where they are few. With no guess at the search, a sweep may expect longStates of
	// them for each entry of the matrix.
	longStates = 16
	// A sweep that expects fewer than unrivalledStates for each entry of the matrix takes only a few times
	// as long as choosing an order for elimination would.
	unrivalledStates = 64
)

// A merger makes the attempts to count by merging states, where a depth-first search would otherwise do it.
// Here, as for every engine that may give up, no total and no error mean that another must count.
type merger struct {
	*sweeps
	eliminator eliminator
	census     *census // nil unless the count is by uses
	// A sweep may expect at least statesPerNode for each node of the search, and at least states in all.
	statesPerNode, states float64
}

// count chooses between elimination, the frontier sweep, and leaving a search of so many nodes to run.
// The sweep may expect no more states than most.
//
// The sweep is the faster for each state, so elimination goes first only if its order is far better, or if
// no sweep is worthwhile. A short sweep need not wait for that order to be chosen.
func (m *merger) count(run search.Run, nodes, most float64) (*big.Int, error) {
	states, worthwhile := m.limit(m.stake(nodes))
	e := &m.eliminator
	effort := e.limit(m.matrix, nodes)
	if worthwhile && !e.planned && !m.whole.HasLongStates() && run.Stash == nil { // a stash may be elimination's
		total, err := m.sweepUnlessRivalled(run, min(states, most))
		if total != nil || err != nil {
			return total, err
		}
	}
	if worthwhile || effort > orderEffort*float64(m.matrix.Size()) {
		e.plan(run, m.matrix)
	}
	if e.order != nil && effort > retryGrowth*e.tried && (e.preferred || !worthwhile && e.order.Effort <= effort) {
		total, err := e.count(run, effort)
		if total != nil || err != nil {
			return total, err
		}
	}
	if !worthwhile {
		return nil, nil
	}
	if e.preferred { // the sweep's length then says little of how well its states merge
		states = min(states, effort/stateEffort)
	}
	if m.whole.HasLongStates() && math.IsInf(nodes, 1) {
		states = min(states, longStates*float64(m.matrix.Size()))
	}
	if min(states, most) <= retryGrowth*m.tried {
		return nil, nil
	}
	return m.sweep(run, min(states, most), func(float64) bool { return false })
}

// sweepUnlessRivalled chooses an order for elimination once the sweep proves long, and makes way if that is far better.
// It has then not failed, and may be tried again.
func (m *merger) sweepUnlessRivalled(run search.Run, states float64) (*big.Int, error) {
	e, tried := &m.eliminator, m.tried
	total, err := m.sweep(run, states, func(expected float64) bool {
		if expected > unrivalledStates*float64(m.matrix.Size()) {
			e.plan(run, m.matrix)
		}
		return e.preferred
	})
	if e.preferred {
		m.tried = tried
	}
	return total, err
}

// stake returns the size of search that a sweep is weighed against: so many nodes, or more if their
// limit would allow fewer states than it may expect.
func (m *merger) stake(nodes float64) float64 {
	size := float64(m.matrix.Size())
	limit, _ := m.limit(0)
	if limit == 0 || math.IsInf(nodes, 1) {
		return nodes
	}
	return max(nodes, float64(max(m.statesPerNode*nodes, m.states)/limit*size)-size)
}

func (m *merger) sweep(run search.Run, states float64, rivalled func(expected float64) bool) (*big.Int, error) {
	return tryCount(run, search.Frontier, func(run search.Run) (*big.Int, error) {
		if m.tried >= firstStates {
			runtime.GC() // the last attempt may have filled the memory
		}
		m.tried = states
		sweep, branch := m.whole, symmetry.Break(m.matrix, nil, nil)[0]
		// The sweeps of several branches would repeat one another's states, so only a sole one is of use.
		branches := symmetry.Break(m.matrix, m.group, func([]int32) float64 { return 1 })
		if len(branches) == 1 && branches[0].Weight > 1 {
			branch = branches[0]
		}
		switch {
		case m.census != nil:
			sweep = m.census.sweep(branch)
		case branch.Weight > 1:
			sweep = cmp.Or(frontier.New(m.matrix, branch.Subproblem), sweep)
		}
		if sweep == nil {
			return nil, frontier.ErrTooWide
		}
		return sweep.CountWhile(run, func(expected float64) bool { return expected <= states && !rivalled(expected) })
	})
}

// countStrip sweeps a long, narrow board of copies at once, since that takes less than preparing any other engine.
func countStrip(run search.Run, m *matrix.Matrix) (*big.Int, error) {
	if m.Sweep != len(m.Items) || m.Sweep <= tableItems || !spansAtMost(m, stripSpan) {
		return nil, nil
	}
	return sweepWithin(run, m, stripStates*float64(m.Sweep))
}

func spansAtMost(m *matrix.Matrix, span int32) bool {
	for option := range int32(m.Len()) {
		if items := m.Option(option); len(items) > 0 && items[len(items)-1]-items[0] > span {
			return false
		}
	}
	return true
}

// sweepWithin gives up if a sweep expects more than so many states.
func sweepWithin(run search.Run, m *matrix.Matrix, states float64) (*big.Int, error) {
	return tryCount(run, search.Frontier, func(run search.Run) (*big.Int, error) {
		sweep := frontier.New(m, search.Whole)
		if sweep == nil {
			return nil, nil
		}
		return sweep.Count(run, states)
	})
}

// tryCount runs a count under its technique's name, unless that is switched off.
func tryCount(run search.Run, technique *search.Technique, count func(search.Run) (*big.Int, error)) (total *big.Int, err error) {
	run.Use(technique, func(run search.Run) {
		total, err = count(run)
		if errors.Is(err, frontier.ErrTooWide) || errors.Is(err, elimination.ErrTooWide) {
			err = nil
			run.SetShare(0)
		}
		if total != nil {
			run.Answered()
		}
	})
	return total, err
}
