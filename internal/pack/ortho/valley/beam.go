package valley

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/search"
)

// A beam lays one piece after another on the best few skylines: those that are smooth and have used
// up the large pieces. A depth-first search spends its time where the small pieces went too early,
// and a beam never goes there. It proves nothing.
type beam struct {
	walk  // holds the state that is being looked at
	width int
	// value is what each kind adds to a state's merit, and rough what each step of its skyline takes off.
	value []float64
	rough float64

	parents, children layer
	// offers has the parents' moves, best first, and coming those of the children.
	offers, coming []offer
	trail          []laid
	seen           map[uint64]bool
}

// A layer is states with equally many pieces.
type layer struct {
	states []state
	steps  []step
	left   []int
	live   []uint64
}

type state struct {
	first, end         int // its skyline, in steps
	valley             int
	usedUp, counted    uint64
	areaLeft, costLeft int64
	value              float64
	last               int32 // in the trail
}

type offer struct {
	parent int32
	move
}

// laid is a move that made some state, and the one before it.
type laid struct {
	before int32
	move
	at step
}

// begin starts a pass, with weights that differ from pass to pass.
func (b *beam) begin(on *board, width int, rng *rand.Rand) {
	b.board, b.width, b.taste = on, width, taste{liking: make([][2]float32, len(on.kinds))}
	// A piece's value is a power of its area, and a lesser one of how slender it is, with some noise.
	const leastPower, maxSlender, maxNoise, setUpEffort = 0.1, 0.4, 0.1, 100
	power, slender, noise := leastPower+(1-leastPower)*rng.Float64(), maxSlender*rng.Float64(), maxNoise*rng.Float64()
	b.spent += setUpEffort * search.Effort(len(on.kinds)+1)
	b.rough = rng.Float64() * rng.Float64()
	b.value = b.value[:0]
	var total, copies float64
	for _, k := range on.kinds {
		s := k.sizes[0]
		value := math.Pow(float64(k.area), power) * math.Pow(float64(max(s[0], s[1]))/float64(min(s[0], s[1])), slender*power)
		value *= math.Exp(noise*rng.NormFloat64()) / math.Pow(float64(max(k.worth, 1)), power)
		b.value = append(b.value, value)
		total, copies = total+value*float64(k.least+1), copies+float64(k.least+1)
	}
	b.rough *= total / copies
	b.seen = map[uint64]bool{}
	b.offers, b.coming, b.trail = nil, b.coming[:0], b.trail[:0]
	b.children.clear()
	b.reset()
	b.keep(0, -1)
}

func (l *layer) clear() { *l = layer{l.states[:0], l.steps[:0], l.left[:0], l.live[:0]} }

// ended reports whether the pass has run out of states, or of room for its trail.
func (b *beam) ended() bool {
	return len(b.coming) == 0 && (len(b.offers) == 0 || len(b.children.states) == b.width) || len(b.trail) >= ortho.MostCopies
}

// bytesPerBeam returns about what a beam takes for each unit of its width.
func (b *board) bytesPerBeam() int64 {
	const bytesPerKind, bytesPerPiece = 160, 80 // offers and counts; the trail and the skyline
	return int64(len(b.kinds))*bytesPerKind + (b.pieces+1)*bytesPerPiece
}

// advance goes on until it has a layout, the pass has ended, or it has spent so much in all.
func (b *beam) advance(until search.Effort) ortho.Layout {
	for b.spent < until && !b.ended() {
		if len(b.offers) == 0 || len(b.children.states) == b.width {
			b.descend()
		}
		o := b.offers[0]
		b.offers = b.offers[1:]
		parent := b.load(int(o.parent))
		b.moves = append(b.moves[:0], o.move)
		b.lay(&frame{valley: parent.valley, next: 1})
		hash := b.stateHash()
		if b.seen[hash] {
			continue
		}
		b.seen[hash] = true
		b.trail = append(b.trail, laid{parent.last, o.move, b.parents.steps[parent.first+parent.valley]})
		if b.full() {
			return b.layout()
		}
		if !b.keep(parent.value+b.value[o.kind], int32(len(b.trail)-1)) {
			b.trail = b.trail[:len(b.trail)-1]
		}
	}
	return nil
}

// descend makes the children the parents.
func (b *beam) descend() {
	const sortEffort = 80
	b.parents, b.children = b.children, b.parents
	b.children.clear()
	clear(b.seen)
	slices.SortFunc(b.coming, func(a, b offer) int { return cmp.Compare(b.score, a.score) })
	b.spent += sortEffort * search.Effort(len(b.coming))
	b.offers, b.coming = slices.Clone(b.coming), b.coming[:0]
}

func (b *beam) load(parent int) *state {
	const loadEffort = 100
	l := &b.parents
	s := &l.states[parent]
	b.skyline = append(b.skyline[:0], l.steps[s.first:s.end]...)
	copy(b.left, l.left[parent*len(b.left):])
	copy(b.live, l.live[parent*len(b.live):])
	b.usedUp, b.counted, b.areaLeft, b.costLeft = s.usedUp, s.counted, s.areaLeft, s.costLeft
	b.spent += loadEffort + search.Effort(len(b.left)+len(b.skyline))
	return s
}

// keep makes the state a child, with an offer for each of its moves, and reports whether it has any.
func (b *beam) keep(value float64, last int32) bool {
	b.frames, b.moves = b.frames[:0], b.moves[:0]
	if !b.expand() {
		return false
	}
	l, v := &b.children, b.frames[0].valley
	before, floor, after := b.skyline[v-1], b.skyline[v], b.skyline[v+1]
	for _, m := range b.moves {
		s, steps := b.kinds[m.kind].sizes[m.way], len(b.skyline)+1
		if floor.y+s[1] == before.y {
			steps--
		}
		if floor.x+s[0] == after.x {
			steps--
			if floor.y+s[1] == after.y {
				steps--
			}
		}
		m.score = float32(value + b.value[m.kind] - b.rough*float64(steps))
		b.coming = append(b.coming, offer{int32(len(l.states)), m})
	}
	l.states = append(l.states, state{len(l.steps), len(l.steps) + len(b.skyline), v, b.usedUp, b.counted, b.areaLeft, b.costLeft, value, last})
	l.steps, l.left, l.live = append(l.steps, b.skyline...), append(l.left, b.left...), append(l.live, b.live...)
	return true
}

func (b *beam) layout() (layout ortho.Layout) {
	for i := int32(len(b.trail) - 1); i >= 0; i = b.trail[i].before {
		layout = append(layout, b.placed(b.trail[i].move, b.trail[i].at))
	}
	return layout
}
