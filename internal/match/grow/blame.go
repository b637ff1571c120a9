package grow

import "slices"

// maxBlamed keeps memory linear. Beyond it, the lowest quarter of the depths go under the floor, which
// makes jumps shorter but never wrong. A rough choice.
const maxBlamed = 128

// A blame is a conflict set: the depths whose choices together leave no solution. They are all up to
// floor, and some above it, in rising order.
type blame struct {
	floor  int32
	depths []int32
}

// reset blames every depth up to floor, and no other.
func (b *blame) reset(floor int32) { b.floor, b.depths = floor, b.depths[:0] }

func (b *blame) add(depth int32) {
	if depth <= b.floor {
		return
	}
	if at, found := slices.BinarySearch(b.depths, depth); !found {
		b.depths = slices.Insert(b.depths, at, depth)
	}
	if len(b.depths) > maxBlamed {
		b.addUpTo(b.depths[maxBlamed/4])
	}
}

func (b *blame) addUpTo(floor int32) {
	if floor > b.floor {
		at, _ := slices.BinarySearch(b.depths, floor+1)
		b.floor, b.depths = floor, slices.Delete(b.depths, 0, at)
	}
}

func (b *blame) merge(other blame) {
	b.addUpTo(other.floor)
	for _, depth := range other.depths {
		b.add(depth)
	}
}

// take removes a depth that nothing in the set exceeds, and reports whether it was there.
func (b *blame) take(depth int32) bool {
	last := len(b.depths) - 1
	switch {
	case last >= 0 && b.depths[last] == depth:
		b.depths = b.depths[:last]
	case b.floor == depth:
		b.floor--
	default:
		return false
	}
	return true
}
