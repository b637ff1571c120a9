package spaces

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/pack/ortho/orthotest"
)

func TestFindsNearlyEveryLayoutThatThePlainSolverDoes(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	possible, found := 0, 0
	for i := range 200 {
		p := orthotest.RandomWithin(rng, orthotest.Family{Solid: true, Gaps: i%2 == 0, Ranges: i%3 == 0}, 18)
		if orthotest.Plain(p).Any {
			possible++
		}
		if i%5 < 2 {
			p = orthotest.Scaled(rng, p, 400_000_000)
		}
		switch layout, outcome := orthotest.Settle(orthotest.Run(), New(p, 0), 2e6); outcome {
		case ortho.None:
			t.Fatalf("%+v: a heuristic claims a proof", p)
		case ortho.Found:
			found++
			if err := orthotest.Check(p, layout); err != nil {
				t.Fatalf("%+v: %v", p, err)
			}
		}
	}
	if found < possible*98/100 {
		t.Errorf("found %d of %d", found, possible)
	}
}

func TestTheOptimiserMostlyReachesTheGreatestWorth(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	possible, reached := 0, 0
	for range 100 {
		p := orthotest.RandomWithin(rng, orthotest.Family{Solid: true, Gaps: true, Ranges: true}, 18)
		plain, o := orthotest.Plain(p), NewOptimiser(p, 0)
		o.Improve(orthotest.Run(), 1e6)
		layout, found := o.Best()
		if err := orthotest.Check(p, layout); found && err != nil {
			t.Fatalf("%+v: %v", p, err)
		}
		if !plain.Any {
			continue
		}
		possible++
		if p.Worth(layout) == plain.Most {
			reached++
		}
	}
	if reached < possible*98/100 {
		t.Errorf("reached %d of %d", reached, possible)
	}
}

func TestLoadsGoodsOfAnyNumber(t *testing.T) {
	for _, c := range []struct {
		kinds, copies int
		fill          float64
	}{{1, 1, 0.1}, {20, 1, 0.85}, {30, 5, 0.9}, {1500, 1, 0.85}, {4, 2000, 0.93}, {400, 20, 0.85}} {
		p := orthotest.Goods(rand.New(rand.NewPCG(5, 6)), ortho.Vec{2e9, 15e8 + 1, 1e9 + 3}, c.kinds, c.copies, c.fill)
		run := orthotest.Run()
		run.Threads = 2
		layout, _ := orthotest.Settle(run, New(p, 0), 2e9)
		if err := orthotest.Check(p, layout); err != nil {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

func TestTheLayoutDoesNotHangOnTheTurns(t *testing.T) {
	p := orthotest.Goods(rand.New(rand.NewPCG(7, 8)), ortho.Vec{400, 300, 200}, 25, 1, 0.87)
	inTurns, _ := orthotest.Settle(orthotest.Run(), New(p, 1), 2e9)
	atOnce, outcome := New(p, 1).Advance(orthotest.Run(), 2e9)
	if outcome != ortho.Found || !reflect.DeepEqual(inTurns, atOnce) {
		t.Errorf("in turns %v, at once %v", inTurns, atOnce)
	}
}

func TestLongThinPiecesAreNotLeftForLast(t *testing.T) {
	p := orthotest.Goods(rand.New(rand.NewPCG(9, 10)), ortho.Vec{10000, 8000, 7000}, 300, 1, 0.75)
	for _, size := range []ortho.Vec{{9900, 90, 80}, {9000, 7000, 10}} {
		p.Kinds = append(p.Kinds, ortho.Kind{Sizes: ortho.Turnings(size, p.Board, true), Min: 3, Max: 3})
	}
	orthotest.Expect(t, orthotest.Run(), p, New(p, 0), ortho.Found)
}

func TestMixedBlocksKeepTheirBoxesApartAndWithinTheCopies(t *testing.T) {
	p := orthotest.CutBox(rand.New(rand.NewPCG(11, 12)), ortho.Vec{200, 150, 100}, 32, true)
	p.Gaps = true
	for k := range p.Kinds {
		p.Kinds[k].Min = 0
	}
	plain := plainBlocks(p)
	for _, tolerance := range tolerances {
		mixed, _ := mixedBlocks(p, plain, tolerance)
		if len(mixed) <= len(plain) {
			t.Errorf("no blocks are joined within %v", tolerance)
		}
		for _, b := range mixed {
			p.Board = b.size.wide()
			if err := orthotest.Check(p, b.appendTo(nil, ortho.Vec{})); err != nil {
				t.Fatal(err)
			}
		}
		p.Board = ortho.Vec{200, 150, 100}
	}
}

func TestALoadOfTooManyBoxesIsNotBuilt(t *testing.T) {
	p := ortho.Problem{Board: ortho.Vec{200, 200, 200}, Kinds: []ortho.Kind{{Sizes: []ortho.Vec{{1, 1, 1}}, Max: 8e6}}}
	if layout, _ := New(p, 0).Advance(orthotest.Run(), 1e6); layout != nil {
		t.Errorf("a layout of %d boxes", len(layout))
	}
}
