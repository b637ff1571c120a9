package project

import (
	"sync"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/search"
)

// A projector is a tree whose leaves give each piece an x at which no column is too full.
type projector interface {
	tree
	// bars appends the pieces of the leaf at some depth.
	bars(depth int, bars []bar) []bar
}

// A worker searches part of a projector's tree, and stacks each leaf.
type worker struct {
	projector projector
	stacker   stacker
	xs, ys    walk
	leaves    int
	spent     search.Effort
}

func (w *worker) idle() bool { return w.xs.done() && w.ys.done() }

// advance spends about so much effort, and reports whether the stacker holds a layout.
func (w *worker) advance(effort search.Effort) (found bool) {
	limit := w.spent + effort
	for {
		if w.ys.advance(limit) {
			return true
		}
		if !w.ys.done() || !w.xs.advance(limit) {
			return false
		}
		w.leaves++
		w.stacker.bars = w.projector.bars(len(w.xs.forks), w.stacker.bars[:0])
		w.ys.start()
	}
}

// A method is one tree along one axis, and the workers that share it.
type method struct {
	*instance
	technique *search.Technique
	// eager is a sweep's first pass. If that has leaves, it proves nothing, and a full one follows.
	eager   bool
	workers []*worker
	spent   search.Effort

	mu     sync.Mutex
	parts  [][]fork // that no worker has taken yet
	layout ortho.Layout
}

// shift is how long a thread works before it sees to the others, and the least that is worth a thread.
const shift search.Effort = 100_000

func (m *method) hire() *worker {
	w := &worker{}
	if m.technique == search.RangeHalving {
		w.projector = newHalver(m.instance, &w.spent)
	} else {
		w.projector = newSweeper(m.instance, m.eager, &w.spent)
	}
	w.stacker = stacker{height: m.height, spent: &w.spent}
	w.xs, w.ys = walk{tree: w.projector, spent: &w.spent}, walk{tree: &w.stacker, spent: &w.spent}
	m.workers = append(m.workers, w)
	return w
}

// advance gives each of so many threads some effort.
func (m *method) advance(run search.Run, threads int, effort search.Effort) ortho.Outcome {
	if len(m.workers) == 0 {
		m.hire().xs.start()
	}
	for len(m.workers) < threads {
		m.hire()
	}
	m.spent += effort * search.Effort(threads)
	if len(m.workers) == 1 {
		m.work(m.workers[0], effort)
	} else {
		each := max(effort*search.Effort(threads)/search.Effort(len(m.workers)), 1)
		run.Each(len(m.workers), func(i int) { m.work(m.workers[i], each) })
	}
	if m.layout != nil {
		return ortho.Found
	}
	leaves := 0
	for _, w := range m.workers {
		if !w.idle() || len(m.parts) > 0 {
			return ortho.Unknown
		}
		leaves += w.leaves
	}
	if m.eager && leaves > 0 {
		m.eager, m.workers, m.spent = false, nil, 0
		return ortho.Unknown
	}
	return ortho.None
}

func (m *method) work(w *worker, effort search.Effort) {
	for limit := w.spent + effort; w.spent < limit && m.trade(w); {
		if w.advance(min(shift, limit-w.spent)) {
			m.mu.Lock()
			m.layout = m.instance.layout(w.stacker.bars, w.stacker.nodes[len(w.ys.forks)].ys)
			m.mu.Unlock()
			return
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
