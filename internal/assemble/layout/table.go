package layout

import (
	"image"
	"slices"
)

const none = -1

// A table is a layout in the making: rigid groups, in which every two pieces that touch are joined.
type table struct {
	*evidence
	poses     []pose    // of each piece, on its group's own grid
	mates     []partner // of each side; none if it is open
	groupOf   []int
	groups    []group // each under the number of one of its pieces
	pieceAt   map[spot]int32
	seam      []join // that weigh found last
	work      int    // sides looked at
	proposals int    // in the last round, to make room for the next
}

type group struct {
	pieces []int
	open   []Side // and some that have been joined since
	box    image.Rectangle
}

// A spot is a cell of a group's grid.
type spot uint64

func spotOf(group int, at image.Point) spot {
	return spot(group)<<32 | spot(uint16(at.X))<<16 | spot(uint16(at.Y))
}

type join struct {
	a, b Side
	gain float32
}

// newTable returns a table on which each piece lies alone.
func newTable(e *evidence) *table {
	sides := len(e.partners)
	t := table{evidence: e, poses: make([]pose, sides/4), mates: slices.Repeat([]partner{{side: none}}, sides)}
	return t.copy()
}

func (t *table) copy() *table { return t.split(anyJoin) }

// split returns a new table, with the groups that some of the joins hold together.
func (t *table) split(holds func(join) bool) *table {
	n := len(t.poses)
	u := &table{
		evidence: t.evidence, poses: slices.Clone(t.poses), mates: slices.Clone(t.mates),
		groupOf: slices.Repeat([]int{none}, n), groups: make([]group, n), pieceAt: make(map[spot]int32, n), work: t.work + n,
	}
	for first := range n {
		if u.groupOf[first] != none {
			continue
		}
		g := &u.groups[first]
		g.pieces, u.groupOf[first] = []int{first}, first
		for next := 0; next < len(g.pieces); next++ {
			for d := range 4 {
				j := t.joinAt(SideOf(g.pieces[next], d))
				if j.b != none && u.groupOf[j.b.Piece()] == none && holds(j) {
					g.pieces, u.groupOf[j.b.Piece()] = append(g.pieces, j.b.Piece()), first
				}
			}
		}
		for _, i := range g.pieces {
			u.pieceAt[spotOf(first, u.poses[i].at)], g.box = int32(i), g.box.Union(cellAt(u.poses[i].at))
			for d := range 4 {
				if s := SideOf(i, d); t.isOpen(s) || u.groupOf[t.mates[s].side.Piece()] != first {
					u.mates[s], g.open = partner{side: none}, append(g.open, s)
				}
			}
		}
	}
	return u
}

func (t *table) isOpen(s Side) bool { return t.mates[s].side == none }

func (t *table) joinAt(s Side) join { return join{s, t.mates[s].side, t.mates[s].gain} }

func (t *table) isJoined(j join) bool { return t.mates[j.a].side == j.b }

// joins yields each join once.
func (t *table) joins(yield func(join) bool) {
	for s := range Side(len(t.mates)) {
		if j := t.joinAt(s); j.b > j.a && !yield(j) {
			return
		}
	}
}

// groupWith returns the group that has a side.
func (t *table) groupWith(s Side) *group { return &t.groups[t.groupOf[s.Piece()]] }

// largest returns the group with the most pieces.
func (t *table) largest() (largest *group) {
	for i := range t.groups {
		if largest == nil || len(t.groups[i].pieces) > len(largest.pieces) {
			largest = &t.groups[i]
		}
	}
	return largest
}

// smallerLast turns a join so that its second side is of the smaller group, which is the one to move.
func (t *table) smallerLast(j join) join {
	x, y := len(t.groupWith(j.a).pieces), len(t.groupWith(j.b).pieces)
	if x < y || x == y && t.groupOf[j.a.Piece()] < t.groupOf[j.b.Piece()] {
		j.a, j.b = j.b, j.a
	}
	return j
}

// moveFor returns the move that takes a join's second side to its first.
func (t *table) moveFor(j join) pose {
	fixed := t.poses[j.a.Piece()]
	return t.poses[j.b.Piece()].to(pose{fixed.beyond(j.a), (fixed.facing(j.a) + 2 - j.b.Direction()) & 3})
}

// weigh finds the seam that comes with a join, and returns its gain. The groups do not fit if they
// would overlap, or outgrow a size that is not zero. An overlap always shows at an open side.
func (t *table) weigh(j join, size image.Point) (gain float32, fits bool) {
	name, fixed, moved, move := t.groupOf[j.a.Piece()], t.groupWith(j.a), t.groupWith(j.b), t.moveFor(j)
	if fixed == moved || !t.isOpen(j.a) || !t.isOpen(j.b) {
		return 0, false
	}
	if box := fixed.box.Union(move.ofBox(moved.box)); box != fixed.box && !t.hasRoom(size, box.Size()) {
		return 0, false
	}
	t.seam = t.seam[:0]
	near := fixed.box.Inset(-1)
	for _, s := range moved.open {
		where := move.of(t.poses[s.Piece()])
		if !where.at.In(near) {
			continue
		}
		t.work++
		if i, touches := t.pieceAt[spotOf(name, where.beyond(s))]; touches {
			mate := SideOf(int(i), where.facing(s)+2-t.poses[i].turns)
			if !t.isOpen(mate) || !t.isOpen(s) {
				return 0, false
			}
			t.seam = append(t.seam, join{a: mate, b: s})
		} else if _, overlaps := t.pieceAt[spotOf(name, where.at)]; overlaps {
			return 0, false
		}
	}
	for i, j := range t.seam {
		t.seam[i].gain = t.gain(j.a, j.b)
		gain += t.seam[i].gain
	}
	return gain, true
}

func (t *table) hasRoom(size, box image.Point) bool {
	return size == image.Point{} || box.X <= size.X && box.Y <= size.Y ||
		t.Turning == QuarterTurns && box.Y <= size.X && box.X <= size.Y
}

// unite makes the join that was weighed last, with its seam.
func (t *table) unite(j join) {
	name, fixed, moved, move := t.groupOf[j.a.Piece()], t.groupWith(j.a), t.groupWith(j.b), t.moveFor(j)
	for _, i := range moved.pieces {
		delete(t.pieceAt, spotOf(t.groupOf[i], t.poses[i].at))
		t.poses[i], t.groupOf[i] = move.of(t.poses[i]), name
		t.pieceAt[spotOf(name, t.poses[i].at)] = int32(i)
	}
	for _, j := range t.seam {
		t.mates[j.a], t.mates[j.b] = partner{j.b, j.gain}, partner{j.a, j.gain}
	}
	fixed.pieces, fixed.open = append(fixed.pieces, moved.pieces...), append(fixed.open, moved.open...)
	fixed.box, *moved = fixed.box.Union(move.ofBox(moved.box)), group{}
}
