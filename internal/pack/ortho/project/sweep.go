package project

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"github.com/inlay/inlay/internal/search"
)

// A shape is a kind in one of its sizes.
type shape struct {
	size
	kind   int
	weight int64
	twins  uint64 // the set of its kind's shapes
	// One copy, and all the bits, of the kind's field in a stock.
	one, field uint64
}

// A lane is rows that are taken up to some x.
type lane struct{ end, h, weight int64 }

// A front is a node of a sweeper: a vertical line, left of which all is decided.
type front struct {
	x, free int64
	waste   int64 // left of x
	// light and lost are free and waste, by weight.
	light, lost int64
	stock       uint64 // the copies left, in a field of bits for each kind
	// Sets of shapes: those with copies left, those that may yet start at x, and the node's branches.
	// A branch past these starts no more, and moves the line to the next end.
	stocked, choices, branches uint64
	started                    int // the shape that the way here started, or -1
	startedAt                  int64
	lanes                      []lane // that cross the line, the longest first
}

// A pass is one sweep of the tree. Only the last is complete.
type pass struct {
	// thrift keeps most of the waste for the end, where there is little choice: at a fraction f of the
	// width, no more than f to this power of it is spent.
	thrift float64
	// eager starts every piece as soon as the columns have room. If any xs fit the columns, some that
	// are eager do, but perhaps none that can be stacked.
	eager bool
}

// passes each take several times as long as the one before.
var passes = []pass{{4, true}, {3, true}, {2.4, true}, {1.9, true}, {1.5, true}, {1.1, true}, {0, true}, {0, false}}

// The passes that can prove that there is no layout.
var eagerPass, fullPass = len(passes) - 2, len(passes) - 1

// A sweeper is the tree that moves a line from left to right, and starts pieces where others end, as
// Clautiaux, Carlier and Moukrim do. It counts the waste exactly, so it wins where there is little.
type sweeper struct {
	*instance
	pass
	weights weights
	shapes  []shape // the tallest first
	widest  int64
	// allowed is the most waste left of each stretch's end. A stretch is 1<<stretch wide.
	allowed [stretches]int64
	stretch int
	nodes   []front
	seen    fronts
	tails   []tail
	misses  int
	kindAt  []field // for each bit of a stock
	*log
}

const (
	stretches = 32
	// The effort of a node, and of each shape that it looks at.
	frontEffort, shapeEffort = 60, 7
)

// sweeps reports whether the shapes and the stock each fit in a word.
func (in *instance) sweeps() bool {
	shapes, fields := 0, 0
	for _, k := range in.kinds {
		shapes, fields = shapes+len(k.sizes), fields+bits.Len(uint(k.count))
	}
	return shapes <= 64 && fields <= 64
}

func newSweeper(in *instance, weights weights, memory int64, log *log) *sweeper {
	t := &sweeper{instance: in, weights: weights, log: log, seen: fronts{memory: memory, log: log}}
	t.shapes, t.nodes = make([]shape, 0, 2*len(in.kinds)), make([]front, 0, 2*in.pieces+1)
	t.stretch = bits.Len64(uint64(in.width / stretches))
	one := uint64(1)
	for k, kind := range in.kinds {
		next := one << bits.Len(uint(kind.count))
		for turn, size := range kind.sizes {
			t.shapes = append(t.shapes, shape{size: size, kind: k, weight: weights.of[k][turn], one: one, field: next - one})
			t.widest = max(t.widest, size.w)
		}
		for range bits.Len(uint(kind.count)) {
			t.kindAt = append(t.kindAt, field{one, [2]int64{kind.sizes[0].w, kind.sizes[len(kind.sizes)-1].w}})
		}
		one = next
	}
	slices.SortStableFunc(t.shapes, func(a, b shape) int { return cmp.Compare(b.h, a.h) })
	var twins [64]uint64
	for i, s := range t.shapes {
		twins[s.kind] |= 1 << i
	}
	for i, s := range t.shapes {
		t.shapes[i].twins = twins[s.kind]
	}
	return t
}

