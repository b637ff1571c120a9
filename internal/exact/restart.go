package exact

import (
	"runtime"

	"github.com/inlay/inlay/internal/base/integer"
	"github.com/inlay/inlay/internal/search"
)

// A restart is a short depth-first search with the options in a new order: awkward pieces first, but
// for some noise. The restarts take these noises in turn, a rough choice by which most trust the guess
// of what is awkward, and some hardly do.
var noises = [...]float64{1, 1.0 / 64, 1.0 / 32, 1.0 / 64, 1.0 / 8}

// These are rough choices.
const (
	// collectedBytes is the size of a restart whose garbage should not wait for the collector's own pace.
	collectedBytes = 64 << 20
	// A restart has a node for every entriesPerNode of the matrix at least, to repay its new table.
	entriesPerNode = 4
)

// restarts is what the restarts of a search share.
type restarts struct {
	made  uint64
	nodes uint64    // their summed budgets
	ease  []float64 // of each option, from 0 to 1
	bytes int64     // what one takes: a copy of the matrix, and a search of that
	// running has room for as many at a time as the memory holds, which may be none.
	running chan struct{}
}

func (f *finder) newRestarts() restarts {
	m := f.tree.Matrix
	const entryBytes, optionBytes = 4, 24 // an option has an end, and places in the shuffle's lists
	copyBytes := entryBytes*int64(m.Size()) + optionBytes*int64(m.Len())
	each := copyBytes + f.tree.bytes
	spare := f.run.Memory - copyBytes - max(f.tree.bytes, f.lanesRoom()) - f.beams.bytes
	atOnce := min(max(spare/each, 0), int64(f.run.Threads))
	return restarts{bytes: each, running: make(chan struct{}, atOnce)}
}

// restartTasks returns the restarts that catch up with the lanes, for about so many nodes at most.
func (f *finder) restartTasks(nodes uint64) (tasks []task) {
	m, r := f.tree.Matrix, &f.restarts
	if cap(r.running) == 0 || f.run.Off(search.Restarts) || f.spent.Load() < firstNodes {
		return nil
	}
	if r.ease == nil {
		r.ease = ease(m)
	}
	unit := uint64(firstNodes + m.Size()/entriesPerNode)
	inLanes := f.spent.Load() - r.nodes
	for goal := min(r.nodes+nodes, inLanes); r.nodes < goal; {
		r.made++
		budget := min(unit*integer.Luby(r.made), max(goal-r.nodes, firstNodes))
		r.nodes += budget
		tasks = append(tasks, task{search.Restarts, f.restart(r.made, budget)})
	}
	return tasks
}

// restart returns the nth restart, of so many nodes.
func (f *finder) restart(n, budget uint64) attempt {
	r, rng, noise := &f.restarts, f.run.Rand(n), noises[n%uint64(len(noises))]
	return func(wanted func() bool) ([]int32, Outcome) {
		r.running <- struct{}{}
		defer func() { <-r.running }()
		if !wanted() {
			return nil, Unknown
		}
		if r.bytes > collectedBytes {
			runtime.GC()
		}
		order := shuffle(r.ease, noise, rng)
		l := f.newLane(f.tree.reordered(order))
		l.start(search.Whole)
		solution, outcome := l.attempt(budget)(wanted)
		if l.done {
			return nil, None
		}
		for i, option := range solution {
			solution[i] = order[option]
		}
		return solution, outcome
	}
}
