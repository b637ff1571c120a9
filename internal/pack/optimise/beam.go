package optimise

import (
	"math"
	"math/bits"
	"slices"

	"github.com/inlay/inlay/internal/search"
)

// A beam sweeps the cells in order with a set of partial layouts. Two that have the same key, which
// is the covered cells ahead and the counts, have the same future, and only the cheaper is kept.
type beam struct {
	*problem
	keys
	width int
	gap   float64 // the most reduced cost that a layout within the limit can have
	// dropped is the least reduced cost of a state that was dropped for lack of room.
	dropped float64
	salt    uint64
	// grain is the reduced cost that one bend in a frontier is taken to be worth.
	grain float64

	now, next generation
	table     search.Table // of the states of next
	trail     []step
	moves     []move
	masks     []uint64
	ranks     []float64
	outlooks  []outlook // by cell
	seen      int       // the cells whose options are in the outlooks
}

type generation struct {
	states []state
	keys   []uint64
}

type state struct {
	cost    int64
	reduced float64
	// room is the free cells ahead, less the area of the pieces that have still to be laid.
	room int32
	step
}

// A step is the last option that was laid, and the step of the trail before it.
type step struct{ option, before int32 }

// sweep returns the cheapest layout within limit that a beam finds with some effort. If the beam
// never overflows, no layout is cheaper.
func (p *problem) sweep(run search.Run, limit int64, effort search.Effort) finding {
	b := &beam{problem: p, keys: p.newKeys(), gap: float64(limit) - p.floor, dropped: math.Inf(1), salt: run.Rand(0).Uint64()}
	cells := int64(max(len(p.Cells), 1))
	branching := int64(p.Len())/cells + 2
	b.width = int(min(int64(effort)/(cells*(100+8*branching)*int64(3+b.words)/4), run.Memory/(16*cells+branching*int64(160+32*b.words)), 1<<30/max(cells, branching)))
	if b.width == 0 {
		return finding{bound: noBound}
	}
	start := state{room: int32(len(p.Cells)), step: step{none, none}}
	for _, kind := range p.kinds {
		start.room -= int32(kind.Min * kind.Area)
	}
	for _, empty := range p.empty {
		b.grain += math.Abs(empty) / float64(cells) / 16
	}
	b.grain += 1e-6
	b.now = generation{[]state{start}, make([]uint64, b.words)}
	for cell := 0; cell < len(p.Cells) && len(b.now.states) > 0; cell++ {
		if !b.expand(run, cell) || !b.keepBest(run, cell) {
			return finding{bound: noBound}
		}
	}

	f := finding{bound: limit + 1}
	for _, s := range b.now.states {
		if s.cost < f.bound {
			var options []int32
			for at := s.before; at != none; at = b.trail[at].before {
				options = append(options, b.trail[at].option)
			}
			f = finding{layout: p.layout(options), found: true, bound: s.cost}
		}
	}
	if p.floor+b.dropped < float64(f.bound) {
		f.bound = roundUp(p.floor + b.dropped)
	}
	return f
}

// A move is an option whose first cell is the one at hand.
type move struct {
	option  int32
	area    int32
	cost    int64
	reduced float64
	counter *counter // nil if the kind is not counted
}

// listMoves lists a cell's options, each with a mask of its other cells.
func (b *beam) listMoves(cell int) {
	b.moves, b.masks = b.moves[:0], b.masks[:0]
	for _, o := range b.startingAt[cell] {
		if b.reduced[o] > b.gap {
			continue
		}
		k, cells := b.KindOf[o], b.Option(o)
		b.moves = append(b.moves, move{o, int32(len(cells)), b.goal.costs[k], b.reduced[o], b.counters[k]})
		b.masks = b.appendMask(b.masks, cells[1:])
	}
}

// expand decides a cell in every way. It returns false if the run ends.
func (b *beam) expand(run search.Run, cell int) bool {
	b.listMoves(cell)
	b.next = generation{b.next.states[:0], b.next.keys[:0]}
	b.resize(2 * len(b.now.states))
	word, bit := b.place(cell)
	child := make([]uint64, b.words)
	for i, s := range b.now.states {
		if i%256 == 0 && run.Err() != nil {
			return false
		}
		key := b.now.keys[i*b.words:][:b.words]
		if key[word]&bit != 0 {
			key[word] &^= bit
			b.add(key, s)
			continue
		}
		if b.spare[cell] {
			b.add(key, state{s.cost, s.reduced + b.empty[cell], s.room - 1, s.step})
		}
		for j := range b.moves {
			mask := b.masks[j*b.cellWords:][:b.cellWords]
			if overlap(key, mask) {
				continue
			}
			copy(child, key)
			for w, m := range mask {
				child[w] |= m
			}
			m := &b.moves[j]
			owed, ok := m.counter.count(child)
			laid := state{s.cost + m.cost, s.reduced + m.reduced, s.room, step{m.option, s.before}}
			if !owed {
				laid.room -= m.area
			}
			if ok {
				b.add(child, laid)
			}
		}
	}
	run.AddNodes(uint64(len(b.now.states)))
	return true
}

func (b *beam) hash(key []uint64) uint64 { return search.Hash(b.salt, key) }

// slot returns the place in the table that has a key, or would have it.
func (b *beam) slot(key []uint64) *int32 {
	return b.table.Slot(b.hash(key), func(i int32) bool { return slices.Equal(key, b.next.keys[int(i)*b.words:][:b.words]) })
}

func (b *beam) resize(states int) {
	size := 2 << bits.Len(uint(states))
	b.table = slices.Grow(b.table[:0], size)[:size]
	clear(b.table)
	for i := range b.next.states {
		*b.slot(b.next.keys[i*b.words:][:b.words]) = int32(i + 1)
	}
}

func (b *beam) add(key []uint64, s state) {
	if s.reduced > b.gap || s.room < 0 {
		return
	}
	slot := b.slot(key)
	if *slot != 0 {
		if old := &b.next.states[*slot-1]; s.cost < old.cost {
			*old = s
		}
		return
	}
	b.next.states, b.next.keys = append(b.next.states, s), append(b.next.keys, key...)
	if *slot = int32(len(b.next.states)); 2*len(b.next.states) > len(b.table) {
		b.resize(len(b.next.states))
	}
}
