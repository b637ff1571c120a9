package pallet

import (
	"flag"
	"math/rand/v2"
	"testing"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/pack/ortho/orthotest"
	"github.com/inlay/inlay/internal/search"
)

var problems = flag.Int("problems", 60, "random problems for each property")

func copiesOf(board ortho.Vec, sizes ...ortho.Vec) ortho.Problem {
	p := ortho.Problem{Board: board, Gaps: true}
	for _, size := range sizes {
		p.Kinds = append(p.Kinds, ortho.Kind{Sizes: ortho.Turnings(size, board, true), Max: int(board.Volume() / size.Volume()), Worth: int64(size.Volume())})
	}
	return p
}

func demandOf(p ortho.Problem, copies int) ortho.Problem {
	kind := p.Kinds[0]
	kind.Min, kind.Max = copies, copies
	p.Kinds = []ortho.Kind{kind}
	return p
}

func ask(t *testing.T, p ortho.Problem, effort search.Effort) ortho.Outcome {
	t.Helper()
	reduced := p.Reduced()
	layout, outcome := orthotest.Settle(orthotest.Run(), New(reduced.Problem, 0), effort)
	if err := orthotest.Check(p, reduced.Restore(layout)); outcome == ortho.Found && err != nil {
		t.Fatalf("%v: %v", p, err)
	}
	return outcome
}

func TestSmallPalletsAgreeWithThePlainSolverAtAnyScale(t *testing.T) {
	for seed := range uint64(*problems) {
		rng := rand.New(rand.NewPCG(seed, 1))
		p := copiesOf(ortho.Vec{4 + rng.Int64N(4), 4 + rng.Int64N(4), 1}, ortho.Vec{2 + rng.Int64N(3), 1 + rng.Int64N(4), 1})
		if seed%3 == 0 {
			p = copiesOf(ortho.Vec{3, 3, 2 + rng.Int64N(2)}, ortho.Vec{2 + rng.Int64N(2), 1 + rng.Int64N(3), 1 + rng.Int64N(2)})
		}
		if seed%6 == 0 { // two of its ways to lie, which may make layers
			sizes := p.Kinds[0].Sizes
			rng.Shuffle(len(sizes), func(i, j int) { sizes[i], sizes[j] = sizes[j], sizes[i] })
			p.Kinds[0].Sizes = sizes[:min(len(sizes), 2)]
		}
		most := int(orthotest.Plain(p).Most / p.Kinds[0].Worth)
		for _, q := range []ortho.Problem{p, orthotest.Scaled(rng, p, 100_000_000)} {
			fits, over := ask(t, demandOf(q, most), 1e7), ask(t, demandOf(q, most+1), 1e7)
			if fits == ortho.None || over == ortho.Found || p.Flat() && (fits != ortho.Found || over != ortho.None) {
				t.Fatalf("%v holds %d: outcomes %d, and %d for one more", q, most, fits, over)
			}
		}
	}
}

func TestLeastKeepsEveryRow(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range *problems {
		a, b := 1001+rng.Int64N(1000), 100+rng.Int64N(900)
		p := copiesOf(ortho.Vec{a + rng.Int64N(20_000), a + rng.Int64N(20_000), 1}, ortho.Vec{a, b, 1})
		e := Least(p)
		for axis := range 2 {
			for i := range p.Board[axis]/a + 2 {
				for j := range p.Board[axis]/b + 2 {
					if (i*a+j*b <= p.Board[axis]) != (i*e.sides[0]+j*e.sides[1] <= e.Board[axis]) {
						t.Fatalf("%v became %v, which differs for a row of %d and %d", p, e.Problem, i, j)
					}
				}
			}
		}
	}
}

func TestLayoutsOfSlabsAndSeveralSizesAreValid(t *testing.T) {
	for seed := range uint64(*problems / 4) {
		rng := rand.New(rand.NewPCG(seed, 3))
		board, side := ortho.Vec{300 + rng.Int64N(900), 100 + rng.Int64N(400), 1}, func() int64 { return 11 + rng.Int64N(50) }
		sizes := []ortho.Vec{{side(), side(), 1}, {side(), side(), 1}}[:1+seed%2]
		if seed%3 == 0 {
			board = ortho.Vec{100 + rng.Int64N(300), 60 + rng.Int64N(100), 60 + rng.Int64N(100)}
			for i := range sizes {
				sizes[i][2] = side()
			}
		}
		p := copiesOf(board, sizes...)
		l := NewLoader(p)
		for turn := 0; turn < 10 && l.Improve(orthotest.Run(), 1e6); turn++ {
		}
		_, build := l.Best()
		if layout := build(); orthotest.Check(p, layout) != nil || p.Worth(layout) != l.Worth() {
			t.Fatalf("%v: worth %d of %d, fault %v", p, p.Worth(layout), l.Worth(), orthotest.Check(p, layout))
		}
	}
}

func TestALargeSheetReachesItsAreaBound(t *testing.T) {
	p := copiesOf(ortho.Vec{2003, 1999, 1}, ortho.Vec{7, 5, 1})
	l := NewLoader(p)
	for turn := 0; turn < 100 && l.Worth() < 114_399*35 && l.Improve(orthotest.Run(), 1e6); turn++ {
	}
	if copies, _ := l.Best(); copies[0] != 114_399 {
		t.Errorf("%d copies, want 114399", copies[0])
	}
}
