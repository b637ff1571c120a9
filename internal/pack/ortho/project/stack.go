package project

import (
	"cmp"
	"slices"

	"github.com/inlay/inlay/internal/search"
)

// A bar is a piece whose x is known.
type bar struct {
	kind    int
	x, w, h int64
	// The columns that it spans, from first up to last, between the sides of all bars.
	first, last int
}

// What a column's top may be, if no bar.
const (
	onFloor = -1
	onWaste = -2
)

type column struct {
	top   int64
	spare int64 // how much more of it may be wasted
	under int   // the bar at the top
}

// A skyline is a node of the search for each bar's y.
type skyline struct {
	columns []column
	ys      []int64 // of each bar, or -1
	left    int
	// The valley that is filled next, and the bars that may be the leftmost on its floor. The last
	// branch leaves the floor empty.
	first, last int
	choices     []int
}

// A stacker is the tree that gives each bar its y. Every bar rests on another or on the floor, so a
// valley of the skyline either has a bar on its floor, or is empty up to its lower side.
type stacker struct {
	height int64
	bars   []bar
	edges  []int64
	nodes  []skyline
	spare  []int
	queue  []waiting
	loads  []int64
	*log
}

// The effort of a node for each bar, and for each that is still to be laid.
const stackEffort, waitEffort = 6, 20

func (s *stacker) node(depth int) *skyline {
	if depth == len(s.nodes) {
		s.nodes = append(s.nodes, skyline{})
	}
	return &s.nodes[depth]
}

func (s *stacker) root() int {
	s.spent += search.Effort(16 * stackEffort * len(s.bars))
	slices.SortFunc(s.bars, func(a, b bar) int {
		return cmp.Or(cmp.Compare(a.x, b.x), cmp.Compare(b.w, a.w), cmp.Compare(b.h, a.h))
	})
	s.edges = s.edges[:0]
	for _, b := range s.bars {
		s.edges = append(s.edges, b.x, b.x+b.w)
	}
	slices.Sort(s.edges)
	s.edges = slices.Compact(s.edges)

	n := s.node(0)
	n.columns, n.ys, n.left = n.columns[:0], n.ys[:0], len(s.bars)
	for range len(s.edges) - 1 {
		n.columns = append(n.columns, column{spare: s.height, under: onFloor})
	}
	for i := range s.bars {
		b := &s.bars[i]
		b.first, _ = slices.BinarySearch(s.edges, b.x)
		b.last, _ = slices.BinarySearch(s.edges, b.x+b.w)
		n.ys = append(n.ys, -1)
		for c := b.first; c < b.last; c++ {
			n.columns[c].spare -= b.h
		}
	}
	for c := range n.columns {
		s.closeIfDone(&n.columns[c])
	}
	return s.chooseValley(n)
}

// closeIfDone makes a wall of a column that no more bars span.
func (s *stacker) closeIfDone(c *column) {
	if c.top+c.spare == s.height {
		c.top, c.spare = s.height, 0
	}
}

func (s *stacker) descend(depth, branch int) int {
	s.spent += search.Effort(stackEffort * len(s.bars))
	n, from := s.node(depth+1), &s.nodes[depth]
	n.columns, n.ys, n.left = append(n.columns[:0], from.columns...), append(n.ys[:0], from.ys...), from.left
	emptyUpTo := from.last
	if branch < len(from.choices) {
		i := from.choices[branch]
		b := s.bars[i]
		n.ys[i] = n.columns[b.first].top
		n.left--
		if n.left == 0 {
			return leaf
		}
		for c := b.first; c < b.last; c++ {
			n.columns[c].top += b.h
			n.columns[c].under = i
			s.closeIfDone(&n.columns[c])
		}
		emptyUpTo = b.first
	}
	if from.first < emptyUpTo && !s.raise(n, from.first, emptyUpTo) {
		return 0
	}
	if !s.hasRoom(n) {
		return 0
	}
	return s.chooseValley(n)
}

// A waiting bar can lie no lower than the highest of its columns.
type waiting struct {
	lowest int64
	bar    int
}

// hasRoom reports whether, in each column, the bars that must lie above any height fit above it.
func (s *stacker) hasRoom(n *skyline) bool {
	queue := s.queue[:0]
	for i := range s.bars {
		if n.ys[i] >= 0 {
			continue
		}
		w := waiting{bar: i}
		for _, c := range n.columns[s.bars[i].first:s.bars[i].last] {
			w.lowest = max(w.lowest, c.top)
		}
		queue = append(queue, w)
		at := len(queue) - 1
		for ; at > 0 && queue[at-1].lowest < w.lowest; at-- {
			queue[at] = queue[at-1]
		}
		queue[at] = w
	}
	s.queue, s.loads = queue, append(s.loads[:0], make([]int64, len(n.columns))...)
	s.spent += search.Effort(waitEffort * len(queue))
	for _, w := range queue {
		b := &s.bars[w.bar]
		for c := b.first; c < b.last; c++ {
			s.loads[c] += b.h
			if w.lowest+s.loads[c] > s.height {
				return false
			}
		}
	}
	return true
}

func (s *stacker) topOf(n *skyline, c int) int64 {
	if c < 0 || c == len(n.columns) {
		return s.height
	}
	return n.columns[c].top
}

// raise wastes a valley up to its lower side. It fails if a column has not so much to spare, or if a
// bar could move down into the waste.
func (s *stacker) raise(n *skyline, first, last int) bool {
	rise := min(s.topOf(n, first-1), s.topOf(n, last)) - n.columns[first].top
	for c := first; c < last; c++ {
		col := &n.columns[c]
		if col.spare < rise {
			return false
		}
		*col = column{col.top + rise, col.spare - rise, onWaste}
	}
	for i, b := range s.bars {
		if n.ys[i] < 0 && first <= b.first && b.last <= last && b.h <= rise {
			return false
		}
	}
	return true
}

// chooseValley takes the valley with the fewest choices, and returns its number of branches.
func (s *stacker) chooseValley(n *skyline) int {
	chosen := false
	i := 0
	for first, last := 0, 0; first < len(n.columns); first = last {
		top := n.columns[first].top
		for last < len(n.columns) && n.columns[last].top == top {
			last++
		}
		if s.topOf(n, first-1) <= top || s.topOf(n, last) <= top {
			continue
		}
		choices := s.spare[:0]
		for ; i < len(s.bars) && s.bars[i].first < last; i++ {
			if b := &s.bars[i]; n.ys[i] < 0 && first <= b.first && b.last <= last && s.mayRest(n, i) {
				choices = append(choices, i)
			}
		}
		if !chosen || len(choices) < len(n.choices) {
			chosen, n.first, n.last = true, first, last
			choices, n.choices = n.choices, choices
		}
		s.spare = choices
	}
	return len(n.choices) + 1
}

// mayRest reports whether a bar would lie on something. Of bars that could change places, the first goes first.
func (s *stacker) mayRest(n *skyline, i int) bool {
	b := &s.bars[i]
	if i > 0 && n.ys[i-1] < 0 && s.bars[i-1].x == b.x && s.bars[i-1].w == b.w && s.bars[i-1].h == b.h {
		return false
	}
	if under := n.columns[b.first].under; under > i && s.bars[under].first == b.first && s.bars[under].last == b.last {
		return false
	}
	for _, c := range n.columns[b.first:b.last] {
		if c.under != onWaste {
			return true
		}
	}
	return false
}
