package polygon

import (
	"slices"

	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/search"
)

// The beam ranks partial layouts by what has gone wrong in them. It may leave any cell empty, at the
// cost of half its sides misfitting. So a lost tile leaves a gap, and no other tile is taken from its
// own place to fill it; yet a tile with one mistyped side is still laid.
const (
	misfitCost = 2
	// marginInGaps is how far a state may fall behind the best. With many labels few stay so close, and
	// even a wide beam is quick.
	marginInGaps = 4
	// tiesKept is how many times the beam's width it draws from, among the children that tie for its last places.
	tiesKept = 3
)

// A beam is a beam search over the steps. A state shows a label in each open join, or else gap.
type beam struct {
	*worker
	*packing
	// The first steps are given by the faces that are kept, which leave some tiles of each kind.
	given int
	kept  []face
	left  []int32
	steps []step
	gap   jigsaw.Label

	width        int
	states, next []uint64
	costs        []int // of the states, rising from 0
	// ranks has the children by cost. There are so many up to the cost worst, beyond which none is needed.
	ranks       [][]child
	worst, held int
	shown       []jigsaw.Label
}

type child struct {
	parent int32
	face   face
}

// newBeam returns a beam that fills up to so many of the cells that have no face yet.
func (w *worker) newBeam(kept []face, cells int) *beam {
	b := &beam{worker: w, kept: kept, left: w.Counts(), gap: jigsaw.Label(len(w.Mate)), ranks: make([][]child, (marginInGaps+1)*w.Degree+1)}
	var given []int32
	for cell, f := range kept {
		if f != noFace {
			given = append(given, int32(cell))
			b.left[w.kind(f)]--
		}
	}
	b.given, b.steps = len(given), w.order(given, len(given)+cells)
	w.spent += effortOf(len(b.steps), cellEffort) + effortOf(len(kept), tryEffort)
	b.packing = pack(b.steps, b.left, int(b.gap))
	return b
}

// widest returns the greatest width that some memory holds.
func (b *beam) widest(memory int64) int {
	const childBytes, most = 8, 1 << 18 // wider steps would delay a stop
	return int(max(min(memory/int64(childBytes*(len(b.steps)+tiesKept*len(b.ranks))+2*8*b.words), most), 1))
}

// sweep returns the best layout that a beam of some width leads to, which may have gaps, or nil if the run ends.
func (b *beam) sweep(run search.Run, width int) []face {
	b.width, b.states, b.costs = width, b.root(b.left), []int{0}
	trail := make([][]child, len(b.steps))
	for i, s := range b.steps {
		if i < b.given {
			b.lay(b.states, i, b.kept[s.cell])
			continue
		}
		b.breed(run, i)
		if run.Err() != nil {
			return nil
		}
		trail[i] = b.choose(i)
		run.AddNodes(uint64(len(trail[i])))
	}
	layout, state := slices.Clone(b.kept), int32(0)
	for i := len(trail) - 1; i >= b.given; i-- {
		layout[b.steps[i].cell], state = trail[i][state].face, trail[i][state].parent
	}
	return layout
}

func (b *beam) state(i int32) []uint64 { return b.states[int(i)*b.words:][:b.words] }

// breed ranks the children of all the states.
func (b *beam) breed(run search.Run, i int) {
	for cost := range b.ranks {
		b.ranks[cost] = b.ranks[cost][:0]
	}
	b.worst, b.held = len(b.ranks)-1, 0
	const parentsPerLook = 256
	for parent, cost := range b.costs {
		if parent%parentsPerLook == 0 && run.Err() != nil || cost > b.worst {
			return
		}
		b.expand(i, int32(parent))
	}
}

