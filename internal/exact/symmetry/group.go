// Package symmetry uses the symmetries of an exact-cover problem: to search less, and to count the
// solutions that differ by more than a symmetry.
package symmetry

import (
	"encoding/binary"
	"slices"
)

// A Move maps a matrix onto itself. It gives the image of each item and each option.
type Move struct {
	Items, Options []int32
}

// A Group is a set of different moves, closed under composition, with the identity first.
// Nil is the group of the identity alone.
type Group []Move

// Image returns the solution that the move turns another into.
func (m Move) Image(solution []int32) []int32 { return mapped(m.Options, solution) }

func mapped(images, points []int32) []int32 {
	image := make([]int32, len(points))
	for i, point := range points {
		image[i] = images[point]
	}
	return image
}

// Equal reports whether two moves do the same.
func (m Move) Equal(other Move) bool {
	return slices.Equal(m.Items, other.Items) && slices.Equal(m.Options, other.Options)
}

// IsLeast reports whether a solution is the least of its images, which holds for exactly one of
// the solutions that the group turns into one another.
func (g Group) IsLeast(solution []int32) bool {
	sorted := slices.Sorted(slices.Values(solution))
	for _, move := range g {
		image := move.Image(solution)
		slices.Sort(image)
		if slices.Compare(image, sorted) < 0 {
			return false
		}
	}
	return true
}

// at treats the items and then the options as one row of points.
func (m Move) at(point int32) int32 {
	items := int32(len(m.Items))
	if point < items {
		return m.Items[point]
	}
	return items + m.Options[point-items]
}

// A table multiplies the moves of a group. It knows each by its images of a few points, which are
// enough to tell all the moves apart.
type table struct {
	group   Group
	base    []int32
	numbers map[string]int
}

func newTable(g Group) table {
	t := table{group: g, numbers: map[string]int{}}
	for a := 0; a < len(g); a++ {
		key := t.key(g[a].at)
		b, clash := t.numbers[key]
		if !clash {
			t.numbers[key] = a
			continue
		}
		point := int32(0)
		for g[a].at(point) == g[b].at(point) {
			point++
		}
		// Add a point that tells the two apart, and start again.
		t.base = append(t.base, point)
		clear(t.numbers)
		a = -1
	}
	return t
}

func (t table) key(image func(point int32) int32) string {
	var key []byte
	for _, point := range t.base {
		key = binary.LittleEndian.AppendUint32(key, uint32(image(point)))
	}
	return string(key)
}

// product returns the move that does b and then a.
func (t table) product(a, b int) int {
	return t.numbers[t.key(func(point int32) int32 { return t.group[a].at(t.group[b].at(point)) })]
}

// inverse returns the move that undoes a.
func (t table) inverse(a int) int {
	return t.numbers[t.key(func(image int32) (point int32) {
		for t.group[a].at(point) != image {
			point++
		}
		return point
	})]
}
