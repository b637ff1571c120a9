package bitset

import (
	"math"
	"math/bits"
)

var portable = func() *kernel {
	k := &kernel{name: "portable", lanes: 1, squeeze: squeezePortable, transpose: func(*view) {}, pick: pickPortable}
	for i := range k.sift {
		k.sift[i] = siftPortable
	}
	for i := range mostChunks {
		k.clash[i], k.revise[i] = clashPortable, revisePortable
	}
	return k
}()

type chunk = [fold]uint64

// expandPortable takes each child's option from the parent's live set at once. It therefore serves
// side rows too, where taking an option does not rule out its siblings.
func expandPortable(t *Table, from, to *level) {
	v, made := from.view, 0
	for ; made < len(to.nodes) && from.next < len(from.nodes); made++ {
		parent := from.nodes[from.next]
		parentLive, live := from.liveAt(parent.slot), to.liveAt(uint16(made))
		option := v.pop(parentLive, parent.row)
		to.nodes[made] = node{parent: uint16(from.next), slot: uint16(made), option: option, open: parent.open - t.closes(option)}
		clear(live)
		if cleared := t.clearedBy(option); len(cleared) > 0 {
			v.unite(live[:v.words], cleared)
		}
		var untried uint64
		for w, word := range v.row(parent.row) {
			live[w] = parentLive[w] &^ live[w]
			untried |= parentLive[w] & word
		}
		if untried == 0 {
			from.next++
		}
	}
	to.nodes = to.nodes[:made]
}

// siftPortable needs no list of the open items. A closed item has no live option, so a node is
// alive just when as many rows have one as there are open items.
func siftPortable(l *level, tallies []uint32) (closed bool) {
	v, kept := l.view, 0
	for _, n := range l.nodes {
		tallies := tallies[kept*v.scanned:][:len(v.items)]
		closed = closed || n.open == 0
		if v.tally(l.liveAt(n.slot), tallies) != n.open {
			continue
		}
		best := uint32(math.MaxUint32)
		for row, count := range tallies {
			if v.words <= narrow {
				count = uint32(bits.OnesCount32(count))
			}
			key := (count-1)<<itemBits | uint32(row)
			tallies[row], best = key, min(best, key)
		}
		n.row = int32(best & (1<<itemBits - 1))
		l.nodes[kept] = n
		kept++
	}
	l.nodes = l.nodes[:kept]
	return closed
}

// tally sums up the live options of each once-item, and returns how many items have any. A narrow
// row is merged into 32 bits, and a wide one is counted a merged chunk at a time. Merging hides the
// odd option, which costs the search far less than it saves.
func (v *view) tally(live []uint64, tallies []uint32) (reached int32) {
	rows, l := v.rows, (*chunk)(live)
	switch {
	case v.words <= fold:
		for i := range tallies {
			tallies[i] = mergeHalves(merge((*chunk)(rows[i*fold:]), l))
			reached += isSet(tallies[i])
		}
	case v.words <= narrow:
		m := (*chunk)(live[fold:])
		for i := range tallies {
			r := (*[narrow]uint64)(rows[i*narrow : (i+1)*narrow : (i+1)*narrow])
			tally := mergeHalves(merge((*chunk)(r[:]), l) | merge((*chunk)(r[fold:]), m))
			tallies[i] = tally
			reached += isSet(tally)
		}
	default:
		for i := range tallies {
			row, count := rows[i*len(live):][:len(live)], 0
			for w := 0; w < len(row)-(fold-1); w += fold {
				count += bits.OnesCount64(row[w]&live[w] | row[w+1]&live[w+1] | row[w+2]&live[w+2] | row[w+3]&live[w+3])
			}
			tallies[i] = uint32(min(count, maxCount))
			reached += isSet(uint32(count))
		}
	}
	return reached
}

func merge(a, b *chunk) uint64 { return a[0]&b[0] | a[1]&b[1] | a[2]&b[2] | a[3]&b[3] }

// isSet returns 1 unless x is 0, without a branch.
func isSet(x uint32) int32 { return int32(-uint64(x) >> 63) }

func mergeHalves(word uint64) uint32 { return uint32(word | word>>32) }

func squeezePortable(to []uint64, pitch int, from []uint64, starts []int, live []uint64) {
	at := 0
	for w, mask := range live {
		if mask == 0 {
			continue
		}
		target, shift, gather := to[at/64:], uint(at)%64, newGather(mask)
		at += bits.OnesCount64(mask)
		straddles := shift+uint(bits.OnesCount64(mask)) > 64
		for i, start := range starts {
			word := gather.from(from[start+w] & mask)
			target[i*pitch] |= word << shift
			if straddles {
				target[i*pitch+1] = word >> (-shift % 64)
			}
		}
	}
}

func pickPortable(to, from []int32, live []uint64) {
	at := 0
	for w, mask := range live {
		for ; mask != 0; mask &= mask - 1 {
			to[at] = from[64*w+bits.TrailingZeros64(mask)]
			at++
		}
	}
}

// A gather moves the bits under a mask to the low end of a word, as PEXT does. Step i says which
// bits move down by 1<<i places (Warren, Hacker's Delight, section 7-4).
type gather [6]uint64

func newGather(mask uint64) (g gather) {
	gaps := ^mask << 1
	for i := range g {
		odd := gaps
		for shift := 1; shift < 64; shift *= 2 {
			odd ^= odd << shift
		}
		g[i] = odd & mask
		mask = mask ^ g[i] | g[i]>>(1<<i)
		gaps &^= odd
	}
	return g
}

func (g *gather) from(word uint64) uint64 {
	word = word&^g[0] | word&g[0]>>1
	word = word&^g[1] | word&g[1]>>2
	word = word&^g[2] | word&g[2]>>4
	word = word&^g[3] | word&g[3]>>8
	word = word&^g[4] | word&g[4]>>16
	return word&^g[5] | word&g[5]>>32
}
