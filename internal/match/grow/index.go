// Package grow finds perfect layouts by backtracking on the most constrained cell: the one that has
// the fewest candidates.
//
// With many labels, two sides of a cell nearly always name one tile, so a layout grows from a corner
// or a clue like a crystal, in time and memory linear in the board. A wrong guess may show only much
// later. The search then jumps straight back to the choices that are to blame (conflict-directed
// backjumping), and on its way forward again tries first what each cell held before (phase saving).
//
// On a large rectangle nearly every step is forced, so a quicker method that cannot go back comes first: see wave.
package grow

import (
	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/search"
)

// An Index finds faces by the labels on one side, or on two sides in a row. It is read-only, and is
// shared by all threads.
type Index struct {
	jigsaw *jigsaw.Square
	// A shelf is the entries with one first label, sorted by their second. starts has where each begins.
	entries []entry
	starts  []int32
	// Tiles that turn show each label on top in some face, so one set of shelves serves all four
	// sides. Tiles that do not have a set for each side, this far apart.
	stride int
	flat   jigsaw.Label // the label that no join may have, or Nothing
	wild   bool         // whether any side is unknown
	sparse bool         // whether two labels in a row are seldom on more than a few faces
}

// An entry is a face with its labels, clockwise from the side that it is shelved by.
type entry struct {
	sides jigsaw.Sides
	face  jigsaw.Face
}

// New indexes a jigsaw's faces, unless the run ends first.
func New(run search.Run, j *jigsaw.Square) (*Index, error) {
	x := &Index{jigsaw: j, flat: j.Flat()}
	if j.PoseCount() == 1 {
		x.stride = len(j.Mate)
	}
	const fewPerPair = 2 // a rough choice
	facesPerLabel := j.TileCount * int(j.PoseCount()) / len(j.Mate)
	x.sparse = facesPerLabel < fewPerPair*len(j.Mate)
	x.shelve(j.Limit(run))
	return x, run.Err()
}

// A span is a range of entries.
type span struct{ start, end int32 }

// A query is the entries worth trying on a cell, numbered from 0 to size.
type query struct {
	// spans has first the entries with the very labels asked for, then those that fit by an unknown side.
	spans [4]span
	size  int32
	side  int          // that the entries start from
	needs jigsaw.Sides // clockwise from side
}

// ask finds the entries for a cell, given the label that each side needs, or Unknown.
func (x *Index) ask(q *query, needs *jigsaw.Sides) {
	q.side = x.bestSide(needs)
	for side := range q.needs {
		q.needs[side] = needs[uint(q.side+side)%4]
	}
	q.spans = [4]span{}
	first, second := q.needs[0], q.needs[1]
	shelves := x.starts[q.side*x.stride:]
	if first == jigsaw.Unknown {
		q.spans[0] = span{shelves[0], shelves[len(x.jigsaw.Mate)]}
	} else {
		exact, wild := span{shelves[first], shelves[first+1]}, span{shelves[jigsaw.Unknown], shelves[jigsaw.Unknown+1]}
		switch {
		case second == jigsaw.Unknown:
			q.spans[0], q.spans[1] = exact, wild
		case x.wild:
			q.spans[1], q.spans[2], q.spans[3] = x.narrow(exact, jigsaw.Unknown), x.narrow(wild, second), x.narrow(wild, jigsaw.Unknown)
			fallthrough
		default:
			q.spans[0] = x.narrow(exact, second)
		}
	}
	q.size = 0
	for i := range q.spans {
		q.size += q.spans[i].end - q.spans[i].start
	}
}

// bestSide returns the side that, with the next one, says most. The rim's label says least.
func (x *Index) bestSide(needs *jigsaw.Sides) (best int) {
	const byRim, byJoin = 2, 3 // so two rim sides say more than one join
	var says [4]int
	for side, label := range needs {
		switch label {
		case jigsaw.Unknown:
		case x.jigsaw.Rim:
			says[side] = byRim
		default:
			says[side] = byJoin
		}
	}
	most := 0
	for side := range says {
		if sum := says[side] + says[jigsaw.Clockwise(side)]; says[side] > 0 && sum > most {
			best, most = side, sum
		}
	}
	return best
}

// narrow returns the part of a shelf that has a second label.
func (x *Index) narrow(shelf span, second jigsaw.Label) span {
	const walked = 4 // most parts are this short, and the end of a longer one is searched for
	start := x.bound(shelf, second)
	end := start
	for ; end < shelf.end && x.entries[end].sides[1] == second; end++ {
		if end-start == walked {
			return span{start, x.bound(span{end, shelf.end}, second+1)}
		}
	}
	return span{start, end}
}

// guess returns about where a span has a second label. Labels are usually spread evenly, so this step of
// interpolation search spares most of a binary search, and its cache misses.
func (x *Index) guess(s span, second jigsaw.Label) int32 {
	return s.start + int32(int64(s.end-s.start)*int64(second)/int64(len(x.jigsaw.Mate)))
}

// near is how far off a guess may be and still help. A rough choice.
const near = 4

// bound returns the first entry of a span whose second label is at least the given one.
func (x *Index) bound(s span, second jigsaw.Label) int32 {
	guess := x.guess(s, second)
	if s.start < guess-near && guess+near < s.end {
		low, high := x.entries[guess-near].sides[1], x.entries[guess+near].sides[1]
		if low < second {
			s.start = guess - near + 1
		}
		if high >= second {
			s.end = guess + near
		}
	}
	for s.start < s.end {
		if middle := s.start + (s.end-s.start)>>1; x.entries[middle].sides[1] < second {
			s.start = middle + 1
		} else {
			s.end = middle
		}
	}
	return s.start
}

// entry returns a query's entry by number.
func (x *Index) entry(q *query, n int32) *entry {
	s := 0
	for ; n >= q.spans[s].end-q.spans[s].start; s++ {
		n -= q.spans[s].end - q.spans[s].start
	}
	return &x.entries[q.spans[s].start+n]
}

// meets reports whether labels are those that are needed.
func (x *Index) meets(sides, needs *jigsaw.Sides) bool {
	for side, need := range needs {
		if label := sides[side]; label != need && label != jigsaw.Unknown && (need != jigsaw.Unknown || label == x.flat) {
			return false
		}
	}
	return true
}

// face returns an entry's face, turned to the query's side.
func (x *Index) face(q *query, e *entry) jigsaw.Face {
	if x.stride > 0 || q.side == 0 {
		return e.face
	}
	return x.jigsaw.FaceIn(e.face.Kind(), e.face.Pose().Turned(q.side), &e.sides)
}
