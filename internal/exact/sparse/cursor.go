package sparse

import (
	"slices"

	"github.com/inlay/inlay/internal/exact/matrix"
	"github.com/inlay/inlay/internal/search"
)

// A choice is an option that is first taken, and then ruled out.
type choice struct {
	option int32
	live   int32 // before the choice
	taken  bool
	other  float64 // the share of the second branch
	open   bool    // the second branch is still to be searched
	nodes  uint64  // the cursor's count when the choice was made
}

type cursor struct {
	*sets
	visit search.Visit
	sub   search.Subproblem

	path     []choice // the subproblem's own choices first
	solution []int32
	share    float64 // of the node that the path leads to
	waiting  float64 // the summed shares of the open choices
	nodes    uint64
	done     bool
	stopped  bool

	inner *handover // searches that node in the cursor's place, if not nil
}

// Cursor returns a search of the matrix that tries earlier options first. With a nil visit it only counts.
func Cursor(m *matrix.Matrix, visit search.Visit) search.Cursor {
	return &cursor{sets: newSets(m), visit: visit, done: true}
}

func (c *cursor) Start(sub search.Subproblem) {
	for len(c.path) > 0 {
		c.pop()
	}
	c.sub, c.share, c.waiting, c.inner, c.done, c.stopped = sub, sub.Share, 0, nil, false, false
	for _, option := range sub.Taken {
		if !c.isLive(option) {
			c.done = true
			return
		}
		c.push(choice{option: option, taken: true})
	}
	for _, option := range sub.Barred {
		if c.isLive(option) {
			c.push(choice{option: option})
		}
	}
}

func (c *cursor) push(ch choice) {
	ch.live, ch.nodes = c.live, c.nodes
	c.path = append(c.path, ch)
	if ch.taken {
		c.take(ch.option)
		c.solution = append(c.solution, ch.option)
	} else {
		c.bar(ch.option)
	}
}

func (c *cursor) pop() choice {
	ch := c.path[len(c.path)-1]
	c.path = c.path[:len(c.path)-1]
	c.revive(ch.live)
	if ch.taken {
		c.count(ch.option, -1)
		c.solution = c.solution[:len(c.solution)-1]
	}
	return ch
}

func (c *cursor) Advance(budget uint64) (nodes, found uint64, done bool) {
	start := c.nodes
	for !c.done && !c.stopped && c.nodes-start < budget {
		if c.inner != nil {
			nodes, more, done := c.inner.Advance(budget - (c.nodes - start))
			c.nodes += nodes
			found += more
			if done {
				c.inner = nil
				c.backtrack()
			}
			continue
		}
		c.nodes++
		item, degree := c.tightest()
		switch degree {
		case closed:
			found++
			c.stopped = c.visit != nil && !c.visit(c.solution, c.sub.Tag)
			c.backtrack()
		case 0:
			c.backtrack()
		case optional:
			c.branch(item, 2) // with its first option, or without
		default:
			c.branch(item, degree)
		}
	}
	return c.nodes - start, found, c.done
}

// branch takes an item's first option, which gets one of degree equal parts of the share.
func (c *cursor) branch(item int32, degree uint32) {
	other := c.share - c.share/float64(degree)
	c.share -= other
	c.waiting += other
	c.push(choice{option: c.firstOption(item), taken: true, other: other, open: degree > 1})
}

// backtrack moves on to the second branch of the latest open choice.
func (c *cursor) backtrack() {
	for len(c.path) > 0 {
		ch := c.pop()
		if ch.open {
			c.share = ch.other
			c.waiting -= ch.other
			c.push(choice{option: ch.option})
			c.handOverAfter(c.nodes - ch.nodes)
			return
		}
	}
	c.done = true
}

func (c *cursor) Split() (search.Subproblem, bool) {
	at := slices.IndexFunc(c.path, func(ch choice) bool { return ch.open })
	if at < 0 {
		return c.splitInner()
	}
	ch := &c.path[at]
	ch.open = false
	c.waiting -= ch.other
	sub := c.below(c.path[:at], ch.other)
	sub.Barred = append(sub.Barred, ch.option)
	return sub, true
}

// below returns the subproblem that a path leads to.
func (c *cursor) below(path []choice, share float64) search.Subproblem {
	sub := search.Subproblem{Weight: c.sub.Weight, Share: share, Tag: c.sub.Tag}
	for _, ch := range path {
		if ch.taken {
			sub.Taken = append(sub.Taken, ch.option)
		} else {
			sub.Barred = append(sub.Barred, ch.option)
		}
	}
	return sub
}

func (c *cursor) Left() float64 {
	switch {
	case c.done:
		return 0
	case c.inner != nil:
		return max(c.waiting, 0) + c.inner.Left()
	}
	return max(c.waiting, 0) + c.share
}