// begin makes this the tree of a pass.
func (t *sweeper) begin(p pass) {
	t.pass = p
	t.seen.forget()
	for i := range t.allowed {
		end := int64(i+1)<<t.stretch - 1
		t.allowed[i] = t.slack
		if end <= t.width/2 {
			t.allowed[i] /= 2
		}
		if p.thrift > 0 && end < t.width {
			t.allowed[i] = int64(float64(t.slack) * math.Pow(float64(end)/float64(t.width), p.thrift))
		}
	}
}

func (t *sweeper) node(depth int) *front {
	if depth == len(t.nodes) {
		t.nodes = append(t.nodes, front{lanes: make([]lane, 0, min(t.pieces, 8))})
	}
	return &t.nodes[depth]
}

func (t *sweeper) root() int {
	n := t.node(0)
	all := ^uint64(0) >> (64 - len(t.shapes))
	*n = front{free: t.height, light: t.weights.capacity, lanes: n.lanes[:0], stocked: all, choices: all, branches: all, started: -1}
	for _, s := range t.shapes {
		n.stock |= s.one * uint64(t.kinds[s.kind].count)
	}
	if t.weights.slack < 0 {
		return 0
	}
	return len(t.shapes)
}

// noTaller returns those of a set of shapes that are up to some height.
func (t *sweeper) noTaller(set uint64, h int64) uint64 {
	if set == 0 || t.shapes[bits.Len64(set)-1].h > h {
		return 0
	}
	for t.shapes[bits.TrailingZeros64(set)].h > h {
		set &= set - 1
	}
	return set
}

func (t *sweeper) descend(depth, branch int) int {
	n := t.node(depth + 1)
	from := &t.nodes[depth]
	n.x, n.free, n.waste, n.stock, n.stocked = from.x, from.free, from.waste, from.stock, from.stocked
	n.light, n.lost, n.lanes = from.light, from.lost, append(n.lanes[:0], from.lanes...)
	n.choices, n.started = 0, -1
	rest := from.branches
	for range branch {
		rest &= rest - 1
	}
	if rest != 0 {
		// Pieces that start together are taken in order.
		first := bits.TrailingZeros64(rest)
		t.start(n, first)
		if n.stock == 0 {
			return leaf
		}
		n.choices = t.noTaller(from.choices&n.stocked>>first<<first, n.free)
	}
	for {
		t.spent += frontEffort
		if n.choices != 0 {
			if branches := t.branch(n); n.branches != 0 || branches == 0 {
				return branches
			}
		}
		if !t.move(n) {
			return 0
		}
	}
}

// branch leaves out the shapes that would be the last to start here, and waste too much. It returns
// the number of branches.
func (t *sweeper) branch(n *front) int {
	next := t.width
	if len(n.lanes) > 0 {
		next = n.lanes[len(n.lanes)-1].end
	}
	shortest := t.shapes[bits.Len64(n.choices)-1].h
	n.branches = t.fillingEnough(n, next)
	for set := n.branches; set != 0; set &= set - 1 {
		t.spent += shapeEffort
		s := &t.shapes[bits.TrailingZeros64(set)]
		free := n.free - s.h
		if free >= shortest {
			break
		}
		if end := min(next, n.x+s.w); n.waste+free*(end-n.x) > t.allowed[end>>t.stretch] {
			n.branches &^= set & -set
		}
	}
	if len(n.lanes) == 0 || n.waste+n.free*(next-n.x) > t.allowed[next>>t.stretch] {
		return bits.OnesCount64(n.branches)
	}
	return bits.OnesCount64(n.branches) + 1
}

