package frontier

import (
	"math/bits"
	"slices"

	"github.com/inlay/inlay/internal/exact/matrix"
)

// An encoding says where in a state each item is kept. From the low bit up:
//
//	| the window: a bit for each cell that an option can reach | counter | counter | ...
type encoding struct {
	cells    []int32 // the items that are swept, in order
	step     []int32 // each item's place among the cells, or -1
	window   int
	counters []counter
	bits     int
}

// A counter keeps an item that is not swept. If the item may be used more than once, its count
// starts so high that one use too many carries into the counter's top bit.
type counter struct {
	item         int32
	offset, size int
}

// bias returns the count that the counter starts with.
func (c counter) bias(bounds matrix.Item) uint64 {
	if c.size == 1 {
		return 0
	}
	return 1<<(c.size-1) - 1 - uint64(bounds.Max)
}

// shortestEncoding sweeps the matrix's cells if it names them, and otherwise tries a few orders.
func shortestEncoding(r *rest, cells int) *encoding {
	if cells > 0 {
		return newEncoding(r, r.singles(0, cells))
	}
	all := len(r.Items)
	afterFirst, beforeLast := Between(r.Matrix)
	columns := r.Columns(nil)
	var best *encoding
	for _, given := range [][]int32{r.singles(0, all), r.singles(afterFirst, all), r.singles(0, beforeLast)} {
		for _, order := range [][]int32{given, r.breadthFirst(given, columns)} {
			if e := newEncoding(r, order); best == nil || e.bits < best.bits {
				best = e
			}
		}
	}
	return best
}

// Between helps to tell cells from pieces when a matrix does not say. Files name their pieces first
// or last, and no option has two of them, so this returns the range of the items that lie between
// the longest such runs at either end.
func Between(m *matrix.Matrix) (from, to int) {
	from = len(m.Items)
	for option := range int32(m.Len()) {
		items := m.Option(option)
		if len(items) > 1 {
			from = min(from, int(items[1]))
		}
		if len(items) > 2 && m.Items[items[len(items)-1]].Secondary && !m.Items[items[len(items)-2]].Secondary {
			items = items[:len(items)-1] // a side condition, named after the pieces
		}
		if len(items) > 1 {
			to = max(to, int(items[len(items)-2])+1)
		}
	}
	return from, to
}

// singles returns the items in a range that may be used once at most.
func (r *rest) singles(from, to int) []int32 {
	var items []int32
	for item := from; item < to; item++ {
		if r.Items[item].Max == 1 && r.uses[item] > 0 {
			items = append(items, int32(item))
		}
	}
	return items
}

// breadthFirst orders cells by their distance from the first, which keeps neighbours together.
func (r *rest) breadthFirst(cells []int32, columns [][]int32) []int32 {
	waiting := make([]bool, len(r.Items))
	for _, cell := range cells {
		waiting[cell] = true
	}
	order := make([]int32, 0, len(cells))
	reach := func(items ...int32) {
		for _, item := range items {
			if waiting[item] {
				waiting[item] = false
				order = append(order, item)
			}
		}
	}
	followed := make([]bool, r.Len())
	next := 0
	for _, start := range cells {
		for reach(start); next < len(order); next++ {
			for _, option := range columns[order[next]] {
				if !followed[option] {
					followed[option] = true
					reach(r.Option(option)...)
				}
			}
		}
	}
	return order
}

func newEncoding(r *rest, cells []int32) *encoding {
	e := &encoding{cells: cells, step: slices.Repeat([]int32{-1}, len(r.Items)), window: 1}
	for step, cell := range cells {
		e.step[cell] = int32(step)
	}
	for option := range int32(r.Len()) {
		first, last := e.span(r.Option(option))
		e.window = max(e.window, last-first+1)
	}
	e.bits = e.window
	for item, bounds := range r.Items {
		if e.step[item] >= 0 || r.uses[item] == 0 {
			continue
		}
		size := 1
		if bounds.Max > 1 {
			size += bits.Len32(uint32(bounds.Max))
		}
		if room := 64 - e.bits%64; room < size { // a counter stays within one word
			e.bits += room
		}
		e.counters = append(e.counters, counter{int32(item), e.bits, size})
		e.bits += size
	}
	return e
}

// span returns the steps of an option's first and last cells. With no cell, last is before first.
func (e *encoding) span(option []int32) (first, last int) {
	first, last = len(e.cells), -1
	for _, item := range option {
		if step := int(e.step[item]); step >= 0 {
			first, last = min(first, step), max(last, step)
		}
	}
	return first, last
}
