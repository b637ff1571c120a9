package project

import (
	"slices"

	"github.com/inlay/inlay/internal/search"
)

// leaf stands for the number of branches at a node where everything has been decided.
const leaf = -1

// A tree keeps the state of one node at each depth, so nothing has to be undone.
type tree interface {
	// root sets up the node at depth 0, and returns how many branches it has.
	root() int
	// descend sets up the node below the one at some depth, and returns how many branches it has.
	descend(depth, branch int) int
}

// A log is what the trees and walks of one thread share.
type log struct {
	spent search.Effort
	// retracing says that a walk is on its way to a part that it was given, through nodes that may
	// have been met before.
	retracing bool
}

// A fork is a node on the way down. Its branches from next to end are still to be searched.
type fork struct{ next, end, branches int }

// A walk is a depth-first search that can pause, and give part of its work away.
type walk struct {
	tree  tree
	forks []fork
	*log
}

// start begins at the root, which must be no leaf.
func (w *walk) start() {
	branches := w.tree.root()
	w.forks = append(w.forks[:0], fork{0, branches, branches})
}

// resume takes up a part that another walk of the same tree has split off.
func (w *walk) resume(part []fork) {
	w.forks, w.retracing = w.forks[:0], true
	branches := w.tree.root()
	for depth, f := range part[:len(part)-1] {
		if branches == 0 {
			break
		}
		branches = w.tree.descend(depth, f.next-1)
	}
	w.retracing = false
	if branches != 0 { // else this tree has learnt that the part is hopeless
		w.forks = append(w.forks, part...)
	}
}

func (w *walk) done() bool { return len(w.forks) == 0 }

// advance goes on until the effort spent reaches a limit, or to the next leaf, which lies at the depth
// len(w.forks).
func (w *walk) advance(limit search.Effort) (atLeaf bool) {
	for len(w.forks) > 0 {
		depth := len(w.forks) - 1
		f := &w.forks[depth]
		if f.next == f.end {
			w.forks = w.forks[:depth]
			continue
		}
		if w.spent >= limit {
			break
		}
		f.next++
		branches := w.tree.descend(depth, f.next-1)
		if branches == leaf {
			return true
		}
		if branches > 0 {
			w.forks = append(w.forks, fork{0, branches, branches})
		}
	}
	return false
}

// split gives away half of the untried branches nearest the root, or returns nil.
func (w *walk) split() []fork {
	for depth := range len(w.forks) - 1 {
		if f := &w.forks[depth]; f.next < f.end {
			part := slices.Clone(w.forks[:depth+1])
			f.end = (f.next + f.end) / 2
			part[depth].next = f.end
			return part
		}
	}
	return nil
}

// untried returns the share of the whole tree that some forks hold, if a node's branches are equal.
func untried(forks []fork) (share float64) {
	each := 1.0
	for _, f := range forks {
		each /= float64(max(f.branches, 1))
		share += each * float64(f.end-f.next)
	}
	return share
}
