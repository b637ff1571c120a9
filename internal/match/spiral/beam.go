package spiral

import (
	"math/bits"
	"slices"

	"github.com/inlay/inlay/internal/base/hugepage"
	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/search"
)

// Rough choices.
const (
	// horizon is how many steps a choice stays open. Then the best state's choice is laid for good.
	horizon = 32
	// margin is how many slips a state may fall behind the best.
	margin = 2
	// mostRejected is how many entries of a range may disappoint before the rest are passed over.
	mostRejected = 24
	// statesPerLook are made between two looks at the run.
	statesPerLook = 1 << 10
)

// A beam is a beam search with a rolling horizon. A state has only its latest choices, and all share
// the earlier ones, so a step costs the same on any board.
type beam struct {
	*worker
	on     []piece // by cell, up to the horizon
	stepOf []int32 // by cell
	// lastTaken has, for each tile, the latest step at which any state took it.
	lastTaken []int32
	// gone has a bit for each tile that is laid for good, which for a million tiles still fits the cache.
	gone []uint64
	// skips has, for each entry, how many from it on are known to be gone.
	skips []int32

	step         int
	tight        int     // no step from step on and before this has a tight cell
	states, next []state // by rising slips
	sites        []site  // by state
	// ranks has the children by their slips.
	ranks [][]child
}

type state struct {
	slips  int // beyond those of the best state
	recent [horizon]piece
}

type child struct {
	parent int32
	piece  piece
}

func (w *worker) newBeam() *beam {
	b := &beam{worker: w, on: slices.Clone(w.given), stepOf: slices.Repeat([]int32{-horizon - 1}, len(w.Cells)),
		lastTaken: slices.Repeat([]int32{-horizon - 1}, w.TileCount), gone: make([]uint64, w.TileCount/64+1),
		skips: hugepage.Make[int32](len(w.entries) + 1), states: make([]state, 1), ranks: make([][]child, margin+w.Degree+1)}
	w.spent += search.Effort(len(w.entries)) * clearEffort
	for step, cell := range w.order {
		b.stepOf[cell] = int32(step)
	}
	for _, clue := range w.Puzzle.Clues {
		b.use(int32(clue.Tile - 1))
	}
	return b
}

func (b *beam) use(tile int32)         { b.gone[tile>>6] |= 1 << (tile & 63) }
func (b *beam) isGone(tile int32) bool { return b.gone[tile>>6]>>(tile&63)&1 == 1 }

// sweep takes the steps with at most some width, and reports whether it took all before the run ended.
func (b *beam) sweep(run search.Run, width int) bool {
	for made := 0; b.step < len(b.order); b.advance(b.widthWithin(width)) {
		made += len(b.states)
		if made >= statesPerLook {
			run.AddNodes(uint64(made))
			made = 0
			if run.Err() != nil {
				return false
			}
		}
	}
	return true
}

// hurry takes the steps that are left greedily, but for those where a little width saves the most slips.
func (b *beam) hurry() {
	const endgame, endgameParts = 1 << 12, 32 // rough choices, which add about a fifth to a greedy pass
	for b.step < len(b.order) {
		if len(b.order)-b.step <= endgame+len(b.order)/endgameParts || b.nearsTightCell() {
			b.advance(firstWidth)
		} else {
			b.advance(1)
		}
	}
}

func (b *beam) advance(width int) {
	b.breed(width)
	b.choose(width)
	if b.step >= horizon-1 {
		b.settle(b.step - horizon + 1)
	}
	b.step++
}

// finish returns the best state's layout, with the tiles that are left in its gaps.
func (b *beam) finish() []piece {
	for step := max(b.step-horizon+1, 0); step < b.step; step++ {
		b.settle(step)
	}
	tile := int32(0)
	for _, cell := range b.order {
		for ; b.on[cell] == noPiece && int(tile) < b.TileCount; tile++ {
			if !b.isGone(tile) {
				b.on[cell] = piece(tile << (turnBits + b.flipBits))
			}
		}
	}
	return b.on
}

