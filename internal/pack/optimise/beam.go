package optimise

import (
	"math"
	"slices"

	"github.com/inlay/inlay/internal/search"
)

// These are rough choices.
const (
	// A state takes stateEffort at each cell, and moveEffort for each of its branches. Each further word
	// of a key adds one part in wordParts.
	stateEffort, moveEffort, wordParts = 100, 8, 4
	// A state takes trailBytes for each cell that it has passed. Each of its children takes childBytes,
	// and wordBytes for each word of its key. These allow for slices that double as they grow.
	trailBytes, childBytes, wordBytes = 16, 160, 32
	// mostNumbered keeps the numbers of states and of steps within an int32.
	mostNumbered = 1 << 30
	// bendsPerCell bends in a frontier weigh as much as a cell's mean price, and each leastGrain at least.
	bendsPerCell, leastGrain = 16, 1e-6
)

// A beam sweeps the cells in order with a set of partial layouts. Two that have the same key, which
// is the covered cells ahead and the counts, have the same future, and only the cheaper is kept. That
// is dynamic programming over frontiers, and becomes a beam search once there are too many to keep.
type beam struct {
	*problem
	keys
	width int
	gap   float64 // the most reduced cost that a layout within the limit can have
	// dropped is the least reduced cost of a state that was dropped for lack of room.
	dropped float64
	salt    uint64
	grain   float64 // the bendCost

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
	b.width, b.grain = b.affordableWidth(effort, run.Memory), p.bendCost()
	if b.width == 0 {
		return finding{bound: noBound}
	}
	start := state{room: int32(len(p.Cells)), step: step{none, none}}
	for _, kind := range p.kinds {
		start.room -= int32(kind.Min * kind.Area)
	}
	b.now = generation{[]state{start}, make([]uint64, b.words)}
	for cell := 0; cell < len(p.Cells) && len(b.now.states) > 0; cell++ {
		if !b.expand(run, cell) || !b.keepBest(run, cell) {
			return finding{bound: noBound}
		}
	}
	return b.result(limit)
}

// affordableWidth returns how many states the effort and the memory allow at each cell.
func (b *beam) affordableWidth(effort search.Effort, memory int64) int {
	cells, words := int64(max(len(b.Cells), 1)), int64(b.words)
	branches := int64(b.Len())/cells + 2 // a cell's options, rounded up, and leaving it empty
	effortEach := cells * (stateEffort + moveEffort*branches)
	effortEach += effortEach * (words - 1) / wordParts
	bytesEach := trailBytes*cells + branches*(childBytes+wordBytes*words)
	return int(min(int64(effort)/effortEach, memory/bytesEach, mostNumbered/max(cells, branches)))
}

// bendCost returns the reduced cost that one bend in a frontier is taken to be worth.
func (p *problem) bendCost() (cost float64) {
	for _, empty := range p.empty {
		cost += math.Abs(empty) / float64(len(p.Cells)) / bendsPerCell
	}
	return cost + leastGrain
}

// result returns the cheapest layout of a finished sweep. A cheaper one can only come from a state
// that was dropped, which gives the bound.
func (b *beam) result(limit int64) finding {
	f := finding{bound: limit + 1}
	for _, s := range b.now.states {
		if s.cost < f.bound {
			var options []int32
			for at := s.before; at != none; at = b.trail[at].before {
				options = append(options, b.trail[at].option)
			}
			f = finding{layout: b.layout(options), found: true, bound: s.cost}
		}
	}
	if b.floor+b.dropped < float64(f.bound) {
		f.bound = roundUp(b.floor + b.dropped)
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
		if i%statesPerLook == 0 && run.Err() != nil {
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
	b.table.Reset(states)
	for i := range b.next.states {
		*b.slot(b.next.keys[i*b.words:][:b.words]) = int32(i + 1)
	}
}

// add puts a state among the next, unless it is hopeless or one with its key is as cheap.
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
	*slot = int32(len(b.next.states))
	if 2*len(b.next.states) > len(b.table) {
		b.resize(len(b.next.states))
	}
}
