package bitset

import (
	"math/bits"
	"slices"

	"github.com/inlay/inlay/internal/search"
)

// These are rough choices.
const (
	// ramp is how many nodes a cursor must have searched for each node that its stack of batches may
	// hold. Batches thus start at one node, and do not hold up a dive to an easy first solution.
	ramp = 16
	// rampLevels is how many levels the stack is expected to grow by.
	rampLevels = 8
	// nodeWords is how many words of the table a node may read before it counts as more than one
	// against a budget.
	nodeWords = 4096
)

// A cursor is a depth-first search whose stack holds a batch of nodes at each level.
type cursor struct {
	*Table
	visit search.Visit
	sub   search.Subproblem

	levels []*level // those up to top are the stack, the rest are kept for their memory
	top    int
	fresh  bool // the root has not been looked at
	halted bool // by the visit

	searched uint64 // since Start, with the work of pruning counted as nodes
	found    uint64 // in this Advance

	squeezer
	forecast
	verdict
	tallies  []uint32
	forks    []fork
	solution []int32
}

// Cursor returns a cursor on the table. With a nil visit it only counts.
func (t *Table) Cursor(visit search.Visit) search.Cursor { return t.newCursor(visit, undecided) }

// Cutter returns a cursor that never prunes. Stored shards depend on how it branches.
func (t *Table) Cutter(visit search.Visit) search.Cursor { return t.newCursor(visit, neverPruning) }

func (t *Table) newCursor(visit search.Visit, v verdict) *cursor {
	if t.loose { // the kernels take every option to clear a row
		v = neverPruning
	}
	return &cursor{Table: t, visit: visit, top: -1, verdict: v, forks: make([]fork, maxBatch+t.root.words+1)}
}

func (c *cursor) Start(sub search.Subproblem) {
	c.sub, c.top, c.searched, c.fresh, c.halted = sub, -1, 0, false, false
	c.forecast = forecast{}
	root := c.push(&c.root, 0, 1)
	root.share = sub.Share
	copy(root.live, c.usable)
	clear(root.used)
	for _, option := range sub.Barred {
		root.live[option/64] &^= 1 << (option % 64)
	}
	open := int32(c.once)
	for _, option := range sub.Taken {
		if root.live[option/64]&(1<<(option%64)) == 0 {
			c.top = -1
			return
		}
		root.live[option/64] &^= 1 << (option % 64)
		option := c.root.options[option]
		open -= c.closes(option)
		for _, row := range c.clearedBy(option) {
			c.root.strike(root.live, c.root.place[row])
		}
		if c.spends != nil {
			c.spend(&c.root, option, root.live, root.used)
		}
	}
	root.nodes[0] = node{option: noOption, open: open}
	c.fresh = true
}

func (c *cursor) Advance(budget uint64) (nodes, found uint64, done bool) {
	before := c.searched
	c.found = 0
	if c.fresh {
		c.fresh = false
		c.sift(c.levels[0])
	}
	for spent := uint64(0); c.top >= 0 && !c.halted; {
		l := c.levels[c.top]
		switch {
		case l.waiting() == 0:
			if c.top > 0 && l.view != c.levels[c.top-1].view {
				c.learn(l.view)
			}
			c.top--
		case spent >= max(budget, 1):
			return c.searched - before, c.found, false
		case c.nextToSqueeze(l):
			c.squeeze(l)
		default:
			searched, parent := c.searched, l.nodes[l.next]
			c.descend(l, c.batch(l.view))
			spent += (c.searched - searched) * uint64(1+len(l.view.columns)/nodeWords)
			c.worked += c.searched - searched
			if c.worked >= c.due {
				c.reconsider(c.top-1, parent)
			}
		}
	}
	return c.searched - before, c.found, c.top < 0
}

// batch returns how many nodes to make at a time.
func (c *cursor) batch(v *view) int {
	earned := c.searched / uint64(ramp*(c.top+rampLevels))
	n := 1 << bits.Len64(min(earned, maxBatch-1)) // the next power of two
	if n*v.pitch > batchWords {
		return max(batchWords/v.pitch, 1)
	}
	return n
}

