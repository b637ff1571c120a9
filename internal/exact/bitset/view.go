package bitset

import "math/bits"

// A view is the table cut down to some of its options and once-items, which it numbers afresh.
type view struct {
	words int // that hold the options
	pitch int // words, padded to whole vectors: the length of a row or a live set
	// scanned is the number of once-items, padded with empty rows to whole vectors.
	// The side rows come after them.
	scanned int

	rows []uint64 // word w of row r is rows[r*pitch+w]
	// columns holds the scanned rows again, as columns[w*scanned+r], so that a vector has the same
	// word of several rows. NEON's are like that within each block of four rows.
	columns []uint64
	// clashes has a row for each option: the options that it rules out. It is empty until a node is pruned.
	clashes []uint64

	options []int32 // the option for each bit
	items   []int32 // the table's row for each once-item
	place   []int32 // the row here for each row of the table that a live option has

	size   int    // its number of options
	served int    // the work done in it, in nodes
	born   uint64 // what the cursor had searched when it made the view
}

func wordsFor(options int) int { return max((options+63)/64, 1) }

func roundUp(n, powerOfTwo int) int { return (n + powerOfTwo - 1) &^ (powerOfTwo - 1) }

// resize returns a slice of length n and any contents, in the memory of s if that is enough.
func resize[T any](s []T, n int) []T {
	if n > cap(s) {
		return make([]T, n)
	}
	return s[:n]
}

// reset makes v an empty view with room for so many options and once-items.
func (v *view) reset(options, items int, l *legend, k *kernel) {
	v.words = wordsFor(options)
	v.scanned = roundUp(max(items, 1), k.lanes)
	v.pitch = roundUp(v.words, fold)
	v.rows = resize(v.rows, (v.scanned+l.rows-l.once)*v.pitch)
	clear(v.rows)
	v.columns = resize(v.columns, v.scanned*v.pitch)
	v.options = resize(v.options, 64*v.words+spill)
	v.size, v.served = options, 0
	v.items, v.clashes = v.items[:0], v.clashes[:0]
	v.place = resize(v.place, l.rows)
	for row := l.once; row < l.rows; row++ {
		v.place[row] = int32(v.scanned + row - l.once)
	}
}

func (v *view) row(row int32) []uint64 { return v.rows[int(row)*v.pitch:][:v.words] }

// count returns the number of live options in a row.
func (v *view) count(live []uint64, row int32) (n int) {
	for w, word := range v.row(row) {
		n += bits.OnesCount64(word & live[w])
	}
	return n
}

// strike removes the options of a row from live.
func (v *view) strike(live []uint64, row int32) {
	for w, word := range v.row(row) {
		live[w] &^= word
	}
}

// pop removes the first live option of a row, which has one, and returns it.
func (v *view) pop(live []uint64, row int32) int32 {
	for w, words := 0, v.row(row); ; w++ {
		if word := live[w] & words[w]; word != 0 {
			live[w] ^= word & -word
			return v.options[64*w+bits.TrailingZeros64(word)]
		}
	}
}

// skip removes the first n live options of a row, which has more.
func (v *view) skip(live []uint64, row int32, n int) {
	for w, words := 0, v.row(row); n > 0; w++ {
		for word := live[w] & words[w]; word != 0 && n > 0; word &= word - 1 {
			live[w] ^= word & -word
			n--
		}
	}
}

func size(set []uint64) (n int) {
	for _, word := range set {
		n += bits.OnesCount64(word)
	}
	return n
}
