package pack

import (
	"slices"

	"github.com/inlay/inlay/internal/exact"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// These are rough choices. Larger windows mend more faults, and each takes far longer to search.
const (
	// At first a window may grow to firstWindow cells, or to one part in windowsPerBoard of the board if
	// that is more, and in the end to maxWindow.
	firstWindow, windowsPerBoard, maxWindow = 600, 64, 20_000
	// nodesPerCell is how long a window is searched before it is widened.
	nodesPerCell = 200
	// A node in a window takes about as long as windowNode in a small box.
	windowNode = 64
	// The side of a core, on a flat board and on a solid one.
	flatCore, solidCore = 8, 3
	// A batch has at most mostBatch windows.
	mostBatch = 64
	// A thread is allowed windowBytes.
	windowBytes = 128 << 20
)

// A slider fills a large board a window at a time:
//
//	. . . . . . .     # the core, whose pieces are kept
//	. + + + + + .     + covered too, to see that the core leaves no trap
//	. + # # # + .     . may be reached into
//
// Where that fails, it lifts the pieces in an ever wider ring around the core and tries again.
// Windows that lie apart are searched in batches, which are the same on any number of threads.
type slider struct {
	task
	run    search.Run
	crew   *search.Crew
	handy  []place.Kind // tried first, if not nil
	widest int          // the most cells that a window may grow to
	reach  int          // how far apart two cells of a piece can be
	// state is open for a free cell, bare for one that stays empty, and else a spot's index plus 1.
	state *place.Layer[int32]
	laid  Layout
	used  []int // by kind
	free  int
	due   agenda
}

const (
	offBoard = 0
	open     = -1
	bare     = -2
)

// byWindows slides towards one corner after another. A fault that a small window cannot mend is
// cheaper to avoid by a fresh start than to search out, so windows may grow only by degrees.
func (t task) byWindows(run search.Run) (Layout, exact.Outcome, error) {
	s := slider{task: t, run: run.Aside(), reach: t.reach(), widest: max(firstWindow, len(t.cells)/windowsPerBoard)}
	s.run.Afford(windowBytes)
	s.crew = s.run.NewCrew()
	if kinds, ok := t.unbound(); ok {
		s.kinds, s.handy = kinds, handiest(t.field.Frame, kinds)
	}
	side := flatCore
	if _, _, depth := t.field.Free.Size(); depth > 1 {
		side = solidCore
	}
	low, high := grid.Bounds(t.cells)
	for _, end := range []puzzle.Cell{high, low, {X: low.X, Y: high.Y, Z: low.Z}, {X: high.X, Y: low.Y, Z: high.Z}, high} {
		filled, err := s.slide(side, end)
		if filled {
			return slices.DeleteFunc(s.laid, func(s Spot) bool { return s.Cells == nil }), exact.Found, nil
		}
		if err != nil || s.widest >= min(len(t.cells), maxWindow) {
			return nil, exact.Unknown, err
		}
		s.widest *= 2
		s.run.Seed++
	}
	return nil, exact.Unknown, nil
}

// A trial is the search of a core's window.
type trial struct {
	*core
	window  task
	last    bool // the window holds all the free cells
	tooWide bool
	laid    Layout
	outcome exact.Outcome
	err     error
}

// slide fills the board from scratch. Its batches grow while all goes well, and shrink where rings
// fail, so that a hopeless board is given up as soon as with one window at a time.
func (s *slider) slide(side int, end puzzle.Cell) (bool, error) {
	s.state, s.laid, s.used, s.free = place.LayerAround[int32](s.cells), nil, make([]int, len(s.kinds)), len(s.cells)
	for _, c := range s.cells {
		s.state.Set(c, open)
	}
	s.due = newAgenda(s.cores(side, end))
	for size := 1; len(s.due) > 0; {
		batch := s.nextBatch(size)
		if nodes, _, _ := s.run.Read(); len(batch) > 0 && nodes >= s.patience/windowNode {
			return false, nil
		}
		s.crew.Each(len(batch), func(_, i int) { s.search(&batch[i]) })
		for _, t := range batch {
			switch {
			case t.err != nil || t.tooWide:
				return false, t.err
			case t.outcome == exact.Found:
				s.accept(t)
				size = min(size+1, mostBatch)
			case t.last && t.window.byArea(s.run) != nil && s.usedUp() != nil:
				s.pinUsedUp()
				return s.slide(side, end)
			case t.ring > maxWindow:
				return false, nil
			default:
				if t.ring > 0 {
					size = (size + 1) / 2
				}
				t.ring += t.ring/2 + s.reach + 1 // half as wide again, and a piece's length more
			}
		}
	}
	return true, nil
}

// usedUp returns the kinds whose count is a range, and that have no copy left.
func (s *slider) usedUp() (kinds []int) {
	for k, kind := range s.kinds {
		if kind.Min < kind.Max && s.used[k] == kind.Max {
			kinds = append(kinds, k)
		}
	}
	return kinds
}

// pinUsedUp gives each such kind the highest exact count with which the areas add up. Windows spend
// scarce pieces early, too far away for any ring to win one back when the last window needs it.
func (s *slider) pinUsedUp() {
	s.kinds = slices.Clone(s.kinds)
	for _, k := range s.usedUp() {
		kind, least := &s.kinds[k], s.kinds[k].Min
		for kind.Min = kind.Max; kind.Min > least && s.byArea(s.run) != nil && s.run.Err() == nil; {
			kind.Min, kind.Max = kind.Min-1, kind.Max-1
		}
	}
}

// nextBatch chooses at most so many cores whose windows do not overlap, and lifts the pieces in their rings.
func (s *slider) nextBatch(size int) (batch []trial) {
	for i := 0; i < len(s.due) && len(batch) < size; {
		c := s.due[i]
		switch {
		case slices.ContainsFunc(batch, func(t trial) bool { return s.around(t.core).overlaps(s.around(c)) }):
			i++
		case !s.hasOpen(c.grown(c.lifted)):
			s.due.finish(c)
		default:
			if c.ring > 0 {
				s.lift(c.grown(c.ring))
				c.lifted = c.ring
			}
			batch = append(batch, trial{core: c})
			i++
		}
	}
	return batch
}

// around returns the box of a core's window.
func (s *slider) around(c *core) box { return c.grown(c.ring + 2*s.reach) }

func (s *slider) hasOpen(b box) bool {
	for c := range b.cells(s.field.Free) {
		if s.state.At(c) == open {
			return true
		}
	}
	return false
}

// search does not change the slider.
func (s *slider) search(t *trial) {
	t.window, t.last = s.window(t.grown(t.ring))
	if t.ring == 0 && s.handy != nil {
		t.window.kinds = s.handy
	}
	cells := len(t.window.cells)
	wholeBoard := t.last && cells == len(s.cells)
	t.tooWide = wholeBoard || cells > maxWindow || cells > s.widest && t.ring > s.reach+1 // the first ring is always tried
	if !t.tooWide {
		t.laid, t.outcome, t.err = t.window.within(s.run, int(min(uint64(nodesPerCell*cells), s.patience/windowNode)))
	}
}

// accept fills a core, unless the others of its batch have used up its pieces or left it the last.
func (s *slider) accept(t trial) {
	if !t.last && len(t.window.cells) == s.free {
		return
	}
	used := slices.Clone(s.used)
	for _, spot := range t.laid {
		used[spot.Kind]++
		if used[spot.Kind] > s.kinds[spot.Kind].Max {
			return
		}
	}
	kept := t.grown(t.ring)
	s.settle(t.laid, t.window.cells, func(c puzzle.Cell) bool { return t.last || kept.has(c) })
	s.due.finish(t.core)
}

// settle lays the pieces of a solved window that touch a cell to be kept, and leaves the other such cells bare.
func (s *slider) settle(laid Layout, cells []puzzle.Cell, kept func(puzzle.Cell) bool) {
	for _, spot := range laid {
		if slices.ContainsFunc(spot.Cells, kept) {
			s.laid = append(s.laid, spot)
			s.mark(spot, int32(len(s.laid)), 1)
		}
	}
	for _, c := range cells {
		if s.state.At(c) == open && kept(c) {
			s.state.Set(c, bare)
			s.free--
		}
	}
}

// window returns the task of covering the free cells in and around a box. The last window holds all
// that are left, and has to use up the counts.
func (s *slider) window(kept box) (window task, last bool) {
	covered := kept.grown(s.reach)
	window = s.task
	window.cells = nil
	inside := 0
	for c := range covered.grown(s.reach).cells(s.field.Free) {
		if s.state.At(c) == open {
			window.cells = append(window.cells, c)
			if covered.has(c) {
				inside++
			}
		}
	}
	last = len(window.cells) == s.free
	if last {
		inside = s.free
	} else {
		window.overhang = func(c puzzle.Cell) bool { return !covered.has(c) }
		window.spare = func(c puzzle.Cell) bool { return !covered.has(c) || s.spare(c) }
	}
	window.kinds = slices.Clone(s.kinds)
	for k := range window.kinds {
		kind := &window.kinds[k]
		// Each window takes its share of the pieces that must be laid.
		kind.Min = max(kind.Min-s.used[k], 0) * inside / s.free
		kind.Max -= s.used[k]
	}
	return window, last
}

// lift frees the cells of a box, except under pieces that reach out of it.
func (s *slider) lift(b box) {
	for c := range b.cells(s.field.Free) {
		switch state := s.state.At(c); state {
		case offBoard, open:
		case bare:
			s.state.Set(c, open)
			s.free++
		default:
			if spot := &s.laid[state-1]; !slices.ContainsFunc(spot.Cells, func(c puzzle.Cell) bool { return !b.has(c) }) {
				s.mark(*spot, open, -1)
				spot.Cells = nil
			}
		}
	}
}

func (s *slider) mark(spot Spot, state int32, copies int) {
	for _, c := range spot.Cells {
		s.state.Set(c, state)
	}
	s.used[spot.Kind] += copies
	s.free -= copies * len(spot.Cells)
}
