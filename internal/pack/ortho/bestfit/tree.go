package bestfit

import "math"

// A tree is a k-d tree of shapes by width and height. It finds the dearest that is left within any
// bounds on both. The root of each stretch of nodes is the middle one.
type tree struct {
	nodes []node
	steps int // nodes visited
}

// A bounds is a range of widths and one of heights, ends included.
type bounds struct{ minW, maxW, minH, maxH int32 }

type node struct {
	w, h, lot int32
	// price is the shape's own, and dearest the highest in its subtree; gone if there is none left.
	price, dearest float32
	// bounds holds the shapes that are left in the subtree.
	bounds
}

const gone = -math.MaxFloat32

func (n *node) shape() shape { return shape{int64(n.w), int64(n.h), n.lot} }

func newTree(shapes []shape) *tree {
	t := &tree{nodes: make([]node, len(shapes))}
	for i, s := range shapes {
		t.nodes[i] = node{w: int32(s.w), h: int32(s.h), lot: s.lot}
	}
	arrange(t.nodes, false)
	return t
}

// arrange puts the median in the middle, by Hoare's selection, and so on in each half by the other side.
func arrange(nodes []node, byHeight bool) {
	if len(nodes) < 2 {
		return
	}
	key := func(i int) int32 {
		if byHeight {
			return nodes[i].h
		}
		return nodes[i].w
	}
	mid := len(nodes) / 2
	for lo, hi := 0, len(nodes)-1; lo < hi; {
		// A pivot from a scattered place keeps sorted input from being slow.
		const knuthsMultiplier = 2654435761
		pivot, i, k := key(lo+int(uint32(lo^hi<<7)*knuthsMultiplier>>4)%(hi-lo+1)), lo, hi
		for i <= k {
			for key(i) < pivot {
				i++
			}
			for key(k) > pivot {
				k--
			}
			if i <= k {
				nodes[i], nodes[k] = nodes[k], nodes[i]
				i, k = i+1, k-1
			}
		}
		if k < mid {
			lo = i
		}
		if mid < i {
			hi = k
		}
	}
	arrange(nodes[:mid], !byHeight)
	arrange(nodes[mid+1:], !byHeight)
}

// stock prices the shapes of the lots that have pieces left, and takes out the others.
func (t *tree) stock(lo, hi int, prices []float64, left []int32) {
	if lo == hi {
		return
	}
	mid := (lo + hi) / 2
	n := &t.nodes[mid]
	n.price = gone
	if left[n.lot] > 0 {
		n.price = float32(prices[n.lot])
	}
	t.stock(lo, mid, prices, left)
	t.stock(mid+1, hi, prices, left)
	t.sum(lo, hi)
}

// sum works out a subtree's root from its children, and reports whether that changed it.
func (t *tree) sum(lo, hi int) (changed bool) {
	t.steps++
	mid := (lo + hi) / 2
	n := &t.nodes[mid]
	dearest, b := n.price, bounds{n.w, n.w, n.h, n.h}
	if n.price == gone {
		b = bounds{minW: math.MaxInt32, minH: math.MaxInt32}
	}
	for _, half := range [2][2]int{{lo, mid}, {mid + 1, hi}} {
		if half[0] < half[1] {
			child := &t.nodes[(half[0]+half[1])/2]
			if child.dearest > dearest {
				dearest = child.dearest
			}
			b = bounds{min(b.minW, child.minW), max(b.maxW, child.maxW), min(b.minH, child.minH), max(b.maxH, child.maxH)}
		}
	}
	changed = dearest != n.dearest || b != n.bounds
	n.dearest, n.bounds = dearest, b
	return changed
}

// remove takes a node out of a subtree.
func (t *tree) remove(lo, hi, at int) (changed bool) {
	switch mid := (lo + hi) / 2; {
	case at < mid:
		changed = t.remove(lo, mid, at)
	case at > mid:
		changed = t.remove(mid+1, hi, at)
	default:
		t.nodes[at].price, changed = gone, true
	}
	return changed && t.sum(lo, hi)
}

func (t *tree) root() *node { return &t.nodes[len(t.nodes)/2] }

// dearest returns the dearest node that fits a width and a height, or nil if none fits. In haste it
// settles for what a glance finds.
func (t *tree) dearest(w, h int64, inHaste bool) *node {
	if inHaste {
		if n := t.glance(0, w, 0, h, gone); n != nil {
			return n
		}
	}
	q := query{bounds: bounds{maxW: int32(w), maxH: int32(h)}, floor: gone, lastStep: math.MaxInt}
	t.find(0, len(t.nodes), &q)
	return q.found
}

// glanceSteps ends a glance. A full search of a thin range takes about the root of the tree's size.
const glanceSteps = 64

// glance returns the dearest node that a short search finds within bounds and over a price, or nil.
func (t *tree) glance(minW, maxW, minH, maxH int64, floor float64) *node {
	q := query{bounds: bounds{int32(minW), int32(maxW), int32(minH), int32(maxH)}, floor: float32(floor), lastStep: t.steps + glanceSteps}
	t.find(0, len(t.nodes), &q)
	return q.found
}

type query struct {
	bounds
	floor    float32 // the price to beat
	lastStep int
	found    *node
}

func (t *tree) find(lo, hi int, q *query) {
	for lo < hi && t.steps < q.lastStep {
		t.steps++
		mid := (lo + hi) / 2
		n := &t.nodes[mid]
		if n.dearest <= q.floor || n.minW > q.maxW || n.maxW < q.minW || n.minH > q.maxH || n.maxH < q.minH {
			return
		}
		if n.price > q.floor && n.w >= q.minW && n.w <= q.maxW && n.h >= q.minH && n.h <= q.maxH {
			q.floor, q.found = n.price, n
		}
		t.find(mid+1, hi, q) // larger shapes are dearer, as a rule
		hi = mid
	}
}
