package bitset

import (
	"math"
	"math/bits"
)

func clashPortable(t *Table, v *view) {
	rows, place, pitch := v.rows, v.place, v.pitch
	for i, option := range v.options[:v.size] {
		to, cleared := v.clashes[i*pitch:][:pitch], t.clearedBy(option)
		for w := 0; w < pitch; w += fold {
			var a, b, c, d uint64
			for _, row := range cleared {
				r := chunkAt(rows, int(place[row])*pitch+w)
				a, b, c, d = a|r[0], b|r[1], c|r[2], d|r[3]
			}
			*chunkAt(to, w) = chunk{a, b, c, d}
		}
	}
}

func chunkAt(words []uint64, at int) *chunk { return (*chunk)(words[at : at+fold : at+fold]) }

func revisePortable(v *view, live []uint64, keys []uint32, items int) (revised int) {
	order := newKeyOrder(keys)
	clashes, pitch := v.clashes, v.pitch
	var room [64]int
	for ; revised < items; revised++ {
		row, starts := v.rows[order.next()*pitch:][:len(live)], room[:0]
		for w, word := range row {
			for word &= live[w]; word != 0; word &= word - 1 {
				starts = append(starts, (64*w+bits.TrailingZeros64(word))*pitch)
			}
		}
		if len(starts) == 0 {
			break
		}
		for w := 0; w < pitch; w += fold {
			l, own := chunkAt(live, w), chunkAt(row, w)
			a, b, c, d := l[0]&^own[0], l[1]&^own[1], l[2]&^own[2], l[3]&^own[3]
			for _, start := range starts {
				r := chunkAt(clashes, start+w)
				a, b, c, d = a&r[0], b&r[1], c&r[2], d&r[3]
			}
			*l = chunk{l[0] ^ a, l[1] ^ b, l[2] ^ c, l[3] ^ d}
		}
	}
	return revised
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
