package cover

import (
	"sync"
	"sync/atomic"

	"github.com/inlay/inlay/internal/cover/price"
	"github.com/inlay/inlay/internal/cover/tiler"
	"github.com/inlay/inlay/internal/search"
)

// A whole is the task of solving a group whole, with one tiler.
type whole struct {
	*problem
	group group
	// twins are the group's only patch and those equal to it, which all get its tiles.
	twins []view

	bytes  int64
	memory *allowance
	kept   bool // bytes are taken from the allowance
	rounds int
	effort search.Effort

	mu           sync.Mutex
	value, bound int64 // of the group, as the layout has it
	model        *model
	tiler        *tiler.Tiler
}

// An allowance is the bytes that tilers may hold between their steps.
type allowance struct{ atomic.Int64 }

func newAllowance(bytes int64) *allowance {
	a := new(allowance)
	a.Store(bytes)
	return a
}

func (a *allowance) take(bytes int64) bool {
	if a.Add(-bytes) < 0 {
		a.Add(bytes)
		return false
	}
	return true
}

// joinEqual hands the group over to a task that has been seen with an equal one, if there is one.
func (w *whole) joinEqual(seen map[look]*whole) bool {
	if len(w.group) > 1 || w.drawsOnStock(w.group[0]) {
		return false
	}
	v, look := w.view(w.group[0])
	first := seen[look]
	if first == nil || !w.equal(v, first.twins[0]) {
		w.twins, seen[look] = []view{v}, w
		return false
	}
	first.twins, first.bound = append(first.twins, v), max(first.bound, w.bound)
	if w.value < first.value {
		first.value = w.value
		first.share(len(first.twins) - 1)
	} else if first.value < w.value {
		w.copyTiles(first.twins[0], v)
	}
	return true
}

// share gives the tiles of one twin to the others.
func (w *whole) share(from int) {
	for i, twin := range w.twins {
		if i != from {
			w.copyTiles(w.twins[from], twin)
		}
	}
}

// step runs the tiler's next round. A tiler that there was no room to keep first makes up the
// earlier rounds, which together take about as long.
func (w *whole) step(run search.Run) (effort search.Effort, err error) {
	w.rounds++
	due := 1
	if w.tiler == nil {
		w.newTiler()
		due = w.rounds
	}
	before := w.tiler.Work()
	for ; due > 0 && err == nil; due-- {
		if value, bound := w.standing(); value == bound || bound == price.Impossible {
			break
		}
		err = w.tiler.Step(run)
	}
	w.effort += w.tiler.Work() - before + 1

	w.keepBest()
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.kept {
		w.memory.Add(w.bytes)
	}
	w.kept = w.value > w.bound && w.memory.take(w.bytes)
	if !w.kept {
		w.model, w.tiler = nil, nil
	}
	return w.effort, err
}

// newTiler makes one that starts from the layout.
func (w *whole) newTiler() {
	m := w.problem.model(w.group)
	if w.value == untiled {
		m.start = nil
	}
	t := tiler.New(m.Group, m.start)
	w.mu.Lock()
	defer w.mu.Unlock()
	w.model, w.tiler = m, t
}

// keepBest moves what the tiler has found into the layout. It may be called during step.
func (w *whole) keepBest() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.tiler == nil {
		return
	}
	tiling, value, bound := w.tiler.Best()
	if tiling != nil && value < w.value {
		w.value = value
		w.store(w.group, w.model, tiling)
		w.share(0)
	}
	w.bound = max(w.bound, bound)
}

func (w *whole) standing() (value, bound int64) {
	w.mu.Lock()
	defer w.mu.Unlock()
	value, bound = w.value, w.bound
	if w.tiler != nil {
		found, proved := w.tiler.Standing()
		value, bound = min(value, found), max(bound, proved)
	}
	copies := int64(max(len(w.twins), 1))
	if value != untiled {
		value *= copies
	}
	if bound != price.Impossible {
		bound *= copies
	}
	return value, bound
}
