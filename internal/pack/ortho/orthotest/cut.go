package orthotest

import (
	"math/rand/v2"
	"slices"

	"github.com/inlay/inlay/internal/pack/ortho"
)

// Cut returns the pieces of a flat board that is cut at random into about so many, large parts
// first. A share of the cuts are pinwheels of five, and the rest run from edge to edge.
func Cut(rng *rand.Rand, board ortho.Vec, pieces int, pinwheels float64, turns bool) ortho.Problem {
	parts := []ortho.Vec{board}
	for try := 0; len(parts) < pieces && try < 100*pieces; try++ {
		i := rng.IntN(len(parts))
		for range 2 {
			if other := rng.IntN(len(parts)); parts[other].Area() > parts[i].Area() {
				i = other
			}
		}
		w, h := parts[i][0], parts[i][1]
		inside := func(side int64) int64 { return 1 + side/8 + rng.Int64N(side-1-side/4) }
		switch {
		case min(w, h) > 2 && len(parts)+4 <= pieces && rng.Float64() < pinwheels:
			x, y := []int64{inside(w), inside(w)}, []int64{inside(h), inside(h)}
			x1, x2, y1, y2 := slices.Min(x), slices.Max(x), slices.Min(y), slices.Max(y)
			if x1 < x2 && y1 < y2 {
				parts[i] = ortho.Vec{x2 - x1, y2 - y1, 1}
				parts = append(parts, ortho.Vec{x2, y1, 1}, ortho.Vec{w - x2, y2, 1}, ortho.Vec{w - x1, h - y2, 1}, ortho.Vec{x1, h - y1, 1})
			}
		case w*h > 1:
			axis := 0
			if rng.Int64N(w+h-2) >= w-1 {
				axis = 1
			}
			rest := parts[i]
			parts[i][axis] = inside(rest[axis])
			rest[axis] -= parts[i][axis]
			parts = append(parts, rest)
		}
	}
	return problemOf(board, parts, turns)
}

// problemOf returns the problem of putting the parts of a board together again.
func problemOf(board ortho.Vec, parts []ortho.Vec, turns bool) ortho.Problem {
	p := ortho.Problem{Board: board}
	for _, part := range parts {
		k := slices.IndexFunc(p.Kinds, func(k ortho.Kind) bool { return slices.Contains(k.Sizes, part) })
		if k < 0 {
			k, p.Kinds = len(p.Kinds), append(p.Kinds, ortho.Kind{Sizes: ortho.Turnings(part, board, turns)})
		}
		p.Kinds[k].Min++
		p.Kinds[k].Max++
	}
	return p
}
