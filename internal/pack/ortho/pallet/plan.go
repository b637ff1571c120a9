package pallet

import (
	"math"
	"slices"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/search"
)

// A part is a box of the board that is laid on its own.
type part struct {
	corner ortho.Vec
	table  *table
	// pair is a layout of two grids, which a slab may do best with: its table has few lengths.
	pair []block
}

// A plan divides the board into parts whose tables are small. Along each axis with too many sums of
// sides it takes off a slab, in which pieces lie in rows across. What remains is the rim:
//
//	+------------+-----+
//	|            | rim |
//	|    slab    +-----+
//	|            |slab |
//	+------------+-----+
//
// A slab is solved with one axis fewer. If its thickness is a multiple of all sides, it wastes nothing.
type plan struct {
	*stock
	parts []part // the rim is the last
}

// newPlan returns a plan in which no axis has more than so many sums, or nil if its tables would have
// more than so many cells.
func newPlan(s *stock, board ortho.Vec, mostSums int, mostCells int64) *plan {
	p := &plan{stock: s}
	var grids [][3][]int64
	var divide func(corner, box ortho.Vec, uncut [3]bool)
	divide = func(corner, box ortho.Vec, uncut [3]bool) {
		var points [3][]int64
		for axis := range box {
			points[axis] = []int64{box[axis]}
			if uncut[axis] {
				continue
			}
			sums, all := ortho.LeastSums(s.sides[axis], box[axis], mostSums)
			if !all {
				slab, rows := box, uncut
				slab[axis], rows[axis] = s.thickness(axis, box, uncut, sums), true
				divide(corner, slab, rows)
				corner[axis], box[axis] = corner[axis]+slab[axis], box[axis]-slab[axis]
				sums = sums[:ortho.Floor(sums, box[axis])+1]
			}
			points[axis] = ortho.Raster(sums, box[axis])
		}
		mostCells -= int64(len(points[0]) * len(points[1]) * len(points[2]))
		for _, along := range points {
			mostCells -= int64(len(along) * len(along) / cutsPerCell)
		}
		grids, p.parts = append(grids, points), append(p.parts, part{corner: corner, pair: s.bestPair(corner, box)})
	}
	// With one length along an axis, layers that are all alike are best.
	divide(ortho.Vec{}, board, [3]bool{len(s.sides[0]) == 1, len(s.sides[1]) == 1, len(s.sides[2]) == 1})
	if mostCells < 0 {
		return nil
	}
	for i, points := range grids {
		p.parts[i].table = newTable(s, points)
	}
	return p
}

// thicknessesTried is how many multiples of each side are weighed as a slab's thickness.
const thicknessesTried = 64

// thickness chooses a slab that leaves no more of a box than the last of some sums. It should be close
// to a multiple of as many sides as there are axes to cut, and leave little more than a sum.
func (s *stock) thickness(axis int, box ortho.Vec, uncut [3]bool, sums []int64) (best int64) {
	sides, mixed := s.sides[axis], 0
	density := make([]float64, len(sides)) // of the best rows with each side, against s.rate
	for _, it := range s.items {
		share := it.worth / it.size.Volume() / s.rate
		for other := range box {
			if uncut[other] {
				share *= 1 - float64(box[other]%it.size[other])/float64(box[other])
			}
		}
		i, _ := slices.BinarySearch(sides, it.size[axis])
		density[i] = max(density[i], share)
	}
	for other := range box {
		if !uncut[other] {
			mixed++
		}
	}
	best, leastLoss := box[axis], math.Inf(1)
	losses, densest := make([]float64, len(sides)), slices.Max(density)
	for _, side := range sides {
		first := (box[axis] - sums[len(sums)-1] + side - 1) / side
		for n := first; n < first+thicknessesTried && n*side <= box[axis]; n++ {
			thick, rest := n*side, box[axis]-n*side
			for i, other := range sides {
				losses[i] = densest*float64(thick) - density[i]*float64(thick-thick%other)
			}
			slices.Sort(losses)
			loss := float64(rest - sums[ortho.Floor(sums, rest)])
			for _, each := range losses[:min(mixed, len(losses))] {
				loss += each / float64(mixed)
			}
			if loss < leastLoss || loss == leastLoss && thick < best {
				best, leastLoss = thick, loss
			}
		}
	}
	return best
}

// advance shares some effort among the tables, and returns what they took.
func (p *plan) advance(run search.Run, effort search.Effort) (spent search.Effort) {
	for i, part := range p.parts {
		spent += part.table.advance(run, (effort-spent)/search.Effort(len(p.parts)-i))
	}
	return spent
}

// reached reports whether every table is done, or has begun a pass.
func (p *plan) reached(pass int) bool {
	return !slices.ContainsFunc(p.parts, func(part part) bool { return !part.table.done() && part.table.pass < pass })
}

func (p *plan) blocks() (blocks []block) {
	for _, part := range p.parts {
		if t := part.table; t.value() > p.worth(part.pair) {
			blocks = t.blocks(blocks, t.indexOf(len(t.values)-1), part.corner)
		} else {
			blocks = append(blocks, part.pair...)
		}
	}
	return blocks
}
