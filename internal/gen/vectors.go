package main

import (
	"fmt"
	"slices"

	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// A vectorSet is the few steps in which AVX2 and AVX-512 differ.
type vectorSet interface {
	name() string
	bytes() int
	vector() reg.VecVirtual
	// prepare loads the constants for counting rows of so many words.
	prepare(words int)
	// orAnd sets sum to sum | a&b.
	orAnd(sum, a reg.VecVirtual, b operand.Mem)
	// countWords replaces each 64-bit lane by its number of bits.
	countWords(v reg.VecVirtual)
	// countToKey replaces each 32-bit lane by its number of bits, shifted up by itemBits.
	countToKey(v reg.VecVirtual)
	// countEmpty adds 1 to each 32-bit lane of sums for which v has 0. It may change v.
	countEmpty(v, sums reg.VecVirtual)
	// wordsNotZero returns a bit for each 64-bit lane of v that is not 0. It may change v.
	wordsNotZero(v reg.VecVirtual) reg.GPVirtual
	// compress returns those 32-bit lanes at from whose bits are set in mask, moved to the front.
	compress(from operand.Mem, mask reg.GPVirtual) reg.VecVirtual
}

func lanes(set vectorSet) int { return set.bytes() / 4 }

var constants = map[string]operand.Mem{}

func constant(lanes []uint32) operand.Mem {
	key := fmt.Sprint(lanes)
	if _, known := constants[key]; !known {
		constants[key] = asm.StaticGlobal(fmt.Sprint("constant", len(constants)))
		asm.DataAttributes(attr.RODATA | attr.NOPTR)
		for i, lane := range lanes {
			asm.AddDatum(4*i, operand.U32(lane))
		}
	}
	return constants[key]
}

func splat(set vectorSet, lane uint32) operand.Mem {
	return constant(slices.Repeat([]uint32{lane}, lanes(set)))
}

func zeroVector(set vectorSet) reg.VecVirtual {
	v := set.vector()
	asm.VXORPS(v, v, v)
	return v
}

// finishVectors returns from a kernel that has used wide vectors, whose upper halves would slow later SSE code.
func finishVectors() {
	asm.VZEROUPPER()
	asm.RET()
}

// avx2 has no instruction that counts bits, so it looks up each nibble's count with VPSHUFB.
type avx2 struct{ nibbleBits, lowNibbles, zero reg.VecVirtual }

// These are the largest powers of two by which VPMADDUBSW and VPMADDWD can multiply.
const byteShift, pairShift = 6, 14

func (*avx2) name() string           { return "AVX2" }
func (*avx2) bytes() int             { return 32 }
func (*avx2) vector() reg.VecVirtual { return asm.YMM() }

func (a *avx2) prepare(words int) {
	table := []uint32{0x02010100, 0x03020201, 0x03020201, 0x04030302} // a byte for each nibble
	if words != wide {
		// The two multiplications that add up a lane's bytes also shift it, with the table's help.
		for i := range table {
			table[i] <<= itemBits - byteShift - pairShift
		}
	}
	a.nibbleBits, a.lowNibbles, a.zero = a.vector(), a.vector(), zeroVector(a)
	asm.VMOVUPS(constant(slices.Repeat(table, 2)), a.nibbleBits)
	asm.VMOVUPS(splat(a, 0x0f0f0f0f), a.lowNibbles)
}

func (a *avx2) orAnd(sum, x reg.VecVirtual, y operand.Mem) {
	both := a.vector()
	asm.VPAND(y, x, both)
	asm.VPOR(both, sum, sum)
}

func (a *avx2) countBytes(v reg.VecVirtual) {
	high := a.vector()
	asm.VPSRLW(operand.U8(4), v, high)
	for _, nibbles := range []reg.VecVirtual{v, high} {
		asm.VPAND(a.lowNibbles, nibbles, nibbles)
		asm.VPSHUFB(nibbles, a.nibbleBits, nibbles)
	}
	asm.VPADDB(high, v, v)
}

func (a *avx2) countWords(v reg.VecVirtual) {
	a.countBytes(v)
	asm.VPSADBW(a.zero, v, v)
}

func (a *avx2) countToKey(v reg.VecVirtual) {
	a.countBytes(v)
	asm.VPMADDUBSW(splat(a, 0x01010101<<byteShift), v, v)
	asm.VPMADDWD(splat(a, 0x00010001<<pairShift), v, v)
}

func (a *avx2) countEmpty(v, sums reg.VecVirtual) {
	asm.VPCMPEQD(a.zero, v, v)
	asm.VPSUBD(v, sums, sums)
}

func (a *avx2) wordsNotZero(v reg.VecVirtual) reg.GPVirtual {
	words := asm.GP64()
	asm.VPCMPEQQ(splat(a, 0), v, v)
	asm.VMOVMSKPD(v, words.As32())
	asm.XORL(operand.U8(1<<fold-1), words.As32())
	return words
}

func (a *avx2) compress(from operand.Mem, mask reg.GPVirtual) reg.VecVirtual {
	v := a.vector()
	asm.VPMOVZXBD(at(address(operand.NewDataAddr(operand.Symbol{Name: "·bitPositions"}, 0))).Idx(mask, 8), v)
	asm.VPERMD(from, v, v)
	return v
}

type avx512 struct{}

func (avx512) name() string           { return "AVX512" }
func (avx512) bytes() int             { return 64 }
func (avx512) vector() reg.VecVirtual { return asm.ZMM() }
func (avx512) prepare(int)            {}

func (avx512) orAnd(sum, a reg.VecVirtual, b operand.Mem) {
	const firstOrBothOthers = 0xf8 // as a truth table
	asm.VPTERNLOGQ(operand.U8(firstOrBothOthers), b, a, sum)
}

func (avx512) countWords(v reg.VecVirtual) { asm.VPOPCNTQ(v, v) }

func (avx512) countToKey(v reg.VecVirtual) {
	asm.VPOPCNTD(v, v)
	asm.VPSLLD(operand.U8(itemBits), v, v)
}

func (a avx512) countEmpty(v, sums reg.VecVirtual) {
	empty := asm.K()
	asm.VPTESTNMD(v, v, empty)
	asm.VPADDD(splat(a, 1), sums, empty, sums)
}

func (avx512) wordsNotZero(v reg.VecVirtual) reg.GPVirtual {
	k, words := asm.K(), asm.GP64()
	asm.VPTESTMQ(v, v, k)
	asm.KMOVB(k, words.As32())
	return words
}

func (avx512) compress(from operand.Mem, mask reg.GPVirtual) reg.VecVirtual {
	k, v := asm.K(), asm.ZMM()
	asm.KMOVW(mask.As32(), k)
	asm.VMOVUPS(from, v)
	asm.VPCOMPRESSD(v, k, v)
	return v
}
