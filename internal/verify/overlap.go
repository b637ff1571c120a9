package verify

import "slices"

// distance returns how far apart two boxes are along the axis that parts them most. It is negative if
// they overlap.
func distance(a, b extent) int {
	shared := a.within(b)
	return max(shared.low[0]-shared.high[0], shared.low[1]-shared.high[1], shared.low[2]-shared.high[2])
}

// closePair finds two boxes that overlap or are less than spacing apart, and gives the earlier first.
//
// Lengthened by the spacing, such boxes overlap. The layers are halved again and again, as in a segment
// tree. A box that passes through all the layers in hand overlaps any other there whose rectangle in x
// and y it meets, which a sweep along x finds out. It then goes no deeper. That takes n log n steps for
// rectangles, and n log² n for boxes.
func closePair(boxes []extent, spacing int) (first, second int, found bool) {
	if len(boxes) < 2 {
		return 0, 0, false
	}
	s := sweep{rows: ranks(boxes, 1, spacing), layers: ranks(boxes, 2, spacing)}
	s.all, s.through = newIntervals(slices.Max(s.rows)), newIntervals(slices.Max(s.rows))
	one := s.search(sortedEnds(boxes, 0, spacing), 0, slices.Max(s.layers))
	for other := 0; one >= 0 && other < len(boxes); other++ {
		if other != one && distance(boxes[one], boxes[other]) < spacing {
			return min(one, other), max(one, other), true
		}
	}
	return 0, 0, false
}

// An end is where a box starts or stops along one axis: a coordinate in the high half, then a bit for
// a start, then the box's index. So they sort by coordinate, with stops before starts.
type end uint64

const startBit = 1 << 31

func (e end) coordinate() uint32 { return uint32(e >> 32) }
func (e end) starts() bool       { return e&startBit != 0 }
func (e end) box() int           { return int(e & (startBit - 1)) }

func sortedEnds(boxes []extent, axis, spacing int) []end {
	ends := make([]end, 0, 2*len(boxes))
	for i, box := range boxes {
		ends = append(ends, end(box.low[axis])<<32|startBit|end(i), end(box.high[axis]+spacing)<<32|end(i))
	}
	slices.Sort(ends)
	return ends
}

// ranks numbers the different coordinates along an axis from 0. Box i starts at [2i] and stops at [2i+1].
func ranks(boxes []extent, axis, spacing int) []int32 {
	ends, ranks, rank := sortedEnds(boxes, axis, spacing), make([]int32, 2*len(boxes)), int32(0)
	for i, e := range ends {
		if i > 0 && e.coordinate() != ends[i-1].coordinate() {
			rank++
		}
		if e.starts() {
			ranks[2*e.box()] = rank
		} else {
			ranks[2*e.box()+1] = rank
		}
	}
	return ranks
}

type sweep struct {
	rows, layers []int32 // the ranks along y and z
	// The rows of the boxes that the sweep is in: of all, and of those that pass through every layer in hand.
	all, through intervals
}

// search returns a box that overlaps another in the layers from low up to high, or -1. It takes the
// ends along x of the boxes that reach into those layers.
func (s *sweep) search(ends []end, low, high int32) int {
	passesThrough := func(e end) bool { return s.layers[2*e.box()] <= low && s.layers[2*e.box()+1] >= high }
	if slices.ContainsFunc(ends, passesThrough) {
		if box := s.alongX(ends, passesThrough); box >= 0 {
			return box
		}
		ends = slices.DeleteFunc(ends, passesThrough)
	}
	if len(ends) <= 2 { // one box at most
		return -1
	}
	middle := (low + high) / 2
	below := slices.DeleteFunc(slices.Clone(ends), func(e end) bool { return s.layers[2*e.box()] >= middle })
	if box := s.search(below, low, middle); box >= 0 {
		return box
	}
	return s.search(slices.DeleteFunc(ends, func(e end) bool { return s.layers[2*e.box()+1] <= middle }), middle, high)
}

// alongX returns a box whose rectangle meets another's, where one of the two passes through, or -1.
func (s *sweep) alongX(ends []end, passesThrough func(end) bool) int {
	for _, e := range ends {
		top, bottom, passes := s.rows[2*e.box()], s.rows[2*e.box()+1], passesThrough(e)
		rivals, change := s.through, int32(-1)
		if passes {
			rivals = s.all
		}
		if e.starts() {
			if rivals.meet(top, bottom) {
				return e.box()
			}
			change = 1
		}
		s.all.add(top, bottom, change)
		if passes {
			s.through.add(top, bottom, change)
		}
	}
	return -1
}

// intervals counts where some intervals start, and where they stop.
type intervals struct{ starts, stops fenwick }

func newIntervals(last int32) intervals {
	return intervals{make(fenwick, last+2), make(fenwick, last+2)}
}

func (in intervals) add(start, stop, change int32) {
	in.starts.add(start, change)
	in.stops.add(stop, change)
}

// meet reports whether one of them starts before stop, and has not stopped by start.
func (in intervals) meet(start, stop int32) bool {
	return in.starts.below(stop) > in.stops.below(start+1)
}

// A fenwick tree keeps a count for each rank, and sums of them.
type fenwick []int32

func (f fenwick) add(rank, change int32) {
	for i := int(rank) + 1; i < len(f); i += i & -i {
		f[i] += change
	}
}

func (f fenwick) below(rank int32) (sum int32) {
	for i := rank; i > 0; i -= i & -i {
		sum += f[i]
	}
	return sum
}