// fillingEnough returns a front's choices without the shortest, if even all of those together would
// leave too much empty before the line moves on, to next at the latest.
func (t *sweeper) fillingEnough(n *front, next int64) uint64 {
	set, free, width := n.choices, n.free, next-n.x
	spare := t.allowed[next>>t.stretch] - n.waste
	for set != 0 {
		t.spent += shapeEffort / 2
		shortest := bits.Len64(set) - 1
		s := &t.shapes[shortest]
		copies := int64(n.stock & s.field >> bits.TrailingZeros64(s.one))
		free, width = free-copies*s.h, min(width, s.w)
		if free <= 0 || free*width <= spare {
			break
		}
		set &^= 1 << shortest
	}
	return set
}

func (t *sweeper) start(n *front, i int) {
	s := &t.shapes[i]
	n.started, n.startedAt = i, n.x
	n.stock -= s.one
	if n.stock&s.field == 0 {
		n.stocked &^= s.twins
	}
	n.free, n.light = n.free-s.h, n.light-s.weight
	l := lane{n.x + s.w, s.h, s.weight}
	n.lanes = append(n.lanes, l)
	at := len(n.lanes) - 1
	for ; at > 0 && n.lanes[at-1].end < l.end; at-- {
		n.lanes[at] = n.lanes[at-1]
	}
	n.lanes[at] = l
}

// move takes the line to where the next piece ends, and reports whether the rest may still fit.
func (t *sweeper) move(n *front) bool {
	if len(n.lanes) == 0 {
		return false
	}
	next := n.lanes[len(n.lanes)-1].end
	// In a layout or its mirror image, the left half has at most half of the waste.
	if half := t.width / 2; n.x < half && n.waste+n.free*(min(next, half)-n.x) > t.slack/2 {
		return false
	}
	n.waste += n.free * (next - n.x)
	if n.waste > t.allowed[next>>t.stretch] {
		return false
	}
	n.lost += n.light * (next - n.x)
	if n.lost > t.weights.slack {
		return false
	}
	passed := uint64(0)
	if t.eager {
		passed = t.noTaller(n.stocked, n.free)
		for set := passed; set != 0; set &= set - 1 {
			if t.shapes[bits.TrailingZeros64(set)].w <= next-n.x {
				return false
			}
		}
	}
	n.x = next
	for len(n.lanes) > 0 && n.lanes[len(n.lanes)-1].end == next {
		ended := n.lanes[len(n.lanes)-1]
		n.free, n.light = n.free+ended.h, n.light+ended.weight
		n.lanes = n.lanes[:len(n.lanes)-1]
	}
	if !t.endsWell(n) {
		return false
	}
	n.choices = t.noTaller(n.stocked&^passed, n.free)
	return n.choices == 0 || !t.eager || !t.seen.outdo(n, t.width/2)
}

// endsWell drops the shapes that are too wide for the rest of the board. It reports whether each kind
// still has one, and whether the rows can be finished with little enough waste.
func (t *sweeper) endsWell(n *front) bool {
	for set := n.stocked; set != 0 && n.x+t.widest > t.width; set &= set - 1 {
		t.spent += shapeEffort
		if s := &t.shapes[bits.TrailingZeros64(set)]; n.x+s.w > t.width {
			n.stocked &^= set & -set
			if n.stocked&s.twins == 0 {
				return false
			}
		}
	}
	tail := t.tailOf(n.stock)
	waste := n.waste + n.free*tail.waste(t.width-n.x)
	for _, l := range n.lanes {
		waste += l.h * tail.waste(t.width-l.end)
	}
	t.spent += search.Effort(laneEffort * (len(n.lanes) + 1))
	return waste <= t.slack
}

func (t *sweeper) bars(depth int, bars []bar) []bar {
	for _, n := range t.nodes[1 : depth+1] {
		if n.started >= 0 {
			s := t.shapes[n.started]
			bars = append(bars, bar{kind: s.kind, x: n.startedAt, w: s.w, h: s.h})
		}
	}
	return bars
}
