package project

import (
	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/search"
)

// A projector is a tree whose leaves give each piece an x at which no column is too full.
type projector interface {
	tree
	// bars appends what the node at some depth has settled: parts of the pieces of every leaf below it.
	bars(depth int, bars []bar) []bar
}

// A worker searches part of a projector's tree, and stacks each leaf.
type worker struct {
	log
	instance  *instance
	projector projector
	stacker   stacker
	xs, ys    walk
	leaves    int
	// unfilled says that a leaf was stacked, but left no room for the fillers.
	unfilled bool

	// When a leaf cannot be stacked, the fault often lies far above it. A bisection looks for the
	// highest node whose bars cannot be stacked either: it is below fine, and at or above faulty.
	fine, tried, faulty int
	// deadline is the effort spent at which the node that is tried counts as fine.
	deadline search.Effort
}

// probeEffort is the least that the stacking of a node above a leaf may take.
const probeEffort = 100_000

func (w *worker) idle() bool { return w.xs.done() && w.ys.done() }

// advance goes on until the effort spent reaches a limit, or it has a layout.
func (w *worker) advance(limit search.Effort) ortho.Layout {
	for {
		if w.ys.done() {
			if !w.xs.advance(limit) {
				return nil
			}
			w.leaves++
			w.fine, w.faulty = 0, len(w.xs.forks)
			w.stack(w.faulty, search.Unlimited)
		}
		stacked := w.ys.advance(min(limit, w.deadline))
		switch {
		case stacked && w.tried == len(w.xs.forks):
			if bars, ys, ok := w.instance.fill(w.stacker.bars, w.stacker.nodes[len(w.ys.forks)].ys, &w.spent); ok {
				return w.instance.layout(bars, ys)
			}
			w.unfilled, w.fine = true, w.tried
		case !stacked && w.ys.done():
			w.faulty = w.tried
		case stacked || w.spent >= w.deadline:
			w.fine = w.tried
		default:
			return nil
		}
		w.bisect()
	}
}

// stack begins to stack the bars of the node at some depth. It reports whether there are any.
func (w *worker) stack(depth int, deadline search.Effort) bool {
	w.tried, w.deadline = depth, deadline
	if w.stacker.bars = w.projector.bars(depth, w.stacker.bars[:0]); len(w.stacker.bars) == 0 {
		return false
	}
	w.ys.start()
	return true
}

// bisect tries the next node above a leaf, or else leaves the highest that is at fault.
func (w *worker) bisect() {
	for w.faulty-w.fine > 1 {
		if w.stack((w.fine+w.faulty)/2, w.spent+probeEffort) {
			return
		}
		w.fine = w.tried
	}
	w.xs.forks, w.ys.forks = w.xs.forks[:w.faulty], w.ys.forks[:0]
}
