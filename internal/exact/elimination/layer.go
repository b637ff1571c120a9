package elimination

import (
	"encoding/binary"
	"math/big"
	"math/bits"
	"slices"

	"golang.org/x/sys/cpu"

	"github.com/inlay/inlay/internal/search"
)

// A layer is the states between two steps, each with the number of ways to reach it. It is in parts,
// by the states' hashes.
type layer struct {
	words, limbs int // of a state, and of a count
	parts        []part
}

// A part of a layer is filled by one thread at a time.
type part struct {
	words, limbs   int
	len            int
	countBits      int // the length of the largest count, once the part is full
	states, counts []uint64
	table          search.Table
	_              cpu.CacheLinePad
}

// reset empties the layer, for so many parts.
func (l *layer) reset(parts, limbs int) {
	l.limbs, l.parts = limbs, slices.Grow(l.parts[:0], parts)[:parts]
	for i := range l.parts {
		p := &l.parts[i]
		p.words, p.limbs, p.len, p.states, p.counts, p.table = l.words, limbs, 0, p.states[:0], p.counts[:0], p.table[:0]
	}
}

// set makes a layer of some states that differ, and their counts.
func (l *layer) set(states, counts []uint64, limbs int) {
	l.reset(1, limbs)
	p := &l.parts[0]
	p.len, p.states, p.counts = len(states)/l.words, append(p.states, states...), append(p.counts, counts...)
	p.measure()
}

func (l *layer) len() (states int) {
	for i := range l.parts {
		states += l.parts[i].len
	}
	return states
}

// bytes allows each state two slots of a table, so that it does not depend on the parts.
func (l *layer) bytes() int64 { return 8 * int64(l.len()) * int64(l.words+l.limbs+1) }

// countBits returns the length of the largest count.
func (l *layer) countBits() (most int) {
	for i := range l.parts {
		most = max(most, l.parts[i].countBits)
	}
	return most
}

// takeCount returns the count of the only state, and sets it to 1.
func (l *layer) takeCount() *big.Int {
	p := &l.parts[slices.IndexFunc(l.parts, func(p part) bool { return p.len > 0 })]
	var digits []byte
	for _, limb := range slices.Backward(p.counts) {
		digits = binary.BigEndian.AppendUint64(digits, limb)
	}
	l.set(p.states, []uint64{1}, 1)
	return new(big.Int).SetBytes(digits)
}

func (p *part) state(i int) []uint64 { return p.states[i*p.words:][:p.words] }
func (p *part) count(i int) []uint64 { return p.counts[i*p.limbs:][:p.limbs] }

// expect makes room in the table for so many states in all.
func (p *part) expect(states int) {
	if 2*states < len(p.table) {
		return
	}
	p.table.Reset(states)
	for i := range p.len {
		*p.table.Slot(search.Hash(0, p.state(i)), func(int32) bool { return false }) = int32(i + 1)
	}
}

// add adds so many ways to reach a state, for which the table has room. Their sum must fit in the part's limbs.
func (p *part) add(state, ways []uint64) {
	slot := p.table.Slot(search.Hash(0, state), func(i int32) bool { return slices.Equal(p.state(int(i)), state) })
	if *slot == 0 {
		p.states = appendWords(p.states, state, p.words)
		p.counts = appendWords(p.counts, ways, p.limbs)
		p.len++
		*slot = int32(p.len)
		return
	}
	sum, carry := p.count(int(*slot-1)), uint64(0)
	for i := range sum {
		var limb uint64
		if i < len(ways) {
			limb = ways[i]
		}
		sum[i], carry = bits.Add64(sum[i], limb, carry)
	}
}

// appendWords appends n words, with zeros for those that are missing. They are too few to repay a call to copy.
func appendWords(to, words []uint64, n int) []uint64 {
	for i := range n {
		var word uint64
		if i < len(words) {
			word = words[i]
		}
		to = append(to, word)
	}
	return to
}

// measure sets countBits.
func (p *part) measure() {
	p.countBits = 0
	for limb := p.limbs - 1; limb >= 0 && p.countBits == 0; limb-- {
		var union uint64
		for i := limb; i < len(p.counts); i += p.limbs {
			union |= p.counts[i]
		}
		if union != 0 {
			p.countBits = 64*limb + bits.Len64(union)
		}
	}
}
