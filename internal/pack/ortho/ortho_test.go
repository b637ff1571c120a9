package ortho_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/pack/ortho/orthotest"
)

func TestPositionsAreTheSumsOfSides(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		p := ortho.Problem{Board: ortho.Vec{20 + rng.Int64N(60), 30, 30}}
		sums := map[int64]bool{0: true}
		for range 1 + rng.IntN(3) {
			size := ortho.Vec{1 + rng.Int64N(20), 1 + rng.Int64N(20), 1 + rng.Int64N(20)}
			kind := ortho.Kind{Sizes: ortho.Turnings(size, p.Board, rng.IntN(2) == 0), Max: rng.IntN(6)}
			p.Kinds = append(p.Kinds, kind)
			for range kind.Max {
				for sum := range maps.Clone(sums) {
					for _, size := range kind.Sizes {
						if sum+size[0] <= p.Board[0] {
							sums[sum+size[0]] = true
						}
					}
				}
			}
		}
		want := slices.Sorted(maps.Keys(sums))
		if got := p.Positions(0, len(want)); !slices.Equal(got, want) || p.Reach(0) != want[len(want)-1] {
			t.Fatalf("%v: positions %v and reach %d, want %v", p, got, p.Reach(0), want)
		}
		if got := p.Positions(0, len(want)-1); got != nil {
			t.Fatalf("%v: %d positions are past the most", p, len(got))
		}
	}
}

func TestAReducedProblemHasTheSameLayoutsInAnyUnit(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 1))
	for i := range 200 {
		p := orthotest.RandomWithin(rng, orthotest.Family{Solid: i&1 == 0, Gaps: i&2 == 0, Ranges: i%5 == 0}, 24)
		exact := p
		exact.Gaps = false
		scaled := orthotest.Scaled(rng, exact, 1000)
		scaled.Gaps = p.Gaps
		if got, want := orthotest.Plain(scaled.Reduced().Problem), orthotest.Plain(p); got != want {
			t.Fatalf("%v: reduced it has %v, want %v", p, got, want)
		}
	}
}

func TestABoardOfOneLayerIsLaidFlat(t *testing.T) {
	board := ortho.Vec{605, 20, 400}
	p := ortho.Problem{Board: board, Gaps: true, Kinds: []ortho.Kind{{Sizes: ortho.Turnings(ortho.Vec{18, 300, 200}, board, true), Min: 1, Max: 4}}}
	r := p.Reduced()
	if r.Board != (ortho.Vec{6, 4, 1}) {
		t.Fatalf("the reduced board is %v", r.Board)
	}
	layout := r.Restore(ortho.Layout{{At: ortho.Vec{3, 2, 0}, Size: ortho.Vec{3, 2, 1}}})
	if err := orthotest.Check(p, layout); err != nil || layout[0].At != (ortho.Vec{300, 0, 200}) {
		t.Fatalf("restored as %v: %v", layout, err)
	}
}
