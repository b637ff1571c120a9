package polygon

import (
	"slices"

	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/search"
)

// NodeEffort is what it takes to lay one tile in a depth-first search.
const NodeEffort search.Effort = 30

// A cursor backtracks over a plan's stages.
type cursor struct {
	*plan
	visit search.Visit
	sub   search.Subproblem
	// The levels from top to depth may have untried entries. Those before depth have laid a face.
	top, depth int
	levels     []level
	laid       []face
	layout     []int32
}

type level struct {
	span
	kind  int32
	slack slack // before this level
	// each is the part of the whole search below one child. It is 0 until someone asks.
	each float64
}

// Cursor returns a cursor that visits each perfect layout, or only counts them if visit is nil.
func (x *Index) Cursor(visit search.Visit) search.Cursor {
	n := len(x.Cells)
	return &cursor{plan: &plan{Index: x}, visit: visit, levels: make([]level, n+1), laid: make([]face, n), layout: make([]int32, n)}
}

// CursorBytes is about the memory that one cursor takes.
func (x *Index) CursorBytes() int64 { return 256*int64(len(x.Cells)) + 4*int64(len(x.Kinds)) }

func (c *cursor) Start(sub search.Subproblem) {
	c.plan, c.sub = c.Index.plan(sub, c.byRows), sub
	c.top, c.depth = copy(c.laid, c.given), -1
	if !c.impossible {
		c.enter(c.top, c.slack)
	}
}

func (c *cursor) enter(depth int, s slack) {
	l := &c.levels[depth]
	c.depth, l.slack, l.each = depth, s, 0
	if depth < len(c.stages) {
		stage := &c.stages[depth]
		c.ask(stage, c.laid)
		l.span = stage.lookUp(stage.wanted)
	}
}

// descend lays an entry, and goes on to the next level.
func (c *cursor) descend(e *entry) {
	l := &c.levels[c.depth]
	c.left[e.kind]--
	c.laid[c.depth], l.kind = e.face, e.kind
	c.enter(c.depth+1, l.slack-e.cost)
}

// leave goes back a level, and takes up the tile there.
func (c *cursor) leave() {
	c.depth--
	if c.depth >= c.top {
		c.left[c.levels[c.depth].kind]++
	}
}

func (c *cursor) Advance(budget uint64) (nodes, found uint64, done bool) {
	for budget = max(budget, 1); c.depth >= c.top; {
		if c.depth == len(c.stages) {
			found++
			c.leave()
			if c.visit != nil && !c.report() {
				return nodes, found, false
			}
			continue
		}
		if nodes >= budget {
			return nodes, found, false
		}
		e := c.next(&c.stages[c.depth], &c.levels[c.depth])
		if e == nil {
			c.leave()
			continue
		}
		nodes++
		c.descend(e)
	}
	return nodes, found, true
}

// next takes a level's next entry that may be laid, or returns nil.
func (c *cursor) next(s *stage, l *level) *entry {
	for s.more(&l.span) {
		e := &s.entries[l.at]
		l.at++
		if c.left[e.kind] > 0 && (l.slack-e.cost)&overdrafts == 0 && (s.isPlain() || c.allows(s, e)) {
			return e
		}
	}
	return nil
}

func (c *cursor) allows(s *stage, e *entry) bool {
	for _, kind := range s.due {
		if left := c.left[kind]; left > 1 || left == 1 && kind != e.kind {
			return false
		}
	}
	return c.meets(e.face, s.joins, s.wanted) && !slices.Contains(s.barred, e.face)
}

func (c *cursor) report() bool {
	for depth, f := range c.laid {
		c.layout[c.stages[depth].cell] = int32(c.faces[f])
	}
	return c.visit(c.layout, c.sub.Tag)
}

// open yields the levels from the top down, each with its share set and the tiles left as they were there.
func (c *cursor) open(yield func(int, *level) bool) {
	for depth := c.top; depth < c.depth; depth++ {
		c.left[c.levels[depth].kind]++
	}
	share, more := c.sub.Share, true
	for depth := c.top; depth <= min(c.depth, len(c.stages)-1); depth++ {
		l, isLaid := &c.levels[depth], depth < c.depth
		if more && l.each == 0 {
			children := c.untried(depth)
			if isLaid {
				children++
			}
			l.each = share / float64(max(children, 1))
		}
		more, share = more && yield(depth, l), l.each
		if isLaid {
			c.left[l.kind]--
		}
	}
}

func (c *cursor) untried(depth int) (children int) {
	for rest := c.levels[depth]; c.next(&c.stages[depth], &rest) != nil; {
		children++
	}
	return children
}

// Split gives away one child from the level nearest the root.
func (c *cursor) Split() (search.Subproblem, bool) {
	for depth, l := range c.open {
		e := c.next(&c.stages[depth], l)
		if e == nil {
			continue
		}
		part := c.sub
		part.Taken, part.Share = slices.Clone(part.Taken), l.each
		for i, f := range append(slices.Clone(c.laid[c.top:depth]), e.face) {
			part.Taken = jigsaw.Pairs(part.Taken, jigsaw.Choice{Cell: c.stages[c.top+i].cell, Face: c.faces[f]})
		}
		return part, true
	}
	return search.Subproblem{}, false
}

// negligible is a part of the search too small to show as progress.
const negligible = 1e-9

func (c *cursor) Left() (share float64) {
	for depth, l := range c.open {
		share += l.each * float64(c.untried(depth))
		if l.each < negligible {
			break
		}
	}
	return share
}
