package corners

import (
	"math/rand/v2"
	"testing"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/pack/ortho/orthotest"
)

func TestAgreesWithThePlainSolver(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	outcomes := map[ortho.Outcome]int{}
	for i := range 500 {
		p := orthotest.RandomWithin(rng, orthotest.Family{Solid: true, Ranges: i%3 == 0}, 24)
		want := orthotest.PlainOutcome(p)
		outcomes[want]++
		for _, p := range []ortho.Problem{p, orthotest.Scaled(rng, p, 499_999_999)} {
			orthotest.Expect(t, orthotest.Run(), p, New(p, 0), want)
		}
	}
	if min(outcomes[ortho.Found], outcomes[ortho.None]) < 40 {
		t.Errorf("too one-sided: %v", outcomes)
	}
}

func TestPutsACutBoxTogether(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for i := range 24 {
		p := orthotest.CutBox(rng, ortho.Vec{1e9 + 7, 2e9, 1e9 - 63}, 2+i, i%3 > 0)
		orthotest.Expect(t, orthotest.Run(), p, New(p, 0), ortho.Found)
	}
}

func TestARowMayHaveMorePiecesThanThereAreSlots(t *testing.T) {
	p := ortho.Problem{Board: ortho.Vec{3*200 + 5*60, 2, 2}, Kinds: []ortho.Kind{
		{Sizes: []ortho.Vec{{3, 2, 2}}, Min: 200, Max: 200}, {Sizes: []ortho.Vec{{5, 2, 2}}, Min: 60, Max: 60},
	}}
	orthotest.Expect(t, orthotest.Run(), p, New(p, 0), ortho.Found)
}
