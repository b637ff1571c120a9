package cluster

import (
	"math"
	"math/bits"
	"slices"

	"github.com/inlay/inlay/internal/match/jigsaw"
)

const (
	// A cell thinks again when this much of a message is news, but only so many times.
	leastNews = 0.125
	maxVisits = 30
	// firmChance is that of a label which leaves a neighbour nothing to ask.
	firmChance = 0.8
	// heldTight is the doubt that a laid tile may have without being on offer to other cells.
	heldTight = 0.01
)

// A mind is what a cell has heard, and what it made of that.
type mind struct {
	inbox  [4]message
	visits uint8
	// vague says that its last replies said nothing, and firm that each named one label.
	vague, firm bool
}

// newBeliever returns a believer with a temper of its own, since what stalls one seldom stalls the next.
func newBeliever(t *table) *believer {
	b := &believer{table: t, minds: make([]*mind, t.board), whim: make([]float32, len(t.tiles)), free: make([]float32, len(t.tiles))}
	// Less than the true share of holes makes growth bolder, and that pays.
	b.hole = 0.4 * max(1-float32(len(t.tiles))/float32(t.board), 0.001)
	// The bar stays above the chance of each piece that one join offers, or all of those would be pursued.
	const lowest, highest = 0.04, 0.4
	low := min(max(1/(float64(len(t.tiles))*float64(t.poses)*t.index.chance), lowest), highest/2)
	b.likely = float32(max(low*math.Pow(highest/low, t.rng.Float64())/t.index.chance, 1.5))
	for i := range t.tiles {
		if b.whim[i] = 0.5 + t.rng.Float32(); t.tiles[i].cell == nowhere {
			b.free[i] = b.whim[i]
		}
	}
	for side := range b.sides {
		b.sides[side].odds, b.sides[side].reply = make([]float32, len(t.Mate)), make([]float32, len(t.Mate))
	}
	return b
}

func (b *believer) mind(cell int32) *mind {
	if b.minds[cell] == nil {
		b.minds[cell] = &mind{vague: b.empty(cell)}
	}
	return b.minds[cell]
}

// spread grows what is on the board by belief, the greatest news first. Any tile may be taken back
// but the clues and the one on the cell fixed.
func (t *table) spread(fixed int32) {
	b := newBeliever(t)
	for _, cell := range t.emptyCells() {
		if slices.ContainsFunc(t.Next[cell][:], t.filled) {
			t.queue.push(cell, 1)
		}
	}
	for cell, _ := t.queue.pop(); cell != nowhere && t.going(); cell, _ = t.queue.pop() {
		if m := b.mind(cell); cell != fixed && !t.pinned(cell) && m.visits < maxVisits {
			b.think(cell, m)
		}
	}
}

// think weighs a cell's pieces anew, tells its neighbours, and lays a piece that is more likely than not.
func (b *believer) think(cell int32, m *mind) {
	b.listen(cell)
	vague := true
	for side, next := range b.Next[cell] {
		if next != jigsaw.Outside {
			vague = vague && b.sides[side].unlisted > 0.95
			b.heard(next, side^2) // while the cell still has the tile that it would tell of
		}
	}
	if vague && m.vague {
		b.forget()
		return
	}
	b.takeBack(cell)
	p, chance := b.weigh()
	b.forget()
	m.visits, m.vague, m.firm = m.visits+1, vague, true
	for side := range 4 {
		m.firm = b.tell(cell, side) && m.firm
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

func (b *believer) takeBack(cell int32) {
	if p := b.lift(cell); p != noPiece {
		b.free[p.tile()] = b.whim[p.tile()]
	}
}

// tell sends a reply, queues the neighbour if that may change its mind, and reports whether the reply is firm.
func (b *believer) tell(cell int32, side int) (firm bool) {
	defer b.sides[side].clearReply()
	next := b.Next[cell][side]
	if next == jigsaw.Outside {
		return true
	}
	m, shown := b.heard(next, side^2), b.shows[next][side^2]
	before := m.odds(shown)
	news, top := b.reply(side, m)
	if content := b.filled(next) && b.mind(next).firm && m.odds(shown) > before/2; news > leastNews && !content {
		b.queue.push(next, max(bits.Len(uint(1/news)), 1))
	}
	return top > firmChance
}
