package bestfit

import (
	"math"
	"math/bits"

	"github.com/inlay/inlay/internal/base/rank"
	"github.com/inlay/inlay/internal/search"
)

const (
	// gapsTried is how many gaps in a row a state may fill, having given up those before.
	gapsTried = 3
	// piecesWatched is how many of the dearest lots are checked for whether they still have room.
	piecesWatched = 12
)

// A child is a move from a state, after so many gaps have been given up.
type child struct {
	cost          float64
	parent, shape int32
	skipped       int32
	atRight       bool
}

// wanted is how many children are made into states, of which the better are kept.
func (b *beam) wanted() int { return 2 * b.width }

// thin drops all but the cheapest children.
func (b *beam) thin() {
	if len(b.children) <= b.wanted() {
		return
	}
	b.costs = b.costs[:0]
	for _, c := range b.children {
		b.costs = append(b.costs, c.cost)
	}
	b.cutoff = rank.Nth(b.costs, b.wanted()-1)
	kept, ties := b.children[:0], b.wanted()
	for _, c := range b.children {
		if c.cost < b.cutoff {
			ties--
		}
	}
	for _, c := range b.children {
		if c.cost == b.cutoff {
			ties--
		}
		if c.cost < b.cutoff || c.cost == b.cutoff && ties >= 0 {
			kept = append(kept, c)
		}
	}
	b.effort += search.Effort(len(b.children)) * childEffort
	b.children = kept
}

// focus tells the judge the least sides of a state's pieces.
func (b *beam) focus(s *state) {
	word := 0
	for s.live[word] == 0 {
		word++
	}
	b.judge.narrowest = b.shapes[word*64+bits.TrailingZeros64(s.live[word])].w
	b.judge.lowest = b.shapes[b.byHeight[s.lowest]].h
}

// nextGap returns the segment to fill next, or 0 if the skyline has reached the ceiling.
func (b *beam) nextGap(sky skyline) int {
	at, least := 0, int64(math.MaxInt64)
	for i := 1; i < len(sky)-1; i++ {
		if y := sky[i].y; y < sky[i-1].y && y < sky[i+1].y {
			if b.style.narrowest {
				y = sky[i+1].x - sky[i].x
			}
			if y < least {
				at, least = i, y
			}
		}
	}
	return at
}

// giveUp raises a gap to its lower neighbour, and returns the area that this wastes.
func giveUp(sky skyline, at int) (skyline, float64) {
	g := sky.gap(at)
	return sky.lift(at, sky[at].y+g.depth()), float64(g.w * g.depth())
}

// expand lists a state's children: each shape at the better end of its next gap, and of the gaps that
// follow if that one is given up.
func (b *beam) expand(parent int32) {
	s := &b.states[parent]
	b.focus(s)
	sky, cost := append(b.scratch[:0], s.sky...), s.cost
	dearest := b.lots[b.byPrice[s.dearest]].price
	for skipped, tried := int32(0), 0; tried < gapsTried && cost-dearest < b.cutoff; skipped++ {
		at := b.nextGap(sky)
		if at == 0 {
			break
		}
		g := sky.gap(at)
		rest := cost + b.judge.roughness(sky) - b.judge.stepOf(g.left) - b.judge.stepOf(g.right)
		if rest-dearest >= b.cutoff || b.offer(s, g, child{cost: rest, parent: parent, skipped: skipped}) {
			tried++
		}
		var waste float64
		sky, waste = giveUp(sky, at)
		cost += waste
		b.effort += search.Effort(len(sky)) * segmentEffort / 4
	}
	b.scratch = sky
}