// push adds a level with room for so many nodes.
func (c *cursor) push(v *view, squeezes, nodes int) *level {
	c.top++
	if c.top == len(c.levels) {
		c.levels = append(c.levels, new(level))
	}
	l := c.levels[c.top]
	l.view, l.squeezes, l.next, l.judged = v, squeezes, 0, 0
	l.nodes = resize(l.nodes, nodes)
	l.live = resize(l.live, nodes*v.pitch)
	l.used = resize(l.used, nodes*len(c.quotas))
	return l
}

// descend pushes a batch of children of the top level's waiting nodes.
func (c *cursor) descend(from *level, batch int) {
	v, first := from.view, from.next
	to := c.push(v, from.squeezes, batch)
	c.expand(from, to)
	made := len(to.nodes)
	to.share = from.handDown(first, made)
	if quotas := len(c.quotas); quotas > 0 {
		for _, n := range to.nodes {
			used := to.usedAt(n.slot, quotas)
			copy(used, from.usedAt(from.nodes[n.parent].slot, quotas))
			c.spend(v, n.option, to.liveAt(n.slot), used)
		}
	}
	if from.squeezes > 0 { // the table's own view is shared
		v.served += made
	}
	c.sift(to)
}

// expand makes the children, whose options then no longer count as untried.
func (c *cursor) expand(from, to *level) {
	expand := c.kernel.expand[from.view.variant()]
	if expand == nil || c.loose {
		expandPortable(c.Table, from, to)
		return
	}
	expand(c.Table, from, to, &c.forks[0])
	// The batch may have ended among a parent's options. Those that have a child are tried.
	for i := len(to.nodes) - 1; i >= 0 && int(to.nodes[i].parent) == from.next; i-- {
		parent := from.nodes[from.next]
		from.view.pop(from.liveAt(parent.slot), parent.row)
	}
}

// sift reports the solutions among the top level's new nodes, and keeps those that can branch.
func (c *cursor) sift(l *level) {
	c.searched += uint64(len(l.nodes))
	c.tallies = resize(c.tallies, len(l.nodes)*l.view.scanned)
	sift := c.kernel.sift[l.view.variant()]
	closed := sift(l, c.tallies)
	if c.worthPruning(l) {
		c.prune(l)
		if len(l.nodes) > 0 {
			sift(l, c.tallies)
		}
	}
	if !closed && len(c.quotas) == 0 {
		return
	}
	kept := 0
	for _, n := range l.nodes {
		if c.settle(l, &n) {
			l.nodes[kept] = n
			kept++
		}
	}
	l.nodes = l.nodes[:kept]
}

// settle does for a node what the kernels leave: quotas, solutions, and the choice of a side row
// when no once-item is open. It reports whether the node can branch.
func (c *cursor) settle(l *level, n *node) bool {
	live := l.liveAt(n.slot)
	row, ok := c.neediest(l.view, live, l.usedAt(n.slot, len(c.quotas)))
	switch {
	case !ok || n.open > 0:
		return ok
	case row >= 0:
		n.row = row
		return true
	}
	c.report(*n)
	if !c.loose {
		return false
	}
	n.row = l.view.place[c.everyRow]
	return size(live) > 0
}

func (c *cursor) report(n node) {
	if c.halted {
		return
	}
	c.found++
	if c.visit != nil {
		c.solution = c.appendPath(c.solution[:0], c.top, n)
		c.halted = !c.visit(c.solution, c.sub.Tag)
	}
}

// appendPath appends the options taken on the way to a node of the given level.
func (c *cursor) appendPath(path []int32, depth int, n node) []int32 {
	path = append(path, c.sub.Taken...)
	start := len(path)
	for ; depth > 0; depth-- {
		if n.option != noOption {
			path = append(path, c.number(n.option))
		}
		n = c.levels[depth-1].nodes[n.parent]
	}
	slices.Reverse(path[start:])
	return path
}
