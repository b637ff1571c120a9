package orthotest

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/search"
)

// CutBox returns the pieces of a box that is cut at random into about so many. Each step cuts a large
// part in two, or into a pinwheel of five prisms.
func CutBox(rng *rand.Rand, board ortho.Vec, pieces int, turns bool) ortho.Problem {
	parts := []ortho.Vec{board}
	for try := 0; len(parts) < pieces && try < 100*pieces; try++ {
		i := rng.IntN(len(parts))
		if other := rng.IntN(len(parts)); parts[other].Volume() > parts[i].Volume() {
			i = other
		}
		whole, axes := parts[i], rng.Perm(3)
		parts = slices.Delete(parts, i, i+1)
		into := 2
		if len(parts)+5 <= pieces && rng.IntN(2) == 0 {
			into = 5
		}
		for _, kind := range Cut(rng, ortho.Vec{whole[axes[0]], whole[axes[1]], 1}, into, 1, false).Kinds {
			whole[axes[0]], whole[axes[1]] = kind.Sizes[0][0], kind.Sizes[0][1]
			parts = append(parts, slices.Repeat([]ortho.Vec{whole}, kind.Max)...)
		}
	}
	return problemOf(board, parts, turns)
}

// Goods returns so many kinds of boxes, each with up to so many copies, that take up about a share of a
// board. They may turn, and a kind that would not fit alone is left out.
func Goods(rng *rand.Rand, board ortho.Vec, kinds, copies int, fill float64) ortho.Problem {
	shapes, counts, total := make([][3]float64, kinds), make([]int, kinds), 0.0
	for k := range shapes {
		shapes[k], counts[k] = [3]float64{1 + 3*rng.Float64(), 1 + 3*rng.Float64(), 1 + 3*rng.Float64()}, 1+rng.IntN(copies)
		total += shapes[k][0] * shapes[k][1] * shapes[k][2] * float64(counts[k])
	}
	p := ortho.Problem{Board: board, Gaps: true}
	for k, shape := range shapes {
		var size ortho.Vec
		for axis, side := range shape {
			size[axis] = max(int64(math.Round(side*math.Cbrt(fill*board.Volume()/total))), 1)
		}
		if sizes := ortho.Turnings(size, board, true); sizes != nil {
			p.Kinds = append(p.Kinds, ortho.Kind{Sizes: sizes, Min: counts[k], Max: counts[k]})
		}
	}
	return p
}

// RandomWithin returns a problem like Random's, on a board of at most so many cells and with few kinds,
// which the plain solver settles at once.
func RandomWithin(rng *rand.Rand, family Family, cells int64) ortho.Problem {
	const mostKinds = 8
	for {
		if p := Random(rng, family); volume(p.Board) <= cells && len(p.Kinds) <= mostKinds {
			return p
		}
	}
}

// Expect ends a test unless a search of a problem has some outcome, and any layout is sound.
func Expect(t *testing.T, run search.Run, p ortho.Problem, s ortho.Search, want ortho.Outcome) {
	t.Helper()
	layout, outcome := Settle(run, s, 2e10)
	if outcome != want {
		t.Fatalf("%+v: outcome %d, want %d", p, outcome, want)
	}
	if err := Check(p, layout); outcome == ortho.Found && err != nil {
		t.Fatalf("%+v: %v", p, err)
	}
}

// PlainOutcome returns Found or None, as the plain solver has it.
func PlainOutcome(p ortho.Problem) ortho.Outcome {
	if Plain(p).Any {
		return ortho.Found
	}
	return ortho.None
}