// widthWithin saves the full width for where few tiles fit: before a tight cell, and once the tiles run low.
func (b *beam) widthWithin(most int) int {
	// While plenty of tiles fit each cell, the beam has a part in narrowing of its width, up to easyWidth. Rough choices.
	const plenty, narrowing, easyWidth = 4, 8, 4
	if b.rivals*float64(b.TileCount-b.step) < plenty*float64(b.TileCount) || b.nearsTightCell() {
		return most
	}
	return min(max(most/narrowing, 1), easyWidth)
}

func (b *beam) nearsTightCell() bool {
	const foresight = 3 // steps: a rough choice
	for b.tight = max(b.tight, b.step); b.tight < min(b.step+foresight, len(b.order)); b.tight++ {
		if b.isTight(b.tight) {
			return true
		}
	}
	return false
}

// isTight reports whether a step's cell lies along the rim, or has more than its share of earlier neighbours.
func (b *beam) isTight(step int) bool {
	earlier := 0
	for _, next := range b.Around(b.order[step]) {
		if next == jigsaw.Outside && b.Rim != jigsaw.Unknown {
			return true
		}
		if next != jigsaw.Outside && int(b.stepOf[next]) < step {
			earlier++
		}
	}
	return earlier > (b.Degree+1)/2
}

// siteIn sets what a state asks of the step's cell.
func (b *beam) siteIn(s *site, in *state) {
	cell := b.order[b.step]
	*s = site{}
	for side, next := range b.Around(cell) {
		if next == jigsaw.Outside {
			b.faceRim(s, side)
			continue
		}
		step, p := int(b.stepOf[next]), b.on[next]
		if step >= b.step {
			continue
		}
		if step > b.step-horizon {
			p = in.recent[step%horizon]
		}
		if p == noPiece {
			s.lost |= 1 << side
		} else {
			b.meet(s, side, b.label(p, b.Opposite(cell, side)))
		}
	}
}

// breed ranks the children, those with the fewest slips first, until there are enough. Each slip more
// lets a state ask for an arc that is one side shorter.
func (b *beam) breed(width int) {
	b.sites = slices.Grow(b.sites[:0], len(b.states))[:len(b.states)]
	for i := range b.states {
		b.siteIn(&b.sites[i], &b.states[i])
	}
	b.spent += search.Effort(len(b.states)) * stateEffort
	for slips := range b.ranks {
		b.ranks[slips] = b.ranks[slips][:0]
	}
	room, parents, last := width, 0, len(b.ranks)-1
	for slips := 0; slips <= last && room > 0; slips++ {
		for parents < len(b.states) && b.states[parents].slips <= slips {
			parents++
		}
		for parent := range parents {
			if len(b.ranks[slips]) >= 2*room { // enough to draw from at random
				break
			}
			b.expand(parent, slips, (room+parents-1)/parents)
		}
		room -= len(b.ranks[slips])
		if room < width {
			last = min(last, slips+margin)
		}
	}
}

// expand adds about so many children of a state that have some slips, and any worse ones that it meets.
func (b *beam) expand(parent, slips, quota int) {
	s, more := &b.sites[parent], slips-b.states[parent].slips
	if more == b.Degree { // a gap slips on every side
		b.ranks[slips] = append(b.ranks[slips], child{int32(parent), noPiece})
	}
	if more == 0 && len(b.states) > 1 {
		const forOthers = 2 // states that have no child without a slip: a rough choice
		quota += forOthers
	}
	longest, own := b.longestArc(s), b.class(s)
	for class := 0; class < classes && more <= longest; class++ {
		length := longest - more
		if class != own {
			// Such a tile has a flat side too many or too few. That is a slip outside the arc, so the arc is a side longer.
			if b.flat == jigsaw.Nothing || more < 2 || length == 0 {
				continue
			}
			length++
		}
		for starts := b.arcs(s, length); starts != 0; starts &= starts - 1 {
			b.draw(parent, class, bits.TrailingZeros32(starts), length, slips, quota)
		}
	}
}

