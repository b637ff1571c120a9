package least

import (
	"flag"
	"math/rand/v2"
	"testing"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/pack/ortho/orthotest"
	"github.com/inlay/inlay/internal/search"
)

var trials = flag.Int("trials", 400, "how many random problems to compare with the plain solver")

// improve gives an optimiser short turns, and checks after each that its bound is not above the least worth.
func improve(t *testing.T, o *Optimiser, least int64, most search.Effort) (ortho.Layout, int64, ortho.Outcome) {
	t.Helper()
	for turn, more := search.Effort(1000), true; more && most > 0; turn += turn / 4 {
		more, most = o.Improve(orthotest.Run(), turn), most-turn
		if _, bound, _ := o.Best(); bound > least {
			t.Fatalf("the bound is %d, but a layout is worth %d", bound, least)
		}
	}
	return o.Best()
}

func TestAgreesWithThePlainSolverAtAnyScale(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for trial := range *trials {
		p := orthotest.Random(rng, orthotest.Family{Ranges: true, Solid: trial%4 == 0})
		if p.Board.Volume() > 25 {
			continue // too slow for the plain solver, with so many copies
		}
		for k := range p.Kinds {
			kind := &p.Kinds[k]
			kind.Worth = []int64{1, rng.Int64N(9), rng.Int64N(1e10)}[trial%3]
			if rng.IntN(3) > 0 {
				kind.Min, kind.Max = rng.IntN(5)/4, int(p.Board.Volume()/kind.Sizes[0].Volume())
			}
		}
		want := orthotest.Plain(p)
		if !want.Any {
			want.Least = noLayout
		}
		p = orthotest.Scaled(rng, p, []int64{1, 100_000_007}[rng.IntN(2)])
		layout, bound, outcome := improve(t, New(p, 0), want.Least, 1e10)
		if err := orthotest.Check(p, layout); outcome == ortho.Found && err != nil {
			t.Fatalf("%+v: %v", p, err)
		}
		if p.Flat() && (bound != want.Least || want.Any && (outcome != ortho.Found || p.Worth(layout) != bound)) {
			t.Fatalf("%+v: outcome %v, worth %d and bound %d, want %d", p, outcome, p.Worth(layout), bound, want.Least)
		}
	}
}

// checkSizes checks a layout whose pieces may have any size that a rule allows.
func checkSizes(t *testing.T, board ortho.Vec, layout ortho.Layout, allowed func(ortho.Vec) bool) {
	t.Helper()
	kind := ortho.Kind{Max: len(layout)}
	for _, placed := range layout {
		if allowed(placed.Size) {
			kind.Sizes = append(kind.Sizes, placed.Size)
		}
	}
	if err := orthotest.Check(ortho.Problem{Board: board, Kinds: []ortho.Kind{kind}}, layout); err != nil {
		t.Fatalf("%v: %v", board, err)
	}
}

func TestProvesTheFewestSquares(t *testing.T) {
	for _, c := range []struct{ width, height, largest, want int64 }{
		{1, 1, 1, 1}, {13, 11, 13, 6}, {50, 49, 49, 10}, {13, 13, 12, 11}, {100, 7, 7, 19}, {12, 10, 2, 30}, {13e7, 11e7, 1e9, 6},
	} {
		board := ortho.Vec{c.width, c.height, 1}
		layout, bound, _ := improve(t, Squares(board, c.largest, 0), c.want, 1e10)
		checkSizes(t, board, layout, func(size ortho.Vec) bool { return size[0] == size[1] && size[0] <= c.largest })
		if int64(len(layout)) != c.want || bound != c.want {
			t.Errorf("%+v: %d squares, and a bound of %d", c, len(layout), bound)
		}
	}
}

func TestAnyBoardSoonHasFewSquares(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for trial := range 20 {
		board, largest := ortho.Vec{1e9, 1e9 - 1, 1}, int64(1e9)
		if trial > 0 {
			board, largest = ortho.Vec{1e8 + rng.Int64N(9e8), 1e8 + rng.Int64N(9e8), 1}, 2e8+rng.Int64N(8e8)
		}
		o := Squares(board, largest, 0)
		o.Improve(orthotest.Run(), 200_000)
		layout, bound, _ := o.Best()
		checkSizes(t, board, layout, func(size ortho.Vec) bool { return size[0] == size[1] && size[0] <= largest })
		if len(layout) > 300 || bound < 20 || bound > int64(len(layout)) {
			t.Errorf("%v takes %d squares up to %d, with a bound of %d", board, len(layout), largest, bound)
		}
	}
}

func TestRectanglesUpToASizeAgreeWithAListOfThemAll(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for trial := range *trials / 4 {
		board, limit := ortho.Vec{1 + rng.Int64N(9), 1 + rng.Int64N(9), 1}, ortho.Vec{2 + rng.Int64N(4), 1 + rng.Int64N(3), 1}
		limits := []ortho.Vec{limit, {limit[1], limit[0], 1}}[:1+trial%2]
		allowed := func(size ortho.Vec) bool { return limits[0].Holds(size) || limits[len(limits)-1].Holds(size) }
		p := ortho.Problem{Board: board}
		for i := range board.Area() {
			if size := (ortho.Vec{1 + i%board[0], 1 + i/board[0], 1}); allowed(size) {
				p.Kinds = append(p.Kinds, ortho.Kind{Sizes: []ortho.Vec{size}, Max: int(board.Area() / size.Area()), Worth: 1})
			}
		}
		listed, proved, _ := improve(t, New(p, 0), noLayout, 2e7)
		layout, _, _ := improve(t, Rectangles(board, limits), int64(len(listed)), 1e9)
		checkSizes(t, board, layout, allowed)
		if int64(len(layout)) < proved || len(layout) > len(listed)+1 {
			t.Errorf("%v takes %d rectangles up to %v, and %d from the list", board, len(layout), limits, len(listed))
		}
	}
}
