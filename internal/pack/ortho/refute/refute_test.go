package refute

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/pack/ortho/orthotest"
)

func TestNoProblemWithALayoutIsRefuted(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	refuted, without := 0, 0
	for i := range 600 {
		p := orthotest.RandomWithin(rng, orthotest.Family{Solid: i%3 == 0, Gaps: i&1 == 0, Ranges: i%7 == 0}, 24)
		fits := orthotest.Plain(p).Any
		for _, form := range []ortho.Problem{p, orthotest.Scaled(rng, p, 100_000_000)} {
			proof := Find(form, Thorough)
			if proof != nil && fits {
				t.Fatalf("%v has a layout, yet %s", form, proof.Say(numbers{}))
			}
			if proof != nil {
				refuted++
			}
			if !fits {
				without++
			}
		}
	}
	if 4*refuted < 3*without {
		t.Errorf("only %d of %d problems with no layout have a reason", refuted, without)
	}
}

type numbers struct{}

func (numbers) Pieces(kinds []int) string             { return fmt.Sprint(kinds) }
func (numbers) Measure(amount *big.Int, _ int) string { return amount.String() }

// problem takes a board, and then each kind's size and copies.
func problem(gaps, turns bool, board ortho.Vec, kinds ...[4]int64) ortho.Problem {
	p := ortho.Problem{Board: board, Gaps: gaps}
	for _, k := range kinds {
		p.Kinds = append(p.Kinds, ortho.Kind{Sizes: ortho.Turnings(ortho.Vec(k[:3]), board, turns), Min: int(k[3]), Max: int(k[3])})
	}
	return p
}

func TestReasonsCanBeCheckedByHand(t *testing.T) {
	for want, p := range map[string]ortho.Problem{
		"the pieces' volume is 1080000000000000000000000000, but the board's is only 1000000000000000000000000000":                                                                                                                                problem(true, true, ortho.Vec{1e9, 1e9, 1e9}, [4]int64{6e8, 6e8, 6e8, 5}),
		"no sides of pieces add up to the board's width of 10: the nearest sum is 9":                                                                                                                                                              problem(false, false, ortho.Vec{10, 9, 1}, [4]int64{3, 3, 1, 10}),
		"every piece has a side that is a multiple of 4, and such pieces only fill a board that has one too (de Bruijn's theorem)":                                                                                                                problem(false, true, ortho.Vec{6, 6, 6}, [4]int64{1, 2, 4, 27}),
		"[0 1] each take more than half the board's width, so no two lie side by side; together they need a height of 110, and the board's is 100":                                                                                                problem(true, false, ortho.Vec{100, 100, 1}, [4]int64{60, 40, 1, 2}, [4]int64{51, 30, 1, 1}),
		"two of [0 1] cannot lie side by side: together they are past the board's width and its height":                                                                                                                                           problem(true, false, ortho.Vec{100, 100, 1}, [4]int64{90, 30, 1, 1}, [4]int64{20, 80, 1, 1}),
		"take the board's width as 70, the most that sides of pieces add up to within it; take the board's height as 70, the most that sides of pieces add up to within it. Then the pieces' area is at least 6125, but the board's is only 4900": problem(true, false, ortho.Vec{100, 100, 1}, [4]int64{35, 35, 1, 5}),
	} {
		if proof := Find(p, Thorough); proof == nil {
			t.Errorf("%v has no reason, want %q", p, want)
		} else if got := proof.Say(numbers{}); got != want {
			t.Errorf("got  %q\nwant %q", got, want)
		}
	}
}