// offer lists the children that lay a shape in a gap, and reports whether any shape fits it.
func (b *beam) offer(s *state, g gap, base child) (fits bool) {
	for word, live := range s.live {
		for ; live != 0; live &= live - 1 {
			i := word*64 + bits.TrailingZeros64(live)
			sh := &b.shapes[i]
			if sh.w > g.w {
				return fits
			}
			b.effort += shapeEffort
			if sh.h > g.room {
				continue
			}
			fits = true
			cost := base.cost - b.prices[i]
			if cost >= b.cutoff {
				continue
			}
			b.effort += 3 * shapeEffort
			c := base
			c.cost, c.atRight = b.judge.cost(g, *sh)
			c.cost, c.shape = c.cost+cost, int32(i)
			if c.cost < b.cutoff {
				b.children = append(b.children, c)
			}
			if len(b.children) > 2*b.wanted()+8 {
				b.thin()
			}
		}
	}
	return fits
}

// bear makes a child into a state, in the memory of one that is no longer needed.
func (b *beam) bear(c child, s *state) {
	parent, sh := &b.states[c.parent], b.shapes[c.shape]
	l := &b.lots[sh.lot]
	sky, left, live := append(s.sky[:0], parent.sky...), append(s.left[:0], parent.left...), append(s.live[:0], parent.live...)
	*s = *parent
	s.left, s.live = left, live
	var waste float64
	for range c.skipped {
		sky, waste = giveUp(sky, b.nextGap(sky))
		s.cost += waste
	}
	at := b.nextGap(sky)
	x, y, g := sky[at].x, sky[at].y, sky.gap(at)
	if c.atRight {
		x += g.w - sh.w
	}
	s.trail = int32(len(b.trail))
	b.trail = append(b.trail, step{parent.trail, c.shape, int32(x), int32(y)})
	s.value = s.value.with(&l.lot)
	if b.best.less(s.value) {
		b.best, b.bestTrail = s.value, s.trail
	}
	b.effort += stateEffort + search.Effort(len(sky))*segmentEffort + search.Effort(len(left))/8

	s.pieces, s.area, s.laid = s.pieces-1, s.area-float64(l.area), s.laid+l.hash
	left[sh.lot]--
	if s.pieces == 0 {
		s.sky = sky
		return
	}
	if left[sh.lot] == 0 {
		for _, i := range l.shapes {
			live[i/64] &^= 1 << (i % 64)
		}
		for left[b.shapes[b.byHeight[s.lowest]].lot] == 0 {
			s.lowest++
		}
		for left[b.byPrice[s.dearest]] == 0 {
			s.dearest++
		}
	}
	b.focus(s)
	top := b.judge.top(g, sh)
	s.sky = sky.lay(at, sh.w, y+top, c.atRight)
	s.cost += float64((top-sh.h)*sh.w) - l.price
	b.settle(s)
}

// settle gives up the gaps of a state that are too narrow for any piece, and ranks it.
func (b *beam) settle(s *state) {
	sky := s.sky
	for i := 1; i < len(sky)-1; i++ {
		if sky[i+1].x-sky[i].x < b.judge.narrowest && sky[i].y < sky[i-1].y && sky[i].y < sky[i+1].y {
			var waste float64
			sky, waste = giveUp(sky, i)
			s.cost += waste
			i = max(i-2, 0)
		}
	}
	s.sky, s.hash = sky, s.laid
	for _, at := range sky {
		const goldenRatio = 0x9e3779b97f4a7c15 // times 2^64, as in Fibonacci hashing
		s.hash = (s.hash ^ uint64(at.x<<32|at.y)) * goldenRatio
		s.hash ^= s.hash >> 32
	}
	s.rank = s.cost + b.judge.roughness(sky)
	looked := 0
	for _, i := range b.byPrice[s.dearest:] {
		l := &b.lots[i]
		if s.left[i] == 0 {
			continue
		}
		if looked == piecesWatched || !l.required {
			break
		}
		looked++
		b.effort += search.Effort(len(sky))
		if !sky.hasRoom(b.shapes[l.shapes[0]]) && (len(l.shapes) == 1 || !sky.hasRoom(b.shapes[l.shapes[1]])) {
			s.rank += float64(l.area) * float64(s.left[i])
		}
	}
}
