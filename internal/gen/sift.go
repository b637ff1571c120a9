package main

import (
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// A sifter writes two loops over a batch. The first takes two vectors of rows at a time, and packs
// their live options into one vector of 32-bit lanes, a tally. That is enough to drop the dead
// nodes, which are most. The second chooses a row from the tallies of the others.
type sifter struct {
	vectorSet
	column
	words int
	view  reg.Register
}

func sift(set vectorSet, words int) {
	function(variant("sift"+set.name(), words), "func(l *level, tallies []uint32) (closed bool)")
	v := load(field(param("l"), "level_view"))
	s := sifter{set, newColumn(field(v, "view_scanned")), words, v}
	set.prepare(words)
	s.choose(s.dropDead())
	finishVectors()
}

// dropDead returns the end of the nodes that it keeps.
func (s sifter) dropDead() (kept reg.Register) {
	l, keptTallies := param("l"), base("tallies")
	node := load(field(l, "level_nodes"))
	kept, end := load(node), local(element(node, load(length(l, "level_nodes"))))
	rowsEnd := local(address(at(load(field(s.view, "view_columns"))).Idx(s.stride, 1)))
	signs := local(zeroed())
	tally := s.narrowTally
	if s.words == wide {
		tally = s.wideTally
	}

	asm.Label("node")
	slot := load16(field(node, "node_slot"))
	asm.IMULQ(field(s.view, "view_pitch"), slot)
	live := address(at(load(field(l, "level_live"))).Idx(slot, 8))
	var liveWords []reg.VecVirtual
	for w := range s.words {
		liveWords = append(liveWords, s.broadcast(at(live).Offset(8*w)))
	}
	rows, tallies, empty := load(field(s.view, "view_columns")), load(keptTallies), zeroVector(s)
	asm.Label("rows")
	lanes := tally(rows, live, liveWords)
	asm.VMOVUPS(lanes, at(tallies))
	s.countEmpty(lanes, empty)
	asm.ADDQ(operand.U8(s.bytes()), tallies)
	asm.ADDQ(operand.U32(2*s.bytes()), rows)
	asm.CMPQ(rows, rowsEnd)
	asm.JNE(operand.LabelRef("rows"))

	// The node is written in any case, and overwritten by the next if it is dead.
	whole, open := asm.XMM(), load32(field(node, "node_open"))
	asm.VMOVDQU(at(node), whole)
	asm.VMOVDQU(whole, at(kept))
	// In a node that is alive, the empty rows and the open items add up to all the rows.
	accounted := s.reduce(asm.VPADDD, empty)
	asm.ADDQ(open, accounted)
	asm.CMPQ(accounted, field(s.view, "view_scanned"))
	asm.CMOVQEQ(tallies, keptTallies)
	asm.CMOVQEQ(address(at(kept).Offset(nodeSize)), kept)
	asm.DECQ(open) // negative if no item is open
	asm.ORQ(open, signs)
	asm.ADDQ(operand.U8(nodeSize), node)
	asm.CMPQ(node, end)
	asm.JNE(operand.LabelRef("node"))

	closed := load(signs)
	asm.SHRQ(operand.U8(63), closed)
	asm.Store(closed.As8(), asm.Return("closed"))
	return kept
}

// choose turns the tallies into keys, and gives each node that is kept the row with the least.
func (s sifter) choose(end reg.Register) {
	l, tallies := param("l"), base("tallies")
	node, kept := load(field(l, "level_nodes")), load(end)
	asm.SUBQ(node, kept)
	asm.SHRQ(operand.U8(nodeShift), kept)
	asm.MOVQ(kept, length(l, "level_nodes"))
	asm.JEQ(operand.LabelRef("done"))

	asm.Label("alive")
	keys, best, left := s.vector(), s.vector(), load(s.stride)
	asm.VMOVUPS(s.firstKeys(), keys)
	asm.VMOVUPS(keys, best)
	asm.Label("tally")
	key := s.vector()
	asm.VMOVUPS(at(tallies), key)
	if s.words != wide {
		s.countToKey(key)
	}
	asm.VPADDD(keys, key, key)
	asm.VMOVUPS(key, at(tallies))
	asm.VPMINUD(key, best, best)
	asm.VPADDD(splat(s, uint32(lanes(s))), keys, keys)
	asm.ADDQ(operand.U8(s.bytes()), tallies)
	asm.SUBQ(operand.U32(2*s.bytes()), left)
	asm.JNE(operand.LabelRef("tally"))

	row := s.reduce(asm.VPMINUD, best)
	asm.ANDL(operand.U32(1<<itemBits-1), row.As32())
	asm.MOVL(row.As32(), field(node, "node_row"))
	asm.ADDQ(operand.U8(nodeSize), node)
	asm.CMPQ(node, end)
	asm.JNE(operand.LabelRef("alive"))
	asm.Label("done")
}

// firstKeys returns the keys of the first rows when they have no options, in the order in which
// halves leaves them. A count of 0 less one wraps round, so that a closed item is never chosen.
func (s sifter) firstKeys() operand.Mem {
	var keys []uint32
	for pair := 0; pair < lanes(s)/2; pair += 2 {
		for _, row := range []int{pair, pair + 1, pair + lanes(s)/2, pair + lanes(s)/2 + 1} {
			keys = append(keys, maxCount<<itemBits|uint32(row))
		}
	}
	return constant(keys)
}

func (s sifter) broadcast(word operand.Mem) reg.VecVirtual {
	v := s.vector()
	asm.VPBROADCASTQ(word, v)
	return v
}

// merged returns, for two vectors of rows, the union of their words under the live words.
func (s sifter) merged(rows reg.Register, live []reg.VecVirtual) (pair [2]reg.VecVirtual) {
	for i := range pair {
		pair[i] = s.vector()
		asm.VANDPS(at(rows).Offset(i*s.bytes()), live[0], pair[i])
	}
	for w := 1; w < len(live); w++ {
		if w%4 == 0 {
			rows = address(at(rows).Idx(s.stride, 4))
		}
		for i := range pair {
			s.orAnd(pair[i], live[w], s.word(rows, w%4).Offset(i*s.bytes()))
		}
	}
	return pair
}

// These have VSHUFPS take the even 32-bit lanes of two vectors, or the odd ones.
const lowHalves, highHalves = 0x88, 0xdd

func (s sifter) halves(which operand.U8, pair [2]reg.VecVirtual) reg.VecVirtual {
	v := s.vector()
	asm.VSHUFPS(which, pair[1], pair[0], v)
	return v
}

// narrowTally leaves the bits to be counted later.
func (s sifter) narrowTally(rows, _ reg.Register, live []reg.VecVirtual) reg.VecVirtual {
	pair := s.merged(rows, live)
	count := s.halves(lowHalves, pair)
	asm.VORPS(s.halves(highHalves, pair), count, count)
	return count
}

// wideTally counts the bits, and puts the count where a key has it.
func (s sifter) wideTally(rows, live reg.Register, _ []reg.VecVirtual) reg.VecVirtual {
	sums := [2]reg.VecVirtual{zeroVector(s), zeroVector(s)}
	rows = load(rows)
	w := zeroed()
	asm.Label("words")
	var liveWords []reg.VecVirtual
	for i := range fold {
		liveWords = append(liveWords, s.broadcast(at(live).Idx(w, 8).Offset(8*i)))
	}
	for i, merged := range s.merged(rows, liveWords) {
		s.countWords(merged)
		asm.VPADDD(merged, sums[i], sums[i])
	}
	asm.LEAQ(at(rows).Idx(s.stride, fold), rows)
	asm.ADDQ(operand.U8(fold), w)
	asm.CMPQ(w, field(s.view, "view_pitch"))
	asm.JNE(operand.LabelRef("words"))
	count := s.halves(lowHalves, sums)
	asm.VPMINUD(splat(s, maxCount), count, count)
	asm.VPSLLD(operand.U8(itemBits), count, count)
	return count
}

// These shuffle four lanes.
const swapPairs, swapNeighbours operand.U8 = 0x4e, 0xb1

// reduce combines the lanes of a vector.
func (s sifter) reduce(combine func(...operand.Op), v reg.VecVirtual) reg.GPVirtual {
	other, result := s.vector(), asm.GP64()
	if s.bytes() == 64 {
		asm.VEXTRACTI64X4(operand.U8(1), v, other.AsY())
		combine(other.AsY(), v.AsY(), v.AsY())
	}
	asm.VEXTRACTI128(operand.U8(1), v.AsY(), other.AsX())
	combine(other.AsX(), v.AsX(), v.AsX())
	for _, swap := range []operand.U8{swapPairs, swapNeighbours} {
		asm.VPSHUFD(swap, v.AsX(), other.AsX())
		combine(other.AsX(), v.AsX(), v.AsX())
	}
	asm.VMOVD(v.AsX(), result.As32())
	return result
}
