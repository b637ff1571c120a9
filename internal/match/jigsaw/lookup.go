package jigsaw

import (
	"math/bits"
	"runtime"

	"github.com/inlay/inlay/internal/base/hugepage"
)

// A lookup is a hash table, with linear probing, from keys other than 0 to numbers. Unlike a map it can
// prefetch many keys at once, and waiting for memory is most of the time that it takes to read a huge jigsaw.
type lookup struct {
	slots []slot
	used  int
	shift int
}

type slot struct {
	low, high uint32 // of the key
	number    int32
}

func (s *slot) key() uint64 { return uint64(s.high)<<32 | uint64(s.low) }

// GoldenRatio is 2^64 divided by the golden ratio: the multiplier of Fibonacci hashing.
const GoldenRatio = 0x9e3779b97f4a7c15

// slotsFor keeps the table at most two thirds full, so that probes stay short.
func slotsFor(keys int) int { return keys + keys/2 }

func newLookup(keys int) lookup {
	size := bits.Len(uint(slotsFor(keys) + 1))
	return lookup{slots: hugepage.Make[slot](1 << size), shift: 64 - size}
}

func (l *lookup) home(key uint64) int { return int(key * GoldenRatio >> l.shift) }

// prefetch brings the slots of some keys into the cache. In a loop this short the misses overlap.
func (l *lookup) prefetch(keys []uint64) {
	var sum uint32
	for _, key := range keys {
		sum += l.slots[l.home(key)].low
	}
	runtime.KeepAlive(sum)
}

func (l *lookup) slotFor(key uint64) *slot {
	for at := l.home(key); ; at = (at + 1) & (len(l.slots) - 1) {
		if s := &l.slots[at]; s.key() == key || s.key() == 0 {
			return s
		}
	}
}

func (l *lookup) get(key uint64) (number int32, found bool) {
	s := l.slotFor(key)
	return s.number, s.key() != 0
}

// add takes a key that is not there yet.
func (l *lookup) add(key uint64, number int32) {
	l.used++
	if slotsFor(l.used) >= len(l.slots) {
		old := l.slots
		l.slots, l.shift = make([]slot, 2*len(old)), l.shift-1
		for _, s := range old {
			if s.key() != 0 {
				*l.slotFor(s.key()) = s
			}
		}
	}
	*l.slotFor(key) = slot{uint32(key), uint32(key >> 32), number}
}
