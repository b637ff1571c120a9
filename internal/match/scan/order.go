package scan

import (
	"slices"

	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/puzzle"
)

// A box is a rectangle of positions: its first row, last column, last row and first column, which
// is the order of a tile's sides.
type box [4]int

func boxAt(x, y int) box { return box{y, x, y, x} }

func boxAround(cells []puzzle.Cell) box {
	b := boxAt(cells[0].X, cells[0].Y)
	for _, c := range cells {
		b = box{min(b[0], c.Y), max(b[1], c.X), max(b[2], c.Y), min(b[3], c.X)}
	}
	return b
}

func (b box) width() int  { return b[puzzle.Right] - b[puzzle.Left] + 1 }
func (b box) height() int { return b[puzzle.Bottom] - b[puzzle.Top] + 1 }
func (b box) area() int   { return b.width() * b.height() }

// outward is how each side of a box moves when the box grows.
var outward = [4]int{-1, 1, 1, -1}

// A strip is the line of positions inside one side of a box, filled towards another side.
type strip struct {
	box           box
	side, towards int
}

// rowOf returns the last row of a box, from left to right.
func rowOf(b box) strip { return strip{b, int(puzzle.Bottom), int(puzzle.Right)} }

// appendCells appends the open cells of a strip.
func (s *setting) appendCells(cells []int32, t strip) []int32 {
	step := outward[t.towards]
	for along := t.box[jigsaw.Opposite(t.towards)]; along != t.box[t.towards]+step; along += step {
		at := puzzle.Cell{X: along, Y: t.box[t.side]}
		if t.side == int(puzzle.Left) || t.side == int(puzzle.Right) {
			at.X, at.Y = at.Y, at.X
		}
		if cell := s.CellAt(at); s.isOpen(cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// rowOrder returns the open cells in rows along the short side, which keeps the frontier narrowest.
func (s *setting) rowOrder() (order []int32) {
	t := rowOf(s.box)
	if s.box.width() > s.box.height() {
		t.side, t.towards = t.towards, t.side
	}
	for t.box[t.side] = s.box[jigsaw.Opposite(t.side)]; t.box[t.side] <= s.box[t.side]; t.box[t.side]++ {
		order = s.appendCells(order, t)
	}
	return order
}

// A growth is a way to fill a box: an earlier box, and then a strip.
type growth struct {
	strip
	forecast
	earlier *growth
}

// maxGrowths is about how many boxes cheapestOrder may try: a rough choice, which keeps planning short.
const maxGrowths = 1 << 12

// cheapestOrder returns the order of the open cells that the model likes best, and the nodes that it
// foresees, or 0 if it was not asked. It is dynamic programming over boxes, which grow a strip at a time:
//
//	1 1 1    1 2 4    5 5 5
//	2 2 2    3 3 4    4 1 2    each number is a strip
//	3 3 3    5 5 5    4 3 3
//
// That takes in row scans, growing squares and spirals round a clue, and in none of them does a cell
// come after more than two of its neighbours.
func (s *setting) cheapestOrder() (order []int32, nodes float64) {
	if s.impossible || s.box.area() > maxGrowths {
		return s.rowOrder(), 0
	}
	m := s.model()
	var cells []int32
	var round, next []growth
	places := map[box]int{}
	offer := func(earlier *growth, f forecast, t strip) {
		cells = s.appendCells(cells[:0], t)
		for i, cell := range cells {
			c, fit := &m.cells[cell], 1.0
			if earlier != nil {
				fit = c.fit[jigsaw.Opposite(t.side)]
			}
			if i > 0 {
				fit *= c.fit[jigsaw.Opposite(t.towards)]
			}
			m.fill(&f, c, fit)
		}
		if at, seen := places[t.box]; !seen {
			places[t.box], next = len(next), append(next, growth{t, f, earlier})
		} else if f.nodes < next[at].nodes {
			next[at] = growth{t, f, earlier}
		}
	}
	for _, start := range s.starts() {
		offer(nil, forecast{ways: 1}, rowOf(start))
	}
	for next[0].box != s.box {
		round, next = next, make([]growth, 0, len(next))
		clear(places)
		for i := range round {
			for side, step := range outward {
				if grown := round[i].box; grown[side] != s.box[side] {
					grown[side] += step
					offer(&round[i], round[i].forecast, strip{grown, side, jigsaw.Clockwise(side)})
					offer(&round[i], round[i].forecast, strip{grown, side, jigsaw.Anticlockwise(side)})
				}
			}
		}
	}
	// The strips are read from the last to the first, each backwards.
	for g := &next[0]; g != nil; g = g.earlier {
		order = s.appendCells(order, strip{g.box, g.side, jigsaw.Opposite(g.towards)})
	}
	slices.Reverse(order)
	return order, next[0].nodes
}

// starts returns the positions to grow from: the corners and, on a small board, the first few given cells.
func (s *setting) starts() (starts []box) {
	for _, y := range []int{s.box[puzzle.Top], s.box[puzzle.Bottom]} {
		starts = append(starts, boxAt(s.box[puzzle.Left], y), boxAt(s.box[puzzle.Right], y))
	}
	// A start in the middle is in the most boxes: half the width or height is the choice for each of four sides.
	corners, boxesEach := len(starts), s.box.area()*s.box.area()/16
	for cell, f := range s.given {
		if f != jigsaw.Empty && (len(starts)-corners)*boxesEach < maxGrowths && boxesEach <= maxGrowths {
			starts = append(starts, boxAt(s.Cells[cell].X, s.Cells[cell].Y))
		}
	}
	return starts
}
