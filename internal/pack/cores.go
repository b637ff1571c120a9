package pack

import (
	"cmp"
	"slices"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/puzzle"
)

// A core is the board's cells in one box of a coarse grid.
type core struct {
	box
	cells     int
	neighbors []*core
	reached   bool
	// A core waits for those before it in the order that touch it, even by a corner. Otherwise it
	// could leave them in a notch.
	touching    []*core
	turn, waits int
	// ring is how far around the box its next window lifts the pieces, and lifted how far the last did.
	ring, lifted int
}

// An agenda is the cores that wait for no other, in order.
type agenda []*core

func newAgenda(order []*core) (due agenda) {
	for turn, c := range order {
		c.turn = turn
	}
	for _, c := range order {
		c.touching = slices.DeleteFunc(c.touching, func(other *core) bool { return other.turn <= c.turn })
		for _, later := range c.touching {
			later.waits++
		}
		if c.waits == 0 {
			due = append(due, c)
		}
	}
	return due
}

// finish takes a core off, and adds those that waited only for it.
func (a *agenda) finish(c *core) {
	at := a.place(c)
	*a = slices.Delete(*a, at, at+1)
	for _, later := range c.touching {
		later.waits--
		if later.waits == 0 {
			*a = slices.Insert(*a, a.place(later), later)
		}
	}
}

func (a *agenda) place(c *core) int {
	at, _ := slices.BinarySearchFunc(*a, c, func(a, b *core) int { return a.turn - b.turn })
	return at
}

// cores returns boxes of a given side that hold all the cells, farthest first from a roomy place near end.
// What is left of the board then stays in one part, and does not thin out. A part that got cut off
// would seldom have an area that the pieces add up to.
func (t task) cores(side int, end puzzle.Cell) (order []*core) {
	all := t.linkedCores(side)
	distance := func(c *core) int {
		d := grid.Sub(c.low, end)
		return d.X*d.X + d.Y*d.Y + d.Z*d.Z
	}
	slices.SortStableFunc(all, func(a, b *core) int { return cmp.Or(b.room()-a.room(), distance(a)-distance(b)) })
	for _, root := range all {
		order = root.flood(order)
	}
	slices.Reverse(order)
	return order
}

// linkedCores returns the cores that have cells, each with those that it touches.
func (t task) linkedCores(side int) (all []*core) {
	low, high := grid.Bounds(t.cells)
	coarse := func(c puzzle.Cell) puzzle.Cell {
		return puzzle.Cell{X: (c.X - low.X) / side, Y: (c.Y - low.Y) / side, Z: (c.Z - low.Z) / side}
	}
	at := place.LayerAround[*core]([]puzzle.Cell{{}, coarse(high)})
	for _, c := range t.cells {
		q := coarse(c)
		if at.At(q) == nil {
			corner := grid.Add(low, puzzle.Cell{X: side * q.X, Y: side * q.Y, Z: side * q.Z})
			all = append(all, &core{box: box{corner, grid.Add(corner, size{side, side, side}.box().high)}})
			at.Set(q, all[len(all)-1])
		}
		at.At(q).cells++
	}
	for _, c := range t.cells {
		from := at.At(coarse(c))
		for _, step := range t.field.Frame.Steps(c) {
			if next := grid.Add(c, step); !from.has(next) && t.field.Free.Has(next) {
				if to := at.At(coarse(next)); to != nil && !slices.Contains(from.neighbors, to) {
					from.neighbors = append(from.neighbors, to)
				}
			}
		}
	}
	for _, c := range all {
		q := coarse(c.low)
		for near := range (box{q, q}).grown(1).cells(t.field.Free) {
			if other := at.At(near); other != nil {
				c.touching = append(c.touching, other)
			}
		}
	}
	return all
}

// room counts the cells in and beside a core.
func (c *core) room() int {
	room := c.cells
	for _, next := range c.neighbors {
		room += next.cells
	}
	return room
}

// flood appends the cores that have not been reached yet and can be from c, nearest first.
func (c *core) flood(order []*core) []*core {
	for queue := []*core{c}; len(queue) > 0; queue = queue[1:] {
		if next := queue[0]; !next.reached {
			next.reached = true
			order, queue = append(order, next), append(queue, next.neighbors...)
		}
	}
	return order
}
