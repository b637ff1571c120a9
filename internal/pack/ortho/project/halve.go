package project

import (
	"github.com/inlay/inlay/internal/search"
)

// A span is what is known of one piece: its x is from lo to hi. Wherever it lies in that range, it
// covers the columns from hi up to lo+w, its compulsory part. The rest of its area is still loose.
type span struct {
	lo, hi int64
	w, h   int64 // the least, while it may still turn
	turn   int32 // which of its kind's sizes it has
	moved  bool  // the range has new ends, which the profile may not have room for
}

// undecided is the turn of a piece that may still take either size.
const undecided = -1

// looseWidth returns how much of a piece's width is outside its compulsory part.
func (s *span) looseWidth() int64 { return min(s.w, s.hi-s.lo) }

type cut int

// The ways in which a node branches on a piece.
const (
	byTurn  cut = iota
	byHalf      // x is up to at, or past it
	byStart     // x is the least, or at least at
)

// A ranges is a node of a halver.
type ranges struct {
	spans   []span
	profile []step // ends with a step at the board's width
	piece   int
	cut     cut
	at      int64
	changed stretch // since the ranges were last narrowed
}

// A halver is the tree that halves the range of the piece with the most loose area, so large pieces
// are settled first, and only as finely as the smaller ones need. This is Simonis and O'Sullivan's
// search by intervals, with Huang and Korf's dynamic order and bound on wasted space.
type halver struct {
	*instance
	kindOf   []int
	nodes    []ranges
	byHeight []int
	rooms    []room
	*log
}

const (
	// A range within this fraction of its piece's width is not halved again, or the cost would grow with
	// the unit. Positions are then tried from the left.
	finest = 16
	// The effort of each piece in a node, and of a scan of the profile.
	spanEffort, scanEffort = 15, 35
)

func newHalver(in *instance, log *log) *halver {
	t := &halver{instance: in, log: log}
	for k, kind := range in.kinds {
		for range kind.count {
			t.byHeight = append(t.byHeight, len(t.kindOf))
			t.kindOf = append(t.kindOf, k)
		}
	}
	return t
}

func (t *halver) node(depth int) *ranges {
	if depth == len(t.nodes) {
		t.nodes = append(t.nodes, ranges{spans: make([]span, len(t.kindOf)), profile: make([]step, 0, 2*len(t.kindOf)+2)})
	}
	return &t.nodes[depth]
}

func (t *halver) root() int {
	n := t.node(0)
	n.profile = append(n.profile[:0], step{0, t.height}, step{t.width, 0})
	for i, k := range t.kindOf {
		least := t.kinds[k].least()
		n.spans[i] = span{0, t.width - least.w, least.w, least.h, undecided, true}
	}
	for i, k := range t.kindOf {
		// On a board that is its own transpose, one piece need not turn.
		if (len(t.kinds[k].sizes) == 1 || i == 0 && t.transposes) && !t.turn(n, i, 0) {
			return 0
		}
	}
	if branches := t.settle(n); branches != leaf {
		return branches
	}
	n.piece, n.cut, n.at = 0, byHalf, n.spans[0].hi // a walk needs one branch to reach a leaf
	return 1
}

// turn gives a piece one of its sizes.
func (t *halver) turn(n *ranges, i, turn int) bool {
	kind := &t.kinds[t.kindOf[i]]
	size := kind.sizes[turn]
	s := &n.spans[i]
	*s = span{0, t.width - size.w, size.w, size.h, int32(turn), true}
	// In a layout or its mirror image, most copies of the largest kind lean to the left.
	if i == 0 || len(kind.sizes) == 1 && i <= (t.kinds[0].count-1)/2 {
		s.hi /= 2
	}
	return n.cover(s.hi, s.w, s.h)
}

func (t *halver) descend(depth, branch int) int {
	n, from := t.node(depth+1), &t.nodes[depth]
	t.spent += search.Effort(spanEffort * len(n.spans))
	n.changed = from.changed
	copy(n.spans, from.spans)
	n.profile = append(n.profile[:0], from.profile...)
	i := from.piece
	n.spans[i].moved = true
	s := n.spans[i]
	var ok bool
	switch {
	case from.cut == byTurn:
		// Copies are in order of their turns, and then of their x.
		ok = t.turn(n, i, branch)
		for j := i + 1; ok && branch == 1 && j < len(n.spans) && t.kindOf[j] == t.kindOf[i]; j++ {
			ok = t.turn(n, j, 1)
		}
	case from.cut == byHalf && branch == 0:
		ok = n.narrow(i, s.lo, from.at)
	case from.cut == byHalf:
		ok = n.narrow(i, from.at+1, s.hi)
	case branch == 0:
		ok = n.narrow(i, s.lo, s.lo)
	default:
		ok = n.narrow(i, from.at, s.hi)
	}
	if !ok {
		return 0
	}
	return t.settle(n)
}

