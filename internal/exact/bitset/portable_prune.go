package bitset

import (
	"math"
	"math/bits"
)

func clashPortable(t *Table, v *view) {
	for i, option := range v.options[:v.size] {
		v.unite(v.clashes[i*v.pitch:][:v.words], t.clearedBy(option)) // no live set has bits in the padding
	}
}

// unite sets a row to the union of some of the table's, which are an even number and not none. It reads
// up to six at a time, since to loop over so few would cost as much again.
func (v *view) unite(to []uint64, rows []int32) {
	row := func(i int) []uint64 {
		at := int(v.place[rows[min(i, len(rows)-1)]]) * v.pitch
		return v.rows[at : at+len(to)][:len(to)]
	}
	a, b, c, d, e, f := row(0), row(1), row(2), row(3), row(4), row(5)
	for w := range to {
		to[w] = a[w] | b[w] | c[w] | d[w] | e[w] | f[w]
	}
	for i := 6; i < len(rows); i += 2 {
		a, b := row(i), row(i+1)
		for w := range to {
			to[w] |= a[w] | b[w]
		}
	}
}

func revisePortable(v *view, live []uint64, keys []uint32, items int) (revised int) {
	order := newKeyOrder(keys)
	var room [64]int
	for ; revised < items; revised++ {
		row := v.rows[order.next()*v.pitch:][:v.pitch]
		starts := appendStarts(room[:0], row[:v.words], live, v.pitch)
		if len(starts) == 0 {
			break
		}
		w := 0
		for ; w+narrow <= len(live); w += narrow {
			strikeEight((*[narrow]uint64)(live[w:]), (*[narrow]uint64)(row[w:]), v.clashes[w:], starts)
		}
		if w < len(live) {
			strikeFour((*chunk)(live[w:]), (*chunk)(row[w:]), v.clashes[w:], starts)
		}
	}
	return revised
}

// appendStarts appends where the clashes start for each live option of a row. Its loops branch only at their ends.
func appendStarts(starts []int, row, live []uint64, pitch int) []int {
	const room = 32 // more than a row's words, and a power of two, which spares checks
	var words [room]uint64
	var firsts [room]int
	n := uint(0)
	live = live[:len(row)]
	for w, word := range row {
		word &= live[w]
		words[n%room], firsts[n%room] = word, 64*w
		n += uint((word | -word) >> 63)
	}
	for i, word := uint(0), words[0]; i < n; {
		starts = append(starts, (firsts[i%room]+bits.TrailingZeros64(word))*pitch)
		word &= word - 1
		ended := uint64(int64(word|-word)>>63) ^ math.MaxUint64
		word |= words[(i+1)%room] & ended
		i -= uint(ended)
	}
	return starts
}

// strikeEight strikes from so many words of live the options of other rows that all the clashes have.
// It and strikeFour are written out, so that the words stay in registers.
func strikeEight(live, own *[narrow]uint64, clashes []uint64, starts []int) {
	a, b, c, d, e, f, g, h := ^own[0], ^own[1], ^own[2], ^own[3], ^own[4], ^own[5], ^own[6], ^own[7]
	for _, start := range starts {
		r := (*[narrow]uint64)(clashes[start : start+narrow])
		a, b, c, d, e, f, g, h = a&r[0], b&r[1], c&r[2], d&r[3], e&r[4], f&r[5], g&r[6], h&r[7]
	}
	live[0] &^= a
	live[1] &^= b
	live[2] &^= c
	live[3] &^= d
	live[4] &^= e
	live[5] &^= f
	live[6] &^= g
	live[7] &^= h
}

func strikeFour(live, own *chunk, clashes []uint64, starts []int) {
	a, b, c, d := ^own[0], ^own[1], ^own[2], ^own[3]
	for _, start := range starts {
		r := (*chunk)(clashes[start : start+fold])
		a, b, c, d = a&r[0], b&r[1], c&r[2], d&r[3]
	}
	live[0] &^= a
	live[1] &^= b
	live[2] &^= c
	live[3] &^= d
}

// A keyOrder gives out rows by rising keys. It deals them into groups and knows the least key of
// each, so that it need look through only one group for each row.
type keyOrder struct {
	keys  []uint32 // by row
	least [keyGroups]uint32
}

const keyGroups = 8

func newKeyOrder(keys []uint32) keyOrder {
	o := keyOrder{keys: keys}
	for group := range keyGroups {
		o.review(group)
	}
	return o
}

func (o *keyOrder) review(group int) {
	least := uint32(math.MaxUint32)
	for row := group; row < len(o.keys); row += keyGroups {
		least = min(least, o.keys[row])
	}
	o.least[group] = least
}

func (o *keyOrder) next() (row int) {
	l := &o.least
	row = int(min(l[0], l[1], l[2], l[3], l[4], l[5], l[6], l[7]) & (1<<itemBits - 1))
	o.keys[row] = math.MaxUint32
	o.review(row % keyGroups)
	return row
}
