package tiler

import (
	"math"
	"slices"

	"github.com/inlay/inlay/internal/cover/region"
	"github.com/inlay/inlay/internal/cover/tiler/treedecomp"
	"github.com/inlay/inlay/internal/search"
)

// sprawls reports whether the group is one region, with no stocks, that leaves most of its box empty.
// Such a region has necks, and a sweep crosses many of its passages at once.
func (t *Tiler) sprawls() bool {
	r := t.group.Regions
	return len(r) == 1 && len(t.group.Stocks) == 0 && t.cells > tinyCells && 2*t.cells < int64(len(r[0].Inside))
}

// When a full search is tried, and what it may take. These are rough choices.
const (
	// With a 1x1, dominance alone is enough for most regions, so one is tried as early as windingRound, or
	// as vastRound from vastCells on, where a sweep has little hope. A search gives nothing until it ends, so the
	// first rounds, which gain the most, go before it.
	windingRound, vastRound, vastCells = 4, 3, 5000
	// It keeps firstWays in a cluster. Where a hall has more, a second search has better prices.
	firstWays = 1 << 12
	// Later ones wait for stalledRound, by when sweeps have proved most of what they will, and for a gap of
	// at most widestGap typical tiles.
	stalledRound, widestGap = 6, 10
	// A search gets exhaustUnits of a round's effort, and at least cellEffort for each cell.
	exhaustUnits, cellEffort = 2, 100_000
)

// exhaust searches all better tilings before a round, if it is time to.
func (t *Tiler) exhaust(run search.Run) {
	if !t.sprawls() || t.over(run) || run.Off(search.TreeDecomposition) {
		return
	}
	_, _, limit := t.steering()
	early := windingRound
	if t.cells >= vastCells {
		early = vastRound
	}
	isSingle := func(s region.Size) bool { return s.Area() == 1 }
	if t.round == early && slices.ContainsFunc(t.group.Regions[0].Sizes, isSingle) {
		t.unwind(run)
	} else if t.round >= stalledRound && limit <= widestGap*t.typical() {
		t.decompose(run, math.MaxInt)
	}
}

// unwind is the early search. An idle thread makes the second one's prices during the first.
func (t *Tiler) unwind(run search.Run) {
	var finished bool
	run.Each(2, func(job int) {
		if job == 0 {
			finished = t.decompose(run, firstWays)
			return
		}
		t.pricer.Lock()
		defer t.pricer.Unlock()
		if !t.over(run) {
			t.refine(run, t.round)
		}
	})
	if finished && !t.over(run) {
		t.decompose(run, math.MaxInt)
	}
}

// decompose runs the search by tree decomposition, and reports whether it got through. The group has one
// region and no stocks.
func (t *Tiler) decompose(run search.Run, ways int) bool {
	run = run.Begin(search.TreeDecomposition)
	defer run.End()
	g, _, limit := t.steering()
	result := treedecomp.Solve(run, treedecomp.Problem{
		Region: t.group.Regions[0], Reduced: func(tile region.Tile) float64 { return g.reduced(0, tile) },
		Limit: limit, Width: ways, Effort: max(exhaustUnits*t.unit(), search.Effort(cellEffort*t.cells)), Memory: run.Memory / 2,
	})
	t.work.Spend(result.Work)
	t.adopt(run, flatten(region.Tiling{result.Tiles}))
	if result.Exact {
		t.prove(run, t.value())
	}
	return result.Finished
}
