package scan

import "slices"

// A sieve is how a vector finds the moves whose tiles are left, if each counter lies within a byte. A move has one
// test in each column: pick a byte of the state (a shuffle does so for 32 moves at once), and pass if
// it has a clear bit under a mask. Counters are complemented, so that is a set bit of the number left.
type sieve struct {
	// windows gives, by column, the offset in a state of the 16 bytes that its tests choose from.
	windows []int
	// near says that every window is the first.
	near bool
	// tests has the columns of each block in turn.
	tests []column
}

type column struct{ bytes, masks [lanes]uint8 }

const (
	// windowBytes is how far a byte shuffle can reach.
	windowBytes = 16
	// noByte is read as zero by the shuffle, so that its test passes.
	noByte = 0x80
)

type sieveBuilder struct {
	blocks  int
	windows []int
	columns [][]column // by column and block
}

func newSieveBuilder(moves int) *sieveBuilder { return &sieveBuilder{blocks: moves / lanes} }

// require has a move test that at least n are left in a counter. One test can rule out the numbers that
// have only bits of some number few. To rule out all below n takes few = n-1, and then each smaller
// number that ends in more ones: for n = 6, that is 101 and 011.
func (b *sieveBuilder) require(move int, counter field, n int) {
	at, shift := counter.word*8+counter.shift/8, counter.shift%8
	all, lane := 1<<counter.width-1, move%lanes
	for few := n - 1; few >= 0; few = few&(few+1) - 1 {
		c := b.free(move, at-at%windowBytes)
		c.bytes[lane], c.masks[lane] = uint8(at%windowBytes), uint8((all&^few)<<shift)
	}
}

// free returns the part of a column on a window in which a move has no test yet.
func (b *sieveBuilder) free(move, window int) *column {
	for i, blocks := range b.columns {
		if c := &blocks[move/lanes]; c.bytes[move%lanes] == noByte && b.windows[i] == window {
			return c
		}
	}
	var blank column
	for lane := range lanes {
		blank.bytes[lane], blank.masks[lane] = noByte, 1
	}
	b.windows, b.columns = append(b.windows, window), append(b.columns, slices.Repeat([]column{blank}, b.blocks))
	return b.free(move, window)
}

func (b *sieveBuilder) done() sieve {
	far := slices.ContainsFunc(b.windows, func(w int) bool { return w > 0 })
	s := sieve{windows: b.windows, near: !far, tests: make([]column, 0, b.blocks*len(b.columns))}
	for block := range b.blocks {
		for _, blocks := range b.columns {
			s.tests = append(s.tests, blocks[block])
		}
	}
	return s
}
