package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// These are the constants and sizes of ../exact/bitset.
const (
	narrow     = 8
	fold       = 4
	mostChunks = 6
	itemBits   = 22
	maxCount   = 1<<(32-itemBits) - 1
	nodeShift  = 4
	nodeSize   = 1 << nodeShift
	forkSize   = 16
)

// wide stands for any number of words above narrow.
const wide = 0

func bitset() {
	for words := range narrow + 1 {
		expand(words)
	}
	squeeze()
	transpose()
	for _, set := range []vectorSet{new(avx2), avx512{}} {
		for words := range narrow + 1 {
			sift(set, words)
		}
		for chunks := 1; chunks <= mostChunks; chunks++ {
			revise(set, chunks)
			clash(set, chunks)
		}
		pick(set)
	}
	cpuid()
}

func variant(name string, words int) string {
	if words == wide {
		return name + "Wide"
	}
	return fmt.Sprintf("%sWords%d", name, words)
}

// A column reaches four words that lie a stride apart.
type column struct{ stride, stride3 reg.Register }

func newColumn(words operand.Mem) column {
	stride := load(words)
	asm.SHLQ(operand.U8(3), stride)
	return column{stride, address(at(stride).Idx(stride, 2))}
}

func (c column) word(row reg.Register, w int) operand.Mem {
	return []operand.Mem{at(row), at(row).Idx(c.stride, 1), at(row).Idx(c.stride, 2), at(row).Idx(c.stride3, 1)}[w]
}

func cpuid() {
	function("cpuid", "func(leaf uint32) (eax, ebx uint32)")
	asm.Load(asm.Param("leaf"), reg.EAX)
	asm.XORL(reg.ECX, reg.ECX)
	asm.CPUID()
	asm.Store(reg.EAX, asm.Return("eax"))
	asm.Store(reg.EBX, asm.Return("ebx"))
	asm.RET()
}
