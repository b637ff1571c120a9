package states

import (
	"math"
	"math/big"
	"math/bits"
	"runtime"
	"slices"
	"sync"
)

// A tally is a set of states, each with a number of ways that is a few words long. It is in bins by
// the states' hashes, so that several threads can fill it.
type tally [64]bin

type bin struct {
	sync.Mutex
	words, limbs   int
	states, counts []uint64
	// table is open addressing. An entry has the upper half of a state's hash, and its number plus 1.
	table []uint64
}

func (t *tally) reset(words, limbs int) {
	for i := range t {
		t[i].reset(words, limbs)
	}
}

func (t *tally) size() (states, bytes int64) {
	for i := range t {
		states, bytes = states+int64(t[i].len()), bytes+t[i].bytes()
	}
	return states, bytes
}

func (t *tally) total() *big.Int {
	sum := make([]uint64, t[0].limbs)
	for b := range t {
		for i := range t[b].len() {
			addTo(sum, t[b].ways(i))
		}
	}
	total := new(big.Int)
	for _, limb := range slices.Backward(sum) {
		total.Lsh(total, 64).Add(total, new(big.Int).SetUint64(limb))
	}
	return total
}

func (b *bin) reset(words, limbs int) {
	b.words, b.limbs, b.states, b.counts = words, limbs, b.states[:0], b.counts[:0]
	clear(b.table)
	if b.table == nil {
		b.table = make([]uint64, 16)
	}
}

func (b *bin) len() int            { return len(b.states) / b.words }
func (b *bin) bytes() int64        { return 8 * int64(cap(b.states)+cap(b.counts)+len(b.table)) }
func (b *bin) ways(i int) []uint64 { return b.counts[i*b.limbs:][:b.limbs] }

// An arrival is some more ways to reach a state.
type arrival struct {
	hash        uint64
	state, ways []uint64
}

// addAll first reads what the arrivals will need, since those cache misses can overlap.
func (b *bin) addAll(arrivals []arrival) {
	var read uint64
	for _, a := range arrivals {
		read += b.table[b.home(a.hash)]
	}
	for i := 0; i < len(arrivals) && len(b.states) > 0; i++ {
		entry := b.table[b.home(arrivals[i].hash)]
		at := max(int(uint32(entry))-1, 0)
		read += b.states[at*b.words] + b.counts[at*b.limbs]
	}
	runtime.KeepAlive(read)
	for _, a := range arrivals {
		b.add(a.hash, a.state, a.ways)
	}
}

func (b *bin) add(hash uint64, state, ways []uint64) {
	hash &^= math.MaxUint32
	at := b.home(hash)
	for ; b.table[at] != 0; at = (at + 1) & (len(b.table) - 1) {
		i := int(uint32(b.table[at])) - 1
		if b.table[at]&^math.MaxUint32 == hash && slices.Equal(b.states[i*b.words:][:b.words], state) {
			addTo(b.ways(i), ways)
			return
		}
	}
	b.states, b.counts = append(b.states, state...), append(b.counts, make([]uint64, b.limbs)...)
	b.table[at] = hash | uint64(b.len())
	copy(b.ways(b.len()-1), ways)
	if 2*len(b.states) > len(b.table)*b.words {
		b.grow()
	}
}

// home takes the top bits, so that grow writes the new table in order.
func (b *bin) home(entry uint64) int {
	return int(entry >> bits.LeadingZeros64(uint64(len(b.table)-1)))
}

func (b *bin) grow() {
	old := b.table
	b.table = make([]uint64, 2*len(old))
	for _, entry := range old {
		if entry != 0 {
			at := b.home(entry)
			for b.table[at] != 0 {
				at = (at + 1) & (len(b.table) - 1)
			}
			b.table[at] = entry
		}
	}
}

// addTo adds numbers whose least word comes first. The sum has room for the result.
func addTo(sum, term []uint64) {
	var carry uint64
	for i := range sum {
		var limb uint64
		if i < len(term) {
			limb = term[i]
		}
		sum[i], carry = bits.Add64(sum[i], limb, carry)
	}
}
