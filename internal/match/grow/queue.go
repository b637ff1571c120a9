package grow

import "math/bits"

// A rank orders the empty cells: the least is filled first.
type rank uint8

const (
	// ranks is the bits of a word, so that one instruction finds the least that has a cell.
	ranks = 64
	// Fewer candidates than 2^exactBits are their own rank. Each doubling beyond is one more. A rough choice.
	exactBits = 4
	// firstGuess begins the ranks of cells that no second join checks.
	firstGuess = 20
)

func rankOf(candidates int) rank {
	const exact = 1 << exactBits
	if candidates < exact {
		return rank(candidates)
	}
	doublings := bits.Len(uint(candidates)) - 1 - exactBits
	return rank(min(exact+doublings, firstGuess-1))
}

// A queue is a bucket queue: the empty cells are in a doubly linked ring for each rank. In links, the
// rings' heads come after the cells.
type queue struct {
	links    []link
	ranks    []rank
	occupied uint64 // a bit for each ring that has a cell
}

type link struct{ before, after int32 }

func newQueue(cells int) queue {
	return queue{links: make([]link, cells+ranks), ranks: make([]rank, cells)}
}

func (q *queue) head(r rank) int32 { return int32(len(q.ranks)) + int32(r) }

func (q *queue) clear() {
	for r := range rank(ranks) {
		q.links[q.head(r)] = link{q.head(r), q.head(r)}
	}
	q.occupied = 0
}

// push puts a cell before all others of its rank, which keeps the search near its latest choice.
// Guesses go last instead, so that the layout grows on all sides: in a narrow strip, a few chance
// joins would lead into another part of the picture, which then fits for a long way.
func (q *queue) push(cell int32, r rank) {
	before := q.head(r)
	if r >= firstGuess {
		before = q.links[before].before
	}
	after := q.links[before].after
	q.links[cell], q.ranks[cell] = link{before, after}, r
	q.links[before].after, q.links[after].before = cell, cell
	q.occupied |= 1 << r
}

// remove takes a cell out. Its rank stays on record.
func (q *queue) remove(cell int32) {
	l := q.links[cell]
	q.links[l.before].after, q.links[l.after].before = l.after, l.before
	if l.before == l.after {
		q.occupied &^= 1 << q.ranks[cell]
	}
}

func (q *queue) move(cell int32, r rank) {
	q.remove(cell)
	q.push(cell, r)
}

func (q *queue) empty() bool { return q.occupied == 0 }

func (q *queue) first() int32 {
	return q.links[q.head(rank(bits.TrailingZeros64(q.occupied)))].after
}
