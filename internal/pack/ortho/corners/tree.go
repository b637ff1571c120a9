package corners

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/search"
)

const (
	// stepEffort is what a look at one box, form or row takes.
	stepEffort search.Effort = 2
	// roundingError is well over the relative error of a sum of volumes.
	roundingError = 1e-9
	// maxCorners is how many corners a node looks at.
	maxCorners = 64
	boardWalls = 6
)

// A move lays a piece.
type move struct {
	box    cuboid
	kind   int
	rating float64
}

// A node is a partial layout.
type node struct {
	kind    int // of the last piece
	corners []corner
	spare   float64 // the free volume, less that of the copies that must still be laid
	moves   []move
}

// gapRows are the rows that fill a gap.
type gapRows struct {
	rows  []slots
	known bool
}

type tree struct {
	*catalogue
	nodes  []*node
	boxes  []cuboid // the board's walls, and then the pieces
	laid   []int    // copies of each kind
	pieces [3][]int // left in each stock
	free   [3]slots
	gaps   [3]map[int64]gapRows
	cached int // rows in gaps
	steps  int

	near  []*cuboid
	forms []*form
	moves []move
}

func newTree(c *catalogue) *tree {
	t := &tree{catalogue: c, boxes: walls(c.Board), laid: make([]int, len(c.Kinds)), steps: c.steps}
	root := &node{spare: c.Board.Volume() * (1 + roundingError)}
	for _, kind := range c.Kinds {
		root.spare -= float64(kind.Min) * kind.Sizes[0].Volume()
	}
	root.corners = t.appendCorners(t.appendCorners(nil, &t.boxes[0], 0, false), &t.boxes[1], 0, true)
	t.nodes = []*node{root}
	for axis, table := range c.tables {
		t.gaps[axis] = map[int64]gapRows{}
		if same := slices.Index(c.tables[:], table); same < axis {
			t.gaps[axis] = t.gaps[same]
		}
		for _, s := range table.stocks {
			t.pieces[axis] = append(t.pieces[axis], s.pieces)
			for slot := range s.slots {
				t.free[axis].flip(s.first + slot)
			}
		}
	}
	return t
}

func (t *tree) Spent() search.Effort { return search.Effort(t.steps) * stepEffort }

func (t *tree) depth() int { return len(t.boxes) - boardWalls }

func (t *tree) Expand(rng *rand.Rand) (children int, solved bool) {
	n := t.nodes[t.depth()]
	t.steps += 50 + len(t.catalogue.forms)
	if n.spare < 0 {
		return 0, false
	}
	if len(n.corners) == 0 {
		for k, kind := range t.Kinds {
			if t.laid[k] < kind.Min {
				return 0, false
			}
		}
		return 0, true
	}
	t.forms = t.forms[:0]
	for i := range t.catalogue.forms {
		if f := &t.catalogue.forms[i]; t.laid[f.kind] < t.Kinds[f.kind].Max {
			t.forms = append(t.forms, f)
		}
	}
	// The latest corners are the likeliest to have no piece.
	fewest := math.MaxInt
	for i := len(n.corners) - 1; i >= max(len(n.corners)-maxCorners, 0); i-- {
		t.findMoves(&n.corners[i], fewest)
		if len(t.moves) < fewest {
			fewest = len(t.moves)
			n.moves, t.moves = t.moves, n.moves
		}
		if fewest == 0 {
			return 0, false
		}
	}
	for i := range n.moves {
		m := &n.moves[i]
		m.rating = t.rate(&m.box)
		if rng != nil {
			m.rating += rng.NormFloat64()
		}
	}
	slices.SortStableFunc(n.moves, func(a, b move) int { return cmp.Compare(b.rating, a.rating) })
	return len(n.moves), false
}

// findMoves lists the pieces that may go in a corner, but stops at so many.
func (t *tree) findMoves(c *corner, most int) {
	t.moves = t.moves[:0]
	var usable [3]slots
	for axis, gap := range c.gap {
		usable[axis] = t.usable(axis, gap)
		if usable[axis] == (slots{}) {
			return
		}
	}
	t.steps += 2 * len(t.forms)
	for _, f := range t.forms {
		if !usable[0].has(f.slot[0]) || !usable[1].has(f.slot[1]) || !usable[2].has(f.slot[2]) || !c.gap.Holds(f.size) {
			continue
		}
		box := c.holding(f.size)
		if t.isFree(&box) {
			t.moves = append(t.moves, move{box: box, kind: f.kind})
			if len(t.moves) == most {
				return
			}
		}
	}
}

