package beam

import (
	"math"
	"math/bits"
	"slices"
)

// These are rough choices.
const (
	// Work is counted in words read. To start on a row costs rowWork, and to find its part near the front clipWork.
	rowWork, clipWork = 10, 30
	// The horizon lies horizonPercent of an option's span beyond the area that is covered. A farther
	// one sees more traps, and makes each layout dearer to judge.
	horizonPercent = 70
	// The cell to cover next lies at most leadPercent of a span beyond it, or the board would break up.
	leadPercent = 20
)

// A front is the part of a table that the layouts of one level are judged by: the cells before a
// horizon, and the options that start on them. A cell is cramped if few options can still cover it.
//
//	# # # # # . # . . . . . . . . . . .
//	          ^first      ^horizon  ^reach
type front struct {
	*Table
	horizon   int
	near      [][]chunk // by item: its row, from the word low to before the word high
	low, high int
	live      []uint64
	plenty    float64   // the log of the number of options on a cell in the open
	cramps    []float64 // by cell: how far the log of its live options falls short of plenty
	work      uint64
}

func newFront(t *Table) front {
	return front{Table: t, near: make([][]chunk, len(t.rows)), live: make([]uint64, (t.Len()+63)/64), cramps: make([]float64, t.Sweep)}
}

// moveTo puts the front on the cells from first to before the horizon.
func (f *front) moveTo(first, horizon int) {
	f.horizon, f.low, f.high = horizon, f.starts[first]/64, (f.starts[horizon]+63)/64
	clip := func(from, to int) {
		byWord := func(c chunk, word int) int { return c.word - word }
		for item := from; item < to; item++ {
			low, _ := slices.BinarySearchFunc(f.rows[item], f.low, byWord)
			high, _ := slices.BinarySearchFunc(f.rows[item], f.high, byWord)
			f.near[item] = f.rows[item][low:high]
		}
		f.work += uint64(to-from) * clipWork
	}
	clip(first, f.reach())
	clip(f.Sweep, len(f.Items))
}

// reach returns the end of the cells that the front's options use.
func (f *front) reach() int { return min(f.horizon+f.span, f.Sweep) }

func (f *front) words() []uint64 { return f.live[f.low:f.high] }

// load finds a layout's live options.
func (f *front) load(l *layout) {
	clear(f.words())
	if from, to := f.starts[l.first], f.starts[f.horizon]; from < to {
		for word := from / 64; word < f.high; word++ {
			f.live[word] = math.MaxUint64
		}
		f.live[from/64] &= math.MaxUint64 << (from % 64)
		f.live[f.high-1] &= math.MaxUint64 >> (uint(-to) % 64)
	}
	for _, items := range [...][2]int{{l.first, f.reach()}, {f.Sweep, len(f.Items)}} {
		for item := items[0]; item < items[1]; item++ {
			if l.room[item] == 0 {
				f.strike(item)
			}
		}
	}
}

// strike rules out the options of an item.
func (f *front) strike(item int) {
	live := f.live
	f.work += uint64(len(f.near[item])) + rowWork
	for _, c := range f.near[item] {
		live[c.word] &^= c.bits
	}
}

// count returns how many live options an item has.
func (f *front) count(item int) (n int) {
	live := f.live
	f.work += uint64(len(f.near[item])) + rowWork
	for _, c := range f.near[item] {
		n += bits.OnesCount64(live[c.word] & c.bits)
	}
	return n
}

// survey sums the cramps of a loaded layout's open cells, and picks the cell to cover next. It
// reports whether the layout might be finished.
func (f *front) survey(l *layout) (cramp float64, tightest int, alive bool) {
	last, fewest := l.area+f.span*leadPercent/100, math.MaxInt
	for cell := l.first; cell < f.horizon; cell++ {
		if l.room[cell] == 0 {
			continue
		}
		n := f.count(cell)
		if n == 0 {
			return 0, 0, false
		}
		if n < fewest && (cell <= last || f.horizon == f.Sweep) {
			fewest, tightest = n, cell
		}
		f.cramps[cell] = f.plenty - f.logs[n]
		cramp += f.cramps[cell]
	}
	for item := f.Sweep; item < len(f.Items) && f.horizon == f.Sweep; item++ {
		if f.need(l, item) > 0 && f.count(item) == 0 {
			return 0, 0, false
		}
	}
	return cramp, tightest, true
}

// gauge sets plenty from the freest cell of a layout.
func (f *front) gauge(l *layout) {
	f.load(l)
	most := 1
	for cell := l.first; cell < f.horizon; cell++ {
		most = max(most, f.count(cell))
	}
	f.plenty = f.logs[most]
}

// need returns how many more times a layout must use an item.
func (t *Table) need(l *layout, item int) int32 {
	return max(t.Items[item].Min-(t.Items[item].Max-l.room[item]), 0)
}
