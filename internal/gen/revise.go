package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// revise keeps the live set in registers. It finds each item while it is still at work on the last,
// so that only the end of an item's options is hard to predict.
func revise(set vectorSet, chunks int) {
	function(fmt.Sprint("revise", set.name(), "Chunks", chunks), "func(v *view, live []uint64, keys []uint32, items int) (revised int)")
	pitch := chunks * chunkBytes
	v, revised := param("v"), zeroed()
	rows := load(field(v, "view_rows"))
	live := newSpan(set, chunks).load(at(base("live")))
	// An item's live options go to memory, with an empty word after them.
	options := aligned(2*pitch+2*set.bytes(), set.bytes())
	firsts := options.Offset((pitch + set.bytes()) &^ (set.bytes() - 1))
	listFirsts(firsts, field(v, "view_clashes"), chunks)
	asm.MOVQ(operand.U32(0), options.Offset(pitch))
	order := newKeyOrder(set)
	row := asm.GP64()
	order.next("firstKey", row)
	times(row, pitch)

	asm.Label("item")
	doomed := newSpan(set, chunks).load(at(rows).Idx(row, 1))
	var words reg.GPVirtual
	for i, both := range newSpan(set, chunks) {
		own := doomed[i]
		asm.VANDPS(live[i], own, both)
		asm.VMOVUPS(both, doomed.in(options, i))
		some := set.wordsNotZero(both)
		asm.VANDNPS(live[i], own, own)
		if i == 0 {
			words = some
			continue
		}
		asm.SHLL(operand.U8(i*set.bytes()/8), some.As32())
		asm.ORL(some.As32(), words.As32())
	}
	asm.TESTL(words.As32(), words.As32())
	asm.JEQ(operand.LabelRef("done"))
	asm.ORL(operand.U32(1<<(fold*chunks)), words.As32())
	order.next("nextKey", row)
	times(row, pitch)
	eachRow(options, firsts, words, pitch, func(clashes operand.Mem) { doomed.combine(asm.VANDPS, clashes) })
	for i, d := range doomed {
		asm.VXORPS(d, live[i], live[i])
	}
	asm.INCQ(revised)
	asm.CMPQ(revised, param("items"))
	asm.JNE(operand.LabelRef("item"))

	asm.Label("done")
	live.store(at(base("live")))
	asm.Store(revised, asm.Return("revised"))
	finishVectors()
}

// aligned returns memory on the stack that starts at a multiple of a power of two.
func aligned(size, powerOfTwo int) operand.Mem {
	start := address(asm.AllocLocal(size + powerOfTwo).Offset(powerOfTwo))
	asm.ANDQ(operand.I8(-powerOfTwo), start)
	return at(start)
}

// listFirsts stores, for each word of a row, the address of its first option's clashes.
func listFirsts(to, clashes operand.Mem, chunks int) {
	start := asm.YMM()
	asm.VPBROADCASTQ(clashes, start)
	for chunk := range chunks {
		var offsets []uint32
		for w := range fold {
			offsets = append(offsets, uint32(64*(fold*chunk+w)*chunks*chunkBytes), 0)
		}
		sum := asm.YMM()
		asm.VPADDQ(constant(offsets), start, sum)
		asm.VMOVUPS(sum, to.Offset(chunk*chunkBytes))
	}
}

// eachRow writes one flat loop over the bits of those words of a set that words names. The last that
// it names is empty, and no other. Firsts has the address of each word's first row.
func eachRow(set, firsts operand.Mem, words reg.GPVirtual, pitch int, body func(row operand.Mem)) {
	w, row, later := asm.GP64(), asm.GP64(), asm.GP64()
	asm.TZCNTQ(words, w)
	asm.BLSRQ(words, words)
	word, first := load(set.Idx(w, 8)), load(firsts.Idx(w, 8))

	asm.Label("bit")
	asm.TZCNTQ(word, row)
	times(row, pitch)
	asm.ADDQ(first, row)
	body(at(row))
	asm.TZCNTQ(words, w)
	asm.BLSRQ(words, later)
	asm.BLSRQ(word, word)
	asm.CMOVQEQ(set.Idx(w, 8), word)
	asm.CMOVQEQ(firsts.Idx(w, 8), first)
	asm.CMOVQEQ(later, words)
	asm.TESTQ(word, word)
	asm.JNE(operand.LabelRef("bit"))
}

// A keyOrder gives out the rows by rising keys. When its floor is taken from all the keys, those that
// it has given out wrap round to the largest.
type keyOrder struct {
	vectorSet
	minusFloor  reg.VecVirtual
	first, last reg.Register // of the vectors of keys
}

func newKeyOrder(set vectorSet) keyOrder {
	first := base("keys")
	return keyOrder{set, zeroVector(set), first, address(at(first).Idx(lengthOf("keys"), 4).Offset(-set.bytes()))}
}

// next writes a loop with the given label, which sets row.
func (o keyOrder) next(label string, row reg.GPVirtual) {
	key, least, other := load(o.first), o.vector(), o.vector()
	asm.VPADDD(at(o.last), o.minusFloor, least)
	asm.Label(label)
	asm.VPADDD(at(key), o.minusFloor, other)
	asm.VPMINUD(other, least, least)
	asm.ADDQ(operand.U8(o.bytes()), key)
	asm.CMPQ(key, o.last)
	asm.JCS(operand.LabelRef(label))

	// Every lane gets the least.
	if o.bytes() == 64 {
		asm.VSHUFI64X2(swapPairs, least, least, other)
		asm.VPMINUD(other, least, least)
		asm.VSHUFI64X2(swapNeighbours, least, least, other)
	} else {
		asm.VPERM2I128(operand.U8(1), least, least, other)
	}
	asm.VPMINUD(other, least, least)
	for _, swap := range []operand.U8{swapPairs, swapNeighbours} {
		asm.VPSHUFD(swap, least, other)
		asm.VPMINUD(other, least, least)
	}
	asm.VPSUBD(o.minusFloor, least, least)
	asm.VXORPS(splat(o, 1<<32-1), least, o.minusFloor) // the floor is one more
	asm.VMOVD(least.AsX(), row.As32())
	asm.ANDL(operand.U32(1<<itemBits-1), row.As32())
}
