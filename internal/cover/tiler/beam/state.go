package beam

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/inlay/inlay/internal/base/rank"
	"github.com/inlay/inlay/internal/cover/region"
	"github.com/inlay/inlay/internal/search"
)

// A state is a partial tiling.
type state struct {
	slot          int32   // where its skyline is
	next          int32   // its first free column in the current row
	rank          float64 // the sum of reduced, bias, rows and columns; the lowest survive
	cost          int64
	reduced, bias float64
	rows, columns float64 // the look-ahead
	hash          uint64  // follows the skyline, stock and reservations, by adding each change
	last          step
}

// bound returns the least reduced cost of a tiling that completes the state.
func (st *state) bound() float64 {
	if st.rows > st.columns {
		return st.reduced + st.rows
	}
	return st.reduced + st.columns
}

// compare orders states that cover the same cells, the better first.
func compare(a, b state) int {
	return cmp.Or(cmp.Compare(a.cost, b.cost), cmp.Compare(a.rank, b.rank))
}

// A run is the free cells of a row on either side of the cell that is being covered.
type run struct {
	from, to int32
	// rest is how a tile that comes down to this row changes the look-ahead by rows, apart from the
	// cells that it leaves free on its right, which depend on its width.
	rest float64
}

func (s *Sweeper) skyline(slot int32) []int32 { return s.skylines[int(slot)*s.stride:][:s.stride] }

// nextFree returns the first column from x on that is free in row y, or else the width.
func nextFree(sky []int32, x, y int32) int32 {
	for int(x) < len(sky) && sky[x] != y {
		x++
	}
	return x
}

// scatter is a hash of one entry of a skyline.
func scatter(index, value int32) uint64 {
	const offset = 0x2545f4914f6cdd1d // any well-mixed bits, so that zeros do not hash to zero
	hi, lo := bits.Mul64(uint64(index)<<32+uint64(value)+offset, region.GoldenRatio)
	return (hi ^ lo) * region.Scrambler
}

// collect moves the states that are free at column x from live to due, and merges equal ones.
// Equal states have the same first free cell, so they always meet here.
func (s *Sweeper) collect(x int32) {
	s.due = s.due[:0]
	for i := len(s.live) - 1; i >= 0; i-- {
		if last := len(s.live) - 1; s.live[i].next == x {
			s.due = append(s.due, s.live[i])
			s.live[i], s.live = s.live[last], s.live[:last]
		}
	}
	if len(s.due) < 2 {
		return
	}
	s.table.Reset(len(s.due))
	topBits, kept := 64-bits.Len(uint(len(s.table)-1)), 0 // they are the best mixed
	for i := range s.due {
		st := &s.due[i]
		slot := s.table.Slot(st.hash>>topBits, func(at int32) bool {
			twin := &s.due[at]
			return twin.hash == st.hash && slices.Equal(s.skyline(twin.slot), s.skyline(st.slot)) &&
				slices.EqualFunc(s.reserved(twin.slot), s.reserved(st.slot), sameCells)
		})
		if *slot == 0 {
			s.due[kept] = *st
			kept++
			*slot = int32(kept)
			continue
		}
		if twin := &s.due[*slot-1]; compare(*st, *twin) < 0 {
			*st, *twin = *twin, *st
		}
		s.free = append(s.free, st.slot)
	}
	s.due = s.due[:kept]
}

// deepen extends the pit to a depth. The pit is the free run through column x in each row from y down:
//
//	# # x . #     columns 2 to 3
//	# . . . #     columns 1 to 3
//	. . . . .     columns 0 to 4
func (s *Sweeper) deepen(sky []int32, x, y, depth int32) {
	for y += int32(len(s.pit)); len(s.pit) < int(depth); y++ {
		row := int(y) * s.width
		start, end := s.runStart[row+int(x)], s.runEnd[row+int(x)]
		from, to, rest := x, x+1, 0.0
		if len(s.pit) > 0 { // what is free in one row is not covered in the next
			above := s.pit[len(s.pit)-1]
			from, to, rest = max(above.from, start), min(above.to, end), above.rest
		}
		for from > start && sky[from-1] <= y {
			from--
		}
		for to < end && sky[to] <= y {
			to++
		}
		s.pit = append(s.pit, run{from, to, rest + s.span(row, from, x) - s.span(row, from, to)})
	}
}

