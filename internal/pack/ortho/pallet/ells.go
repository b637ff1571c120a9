package pallet

import (
	"math"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/search"
)

// effortPerSplit is the effort of weighing one way to split an L.
const effortPerSplit = 25

// An ell is the union of two rectangles with a corner in common: wide by low, and narrow by high. Each
// length is the index of a point. A rectangle has narrow = wide and low = high.
//
//	high +---+
//	     |   |
//	 low |   +------+
//	     +----------+
//	      narrow   wide
type ell struct{ wide, high, narrow, low uint16 }

// tidy gives an ell that is a rectangle its one form.
func (l ell) tidy() ell {
	switch {
	case l.narrow == 0 || l.low == l.high:
		l.high, l.narrow = l.low, l.wide
	case l.low == 0 || l.narrow == l.wide:
		l.wide, l.low = l.narrow, l.high
	}
	return l
}

// A half is one of the two ells into which another is split: where its outer corner lies, and along
// which axes it is mirrored.
type half struct {
	ell
	x, y         uint16
	flipX, flipY bool
}

// A split is the best known way to lay an ell in two halves.
type split struct {
	halves [2]half
	copies int
}

// A goal is to lay so many copies in an ell.
type goal struct {
	ell
	copies int
}

// ells lays copies of one rectangle by splitting the board into two L shapes, and those again: the
// method of Lins, Lins and Morabito, with the two more splits of Birgin, Lobato and Morabito. It is not
// proved to be complete, so its failure bounds nothing.
type ells struct {
	*table
	xs, ys []int64
	// dx[a][b] is the last point that has room between the points b and a; dy likewise.
	dx, dy  [][]uint16
	area    int64 // of a piece
	perArea float64
	// missed has, for each ell, how many copies it is known to fall short of its area's bound.
	missed []uint8
	splits map[ell]split
	// bends has where the search for each unfinished goal goes on.
	bends map[goal][2]uint16

	left   search.Effort
	paused bool
}

// newElls returns nil if the ells of a finished table do not fit in so many bytes.
func newElls(t *table, memory int64) *ells {
	e := &ells{table: t, xs: t.rulers[0].points, ys: t.rulers[1].points, area: t.long * t.short, splits: map[ell]split{}, bends: map[goal][2]uint16{}}
	e.perArea = (1 + rounding) / float64(e.area)
	count := triangle(len(e.xs)) * triangle(len(e.ys))
	if int64(count) > memory {
		return nil
	}
	e.missed, e.dx, e.dy = make([]uint8, count), differences(&t.rulers[0]), differences(&t.rulers[1])
	return e
}

func triangle(n int) int { return n * (n + 1) / 2 }

func differences(r *ruler) [][]uint16 {
	table := make([][]uint16, len(r.points))
	for to := range table {
		for from := range to + 1 {
			table[to] = append(table[to], r.between(uint16(from), uint16(to)))
		}
	}
	return table
}

func (e *ells) whole() ell {
	x, y := uint16(len(e.xs)-1), uint16(len(e.ys)-1)
	return ell{x, y, x, y}
}

// seek looks for a layout of the board with so many copies.
func (e *ells) seek(run search.Run, effort search.Effort, copies int) ortho.Outcome {
	for ; effort > 0 && run.Err() == nil; effort -= effortPerLook {
		e.left, e.paused = min(effort, effortPerLook), false
		if e.reach(e.whole(), copies) {
			return ortho.Found
		} else if !e.paused {
			return ortho.GivenUp
		}
	}
	return ortho.Unknown
}

func (e *ells) number(l ell) int {
	return (triangle(int(l.wide))+int(l.narrow))*triangle(len(e.ys)) + triangle(int(l.high)) + int(l.low)
}

func (e *ells) byArea(l ell) int {
	return int(float64(e.xs[l.wide]*e.ys[l.low]+e.xs[l.narrow]*(e.ys[l.high]-e.ys[l.low])) * e.perArea)
}

