package bound

import (
	"flag"
	"math/rand/v2"
	"testing"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/pack/ortho/orthotest"
)

var problems = flag.Int("problems", 60, "random problems for each property")

func finalBound(p ortho.Problem) int64 {
	run := orthotest.Run()
	prover := NewProver(run, p.Reduced().Problem)
	for turn := 0; turn < 20 && prover.Bound >= 0 && prover.Improve(run, 200_000, NoLayout); turn++ {
	}
	return prover.Bound
}

func copiesOf(size, board ortho.Vec) ortho.Problem {
	kind := ortho.Kind{Sizes: ortho.Turnings(size, board, true), Max: int(board.Volume() / size.Volume()), Worth: 1}
	return ortho.Problem{Board: board, Kinds: []ortho.Kind{kind}, Gaps: true}
}

func TestNoLayoutPassesTheBound(t *testing.T) {
	for seed := range uint64(*problems) {
		rng := rand.New(rand.NewPCG(seed, 1))
		p := orthotest.Random(rng, orthotest.Family{Solid: rng.IntN(3) == 0, Gaps: true, Ranges: true})
		if seed%2 == 0 {
			board := [2]ortho.Vec{{4 + rng.Int64N(3), 4 + rng.Int64N(4), 1}, {3, 3, 2 + rng.Int64N(2)}}[seed/2%2]
			p = copiesOf(ortho.Vec{2 + rng.Int64N(board[0]-1), 1 + rng.Int64N(3), 1 + rng.Int64N(board[2])}, board)
		}
		want := orthotest.Plain(p)
		for _, q := range []ortho.Problem{p, orthotest.Scaled(rng, p, 100_000_000)} {
			if got := finalBound(q); want.Any && got < want.Most {
				t.Fatalf("%v: bound %d, but a layout is worth %d", q, got, want.Most)
			}
		}
	}
}

func TestBoundsForOneSize(t *testing.T) {
	for _, c := range []struct {
		size, board ortho.Vec
		want        int64
	}{
		{ortho.Vec{4, 1, 1}, ortho.Vec{10, 10, 1}, 24},
		{ortho.Vec{4, 1, 1}, ortho.Vec{1002, 1002, 1}, 251_000},
		{ortho.Vec{4, 2, 1}, ortho.Vec{6, 6, 6}, 26},
	} {
		if got := mostCopies(c.board, copiesOf(c.size, c.board).Kinds[0].Sizes); got != c.want {
			t.Errorf("%v in %v: bound %d, want %d", c.size, c.board, got, c.want)
		}
	}
}

func TestCellsWithSumMatchesACount(t *testing.T) {
	box, counts := ortho.Vec{3, 5, 4}, make([]int64, 14)
	for cell := range int64(60) {
		counts[cell%3+cell/3%5+cell/15]++
	}
	for sum, want := range counts {
		if got := cellsWithSum(box, int64(sum)); got != want {
			t.Errorf("sum %d: %d cells, want %d", sum, got, want)
		}
	}
}
