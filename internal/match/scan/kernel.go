package scan

//go:generate go run -C ../../gen . -pkg scan -out ../match/scan/loops_amd64.s -stubs ../match/scan/loops_amd64.go scan

import (
	"math"
	"math/bits"
)

// A kernel is the three inner loops. None takes an empty input.
type kernel struct {
	// open writes a branch for each block of each state, with the moves that the stock allows, and returns how many.
	open func(s *step, states []uint64, queue []branch) int
	// spawn writes the child for each branch's first move.
	spawn func(s *step, states []uint64, queue []branch, children []uint64)
	// keep drops the first move of each branch if drop is 1, or none if it is 0. It copies the branches
	// that still have a move, perhaps in place, and returns how many.
	keep func(to, from []branch, drop branch) int
}

var portable = kernel{openPortable, spawnPortable, keepPortable}

func openPortable(s *step, states []uint64, queue []branch) int {
	queue = queue[:0]
	mask, shift, words := s.key.mask(), s.key.shift%64, s.words
	for state, at := branch(0), s.key.word; at < len(states); state, at = state+1<<stateShift, at+words {
		options := s.options[states[at]&mask>>uint(shift)]
		b := state | options%(1<<stateShift)
		for range options.state() + 1 {
			queue = append(queue, b)
			b = (b | math.MaxUint32) + 1<<blockShift // the next block, with every lane live
		}
	}
	// Then the moves that take a tile which is not left are struck out.
	for i, b := range queue {
		// The lanes are in one piece, so adding the lowest gives the one after the highest.
		live := uint64(b.live())
		first, end := bits.TrailingZeros64(live)%lanes, bits.TrailingZeros64(live+live&-live)%(2*lanes)
		changes := s.changes[(b.block()*lanes+first)*words : (b.block()*lanes+end)*words]
		for w, tops := range s.tops {
			queue[i] &^= branch(carrying(states[b.state()*words+w], tops, changes, len(changes)-words+w, words)) << first
		}
	}
	return len(queue)
}

// carrying has a bit for every stride-th change up to the last, which is set if it makes one of a word's counters carry.
// Inlined, it runs out of registers.
//
//go:noinline
func carrying(word, tops uint64, changes []uint64, last, stride int) (carry uint64) {
	for i := last; uint(i) < uint(len(changes)); i -= stride {
		change := changes[i]
		carries := word&change | (word|change)&^(word+change) // out of each bit of the sum
		// Without a branch: some is 1 if a top bit carries, and is shifted into the result.
		_, some := bits.Add64(carries&tops, math.MaxUint64, 0)
		carry, _ = bits.Add64(carry, carry, some)
	}
	return carry
}

func spawnPortable(s *step, states []uint64, queue []branch, children []uint64) {
	for i, b := range queue {
		child := children[i*s.words:][:s.words]
		state, change := states[b.state()*s.words:][:len(child)], s.changes[b.move()*s.words:][:len(child)]
		for w := range child {
			child[w] = state[w] + change[w]
		}
	}
}

func keepPortable(to, from []branch, drop branch) (kept int) {
	for _, b := range from {
		b &= b - drop
		to[kept] = b
		kept += int(-uint64(b.live()) >> 63) // 1 if a move is live, without a branch
	}
	return kept
}