// expand lays each tile that fits at a state's first free cell.
func (s *Sweeper) expand(parent *state, x, y int32) {
	sky, cell := s.skyline(parent.slot), int(y)*s.width+int(x)
	s.pit = s.pit[:0]
	s.deepen(sky, x, y, 1)
	room, here := s.pit[0].to-x, s.at(cell)
	before := s.record(parent.last)
	reserved, shaped := s.reserved(parent.slot), len(s.sequels) > 0
	if len(reserved) > 0 && reserved[0].x == x && reserved[0].y == y {
		here = s.sequels[reserved[0].sequel:][:1]
	}
	s.Work += search.Effort(expandWork + tryWork*len(here))
	for i := range here {
		p := &here[i]
		if p.width > room || p.stock != region.Unlimited && sky[s.columns+int(p.stock)] == 0 {
			continue
		}
		child := state{reduced: parent.reduced + p.reduced, columns: parent.columns + p.columns}
		if child.reduced+child.columns > s.Limit || shaped && s.blocked(p, x, y, sky, reserved) {
			continue
		}
		if len(s.pit) < int(p.height) {
			s.deepen(sky, x, y, p.height)
		}
		child.rows = parent.rows + s.pit[p.height-1].rest
		for down, free := range s.pit[:p.height] {
			child.rows += s.span((int(y)+down)*s.width, x+p.width, free.to)
		}
		if child.reduced+child.rows > s.Limit {
			continue
		}
		child.bias = parent.bias + p.bias
		child.rank = child.reduced + child.bias + child.rows + child.columns
		if child.rank > s.cutoff {
			lower(&s.Dropped, child.bound())
			continue
		}
		child.cost, child.hash, child.last = parent.cost+p.cost, parent.hash, step{p.tile, before}
		s.lay(&child, sky, p, x, y)
		if shaped {
			s.reserve(&child, reserved, p)
		}
		s.live = append(s.live, child)
	}
}

// lay gives a child its skyline: its parent's, with one more tile.
func (s *Sweeper) lay(child *state, parent []int32, p *placement, x, y int32) {
	s.Work += search.Effort(layWork + s.stride/entriesPerWork)
	if last := len(s.free) - 1; last >= 0 {
		child.slot, s.free = s.free[last], s.free[:last]
		copy(s.skyline(child.slot), parent)
	} else {
		child.slot = int32(len(s.skylines) / s.stride)
		s.skylines = append(s.skylines, parent...)
	}
	sky := s.skyline(child.slot)
	for i, row := range s.below[int(y+p.height)*s.width+int(x):][:p.width] {
		column := x + int32(i)
		sky[column] = row
		child.hash += scatter(column, row) - scatter(column, y)
	}
	if p.stock != region.Unlimited {
		sky[s.columns+int(p.stock)]--
		child.hash += scatter(-1, p.stock)
	}
	child.next = nextFree(sky[:s.width], x+p.width, y)
}

// trim keeps the best ranked of the live states.
func (s *Sweeper) trim() {
	s.Work += search.Effort(trimWork * len(s.live))
	s.ranks = s.ranks[:0]
	for i := range s.live {
		s.ranks = append(s.ranks, s.live[i].rank)
	}
	s.cutoff = rank.Nth(s.ranks, s.Width)
	ties := 0 // how many of those just at the cutoff have room
	for _, kept := range s.ranks[:s.Width] {
		if kept == s.cutoff {
			ties++
		}
	}
	for i := len(s.live) - 1; i >= 0; i-- {
		st := &s.live[i]
		if st.rank == s.cutoff {
			ties--
		}
		if last := len(s.live) - 1; st.rank > s.cutoff || st.rank == s.cutoff && ties < 0 {
			lower(&s.Dropped, st.bound())
			s.free = append(s.free, st.slot)
			*st, s.live = s.live[last], s.live[:last]
		}
	}
}