// draw adds children from among the tiles that fit an arc, starting at a random one.
func (b *beam) draw(parent, class, from, length, slips, quota int) {
	s, in := &b.sites[parent], &b.states[parent]
	first, end := b.fitting(s, class, from, length)
	b.spent += lookUpEffort
	if first == end {
		return
	}
	middle, patience := first+b.below(end-first), mostRejected
	for _, part := range [2][2]int32{{middle, end}, {first, middle}} {
		for entry := b.nextLeft(part[0], part[1]); entry < part[1]; entry = b.nextLeft(entry+1, part[1]) {
			p := b.pieceAt(entry, from)
			b.spent += tryEffort
			patience--
			// A child with fewer slips has been found by a longer arc.
			if own := in.slips + b.slips(s, p); own < len(b.ranks) && !b.holds(in, b.tile(p)) && (own >= slips || !b.fitsLonger(s, p, from, length)) {
				b.ranks[own] = append(b.ranks[own], child{int32(parent), p})
				if own <= slips {
					quota, patience = quota-1, patience+1
				}
			}
			if quota == 0 || patience == 0 {
				return
			}
		}
	}
}

// fitsLonger reports whether a piece also has the very label that is wanted just before an arc, or just after.
func (b *beam) fitsLonger(s *site, p piece, from, length int) bool {
	has := func(side int) bool { return s.asked>>side&1 == 1 && b.label(p, side) == s.wants[side] }
	return has(b.around(from+b.Degree-1)) || has(b.around(from+length))
}

// nextLeft returns the first entry from one on whose tile is not gone, or one that is not before end.
func (b *beam) nextLeft(first, end int32) int32 {
	entry := first
	for entry < end && (b.skips[entry] > 0 || b.isGone(b.tile(b.pieceAt(entry, 0)))) {
		entry += max(b.skips[entry], 1)
	}
	for passed := first; passed < entry; {
		skip := max(b.skips[passed], 1)
		b.skips[passed] = entry - passed
		passed += skip
	}
	return entry
}

// holds reports whether a state has taken a tile within the horizon.
func (b *beam) holds(in *state, tile int32) bool {
	for step := int(b.lastTaken[tile]); step >= 0 && step > b.step-horizon; step-- {
		if b.tile(in.recent[step%horizon]) == tile {
			return true
		}
	}
	return false
}

// choose makes the best children the states.
func (b *beam) choose(width int) {
	least := slices.IndexFunc(b.ranks, func(rank []child) bool { return len(rank) > 0 })
	b.next = b.next[:0]
	for slips, rank := range b.ranks[least:min(least+margin+1, len(b.ranks))] {
		for i := 0; i < len(rank) && len(b.next) < width; i++ {
			drawn := i + int(b.below(int32(len(rank)-i)))
			c := rank[drawn]
			rank[drawn] = rank[i]
			b.next = append(b.next, b.states[c.parent])
			made := &b.next[len(b.next)-1]
			made.slips, made.recent[b.step%horizon] = slips, c.piece
			if c.piece != noPiece {
				b.lastTaken[b.tile(c.piece)] = int32(b.step)
			}
		}
	}
	b.states, b.next = b.next, b.states
}

// settle lays the best state's choice at a step for good, and drops the states that chose otherwise.
func (b *beam) settle(step int) {
	p, kept := b.states[0].recent[step%horizon], 1
	for i := 1; i < len(b.states); i++ {
		if b.states[i].recent[step%horizon] == p {
			if kept < i {
				b.states[kept] = b.states[i]
			}
			kept++
		}
	}
	b.states, b.on[b.order[step]] = b.states[:kept], p
	if p != noPiece {
		b.use(b.tile(p))
	}
}
