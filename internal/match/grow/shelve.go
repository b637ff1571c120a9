package grow

import (
	"context"
	"slices"

	"github.com/inlay/inlay/internal/base/hugepage"
	"github.com/inlay/inlay/internal/match/jigsaw"
)

// Rough choices.
const (
	// rackSize is the shelves in a rack: few enough to be sorted within the cache, and to be numbered in a byte.
	rackSize = 256
	// digitBits are the bits of a label that one pass of the radix sort takes. Its counts fill 2 KiB.
	digitBits = 9
	// kindsPerLook are gone through between two looks at the context.
	kindsPerLook = 1 << 14
)

// shelve sorts the entries onto their shelves. It goes by way of racks, since on a huge jigsaw every
// entry that went straight to its shelf would miss the cache.
func (x *Index) shelve(ctx context.Context) {
	shelves := 3*x.stride + len(x.jigsaw.Mate)
	x.starts = make([]int32, shelves+1)
	x.eachEntry(ctx, func(shelf int, _, _, _, _ jigsaw.Label, _ jigsaw.Face) { x.starts[shelf]++ })
	for side := range 4 {
		x.wild = x.wild || x.starts[side*x.stride+int(jigsaw.Unknown)] > 0
	}
	toStarts(x.starts)

	ends, within := x.fillRacks(ctx, shelves)
	x.sortRacks(ctx, shelves, ends, within)
}

// fillRacks puts each entry anywhere in its rack. It returns each rack's end, and each entry's shelf in its rack.
func (x *Index) fillRacks(ctx context.Context, shelves int) ([]int32, []uint8) {
	x.entries = hugepage.Make[entry](int(x.starts[shelves]))
	within := make([]uint8, len(x.entries))
	var ends []int32
	for first := 0; first < shelves; first += rackSize {
		ends = append(ends, x.starts[first])
	}
	x.eachEntry(ctx, func(shelf int, a, b, c, d jigsaw.Label, face jigsaw.Face) {
		end := &ends[shelf/rackSize]
		e := &x.entries[*end]
		e.sides[0], e.sides[1], e.sides[2], e.sides[3], e.face = a, b, c, d, face
		within[*end] = uint8(shelf % rackSize)
		*end++
	})
	return ends, within
}

// sortRacks sorts each rack by shelf, and each shelf by second label.
func (x *Index) sortRacks(ctx context.Context, shelves int, ends []int32, within []uint8) {
	var unsorted []entry
	var sorter sorter
	for rack := 0; rack < len(ends) && ctx.Err() == nil; rack++ {
		next := slices.Clone(x.starts[rack*rackSize : min((rack+1)*rackSize, shelves)])
		within := within[next[0]:ends[rack]]
		unsorted = append(unsorted[:0], x.entries[next[0]:ends[rack]]...)
		for _, key := range sorter.bySecond(unsorted, len(x.jigsaw.Mate)) {
			end := &next[within[key.at]]
			x.entries[*end] = unsorted[key.at]
			*end++
		}
	}
}

// eachEntry passes the labels one by one. An array of them would go through memory, and wait there
// behind the entries that are being stored.
func (x *Index) eachEntry(ctx context.Context, visit func(shelf int, a, b, c, d jigsaw.Label, face jigsaw.Face)) {
	for i := range x.jigsaw.Kinds {
		if i%kindsPerLook == 0 && ctx.Err() != nil {
			return
		}
		kind, sides := x.jigsaw.Kinds[i], &x.jigsaw.KindSides[i]
		a, b, c, d := sides[0], sides[1], sides[2], sides[3]
		for pose := range max(x.jigsaw.PoseCount(), 4) {
			if pose == jigsaw.Mirrored {
				a, b, c, d = x.jigsaw.Mirrored(a), x.jigsaw.Mirrored(d), x.jigsaw.Mirrored(c), x.jigsaw.Mirrored(b)
			}
			if x.stride > 0 {
				side := int(-pose & 3) // the one that this turn brings to the top
				visit(side*x.stride+int(a), a, b, c, d, jigsaw.FaceOf(int32(i), 0))
			} else if kind.Poses>>pose&1 == 1 {
				visit(int(a), a, b, c, d, jigsaw.FaceOf(int32(i), pose))
			}
			a, b, c, d = d, a, b, c
		}
	}
}

// toStarts replaces each count with the sum of those before it.
func toStarts(counts []int32) {
	sum := int32(0)
	for i, n := range counts {
		counts[i], sum = sum, sum+n
	}
}

// A sorter is the room for a radix sort.
type sorter struct{ keys, spare []sortKey }

type sortKey struct {
	label jigsaw.Label
	at    int32
}

// bySecond returns the entries' places in the order of their second labels.
func (s *sorter) bySecond(entries []entry, labels int) []sortKey {
	s.keys, s.spare = s.keys[:0], slices.Grow(s.spare[:0], len(entries))[:len(entries)]
	for at := range entries {
		s.keys = append(s.keys, sortKey{entries[at].sides[1], int32(at)})
	}
	for shift := 0; labels>>shift > 0; shift += digitBits {
		var next [1 << digitBits]int32
		for _, key := range s.keys {
			next[int(key.label>>shift)&(len(next)-1)]++
		}
		toStarts(next[:])
		for _, key := range s.keys {
			end := &next[int(key.label>>shift)&(len(next)-1)]
			s.spare[*end] = key
			*end++
		}
		s.keys, s.spare = s.spare, s.keys
	}
	return s.keys
}
