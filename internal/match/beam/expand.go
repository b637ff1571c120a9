package beam

import "math/bits"

// A move is an option for a state of a page. It is one word, so that it is quick to list.
type move uint32

const (
	parentShift = 16
	// The slips are those behind the cell.
	oneSlip move = 1 << 24
	// A move in the quads is of tier 0. Of the rest, those that fit neither key are of tier 2.
	oneTier move = 1 << 28
)

func (m move) option() uint16 { return uint16(m) }
func (m move) parent() int    { return int(uint8(m >> parentShift)) }
func (m move) slips() int32   { return int32(m % oneTier / oneSlip) }
func (m move) tier() int32    { return int32(m / oneTier) }

// luck returns the luck of the state that a move makes.
func (m move) luck(parent *state) uint32 {
	const golden = 0x9e3779b1 // 2^32 divided by the golden ratio, which scatters the multiples
	return (bits.RotateLeft32(parent.luck, 16) + uint32(m.option())) * golden
}

// A child is a state that has not been made yet. With more than four fields it would not stay in registers.
type child struct {
	move
	score int32
	// rank is the score with the outlook added, and pair is of the marks that it shows to the next cell.
	rank, pair int32
}

// key orders all children: by rank, and then by luck.
func (c child) key(parent *state) float64 {
	return float64(c.rank) + float64(c.luck(parent)>>8)/(1<<24)
}

// movesPerRun is about how many moves go through each loop together. A rough choice.
const movesPerRun = 512

// An expander lists and makes the children of states, on one thread. It works in short loops over many
// children, with few branches, since few would be predicted.
type expander struct {
	*plan
	// These have room for a run, and then for all the moves of one more parent.
	moves    []move
	children []child
	_        [64]byte // keeps threads off one another's cache lines
}

func newExpander(p *plan) expander {
	room := movesPerRun + len(p.options) + len(quad{}.options)
	return expander{plan: p, moves: make([]move, room), children: make([]child, room)}
}

// expand visits, in runs, the children of a page's states whose ranks pass a sieve.
func (e *expander) expand(s *step, parents *page, sieve *sieve, visit func([]child)) {
	for i := 0; i < parents.count; {
		var moves []move
		moves, i = e.list(s, parents, i, sieve)
		e.addOtherSlips(s, parents, moves)
		visit(lookAhead(s.next, parents, e.score(s, parents, moves, sieve), sieve.worst))
	}
}

// list returns a run of moves with free tiles, from the i-th parent on, and the parent after them.
// A parent's score tells whether it can afford a slip.
func (e *expander) list(s *step, parents *page, i int, sieve *sieve) (_ []move, next int) {
	moves, n := e.moves, 0
	for ; i < parents.count && n < movesPerRun; i++ {
		parent, from, first := parents.state(i), move(i)<<parentShift, n
		for q := &s.quads[s.firstQuad[e.pair(*parent.byte(s.keySlots[0]), *parent.byte(s.keySlots[1]))]]; ; q = &s.quads[q.next] {
			room, k := (*[4]move)(moves[n:]), 0
			room[0], k = from|move(q.options[0]), q.has(parent, 0)
			room[k&3], k = from|move(q.options[1]), k+q.has(parent, 1)
			room[k&3], k = from|move(q.options[2]), k+q.has(parent, 2)
			room[k&3], k = from|move(q.options[3]), k+q.has(parent, 3)
			if n += k; q.next == 0 {
				break
			}
		}
		if parent.score <= sieve.affordsSlip {
			n = first + len(e.appendSlips(moves[first:n], s, parent, from, sieve))
		}
	}
	return moves[:n], i
}

