package exact

import (
	"math/rand/v2"

	"github.com/inlay/inlay/internal/exact/frontier"
	"github.com/inlay/inlay/internal/exact/matrix"
)

// sizeWeight is how much more a piece's small size adds to its ease than its many placements do. It is a rough choice.
const sizeWeight = 3

// ease guesses, from 0 to 1, how readily each option's piece would still fit near the end of a
// search. The end is where a search fails, so it should have the easy pieces left: the small ones,
// those that need not be used, and those with many placements.
func ease(m *matrix.Matrix) []float64 {
	first, end := cellItems(m)
	placements := make([]int, len(m.Items))
	areas, pieces := make([]int, m.Len()), make([]int32, m.Len())
	largest, most := 1, 1
	for option := range int32(m.Len()) {
		pieces[option] = -1
		for _, item := range m.Option(option) {
			if first <= int(item) && int(item) < end {
				areas[option]++
			} else if m.Items[item].Min > 0 {
				pieces[option] = item
				placements[item]++
				most = max(most, placements[item])
			}
		}
		largest = max(largest, areas[option])
	}
	eases := make([]float64, m.Len())
	for option, piece := range pieces {
		freedom := most
		if piece >= 0 {
			freedom = placements[piece]
		}
		bySize := float64(sizeWeight*(largest-areas[option])) / float64(largest)
		byFreedom := float64(freedom) / float64(most)
		eases[option] = (bySize + byFreedom) / (sizeWeight + 1)
	}
	return eases
}

// cellItems returns the range of the items that are cells. If the matrix does not say, the pieces are
// taken to be the longer of the runs at its ends.
func cellItems(m *matrix.Matrix) (first, end int) {
	if m.Sweep > 0 {
		return 0, m.Sweep
	}
	first, end = frontier.Between(m)
	if first > len(m.Items)-end {
		return first, len(m.Items)
	}
	return 0, end
}

// shuffle returns the options with awkward ones first, each moved by up to noise, from 0 to 1.
// It is a counting sort by grade, with ties in random order.
func shuffle(eases []float64, noise float64, rng *rand.Rand) []int32 {
	const grades = 1024 // far finer than the least noise
	var starts [2*grades + 2]int32
	grade := make([]int32, len(eases))
	for option, ease := range eases {
		grade[option] = int32(ease*grades) + rng.Int32N(1+int32(noise*grades))
		starts[grade[option]+1]++
	}
	for g := 1; g < len(starts); g++ {
		starts[g] += starts[g-1]
	}
	order := make([]int32, len(eases))
	for _, option := range rng.Perm(len(eases)) {
		order[starts[grade[option]]] = int32(option)
		starts[grade[option]]++
	}
	return order
}
