package pallet

import (
	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/search"
)

// The effort of trying one cut or one block of a pinwheel, and of starting on a cell.
const effortPerTry, effortPerCell = 3, 30

// bytesPerCell is what a table takes for a value and its division. A ruler takes as much for
// every cutsPerCell pairs of its points.
const bytesPerCell, cutsPerCell = 18, 8

// A cut parts a length in two, each given by the index of its point.
type cut struct{ near, far uint16 }

// A ruler is the lengths that a table has along one axis.
type ruler struct {
	// points start with 0, unless the axis is never cut and has only one.
	points []int64
	// cuts has, for each point, those cuts whose parts could not be longer, in the order of near.
	cuts   [][]cut
	copies [][]float64 // for each point and item, how many lie in a row
	stride int
}

func newRuler(points []int64, items []item, axis, stride int) ruler {
	r := ruler{points: points, stride: stride, cuts: make([][]cut, len(points)), copies: make([][]float64, len(points))}
	for i, length := range points {
		r.copies[i] = make([]float64, len(items))
		for n, it := range items {
			r.copies[i][n] = float64(length / it.size[axis])
		}
		for near, far := 1, i; near < i; near++ {
			for points[near]+points[far] > length {
				far--
			}
			if far > 0 && points[near+1]+points[far] > length {
				r.cuts[i] = append(r.cuts[i], cut{uint16(near), uint16(far)})
			}
		}
	}
	return r
}

// An index names a box by its points.
type index [3]int

// A division says how the best layout of a box is made.
type division struct {
	how  uint8
	axis uint8 // of the cut, or that about which the pinwheel turns
	// parts has the item, the points of the cut's two parts, or the pinwheel's x1, x2, y1 and y2.
	parts [4]uint16
}

const (
	byGrid = iota
	byCut
	byPinwheel
)

// A table has the best known layout of every box whose sides are raster points of a larger one. It is
// filled in passes, small boxes first. The first pass tries only cuts. The others try pinwheels too:
// on the whole box, on those that are shorter along one axis, and so on.
type table struct {
	*stock
	rulers    [3]ruler
	values    []float64
	divisions []division

	pass, cell int
	spent      search.Effort
}

func newTable(s *stock, points [3][]int64) *table {
	t, cells := &table{stock: s}, 1
	for axis := range points {
		t.rulers[axis] = newRuler(points[axis], s.items, axis, cells)
		cells *= len(points[axis])
	}
	t.values, t.divisions = make([]float64, cells), make([]division, cells)
	return t
}

func (t *table) value() float64 { return t.values[len(t.values)-1] }

func (t *table) indexOf(cell int) index {
	across, along := len(t.rulers[0].points), len(t.rulers[1].points)
	return index{cell % across, cell / across % along, cell / (across * along)}
}

func (t *table) cellOf(at index) int {
	return at[0] + at[1]*t.rulers[1].stride + at[2]*t.rulers[2].stride
}

func (t *table) box(at index) ortho.Vec {
	return ortho.Vec{t.rulers[0].points[at[0]], t.rulers[1].points[at[1]], t.rulers[2].points[at[2]]}
}

// cutAxes counts the axes along which the table has a choice.
func (t *table) cutAxes() (n int) {
	for _, r := range t.rulers {
		n += min(len(r.points)-1, 1)
	}
	return n
}

func (t *table) done() bool {
	whole := len(t.values) - 1
	return t.pass > 0 && (t.cutAxes() < 2 || t.pass > t.cutAxes()+1 || t.value() >= t.ceiling(t.box(t.indexOf(whole))))
}

// advance goes on for about so much effort, and returns what it took.
func (t *table) advance(run search.Run, effort search.Effort) search.Effort {
	t.spent = 0
	for look := search.Effort(0); t.spent < effort; {
		if t.cell == 0 && t.done() {
			break
		}
		if t.spent >= look {
			look += effortPerLook
			if run.Err() != nil {
				break
			}
		}
		t.improve(run, t.cell)
		t.cell++
		if t.cell == len(t.values) {
			t.pass, t.cell = t.pass+1, 0
			if t.pass == 1 {
				t.cell = len(t.values) - 1
			}
		}
	}
	return t.spent
}

func (t *table) improve(run search.Run, cell int) {
	at, shorter := t.indexOf(cell), 0
	t.spent += effortPerCell
	for axis := range at {
		if at[axis] < len(t.rulers[axis].points)-1 {
			shorter++
		}
	}
	if t.pass == 0 {
		t.tryGrids(cell, at)
	} else if shorter >= t.pass {
		return
	}
	ceiling := t.ceiling(t.box(at))
	for axis := range at {
		if at[axis] > 0 && t.values[cell] < ceiling {
			t.tryCuts(cell, axis, at[axis])
		}
	}
	for axis := range at {
		if t.pass > 0 && t.values[cell] < ceiling && !run.Off(search.Pinwheels) {
			t.tryPinwheels(cell, at, axis, ceiling)
		}
	}
}

func (t *table) tryGrids(cell int, at index) {
	x, y, z := t.rulers[0].copies[at[0]], t.rulers[1].copies[at[1]], t.rulers[2].copies[at[2]]
	for n := range t.items {
		if value := x[n] * y[n] * z[n] * t.items[n].worth; value > t.values[cell] {
			t.values[cell], t.divisions[cell] = value, division{how: byGrid, parts: [4]uint16{uint16(n)}}
		}
	}
	t.spent += search.Effort(len(t.items))
}

