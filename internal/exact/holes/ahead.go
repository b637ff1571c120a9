package holes

import (
	"math/bits"
	"slices"

	"github.com/inlay/inlay/internal/search"
)

// lanes is how many states are looked at together: one in each bit of a word.
const lanes, everyLane = 64, ^uint64(0)

// An outlook is what the cells in sight hold for a state.
type outlook struct {
	rest       int32 // a lower bound on the holes that are still to come
	dead       uint8 // the free cells that no move covers
	deadInHalf uint8
}

// A batch is some states turned on their side, or bit-sliced: a word for each cell, with a bit for
// each state. One AND for each of a move's cells then tells which of the states it fits.
type batch struct {
	// All are by cell, from the one at hand. No move in sight reaches past their end.
	free, covered [2 * frontierCells]uint64
}

// sight returns how many cells are looked at. Further on, hardly any cell is shut in.
func (e *end) sight() int { return min(e.span*3/4+1, lanes) }

// look sets the outlook of each state at a cell. It returns false if the run ends.
func (s *sweep) look(run search.Run, cell int, states []state) bool {
	s.outlooks = slices.Grow(s.outlooks[:0], len(states))[:len(states)]
	s.crew.Ranges(len(states), jobStates, func(_, from, end int) {
		if run.Err() != nil {
			return
		}
		var b batch
		for ; from < end; from += lanes {
			to := min(from+lanes, end)
			b.load(states[from:to], s.span)
			s.lookAt(&b, cell, s.outlooks[from:to])
		}
	})
	return run.Err() == nil
}

// lookAt sets the outlooks of a batch's states.
func (s *sweep) lookAt(b *batch, cell int, outlooks []outlook) {
	sight := min(s.sight(), len(s.least)-1-cell)
	for i := range sight {
		if b.free[i] != 0 {
			b.cover(s.moves[s.from[cell+i]:s.from[cell+i+1]], s.offsets, uint8(i))
		}
	}
	for lane := range outlooks {
		outlooks[lane] = outlook{rest: int32(s.reserve(cell))}
	}
	for i := range sight {
		reserve := int32(s.reserve(cell + i + 1))
		for dead := b.free[i] &^ b.covered[i] & (1<<len(outlooks) - 1); dead != 0; dead &= dead - 1 {
			o := &outlooks[bits.TrailingZeros64(dead)]
			o.dead++
			o.rest = max(o.rest, int32(o.dead)+reserve)
			if cell+i < s.half {
				o.deadInHalf++
			}
		}
	}
}

// load takes up to lanes states, whose frontiers hold no more than span cells.
func (b *batch) load(states []state, span int) {
	low, high := (*[lanes]uint64)(b.free[:]), (*[lanes]uint64)(b.free[lanes:])
	for lane, st := range states {
		low[lane], high[lane] = ^st.low, ^st.high
	}
	transpose(low)
	loaded := lanes
	if span > lanes {
		transpose(high)
		loaded = frontierCells
	}
	for i := loaded; i < span+lanes; i++ {
		b.free[i] = everyLane
	}
	clear(b.covered[:lanes])
}

// cover marks the cells of each move that fits. The moves start at first.
func (b *batch) cover(moves []move, offsets []uint8, first uint8) {
	for i := range moves {
		cells := offsets[moves[i].from:moves[i].to]
		fits := everyLane
		for _, offset := range cells {
			fits &= b.free[first+offset]
		}
		for _, offset := range cells {
			b.covered[first+offset] |= fits
		}
	}
}

// transpose mirrors a square of bits in its diagonal, by swapping ever smaller blocks.
func transpose(rows *[lanes]uint64) {
	swapBlocks(rows, 32, 0x00000000ffffffff)
	swapBlocks(rows, 16, 0x0000ffff0000ffff)
	swapBlocks(rows, 8, 0x00ff00ff00ff00ff)
	swapBlocks(rows, 4, 0x0f0f0f0f0f0f0f0f)
	swapBlocks(rows, 2, 0x3333333333333333)
	swapBlocks(rows, 1, 0x5555555555555555)
}

func swapBlocks(rows *[lanes]uint64, size uint, mask uint64) {
	for i := uint(0); i < lanes; i = (i + size + 1) &^ size {
		a, b := &rows[i], &rows[(i+size)%lanes]
		swapped := (*a>>size ^ *b) & mask
		*a, *b = *a^swapped<<size, *b^swapped
	}
}
