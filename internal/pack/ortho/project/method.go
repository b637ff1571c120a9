package project

import (
	"slices"
	"sync"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/search"
)

// A method is one tree along one axis, and the workers that share it.
type method struct {
	*instance
	technique *search.Technique
	workers   []*worker
	weights   weights
	// Of a sweep: which of the passes is under way, and what the one before took.
	pass   int
	before search.Effort

	mu     sync.Mutex
	parts  [][]fork // that no worker has taken yet
	layout ortho.Layout
}

const (
	// shift is how long a thread works before it sees to the others, and the least that is worth a thread.
	shift search.Effort = 100_000
	// Fewer pieces than this are done too soon to need the thrifty passes.
	thriftyPieces = 9
	// tableShare is the part of the run's memory that a sweep's tables may take.
	tableShare = 64
)

func newMethod(in *instance, technique *search.Technique) *method {
	m := &method{instance: in, technique: technique}
	if technique == search.RangeHalving {
		m.pass = fullPass
	} else if in.pieces < thriftyPieces || in.slack == 0 {
		m.pass = eagerPass
	}
	return m
}

func (m *method) hire(run search.Run) *worker {
	w := &worker{}
	if m.technique == search.RangeHalving {
		w.projector = newHalver(m.instance, &w.log)
	} else {
		if m.weights.of == nil {
			m.weights = m.weigh()
		}
		sweeper := newSweeper(m.instance, m.weights, run.Memory/tableShare/int64(max(run.Threads, 1)), &w.log)
		sweeper.begin(passes[m.pass])
		w.projector = sweeper
	}
	w.instance, w.stacker = m.instance, stacker{height: m.height, log: &w.log}
	w.xs, w.ys = walk{tree: w.projector, log: &w.log}, walk{tree: &w.stacker, log: &w.log}
	m.workers = append(m.workers, w)
	return w
}

// advance gives each of so many threads some effort.
func (m *method) advance(run search.Run, threads int, effort search.Effort) ortho.Outcome {
	if len(m.workers) == 0 {
		m.hire(run).xs.start()
	}
	for len(m.workers) < threads {
		m.hire(run)
	}
	for effort > 0 {
		before := m.spent()
		if len(m.workers) == 1 {
			m.work(m.workers[0], effort)
		} else {
			each := max(effort*search.Effort(threads)/search.Effort(len(m.workers)), 1)
			run.Each(len(m.workers), func(i int) { m.work(m.workers[i], each) })
		}
		effort -= m.spent() - before
		switch {
		case m.layout != nil:
			return ortho.Found
		case len(m.parts) > 0 || m.any(func(w *worker) bool { return !w.idle() }):
			return ortho.Unknown
		case m.pass == eagerPass && !m.any(func(w *worker) bool { return w.leaves > 0 }):
			return ortho.None
		case m.pass == fullPass && m.unfilled():
			return ortho.GivenUp
		case m.pass == fullPass:
			return ortho.None
		}
		m.nextPass()
	}
	return ortho.Unknown
}

func (m *method) any(is func(*worker) bool) bool { return slices.ContainsFunc(m.workers, is) }

// unfilled reports whether the core has had a layout with no room for the rest.
func (m *method) unfilled() bool { return m.any(func(w *worker) bool { return w.unfilled }) }

// spent returns the effort of this pass.
func (m *method) spent() (spent search.Effort) {
	for _, w := range m.workers {
		spent += w.spent
	}
	return spent
}

func (m *method) nextPass() {
	spent := m.spent()
	m.pass++
	if spent > shift && spent < 2*m.before {
		m.pass = max(m.pass, eagerPass) // thrift has ceased to save much
	}
	m.before = spent
	for _, w := range m.workers {
		w.spent = 0
		w.projector.(*sweeper).begin(passes[m.pass])
	}
	m.workers[0].xs.start()
}

func (m *method) work(w *worker, effort search.Effort) {
	for limit := w.spent + effort; w.spent < limit && m.trade(w); {
		if layout := w.advance(min(w.spent+shift, limit)); layout != nil {
			m.mu.Lock()
			m.layout = layout
			m.mu.Unlock()
		}
	}
}

// trade gives an idle worker a part, or takes one for the others from a busy one. It reports whether
// the worker has something to do.
func (m *method) trade(w *worker) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	for w.idle() && len(m.parts) > 0 {
		w.xs.resume(m.parts[0])
		m.parts = m.parts[1:]
	}
	for len(m.parts) < len(m.workers)-1 {
		part := w.xs.split()
		if part == nil {
			break
		}
		m.parts = append(m.parts, part)
	}
	return m.layout == nil && !w.idle()
}

// done returns the estimated share of the tree that has been searched.
func (m *method) done() float64 {
	if len(m.workers) == 0 {
		return 0
	}
	left := 0.0
	for _, w := range m.workers {
		left += untried(w.xs.forks)
	}
	for _, part := range m.parts {
		left += untried(part)
	}
	return max(1-left, 0)
}
