package cluster

import (
	"math"
	"math/bits"
	"slices"

	"github.com/inlay/inlay/internal/match/jigsaw"
)

// Rough choices, between settling too soon and never.
const (
	// A cell is updated again when a message to it has this residual, but only so many times.
	leastResidual = 0.125
	maxVisits     = 30
	// A message is firm if one label has firmChance, and vague if the likely labels leave vagueShare of it.
	firmChance, vagueShare = 0.8, 0.95
	// heldTight is the doubt that a laid tile may have without being on offer to other cells.
	heldTight = 0.01
	// The assumed chance of a hole is holeDiscount of the true share, which is taken to be leastHoles or
	// more. A hole explains any neighbours, so expecting fewer makes growth bolder.
	holeDiscount, leastHoles = 0.4, 0.001
)

// A node is a cell's part in belief propagation.
type node struct {
	inbox  [4]message
	visits uint8
	// vague says that all its messages were vague at its last update, and firm that all its replies were firm.
	vague, firm bool
}

// drawLikely returns the odds from which a label's pieces are listed. Lower odds miss less, and cost more.
func (t *table) drawLikely() float32 {
	// The chance that such a label needs is drawn from this range, evenly in its logarithm. Rough choices.
	const lowest, highest, leastOdds = 0.04, 0.4, 1.5
	// It stays above the chance of each piece that one join offers, or all of those would be pursued.
	perJoin := float64(len(t.tiles)) * float64(t.poses) * t.index.chance
	low := min(max(1/perJoin, lowest), highest/2)
	chance := low * math.Pow(highest/low, t.rng.Float64())
	return float32(max(chance/t.index.chance, leastOdds))
}

// newPropagator draws its settings and the tiles' priors at random, since what stalls one try seldom
// stalls the next.
func newPropagator(t *table) *propagator {
	b := &propagator{table: t, nodes: make([]*node, t.board), prior: make([]float32, len(t.tiles)), free: make([]float32, len(t.tiles))}
	holes := 1 - float32(len(t.tiles))/float32(t.board)
	b.holeChance = holeDiscount * max(holes, leastHoles)
	b.likely = t.drawLikely()
	for i := range t.tiles {
		b.prior[i] = 0.5 + t.rng.Float32() // 1 on average
		if t.tiles[i].cell == nowhere {
			b.free[i] = b.prior[i]
		}
	}
	for side := range b.sides {
		b.sides[side].odds, b.sides[side].reply = make([]float32, len(t.Mate)), make([]float32, len(t.Mate))
	}
	return b
}

func (b *propagator) node(cell int32) *node {
	if b.nodes[cell] == nil {
		b.nodes[cell] = &node{vague: b.empty(cell)}
	}
	return b.nodes[cell]
}

// spread grows what is on the board by residual belief propagation: the cell whose messages have changed
// most is updated first. Any tile may be taken back but the clues and the one on the cell fixed.
func (t *table) spread(fixed int32) {
	b := newPropagator(t)
	for _, cell := range t.emptyCells() {
		if slices.ContainsFunc(t.Next[cell][:], t.filled) {
			t.queue.push(cell, 1)
		}
	}
	for cell, _ := t.queue.pop(); cell != nowhere && t.going(); cell, _ = t.queue.pop() {
		if m := b.node(cell); cell != fixed && !t.pinned(cell) && m.visits < maxVisits {
			b.update(cell, m)
		}
	}
}

// update weighs a cell's pieces anew, replies to its neighbours, and lays a piece that is more likely than not.
func (b *propagator) update(cell int32, m *node) {
	b.unpack(cell)
	vague := true
	for side, next := range b.Next[cell] {
		if next != jigsaw.Outside {
			vague = vague && b.sides[side].unlisted > vagueShare
			b.incoming(next, jigsaw.Opposite(side)) // sets a first message from the cell's tile, before that is lifted
		}
	}
	if vague && m.vague {
		b.clearOdds()
		return
	}
	b.takeBack(cell)
	p, chance := b.weigh()
	b.clearOdds()
	m.visits, m.vague, m.firm = m.visits+1, vague, true
	for side := range 4 {
		m.firm = b.send(cell, side) && m.firm
	}
	if chance > 0.5 {
		if from := b.tiles[p.tile()].cell; from != nowhere {
			b.takeBack(from)
			b.queue.push(from, 1)
		}
		b.put(cell, p)
		b.free[p.tile()] = max(1-chance-heldTight, 0)
	}
}

func (b *propagator) takeBack(cell int32) {
	if p := b.lift(cell); p != noPiece {
		b.free[p.tile()] = b.prior[p.tile()]
	}
}

// send sends a reply, queues the neighbour if that may change its piece, and reports whether the reply is firm.
func (b *propagator) send(cell int32, side int) (firm bool) {
	defer b.sides[side].clearReply()
	next := b.Next[cell][side]
	if next == jigsaw.Outside {
		return true
	}
	m, shown := b.incoming(next, jigsaw.Opposite(side)), b.shows[next][jigsaw.Opposite(side)]
	before := m.odds(shown)
	residual, top := b.reply(side, m)
	// A neighbour that is sure of its tile stays so, unless the odds of its label have halved.
	settled := b.filled(next) && b.node(next).firm && m.odds(shown) > before/2
	if residual > leastResidual && !settled {
		halvings := bits.Len(uint(1 / residual))
		b.queue.push(next, max(halvings, 1))
	}
	return top > firmChance
}