// appendSlips adds the moves that are not in the quads. It leaves a parent with at least one.
func (e *expander) appendSlips(moves []move, s *step, parent *state, from move, sieve *sieve) []move {
	a, b := e.fitting[s.keys[0]][*parent.byte(s.keySlots[0])], e.fitting[s.keys[1]][*parent.byte(s.keySlots[1])]
	add := func(word int32, options uint64, kind move) {
		for ; options != 0; options &= options - 1 {
			moves = append(moves, from|kind|move(word<<6)|move(bits.TrailingZeros64(options)))
		}
	}
	const wild, one, two = oneTier, oneTier | oneSlip, 2 * (oneTier | oneSlip)
	for _, batch := range s.suited {
		free, a, b := batch.options&parent.freeWord(batch.free), a[batch.word], b[batch.word]
		add(batch.word, free&(a^b), one)
		add(batch.word, free&a&b&batch.wild, wild)
	}
	if len(moves) == 0 || parent.score <= sieve.affordsTwo {
		for _, batch := range s.suited {
			add(batch.word, batch.options&parent.freeWord(batch.free)&^(a[batch.word]|b[batch.word]), two)
		}
	}
	if len(moves) == 0 {
		for _, batch := range s.unsuited {
			free, a, b := batch.options&parent.freeWord(batch.free), a[batch.word], b[batch.word]
			add(batch.word, free&a&b, wild)
			add(batch.word, free&(a^b), one)
			add(batch.word, free&^(a|b), two)
		}
	}
	return moves
}

// addOtherSlips counts those on the sides behind a cell that are not its keys.
func (e *expander) addOtherSlips(s *step, parents *page, moves []move) {
	for _, side := range s.behind[min(len(s.behind), len(s.keys)):] {
		for i, m := range moves {
			fitting := e.fitting[side][*parents.state(m.parent()).byte(s.slots[side])]
			moves[i] += move(^fitting[m.option()/64]>>(m.option()%64)&1) * oneSlip
		}
	}
}

// score returns the children of some moves that may pass a sieve, ranked as if many tiles fit the next cell.
func (e *expander) score(s *step, parents *page, moves []move, sieve *sieve) []child {
	children, kept, logs := e.children, 0, e.logs
	for _, m := range moves {
		parent, effect := parents.state(m.parent()), &s.effects[m.option()]
		loss := func(i int) int32 {
			t := *parent.tally(effect.at[i])
			return logs[t] - logs[t+effect.change[i]]
		}
		score := parent.score + m.slips()*slipScore + effect.cost + loss(0) + loss(1) + loss(2) + loss(3)
		a, b := sieve.marks(parent, effect)
		rank := score + sieve.rarity[a] + sieve.rarity[b]
		children[kept] = child{m, score, rank, int32(e.pair(a, b))}
		kept += boolToInt(rank <= sieve.worst)
	}
	return children[:kept]
}

// lookAhead adds scarcity to the ranks of some children, and returns those that are no worse than worst.
func lookAhead(next *step, parents *page, children []child, worst int32) []child {
	quads, firstQuad, kept := next.quads, next.firstQuad, 0
	for _, c := range children {
		parent, fits := parents.state(c.parent()), 0
		for q := &quads[firstQuad[c.pair]]; ; q = &quads[q.next] {
			fits += q.has(parent, 0) + q.has(parent, 1) + q.has(parent, 2) + q.has(parent, 3)
			if q.next == 0 || fits >= plenty {
				break
			}
		}
		c.rank += scarcity[fits]
		children[kept] = c
		kept += boolToInt(c.rank <= worst)
	}
	return children[:kept]
}

// lay makes a child in a page.
func (e *expander) lay(s *step, parent *state, c child, into *page) {
	st, effect := into.add(parent), &s.effects[c.option()]
	st.score, st.luck, st.options[s.turn] = c.score, c.luck(parent), c.option()
	*st.tally(effect.at[0]) += effect.change[0]
	*st.tally(effect.at[1]) += effect.change[1]
	*st.tally(effect.at[2]) += effect.change[2]
	*st.tally(effect.at[3]) += effect.change[3]
	for _, side := range s.ahead {
		*st.byte(s.slots[side&3]) = effect.shown[side&3]
	}
	e.take(st, int(e.options[c.option()].tile))
	e.closeJoins(s.next, st)
}
