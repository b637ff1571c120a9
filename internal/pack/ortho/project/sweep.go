package project

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/inlay/inlay/internal/search"
)

// maxShapes is how many sizes a sweeper's sets hold.
const maxShapes = 64

// A shape is a kind in one of its sizes.
type shape struct {
	size
	kind int
	twin uint64 // the set of its kind's shapes
}

// A lane is rows that are taken up to some x.
type lane struct{ end, h int64 }

// A front is a node of a sweeper: a vertical line, left of which all is decided.
type front struct {
	x, free int64
	waste   int64  // left of x
	lanes   []lane // that cross the line, the longest first
	left    []int16
	pieces  int
	// Sets of shapes: those with copies left, and those that may yet start at x. The last branch
	// starts no more, and moves the line to the next end.
	stocked, choices uint64
	started          int // the shape that the way here started, or -1
	startedAt        int64
}

// A sweeper is the tree that moves a line from left to right, and starts pieces where others end, as
// Clautiaux, Carlier and Moukrim do. It counts the waste exactly, so it wins where there is little.
type sweeper struct {
	*instance
	shapes []shape // the tallest first
	nodes  []front
	// eager starts every piece as soon as the columns have room. That loses no set of xs that
	// fits the columns, but may lose all that can be stacked.
	eager bool
	spent *search.Effort
}

// sweepEffort is what a node takes.
const sweepEffort = 60

func newSweeper(in *instance, eager bool, spent *search.Effort) projector {
	t := &sweeper{instance: in, eager: eager, spent: spent, nodes: make([]front, 0, in.pieces+1)}
	for k, kind := range in.kinds {
		for _, size := range kind.sizes {
			t.shapes = append(t.shapes, shape{size: size, kind: k})
		}
	}
	slices.SortStableFunc(t.shapes, func(a, b shape) int { return cmp.Compare(b.h, a.h) })
	var twins [maxShapes]uint64
	for i, s := range t.shapes {
		twins[s.kind] |= 1 << i
	}
	for i, s := range t.shapes {
		t.shapes[i].twin = twins[s.kind]
	}
	return t
}

func (t *sweeper) node(depth int) *front {
	if depth == len(t.nodes) {
		t.nodes = append(t.nodes, front{left: make([]int16, len(t.kinds))})
	}
	return &t.nodes[depth]
}

func (t *sweeper) root() int {
	n := t.node(0)
	all := ^uint64(0) >> (maxShapes - len(t.shapes))
	*n = front{free: t.height, lanes: n.lanes[:0], left: n.left, pieces: t.pieces, stocked: all, choices: all, started: -1}
	for k, kind := range t.kinds {
		n.left[k] = int16(kind.count)
	}
	return len(t.shapes)
}

// noTaller returns the set of shapes that are up to some height.
func (t *sweeper) noTaller(h int64) uint64 {
	lo, hi := 0, len(t.shapes)
	for lo < hi {
		if mid := (lo + hi) / 2; t.shapes[mid].h > h {
			lo = mid + 1
		} else {
			hi = mid
		}
	}
	return ^uint64(0) << lo
}

func (t *sweeper) descend(depth, branch int) int {
	*t.spent += sweepEffort
	n, from := t.node(depth+1), &t.nodes[depth]
	n.x, n.free, n.waste, n.pieces, n.stocked = from.x, from.free, from.waste, from.pieces, from.stocked
	n.lanes = append(n.lanes[:0], from.lanes...)
	copy(n.left, from.left)
	n.choices, n.started = from.choices, -1
	for range branch {
		n.choices &= n.choices - 1
	}
	if n.choices != 0 {
		t.start(n, bits.TrailingZeros64(n.choices))
		if n.pieces == 0 {
			return leaf
		}
	}
	for n.choices == 0 {
		if !t.move(n) {
			return 0
		}
	}
	return bits.OnesCount64(n.choices) + 1
}

func (t *sweeper) start(n *front, i int) {
	s := &t.shapes[i]
	n.started, n.startedAt = i, n.x
	n.pieces--
	if n.left[s.kind]--; n.left[s.kind] == 0 {
		n.stocked &^= s.twin
	}
	n.free -= s.h
	n.choices &= n.stocked & t.noTaller(n.free)
	l := lane{n.x + s.w, s.h}
	n.lanes = append(n.lanes, l)
	at := len(n.lanes) - 1
	for ; at > 0 && n.lanes[at-1].end < l.end; at-- {
		n.lanes[at] = n.lanes[at-1]
	}
	n.lanes[at] = l
}

// move takes the line to where the next piece ends, and reports whether the rest may still fit.
func (t *sweeper) move(n *front) bool {
	if len(n.lanes) == 0 {
		return false
	}
	next := n.lanes[len(n.lanes)-1].end
	// In a layout or its mirror image, the left half has at most half of the waste.
	if half := t.width / 2; n.x < half && n.waste+n.free*(min(next, half)-n.x) > t.slack/2 {
		return false
	}
	if n.waste += n.free * (next - n.x); n.waste > t.slack {
		return false
	}
	passed := uint64(0)
	if t.eager {
		passed = n.stocked & t.noTaller(n.free)
		for set := passed; set != 0; set &= set - 1 {
			if t.shapes[bits.TrailingZeros64(set)].w <= next-n.x {
				return false
			}
		}
	}
	n.x = next
	for len(n.lanes) > 0 && n.lanes[len(n.lanes)-1].end == next {
		n.free += n.lanes[len(n.lanes)-1].h
		n.lanes = n.lanes[:len(n.lanes)-1]
	}
	narrowest := t.width
	for set := n.stocked; set != 0; set &= set - 1 {
		i := bits.TrailingZeros64(set)
		s := &t.shapes[i]
		narrowest = min(narrowest, s.w)
		if next+s.w > t.width {
			if n.stocked &^= 1 << i; n.stocked&s.twin == 0 {
				return false
			}
		}
	}
	waste := n.waste
	for _, l := range n.lanes {
		if t.width-l.end >= narrowest {
			break
		}
		waste += l.h * (t.width - l.end)
	}
	n.choices = n.stocked & t.noTaller(n.free) &^ passed
	return waste <= t.slack
}

func (t *sweeper) bars(depth int, bars []bar) []bar {
	for _, n := range t.nodes[1 : depth+1] {
		if n.started >= 0 {
			s := t.shapes[n.started]
			bars = append(bars, bar{kind: s.kind, x: n.startedAt, w: s.w, h: s.h})
		}
	}
	return bars
}
