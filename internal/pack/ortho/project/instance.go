package project

import (
	"cmp"
	"math"
	"slices"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/search"
)

// mostSearched returns the most pieces in a core. A node's cost grows with them, and each has up to some
// dozens of nodes on the way down, so memory grows with their square.
func mostSearched(run search.Run) int {
	const fewest, most, bytesPerPair = 32, 256, 8 << 10
	return min(max(int(math.Sqrt(float64(run.Memory/bytesPerPair/int64(max(run.Threads, 1))))), fewest), most)
}

type size struct{ w, h int64 }

type kind struct {
	index int    // in the problem
	sizes []size // one or two
	count int
	area  int64
}

// least returns the least width and the least height.
func (k *kind) least() size {
	a, b := k.sizes[0], k.sizes[len(k.sizes)-1]
	return size{min(a.w, b.w), min(a.h, b.h)}
}

// An instance is a problem as seen with one of its axes for x. Only its larger pieces, the core, are
// searched. If they have no layout there is none, and if they have one the rest may fit in its gaps.
type instance struct {
	axis          int
	width, height int64
	kinds         []kind // of the core, the largest first
	fillers       []kind // the rest
	pieces        int    // of the core
	slack         int64  // the area that the core leaves empty
	transposes    bool   // it is the same along the other axis
}

// newInstance returns an instance whose core is every piece, or nil if they have too much area.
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
		if int64(k.Min) > in.slack/(a.w*a.h) {
			return nil
		}
		in.slack -= int64(k.Min) * a.w * a.h
		in.pieces += k.Min
		in.transposes = in.transposes && a == size{b.h, b.w}
		in.kinds = append(in.kinds, kind{index, sizes[first:], k.Min, a.w * a.h})
	}
	slices.SortStableFunc(in.kinds, func(a, b kind) int { return cmp.Compare(b.area, a.area) })
	return in
}

// core returns the instance with only so many of its largest pieces in the core.
func (in instance) core(pieces int) *instance {
	all := in.kinds
	for in.pieces > pieces {
		k := in.kinds[len(in.kinds)-1]
		out := min(k.count, in.pieces-pieces)
		in.kinds, in.fillers = in.kinds[:len(in.kinds)-1], all[len(in.kinds)-1:]
		in.pieces, in.slack = in.pieces-out, in.slack+int64(out)*k.area
		if out < k.count {
			in.fillers = slices.Clone(in.fillers)
			in.fillers[0].count, k.count = out, k.count-out
			in.kinds = append(slices.Clip(in.kinds), k)
		}
	}
	return &in
}

// larger returns how many pieces are left without the smallest, which have up to some area each and in all.
func (in *instance) larger(each, all int64) int {
	pieces := in.pieces
	for _, k := range slices.Backward(in.kinds[1:]) {
		all -= int64(k.count) * k.area
		if k.area > each || all < 0 {
			break
		}
		pieces -= k.count
	}
	return pieces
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
		placed := ortho.Placed{Size: ortho.Vec{2: 1}}
		if b.kind < len(in.kinds) {
			placed.Kind = in.kinds[b.kind].index
		} else {
			placed.Kind = in.fillers[b.kind-len(in.kinds)].index
		}
		placed.At[in.axis], placed.At[1-in.axis] = b.x, ys[i]
		placed.Size[in.axis], placed.Size[1-in.axis] = b.w, b.h
		layout[i] = placed
	}
	return layout
}
