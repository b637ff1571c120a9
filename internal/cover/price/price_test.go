package price

import (
	"context"
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/inlay/inlay/internal/cover/region"
	"github.com/inlay/inlay/internal/cover/region/regiontest"
	"github.com/inlay/inlay/internal/search"
)

// checkProof checks a snapshot against a tiling: Floor and its tiles' Reduced must not pass its cost.
func checkProof(t *testing.T, g region.Group, p *Prices, tiling region.Tiling) {
	t.Helper()
	sum := p.Floor
	for i, tiles := range tiling {
		for _, tile := range tiles {
			sum += p.Reduced(i, tile)
		}
	}
	if cost := float64(g.Cost(tiling)); sum > cost*(1+1e-14) {
		t.Fatalf("floor and reduced costs sum to %v on a tiling that costs %v", sum, cost)
	}
}

func TestBoundNeverPassesTheOptimum(t *testing.T) {
	const groups = 400
	exact := 0
	for seed := range uint64(groups) {
		g := regiontest.Random(rand.New(rand.NewPCG(seed, 1)), regiontest.Options{Side: 6, Stock: seed%2 == 0, Filler: seed%4 < 2})
		tiling, optimum := regiontest.Optimum(g)
		if tiling == nil {
			optimum = Impossible
		} else if err := regiontest.Check(g, tiling); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		r := New(g)
		for iterations, converged := 0, false; ; iterations = 2*iterations + 8 {
			if r.Bound() > optimum {
				t.Fatalf("seed %d: bound %d passes the optimum %d", seed, r.Bound(), optimum)
			}
			if tiling != nil {
				checkProof(t, g, r.Snapshot(), tiling)
			}
			if converged {
				break
			}
			if iterations > 50000 {
				t.Errorf("seed %d: no convergence, with bound %d and optimum %d", seed, r.Bound(), optimum)
				break
			}
			converged = r.Refine(newRun(t.Context()), iterations)
		}
		if r.Bound() == optimum {
			exact++
		}
	}
	if exact < groups*9/10 {
		t.Errorf("the bound is the optimum in only %d of %d groups", exact, groups)
	}
}

// picture returns a group of one region, whose cells are those of a square for which inside holds.
func picture(side int, inside func(x, y int) bool, sizes []region.Size, stocks ...int) region.Group {
	cells := make([]bool, side*side)
	for i := range cells {
		cells[i] = inside(i%side, i/side)
	}
	return region.Group{Regions: []*region.Region{region.New(side, side, cells, sizes)}, Stocks: stocks}
}

func solid(int, int) bool { return true }

func size(width, height int32, cost int64) region.Size {
	return region.Size{Width: width, Height: height, Cost: cost, Stock: region.Unlimited}
}

func TestKnownBounds(t *testing.T) {
	mutilated := func(x, y int) bool { return x+y != 0 && x+y != 38 }
	stocked := []region.Size{{Width: 1, Height: 1, Cost: 1, Stock: 0}, {Width: 2, Height: 2, Cost: 1, Stock: 1}}
	for name, c := range map[string]struct {
		group region.Group
		bound int64
	}{
		"no cells":             {picture(3, func(int, int) bool { return false }, nil), 0},
		"no sizes":             {picture(3, solid, nil), Impossible},
		"mutilated board":      {picture(20, mutilated, []region.Size{size(1, 2, 1), size(2, 1, 1)}), Impossible},
		"mutilated, all free":  {picture(20, mutilated, []region.Size{size(1, 2, 0), size(2, 1, 0)}), Impossible},
		"one cell short":       {picture(40, solid, stocked, 99, 375), Impossible},
		"just enough":          {picture(40, solid, stocked, 100, 375), 475},
		"a tile with no use":   {picture(15, solid, []region.Size{size(1, 1, 1), size(1, 2, 1e12), size(2, 2, 1)}), 78},
		"large costs":          {picture(3, solid, []region.Size{size(1, 1, 1e6+1), size(2, 2, 1e6)}), 6e6 + 5},
		"a size past the edge": {picture(2, solid, []region.Size{size(1, 1, 1), size(1<<16, 1<<16, 1)}), 4},
	} {
		r := New(c.group)
		if converged := r.Refine(newRun(t.Context()), 20000); !converged || r.Bound() != c.bound {
			t.Errorf("%s: bound %d, converged %v; want %d", name, r.Bound(), converged, c.bound)
		}
	}
}