// expand tries a gap, and each face that fits at least one neighbour.
func (b *beam) expand(i int, parent int32) {
	s, state, cost := &b.steps[i], b.state(parent), b.costs[parent]
	b.add(cost+b.Degree, child{parent, noFace})
	b.shown = b.shown[:0]
	for _, f := range b.closing[i] {
		b.shown = append(b.shown, jigsaw.Label(f.get(state)))
	}
	// Each face is tried at the first join that it fits by its label, so it misfits the earlier ones
	// unless its side there is unreadable.
	telling := 0
	for at, shown := range b.shown {
		if !b.tells(shown) {
			continue
		}
		if !b.hasUnknown && !b.wanted(cost+telling*misfitCost) {
			return
		}
		telling++
		for _, f := range b.having(b.Mate[shown], int(s.joins[at].side)) {
			b.try(s, state, cost, child{parent, f}, at)
		}
	}
	// Any face may start a part of the board. Elsewhere a guess is worse than a gap.
	switch {
	case len(s.joins) == 0:
		b.tryAll(s, state, cost, parent)
	case telling == 0:
		b.tryAll(s, state, cost+b.Degree+1, parent)
	}
}

// tryAll starts from a random face, so that a narrow beam does not always make the same guess.
func (b *beam) tryAll(s *step, state []uint64, cost int, parent int32) {
	first := b.rng.IntN(len(b.faces))
	for n := 0; n < len(b.faces) && b.wanted(cost); n++ {
		b.try(s, state, cost, child{parent, face((first + n) % len(b.faces))}, 0)
	}
}

// tells reports whether a label that a neighbour shows narrows down the faces that fit it.
func (b *beam) tells(shown jigsaw.Label) bool {
	return shown != b.gap && shown != jigsaw.Unknown && b.Mate[shown] != jigsaw.Nothing
}

// try adds a child, unless its tile is gone or it was found through one of the first joins.
func (b *beam) try(s *step, state []uint64, cost int, c child, firstJoins int) {
	b.spent += tryEffort
	if b.counts[b.kind(c.face)].get(state) == 0 {
		return
	}
	for at, shown := range b.shown {
		label := b.label(c.face, int(s.joins[at].side))
		switch {
		case !b.tells(shown) || label == jigsaw.Unknown || b.Mate[label] == jigsaw.Nothing: // a flat side is among its own faults
		case label != b.Mate[shown]:
			cost += misfitCost
		case at < firstJoins:
			return
		}
	}
	if b.wanted(cost) {
		b.add(cost+misfitCost*b.ownFaults(s.cell, c.face), c)
	}
}

func (b *beam) wanted(cost int) bool {
	return cost <= b.worst && len(b.ranks[cost]) < tiesKept*b.width
}

func (b *beam) add(cost int, c child) {
	if !b.wanted(cost) {
		return
	}
	b.ranks[cost], b.held = append(b.ranks[cost], c), b.held+1
	for b.held-len(b.ranks[b.worst]) >= b.width {
		b.held, b.worst = b.held-len(b.ranks[b.worst]), b.worst-1
	}
}

// choose makes the best children the states, and returns them.
func (b *beam) choose(i int) (chosen []child) {
	least := slices.IndexFunc(b.ranks, func(rank []child) bool { return len(rank) > 0 })
	chosen, b.next, b.costs = make([]child, 0, min(b.held, b.width)), b.next[:0], b.costs[:0]
	for cost, rank := range b.ranks[least : min(b.worst, least+marginInGaps*b.Degree)+1] {
		b.rng.Shuffle(len(rank), func(i, j int) { rank[i], rank[j] = rank[j], rank[i] })
		for _, c := range rank[:min(len(rank), b.width-len(chosen))] {
			chosen, b.costs, b.next = append(chosen, c), append(b.costs, cost), append(b.next, b.state(c.parent)...)
			b.lay(b.next[len(b.next)-b.words:], i, c.face)
		}
	}
	b.states, b.next = b.next, b.states
	return chosen
}

func (b *beam) lay(state []uint64, i int, f face) {
	if f != noFace && i >= b.given {
		b.counts[b.kind(f)].decrement(state)
	}
	for _, out := range b.opening[i] {
		shown := b.gap
		if f != noFace {
			shown = b.label(f, int(out.opposite))
		}
		out.set(state, uint64(shown))
	}
}
