package tiler

import (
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

// widestGap is the most reduced cost, in typical tiles, that still rules out enough placements for a
// full search. A rough choice.
const widestGap = 10

// exhaust searches all better tilings, if the gap is narrow. The group has one region and no stocks.
func (t *Tiler) exhaust(run search.Run, effort search.Effort) {
	g, _, limit := t.steering()
	if limit > widestGap*t.typical() || run.Off(search.TreeDecomposition) {
		return
	}
	run = run.Begin(search.TreeDecomposition)
	defer run.End()
	result := treedecomp.Solve(run, treedecomp.Problem{
		Region: t.group.Regions[0], Reduced: func(tile region.Tile) float64 { return g.reduced(0, tile) },
		Limit: limit, Effort: effort, Memory: min(sweepMemory, run.Memory/2),
	})
	t.work.Spend(result.Work)
	t.adopt(run, flatten(region.Tiling{result.Tiles}))
	if result.Finished {
		t.prove(run, t.value())
	}
}
