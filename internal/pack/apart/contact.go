package apart

import (
	"math"
	"math/bits"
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
	number uint64 // from 1
	cells  int
	runs   [mostAxes][]span
}

// A span is cells that follow one another in a lane.
type span struct{ first, last point }

// A contact says how one piece is in another's way. It has a bit for each direction in which the other
// cannot take a step, and then one for each in which it cannot go on for ever.
type contact uint16

// An encounter is two forms, the shift from the first to the second, and their contact.
type encounter struct {
	offset point
	// forms has each one's number, and below them the contact.
	forms uint64
}

const (
	contactBits, formBits = 16, 24
	// firstEncounters is the room with which a workshop starts. It takes four times as much whenever half is used.
	firstEncounters, encounterGrowth = 1 << 12, 4
)

// A workshop keeps the forms that it has met, and their contacts, which serve every assembly.
type workshop struct {
	frame grid.Frame
	axes  []axis
	forms map[string]*form
	// encounters is a cache, in which a new one takes the place of any with the same hash.
	encounters          []encounter
	met, mostEncounters int
}

// Piece returns the piece that lies on some cells, which are in reading order.
func (w *workshop) Piece(cells []puzzle.Cell, group string) Piece {
	shift := grid.Sub(cells[0], w.frame.Home(w.frame.Class(cells[0])))
	key := w.frame.Still(cells).Key()
	if w.forms[key] == nil {
		f := &form{number: uint64(len(w.forms)) + 1, cells: len(cells)}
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
	key := encounter{offset, (a.number<<formBits | b.number) << contactBits}
	if e := w.slotOf(key); e.offset == offset && e.forms^key.forms < 1<<contactBits {
		return contact(e.forms)
	}
	c := w.measure(a, b, offset)
	w.met++
	if 2*w.met > len(w.encounters) && encounterGrowth*len(w.encounters) <= w.mostEncounters {
		old := w.encounters
		w.encounters = make([]encounter, encounterGrowth*len(old))
		for _, e := range old {
			*w.slotOf(e) = e
		}
	}
	key.forms |= uint64(c)
	*w.slotOf(key) = key
	return c
}

func (w *workshop) slotOf(e encounter) *encounter {
	return &w.encounters[mix(uint64(e.offset), e.forms>>contactBits)&uint64(len(w.encounters)-1)]
}

// mix hashes two words by the halves of their product. The constants only keep the factors large.
func mix(a, b uint64) uint64 {
	high, low := bits.Mul64(a^0x9e3779b97f4a7c15, b^0xbf58476d1ce4e5b9)
	return high ^ low
}

func (w *workshop) measure(a, b *form, offset point) (c contact) {
	shift := offset.cell()
	for i, axis := range w.axes {
		for back, cells := range clearance(a.runs[i], b.runs[i], axis.lane(shift, 0)) {
			if d := 2*i + back; cells < axis.stride {
				c |= 1<<d | 1<<forEver(d)
			} else if cells != math.MaxInt {
				c |= 1 << forEver(d)
			}
		}
	}
	return c
}

// forEver returns the bit of a contact that is for a slide without end.
func forEver(d direction) int { return mostDirections + d }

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
