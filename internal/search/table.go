package search

import "math/bits"

// A Table finds equal states in a list that its user keeps, by open addressing. A slot holds an index
// into that list plus 1, or 0 if it is free. Its length is a power of two, and it is never full.
type Table []int32

// Reset empties the table, and gives it room for so many states.
func (t *Table) Reset(states int) { *t = append((*t)[:0], make(Table, 2<<bits.Len(uint(states)))...) }

// Slot returns the slot that has the state with a hash, or would have it. It is small enough for the
// compiler to inline it, and equal with it.
func (t Table) Slot(hash uint64, equal func(index int32) bool) *int32 {
	for ; ; hash++ {
		if slot := &t[hash&uint64(len(t)-1)]; *slot == 0 || equal(*slot-1) {
			return slot
		}
	}
}

// Hash mixes a state's words into a seed.
func Hash(seed uint64, state []uint64) uint64 {
	const goldenRatio = 0x9e3779b97f4a7c15 // times 2^64, as in Fibonacci hashing
	for _, word := range state {
		high, low := bits.Mul64(seed^word, goldenRatio)
		seed = high ^ low
	}
	return seed
}
