package ortho

import (
	"slices"
	"sort"
)

// LeastSums returns, in order and from 0, the sums up to a length of any number of each side. If there
// are more than most, it returns the least of them, and false.
func LeastSums(sides []int64, length int64, most int) (sums []int64, all bool) {
	sums = []int64{0}
	from := make([]int, len(sides)) // for each side, the first sum to which it has not been added
	for {
		last, next := sums[len(sums)-1], length+1
		for i, side := range sides {
			if sums[from[i]]+side == last {
				from[i]++
			}
			next = min(next, sums[from[i]]+side)
		}
		if next > length || len(sums) == most {
			return sums, next > length
		}
		sums = append(sums, next)
	}
}

// Raster returns Scheithauer and Terno's raster points of a length, given all the sums of sides in it:
// for each sum, the greatest that has room beside it. Any layout can be shifted so that every piece starts at one.
func Raster(sums []int64, length int64) (points []int64) {
	for _, sum := range slices.Backward(sums) {
		points = append(points, sums[Floor(sums, length-sum)])
	}
	return slices.Compact(points)
}

// Floor returns the index of the last of some ordered points that is not past a length, or -1.
func Floor(points []int64, length int64) int {
	return sort.Search(len(points), func(i int) bool { return points[i] > length }) - 1
}

// DistinctSides returns, in order, the lengths that pieces may have along an axis.
func (p Problem) DistinctSides(axis int) (sides []int64) {
	for _, kind := range p.Kinds {
		for _, size := range kind.Sizes {
			sides = append(sides, size[axis])
		}
	}
	slices.Sort(sides)
	return slices.Compact(sides)
}
