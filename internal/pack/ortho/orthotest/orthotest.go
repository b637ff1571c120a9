// Package orthotest has random problems of rectangles and boxes, and a plain solver to compare engines with.
package orthotest

import (
	"context"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/search"
)

// A Family says what Random makes.
type Family struct {
	Solid, Gaps bool
	// Ranges lets the number of copies vary.
	Ranges bool
}

// Random returns a problem that is small enough for the plain solver, and nearly full, so that both
// answers are common. Each kind is worth its volume.
func Random(rng *rand.Rand, family Family) ortho.Problem {
	p := ortho.Problem{Board: ortho.Vec{2 + rng.Int64N(6), 2 + rng.Int64N(5), 1}, Gaps: family.Gaps}
	if family.Solid {
		p.Board = ortho.Vec{2 + rng.Int64N(3), 2 + rng.Int64N(2), 2 + rng.Int64N(2)}
	}
	left, turning := volume(p.Board), rng.IntN(3)
	for try := 0; left > 0 && (try < 12 || !family.Gaps); try++ {
		var size ortho.Vec
		for axis, side := range p.Board {
			size[axis] = 1 + rng.Int64N(side)
		}
		if volume(size) > left {
			continue
		}
		copies := min(1+rng.Int64N(3), left/volume(size))
		left -= copies * volume(size)
		kind := ortho.Kind{Sizes: ortho.Turnings(size, p.Board, rng.IntN(2) < turning), Min: int(copies), Max: int(copies), Worth: volume(size)}
		if family.Ranges {
			kind.Min, kind.Max = rng.IntN(kind.Min+1), min(kind.Max+rng.IntN(3), int(volume(p.Board)/volume(size)))
		}
		p.Kinds = append(p.Kinds, kind)
	}
	return p
}

func volume(size ortho.Vec) int64 { return size.Area() * size[2] }

// Scaled returns a small problem in a finer unit, with the same sets of pieces that fit and the same
// worths. With gaps, sides are a little off, so that they have no common factor.
func Scaled(rng *rand.Rand, p ortho.Problem, unit int64) ortho.Problem {
	longest := slices.Max(p.Board[:])
	play := unit / (2*longest + 2)
	if !p.Gaps {
		play = 0
	}
	scaled := ortho.Problem{Board: p.Board, Kinds: slices.Clone(p.Kinds), Gaps: p.Gaps}
	axes := 3
	if p.Flat() {
		axes = 2
	}
	for axis := range axes {
		scaled.Board[axis] = p.Board[axis]*unit + play*longest
	}
	for k, kind := range p.Kinds {
		off := rng.Int64N(play + 1)
		scaled.Kinds[k].Sizes = slices.Clone(kind.Sizes)
		for i, size := range kind.Sizes {
			for axis := range axes {
				scaled.Kinds[k].Sizes[i][axis] = size[axis]*unit + off
			}
		}
	}
	return scaled
}

// Check returns the first fault of a layout.
func Check(p ortho.Problem, layout ortho.Layout) error {
	copies, covered := make([]int, len(p.Kinds)), new(big.Int)
	for i, a := range layout {
		copies[a.Kind]++
		covered.Add(covered, a.Size.ExactVolume())
		if !slices.Contains(p.Kinds[a.Kind].Sizes, a.Size) {
			return fmt.Errorf("%v has the wrong size", a)
		}
		if slices.Min(a.At[:]) < 0 || !p.Board.Holds(a.At.Plus(a.Size)) {
			return fmt.Errorf("%v leaves the board", a)
		}
		for _, b := range layout[:i] {
			if before(a.At, b.At.Plus(b.Size)) && before(b.At, a.At.Plus(a.Size)) {
				return fmt.Errorf("%v overlaps %v", a, b)
			}
		}
	}
	for k, kind := range p.Kinds {
		if copies[k] < kind.Min || copies[k] > kind.Max {
			return fmt.Errorf("kind %d is laid %d times", k, copies[k])
		}
	}
	if !p.Gaps && covered.Cmp(p.Board.ExactVolume()) != 0 {
		return fmt.Errorf("the layout leaves gaps")
	}
	return nil
}

func before(a, b ortho.Vec) bool { return a[0] < b[0] && a[1] < b[1] && a[2] < b[2] }

// Run returns a run on one thread that never ends.
func Run() search.Run { return search.NewRun(context.Background(), 1, 1<<30, 0) }

// Settle advances a search in short turns, so that stopping and going on is tested too, until it has an
// outcome or has had so much effort.
func Settle(run search.Run, s ortho.Search, most search.Effort) (ortho.Layout, ortho.Outcome) {
	for turn := search.Effort(1000); most > 0; turn += turn / 4 {
		if layout, outcome := s.Advance(run, turn); outcome != ortho.Unknown {
			return layout, outcome
		}
		most -= turn
	}
	return nil, ortho.Unknown
}
