package scan

import "math/bits"

// A filter finds the moves that a word of the stock allows, without vectors. It cuts the word into
// digits, and looks up each one's value in a table of the moves that it rules out: 32 at once.
type filter struct {
	word, shift int // where the first digit lies in a state
	digits      int
	// tables has one for each digit of each block in turn, or is nil. An entry has a lane for each move.
	tables []uint32
	// untabled has, by block, the moves that take from a counter which the tables leave out, or is nil.
	untabled []uint32
}

const (
	// digitBits weighs fewer look-ups against tables that crowd the cache. 4 and 6 are a little slower.
	digitBits   = 5
	digitValues = 1 << digitBits
	wordDigits  = (64 + digitBits - 1) / digitBits
	entryBytes  = lanes / 8
)

// blockTables is a block's tables, and whatever follows them.
type blockTables [wordDigits * digitValues]uint32

func (t *blockTables) at(word, digit uint64) uint32 {
	return t[digit*digitValues+word>>(digit*digitBits)%digitValues]
}

// lookUp strikes out of a queue the moves that the tables rule out. It drops the branches that have no
// move left, and returns how many stay.
func (f *filter) lookUp(states []uint64, words int, queue []branch) (kept int) {
	states, tables, digits := states[f.word:], f.tables, f.digits
	for _, b := range queue {
		word := states[b.state()*words] >> (uint(f.shift) % 64)
		t := (*blockTables)(tables[b.block()*digits*digitValues:])
		// As a loop, this runs out of registers.
		out := t.at(word, 0) | t.at(word, 1) | t.at(word, 2) | t.at(word, 3)
		if digits > 4 {
			out |= t.at(word, 4) | t.at(word, 5) | t.at(word, 6)
		}
		if digits > 7 {
			out |= t.at(word, 7) | t.at(word, 8) | t.at(word, 9)
		}
		if digits > 10 {
			out |= t.at(word, 10) | t.at(word, 11) | t.at(word, 12)
		}
		b &^= branch(out)
		queue[kept] = b
		kept += b.isLive()
	}
	return kept
}

// digitsRead returns how many digits lookUp reads, if it needs so many.
func digitsRead(needed int) int { return max((needed+1)/3*3+1, 4) }

// testSingly is lookUp for the untabled moves, which it adds to the word one at a time.
func (f *filter) testSingly(s *step, states []uint64, queue []branch) (kept int) {
	states, changes, tops := states[f.word:], s.changes[f.word:], s.tops[f.word]
	for _, b := range queue {
		b &^= branch(overdrawing(states[b.state()*s.words], tops, changes, b.block()*lanes, s.words, b.live()&f.untabled[b.block()]))
		queue[kept] = b
		kept += b.isLive()
	}
	return kept
}

// overdrawing returns those of some moves, numbered from first, that make one of a word's counters
// carry. Inlined, it runs out of registers.
//
//go:noinline
func overdrawing(word, tops uint64, changes []uint64, first, words int, moves uint32) (out uint32) {
	for ; moves != 0; moves &= moves - 1 {
		with := out | moves&-moves
		if carries(word, changes[(first+bits.TrailingZeros32(moves))*words])&tops != 0 {
			out = with
		}
	}
	return out
}

// carries returns the carry out of each bit of a sum.
func carries(a, b uint64) uint64 { return a&b | (a|b)&^(a+b) }

// addFilters gives a step a filter for each word that it takes from, with tables while they fit in
// some bytes. It returns the bytes that are left.
func (t *stock) addFilters(s *step, room int64) int64 {
	// The states of a large stock meet many blocks, so its tables pay only where each spares many tests.
	const movesPerWord = 2
	worthTables := s.fanOut >= float64(movesPerWord*(len(t.tops)-1))
	for word := range t.tops {
		var taken uint64
		for at := word; at < len(s.changes); at += s.words {
			taken |= s.changes[at]
		}
		if taken == 0 {
			continue
		}
		f := filter{word: word, shift: bits.TrailingZeros64(taken) / digitBits * digitBits}
		tabled := t.withinDigits(word, taken)
		f.digits = digitsRead((bits.Len64(tabled>>f.shift) + digitBits - 1) / digitBits)
		entries := (len(s.moves)/lanes-1)*f.digits*digitValues + len(blockTables{})
		if bytes := int64(entries * entryBytes); tabled != 0 && worthTables && bytes <= room {
			f.tables, room, taken = make([]uint32, entries), room-bytes, taken&^tabled
			f.tabulate(s, tabled)
		}
		if taken != 0 {
			f.untabled = s.taking(word, taken)
		}
		s.filters = append(s.filters, f)
	}
	return room
}

// withinDigits returns the bits of the counters of a word that have some bits and lie within one digit.
func (t *stock) withinDigits(word int, some uint64) (counters uint64) {
	for _, c := range t.counters {
		if c.word == word && c.mask()&some != 0 && c.shift%digitBits+c.width <= digitBits {
			counters |= c.mask()
		}
	}
	return counters
}

// taking returns, by block, the moves that take from some bits of a word.
func (s *step) taking(word int, some uint64) []uint32 {
	blocks := make([]uint32, len(s.moves)/lanes)
	for move := range s.moves {
		if s.changes[move*s.words+word]&some != 0 {
			blocks[move/lanes] |= 1 << (move % lanes)
		}
	}
	return blocks
}

// tabulate fills the tables for some counters.
func (f *filter) tabulate(s *step, counters uint64) {
	for block := range len(s.moves) / lanes {
		// A block's moves add the same few amounts to a digit, so they are gathered by those first.
		var adding blockTables
		for lane := range lanes {
			change := s.changes[(block*lanes+lane)*s.words+f.word] & counters >> f.shift
			for change != 0 {
				digit := bits.TrailingZeros64(change) / digitBits
				amount := change >> (digit * digitBits) % digitValues
				adding[digit*digitValues+int(amount)] |= 1 << lane
				change -= amount << (digit * digitBits)
			}
		}
		for i, moves := range adding[:f.digits*digitValues] {
			if moves == 0 {
				continue
			}
			digit, amount := i/digitValues, uint64(i%digitValues)
			tops := s.tops[f.word] & counters >> f.shift >> (digit * digitBits) % digitValues
			table := f.tables[(block*f.digits+digit)*digitValues:][:digitValues]
			for value, out := range table {
				if carries(uint64(value), amount)&tops != 0 {
					out |= moves
				}
				table[value] = out
			}
		}
	}
}
