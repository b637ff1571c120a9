package tiler

import (
	"sync"

	"github.com/inlay/inlay/internal/cover/price"
	"github.com/inlay/inlay/internal/search"
)

const (
	// firstIterations is how far the first round's relaxation goes. A rough choice: enough to steer a sweep.
	firstIterations = 64
	// batches is how often in a round the bound is looked at, in case it proves the tiling. A rough choice.
	batches = 4
	// iterationWork estimates what one iteration takes for each placement.
	iterationWork = 3
)

// A pricer is the relaxation, and how far it has come. One thread at a time holds it.
type pricer struct {
	sync.Mutex
	relaxation *price.Relaxation
	converged  bool
	// round is the last that was finished, and done the iterations of the next.
	round, done int
}

// iterations returns how far the relaxation goes in a round, from 1.
func iterations(round int) int { return firstIterations << (min(round, longestRound) - 1) }

// refine brings the prices up to a round, if they fit in memory. It stops early when they prove the
// best tiling. The caller holds the pricer.
func (t *Tiler) refine(run search.Run, round int) {
	if run.Off(search.Prices) {
		return
	}
	p := &t.pricer
	if p.relaxation == nil && price.Bytes(t.group) <= run.Memory/2 {
		p.relaxation = price.New(t.group)
	}
	if p.relaxation == nil || p.converged || p.round >= round {
		return
	}
	run = run.Begin(search.Prices)
	defer run.End()
	batch := max(firstIterations, iterations(round)/batches)
	for ; p.done < iterations(round) && !p.converged; p.done += batch {
		converged := p.relaxation.Refine(run, batch)
		t.work.Spend(search.Effort(int64(batch) * iterationWork * t.placements))
		t.prove(run, p.relaxation.Bound())
		if t.over(run) {
			return
		}
		p.converged = converged
	}
	p.round, p.done = round, 0
	t.guide.Store(new(pricedGuide(p.relaxation.Snapshot())))
}
