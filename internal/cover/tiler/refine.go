package tiler

import (
	"sync"

	"github.com/inlay/inlay/internal/cover/price"
	"github.com/inlay/inlay/internal/search"
)

const (
	// firstIterations is how far the first round's relaxation goes.
	firstIterations = 64
	// iterationWork is what one iteration takes for each placement.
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
	for batch := max(firstIterations, iterations(round)/4); p.done < iterations(round) && !p.converged; p.done += batch {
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
