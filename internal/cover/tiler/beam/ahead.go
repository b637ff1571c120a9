package beam

import "context"

// lookAhead bounds the reduced cost that a state has yet to pay, as the heuristic of A* does. Cut each
// placement into its rows, called slices, and share its reduced cost equally among them: then each run
// of free cells in a row costs at least the cheapest slices that fill it. So a pit that is five cells
// wide and six deep is charged for its six 1x1 tiles as soon as it is dug. The same holds for columns.
type lookAhead struct {
	runStart, runEnd []int32   // by cell, the columns between which its row is unbroken
	spanAt           []int32   // by cell, its place in spans
	spans            []float64 // the cost of 0, 1, 2... cells of a row, from each cell on
	longest          int32     // longer runs count as free
	down             []float64 // by cell, the cost of its column from there to the next gap

	// allRows and allColumns are the two bounds for the empty board.
	allRows, allColumns float64

	slot   []int32   // by length of slice, its place in length, plus 1
	length []int32   // the lengths of slice that there are
	slices []float64 // by cell and slot, the cheapest slice that starts there
}

// A board's table of spans has about spanRoom entries at most, but prices runs of leastSpan cells
// however large the board is. Rough choices, which trade memory against foresight.
const spanRoom, leastSpan = 1 << 20, 16

// span returns the least cost of the free cells between two columns. The row is given as its first cell.
func (b *board) span(row int, from, to int32) float64 {
	if from == to || to-from > b.longest {
		return 0
	}
	return b.spans[b.spanAt[row+int(from)]+to-from]
}

// slice fills slices with the placements' rows, or with their columns.
func (b *board) slice(ctx context.Context, rows bool) {
	measure := func(p *placement) (length, count int32, step int) {
		if rows {
			return p.width, p.height, b.width
		}
		return p.height, p.width, 1
	}
	b.slot, b.length = resize(b.slot, max(b.width, b.height)+1), b.length[:0]
	for _, list := range [][]placement{b.placements, b.sequels} {
		for i := range list {
			if length, _, _ := measure(&list[i]); b.slot[length] == 0 {
				b.length = append(b.length, length)
				b.slot[length] = int32(len(b.length))
			}
		}
	}
	slots := len(b.length)
	b.slices = resize(b.slices, len(b.inside)*slots)
	for i := range b.slices {
		b.slices[i] = never
	}
	b.each(ctx, func(cell int, here []placement) {
		for i := range here {
			length, count, step := measure(&here[i])
			share, at := here[i].reduced/float64(count), cell*slots+int(b.slot[length])-1
			for range count {
				lower(&b.slices[at], share)
				at += step * slots
			}
		}
	})
}

// priceColumns fills down, and tells each placement how it changes the bound by columns.
func (b *board) priceColumns(ctx context.Context) {
	b.slice(ctx, false)
	b.down, b.allColumns = resize(b.down, len(b.inside)+b.width), 0
	for cell := len(b.inside) - 1; cell >= 0; cell-- {
		if !b.inside[cell] {
			continue
		}
		least := never
		for i, share := range b.slices[cell*len(b.length):][:len(b.length)] {
			if share < least {
				lower(&least, share+b.down[cell+int(b.length[i])*b.width])
			}
		}
		b.down[cell] = least
		if cell < b.width || !b.inside[cell-b.width] {
			b.allColumns += least
		}
	}
	b.each(ctx, func(cell int, here []placement) {
		for i := range here {
			p := &here[i]
			for x, after := range b.down[cell+int(p.height)*b.width:][:p.width] {
				p.columns += after - b.down[cell+x]
			}
		}
	})
}

// priceRows fills spans.
func (b *board) priceRows(ctx context.Context) {
	b.slice(ctx, true)
	cells := len(b.inside)
	b.runStart, b.runEnd, b.spanAt = resize(b.runStart, cells), resize(b.runEnd, cells), resize(b.spanAt, cells)
	b.spans, b.allRows = b.spans[:0], 0
	b.longest = int32(max(leastSpan, spanRoom/max(cells, 1)))
	for row := 0; row < cells && ctx.Err() == nil; row += b.width {
		for end := int32(b.width); end > 0; end-- {
			start := end
			for start > 0 && b.inside[row+int(start)-1] {
				start--
			}
			for x := end - 1; x >= start; x-- {
				cell := row + int(x)
				b.runStart[cell], b.runEnd[cell] = start, end
				b.addSpans(cell, min(end-x, b.longest))
			}
			b.allRows += b.span(row, start, end)
			end = start
		}
	}
}

// addSpans prices the runs of up to n cells from a cell on, given those of the cells after it.
func (b *board) addSpans(cell int, n int32) {
	b.spanAt[cell] = int32(len(b.spans))
	b.spans = append(b.spans, 0)
	for range n {
		b.spans = append(b.spans, never)
	}
	spans := b.spans[b.spanAt[cell]:]
	for i, share := range b.slices[cell*len(b.length):][:len(b.length)] {
		switch length := b.length[i]; {
		case share == never || length > n:
		case length == n:
			lower(&spans[n], share)
		default:
			longer := spans[length:]
			for j, rest := range b.spans[b.spanAt[cell+int(length)]:][:len(longer)] {
				lower(&longer[j], share+rest)
			}
		}
	}
}

// lower is quicker than min, which has to mind NaN.
func lower(least *float64, value float64) {
	if value < *least {
		*least = value
	}
}
