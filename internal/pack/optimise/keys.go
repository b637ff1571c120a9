package optimise

import "math/bits"

// A beam looks ahead half as far as an option reaches, and at most mostSight cells. That is a rough
// choice: a longer look ranks the states better, and makes each dearer.
const mostSight = 32

// keys say how a beam writes a partial layout: a ring of bits for the cells that an option can
// reach from the cell at hand, and then a field for each kind that is counted.
type keys struct {
	cellWords, words int
	// sight is how many cells after the one at hand are looked at. The ring holds their options too.
	sight      int
	counters   []*counter // by kind
	startingAt [][]int32  // each cell's options
}

// A counter is the field of a key that counts a kind's copies.
type counter struct {
	word, shift int
	mask        uint64
	// At top, a capped kind has run out. Any other has its least, and is counted no further.
	least, top uint64
	capped     bool
}

func (p *problem) newKeys() keys {
	ks := keys{counters: make([]*counter, len(p.kinds)), startingAt: make([][]int32, len(p.Cells))}
	span := 0
	for o := range int32(p.Len()) {
		cells := p.Option(o)
		ks.startingAt[cells[0]] = append(ks.startingAt[cells[0]], o)
		span = max(span, int(cells[len(cells)-1]-cells[0]))
	}
	ks.sight = min(span/2+1, mostSight)
	ks.cellWords = (span+ks.sight)/64 + 1
	ks.words = ks.cellWords
	shift := 64
	for k, kind := range p.kinds {
		if !p.counted(k) {
			continue
		}
		c := &counter{least: uint64(kind.Min), top: uint64(kind.Min), capped: p.capped(k)}
		if c.capped {
			c.top = uint64(kind.Max)
		}
		size := bits.Len64(c.top)
		if shift+size > 64 {
			ks.words, shift = ks.words+1, 0
		}
		c.word, c.shift, c.mask = ks.words-1, shift, 1<<size-1
		ks.counters[k], shift = c, shift+size
	}
	return ks
}

// place returns where a key has a cell.
func (ks *keys) place(cell int) (word int, bit uint64) {
	return cell / 64 % ks.cellWords, 1 << (cell % 64)
}

// appendMask appends the words of a key that has just some cells.
func (ks *keys) appendMask(masks []uint64, cells []int32) []uint64 {
	masks = append(masks, make([]uint64, ks.cellWords)...)
	for _, cell := range cells {
		word, bit := ks.place(int(cell))
		masks[len(masks)-ks.cellWords+word] |= bit
	}
	return masks
}

func overlap(key, mask []uint64) bool {
	var both uint64
	for w, m := range mask {
		both |= key[w] & m
	}
	return both != 0
}

// count adds a copy to a key, if one is left, and says whether it was one that had to be laid.
func (c *counter) count(key []uint64) (owed, ok bool) {
	if c == nil {
		return false, true
	}
	n := key[c.word] >> c.shift & c.mask
	if n == c.top {
		return false, !c.capped
	}
	key[c.word] += 1 << c.shift
	return n < c.least, true
}
