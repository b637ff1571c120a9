package treedecomp

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/inlay/inlay/internal/cover/price"
	"github.com/inlay/inlay/internal/cover/region"
	"github.com/inlay/inlay/internal/cover/region/regiontest"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/internal/testkit/short"
)

func TestAgreesWithBruteForce(t *testing.T) {
	for seed := range uint64(300) {
		g := regiontest.Random(rand.New(rand.NewPCG(seed, 0)), regiontest.Options{Side: 6, Filler: seed&1 != 0})
		g.Regions = g.Regions[:1]
		best, optimum := regiontest.Optimum(g)
		relaxation, run := price.New(g), search.NewRun(t.Context(), 1+int(seed%2), 1<<30, 0)
		relaxation.Refine(run, int(seed%5)*32)
		prices := relaxation.Snapshot()
		p := Problem{
			Region: g.Regions[0], Reduced: func(t region.Tile) float64 { return prices.Reduced(0, t) },
			Limit: 1e9, Width: math.MaxInt, Effort: search.Unlimited, Memory: 1 << 30,
		}
		if best != nil && seed%7 != 0 {
			p.Limit = float64(optimum) - prices.Floor + 1e-6 + float64(seed%3)
		}
		result := Solve(run, p)
		if !result.Exact || (result.Tiles == nil) != (len(best) == 0 || len(best[0]) == 0) {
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
		if Solve(run, short).Finished || Solve(run, cramped).Finished {
			t.Fatalf("seed %d: finished with no effort or no memory", seed)
		}
	}
}

// Strips cross the edges of blocks, and are still narrow enough for brute force. Equal costs make many ties.
func TestAgreesWithBruteForceOnStrips(t *testing.T) {
	for seed := range short.Fewer[uint64](24) {
		rng, width, height := rand.New(rand.NewPCG(seed, 0)), 4, blockSide+20
		inside := make([]bool, width*height)
		for cell := range inside {
			inside[cell] = rng.IntN(14) > 0
		}
		sizes := []region.Size{{Width: 1, Height: 1, Cost: 1, Stock: region.Unlimited}}
		for range 3 {
			sizes = append(sizes, region.Size{Width: 1 + rng.Int32N(3), Height: 2 + rng.Int32N(2), Cost: 1 + rng.Int64N(1+int64(seed%3)), Stock: region.Unlimited})
		}
		g := region.Group{Regions: []*region.Region{region.New(width, height, inside, sizes)}}
		_, optimum := regiontest.Optimum(g)
		for _, ways := range []int{2, math.MaxInt} {
			result := Solve(search.NewRun(t.Context(), 3, 1<<30, 0), Problem{
				Region: g.Regions[0], Reduced: func(region.Tile) float64 { return 0 },
				Width: ways, Effort: search.Unlimited, Memory: 1 << 30,
			})
			tiling := region.Tiling{result.Tiles}
			if err := regiontest.Check(g, tiling); err != nil || result.Exact != (ways > 2) || result.Exact && g.Cost(tiling) != optimum {
				t.Fatalf("seed %d, %d ways: cost %d, exact %v, where the optimum is %d: %v", seed, ways, g.Cost(tiling), result.Exact, optimum, err)
			}
		}
	}
}

// The thread that finds the limit passed stops the others in their joins, which must not cost the proof.
func TestProvesOnManyThreadsThatNothingIsWithinTheLimit(t *testing.T) {
	const width, height = 8, 60
	var sizes []region.Size
	for _, s := range [][2]int32{{1, 1}, {2, 2}, {2, 3}, {3, 2}} {
		sizes = append(sizes, region.Size{Width: s[0], Height: s[1], Cost: 1, Stock: region.Unlimited})
	}
	for seed := range short.Fewer[uint64](12) {
		rng, inside := rand.New(rand.NewPCG(seed, 0)), make([]bool, width*height)
		for cell := range inside {
			inside[cell] = rng.IntN(20) > 0
		}
		p := Problem{
			Region:  region.New(width, height, inside, sizes),
			Reduced: func(t region.Tile) float64 { return float64(6 - sizes[t.Size].Area()) },
			Limit:   1e9, Width: math.MaxInt, Effort: search.Unlimited, Memory: 1 << 30,
		}
		run, least := search.NewRun(t.Context(), 5, 1<<30, 0), 0.0
		for _, tile := range Solve(run, p).Tiles {
			least += p.Reduced(tile)
		}
		p.Limit = least * 3 / 4
		if result := Solve(run, p); !result.Exact || result.Tiles != nil {
			t.Fatalf("seed %d: %+v, where the least reduced cost is %v", seed, result, least)
		}
	}
}
