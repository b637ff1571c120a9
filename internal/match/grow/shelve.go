package grow

import (
	"slices"

	"github.com/inlay/inlay/internal/base/hugepage"
	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/search"
)

// Rough choices.
const (
	// rackSize is the shelves in a rack: few enough to be sorted within the cache, and to be numbered in a byte.
	rackSize = 256
	// digitBits are the bits of a label that one pass of the radix sort takes. Its counts fill 2 KiB.
	digitBits = 9
	// kindsPerLook are gone through between two looks at the run.
	kindsPerLook = 1 << 14
)

// shelve sorts the entries onto their shelves. It goes by way of racks, since on a huge jigsaw every
// entry that went straight to its shelf would miss the cache. The order is the same on any threads.
func (x *Index) shelve(run search.Run) {
	shelves := 3*x.stride + len(x.jigsaw.Mate)
	racks, crew := (shelves+rackSize-1)/rackSize, run.NewCrew()
	bounds, within := x.fillRacks(run, crew, racks)
	x.starts = make([]int32, shelves+1)
	x.starts[shelves] = bounds[racks]
	sorters := make([]sorter, crew.Threads())
	crew.Each(racks, func(thread, rack int) {
		if from, to := bounds[rack], bounds[rack+1]; run.Err() == nil {
			x.sortRack(&sorters[thread], x.starts[rack*rackSize:min((rack+1)*rackSize, shelves)], from, within[from:to])
		}
	})
	for side := range 4 {
		unknown := side*x.stride + int(jigsaw.Unknown)
		x.wild = x.wild || x.starts[unknown] < x.starts[unknown+1]
	}
}

// fillRacks puts each entry in its rack, a share of the kinds to each thread. It returns where the racks
// start and the last ends, and each entry's shelf in its rack.
func (x *Index) fillRacks(run search.Run, crew *search.Crew, racks int) (bounds []int32, within []uint8) {
	next := make([][]int32, crew.Threads()) // by share and rack
	crew.Each(len(next), func(_, share int) {
		sizes := make([]int32, racks)
		x.eachEntry(run, share, len(next), func(shelf int, _, _, _, _ jigsaw.Label, _ jigsaw.Face) { sizes[shelf/rackSize]++ })
		next[share] = sizes
	})
	bounds = make([]int32, racks+1)
	for rack := range racks {
		end := bounds[rack]
		for _, next := range next {
			next[rack], end = end, end+next[rack]
		}
		bounds[rack+1] = end
	}
	x.entries, within = hugepage.Make[entry](int(bounds[racks])), make([]uint8, bounds[racks])
	crew.Each(len(next), func(_, share int) {
		ends := next[share]
		x.eachEntry(run, share, len(next), func(shelf int, a, b, c, d jigsaw.Label, face jigsaw.Face) {
			end := &ends[shelf/rackSize]
			e := &x.entries[*end]
			e.sides[0], e.sides[1], e.sides[2], e.sides[3], e.face = a, b, c, d, face
			within[*end] = uint8(shelf % rackSize)
			*end++
		})
	})
	return bounds, within
}

// sortRack sorts the entries from some first on by shelf, and each shelf by second label. It sets the shelves' starts.
func (x *Index) sortRack(s *sorter, starts []int32, first int32, within []uint8) {
	var next [rackSize]int32
	for _, shelf := range within {
		next[shelf]++
	}
	toStarts(next[:])
	for shelf := range starts {
		starts[shelf] = first + next[shelf]
	}
	entries := x.entries[first:][:len(within)]
	unsorted := append(s.unsorted[:0], entries...)
	for _, key := range s.bySecond(unsorted, len(x.jigsaw.Mate)) {
		end := &next[within[key.at]]
		entries[*end] = unsorted[key.at]
		*end++
	}
	s.unsorted = unsorted
}

// eachEntry visits one of some shares of the entries. It passes the labels one by one: an array of them
// would go through memory, and wait there behind the entries that are being stored.
func (x *Index) eachEntry(run search.Run, share, shares int, visit func(shelf int, a, b, c, d jigsaw.Label, face jigsaw.Face)) {
	kinds := len(x.jigsaw.Kinds)
	for i, end := kinds*share/shares, kinds*(share+1)/shares; i < end; i++ {
		if i%kindsPerLook == 0 && run.Err() != nil {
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
type sorter struct {
	keys, spare []sortKey
	unsorted    []entry
}

type sortKey struct {
	label jigsaw.Label
	at    int32
}

// bySecond returns the entries' places in the order of their second labels.
func (s *sorter) bySecond(entries []entry, labels int) []sortKey {
	s.keys, s.spare = slices.Grow(s.keys[:0], len(entries))[:len(entries)], slices.Grow(s.spare[:0], len(entries))[:len(entries)]
	for at := range entries {
		s.keys[at] = sortKey{entries[at].sides[1], int32(at)}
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
