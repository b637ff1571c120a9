package bestfit

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"github.com/inlay/inlay/internal/base/rank"
	"github.com/inlay/inlay/internal/search"
)

// A beam is a beam search over skylines. Each layer lays one more piece, and keeps the states whose
// waste, less the prices of their pieces, is least.
type beam struct {
	style style
	width int
	judge judge

	// The lots and shapes are only those with pieces left at the start, numbered anew.
	lots     []beamLot
	shapes   []shape   // narrowest first
	prices   []float64 // of each shape
	byHeight []int32   // shapes, lowest first
	byPrice  []int32   // lots, dearest first

	states, spare []state
	children      []child
	costs         []float64
	// cutoff is a cost at which no child is wanted.
	cutoff  float64
	seen    search.Table
	scratch skyline

	trail     []step
	best      value
	bestTrail int32
	effort    search.Effort
}

type beamLot struct {
	lot
	id     int32   // in the job
	shapes []int32 // one or two
	price  float64
	hash   uint64
}

type state struct {
	sky  skyline
	left []int32  // pieces of each lot
	live []uint64 // the shapes with pieces left
	// lowest and dearest are the first places in byHeight and byPrice that have pieces left.
	lowest, dearest int32
	pieces          int32
	trail           int32
	area            float64 // of the pieces left
	cost, rank      float64
	value           value
	laid, hash      uint64 // of the pieces laid, and of those with the skyline
}

// A child is a move from a state, after so many gaps have been given up.
type child struct {
	cost          float64
	parent, shape int32
	skipped       int32
	atRight       bool
}

// A step is a move, and the step before it.
type step struct{ before, shape, x, y int32 }

const (
	shapeEffort   search.Effort = 3
	childEffort   search.Effort = 35
	stateEffort   search.Effort = 170
	segmentEffort search.Effort = 20
)

const (
	// gapsTried is how many gaps in a row a state may fill, having given up those before.
	gapsTried = 3
	// piecesWatched is how many of the dearest lots are checked for whether they still have room.
	piecesWatched = 12
)

// widestBeam keeps a layer short, and longestTrail its steps within an int32.
const widestBeam, longestTrail = 1 << 15, 1 << 28

// widthFor estimates the widest beam that so much effort and memory pay for, which may be 0.
func widthFor(j *job, sky skyline, left []int32, effort, memory float64) int {
	var lots, pieces, area, room float64
	for i, count := range left {
		lots += float64(min(count, 1))
		pieces += float64(count)
		area += float64(count) * float64(j.lots[i].area)
	}
	if pieces == 0 {
		return 0
	}
	for i := 1; i < len(sky)-1; i++ {
		g := sky.gap(i)
		room += float64(g.w * g.room)
	}
	layers := max(1, pieces*min(1, room/area))
	segments := max(float64(len(sky)), min(layers, float64(sky[len(sky)-1].x)/math.Sqrt(area/pieces)))
	// A place in the beam is two children made into states, in each of two layers, and their trail.
	each := layers * (4*float64(stateEffort) + 3*segments*float64(segmentEffort) + 2*lots*float64(shapeEffort))
	const stateBytes, segmentBytes, lotBytes, stepBytes = 300, 32, 5, 32
	bytes := 4*(stateBytes+segments*segmentBytes+lots*lotBytes) + 2*layers*stepBytes
	return int(min(effort/each, memory/bytes, longestTrail/layers, widestBeam))
}

// start sets the beam on a skyline, with some pieces left to lay.
func (b *beam) start(j *job, s style, prices []float64, sky skyline, left []int32, width int) {
	b.style, b.width, b.trail, b.best, b.bestTrail = s, width, b.trail[:0], value{}, -1
	b.lots, b.shapes, b.prices, b.byHeight, b.byPrice = b.lots[:0], b.shapes[:0], b.prices[:0], b.byHeight[:0], b.byPrice[:0]
	root := state{sky: sky, trail: -1}
	renumbered := make([]int32, len(left))
	for i, l := range j.lots {
		if left[i] > 0 {
			renumbered[i] = int32(len(b.lots))
			b.byPrice = append(b.byPrice, renumbered[i])
			b.lots = append(b.lots, beamLot{lot: l, id: int32(i), price: prices[i], hash: search.Hash(1, []uint64{uint64(i)})})
			root.left = append(root.left, left[i])
			root.pieces += left[i]
			root.area += float64(left[i]) * float64(l.area)
		}
	}
	for _, sh := range j.views[s.view].shapes {
		if left[sh.lot] > 0 {
			b.shapes = append(b.shapes, shape{sh.w, sh.h, renumbered[sh.lot]})
		}
	}
	slices.SortFunc(b.shapes, byWidth)
	root.live = make([]uint64, len(b.shapes)/64+1)
	for i, sh := range b.shapes {
		l := &b.lots[sh.lot]
		l.shapes = append(l.shapes, int32(i))
		b.prices, b.byHeight = append(b.prices, l.price), append(b.byHeight, int32(i))
		root.live[i/64] |= 1 << (i % 64)
	}
	slices.SortFunc(b.byHeight, func(x, y int32) int { return cmp.Compare(b.shapes[x].h, b.shapes[y].h) })
	slices.SortFunc(b.byPrice, func(x, y int32) int { return cmp.Compare(b.lots[y].price, b.lots[x].price) })
	b.states = append(b.states[:0], root)
	b.effort += search.Effort(len(b.shapes)) * pieceEffort
}

func (b *beam) isDone() bool { return len(b.states) == 0 || b.states[0].pieces == 0 }

// moves returns those of the best state so far.
func (b *beam) moves() []move {
	var moves []move
	for at := b.bestTrail; at >= 0; at = b.trail[at].before {
		step := b.trail[at]
		sh := b.shapes[step.shape]
		moves = append(moves, move{shape{sh.w, sh.h, b.lots[sh.lot].id}, int64(step.x), int64(step.y)})
	}
	slices.Reverse(moves)
	return moves
}

// layer lays one more piece. If the run ends meanwhile, it leaves the states as they were.
func (b *beam) layer(run search.Run) {
	b.judge = b.style.judge(max(b.states[0].area/float64(b.states[0].pieces), 1))
	b.children, b.cutoff = b.children[:0], math.Inf(1)
	for i := range b.states {
		if i%stepsPerLook == stepsPerLook-1 && run.Err() != nil {
			return
		}
		b.expand(int32(i))
	}
	b.thin()
	next := b.spare[:0]
	b.seen.Reset(len(b.children))
	b.costs = b.costs[:0]
	for i, c := range b.children {
		if i%stepsPerLook == stepsPerLook-1 && run.Err() != nil {
			return
		}
		next = slices.Grow(next, 1)
		s := &next[:len(next)+1][len(next)]
		b.bear(c, s)
		if slot := b.seen.Slot(s.hash, func(i int32) bool { return next[i].hash == s.hash }); *slot == 0 {
			next = next[:len(next)+1]
			*slot = int32(len(next))
			b.costs = append(b.costs, s.rank)
		}
	}
	if len(next) > b.width {
		worst, kept := rank.Nth(b.costs, b.width-1), 0
		for i := 0; i < len(next) && kept < b.width; i++ {
			if next[i].rank <= worst {
				next[kept], next[i] = next[i], next[kept]
				kept++
			}
		}
		next = next[:kept]
	}
	b.states, b.spare = next, b.states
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
		s.hash = (s.hash ^ uint64(at.x<<32|at.y)) * 0x9e3779b97f4a7c15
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
