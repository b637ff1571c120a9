package apart

import (
	"math"
	"slices"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// A Piece is one that lies in an assembly.
type Piece struct {
	form *form
	at   point
	// group is shared by pieces that may stay together, unless it is empty.
	group string
}

// A form is a shape in one orientation, as its runs of cells in the lanes of each axis.
type form struct {
	number int32
	cells  int
	runs   [mostAxes][]span
}

// A span is cells that follow one another in a lane.
type span struct{ first, last point }

// A contact says how one piece is in another's way.
type contact struct {
	// gaps has the steps that the other can take in each direction before they collide, or endless.
	gaps [mostDirections]uint16
	// blocks has a bit for each direction with no gap, and then one for each whose gap has an end.
	blocks uint16
}

const endless = math.MaxUint16

// An encounter is two forms, and the shift from the first to the second.
type encounter struct {
	forms  [2]int32
	offset point
}

// A workshop keeps the forms that it has met, and their contacts, which serve every assembly.
type workshop struct {
	frame    grid.Frame
	axes     []axis
	forms    map[string]*form
	contacts map[encounter]contact
	// mostContacts is how many are kept before it starts afresh.
	mostContacts int
}

// Piece returns the piece that lies on some cells, which are in reading order.
func (w *workshop) Piece(cells []puzzle.Cell, group string) Piece {
	shift := grid.Sub(cells[0], w.frame.Home(w.frame.Class(cells[0])))
	key := w.frame.Still(cells).Key()
	if w.forms[key] == nil {
		f := &form{number: int32(len(w.forms)), cells: len(cells)}
		for a, axis := range w.axes {
			f.runs[a] = w.runs(axis, cells, shift)
		}
		w.forms[key] = f
	}
	return Piece{w.forms[key], pointAt(shift), group}
}

func (w *workshop) runs(along axis, cells []puzzle.Cell, origin puzzle.Cell) (runs []span) {
	places := make([]point, len(cells))
	for i, c := range cells {
		places[i] = along.lane(grid.Sub(c, origin), w.frame.Class(c))
	}
	slices.Sort(places)
	for i, place := range places {
		if i == 0 || place != places[i-1]+1 {
			runs = append(runs, span{first: place})
		}
		runs[len(runs)-1].last = place
	}
	return runs
}

func (w *workshop) contact(a, b *form, offset point) contact {
	key := encounter{[2]int32{a.number, b.number}, offset}
	c, known := w.contacts[key]
	if known {
		return c
	}
	for i, axis := range w.axes {
		for back, cells := range clearance(a.runs[i], b.runs[i], axis.lane(offset.cell(), 0)) {
			d := 2*i + back
			c.gaps[d] = endless
			if cells != math.MaxInt {
				c.gaps[d] = uint16(min(cells/axis.stride, endless-1))
				c.blocks |= 1 << (mostDirections + d)
			}
			if c.gaps[d] == 0 {
				c.blocks |= 1 << d
			}
		}
	}
	if len(w.contacts) >= w.mostContacts {
		clear(w.contacts)
	}
	w.contacts[key] = c
	return c
}

// clearance returns the fewest empty cells from a run of a forwards to one of b in its lane, and the
// same backwards. It merges the two lists, so that the nearest runs meet.
func clearance(a, b []span, shift point) [2]int {
	const otherLane = 1 << (pointBits - 1)
	least := [2]int{math.MaxInt, math.MaxInt}
	for len(a) > 0 && len(b) > 0 {
		back, between := 0, b[0].first+shift-a[0].last
		if between > 0 {
			a = a[1:]
		} else {
			back, between, b = 1, a[0].first-b[0].last-shift, b[1:]
		}
		if between < otherLane {
			least[back] = min(least[back], int(between)-1)
		}
	}
	return least
}