func (t *halver) bars(depth int, bars []bar) []bar {
	for i, s := range t.nodes[depth].spans {
		if s.turn != undecided && s.hi < s.lo+s.w {
			bars = append(bars, bar{kind: t.kindOf[i], x: s.hi, w: s.lo + s.w - s.hi, h: s.h})
		}
	}
	return bars
}

// settle draws a node's consequences, and chooses how it branches.
func (t *halver) settle(n *ranges) int {
	if !t.propagate(n) || !t.hasRoom(n) {
		return 0
	}
	most, leftmost := int64(0), -1
	for i := range n.spans {
		s := &n.spans[i]
		loose := s.looseWidth() * s.h
		switch {
		case s.turn == undecided:
			loose = t.kinds[t.kindOf[i]].area
		case s.lo == s.hi:
			continue
		case (s.hi-s.lo)*finest <= s.w:
			if leftmost < 0 || s.lo < n.spans[leftmost].lo {
				leftmost = i
			}
			continue
		}
		if loose > most {
			most, n.piece = loose, i
		}
	}
	switch s := &n.spans[n.piece]; {
	case most > 0 && s.turn == undecided:
		n.cut = byTurn
	case most > 0:
		n.cut, n.at = byHalf, (s.lo+s.hi)/2
	case leftmost < 0:
		return leaf
	default:
		// Pushed to the left, a piece starts where another ends.
		n.piece, n.cut, n.at = leftmost, byStart, t.width
		for _, other := range n.spans {
			if end := other.lo + other.w; end > n.spans[leftmost].lo {
				n.at = min(n.at, end)
			}
		}
	}
	return 2
}

// propagate narrows each range to where the profile has room for the piece, and keeps copies in order.
func (t *halver) propagate(n *ranges) bool {
	spans := n.spans
	for again := true; again; {
		t.spent += search.Effort(spanEffort * len(spans))
		changed := n.changed
		n.changed, again = stretch{t.width, 0, t.height}, false
		for i := range spans {
			s := &spans[i]
			if s.turn == undecided {
				continue
			}
			lo, hi := s.lo, s.hi
			if lo < hi && (s.moved || changed.blocks(s, lo)) {
				lo = n.earliest(s)
				t.spent += scanEffort
			}
			if lo <= hi && s.lo < hi && (s.moved || changed.blocks(s, hi)) {
				hi = n.latest(s)
				t.spent += scanEffort
			}
			s.moved = false
			if i > 0 && t.kindOf[i-1] == t.kindOf[i] && spans[i-1].turn == s.turn && spans[i-1].lo > lo {
				lo, s.moved = spans[i-1].lo, true
			}
			if i+1 < len(spans) && t.kindOf[i+1] == t.kindOf[i] && spans[i+1].turn == s.turn && spans[i+1].hi < hi {
				hi, s.moved = spans[i+1].hi, true
			}
			if lo == s.lo && hi == s.hi {
				continue
			}
			t.spent += scanEffort
			if !n.narrow(i, lo, hi) {
				return false
			}
			again = again || hi < lo+s.w || t.kinds[t.kindOf[i]].count > 1
		}
	}
	return true
}

// A room is columns that have the same height free.
type room struct{ free, width int64 }

// hasRoom is the bound on wasted space: the loose area of the pieces that are at least so tall must
// fit in the columns that have so much height free.
func (t *halver) hasRoom(n *ranges) bool {
	rooms := t.rooms[:0]
	for at, st := range n.profile[:len(n.profile)-1] {
		if st.free == 0 {
			continue
		}
		r := room{st.free, n.profile[at+1].x - st.x}
		rooms = append(rooms, r)
		j := len(rooms) - 1
		for ; j > 0 && rooms[j-1].free < r.free; j-- {
			rooms[j] = rooms[j-1]
		}
		rooms[j] = r
	}
	t.rooms = rooms
	for at, i := range t.byHeight {
		for ; at > 0 && n.spans[t.byHeight[at-1]].h < n.spans[i].h; at-- {
			t.byHeight[at], t.byHeight[at-1] = t.byHeight[at-1], i
		}
	}
	spare := int64(0)
	for _, i := range t.byHeight {
		s := &n.spans[i]
		for ; len(rooms) > 0 && rooms[0].free >= s.h; rooms = rooms[1:] {
			spare += rooms[0].free * rooms[0].width
		}
		if s.turn == undecided {
			spare -= t.kinds[t.kindOf[i]].area
		} else {
			spare -= s.looseWidth() * s.h
		}
		if spare < 0 {
			return false
		}
	}
	return true
}
