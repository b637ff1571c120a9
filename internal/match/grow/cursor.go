package grow

import (
	"math/rand/v2"
	"slices"

	"github.com/inlay/inlay/internal/base/hugepage"
	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/search"
)

// entriesPerStep is roughly how many entries can be passed over in the time that it takes to lay a tile.
const entriesPerStep = 32

// A cursor searches depth first, with conflict-directed backjumping: a dead end names the depths whose
// choices caused it, and the search takes back all later choices without trying their alternatives.
type cursor struct {
	board
	clues []jigsaw.Choice
	visit search.Visit
	sub   search.Subproblem
	rng   rand.PCG

	levels []level
	// closed is how many of the first levels have nothing left to try.
	closed int
	// failed says that the layout so far leads to no more solutions, and blame says why.
	failed bool
	blame  blame
	// blamed holds, level after level, the depths to blame for the candidates that each has tried.
	blamed []int32
	// held is the face that each cell had last. After a jump, most of them are still right.
	held jigsaw.Layout

	steps, nodes uint64
	splitAt      uint64 // the steps at the latest Start or Split
}

// A level is a cell and its progress through the entries of its query.
type level struct {
	cell int32
	// The entries are tried in order, except that the favourite changes places with the first.
	favourite, tried, size int32
	// The blame for those tried is every depth up to floor, and the cursor's blamed from blamedFrom on.
	floor, blamedFrom int32
	oldRanks          [4]rank
}

func (l *level) entryAt(turn int32) int32 {
	switch turn {
	case 0:
		return l.favourite
	case l.favourite:
		return 0
	}
	return turn
}

// Cursor returns a complete search of the jigsaw. With a nil visit, it only counts.
func (x *Index) Cursor(visit search.Visit) search.Cursor {
	c := x.jigsawCursor()
	c.visit = visit
	return c
}

// CursorBytes returns about how much memory a cursor takes.
func (x *Index) CursorBytes() int64 {
	const perCell, perKind = 96, 9 // the tables of a board and a cursor, with some room for blame
	return perCell*int64(len(x.jigsaw.Cells)) + perKind*int64(len(x.jigsaw.Kinds))
}

func (x *Index) jigsawCursor() *cursor {
	c := x.newCursor(x.jigsaw.Next, x.jigsaw.Rim)
	c.clues = x.jigsaw.Clues
	return c
}

func (x *Index) newCursor(next [][4]int32, rim jigsaw.Label) *cursor {
	return &cursor{board: x.newBoard(next, rim), levels: hugepage.Make[level](len(next))[:0], held: make(jigsaw.Layout, len(next))}
}

func (c *cursor) Start(sub search.Subproblem) {
	c.sub, c.levels, c.blamed, c.closed, c.splitAt = sub, c.levels[:0], c.blamed[:0], 0, c.steps
	for cell := range c.held {
		c.held[cell] = jigsaw.Empty
	}
	if c.jigsaw.TileCount < len(c.next) {
		c.failed = true
		return
	}
	taken := slices.Concat(c.clues, jigsaw.Choices(sub.Taken))
	c.failed = !c.reset(taken, jigsaw.Choices(sub.Barred))
}

func (c *cursor) done() bool { return c.failed && len(c.levels) <= c.closed }

func (c *cursor) solved() bool { return !c.failed && c.queue.empty() }

func (c *cursor) Advance(budget uint64) (nodes, found uint64, done bool) {
	steps, nodes := c.steps, c.nodes
	for !c.done() && c.steps-steps < budget {
		if !c.solved() {
			c.step()
			continue
		}
		found++
		c.failed = true
		c.blame.reset(int32(len(c.levels)) - 1)
		if c.visit != nil && !c.visit(c.faces, c.sub.Tag) {
			break
		}
	}
	return c.nodes - nodes, found, c.done()
}

