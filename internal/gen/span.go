package main

import (
	"math/bits"

	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const chunkBytes = 8 * fold

// A span is a row of a few chunks, in registers. With AVX-512, the last may be half as long as the others.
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

// combine applies an instruction to each vector and its part of a row.
func (s span) combine(instruction func(...operand.Op), row operand.Mem) {
	for i, v := range s {
		instruction(s.in(row, i), v, v)
	}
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
