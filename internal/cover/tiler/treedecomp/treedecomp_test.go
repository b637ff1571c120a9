package treedecomp

import (
	"math/rand/v2"
	"testing"

	"github.com/inlay/inlay/internal/cover/price"
	"github.com/inlay/inlay/internal/cover/region"
	"github.com/inlay/inlay/internal/cover/region/regiontest"
	"github.com/inlay/inlay/internal/search"
)

func TestAgreesWithBruteForce(t *testing.T) {
	for seed := range uint64(300) {
		g := regiontest.Random(rand.New(rand.NewPCG(seed, 0)), regiontest.Options{Side: 6, Filler: seed&1 != 0})
		g.Regions = g.Regions[:1]
		best, optimum := regiontest.Optimum(g)
		relaxation := price.New(g)
		relaxation.Refine(search.NewRun(t.Context(), 1, 1<<30, 0), int(seed%5)*32)
		prices := relaxation.Snapshot()
		p := Problem{
			Region: g.Regions[0], Reduced: func(t region.Tile) float64 { return prices.Reduced(0, t) },
			Limit: 1e9, Effort: search.Unlimited, Memory: 1 << 30,
		}
		if best != nil {
			p.Limit = float64(optimum) - prices.Floor + 1e-6 + float64(seed%3)
		}
		result := Solve(t.Context(), p)
		if !result.Finished || (result.Tiles == nil) != (len(best) == 0 || len(best[0]) == 0) {
			t.Fatalf("seed %d: %+v, where the best is %v", seed, result, best)
		}
		if result.Tiles == nil {
			continue
		}
		tiling := region.Tiling{result.Tiles}
		if err := regiontest.Check(g, tiling); err != nil || g.Cost(tiling) != optimum {
			t.Fatalf("seed %d: cost %d, where the optimum is %d: %v", seed, g.Cost(tiling), optimum, err)
		}
		short, cramped := p, p
		short.Effort, cramped.Memory = 0, 0
		if Solve(t.Context(), short).Finished || Solve(t.Context(), cramped).Finished {
			t.Fatalf("seed %d: finished with no effort or no memory", seed)
		}
	}
}
