package frontier

import "math/bits"

// A byteTable gives the union of the sets that belong to the bits of a byte.
type byteTable [256]uint64

func fill(tables *[8]byteTable, sets *[64]uint64) {
	for b := range tables {
		table := &tables[b]
		if table[255] == 0 && [8]uint64(sets[8*b:]) == [8]uint64{} { // a byte beyond the state
			continue
		}
		for bit, set := range sets[8*b:][:8] {
			upper := table[1<<bit : 2<<bit]
			for i, lower := range table[:len(upper)] {
				upper[i] = lower | set
			}
		}
	}
}

func union(t *[8]byteTable, x uint64) uint64 {
	return t[0][byte(x)] | t[1][byte(x>>8)] | t[2][byte(x>>16)] | t[3][byte(x>>24)] |
		t[4][byte(x>>32)] | t[5][byte(x>>40)] | t[6][byte(x>>48)] | t[7][x>>56]
}

// blocks has, for each bit of each word of a state, those of 64 moves that it rules out.
type blocks[K key] [64]K

func (b *blocks[K]) add(move, word int, needs uint64) {
	for ; needs != 0; needs &= needs - 1 {
		b[bits.TrailingZeros64(needs)][word] |= 1 << move
	}
}

// tabulate returns the tables of a state's words, in the space of earlier ones, and clears the blocks.
func (b *blocks[K]) tabulate(tables [][8]byteTable) [][8]byteTable {
	tables = resize(tables, len(b[0]))
	for word := range tables {
		var sets [64]uint64
		for bit := range sets {
			sets[bit] = b[bit][word]
		}
		fill(&tables[word], &sets)
	}
	clear(b[:])
	return tables
}
