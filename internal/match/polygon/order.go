package polygon

import (
	"cmp"
	"container/heap"
	"slices"
	"strings"

	"github.com/inlay/inlay/internal/match/jigsaw"
)

// A step fills one cell.
type step struct {
	cell int32
	// joins are those with the cells of earlier steps.
	joins []join
}

// A join is a side of a step's cell, and the side of an earlier step's that it meets.
type join struct {
	step           int32
	side, opposite uint8
}

// order returns a step for each cell, up to some number, those of the given cells first. Then each takes the cell that
// meets the most filled ones, since every join that closes prunes the search. An order that is given
// its own first cells goes on the same way, so a part that is split off a search is searched as before.
func (x *Index) order(given []int32, most int) []step {
	o := orderer{Index: x, stepOf: slices.Repeat([]int32{unfilled}, len(x.Cells)), met: make([]int32, len(x.Cells)), reached: make([]int32, len(x.Cells)),
		latest: make([]bid, len(x.Cells)), steps: make([]step, 0, len(x.Cells)), joins: make([]join, 0, len(x.Cells)*x.Degree/2)}
	for _, cell := range given {
		o.stepOf[cell] = reserved
	}
	for _, cell := range given {
		o.fill(cell)
	}
	var starts []int32
	for len(o.steps) < min(most, len(x.Cells)) {
		if len(o.queue) > 0 {
			o.fill(heap.Pop(&o.queue).(bid).cell)
			continue
		}
		if starts == nil {
			starts = x.cornersFirst()
		}
		o.fill(starts[0])
		starts = starts[1:]
	}
	return o.steps
}

// suitsRows reports whether reading order is the better for a complete search. A short row that wraps
// closes a ring long before a compact patch reaches round, and with few kinds little else prunes.
func suitsRows(j *jigsaw.Jigsaw) bool {
	width, height, _ := j.Puzzle.Board.Size()
	return j.HasFewKinds() && strings.Contains(string(j.Puzzle.Wrap), "x") && width <= height
}

// cornersFirst lists the cells from which to start a part of the board.
func (x *Index) cornersFirst() []int32 {
	cells := make([]int32, len(x.Cells))
	for cell := range cells {
		cells[cell] = int32(cell)
	}
	slices.SortStableFunc(cells, func(a, b int32) int { return cmp.Compare(x.OutwardSides(b), x.OutwardSides(a)) })
	return cells
}

// What stepOf has for a cell with no step yet.
const (
	unfilled = -1
	reserved = -2 // for a given cell
)

type orderer struct {
	*Index
	steps []step
	joins []join // of all the steps
	queue bids
	// By cell: its step, how many of its sides meet filled cells, and the step after which one first did.
	stepOf       []int32
	met, reached []int32
	latest       []bid
}

// fill adds a cell's step, unless it has one.
func (o *orderer) fill(cell int32) {
	if o.stepOf[cell] >= 0 {
		return
	}
	first := len(o.joins)
	for side, next := range o.Around(cell) {
		if next != jigsaw.Outside && o.stepOf[next] >= 0 {
			o.joins = append(o.joins, join{o.stepOf[next], uint8(side), uint8(o.Opposite(cell, side))})
		}
	}
	o.stepOf[cell], o.steps = int32(len(o.steps)), append(o.steps, step{cell, o.joins[first:]})
	for _, next := range o.Around(cell) {
		if !o.isOpen(next) {
			continue
		}
		o.met[next]++
		if o.met[next] == 1 {
			o.reached[next] = int32(len(o.steps))
		}
		o.offer(next)
		for _, further := range o.Around(next) {
			if o.isOpen(further) && o.met[further] > 0 && o.met[next] == 1 && o.latest[further].promise == 0 {
				o.offer(further)
			}
		}
	}
}

func (o *orderer) isOpen(cell int32) bool {
	return cell != jigsaw.Outside && o.stepOf[cell] == unfilled
}

func (o *orderer) offer(cell int32) {
	b := bid{cell: cell, met: o.met[cell], reached: o.reached[cell]}
	for _, next := range o.Around(cell) {
		if next == jigsaw.Outside && o.Rim != jigsaw.Unknown || o.isOpen(next) && o.met[next] > 0 {
			b.promise = 1
		}
	}
	if b != o.latest[cell] {
		o.latest[cell] = b
		heap.Push(&o.queue, b)
	}
}

// A bid is a cell's claim to be next. Among cells that meet as many, one has promise if the border
// narrows its tiles, or it leads to a cell that closes a ring of joins. Then the oldest wins, which
// keeps what is filled compact.
type bid struct {
	cell, met, promise, reached int32
}

// bids is a heap, with the strongest on top.
type bids []bid

func (q bids) Len() int      { return len(q) }
func (q bids) Swap(i, j int) { q[i], q[j] = q[j], q[i] }
func (q *bids) Push(b any)   { *q = append(*q, b.(bid)) }

func (q bids) Less(i, j int) bool {
	a, b := &q[i], &q[j]
	return cmp.Or(b.met-a.met, b.promise-a.promise, a.reached-b.reached, a.cell-b.cell) < 0
}

func (q *bids) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
