package raster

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
		p := orthotest.RandomWithin(rng, orthotest.Family{Solid: true, Gaps: i%3 > 0, Ranges: i%7 == 0}, 24)
		if !p.LeastWillDo() || len(p.Kinds) > 5 {
			continue
		}
		want := orthotest.PlainOutcome(p.Least())
		outcomes[want]++
		orthotest.Expect(t, orthotest.Run(), p, newSearch(p, 0), want)
		if scaled := orthotest.Scaled(rng, p, 400_000_000); len(p.Kinds) < 4 {
			orthotest.Expect(t, orthotest.Run(), scaled, newSearch(scaled, 0), want)
		}
	}
	if min(outcomes[ortho.Found], outcomes[ortho.None]) < 40 {
		t.Errorf("too one-sided: %v", outcomes)
	}
}

func TestSettlesKnownPuzzlesOfBricks(t *testing.T) {
	for _, c := range []struct {
		brick  ortho.Vec
		copies int
		side   int64
		want   ortho.Outcome
	}{
		// Hoffman's: 27 bricks fit a cube whose side is the sum of theirs, and in no smaller one.
		{ortho.Vec{4, 5, 6}, 27, 15, ortho.Found},
		{ortho.Vec{4, 5, 6}, 28, 15, ortho.None},
		{ortho.Vec{15, 18, 20}, 27, 53, ortho.Found},
		{ortho.Vec{15, 18, 20}, 27, 52, ortho.None},
		{ortho.Vec{450_000_001, 540_000_007, 600_000_013}, 27, 1_590_000_021, ortho.Found},
		// Slothouber and Graatsma's, without the three small cubes.
		{ortho.Vec{1, 2, 2}, 6, 3, ortho.Found},
		{ortho.Vec{1, 2, 4}, 26, 6, ortho.Found},
	} {
		board := ortho.Vec{c.side, c.side, c.side}
		p := ortho.Problem{Board: board, Gaps: true, Kinds: []ortho.Kind{{Sizes: ortho.Turnings(c.brick, board, true), Min: c.copies, Max: c.copies}}}
		run := orthotest.Run()
		run.Threads = 2
		orthotest.Expect(t, run, p, newSearch(p, 0), c.want)
	}
}
