package tiler

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/inlay/inlay/internal/cover/price"
	"github.com/inlay/inlay/internal/cover/region"
	"github.com/inlay/inlay/internal/cover/region/regiontest"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/internal/testkit/short"
)

// solve steps a tiler until its value meets its bound, and checks each round against the optimum.
func solve(t *testing.T, g region.Group, threads int, optimum int64) {
	t.Helper()
	tiler, run := New(g, nil), search.NewRun(t.Context(), threads, 1<<30, 1)
	last := int64(price.Impossible)
	for range 16 {
		if err := tiler.Step(run); err != nil {
			t.Fatal(err)
		}
		tiling, value, bound := tiler.Best()
		if tiling == nil {
			value = price.Impossible
		} else if err := regiontest.Check(g, tiling); err != nil || value != g.Cost(tiling) {
			t.Fatalf("value %d for a tiling that costs %d: %v", value, g.Cost(tiling), err)
		}
		if bound > optimum || value < optimum || value > last {
			t.Fatalf("value %d after %d, and bound %d, where the optimum is %d", value, last, bound, optimum)
		}
		last = value
		if value == bound {
			return
		}
	}
	t.Fatalf("no proof of %d; the value is %d", optimum, last)
}

func TestAgreesWithBruteForce(t *testing.T) {
	for seed := range short.Fewer[uint64](800) {
		g := regiontest.Random(rand.New(rand.NewPCG(seed, 0)), regiontest.Options{Side: 5 + int(seed/4%8/7), Stock: seed&1 != 0, Filler: seed&2 != 0})
		tiling, optimum := regiontest.Optimum(g)
		if tiling == nil {
			optimum = price.Impossible
		}
		solve(t, g, 1+int(seed%3), optimum)
	}
}

func solid(width, height int, sizes []region.Size, stocks ...int) region.Group {
	inside := slices.Repeat([]bool{true}, width*height)
	return region.Group{Regions: []*region.Region{region.New(width, height, inside, sizes)}, Stocks: stocks}
}

func squares(largest int32) (sizes []region.Size) {
	for side := int32(1); side <= largest; side++ {
		sizes = append(sizes, region.Size{Width: side, Height: side, Cost: 1, Stock: region.Unlimited})
	}
	return sizes
}

func TestProvesPublishedDissections(t *testing.T) {
	solve(t, solid(11, 13, squares(11)), 1, 6)
	solve(t, solid(13, 13, squares(12)), 2, 11) // Mrs Perkins's quilt
}

// planted cuts a box into random rectangles, and returns it with just those in stock.
func planted(rng *rand.Rand, side int32) (g region.Group, tiles int64) {
	var sizes []region.Size
	var stocks []int
	var cut func(width, height int32)
	cut = func(width, height int32) {
		switch {
		case width > 5 && width >= height:
			at := 2 + rng.Int32N(width-3)
			cut(at, height)
			cut(width-at, height)
		case height > 5:
			at := 2 + rng.Int32N(height-3)
			cut(width, at)
			cut(width, height-at)
		default:
			i := slices.IndexFunc(sizes, func(s region.Size) bool { return s.Width == width && s.Height == height })
			if i < 0 {
				i = len(sizes)
				sizes, stocks = append(sizes, region.Size{Width: width, Height: height, Cost: 1, Stock: int32(i)}), append(stocks, 0)
			}
			stocks[i]++
			tiles++
		}
	}
	cut(side, side)
	return solid(int(side), int(side), sizes, stocks...), tiles
}

func TestUsesUpAStockThatJustSuffices(t *testing.T) {
	for seed := range uint64(6) {
		g, tiles := planted(rand.New(rand.NewPCG(seed, 0)), 16)
		solve(t, g, 2, tiles)
	}
}

func TestKeepsItsStartWhenStopped(t *testing.T) {
	g := solid(9, 9, squares(2))
	start, _, _ := New(g, nil).Best()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	tiler := New(g, start)
	for range 3 {
		if err := tiler.Step(search.NewRun(ctx, 2, 1<<30, 1)); !errors.Is(err, context.Canceled) {
			t.Fatalf("Step returned %v", err)
		}
	}
	if tiling, value, bound := tiler.Best(); !slices.Equal(tiling[0], start[0]) || bound >= value {
		t.Errorf("value %d and bound %d, from a start of %d", value, bound, g.Cost(start))
	}
}