func (e *ells) most(l ell) int { return e.byArea(l) - int(e.missed[e.number(l)]) }

func (e *ells) rectangle(x, y uint16) int { return int(e.values[e.cellOf(index{int(x), int(y)})]) }

// best returns the best known split, which may be into two rectangles of the table.
func (e *ells) best(l ell) split {
	if s, known := e.splits[l]; known {
		return s
	}
	above, beside := e.dy[l.high][l.low], e.dx[l.wide][l.narrow]
	across := e.rectangle(l.wide, l.low) + e.rectangle(l.narrow, above)
	if down := e.rectangle(l.narrow, l.high) + e.rectangle(beside, l.low); down > across {
		return split{[2]half{{ell: ell{l.narrow, l.high, l.narrow, l.high}}, {ell: ell{beside, l.low, beside, l.low}, x: l.narrow}}, down}
	}
	return split{[2]half{{ell: ell{l.wide, l.low, l.wide, l.low}}, {ell: ell{l.narrow, above, l.narrow, above}, y: l.low}}, across}
}

// reach reports whether it finds a layout of an ell with so many copies.
func (e *ells) reach(l ell, copies int) bool {
	if copies > e.most(l) {
		return false
	}
	if e.best(l).copies >= copies {
		return true
	}
	g := goal{l, copies}
	from, resumed := e.bends[g]
	if resumed {
		delete(e.bends, g)
	} else if copies > e.byColours(l) {
		from[0] = l.wide + 1
	}
	for x, y := from[0], from[1]; x <= l.wide; x, y = x+1, 0 {
		for ; y <= l.high && (isCut(e.dx, l.wide, x) || isCut(e.dx, l.narrow, x)); y++ {
			if !isCut(e.dy, l.high, y) && !isCut(e.dy, l.low, y) {
				continue
			}
			switch {
			case l.narrow == l.wide && e.tryZigzags(g, x, y), l.narrow < l.wide && e.tryBend(g, x, y):
				return true
			case e.paused:
				e.bends[g] = [2]uint16{x, y}
				return false
			case e.left <= 0:
				e.bends[g], e.paused = [2]uint16{x, y + 1}, true
				return false
			}
		}
	}
	e.missed[e.number(l)] = uint8(min(e.byArea(l)-copies+1, math.MaxUint8))
	return false
}

// isCut reports whether a point of a length could not move on without shortening the rest.
func isCut(differences [][]uint16, length, point uint16) bool {
	return point == length || point < length && differences[length][point] != differences[length][point+1]
}

// try reports whether it meets a goal with two halves, and then keeps them.
func (e *ells) try(g goal, a, b half) bool {
	e.left -= effortPerSplit
	inA, inB := e.byArea(a.ell), e.byArea(b.ell)
	if inA+inB < g.copies {
		return false
	}
	if inA > inB { // the smaller is settled sooner
		a, b = b, a
	}
	if a.ell, b.ell = a.tidy(), b.tidy(); a.ell == g.ell || b.ell == g.ell {
		return false
	}
	e.left -= effortPerSplit
	for need := g.copies - e.most(b.ell); !e.paused && e.reach(a.ell, need); {
		have := e.best(a.ell).copies
		if e.reach(b.ell, g.copies-have) {
			e.splits[g.ell] = split{[2]half{a, b}, have + e.best(b.ell).copies}
			return true
		}
		need = have + 1
	}
	return false
}

// mostColours is the longest side by which an ell is coloured.
const mostColours = 256

