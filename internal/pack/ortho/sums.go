package ortho

import (
	"math"
	"slices"
)

// Lengths returns the different lengths that a piece of the kind can have along an axis, in rising order.
func (k Kind) Lengths(axis int) []int64 {
	lengths := make([]int64, len(k.Sizes))
	for i, size := range k.Sizes {
		lengths[i] = size[axis]
	}
	slices.Sort(lengths)
	return slices.Compact(lengths)
}

// Positions returns in rising order the sums of pieces' sides along an axis, from 0 up to the board's
// side: the normal positions. Push the pieces of any layout towards the origin, and they start and end
// at these. It returns nil if there are more than most.
func (p Problem) Positions(axis, most int) []int64 {
	s := sums{limit: p.Board[axis], most: most, values: []int64{0}}
	for _, kind := range p.Kinds {
		if int64(len(s.values)) > s.limit {
			break
		}
		if !s.add(kind.Lengths(axis), kind.Max) {
			return nil
		}
	}
	return s.values
}

// reachSums is the most sums that Reach lists, and reachSteps the most for all kinds together. With
// more, they lie so close that little would be gained.
const reachSums, reachSteps = 1 << 12, 1 << 16

// Reach returns a length that no row of pieces along an axis is longer than: the board's side, or the
// last position where that is quickly found.
func (p Problem) Reach(axis int) int64 {
	s := sums{limit: p.Board[axis], most: reachSums, values: []int64{0}}
	steps := 0
	for _, kind := range p.Kinds {
		lengths := kind.Lengths(axis)
		if len(p.Kinds) == 1 && len(lengths) == 1 {
			return min(s.limit/lengths[0], int64(kind.Max)) * lengths[0]
		}
		steps += len(s.values)
		if s.last() == s.limit || steps > reachSteps || !s.add(lengths, kind.Max) {
			return s.limit
		}
	}
	return s.last()
}

// sums are subset sums up to a limit, as a sorted list, so that their cost does not hang on the unit.
type sums struct {
	limit         int64
	most          int
	values, spare []int64
	copies        []int32 // beside values: the fewest of the latest kind that make each
}

func (s *sums) last() int64 { return s.values[len(s.values)-1] }

// add takes in so many copies, each of any of the lengths, and reports whether the sums are few enough.
// It merges the old sums with the new ones shifted by each length, as they are written.
func (s *sums) add(lengths []int64, copies int) bool {
	old, merged, used := s.values, s.spare[:0], s.copies[:0]
	var shifted [3]int // for each length, the next sum to add it to
	for len(merged) <= s.most {
		next, fewest := int64(math.MaxInt64), int32(0)
		if len(old) > 0 {
			next = old[0]
		}
		for i, length := range lengths {
			at := &shifted[i]
			for *at < len(merged) && (int(used[*at]) >= copies || merged[*at]+length <= merged[len(merged)-1]) {
				*at++
			}
			if *at == len(merged) {
				continue
			}
			if sum, with := merged[*at]+length, used[*at]+1; sum < next || sum == next && with < fewest {
				next, fewest = sum, with
			}
		}
		if next > s.limit {
			s.values, s.spare, s.copies = merged, s.values, used
			return true
		}
		if fewest == 0 {
			old = old[1:]
		}
		merged, used = append(merged, next), append(used, fewest)
	}
	return false
}
