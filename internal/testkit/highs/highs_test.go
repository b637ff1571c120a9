package highs_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"path/filepath"
	"testing"
	"time"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/pack/packtest"
	"github.com/inlay/inlay/internal/testkit/highs"
	"github.com/inlay/inlay/internal/testkit/testprogram"
	"github.com/inlay/inlay/puzzle"
)

// agree compares both solvers on seeded puzzles, of which most must have a layout.
func agree(t *testing.T, puzzles uint64, make func(*rand.Rand) *puzzle.Puzzle) {
	path, solvable := testprogram.Path(t, "highs"), uint64(0)
	for seed := range puzzles {
		p := make(rand.New(rand.NewPCG(seed, 0)))
		model, err := highs.Write(filepath.Join(t.TempDir(), "model.lp"), p, nil)
		if err != nil {
			t.Fatal(err)
		}
		theirs, err := model.Solve(t.Context(), path, time.Hour)
		if err != nil {
			t.Fatal(err)
		}
		ours, err := inlay.Solve(t.Context(), p, inlay.Options{Time: time.Hour})
		switch {
		case err != nil:
			t.Fatalf("seed %d: %v", seed, err)
		case theirs.Infeasible != (ours.Status == puzzle.Impossible) || !theirs.Infeasible && !theirs.Optimal:
			t.Errorf("seed %d: Inlay says %s, and HiGHS %+v", seed, ours.Status, theirs)
		case ours.Value != nil && (ours.Status != puzzle.Optimal || puzzle.Amount(math.Round(theirs.Value*float64(puzzle.One))) != *ours.Value):
			t.Errorf("seed %d: Inlay says %s with %v, and HiGHS %+v", seed, ours.Status, ours.Value, theirs)
		case theirs.Optimal:
			solvable++
		}
	}
	if 4*solvable < puzzles {
		t.Errorf("only %d of %d puzzles had a layout", solvable, puzzles)
	}
}

// blots is overlapping rectangles, each in one of the colours.
func blots(rng *rand.Rand, side int, colors ...string) *puzzle.Shape {
	board, _ := puzzle.NewShape(side, side, 1)
	for range side * side / 14 {
		blot, color := puzzle.Rect{X: rng.IntN(side), Y: rng.IntN(side), Width: 2 + rng.IntN(5), Height: 2 + rng.IntN(5)}, packtest.Pick(rng, colors...)
		for c := range (puzzle.Placement{Rect: blot}).Covered() {
			_ = board.Set(c, color) // the rim cuts it off
		}
	}
	return board
}

func pricedParts(rng *rand.Rand) (parts []puzzle.Part) {
	for _, size := range [][2]int{{1, 1}, {1, 2}, {1, 3}, {4, 1}, {2, 2}, {2, 3}, {2, 4}} {
		cost := puzzle.Amount(4+size[0]*size[1]+rng.IntN(4)) * puzzle.One / 4
		parts = append(parts, puzzle.Part{Width: size[0], Height: size[1], Cost: &cost})
	}
	return append(parts, puzzle.Part{Width: 2, Height: 2, Color: "b", Cost: new(puzzle.One)})
}

func TestPlainBitmaps(t *testing.T) {
	agree(t, 8, func(rng *rand.Rand) *puzzle.Puzzle {
		return &puzzle.Puzzle{Board: blots(rng, 24, "a", "a", "b"), Turn: packtest.Pick(rng, puzzle.Rotate, puzzle.NoTurn), Catalog: packtest.Pick(rng,
			&puzzle.Catalog{Parts: []puzzle.Part{{Width: 1, Height: 1}, {Width: 2, Height: 2}, {Width: 4, Height: 4}, {Width: 8, Height: 8}}},
			&puzzle.Catalog{Family: puzzle.Squares}, &puzzle.Catalog{Family: puzzle.Rectangles},
			&puzzle.Catalog{Family: puzzle.Rectangles, MaxWidth: 4, MaxHeight: 2})}
	})
}

func TestPricedBitmaps(t *testing.T) {
	agree(t, 4, func(rng *rand.Rand) *puzzle.Puzzle {
		return &puzzle.Puzzle{Board: blots(rng, 20, "a", "b"), Catalog: &puzzle.Catalog{Parts: pricedParts(rng)}}
	})
}

func TestBitmapsWithStock(t *testing.T) {
	agree(t, 6, func(rng *rand.Rand) *puzzle.Puzzle {
		parts := pricedParts(rng)
		for range 3 {
			parts[rng.IntN(len(parts))].Stock = new(rng.IntN(5))
		}
		return &puzzle.Puzzle{Board: blots(rng, 12, "a", "b"), Catalog: &puzzle.Catalog{Parts: parts}}
	})
}

func TestSmallShapePuzzles(t *testing.T) {
	agree(t, 40, func(rng *rand.Rand) *puzzle.Puzzle {
		p := packtest.Random(rng)
		p.Goal = packtest.Pick(rng, puzzle.Fit, puzzle.Fewest, puzzle.Cheapest, puzzle.Fullest, puzzle.Fullest)
		p.Pieces[0].Name = `End \ /* 0 >= 1 "é"`
		for i := range p.Pieces {
			p.Pieces[i].Count.Min = min(p.Pieces[i].Count.Min, rng.IntN(2))
		}
		return p
	})
}

func TestLargerShapePuzzles(t *testing.T) {
	agree(t, 8, func(rng *rand.Rand) *puzzle.Puzzle {
		text := fmt.Sprintf("goal = %q\nboard = '#'", packtest.Pick(rng, "fewest", "cheapest", "fullest"))
		for _, shape := range []string{"##/#.", "###/.#.", ".#./###/.#.", "####", "#"} {
			text += fmt.Sprintf("\n[[piece]]\nshape = %q\ncost = %v\ncount = %s", shape, 2+float64(rng.IntN(8))/4, packtest.Pick(rng, "'any'", "'any'", "[1, 3]"))
		}
		p := packtest.Read(text)
		p.Board = blots(rng, 9, "#")
		if p.Goal == puzzle.Fullest {
			p.Pieces = p.Pieces[1:4]
		}
		for c := range p.Board.Cells() {
			p.Laid = []puzzle.Placement{{Piece: "dot", Cells: []puzzle.Cell{c}}}
		}
		dot, _ := puzzle.Box(1, 1, 1)
		p.Pieces = append(p.Pieces, puzzle.Piece{Name: "dot", Shape: dot, Count: puzzle.Exactly(1)})
		return p
	})
}
