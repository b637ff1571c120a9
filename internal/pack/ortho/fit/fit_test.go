package fit

import (
	"math/rand/v2"
	"testing"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/pack/ortho/orthotest"
	"github.com/inlay/inlay/internal/search"
)

func TestThePortfolioAgreesWithThePlainSolverInAnyUnit(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for i := range 600 {
		p := orthotest.RandomWithin(rng, orthotest.Family{Solid: i%3 == 0, Gaps: i&1 == 0, Ranges: i%5 == 0}, 24)
		want := ortho.None
		if orthotest.Plain(p).Any {
			want = ortho.Found
		}
		for _, form := range []ortho.Problem{p, orthotest.Scaled(rng, p, 100_000_000)} {
			layout, outcome := orthotest.Settle(orthotest.Run(), New(form, uint64(i)), search.Unlimited)
			if outcome != want {
				t.Fatalf("%v: outcome %d, want %d", form, outcome, want)
			}
			if err := orthotest.Check(form, layout); outcome == ortho.Found && err != nil {
				t.Fatalf("%v: %v", form, err)
			}
		}
	}
}
