package spaces

import (
	"slices"
	"sync/atomic"

	"github.com/inlay/inlay/internal/search"
)

// A beam is one round of the search. At each level it tries the best few blocks on each of its loads,
// finishes each try greedily, and keeps those that ended best.
type beam struct {
	plan   *plan
	width  int
	tries  []try
	judged int  // how many of the tries have their merit
	cut    bool // a wider beam would have tried more
}

// A try is a block for a load's next space.
type try struct {
	from  *load
	in    cuboid
	block *block
	merit merit
	known bool // it is the greedy choice, so the merit is that of the try before
}

func newBeam(w *loader, from *load, width int) *beam {
	b := &beam{plan: w.plan, width: width}
	b.expand(w, from, width*width)
	return b
}

func (b *beam) expand(w *loader, l *load, most int) {
	in, choices := w.advance(l, most)
	b.cut = b.cut || len(choices) == most
	for _, c := range choices {
		b.tries = append(b.tries, try{from: l, in: in, block: c.block})
	}
}

func (b *beam) isOver() bool { return len(b.tries) == 0 }

// judge finishes tries, on a thread for each loader, until they have taken about so many steps. Each
// finished load goes to record, which says whether the search is over.
func (b *beam) judge(run search.Run, loaders []*loader, steps int64, record func(*load) (over bool)) {
	var next atomic.Int64
	var over atomic.Bool
	next.Store(int64(b.judged))
	work := func(thread int) {
		w := loaders[thread]
		w.plan = b.plan
		for limit := w.steps + steps; w.steps < limit && !over.Load() && run.Err() == nil; {
			i := int(next.Add(1)) - 1
			if i >= len(b.tries) {
				return
			}
			t := &b.tries[i]
			if t.known {
				continue
			}
			w.trial.copyFrom(t.from)
			w.steps += int64(len(t.from.laid) + len(t.from.spaces) + len(t.from.options)/8)
			w.lay(&w.trial, t.in, t.block)
			w.finish(run, &w.trial)
			t.merit = w.trial.merit
			if record(&w.trial) {
				over.Store(true)
			}
		}
	}
	run.Each(len(loaders), work)
	b.judged = min(int(next.Load()), len(b.tries))
}

// finish lays the best block in each space in turn.
func (w *loader) finish(run search.Run, l *load) {
	const blocksPerLook = 64
	for len(l.laid)%blocksPerLook != 0 || run.Err() == nil {
		in, choices := w.advance(l, 1)
		if len(choices) == 0 {
			return
		}
		w.lay(l, in, choices[0].block)
	}
}

// descend goes on to the next level, once all tries are judged. Tries of equal merit mostly end in the
// same layout, so only one of them is kept while there are others.
func (b *beam) descend(w *loader) {
	tries := b.tries
	slices.SortStableFunc(tries, func(s, t try) int {
		switch {
		case s.merit.beats(t.merit):
			return -1
		case t.merit.beats(s.merit):
			return 1
		}
		return 0
	})
	w.steps += int64(64 * len(tries))
	var distinct, repeats []try
	for i, t := range tries {
		if i > 0 && t.merit == tries[i-1].merit {
			repeats = append(repeats, t)
		} else {
			distinct = append(distinct, t)
		}
	}
	b.cut = b.cut || len(tries) > b.width
	b.tries, b.judged = tries[:0], 0
	kept := append(distinct, repeats...)
	for _, t := range kept[:min(len(kept), b.width)] {
		l := new(load)
		l.copyFrom(t.from)
		w.steps += int64(200 + len(l.laid) + len(l.spaces) + len(l.options)/4)
		w.lay(l, t.in, t.block)
		first := len(b.tries)
		b.expand(w, l, b.width)
		if first < len(b.tries) {
			b.tries[first].merit, b.tries[first].known = t.merit, true
		}
	}
}
