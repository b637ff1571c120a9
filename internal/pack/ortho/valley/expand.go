package valley

import (
	"math"
	"math/bits"

	"github.com/inlay/inlay/internal/search"
)

// expand adds a frame for the narrowest valley, unless it sees that the board cannot be filled.
func (w *walk) expand() bool {
	w.spent += nodeEffort + stepEffort*search.Effort(len(w.skyline))
	if w.priced && !w.affordable() || w.areaLeft > 0 && !w.spareAddsUp() {
		return false
	}
	sky, height := w.skyline, w.size[1]
	valley, width, lowest := 0, int64(math.MaxInt64), height
	// The ledge is the highest step under the top, and so has the shortest columns.
	ledge := 0
	headroom := height + 1
	for i := 1; i < len(sky)-1; i++ {
		y := sky[i].y
		if y < height && height-y < headroom {
			ledge, headroom = i, height-y
		}
		if y < sky[i-1].y && y < sky[i+1].y {
			lowest = min(lowest, y)
			if across := sky[i+1].x - sky[i].x; across < width {
				valley, width = i, across
			}
		}
	}
	depth := min(sky[valley-1].y, sky[valley+1].y, height) - sky[valley].y

	// One pass over the pieces gives the short sums, and the most that they could fill of the valley and over the ledge.
	widths, heights := uint64(1), uint64(1)
	unfilled, overLedge := width*depth, (sky[ledge+1].x-sky[ledge].x)*headroom
	for word, live := range w.live {
		w.spent += kindEffort * search.Effort(bits.OnesCount64(live))
		for ; live != 0; live &= live - 1 {
			i := word*64 + bits.TrailingZeros64(live)
			k, copies := &w.kinds[i], int64(w.left[i])
			a, b := k.sizes[0], k.sizes[1]
			shortest := min(a[1], b[1])
			if shortest > height-lowest && w.due(i) > 0 {
				return false
			}
			unfilled = max(unfilled-copies*max(part(a, width, depth), part(b, width, depth)), 0)
			if shortest <= headroom {
				overLedge = max(overLedge-copies*k.area, 0)
			}
			for ; ; copies-- {
				wider := widths | widths<<uint64(a[0]) | widths<<uint64(b[0])
				higher := heights | heights<<uint64(a[1]) | heights<<uint64(b[1])
				same := wider == widths && higher == heights
				widths, heights = wider, higher
				if copies == 1 || same {
					break
				}
			}
		}
	}
	if unfilled > 0 || overLedge > 0 || !w.linesAddUp(widths, heights) {
		return false
	}
	var hash uint64
	if w.dead != nil {
		hash = w.stateHash()
		if w.dead.has(hash, w.costLeft, w.stateKey) {
			return false
		}
	}
	first := len(w.moves)
	w.listMoves(valley, widths, heights)
	if len(w.moves) == first {
		return false
	}
	w.frames = append(w.frames, frame{valley: valley, first: first, next: first, end: len(w.moves), hash: hash, since: w.spent})
	return true
}

// part returns the most that a piece can fill of a valley.
func part(s size, width, depth int64) int64 {
	area := s[0] * min(s[1], depth)
	if s[0] > width {
		area = 0
	}
	return area
}

// linesAddUp reports whether each column over the skyline, and each valley's width, may be a sum of sides.
func (w *walk) linesAddUp(widths, heights uint64) bool {
	sky := w.skyline
	for i := 1; i < len(sky)-1; i++ {
		y := sky[i].y
		if !w.sums[1].allows(w.size[1]-y, heights, w.usedUp) {
			return false
		}
		if y < sky[i-1].y && y < sky[i+1].y && !w.sums[0].allows(sky[i+1].x-sky[i].x, widths, w.usedUp) {
			return false
		}
	}
	return true
}

