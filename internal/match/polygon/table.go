package polygon

import (
	"math"
	"math/bits"
	"slices"

	"github.com/inlay/inlay/internal/match/jigsaw"
)

// surroundings have a bit for each side of a step's cell that faces the outside, an earlier cell, or
// the cell itself. Steps whose surroundings are equal share a table.
type surroundings struct{ outward, joined, wrapped uint32 }

// A table has the faces that suit some surroundings, in buckets by the labels on the joined sides.
type table struct {
	entries []entry
	// starts has where each bucket starts. One more bucket, for every key, holds the faces with an
	// unreadable side in a join.
	starts      []int32
	radix, mask uint32
	// exact says that whatever is in a key's bucket fits its labels.
	exact bool
}

type entry struct {
	face face
	kind int32
	cost slack
}

// mostExactBuckets is how many a table may have, beyond what its faces call for, to be exact.
const mostExactBuckets = 1 << 14

func (x *Index) tableFor(s step) *table {
	var around surroundings
	for side, next := range x.Around(s.cell) {
		switch next {
		case jigsaw.Outside:
			around.outward |= 1 << side
		case s.cell:
			around.wrapped |= 1 << side
		}
	}
	for _, j := range s.joins {
		around.joined |= 1 << j.side
	}
	x.mu.Lock()
	defer x.mu.Unlock()
	if x.tables[around] == nil {
		x.tables[around] = x.newTable(s)
	}
	return x.tables[around]
}

func (x *Index) newTable(s step) *table {
	var suited []face
	for f := range face(len(x.faces)) {
		if x.ownFaults(s.cell, f) == 0 {
			suited = append(suited, f)
		}
	}
	t := &table{radix: uint32(len(x.Mate) | 1)}
	keys := math.Pow(float64(t.radix), float64(len(s.joins)))
	buckets := int(min(keys, float64(max(2*len(suited), mostExactBuckets))))
	t.mask = 1<<bits.Len(uint(buckets-1)) - 1
	t.exact = keys <= float64(t.mask+1) && !x.hasUnknown

	bucketOf := func(f face) (key uint32) {
		for _, j := range s.joins {
			label := x.label(f, int(j.side))
			if label == jigsaw.Unknown {
				return t.mask + 1
			}
			key = key*t.radix + uint32(label)
		}
		return key & t.mask
	}
	t.starts, t.entries = make([]int32, t.mask+2), make([]entry, len(suited))
	for _, f := range suited {
		t.starts[bucketOf(f)]++
	}
	for bucket := 1; bucket < len(t.starts); bucket++ {
		t.starts[bucket] += t.starts[bucket-1]
	}
	for _, f := range slices.Backward(suited) {
		start := &t.starts[bucketOf(f)]
		*start--
		t.entries[*start] = entry{f, x.kind(f), x.cost(s.cell, f)}
	}
	return t
}

// A span is the entries that are left to try: up to the end of a bucket, and then the last bucket.
type span struct{ at, end int32 }

// lookUp returns the entries that may have the wanted labels, one for each join.
func (t *table) lookUp(wanted []jigsaw.Label) span {
	key := uint32(0)
	for _, want := range wanted {
		if want == jigsaw.Unknown {
			return span{0, int32(len(t.entries))}
		}
		key = key*t.radix + uint32(want)
	}
	return span{t.starts[key&t.mask], t.starts[key&t.mask+1]}
}

// more reports whether a span has an entry left. It moves on to the last bucket when it must.
func (t *table) more(s *span) bool {
	if s.at == s.end && int(s.end) < len(t.entries) {
		*s = span{t.starts[t.mask+1], int32(len(t.entries))}
	}
	return s.at < s.end
}

// meets reports whether a face that suits its cell has the labels that are wanted in its joins.
func (x *Index) meets(f face, joins []join, wanted []jigsaw.Label) bool {
	for i, j := range joins {
		if label := x.label(f, int(j.side)); label != wanted[i] && label != jigsaw.Unknown && wanted[i] != jigsaw.Unknown {
			return false
		}
	}
	return true
}

// A slack is how much of what the border needs may still be spent inside the board: in its upper
// half the tiles that could lie on the rim, and in its lower half the sides that could face outward.
// Either half shows an overdraft in its top bit.
type slack uint64

const (
	rimSide    slack = 1
	rimTile    slack = 1 << 32
	overdrafts       = (rimSide | rimTile) << 31
)

// fullSlack returns the slack of an empty board.
func (x *Index) fullSlack() (s slack) {
	if x.Rim == jigsaw.Unknown {
		return 0
	}
	for kind, k := range x.Kinds {
		s += slack(k.Count) * x.worth(int32(kind))
	}
	for cell := range int32(len(x.Cells)) {
		s -= x.demand(cell)
	}
	return s
}

// cost returns the slack that a face takes on a cell that it suits.
func (x *Index) cost(cell int32, f face) slack {
	if x.Rim == jigsaw.Unknown {
		return 0
	}
	return x.worth(x.kind(f)) - x.demand(cell)
}

func (x *Index) worth(kind int32) (s slack) {
	for _, label := range x.Written(kind) {
		if x.MayFaceOut(label) {
			s = (s | rimTile) + rimSide
		}
	}
	return s
}

func (x *Index) demand(cell int32) slack {
	outward := slack(x.OutwardSides(cell))
	return outward*rimSide + min(outward, 1)*rimTile
}
