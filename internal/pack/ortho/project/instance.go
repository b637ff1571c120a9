package project

import (
	"cmp"
	"slices"

	"github.com/inlay/inlay/internal/pack/ortho"
)

// maxPieces is the most that are searched, since a node's cost grows with them. Of more, the largest
// may still show that there is no layout.
const maxPieces = 256

type size struct{ w, h int64 }

type kind struct {
	index int    // in the problem
	sizes []size // one or two
	count int
	area  int64 // the least
}

// least returns the least width and the least height.
func (k *kind) least() size {
	a, b := k.sizes[0], k.sizes[len(k.sizes)-1]
	return size{min(a.w, b.w), min(a.h, b.h)}
}

// An instance is a problem as seen with one of its axes for x.
type instance struct {
	axis          int
	width, height int64
	kinds         []kind // the largest first
	pieces        int
	shapes        int
	slack         int64 // the area that stays empty; below 0 if the pieces have too much
	partial       bool  // some pieces are left out
	transposes    bool  // it is the same along the other axis
}

func newInstance(p ortho.Problem, axis int) *instance {
	in := &instance{axis: axis, width: p.Board[axis], height: p.Board[1-axis], slack: p.Board.Area()}
	in.transposes = in.width == in.height
	in.kinds = make([]kind, 0, len(p.Kinds))
	sizes := make([]size, 0, 2*len(p.Kinds))
	for index, k := range p.Kinds {
		if k.Min == 0 {
			continue
		}
		first := len(sizes)
		for _, s := range k.Sizes {
			sizes = append(sizes, size{s[axis], s[1-axis]})
		}
		a, b := sizes[first], sizes[len(sizes)-1]
		in.transposes = in.transposes && a == size{b.h, b.w}
		in.kinds = append(in.kinds, kind{index, sizes[first:], k.Min, min(a.w*a.h, b.w*b.h)})
	}
	slices.SortStableFunc(in.kinds, func(a, b kind) int { return cmp.Compare(b.area, a.area) })
	for k := range in.kinds {
		kind := &in.kinds[k]
		if in.pieces == maxPieces {
			in.kinds, in.partial = in.kinds[:k], true
			break
		}
		if kind.count > maxPieces-in.pieces {
			kind.count, in.partial = maxPieces-in.pieces, true
		}
		if int64(kind.count) > in.slack/kind.area {
			in.slack = -1
			break
		}
		in.slack -= int64(kind.count) * kind.area
		in.pieces += kind.count
		in.shapes += len(kind.sizes)
	}
	return in
}

// crowding returns about how many pieces share a column. With fewer, the columns rule out more.
func (in *instance) crowding() float64 {
	var area, weighted float64
	for _, k := range in.kinds {
		a := float64(k.count) * float64(k.area)
		area += a
		weighted += a * float64(k.sizes[0].h+k.sizes[len(k.sizes)-1].h) / 2
	}
	return float64(in.height) * area / weighted
}

// layout returns the bars at their ys, in the problem's terms.
func (in *instance) layout(bars []bar, ys []int64) ortho.Layout {
	layout := make(ortho.Layout, len(bars))
	for i, b := range bars {
		placed := ortho.Placed{Kind: in.kinds[b.kind].index, Size: ortho.Vec{2: 1}}
		placed.At[in.axis], placed.At[1-in.axis] = b.x, ys[i]
		placed.Size[in.axis], placed.Size[1-in.axis] = b.w, b.h
		layout[i] = placed
	}
	return layout
}
