package main

import (
	"fmt"
	"math/bits"

	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const chunkBytes = 8 * fold

// A span is a row in registers. With AVX-512, the last may be half as long as the others.
type span []reg.VecVirtual

func newSpan(set vectorSet, chunks int) (s span) {
	for left := chunks * chunkBytes; left > 0; left -= set.bytes() {
		if left < set.bytes() {
			return append(s, asm.YMM())
		}
		s = append(s, set.vector())
	}
	return s
}

// in returns where vector i lies in a row.
func (s span) in(row operand.Mem, i int) operand.Mem { return row.Offset(i * int(s[0].Size())) }

func (s span) load(row operand.Mem) span {
	for i, v := range s {
		asm.VMOVUPS(s.in(row, i), v)
	}
	return s
}

func (s span) store(row operand.Mem) {
	for i, v := range s {
		asm.VMOVUPS(v, s.in(row, i))
	}
}

func times(r reg.GPVirtual, factor int) {
	if factor&(factor-1) == 0 {
		asm.SHLQ(operand.U8(bits.TrailingZeros(uint(factor))), r)
	} else {
		asm.IMUL3Q(operand.U32(factor), r, r)
	}
}

// revise keeps the live set in registers. It finds each item while it is still at work on the last,
// so that only the end of an item's options is hard to predict.
func revise(set vectorSet, chunks int) {
	function(fmt.Sprint("revise", set.name(), "Chunks", chunks), "func(v *view, live []uint64, keys []uint32, items int) (revised int)")
	pitch := chunks * chunkBytes
	v, revised := param("v"), zeroed()
	rows := load(field(v, "view_rows"))
	live := newSpan(set, chunks).load(at(base("live")))
	options := aligned(2*pitch+2*set.bytes(), set.bytes())
	firsts := options.Offset((pitch + set.bytes()) &^ (set.bytes() - 1))
	clashes := asm.YMM()
	asm.VPBROADCASTQ(field(v, "view_clashes"), clashes)
	for chunk := range chunks {
		var starts []uint32
		for w := range fold {
			starts = append(starts, uint32(64*pitch*(fold*chunk+w)), 0)
		}
		sum := asm.YMM()
		asm.VPADDQ(constant(starts), clashes, sum)
		asm.VMOVUPS(sum, firsts.Offset(chunk*chunkBytes))
	}
	asm.MOVQ(operand.U32(0), options.Offset(pitch))
	order := newKeyOrder(set)
	row := asm.GP64()
	order.next(row)
	times(row, pitch)

	asm.Label("item")
	doomed := newSpan(set, chunks).load(at(rows).Idx(row, 1))
	var words reg.GPVirtual
	for i, own := range doomed {
		both := like(own)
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
	asm.ORL(operand.U32(1<<(fold*chunks)), words.As32()) // the empty word after the last
	order.next(row)
	times(row, pitch)
	eachRow(options, firsts, words, pitch, func(clashes operand.Mem) {
		for i, d := range doomed {
			asm.VANDPS(doomed.in(clashes, i), d, d)
		}
	})
	for i, d := range doomed {
		asm.VXORPS(d, live[i], live[i])
	}
	asm.INCQ(revised)
	asm.CMPQ(revised, param("items"))
	asm.JNE(operand.LabelRef("item"))

	asm.Label("done")
	live.store(at(base("live")))
	asm.Store(revised, asm.Return("revised"))
	asm.VZEROUPPER()
	asm.RET()
}

// aligned returns memory on the stack that starts at a multiple of a power of two.
func aligned(size, powerOfTwo int) operand.Mem {
	start := address(asm.AllocLocal(size + powerOfTwo).Offset(powerOfTwo))
	asm.ANDQ(operand.I8(-powerOfTwo), start)
	return at(start)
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

func like(v reg.VecVirtual) reg.VecVirtual {
	if v.Size() == 64 {
		return asm.ZMM()
	}
	return asm.YMM()
}

// A keyOrder gives out the rows by rising keys. When its floor is taken from all the keys, those that
// it has given out wrap round to the largest.
type keyOrder struct {
	vectorSet
	floor      reg.VecVirtual // negated
	first, end reg.Register
	loops      int
}

func newKeyOrder(set vectorSet) *keyOrder {
	first := base("keys")
	return &keyOrder{vectorSet: set, floor: zeroVector(set), first: first, end: address(at(first).Idx(lengthOf("keys"), 4).Offset(-set.bytes()))}
}

func (o *keyOrder) next(row reg.GPVirtual) {
	o.loops++
	loop := fmt.Sprint("keys", o.loops)
	key, least, other := load(o.first), o.vector(), o.vector()
	asm.VPADDD(at(o.end), o.floor, least)
	asm.Label(loop)
	asm.VPADDD(at(key), o.floor, other)
	asm.VPMINUD(other, least, least)
	asm.ADDQ(operand.U8(o.bytes()), key)
	asm.CMPQ(key, o.end)
	asm.JCS(operand.LabelRef(loop))
	if o.bytes() == 64 {
		asm.VSHUFI64X2(operand.U8(0x4e), least, least, other)
		asm.VPMINUD(other, least, least)
		asm.VSHUFI64X2(operand.U8(0xb1), least, least, other)
	} else {
		asm.VPERM2I128(operand.U8(1), least, least, other)
	}
	asm.VPMINUD(other, least, least)
	for _, swap := range []operand.U8{0x4e, 0xb1} {
		asm.VPSHUFD(swap, least, other)
		asm.VPMINUD(other, least, least)
	}
	asm.VPSUBD(o.floor, least, least)
	asm.VXORPS(splat(o, 1<<32-1), least, o.floor) // the negative of one more
	asm.VMOVD(least.AsX(), row.As32())
	asm.ANDL(operand.U32(1<<itemBits-1), row.As32())
}

// clash writes each option's row: the union of the rows that it clears.
func clash(set vectorSet, chunks int) {
	function(fmt.Sprint("clash", set.name(), "Chunks", chunks), "func(t *Table, v *view)")
	v, pitch := param("v"), chunks*chunkBytes
	records, place, rows := load(field(param("t"), "Table_records")), load(field(v, "view_place")), load(field(v, "view_rows"))
	to, option := load(field(v, "view_clashes")), load(field(v, "view_options"))
	end := address(at(option).Idx(load(field(v, "view_size")), 4))

	asm.Label("option")
	record := address(at(records).Idx(load32(at(option)), 4))
	left := load32(field(record, "4*const_recordLength"))
	struck := newSpan(set, chunks)
	rowAt := func(entry operand.Mem) operand.Mem {
		row := load32(at(place).Idx(load32(entry), 4))
		times(row, pitch)
		asm.ADDQ(rows, row)
		return at(row)
	}
	unite := func(entry operand.Mem) {
		row := rowAt(entry)
		for i, v := range struck {
			asm.VORPS(struck.in(row, i), v, v)
		}
	}
	first := field(record, "4*const_recordRows")
	struck.load(rowAt(first))
	unite(first.Offset(4))
	for i := 2; i < 6; i += 2 {
		asm.CMPL(left.As32(), operand.U8(i))
		asm.JEQ(operand.LabelRef("united"))
		unite(first.Offset(4*i))
		unite(first.Offset(4*i+4))
	}
	asm.SUBQ(operand.U8(6), left)
	asm.JNE(operand.LabelRef("rows"))
	asm.Label("united")
	struck.store(at(to))
	asm.ADDQ(operand.U32(pitch), to)
	asm.ADDQ(operand.U8(4), option)
	asm.CMPQ(option, end)
	asm.JNE(operand.LabelRef("option"))
	asm.VZEROUPPER()
	asm.RET()
	asm.Label("rows")
	unite(first.Idx(left, 4).Offset(16))
	unite(first.Idx(left, 4).Offset(20))
	asm.SUBQ(operand.U8(2), left)
	asm.JNE(operand.LabelRef("rows"))
	asm.JMP(operand.LabelRef("united"))
}