func (t *table) tryCuts(cell, axis, point int) {
	r := &t.rulers[axis]
	row, cuts := t.values[cell-point*r.stride:], r.cuts[point]
	best, most := cut{uint16(point - 1), 0}, row[(point-1)*r.stride]
	for _, c := range cuts[:(len(cuts)+1)/2] { // the rest mirror these
		if value := row[int(c.near)*r.stride] + row[int(c.far)*r.stride]; value > most {
			best, most = c, value
		}
	}
	if most > t.values[cell] {
		t.values[cell], t.divisions[cell] = most, division{byCut, uint8(axis), [4]uint16{best.near, best.far}}
	}
	t.spent += effortPerTry * search.Effort(len(cuts)/2)
}

// mostPerPinwheel keeps one box from holding up a turn.
const mostPerPinwheel = 20_000_000

// tryPinwheels tries five blocks round an axis. It drops a pinwheel as soon as its first blocks waste
// more than a better layout could. A half turn swaps A and C, so A is taken to waste no more than C.
//
//	   +---+-------+
//	   |   |   C   |
//	y2 | D +---+---+
//	   |   | E |   |
//	y1 +---+---+ B |
//	   |   A   |   |
//	   +-------+---+
//	       x1  x2
func (t *table) tryPinwheels(cell int, at index, axis int, ceiling float64) {
	u, v := (axis+1)%3, (axis+2)%3
	xs, ys := &t.rulers[u], &t.rulers[v]
	xCuts, yCuts := xs.cuts[at[u]], ys.cuts[at[v]]
	if len(xCuts) < 2 || len(yCuts) < 2 {
		return
	}
	plane := t.values[cell-at[u]*xs.stride-at[v]*ys.stride:]
	value := func(x, y uint16) float64 { return plane[int(x)*xs.stride+int(y)*ys.stride] }
	box := t.box(at)
	width, height, rate := float64(box[u]), float64(box[v]), t.rate*float64(box[axis])
	spare := rate*width*height*(1+rounding) - t.values[cell] - 1
	limit := t.spent + mostPerPinwheel
	for i, right := range xCuts {
		x2 := float64(xs.points[right.near])
		t.spent += effortPerTry * search.Effort(len(yCuts))
		for j, low := range yCuts {
			y1, a := float64(ys.points[low.near]), value(right.near, low.near)
			wasteA := rate*x2*y1 - a
			if 2*wasteA > spare {
				continue
			}
			t.spent += effortPerTry * search.Effort(len(yCuts)-j)
			if t.spent > limit {
				return
			}
			for _, high := range yCuts[j+1:] {
				y2, b := float64(ys.points[high.near]), value(right.far, high.near)
				wasteB := rate*(width-x2)*y2 - b
				if 2*wasteA+wasteB > spare {
					continue
				}
				t.spent += effortPerTry * search.Effort(i)
				for _, left := range xCuts[:i] {
					x1 := float64(xs.points[left.near])
					outer := a + b + value(left.far, high.far) + value(left.near, low.far)
					if outer+rate*(x2-x1)*(y2-y1)*(1+rounding) < t.values[cell]+1 {
						continue
					}
					t.spent += effortPerCell
					all := outer + value(xs.between(left.near, right.near), ys.between(low.near, high.near))
					if all > t.values[cell] {
						spare -= all - t.values[cell]
						t.values[cell] = all
						t.divisions[cell] = division{byPinwheel, uint8(axis), [4]uint16{left.near, right.near, low.near, high.near}}
						if all >= ceiling {
							return
						}
					}
				}
			}
		}
	}
}

// between returns the last point that has room between two.
func (r *ruler) between(from, to uint16) uint16 {
	return uint16(ortho.Floor(r.points, r.points[to]-r.points[from]))
}

// blocks appends the best layout of a box, with its corner at some place.
func (t *table) blocks(to []block, at index, corner ortho.Vec) []block {
	cell := t.cellOf(at)
	if t.values[cell] == 0 {
		return to
	}
	d := t.divisions[cell]
	switch axis := int(d.axis); d.how {
	case byGrid:
		return append(to, t.grid(int(d.parts[0]), corner, t.box(at)))
	case byCut:
		at[axis] = int(d.parts[0])
		to = t.blocks(to, at, corner)
		corner[axis] += t.rulers[axis].points[at[axis]]
		at[axis] = int(d.parts[1])
		return t.blocks(to, at, corner)
	}
	u, v := (d.axis+1)%3, (d.axis+2)%3
	xs, ys := &t.rulers[u], &t.rulers[v]
	x1, x2, y1, y2, x3, y3 := d.parts[0], d.parts[1], d.parts[2], d.parts[3], uint16(at[u]), uint16(at[v])
	for _, part := range [][4]uint16{{0, x2, 0, y1}, {x2, x3, 0, y2}, {x1, x3, y2, y3}, {0, x1, y1, y3}, {x1, x2, y1, y2}} {
		from := corner
		from[u], from[v] = from[u]+xs.points[part[0]], from[v]+ys.points[part[2]]
		at[u], at[v] = int(xs.between(part[0], part[1])), int(ys.between(part[2], part[3]))
		to = t.blocks(to, at, from)
	}
	return to
}
