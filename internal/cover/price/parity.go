package price

import (
	"math/bits"
	"slices"
)

type bitset []uint64

func words(bits int) int { return (bits + 63) / 64 }

func (s bitset) has(bit int) bool { return s[bit/64]>>(bit%64)&1 != 0 }
func (s bitset) flip(bit int)     { s[bit/64] ^= 1 << (bit % 64) }

func (s bitset) count() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// An elimination is Gaussian elimination modulo 2. It starts with each cell of a window as a set of
// marks, and adds sets together so that one tile after another covers an even number of each. An odd
// set is a violated cut once the tiles that still cover an odd number add up to less than a whole.
// It keeps its memory from one window to the next.
type elimination struct {
	// A row is a set of cells, as bits: first the tiles that cover an odd number, then the cells.
	rows         bitset
	split, width int // in words: where a row's cells begin, and its length
	// The rows are in lists, by the first of their tiles. A list ends at -1.
	head, next []int32
	sizes      []int // of each row, in ones

	finds []find
	found bitset // the cells of the finds
}

// A find is an odd number of marks whose cut is violated.
type find struct {
	start int // of its cells, in found
	score float64
}

func (e *elimination) row(i int32) bitset { return e.rows[int(i)*e.width:][:e.width] }

// filled returns n copies of a value, in the memory of v if it has room.
func filled[S ~[]T, T any](v S, n int, value T) S {
	v = slices.Grow(v[:0], n)[:n]
	for i := range v {
		v[i] = value
	}
	return v
}

// run eliminates the tiles in their order, and returns what it meets on the way.
func (e *elimination) run(window area, tiles []usedTile) []find {
	e.start(window, tiles)
	for _, pivot := range e.head {
		// The smallest row of the list takes this tile out of the others.
		list := pivot
		for i := list; i >= 0; i = e.next[i] {
			if e.sizes[i] < e.sizes[pivot] {
				pivot = i
			}
		}
		for list >= 0 {
			i := list
			list = e.next[i]
			if i == pivot {
				continue
			}
			row := e.row(i)
			for w, word := range e.row(pivot) {
				row[w] ^= word
			}
			e.file(i, tiles)
		}
	}
	return e.finds
}

// start makes a row for each cell that lies under several tiles, but only one for neighbours under
// the same tiles.
func (e *elimination) start(window area, tiles []usedTile) {
	cells := window.width * window.height
	e.split, e.width = words(len(tiles)), words(len(tiles))+words(cells)
	e.rows, e.head = filled(e.rows, cells*e.width, 0), filled(e.head, len(tiles), -1)
	e.next, e.sizes = filled(e.next, cells, -1), filled(e.sizes, cells, 0)
	e.finds, e.found = e.finds[:0], e.found[:0]
	for i, t := range tiles {
		for y := range t.height {
			first := (t.y+y-window.y)*window.width + t.x - window.x
			for x := range t.width {
				if t.covers(t.x+x, t.y+y) {
					e.rows[(first+x)*e.width+i/64] |= 1 << (i % 64)
				}
			}
		}
	}
	for cell := range int32(cells) {
		over := e.row(cell)[:e.split]
		like := func(back int32) bool { return cell >= back && slices.Equal(over, e.row(cell - back)[:e.split]) }
		if over.count() > 1 && !like(1) && !like(int32(window.width)) {
			e.row(cell)[e.split:].flip(int(cell))
			e.file(cell, tiles)
		}
	}
}

// file puts a row on the list of its first tile, and keeps its cells if they make a violated cut.
func (e *elimination) file(i int32, tiles []usedTile) {
	odd, cells := e.row(i)[:e.split], e.row(i)[e.split:]
	marks := cells.count()
	e.sizes[i] = marks + odd.count()
	if w := slices.IndexFunc(odd, func(word uint64) bool { return word != 0 }); w >= 0 {
		first := 64*w + bits.TrailingZeros64(odd[w])
		e.next[i], e.head[first] = e.head[first], i
	}
	if marks%2 == 0 {
		return
	}
	lack := 1.0
	for w, word := range odd {
		for ; word != 0; word &= word - 1 {
			lack -= tiles[64*w+bits.TrailingZeros64(word)].amount
			if lack <= violation {
				return
			}
		}
	}
	// Deep cuts are best, and small ones are cheaper. Any cut costs about as much as so many marks: a rough choice.
	const overhead = 32
	e.finds = append(e.finds, find{len(e.found), lack * lack / float64(marks+overhead)})
	e.found = append(e.found, cells...)
}
