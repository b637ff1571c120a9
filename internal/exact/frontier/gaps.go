package frontier

const (
	// A set's first cells choose a word of a gap table, and its last bitCells one of its 64 bits.
	bitCells = 6
	// widestTable is the most cells of a gap table. That is 512 KiB, about a second-level cache.
	widestTable = 22
)

// A gapTable knows which sets of the cells just ahead can be filled exactly, if there is no end of
// pieces and they may reach beyond those cells. One look-up thus finds the gaps that are too small,
// or of a shape that nothing fits.
type gapTable struct {
	fillable []uint64
	wordBits uint
}

// apart has, for each set of bitCells cells, a bit for each set that shares none with it.
var apart = func() (apart [1 << bitCells]uint64) {
	for set := range apart {
		for other := range apart {
			apart[set] |= uint64(oneIfZero(uint64(set&other))) << other
		}
	}
	return apart
}()

// has returns 1 if the table's cells of a set can be filled, and otherwise 0.
func (t gapTable) has(set uint64) uint64 {
	word := t.fillable[set&uint64(len(t.fillable)-1)]
	bit := set >> (t.wordBits & 63) & 63
	return word >> bit & 1
}

// passAll makes it the table that finds no gaps.
func (t *gapTable) passAll() { *t = gapTable{fillable: append(t.fillable[:0], ^uint64(0))} }

// chartGaps fills a table for so many cells after a step. It is a knapsack over sets: from the last
// cell back, each move is added to all the sets so far that it does not touch.
func (p *plan[K]) chartGaps(t *gapTable, step, width int) {
	*t = gapTable{resize(t.fillable, 1<<(width-bitCells)), uint(width - bitCells)}
	clear(t.fillable)
	t.fillable[0] = 1
	for ahead := width - 1; ahead >= 0; ahead-- {
		if step+1+ahead >= len(p.moves) {
			t.add(1<<ahead, ahead)
			continue
		}
		for _, m := range p.moves[step+1+ahead] {
			t.add(m.needs[0]&p.cells[0]<<ahead, ahead)
		}
	}
}

// add takes a shape whose first cell is no later than that of any set so far.
func (t gapTable) add(shape uint64, first int) {
	if t.has(shape) != 0 {
		return
	}
	words := uint64(len(t.fillable) - 1)
	early, late := shape&words, shape>>t.wordBits&63
	free := words >> first << first &^ early
	fillable, room := t.fillable, apart[late]
	for set := free; ; set = (set - 1) & free { // each subset of free
		fillable[set|early] |= fillable[set] & room << late
		if set == 0 {
			return
		}
	}
}
