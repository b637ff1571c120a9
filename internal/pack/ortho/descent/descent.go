// Package descent searches a tree of layouts depth first, in turns and on several threads. Beside the
// complete search go short ones in shuffled orders, which escape an early mistake.
package descent

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/inlay/inlay/internal/base/integer"
	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/search"
)

// A Tree is a cursor in a tree of partial layouts. It starts at the root.
type Tree interface {
	// Expand works out the children of the node, best first, or says that the node is a layout. Without
	// an rng, all cursors give the same children in the same order, however often they are asked.
	Expand(rng *rand.Rand) (children int, solved bool)
	Down(child int)
	Up()
	Layout() ortho.Layout
	// Spent returns all the effort so far.
	Spent() search.Effort
}

const (
	// round is how long each thread searches before it looks at the run, and idle ones are given work.
	round search.Effort = 2_000_000
	// solo is how long a search goes on before it is worth restarts and more threads.
	solo search.Effort = 500_000
	// restartNodes is the unit of Luby's sequence of restarts.
	restartNodes = 300
	// Restarts have half of the effort, a third after restartsPerCut of them, a quarter after twice as many, and so on.
	restartsPerCut = 1024
)

// A Plan says how to make the cursors of a tree.
type Plan struct {
	// NewTree returns a cursor. The first call may return nil, to give up.
	NewTree func() Tree
	// Delay is the effort that is saved up for that first call, in case another method settles the problem sooner.
	Delay search.Effort
	// Bytes is about the most that a cursor takes.
	Bytes int64
}

// New returns the search of a tree.
func New(plan Plan, seed uint64) ortho.Search { return &searcher{Plan: plan, seed: seed} }

type searcher struct {
	Plan
	seed    uint64
	workers []*worker
}

// A worker is one thread's share of the complete search, and its restarts.
type worker struct {
	complete, brief walk
	restarts        int
}

func (s *searcher) Advance(run search.Run, effort search.Effort) (ortho.Layout, ortho.Outcome) {
	if s.workers == nil {
		s.Delay -= effort
		if s.Delay > 0 {
			return nil, ortho.Unknown
		}
		tree := s.NewTree()
		if tree == nil {
			return nil, ortho.GivenUp
		}
		s.workers = []*worker{{complete: walk{tree: tree}}}
		s.workers[0].complete.start()
	}
	run.Afford(2 * s.Bytes)
	for ; effort > 0 && run.Err() == nil; effort -= round {
		s.recruit(run, effort)
		turn := min(effort, round)
		if len(s.workers) == 1 {
			s.workers[0].advance(turn)
		} else {
			run.Each(len(s.workers), func(i int) { s.workers[i].advance(turn) })
		}
		open := false
		for _, w := range s.workers {
			for _, walk := range []*walk{&w.complete, &w.brief} {
				if walk.solved {
					return walk.tree.Layout(), ortho.Found
				}
			}
			open = open || !w.complete.isOver()
		}
		if !open {
			return nil, ortho.None
		}
	}
	return nil, ortho.Unknown
}

// recruit makes the cursors that the search has become worth, and gives work to those that have none.
func (s *searcher) recruit(run search.Run, effort search.Effort) {
	if s.workers[0].complete.tree.Spent() < solo {
		return
	}
	for len(s.workers) < run.Threads && effort >= round/4 {
		s.workers = append(s.workers, &worker{complete: walk{tree: s.NewTree()}})
	}
	for i, w := range s.workers {
		if w.brief.tree == nil {
			w.brief = walk{tree: s.NewTree(), rng: rand.New(rand.NewPCG(s.seed, uint64(i)))}
		}
		if w.complete.isOver() {
			richest := slices.MinFunc(s.workers, func(a, b *worker) int { return a.complete.untried() - b.complete.untried() })
			w.complete.steal(&richest.complete)
		}
	}
}

func (w *worker) advance(effort search.Effort) {
	if w.brief.tree == nil {
		w.complete.allow(effort)
		w.complete.advance(-1)
		return
	}
	// A search that has found nothing for long is more likely to end in a proof.
	share := effort / search.Effort(2+bits.Len(uint(w.restarts/restartsPerCut)))
	w.complete.allow(effort - share)
	w.complete.advance(-1)
	for w.brief.allow(share); !w.complete.solved && !w.brief.solved && w.brief.tree.Spent() < w.brief.allowed; {
		if w.brief.isOver() || w.brief.nodes == restartNodes*integer.Luby(w.restarts) {
			w.restarts++
			w.brief.start()
		}
		w.brief.advance(restartNodes * integer.Luby(w.restarts))
	}
}

// A walk is a depth-first search that can pause.
type walk struct {
	tree    Tree
	rng     *rand.Rand
	path    []branch // the cursor is at the node of the last
	nodes   int
	allowed search.Effort
	solved  bool
}

// A branch is a node on the way down: the child that was taken, and those that are still to try.
type branch struct{ taken, next, end int }

func (w *walk) isOver() bool { return len(w.path) == 0 }

// allow adds to the effort that the walk may spend. What it has overspent counts against that.
func (w *walk) allow(effort search.Effort) { w.allowed = min(w.allowed, w.tree.Spent()) + effort }

func (w *walk) start() {
	for !w.isOver() {
		w.leave()
	}
	w.nodes = 0
	w.enter()
}

func (w *walk) enter() {
	var children int
	children, w.solved = w.tree.Expand(w.rng)
	w.path = append(w.path, branch{end: children})
	w.nodes++
}

func (w *walk) leave() {
	w.path = w.path[:len(w.path)-1]
	if !w.isOver() {
		w.tree.Up()
	}
}

// advance searches until the effort is spent, or it has seen so many nodes since its start.
func (w *walk) advance(nodes int) {
	for !w.isOver() && !w.solved && w.nodes != nodes && w.tree.Spent() < w.allowed {
		b := &w.path[len(w.path)-1]
		if b.next == b.end {
			w.leave()
			continue
		}
		b.taken = b.next
		b.next++
		w.tree.Down(b.taken)
		w.enter()
	}
}

// untried returns the depth of the first node above the last with children left, or a great one.
func (w *walk) untried() int {
	for depth := range len(w.path) - 1 {
		if b := w.path[depth]; b.next < b.end {
			return depth
		}
	}
	return math.MaxInt32
}

// steal takes over half of the children that another walk has left nearest the root, if it has any.
func (w *walk) steal(from *walk) {
	depth := from.untried()
	if depth >= len(from.path) {
		return
	}
	for _, b := range from.path[:depth] {
		w.tree.Expand(nil)
		w.tree.Down(b.taken)
		w.path = append(w.path, branch{taken: b.taken})
	}
	w.tree.Expand(nil)
	b := &from.path[depth]
	middle := (b.next + b.end) / 2
	w.path = append(w.path, branch{next: middle, end: b.end})
	b.end = middle
}