// step opens a level, or goes back to one.
func (c *cursor) step() {
	c.steps++
	var q query
	if !c.failed {
		cell := c.queue.first()
		c.ask(&q, &c.needs[cell])
		c.levels = append(c.levels, level{cell: cell, favourite: c.favourite(cell, &q), size: q.size, floor: given, blamedFrom: int32(len(c.blamed))})
		c.blame.reset(given)
		c.tryNext(&q)
		return
	}
	depth := int32(len(c.levels)) - 1
	l := &c.levels[depth]
	c.lift(l.cell, l.oldRanks)
	toBlame := c.blame.take(depth)
	if !toBlame {
		c.pop()
		return
	}
	c.blame.merge(blame{l.floor, c.blamed[l.blamedFrom:]})
	c.ask(&q, &c.needs[l.cell])
	c.tryNext(&q)
}

func (c *cursor) pop() {
	last := len(c.levels) - 1
	c.levels, c.blamed = c.levels[:last], c.blamed[:c.levels[last].blamedFrom]
}

// tryNext lays the last level's next candidate, or fails and drops the level.
func (c *cursor) tryNext(q *query) {
	depth := int32(len(c.levels)) - 1
	l := &c.levels[depth]
	for l.tried < l.size {
		e := c.entry(q, l.entryAt(l.tried))
		l.tried++
		if l.tried%entriesPerStep == 0 {
			c.steps++
		}
		if !c.offers(q, e) {
			continue
		}
		choice := jigsaw.Choice{Cell: l.cell, Face: c.face(q, e)}
		if len(c.barred) > 0 && c.barred[choice] {
			continue
		}
		l.floor, c.blamed = c.blame.floor, append(c.blamed[:l.blamedFrom], c.blame.depths...)
		l.oldRanks = c.lay(choice, e.sides.From(4-q.side), depth)
		c.held[l.cell], c.failed = choice.Face, false
		c.nodes++
		return
	}
	c.blameLimits(l.cell, q)
	c.failed = true
	c.pop()
}

// blameLimits blames the choices that narrowed a cell's candidates: its neighbours, and those that
// used up a kind that would fit.
func (c *cursor) blameLimits(cell int32, q *query) {
	for side, next := range c.next[cell] {
		if next != jigsaw.Outside && c.needs[cell][side] != jigsaw.Unknown {
			c.blame.add(c.depths[next])
		}
	}
	for _, s := range q.spans {
		for at := s.start; at < s.end; at++ {
			e := &c.entries[at]
			switch stock := c.stock[e.face.Kind()]; {
			case stock.left > 0 || !c.meets(&e.sides, &q.needs):
			case c.jigsaw.Kinds[e.face.Kind()].Count == 1:
				c.blame.add(stock.depth)
			default: // only the depth of the latest of equal tiles is known
				c.blame.addUpTo(stock.depth)
			}
		}
	}
}

// favourite returns the entry to try first: what the cell held before, or else a kind of which many
// are left, so that the last cells still have a choice.
func (c *cursor) favourite(cell int32, q *query) (best int32) {
	if q.size <= 1 {
		return 0
	}
	exact := q.spans[0].end - q.spans[0].start
	if exact > shortTight {
		// Starting anywhere avoids passing the same used tiles again and again.
		best = int32(c.rng.Uint64() % uint64(exact))
		for n := exact; n > 0 && !c.offers(q, c.entry(q, best)); n-- {
			best = (best + 1) % exact
		}
		return best
	}
	var most uint64
	for n := range min(q.size, shortTight) {
		e := c.entry(q, n)
		if !c.offers(q, e) {
			continue
		}
		kind := e.face.Kind()
		if kind == c.held[cell].Kind() && c.face(q, e) == c.held[cell] {
			return n
		}
		noise := 1<<16 + c.rng.Uint64()>>48 // a factor from 1 to 2, in fixed point
		if weight := uint64(c.stock[kind].left) * noise; n < exact && weight > most {
			best, most = n, weight
		}
	}
	return best
}