func (t *tree) isFree(box *cuboid) bool {
	t.steps += len(t.boxes)
	for i := len(t.boxes) - 1; i >= boardWalls; i-- {
		if t.boxes[i].overlaps(box) {
			return false
		}
	}
	return true
}

// usable returns the slots that are in some row, of the pieces that are left, which fills a gap.
func (t *tree) usable(axis int, gap int64) (usable slots) {
	found, cached := t.gaps[axis][gap]
	if !cached {
		if t.cached > maxKnownRows {
			for _, gaps := range t.gaps {
				clear(gaps)
			}
			t.cached = 0
		}
		var steps int
		found.rows, found.known, steps = t.tables[axis].rows(gap)
		t.gaps[axis][gap] = found
		t.cached += 2 + len(found.rows)
		t.steps += steps
	}
	if !found.known {
		return slots{math.MaxUint64, math.MaxUint64, math.MaxUint64, math.MaxUint64}
	}
	t.steps += 10 + len(found.rows)
	for i := range found.rows {
		if row := &found.rows[i]; row.within(&t.free[axis]) {
			usable = slots{usable[0] | row[0], usable[1] | row[1], usable[2] | row[2], usable[3] | row[3]}
		}
	}
	return usable
}

// rate says how likely a piece is to be right: the larger it is, and the more of its edges are in line
// with those of the boxes that it touches.
func (t *tree) rate(box *cuboid) float64 {
	t.steps += 4*len(t.boxes) + 20
	rating := 0.0
	for i := range t.boxes {
		other := &t.boxes[i]
		touching, apart, flush := 0, false, 0
		for axis := range 3 {
			switch {
			case other.hi[axis] == box.lo[axis] || other.lo[axis] == box.hi[axis]:
				touching++
			case other.hi[axis] < box.lo[axis] || other.lo[axis] > box.hi[axis]:
				apart = true
			case other.lo[axis] == box.lo[axis] && other.hi[axis] == box.hi[axis]:
				flush++
			}
		}
		if touching == 1 && !apart {
			rating += float64(1 + flush*flush)
		}
	}
	return rating + math.Log(box.size().Volume())
}

func (t *tree) Down(child int) {
	from := t.nodes[t.depth()]
	m := &from.moves[child]
	t.boxes = append(t.boxes, m.box)
	if t.depth() == len(t.nodes) {
		t.nodes = append(t.nodes, new(node))
	}
	n := t.nodes[t.depth()]
	n.kind, n.spare, n.corners = m.kind, from.spare, n.corners[:0]
	if kind := &t.Kinds[m.kind]; t.laid[m.kind] >= kind.Min {
		n.spare -= kind.Sizes[0].Volume()
	}
	t.count(m.kind, 1)
	t.steps += 6 * len(from.corners)
	for _, c := range from.corners {
		if c.shorten(&m.box) {
			n.corners = append(n.corners, c)
		}
	}
	for face := range 6 {
		n.corners = t.appendCorners(n.corners, &m.box, face/2, face%2 == 1)
	}
}

func (t *tree) Up() {
	t.count(t.nodes[t.depth()].kind, -1)
	t.boxes = t.boxes[:len(t.boxes)-1]
}

// count records that a copy is laid, or with -1 that it is taken back.
func (t *tree) count(kind, laid int) {
	t.laid[kind] += laid
	for axis, stocks := range t.stocks[kind] {
		for _, i := range stocks {
			left := &t.pieces[axis][i]
			if s, slot := &t.tables[axis].stocks[i], min(*left, *left-laid); slot < s.slots {
				t.free[axis].flip(s.first + slot)
			}
			*left -= laid
		}
	}
}

func (t *tree) Layout() (layout ortho.Layout) {
	for i, box := range t.boxes[boardWalls:] {
		layout = append(layout, ortho.Placed{Kind: t.nodes[i+1].kind, At: box.lo, Size: box.size()})
	}
	return layout
}