// Fewest squares among holes leave gaps for cuts to close, which random costs seldom do.
func TestCutsAreSoundAndRaiseTheBound(t *testing.T) {
	sizes := []region.Size{size(1, 1, 1), size(2, 2, 1), size(3, 3, 1), size(4, 4, 1)}
	raised := 0
	for seed := range uint64(150) {
		rng := rand.New(rand.NewPCG(seed, 2))
		g := picture(9, func(int, int) bool { return rng.IntN(16) > 0 }, sizes)
		tiling, optimum := regiontest.Optimum(g)
		plain, cut := New(g), New(g)
		plain.rounds.stale = math.MaxInt
		plain.Refine(newRun(t.Context()), 5000)
		cut.Refine(newRun(t.Context()), 5000)
		if cut.Bound() > optimum {
			t.Fatalf("seed %d: bound %d passes the optimum %d", seed, cut.Bound(), optimum)
		}
		checkProof(t, g, cut.Snapshot(), tiling)
		if cut.Bound() > plain.Bound() {
			raised++
		}
	}
	if raised < 3 {
		t.Errorf("cuts raised only %d bounds", raised)
	}
}

func TestCostsTooLargeForFloats(t *testing.T) {
	for seed := range uint64(60) {
		rng := rand.New(rand.NewPCG(seed, 3))
		g := regiontest.Random(rng, regiontest.Options{Side: 4, Stock: true, Filler: true})
		for i := range g.Regions[0].Sizes {
			g.Regions[0].Sizes[i].Cost = rng.Int64N(1 << 56)
		}
		r := New(g)
		r.Refine(newRun(t.Context()), 2000)
		if _, optimum := regiontest.Optimum(g); r.Bound() > optimum || r.Bound() < optimum/2 {
			t.Errorf("seed %d: bound %d, optimum %d", seed, r.Bound(), optimum)
		}
	}
}

func TestSnapshotExplainsItself(t *testing.T) {
	sizes := []region.Size{size(1, 1, 2), {Width: 2, Height: 2, Cost: 3, Stock: 0}}
	r := New(picture(4, solid, sizes, 1))
	r.Refine(newRun(t.Context()), 5000)
	p := r.Snapshot()
	var cells, squares float64
	for y := range int32(4) {
		for x := range int32(4) {
			cells += p.Use(0, region.Tile{X: x, Y: y})
			squares += p.Use(0, region.Tile{X: x, Y: y, Size: 1})
		}
	}
	if math.Abs(p.Floor-27) > 0.1 || math.Abs(p.Surcharges[0]-5) > 0.1 || math.Abs(cells-12) > 0.1 || math.Abs(squares-1) > 0.1 {
		t.Errorf("floor %v, surcharge %v, uses %v and %v", p.Floor, p.Surcharges[0], cells, squares)
	}
}

func TestRefineGoesOnAfterItWasStopped(t *testing.T) {
	r := New(picture(15, solid, []region.Size{size(1, 1, 1), size(2, 2, 1)}))
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if r.Refine(newRun(ended), 1000) || r.Bound() != 57 {
		t.Errorf("a stopped relaxation has bound %d, want 57 from the area", r.Bound())
	}
	if !r.Refine(newRun(t.Context()), 5000) || r.Bound() != 78 {
		t.Errorf("bound %d, want 78", r.Bound())
	}
}

func TestSharesAddUpToABound(t *testing.T) {
	var sum, optima float64
	for seed := range uint64(200) {
		rng := rand.New(rand.NewPCG(seed, 4))
		g := regiontest.Random(rng, regiontest.Options{Side: 6, Filler: seed%4 != 0})
		tiling, optimum := regiontest.Optimum(g)
		if tiling == nil {
			continue
		}
		r, side, bound := g.Regions[0], 2+rng.IntN(4), 0.0
		for y := 0; y < r.Height; y += side {
			for x := 0; x < r.Width; x += side {
				bound += Share(newRun(t.Context()), r, image.Rect(x, y, min(x+side, r.Width), min(y+side, r.Height)), 500)
			}
		}
		if bound > float64(optimum)+1e-12 {
			t.Fatalf("seed %d: the shares add up to %v, past the optimum %d", seed, bound, optimum)
		}
		sum, optima = sum+bound, optima+float64(optimum)
	}
	if sum < 0.7*optima {
		t.Errorf("the shares add up to only %v of %v", sum, optima)
	}
}

func newRun(ctx context.Context) search.Run { return search.NewRun(ctx, 1, 1<<30, 0) }
