package tiler

import (
	"math"
	"sync"

	"github.com/inlay/inlay/internal/cover/price"
	"github.com/inlay/inlay/internal/cover/region"
	"github.com/inlay/inlay/internal/cover/tiler/beam"
	"github.com/inlay/inlay/internal/search"
)

const (
	// sweepMemory caps a sweep's states, whose tables cannot be interrupted as they grow. A rough choice.
	sweepMemory = 256 << 20
	// stateWork estimates what a sweep takes for each cell and each state of its width. With stocks it
	// is stockedStateWork, since few states merge and the beam is always full.
	stateWork, stockedStateWork = 60, 240
	// orientationStep is odd, so that eight rounds sweep in all eight orientations.
	orientationStep = 5
)

// sweepers lends the memory of sweeps, so that small groups need none of their own.
var sweepers = sync.Pool{New: func() any { return new(beam.Sweeper) }}

// sweepOnce runs a sweep in borrowed memory.
func sweepOnce(run search.Run, p beam.Problem) beam.Result {
	sweeper := sweepers.Get().(*beam.Sweeper)
	defer sweepers.Put(sweeper)
	return sweeper.Sweep(run, p)
}

// width returns how many states a sweep can keep for about some effort.
func (t *Tiler) width(effort search.Effort) int64 {
	work := int64(stateWork)
	if len(t.group.Stocks) > 0 {
		work = stockedStateWork
	}
	return max(2, int64(effort)/(work*max(t.cells, 1)))
}

// sweep runs a beam over the whole group, from another corner each round.
func (t *Tiler) sweep(run search.Run, width int64) {
	fixed, each := beam.Bytes(t.layout.Group)
	if fixed+2*each > run.Memory/2 || run.Off(search.TileSweep) {
		return
	}
	run = run.Begin(search.TileSweep)
	defer run.End()
	g, value, limit := t.steering()
	typical := t.typical()
	seed := run.Seed + uint64(t.round+1)<<50 // above the bits in which steer puts a tile
	room := min(sweepMemory, run.Memory/2-fixed)
	problem := beam.Problem{
		Group: t.group, Guide: g.steer(steady, typical, seed), Limit: limit,
		Width: int(max(1, min(width, room/each))), Orientation: orientationStep * (t.round + 1),
	}
	result := sweepOnce(run, problem)
	t.work.Spend(result.Work)
	bound := min(value, g.bound(result.Dropped))
	if result.Tiling != nil {
		bound = min(bound, t.group.Cost(result.Tiling))
	}
	t.prove(run, bound)
	if result.Tiling == nil && value == price.Impossible && t.cells > tinyCells && !t.over(run) {
		// The beam ran into dead ends. With fillers it gets through, and windows mend the rest.
		problem.Group, problem.Limit = t.layout.Group, math.MaxFloat64
		problem.Guide = g.soften(t.group, typical).steer(obedient, typical, seed)
		result = sweepOnce(run, problem)
		t.work.Spend(result.Work)
	}
	t.adopt(run, flatten(result.Tiling))
}

func flatten(tiling region.Tiling) (tiles []laid) {
	for i := range tiling {
		for _, tile := range tiling[i] {
			tiles = append(tiles, laid{tile, i})
		}
	}
	return tiles
}
