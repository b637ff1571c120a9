package apart

import (
	"errors"
	"slices"
	"sync/atomic"
	"unsafe"

	"github.com/inlay/inlay/internal/search"
)

// A slide moves some pieces. With no steps, they go out.
type slide struct {
	movers    set
	direction direction
	steps     int
}

// A gait is the slides that a walk tries.
type gait int

const (
	// creeping is single steps of one piece and those that it pushes. Any slide can be made of them,
	// so they reach every position, though not in the fewest moves.
	creeping gait = iota
	// striding is every slide.
	striding
)

// A position is where the pieces of a part lie.
type position struct {
	hash uint64
	// The slide of the movers led here from the parent.
	movers    set
	parent    int32
	steps     uint16
	direction uint8
}

// A walk is a breadth-first search through the positions of one part, for one where it comes in two.
// Its largest piece, the anchor, stays still.
type walk struct {
	graph
	run search.Run
	// room is the memory that the walks of all threads have left, of which this one has taken held.
	room *atomic.Int64
	held int64

	part   set
	anchor int
	// twins are the pieces but the anchor that have each one's form. To swap them changes nothing.
	twins [MostPieces]set

	positions []position
	points    []point // of all the assembly's pieces, for each position
	table     search.Table
	next      []point
	// tried counts the slides of all walks so far, and this walk gives up at limit.
	tried, limit int
	err          error
}

const (
	// firstPositions is the room with which a walk starts, since most are short.
	firstPositions = 15
	// slidesPerLook is how many slides are tried between looks at the run.
	slidesPerLook = 1 << 10
	// ownBytes is the memory that a thread has besides the shared room, and keeps from one walk to the next.
	ownBytes = 1 << 20
)

var errTooFar = errors.New("the walk has tried as many slides as it may")

// search returns the first position where a part, whose pieces lie at some points, can come in two, or
// -1 if it is locked. The graph is left at that position. It gives up once tried has reached the limit.
func (w *walk) search(part set, at []point, g gait, limit int) (end int, err error) {
	w.part, w.limit, w.err = part, limit, nil
	w.positions, w.points = append(w.positions[:0], position{}), append(w.points[:0], at...)
	for i := 0; i < len(w.positions) && w.err == nil; i++ {
		w.place(part, w.pointsOf(i))
		if w.canPart(part) {
			return i, nil
		}
		if i == 0 {
			w.begin()
		}
		for d := range 2 * len(w.axes) {
			w.branch(i, d, g)
		}
	}
	return -1, w.err
}

func (w *walk) pointsOf(position int) []point {
	n := len(w.pieces)
	return w.points[position*n:][:n]
}

func (w *walk) begin() {
	w.anchor = w.part.first()
	for i := range w.part.all() {
		if w.pieces[i].form.cells > w.pieces[w.anchor].form.cells {
			w.anchor = i
		}
	}
	others := w.part &^ only(w.anchor)
	for i := range others.all() {
		w.twins[i] = 0
		for j := range others.all() {
			if w.pieces[i].form == w.pieces[j].form {
				w.twins[i] |= only(j)
			}
		}
	}
	w.table.Reset(firstPositions)
	*w.slot(0, w.pointsOf(0)) = 1
}

// branch adds the positions that slides in one direction lead to.
func (w *walk) branch(from int, d direction, g gait) {
	free := w.part &^ w.pushed(w.part, w.anchor, opposite(d))
	if g == striding {
		w.eachMovable(w.part, 0, free, d, func(movers set) bool {
			for steps := range w.gap(w.part, movers, d) {
				w.add(from, slide{movers, d, steps + 1})
			}
			return w.err == nil
		})
		return
	}
	for last := w.positions[from]; free != 0; {
		piece := free.first()
		movers := w.pushed(w.part, piece, d)
		free &^= w.pushed(movers, piece, opposite(d)) // those that push it in turn make the same move
		if movers != last.movers || d != opposite(direction(last.direction)) {
			w.add(from, slide{movers, d, 1})
		}
	}
}

func (w *walk) add(from int, s slide) {
	w.tried++
	switch {
	case w.err != nil:
	case w.tried >= w.limit:
		w.err = errTooFar
	case w.tried%slidesPerLook == 0:
		w.run.AddNodes(slidesPerLook)
		w.err = w.run.Err()
	}
	if w.err != nil {
		return
	}
	w.next = append(w.next[:0], w.pointsOf(from)...)
	hash, way := w.positions[from].hash, w.step(s.direction)*point(s.steps)
	for i := range s.movers.all() {
		hash -= w.hashOf(i)
		w.next[i] += way
		hash += w.hashOf(i)
	}
	slot := w.slot(hash, w.next)
	if *slot != 0 {
		return
	}
	w.positions = append(w.positions, position{hash, s.movers, int32(from), uint16(s.steps), uint8(s.direction)})
	w.points = append(w.points, w.next...)
	*slot = int32(len(w.positions))
	if 2*len(w.positions) >= len(w.table) {
		w.grow()
	}
}

// hashOf is a piece's term in the hash of the next position. Twins have the same.
func (w *walk) hashOf(piece int) uint64 {
	return mix(uint64(w.next[piece]), uint64(w.twins[piece]))
}

func (w *walk) slot(hash uint64, at []point) *int32 {
	return w.table.Slot(hash, func(i int32) bool { return w.positions[i].hash == hash && w.alike(w.pointsOf(int(i)), at) })
}

// alike reports whether two positions differ only by swaps of twins.
func (w *walk) alike(a, b []point) bool {
pieces:
	for i := range a {
		if a[i] == b[i] {
			continue
		}
		for twin := range w.twins[i].all() {
			if a[i] == b[twin] {
				continue pieces
			}
		}
		return false
	}
	return true
}

// grow doubles the room for positions, if the memory allows.
func (w *walk) grow() {
	const slotsEach, mostPositions = 2, 1 << 30
	most := len(w.table)
	each := unsafe.Sizeof(position{}) + uintptr(len(w.pieces))*unsafe.Sizeof(point(0)) + slotsEach*unsafe.Sizeof(w.table[0])
	more := max(int64(most)*int64(each)*3/2-ownBytes-w.held, 0) // the old lists are there while they are copied
	w.held += more
	if w.room.Add(-more) < 0 || most > mostPositions {
		w.err = search.ErrMemory
		return
	}
	w.positions = slices.Grow(w.positions, most-len(w.positions))
	w.points = slices.Grow(w.points, most*len(w.pieces)-len(w.points))
	w.table.Reset(most - 1)
	for i, p := range w.positions {
		*w.table.Slot(p.hash, func(int32) bool { return false }) = int32(i) + 1
	}
}

// tidy hands the memory of a long walk back to the other threads.
func (w *walk) tidy() {
	if w.held > 0 {
		w.room.Add(w.held)
		w.held, w.positions, w.points, w.table = 0, nil, nil, nil
	}
}

// path returns the slides that lead to a position. Steps of the same pieces in one direction are joined.
func (w *walk) path(end int) (slides []slide) {
	for ; end != 0; end = int(w.positions[end].parent) {
		p := w.positions[end]
		s := slide{p.movers, direction(p.direction), int(p.steps)}
		if last := len(slides) - 1; last >= 0 && slides[last].movers == s.movers && slides[last].direction == s.direction {
			slides[last].steps += s.steps
		} else {
			slides = append(slides, s)
		}
	}
	slices.Reverse(slides)
	return slides
}
