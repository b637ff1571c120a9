package render

import "github.com/inlay/inlay/internal/model/schedule"

// A fragment is a box, or what a few cuts leave of one.
type fragment struct {
	low, high schedule.Triple
	part      int
}

// backToFront visits fragments so that none is in front of a later one, for a viewer who is far out
// along all three axes. Three boxes may each hide a part of the next, so no order of whole boxes need
// do. This is a binary space partition: a plane parts the boxes, cutting few, and the far side goes first.
func backToFront(fragments []fragment, visit func(fragment)) {
	axis, at, parted := partingPlane(fragments)
	if !parted {
		for _, f := range fragments {
			visit(f)
		}
		return
	}
	var near []fragment
	far := fragments[:0]
	for _, f := range fragments {
		if f.high[axis] > at {
			beyond := f
			beyond.low[axis] = max(f.low[axis], at)
			near = append(near, beyond)
		}
		if f.low[axis] < at {
			f.high[axis] = min(f.high[axis], at)
			far = append(far, f)
		}
	}
	backToFront(far, visit)
	backToFront(near, visit)
}

// partingPlane chooses among the faces of a few fragments. Those of any one part it from every other
// that it does not overlap.
func partingPlane(fragments []fragment) (axis, at int, found bool) {
	const samples, costOfCut = 5, 4
	if len(fragments) < 2 {
		return 0, 0, false
	}
	least, n := 0, min(samples, len(fragments))
	for i := range n {
		sample := fragments[(2*i+1)*len(fragments)/(2*n)]
		for a := range sample.low {
			for _, plane := range [2]int{sample.low[a], sample.high[a]} {
				far, near := 0, 0
				for k := range fragments {
					if fragments[k].high[a] <= plane {
						far++
					} else if fragments[k].low[a] >= plane {
						near++
					}
				}
				if cost := max(far, near) + costOfCut*(len(fragments)-far-near); min(far, near) > 0 && (!found || cost < least) {
					axis, at, found, least = a, plane, true, cost
				}
			}
		}
	}
	return axis, at, found
}