// listMoves appends the moves that leave sums beside and above them, the most promising first.
func (w *walk) listMoves(valley int, widths, heights uint64) {
	before, floor, after := w.skyline[valley-1], w.skyline[valley], w.skyline[valley+1]
	width, room := after.x-floor.x, w.size[1]-floor.y
	// A piece that rises past a neighbour may make a valley of that, which must have a width that adds up.
	overBefore, overAfter := room, room
	if valley > 1 && w.skyline[valley-2].y > before.y && !w.sums[0].allows(floor.x-before.x, widths, w.usedUp) {
		overBefore = min(before.y-floor.y, room)
	}
	if valley+2 < len(w.skyline) && w.skyline[valley+2].y > after.y && !w.sums[0].allows(w.skyline[valley+2].x-after.x, widths, w.usedUp) {
		overAfter = min(after.y-floor.y, room)
	}
	first := len(w.moves)
	for word, live := range w.live {
		w.spent += kindEffort * search.Effort(bits.OnesCount64(live))
		for ; live != 0; live &= live - 1 {
			i := word*64 + bits.TrailingZeros64(live)
			k := &w.kinds[i]
			for way, s := range k.sizes[:k.ways] {
				if s[0] > width || s[1] > overBefore || s[0] == width && s[1] > overAfter {
					continue
				}
				usedUp := w.usedUp
				if w.left[i] == 1 {
					usedUp |= w.kindBit(i)
				}
				if !w.sums[0].allows(width-s[0], widths, usedUp) || !w.sums[1].allows(room-s[1], heights, usedUp) {
					continue
				}
				if w.due(i) <= 0 && (k.area > w.areaLeft || k.worth > w.costLeft) {
					continue
				}
				if k.barred[way] && (floor.x == 0 || floor.x+s[0] == w.size[0]) && (floor.y == 0 || s[1] == room) {
					continue
				}
				top := floor.y + s[1]
				m := move{int32(i), uint8(way), w.score(i, way, s[0] == width, top == before.y || s[1] == room, top == after.y)}
				at := len(w.moves)
				w.moves = append(w.moves, m)
				for ; at > first && w.moves[at-1].score < m.score; at-- {
					w.moves[at] = w.moves[at-1]
					w.spent++
				}
				w.moves[at] = m
			}
		}
	}
}

// affordable reports whether the rest of the board may be filled for what is left to spend. The spare
// area costs at least the lowest price. And a piece stands on every step, though one may bridge
// steps of the same height.
func (w *walk) affordable() bool {
	price, cheapest, due := math.Inf(1), math.Inf(1), 0
	for i := range w.kinds {
		due += max(w.due(i), 0)
		if k := &w.kinds[i]; w.left[i] > 0 && k.most > k.least && k.area <= w.areaLeft {
			price, cheapest = min(price, float64(k.worth)/float64(k.area)), min(cheapest, float64(k.worth))
		}
	}
	w.spent += search.Effort(2 * len(w.kinds))
	pieces := 0
	for i, s := range w.skyline[1 : len(w.skyline)-1] {
		for w.skyline[i].y < s.y {
			i--
		}
		if s.y < w.size[1] && w.skyline[i].y != s.y {
			pieces++
		}
	}
	const rounding = 1 + 1e-12
	most := float64(w.costLeft) * rounding
	return (w.areaLeft == 0 || price*float64(w.areaLeft) <= most) && (pieces <= due || cheapest*float64(pieces-due) <= most)
}

// spareAddsUp reports whether some number of spare copies may have just the area that is left for them.
// It takes no fewer than of the largest, and so many of the smallest must not be too much. That tells
// where their areas are much alike.
func (w *walk) spareAddsUp() bool {
	spare := func(i int) int64 { return int64(min(w.left[i], w.kinds[i].most-w.kinds[i].least)) }
	var copies int64
	missing := w.areaLeft
	for i := 0; missing > 0; i++ {
		if i == len(w.kinds) {
			return false
		}
		taken, area := spare(i), w.kinds[i].area
		if area > w.areaLeft {
			continue
		}
		if taken*area > missing {
			taken = (missing-1)/area + 1
		}
		copies, missing = copies+taken, missing-taken*area
	}
	room := w.areaLeft
	for i := len(w.kinds) - 1; copies > 0 && room >= 0; i-- {
		taken := min(spare(i), copies)
		copies, room = copies-taken, room-taken*w.kinds[i].area
	}
	w.spent += search.Effort(2 * len(w.kinds))
	return room >= 0
}
