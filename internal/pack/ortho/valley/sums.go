package valley

import "math/bits"

// Every line across the empty part of the board is made up of sides of the pieces that are left. For
// lengths under shortLengths, each node works out which are such sums, in one word. Longer ones are
// looked up in a table of the sums of all the pieces, which is sparse where the unit is fine.
const shortLengths = 64

// A sum is a length that sides add up to, with the kinds that are in every way of doing so. Only the
// last 64 kinds, the smallest, have a bit.
type sum struct {
	length int64
	needs  uint64
}

// A sumTable has every sum along one axis that is under its horizon.
type sumTable struct {
	horizon int64
	slots   []sum // by open addressing
	shift   uint
}

// kindBit returns the bit that stands for a kind, or 0.
func (b *board) kindBit(k int) uint64 { return 1 << uint(len(b.kinds)-1-k) }

// tabulate makes the table of the shortest sums along an axis, at most so many. It returns the steps that it took.
func (b *board) tabulate(axis, most int) (steps int) {
	horizon := b.size[axis] + 1
	sums, with, merged := []sum{{}}, []sum(nil), []sum(nil)
	// add lets one more piece lie with any of some lengths, or stay out.
	add := func(bit uint64, lengths ...int64) {
		with = append(with[:0], sums...)
		for _, length := range lengths {
			merged = mergeSums(merged[:0], sums, with, sum{length, bit}, horizon)
			if len(merged) > most {
				horizon, merged = merged[most].length, merged[:most]
			}
			sums, merged = merged, sums
			steps += len(sums)
		}
	}
	for i := len(b.kinds) - 1; i >= 0; i-- {
		k := &b.kinds[i]
		lengths := []int64{k.sizes[0][axis], k.sizes[1][axis]}[:k.ways]
		if k.most == 1 {
			add(b.kindBit(i), lengths...)
			continue
		}
		// Bundles of 1, 2, 4... copies make any number. Each way is given all the copies, which loses no sum.
		for _, length := range lengths {
			for bundle, left := int64(1), min(int64(k.most), horizon/length); left > 0; bundle *= 2 {
				add(b.kindBit(i), min(bundle, left)*length)
				left -= bundle
			}
		}
	}
	t := sumTable{horizon: horizon, shift: uint(62 - bits.Len(uint(len(sums)-1)))}
	t.slots = make([]sum, 1<<(64-t.shift))
	for _, s := range sums[1:] {
		*t.slot(s.length) = s
	}
	b.sums[axis] = t
	return steps + len(t.slots)
}

// mergeSums appends the sums of old, and those of base with one more piece, in order and up to a horizon.
func mergeSums(merged, old, base []sum, piece sum, horizon int64) []sum {
	for _, s := range base {
		s = sum{s.length + piece.length, s.needs | piece.needs}
		if s.length >= horizon {
			break
		}
		for len(old) > 0 && old[0].length < s.length {
			merged, old = append(merged, old[0]), old[1:]
		}
		if len(old) > 0 && old[0].length == s.length {
			s.needs, old = s.needs&old[0].needs, old[1:]
		}
		merged = append(merged, s)
	}
	return append(merged, old...)
}

func (t *sumTable) slot(length int64) *sum {
	for i := uint64(length) * goldenRatio >> t.shift; ; i++ {
		if s := &t.slots[i&uint64(len(t.slots)-1)]; s.length == length || s.length == 0 {
			return s
		}
	}
}

// allows reports whether a length may be a sum without the kinds that are used up. short has the short sums.
func (t *sumTable) allows(length int64, short, usedUp uint64) bool {
	if length < shortLengths {
		return short>>uint(length)&1 != 0
	}
	if length >= t.horizon {
		return true
	}
	s := t.slot(length)
	return s.length != 0 && s.needs&usedUp == 0
}

// goldenRatio is its fraction times 2^64, as in Fibonacci hashing.
const goldenRatio = 0x9e3779b97f4a7c15
