package bestfit

import (
	"context"
	"math"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/pack/ortho/orthotest"
	"github.com/inlay/inlay/internal/search"
)

const millisecond search.Effort = 1_000_000

// small returns a random problem over which the plain solver is quick.
func small(rng *rand.Rand, family orthotest.Family) ortho.Problem {
	for {
		if p := orthotest.Random(rng, family); p.Board.Area() <= 24 {
			return p
		}
	}
}

func TestFindsWhatThePlainSolverFinds(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	possible, missed := 0, 0
	for seed := range uint64(200) {
		p := small(rng, orthotest.Family{Gaps: seed%2 == 0, Ranges: seed%4 < 2})
		isPossible := orthotest.Plain(p).Any
		if seed%3 == 0 {
			p = orthotest.Scaled(rng, p, 30_000_000)
		}
		layout, outcome := orthotest.Settle(orthotest.Run(), New(p, seed), 2*millisecond)
		if outcome == ortho.None {
			t.Fatalf("%v: a heuristic claims a proof", p)
		}
		if outcome == ortho.Found {
			if err := orthotest.Check(p, layout); err != nil {
				t.Fatalf("%v: %v", p, err)
			}
		} else if isPossible {
			missed++
		}
		if isPossible {
			possible++
		}
	}
	if missed*20 > possible {
		t.Errorf("no layout for %d of %d problems that have one", missed, possible)
	}
}

func TestOptimiserMeetsThePlainSolver(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 0))
	possible, missed := 0, 0
	for seed := range uint64(100) {
		p := small(rng, orthotest.Family{Gaps: true, Ranges: true})
		want, o := orthotest.Plain(p), NewOptimiser(p, seed)
		o.Improve(orthotest.Run(), millisecond)
		layout, found := o.Best()
		if want.Any {
			possible++
		}
		if want.Any && (!found || p.Worth(layout) < want.Most) {
			missed++
		}
		if err := orthotest.Check(p, layout); found && err != nil {
			t.Fatalf("%v: %v", p, err)
		}
	}
	if missed*20 > possible {
		t.Errorf("short of the best in %d of %d problems", missed, possible)
	}
}

// sides returns so many random sizes, with sides from least to 4 times that.
func sides(rng *rand.Rand, n int, least int64) (sizes []ortho.Vec) {
	for range n {
		sizes = append(sizes, ortho.Vec{least + rng.Int64N(3*least), least + rng.Int64N(3*least), 1})
	}
	return sizes
}

// filling returns a square board that copies of some sizes fill to a share.
func filling(sizes []ortho.Vec, copies int, share float64, mayTurn bool) ortho.Problem {
	p, area := ortho.Problem{Gaps: true}, 0.0
	for _, size := range sizes {
		kind := ortho.Kind{Sizes: []ortho.Vec{size}, Min: copies, Max: copies}
		if mayTurn && size[0] != size[1] {
			kind.Sizes = append(kind.Sizes, ortho.Vec{size[1], size[0], 1})
		}
		p.Kinds = append(p.Kinds, kind)
		area += float64(copies) * size.Volume()
	}
	side := int64(math.Sqrt(area / share))
	p.Board = ortho.Vec{side, side, 1}
	return p
}

func TestReachesTightFills(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 0))
	for name, p := range map[string]ortho.Problem{
		"a cut list":             filling(sides(rng, 25, 100), 1, 0.96, true),
		"in a fine unit":         filling(sides(rng, 25, 100_000_000), 1, 0.96, true),
		"an atlas":               filling(sides(rng, 2000, 10), 1, 0.99, false),
		"many copies":            filling(sides(rng, 3, 1000), 700, 0.96, false),
		"a few huge, many small": filling(append(sides(rng, 8, 300), sides(rng, 1000, 5)...), 1, 0.9, true),
	} {
		for _, threads := range []int{1, 3} {
			run := search.NewRun(context.Background(), threads, 1<<30, 1)
			layout, outcome := New(p, 1).Advance(run, 1000*millisecond)
			if err := orthotest.Check(p, layout); outcome != ortho.Found || err != nil {
				t.Errorf("%s, on %d threads: outcome %d, %v", name, threads, outcome, err)
			}
		}
	}
}

func TestTheLayoutDoesNotDependOnTheTurns(t *testing.T) {
	p := filling(sides(rand.New(rand.NewPCG(4, 0)), 25, 100), 1, 0.965, true)
	whole, outcome := New(p, 1).Advance(orthotest.Run(), 1000*millisecond)
	inTurns, _ := orthotest.Settle(orthotest.Run(), New(p, 1), 1000*millisecond)
	if outcome != ortho.Found || !reflect.DeepEqual(whole, inTurns) {
		t.Errorf("in one turn %v, and in many %v", whole, inTurns)
	}
}

func TestStripIsLow(t *testing.T) {
	p := filling(sides(rand.New(rand.NewPCG(5, 0)), 300, 50), 1, 1, false)
	least := p.Board[1]
	p.Board[1] = 2_000_000_000
	layout, height := Strip(orthotest.Run(), p, 1)
	p.Board[1] = height
	if err := orthotest.Check(p, layout); err != nil || height > least*105/100 {
		t.Errorf("a height of %d, where the area needs %d; %v", height, least, err)
	}
	p.Board[1] = least - 1
	if layout, _ := Strip(orthotest.Run(), p, 1); layout != nil {
		t.Error("a layout in less than the pieces' area")
	}
}
