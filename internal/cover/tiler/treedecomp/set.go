package treedecomp

import (
	"math/bits"

	"github.com/inlay/inlay/internal/cover/region"
)

// longestEdge is the most placements in an edge. A longer one would have too many ways.
const longestEdge = 128

// A set is some of the placements in an edge, by their places.
type set struct{ low, high uint64 }

func only(place int) set { return set{1 << uint(place), 1 << uint(place-64)} }

func (s set) union(t set) set    { return set{s.low | t.low, s.high | t.high} }
func (s set) without(t set) set  { return set{s.low &^ t.low, s.high &^ t.high} }
func (s set) has(place int) bool { return s.without(only(place)) != s }

// pop returns the first place of a set that is not empty, and the others.
func (s set) pop() (place int, rest set) {
	if s.low != 0 {
		return bits.TrailingZeros64(s.low), set{s.low & (s.low - 1), s.high}
	}
	return 64 + bits.TrailingZeros64(s.high), set{0, s.high & (s.high - 1)}
}

// An index numbers sets, from 0. It is a hash table whose slots have a number plus 1, or 0, and beside it a few
// bits of the hash. Those spare most looks at other sets, which would miss the cache.
type index struct {
	slots []uint32
	sets  []set
}

// mostSets is the most that an index can number.
const mostSets = 1<<25 - 1

// reset empties the index, and gives it room for so many sets.
func (x *index) reset(room int) {
	x.slots, x.sets = append(x.slots[:0], make([]uint32, 4<<bits.Len(uint(room)))...), x.sets[:0]
}

// slot returns the one that has a set or would have it, and the bits of its hash.
func (x *index) slot(s set) (slot *uint32, tag uint32) {
	high, low := bits.Mul64(s.low^s.high*region.Scrambler^region.Scrambler, region.GoldenRatio)
	tag = uint32((high^low)>>32) &^ mostSets
	for hash := high ^ low; ; hash++ {
		slot = &x.slots[hash&uint64(len(x.slots)-1)]
		if *slot == 0 || *slot&^mostSets == tag && x.sets[*slot&mostSets-1] == s {
			return slot, tag
		}
	}
}

// find returns the number of a set, or -1.
func (x *index) find(s set) int {
	slot, _ := x.slot(s)
	return int(*slot&mostSets) - 1
}

// add returns the number of a set, which is the next if it is new.
func (x *index) add(s set) int {
	if 2*len(x.sets) > len(x.slots) {
		old := x.sets
		x.reset(len(old))
		for _, s := range old {
			x.add(s)
		}
	}
	slot, tag := x.slot(s)
	if *slot == 0 {
		x.sets = append(x.sets, s)
		*slot = tag | uint32(len(x.sets))
	}
	return int(*slot&mostSets) - 1
}
