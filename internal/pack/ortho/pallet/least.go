package pallet

import (
	"slices"

	"github.com/inlay/inlay/internal/pack/ortho"
)

// An Equivalent is the least problem that has the same layouts as one of a single kind, each standing
// for so many equal layers.
type Equivalent struct {
	ortho.Problem
	Layers int

	from  ortho.Problem
	axes  [3]int   // of the first problem
	sides [2]int64 // the rectangle's two, in this problem; 0 where they are unchanged
	real  [2]int64
}

// Least returns the equivalent of a reduced problem with gaps. Other problems than those of one kind stay as they are.
//
// Boxes that all stand equally high lie in layers, since each crosses just one of the planes at the
// multiples of that height. And only the ways to fill each side of a board with a rectangle's two sides
// matter (Dowsland), so 1200x800 with 235x170 is the same problem as 36x24 with 7x5.
func Least(p ortho.Problem) Equivalent {
	e := Equivalent{Problem: p, Layers: 1, from: p, axes: [3]int{0, 1, 2}}
	if len(p.Kinds) != 1 {
		return e
	}
	up := 2
	for up >= 0 && len(p.DistinctSides(up)) > 1 {
		up--
	}
	if up < 0 {
		return e
	}
	kind := p.Kinds[0]
	e.axes[up], e.axes[2] = 2, up
	e.Layers = int(p.Board[up] / kind.Sizes[0][up])
	flat := func(v ortho.Vec) ortho.Vec { return ortho.Vec{v[e.axes[0]], v[e.axes[1]], 1} }
	e.Board, kind.Sizes = flat(p.Board), slices.Clone(kind.Sizes)
	for i, size := range kind.Sizes {
		kind.Sizes[i] = flat(size)
	}
	kind.Min, kind.Max = (kind.Min+e.Layers-1)/e.Layers, (kind.Max+e.Layers-1)/e.Layers
	if long, short := turning(kind.Sizes); long > 0 && max(e.Board[0], e.Board[1])/short <= mostInRow {
		e.real = [2]int64{long, short}
		e.sides, e.Board = leastSides(e.Board, long, short)
		kind.Sizes = []ortho.Vec{{e.sides[0], e.sides[1], 1}, {e.sides[1], e.sides[0], 1}}
	}
	e.Kinds = []ortho.Kind{kind}
	return e
}

// mostInRow is the longest row for which lesser sides are sought. The search takes its square.
const mostInRow = 2000

// turning returns the sides of a rectangle if these are its two ways to lie, and else zeros.
func turning(sizes []ortho.Vec) (long, short int64) {
	if a, b := sizes[0][0], sizes[0][1]; sizes[0][2] == 1 && slices.Equal(sizes[1:], []ortho.Vec{{b, a, 1}}) {
		return max(a, b), min(a, b)
	}
	return 0, 0
}

// leastSides walks down the Stern-Brocot tree towards long/short. The ratios that keep every row are an
// interval round it, so the first that does is the simplest.
func leastSides(board ortho.Vec, long, short int64) (sides [2]int64, least ortho.Vec) {
	for below, above := [2]int64{1, 1}, [2]int64{1, 0}; ; {
		sides = [2]int64{below[0] + above[0], below[1] + above[1]}
		least = ortho.Vec{sameRows(board[0], long, short, sides), sameRows(board[1], long, short, sides), 1}
		switch {
		case least[0] > 0 && least[1] > 0:
			return sides, least
		case sides[0]*short < sides[1]*long:
			below = sides
		default:
			above = sides
		}
	}
}

// sameRows returns the least length in which other sides have just the rows that long and short have in
// this one, or 0.
func sameRows(length, long, short int64, sides [2]int64) (least int64) {
	tooLong := (length/long + 1) * sides[0]
	for i := range length/long + 1 {
		row := i*sides[0] + (length-i*long)/short*sides[1]
		least, tooLong = max(least, row), min(tooLong, row+sides[1])
		if least >= tooLong {
			return 0
		}
	}
	return least
}

// Copies returns how many of the first problem's only kind there are in so many of this one's.
func (e Equivalent) Copies(copies int64) int64 {
	return min(copies*int64(e.Layers), int64(e.from.Kinds[0].Max))
}

// Restore returns a layout of this problem as one of the first.
func (e Equivalent) Restore(layout ortho.Layout) ortho.Layout {
	if len(e.Kinds) != 1 || e.from.Board == e.Board && e.sides == e.real && e.axes[2] == 2 {
		return layout
	}
	// A position becomes the longest real row whose counterpart fits before it.
	lengths := map[int64]int64{}
	real := func(length int64) int64 {
		if e.sides == e.real {
			return length
		}
		if _, known := lengths[length]; !known {
			for i := range length/e.sides[0] + 1 {
				lengths[length] = max(lengths[length], i*e.real[0]+(length-i*e.sides[0])/e.sides[1]*e.real[1])
			}
		}
		return lengths[length]
	}
	kind, up := e.from.Kinds[0], e.axes[2]
	restored := make(ortho.Layout, min(len(layout)*e.Layers, kind.Max))
	for i := range restored {
		from, to := layout[i%len(layout)], &restored[i]
		to.At[up], to.Size[up] = int64(i/len(layout))*kind.Sizes[0][up], kind.Sizes[0][up]
		for axis, first := range e.axes[:2] {
			to.At[first], to.Size[first] = real(from.At[axis]), from.Size[axis]
			if e.sides != e.real {
				to.Size[first] = e.real[slices.Index(e.sides[:], from.Size[axis])]
			}
		}
	}
	return restored
}
