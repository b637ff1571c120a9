package coarse_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/puzzle"
)

type sides = [3]int

func box(size, scale sides) *puzzle.Shape {
	shape, err := puzzle.Box(size[0]*scale[0], size[1]*scale[1], size[2]*scale[2])
	if err != nil {
		panic(err)
	}
	return shape
}

// random returns the same small puzzle for a seed, with each axis stretched by its scale.
func random(seed uint64, lattice puzzle.Lattice, turn puzzle.Turn, scale sides) *puzzle.Puzzle {
	rng := rand.New(rand.NewPCG(seed, 0))
	size := func(most int) sides {
		if lattice == puzzle.Square {
			return sides{1 + rng.IntN(most+1), 1 + rng.IntN(most), 1}
		}
		return sides{1 + rng.IntN(most), 1 + rng.IntN(2), 1 + rng.IntN(2)}
	}
	p := &puzzle.Puzzle{Lattice: lattice, Turn: turn, Board: box(size(3), scale)}
	for range 1 + rng.IntN(3) {
		p.Pieces = append(p.Pieces, puzzle.Piece{Shape: box(size(2), scale), Count: puzzle.Between(0, 1+rng.IntN(6))})
	}
	return p
}

func count(t *testing.T, p *puzzle.Puzzle, opts inlay.Options) string {
	t.Helper()
	opts.Threads = 1
	a, err := inlay.Count(context.Background(), p, opts)
	if err != nil {
		t.Fatal(err)
	}
	return fmt.Sprint(a.Total, a.Distinct)
}

func TestTheUnitChangesNoCountListOrFirstSolution(t *testing.T) {
	const unit = 1_000_003
	opts := inlay.Options{Threads: 1, NoCells: true}
	for seed := range uint64(120) {
		lattice, scale := puzzle.Square, sides{unit, unit, 1}
		if seed%2 == 1 {
			lattice, scale = puzzle.Cube, sides{unit, unit, unit}
		}
		turn := []puzzle.Turn{puzzle.NoTurn, puzzle.Rotate, puzzle.Flip}[seed%3]
		small, large := random(seed, lattice, turn, sides{1, 1, 1}), random(seed, lattice, turn, scale)
		want := count(t, small, opts)
		if got := count(t, large, opts); got != want {
			t.Fatalf("seed %d: counted %s, want %s", seed, got, want)
		}
		layouts := map[string]bool{}
		for a, err := range inlay.Solutions(context.Background(), large, opts) { // which verifies each
			if err != nil {
				t.Fatal(err)
			}
			if a.Status == puzzle.Solved {
				layouts[fmt.Sprint(boxesOf(a, sides{1, 1, 1}))] = true
			} else if a.Total.Int64() != int64(len(layouts)) {
				t.Fatalf("seed %d: listed %d of %v", seed, len(layouts), a.Total)
			}
		}
		first := func(p *puzzle.Puzzle, scale sides) map[puzzle.Cuboid]string {
			a, err := inlay.Solve(context.Background(), p, inlay.Options{Threads: 1, First: true})
			if err != nil {
				t.Fatal(err)
			}
			return boxesOf(a, scale)
		}
		if got, want := first(large, sides{1, 1, 1}), first(small, scale); !reflect.DeepEqual(got, want) {
			t.Fatalf("seed %d: the first solution is %v, want %v", seed, got, want)
		}
	}
}

func boxesOf(a *puzzle.Answer, s sides) map[puzzle.Cuboid]string {
	boxes := map[puzzle.Cuboid]string{}
	for _, placement := range a.Placements {
		b, _ := placement.AsBox()
		boxes[puzzle.Cuboid{X: b.X * s[0], Y: b.Y * s[1], Z: b.Z * s[2], Width: b.Width * s[0], Height: b.Height * s[1], Depth: b.Depth * s[2]}] = placement.Piece
	}
	return boxes
}

// A square board may become oblong, and an oblong one square. Small factors do to the symmetries what
// large ones do, and leave the puzzle to be counted as it is.
func TestAxesWithUnitsOfTheirOwnKeepTheDistinctCount(t *testing.T) {
	const unit = 100_003
	for seed := range uint64(200) {
		lattice, small := puzzle.Square, sides{1 + int(seed/2%2), 1 + int(seed/4%3), 1}
		large := sides{small[0] * unit, small[1] * unit, 1}
		if seed%2 == 1 {
			lattice, large[2] = puzzle.Cube, unit
		}
		want := count(t, random(seed, lattice, puzzle.NoTurn, small), inlay.Options{})
		if got := count(t, random(seed, lattice, puzzle.NoTurn, large), inlay.Options{}); got != want {
			t.Fatalf("seed %d: counted %s, want %s", seed, got, want)
		}
	}
}

func TestSpacingKeepsTheSolutionsThatTheVerifierAllows(t *testing.T) {
	for seed := range uint64(60) {
		p := random(seed, []puzzle.Lattice{puzzle.Square, puzzle.Cube}[seed%2], puzzle.Rotate, sides{1, 1, 1})
		p.Gaps = true
		for i := range p.Pieces {
			p.Pieces[i].Count = puzzle.Between(0, 1)
		}
		spaced, want := *p, int64(0)
		spaced.Spacing = 1 + int(seed/2%2)
		for a, err := range inlay.Solutions(context.Background(), p, inlay.Options{Threads: 1}) {
			if err == nil && inlay.Check(&spaced, a) == nil {
				want++
			}
		}
		var last *puzzle.Answer
		for a, err := range inlay.Solutions(context.Background(), &spaced, inlay.Options{Threads: 1}) {
			if last = a; err != nil {
				t.Fatal(err)
			}
		}
		if last.Total.Int64() != want {
			t.Fatalf("seed %d: %v solutions, want %d", seed, last.Total, want)
		}
	}
}
