package valley

import (
	"context"
	"flag"
	"math/rand/v2"
	"testing"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/pack/ortho/orthotest"
	"github.com/inlay/inlay/internal/search"
)

var trials = flag.Int("trials", 600, "how many random problems to compare with the plain solver")

func expect(t *testing.T, run search.Run, p ortho.Problem, s ortho.Search, possible bool) ortho.Layout {
	t.Helper()
	layout, outcome := orthotest.Settle(run, s, 20e9)
	if want := map[bool]ortho.Outcome{true: ortho.Found, false: ortho.None}[possible]; outcome != want {
		t.Fatalf("%+v: the outcome is %v, want %v", p, outcome, want)
	}
	if err := orthotest.Check(p, layout); possible && err != nil {
		t.Fatalf("%+v: %v", p, err)
	}
	return layout
}

func runWithout(t *testing.T, threads int, techniques ...string) search.Run {
	ctx, err := search.SwitchOff(context.Background(), techniques...)
	if err != nil {
		t.Fatal(err)
	}
	return search.NewRun(ctx, threads, 1<<30, 0)
}

func TestAgreesWithThePlainSolverAtAnyScale(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	runs := []search.Run{orthotest.Run(), runWithout(t, 1, search.Restarts.Name)}
	for trial := range *trials {
		p := orthotest.Random(rng, orthotest.Family{Ranges: trial%3 == 0})
		possible := orthotest.Plain(p).Any
		for _, unit := range []int64{1, 23, 100_000_007} {
			scaled := orthotest.Scaled(rng, p, unit)
			expect(t, runs[trial%2], scaled, New(scaled, uint64(trial)), possible)
		}
	}
}

func TestFindsTheLeastCostAndNoLess(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for trial := range *trials / 2 {
		p := orthotest.Random(rng, orthotest.Family{Ranges: true})
		if p.Board.Area() > 25 {
			continue // too slow for the plain solver, with so many copies
		}
		for k := range p.Kinds {
			kind := &p.Kinds[k]
			kind.Worth = []int64{1, rng.Int64N(9)}[trial%2]
			if rng.IntN(2) == 0 {
				kind.Min, kind.Max = rng.IntN(4)/3, int(p.Board.Area()/kind.Sizes[0].Area())
			}
		}
		worths := orthotest.Plain(p)
		if !worths.Any {
			continue
		}
		p = orthotest.Scaled(rng, p, []int64{1, 1, 1001}[trial%3])
		expect(t, orthotest.Run(), p, Within(p, worths.Least-1, 0), false)
		if layout := expect(t, orthotest.Run(), p, Within(p, worths.Least, 0), true); p.Worth(layout) != worths.Least {
			t.Fatalf("%+v: the layout is worth %d, want %d", p, p.Worth(layout), worths.Least)
		}
	}
}

// These trees are large enough for dead states, barred corners and several threads to take part.
func TestTheExhaustiveSearchLosesNoPlantedLayout(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for trial := range *trials / 10 {
		side := []int64{12, 40, 300, 1e9}[trial%4]
		p := orthotest.Cut(rng, ortho.Vec{side, side - side/4*rng.Int64N(2), 1}, 9+rng.IntN(6), rng.Float64(), rng.IntN(2) == 0)
		run := runWithout(t, 3, search.Restarts.Name)
		s := &tiler{problem: p}
		s.begin(run)
		s.hire(run)
		s.hire(run)
		expect(t, run, p, s, true)
	}
}

func TestSquaresInAnyNumberUpToTheirSide(t *testing.T) {
	// The partridge puzzle has no solution below 8, but for the single square.
	for n, possible := range map[int64]bool{1: true, 2: false, 5: false, 6: false} {
		p := ortho.Problem{Board: ortho.Vec{n * (n + 1) / 2, n * (n + 1) / 2, 1}}
		for side := int64(1); side <= n; side++ {
			p.Kinds = append(p.Kinds, ortho.Kind{Sizes: []ortho.Vec{{side, side, 1}}, Min: int(side), Max: int(side)})
		}
		expect(t, runWithout(t, 2), p, New(p, 0), possible)
	}
}
