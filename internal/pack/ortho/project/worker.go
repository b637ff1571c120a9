package project

import (
	"slices"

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

	// Small bars multiply the ways to stack the large, so a leaf is stacked with ever more kinds.
	kinds int
	// When a leaf cannot be stacked, the fault often lies far above it. A bisection looks for the
	// highest node at which those kinds cannot be stacked either: it is below fine, and at or above faulty.
	fine, tried, faulty int
	// began is the effort spent when the leaf was reached, and patience what each node above it may take.
	began, patience search.Effort
	// deadline is the effort spent at which the stacking under way is taken to succeed.
	deadline search.Effort
}

const (
	// firstKinds are stacked first. Each try has a quarter more.
	firstKinds = 9
	// A stacking that cannot give a layout may take probeEffort, and a node above a leaf so many times
	// what the leaf took besides.
	probeEffort, probeFactor = 200_000, 3
)

func (w *worker) idle() bool { return w.xs.done() && w.ys.done() }

// advance goes on until the effort spent reaches a limit, or it has a layout.
func (w *worker) advance(limit search.Effort) ortho.Layout {
	for {
		if w.ys.done() {
			if !w.xs.advance(limit) {
				return nil
			}
			w.leaves++
			w.fine, w.faulty, w.began = 0, len(w.xs.forks), w.spent
			w.stackLeaf(firstKinds)
		}
		stacked := w.ys.advance(min(limit, w.deadline))
		atLeaf := w.tried == len(w.xs.forks)
		switch {
		case !stacked && w.ys.done():
			w.faulty = w.tried
			if atLeaf {
				w.patience = probeEffort + probeFactor*(w.spent-w.began)
			}
		case !stacked && w.spent < w.deadline:
			return nil
		case !atLeaf:
			w.fine = w.tried
		case w.kinds < len(w.instance.kinds):
			w.stackLeaf(w.kinds + w.kinds/4)
			continue
		default:
			if bars, ys, ok := w.instance.fill(w.stacker.bars, w.stacker.nodes[len(w.ys.forks)].ys, &w.spent); ok {
				return w.instance.layout(bars, ys)
			}
			w.unfilled, w.fine = true, w.tried
		}
		w.bisect()
	}
}

func (w *worker) stackLeaf(kinds int) {
	deadline := search.Unlimited
	w.kinds = kinds
	if kinds < len(w.instance.kinds) {
		deadline = w.spent + probeEffort
	}
	w.stack(len(w.xs.forks), deadline)
}

// stack begins to stack the bars of the node at some depth. It reports whether there are any.
func (w *worker) stack(depth int, deadline search.Effort) bool {
	w.tried, w.deadline = depth, deadline
	bars := w.projector.bars(depth, w.stacker.bars[:0])
	if w.stacker.bars = slices.DeleteFunc(bars, func(b bar) bool { return b.kind >= w.kinds }); len(w.stacker.bars) == 0 {
		return false
	}
	w.ys.start()
	return true
}

// bisect tries the next node above a leaf, or else leaves the highest that is at fault.
func (w *worker) bisect() {
	for w.faulty-w.fine > 1 {
		if w.stack((w.fine+w.faulty)/2, w.spent+w.patience) {
			return
		}
		w.fine = w.tried
	}
	w.xs.forks, w.ys.forks = w.xs.forks[:w.faulty], w.ys.forks[:0]
}
