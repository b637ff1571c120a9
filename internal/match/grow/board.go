package grow

import (
	"math/bits"
	"slices"

	"github.com/inlay/inlay/internal/base/hugepage"
	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/puzzle"
)

const (
	// A query is counted entry by entry up to these sizes, if one side is known or several are. A
	// longer one is taken at its size. Rough choices, between a true rank and the time to find it.
	shortLoose, shortTight = 8, 256
	// given is the depth of a tile that was there before the search.
	given = -1
)

// A board is a layout in the making, with its empty cells ranked.
type board struct {
	*Index
	next [][4]int32
	rim  jigsaw.Label

	faces []int32
	// needs has the label that each side of an empty cell must have, or Unknown. A filled cell keeps
	// what it needed when it was filled.
	needs  []jigsaw.Sides
	depths []int32 // at which each cell was filled
	stock  []stock
	gone   []bool // by kind: whether none is left. Unlike stock, it stays in the cache
	barred map[jigsaw.Choice]bool
	queue  queue
}

// A stock is what is left of a kind, and the depth at which the latest was laid.
type stock struct{ left, depth int32 }

func (x *Index) newBoard(next [][4]int32, rim jigsaw.Label) board {
	cells := len(next)
	b := board{Index: x, next: next, rim: rim, faces: slices.Repeat([]int32{int32(jigsaw.Empty)}, cells), needs: make([]jigsaw.Sides, cells),
		depths: make([]int32, cells), stock: hugepage.Make[stock](len(x.jigsaw.Kinds)), gone: make([]bool, len(x.jigsaw.Kinds)),
		barred: map[jigsaw.Choice]bool{}, queue: newQueue(cells)}
	for kind := range b.stock {
		b.stock[kind].left = x.jigsaw.Kinds[kind].Count
	}
	return b
}

func (b *board) isEmpty(cell int32) bool {
	return cell != jigsaw.Outside && b.faces[cell] == int32(jigsaw.Empty)
}

func (b *board) isFilled(cell int32) bool { return cell != jigsaw.Outside && !b.isEmpty(cell) }

// reset leaves only the taken choices on the board, and reports whether they agree.
func (b *board) reset(taken, barred []jigsaw.Choice) bool {
	for cell, around := range b.next {
		if b.isFilled(int32(cell)) {
			b.restock(int32(cell))
		}
		b.faces[cell], b.needs[cell] = int32(jigsaw.Empty), jigsaw.Sides{}
		for side, next := range around {
			if next == jigsaw.Outside {
				b.needs[cell][side] = b.rim
			}
		}
	}
	clear(b.barred)
	for _, choice := range barred {
		b.barred[choice] = true
	}
	for _, choice := range taken {
		if b.faces[choice.Cell] == int32(choice.Face) {
			continue
		}
		sides := b.jigsaw.Sides(choice.Face)
		if !b.isEmpty(choice.Cell) || b.stock[choice.Face.Kind()].left == 0 || b.barred[choice] || !b.meets(&sides, &b.needs[choice.Cell]) {
			return false
		}
		b.put(choice, sides, given)
	}
	b.queue.clear()
	for cell := range slices.Backward(b.faces) {
		if b.isEmpty(int32(cell)) {
			b.queue.push(int32(cell), b.rank(int32(cell)))
		}
	}
	return true
}

func (b *board) put(choice jigsaw.Choice, sides jigsaw.Sides, depth int32) {
	b.faces[choice.Cell], b.depths[choice.Cell] = int32(choice.Face), depth
	s := &b.stock[choice.Face.Kind()]
	s.left, s.depth = s.left-1, depth
	if s.left == 0 {
		b.gone[choice.Face.Kind()] = true
	}
	for side, next := range b.next[choice.Cell] {
		if b.isEmpty(next) {
			b.needs[next][jigsaw.Opposite(side)] = b.jigsaw.Mate[sides[side]]
		}
	}
}

func (b *board) restock(cell int32) {
	kind := jigsaw.Face(b.faces[cell]).Kind()
	b.stock[kind].left++
	b.gone[kind] = false
}

// lay fills a cell and ranks its neighbours anew. It returns their old ranks, for lift.
func (b *board) lay(choice jigsaw.Choice, sides jigsaw.Sides, depth int32) (old [4]rank) {
	b.put(choice, sides, depth)
	b.queue.remove(choice.Cell)
	// The last to be queued is filled first, and cells in a row are close in memory.
	for _, side := range [4]puzzle.Side{puzzle.Top, puzzle.Bottom, puzzle.Left, puzzle.Right} {
		if next := b.next[choice.Cell][side]; b.isEmpty(next) {
			old[side] = b.queue.ranks[next]
			b.queue.move(next, b.rank(next))
		}
	}
	return old
}

func (b *board) lift(cell int32, old [4]rank) {
	b.restock(cell)
	b.faces[cell] = int32(jigsaw.Empty)
	for side, next := range b.next[cell] {
		if b.isEmpty(next) {
			b.needs[next][jigsaw.Opposite(side)] = jigsaw.Unknown
			b.queue.move(next, old[side])
		}
	}
	b.queue.push(cell, b.queue.ranks[cell])
}

// rank estimates a cell's candidates. It only steers the search, so it may go stale as tiles are used.
func (b *board) rank(cell int32) rank {
	known := 0
	for _, need := range &b.needs[cell] {
		if need != jigsaw.Unknown {
			known++
		}
	}
	if known == 0 {
		return ranks - 1
	}
	var q query
	b.ask(&q, &b.needs[cell])
	candidates := int(q.size)
	if candidates <= shortLoose || known > 1 && candidates <= shortTight {
		candidates = b.likely(&q)
	}
	if doubt := b.doubt(cell); doubt > 1 && candidates > 0 && b.sparse {
		return firstGuess + rank(bits.Len(uint(max(candidates, shortLoose)*doubt)))
	}
	return rankOf(candidates)
}

// doubt weighs against a cell whose tile nothing would check soon. A wrong tile has true neighbours
// of its own, so a chain of single joins can run on and on; only closing a square exposes it.
// The factors on the cell's candidates are rough choices, which order the four cases.
func (b *board) doubt(cell int32) int {
	joins, closesNext := 0, false
	for side, next := range b.next[cell] {
		if b.isFilled(next) {
			joins++
			closesNext = closesNext || b.isFilled(b.next[next][jigsaw.Clockwise(side)]) || b.isFilled(b.next[next][jigsaw.Anticlockwise(side)])
		}
	}
	switch {
	case joins > 1:
		return 1 // it closes a square
	case closesNext:
		return 8 // the next tile can close one
	case joins == 1:
		return 32 // it lengthens a chain
	}
	return 256 // it touches no tile
}

// likely counts a query's candidates. Those that fit by an unknown side fit nearly anywhere, so they
// count only when there is no other, and then the cell waits for more of its neighbours.
func (b *board) likely(q *query) (n int) {
	for i, s := range &q.spans {
		for at := s.start; at < s.end; at++ {
			if b.offers(q, &b.entries[at]) {
				n++
			}
		}
		if i == 0 && (n > 0 || !b.wild) {
			return n
		}
	}
	return n
}

// offers reports whether an entry fits a query and is in stock.
func (b *board) offers(q *query, e *entry) bool {
	return b.meets(&e.sides, &q.needs) && !b.gone[e.face.Kind()]
}