func TestTilesARaggedRegionWithoutUnitTiles(t *testing.T) {
	const side = 36
	sizes := []region.Size{{Width: 1, Height: 2, Cost: 1, Stock: region.Unlimited}, {Width: 2, Height: 1, Cost: 1, Stock: region.Unlimited}}
	for seed := range uint64(4) {
		rng, inside, dominoes := rand.New(rand.NewPCG(seed, 0)), make([]bool, side*side), int64(0)
		for range 10 * len(inside) {
			cell := rng.IntN(side-1)*side + rng.IntN(side-1)
			if other := cell + []int{1, side}[rng.IntN(2)]; !inside[cell] && !inside[other] {
				inside[cell], inside[other] = true, true
				dominoes++
			}
		}
		solve(t, region.Group{Regions: []*region.Region{region.New(side, side, inside, sizes)}}, 2, dominoes)
	}
}

// Strips are long enough for windows, and still narrow enough for brute force.
func TestAgreesWithBruteForceOnStrips(t *testing.T) {
	for seed := range short.Fewer[uint64](40) {
		rng := rand.New(rand.NewPCG(seed, 0))
		inside := make([]bool, 4*24)
		for cell := range inside {
			inside[cell] = rng.IntN(12) > 0
		}
		sizes := []region.Size{{Width: 1, Height: 1, Cost: 4, Stock: region.Unlimited}}
		for _, stock := range []int32{region.Unlimited, region.Unlimited, 0, 1} {
			sizes = append(sizes, region.Size{Width: 1 + rng.Int32N(3), Height: 1 + rng.Int32N(3), Cost: 3 + rng.Int64N(6), Stock: stock})
		}
		g := region.Group{Regions: []*region.Region{region.New(4, 24, inside, sizes)}, Stocks: []int{rng.IntN(5), rng.IntN(5)}}
		_, optimum := regiontest.Optimum(g)
		solve(t, g, 2, optimum)
	}
}

func TestExhaustAloneAgreesWithBruteForce(t *testing.T) {
	for seed := range uint64(400) {
		g := regiontest.Random(rand.New(rand.NewPCG(seed, 0)), regiontest.Options{Side: 5, Filler: seed&1 != 0})
		g.Regions = g.Regions[:1]
		tiling, optimum := regiontest.Optimum(g)
		if tiling == nil {
			optimum = price.Impossible
		}
		tiler, run := New(g, nil), search.NewRun(t.Context(), 1, 1<<30, 1)
		if seed&2 != 0 {
			tiler.refine(run, 1)
		}
		tiler.round = longestRound
		tiler.decompose(run, math.MaxInt)
		if value, bound := tiler.Standing(); value != optimum || bound != optimum {
			t.Fatalf("seed %d: value %d and bound %d, where the optimum is %d", seed, value, bound, optimum)
		}
	}
}

func TestTradingKeepsToTheStockAndFindsTheOptimum(t *testing.T) {
	traded, solved := 0, 0
	for seed := range uint64(200) {
		g := regiontest.Random(rand.New(rand.NewPCG(seed, 1)), regiontest.Options{Side: 5, Stock: true, Filler: true})
		if len(g.Stocks) == 0 {
			continue
		}
		tiler, run := New(g, nil), search.NewRun(t.Context(), 1, 1<<30, 1)
		tiler.refine(run, 1)
		for m, windows := tiler.newMender(run), 0; windows < 10 && !tiler.over(run); windows++ {
			m.mend()
		}
		tiling, value, _ := tiler.Best()
		if err := regiontest.Check(g, tiling); err != nil || value != g.Cost(tiling) {
			t.Fatalf("seed %d: value %d for a tiling that costs %d: %v", seed, value, g.Cost(tiling), err)
		}
		traded++
		if _, optimum := regiontest.Optimum(g); value == optimum {
			solved++
		}
	}
	if solved < traded*3/4 {
		t.Errorf("windows solved only %d of %d", solved, traded)
	}
}

// No grid of 4x4s suits the whole rim of a disc.
func TestADiveBeatsGreedOnADisc(t *testing.T) {
	const side = 45
	inside := make([]bool, side*side)
	for at := range inside {
		x, y := at%side-side/2, at/side-side/2
		inside[at] = 4*(x*x+y*y) <= side*side
	}
	all := squares(4)
	g := region.Group{Regions: []*region.Region{region.New(side, side, inside, []region.Size{all[0], all[1], all[3]})}}
	for _, round := range []int{divingRound, openingRound} {
		tiler, run := New(g, nil), search.NewRun(t.Context(), 1, 1<<30, 1)
		greedy := tiler.value()
		tiler.round = round
		tiler.refine(run, divingRound)
		tiler.dive(run)
		tiling, value, bound := tiler.Best()
		if err := regiontest.Check(g, tiling); err != nil || value != g.Cost(tiling) || 3*(value-bound) > greedy-bound {
			t.Errorf("round %d: value %d and bound %d, where greed gives %d: %v", round, value, bound, greedy, err)
		}
	}
}