// byColours is Barnes's bound for an ell. Colour the diagonals in turn, with as many colours as a side
// of the piece is long: every piece covers each colour equally.
func (e *ells) byColours(l ell) int {
	most := e.byArea(l)
	wide, high, narrow, low := e.xs[l.wide], e.ys[l.high], e.xs[l.narrow], e.ys[l.low]
	for _, n := range [2]int64{e.long, e.short} {
		if n > mostColours {
			continue
		}
		// Whole runs of n cells have every colour, so only each rectangle's remainder counts.
		x1, y1, x2, y2 := wide%n, low%n, narrow%n, (high-low)%n
		even := (wide*low + narrow*(high-low) - x1*y1 - x2*y2) / n
		diagonal := func(x, y, sum int64) int64 {
			return max(min(sum+1, x, y, x+y-1-sum), 0) + max(min(x+y-1-sum-n, x, y), 0)
		}
		for colour := range n {
			lower := diagonal(x1, y1, colour)
			rising, falling := diagonal(x2, y2, (colour+n-y1)%n), diagonal(x2, y2, (colour+y2)%n)
			most = min(most, int((even+lower+min(rising, falling))*n/e.area))
		}
		e.left -= search.Effort(n) * effortPerSplit
	}
	return most
}

// tryBend tries the splits of an ell by a line that bends at (x, y).
func (e *ells) tryBend(g goal, x, y uint16) bool {
	wide, high, narrow, low, dx, dy := g.wide, g.high, g.narrow, g.low, e.dx, e.dy
	// What lies under the bend and to the right, and what lies over it and to the left.
	under := half{ell{wide, low, dx[wide][x], y}, wide, 0, true, false}
	over := half{ell{narrow, high, x, dy[high][y]}, 0, high, false, true}
	switch {
	case x <= narrow && y <= low:
		return e.try(g, under, half{ell{narrow, dy[high][y], x, dy[high][low]}, 0, high, false, true}) ||
			e.try(g, over, half{ell{dx[wide][x], low, dx[wide][narrow], y}, wide, 0, true, false}) ||
			e.try(g, half{ell: ell{wide, high, x, y}}, half{ell{dx[wide][x], dy[high][y], dx[narrow][x], dy[low][y]}, x, y, false, false})
	case x <= narrow:
		return e.try(g, half{ell: ell{wide, y, x, low}}, half{ell{narrow, dy[high][low], dx[narrow][x], dy[high][y]}, narrow, high, true, true}) ||
			e.try(g, over, half{ell{dx[wide][x], y, dx[narrow][x], low}, x, 0, false, false})
	case y <= low:
		return e.try(g, half{ell: ell{x, high, narrow, y}}, half{ell{dx[wide][narrow], low, dx[wide][x], dy[low][y]}, wide, low, true, true}) ||
			e.try(g, under, half{ell{x, dy[high][y], narrow, dy[low][y]}, 0, y, false, false})
	}
	return false
}

// tryZigzags tries the splits of a rectangle by a line that bends at (x, y), and at most once more.
func (e *ells) tryZigzags(g goal, x, y uint16) bool {
	wide, high, dx, dy := g.wide, g.high, e.dx, e.dy
	for end := x + 1; end <= wide; end++ {
		if isCut(dx, wide, end) &&
			e.try(g, half{ell: ell{end, high, x, y}}, half{ell{dx[wide][x], high, dx[wide][end], dy[high][y]}, wide, high, true, true}) {
			return true
		}
	}
	for end := y + 1; end < high; end++ {
		if isCut(dy, high, end) &&
			e.try(g, half{ell: ell{wide, end, x, y}}, half{ell{wide, dy[high][y], dx[wide][x], dy[high][end]}, wide, high, true, true}) {
			return true
		}
	}
	return false
}

// layout returns the best layout of an ell.
func (e *ells) layout(l ell) (blocks []block) {
	if _, isSplit := e.splits[l]; !isSplit && l.narrow == l.wide {
		return e.blocks(nil, index{int(l.wide), int(l.high)}, ortho.Vec{})
	}
	for _, h := range e.best(l).halves {
		corner := ortho.Vec{e.xs[h.x], e.ys[h.y]}
		for _, b := range e.layout(h.ell) {
			for axis, flip := range [2]bool{h.flipX, h.flipY} {
				if flip {
					b.at[axis] = -b.at[axis] - b.copies[axis]*e.items[b.item].size[axis]
				}
				b.at[axis] += corner[axis]
			}
			blocks = append(blocks, b)
		}
	}
	return blocks
}
