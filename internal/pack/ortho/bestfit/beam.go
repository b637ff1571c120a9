package bestfit

import (
	"cmp"
	"math"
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

// A step is a move, and the step before it.
type step struct{ before, shape, x, y int32 }

const (
	shapeEffort   search.Effort = 3
	childEffort   search.Effort = 35
	stateEffort   search.Effort = 170
	segmentEffort search.Effort = 20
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
