package main

import (
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// squeeze takes each live word in parts that do not straddle a word of the new view.
func squeeze() {
	function("squeezePEXT", "func(to []uint64, pitch int, from []uint64, starts []int, live []uint64)")
	source, pitch, count := base("from"), param("pitch"), lengthOf("starts")
	starts, target := address(at(base("starts")).Idx(count, 8)), local(base("to"))
	asm.NEGQ(count)
	firstRow := local(count)
	live, words := liveParam()
	filled := zeroed()

	asm.Label("word")
	mask := load(at(live))
	asm.Label("part")
	asm.TESTQ(mask, mask)
	asm.JEQ(operand.LabelRef("next"))
	part := load(operand.I32(-1))
	asm.SHRXQ(filled, part, part)
	asm.PDEPQ(mask, part, part)
	asm.XORQ(part, mask)

	i, out := load(firstRow), load(target)
	asm.Label("row")
	word := load(at(source).Idx(load(at(starts).Idx(i, 8)), 8))
	asm.PEXTQ(part, word, word)
	asm.SHLXQ(filled, word, word)
	asm.ORQ(word, at(out))
	asm.LEAQ(at(out).Idx(pitch, 8), out)
	asm.INCQ(i)
	asm.JNE(operand.LabelRef("row"))

	asm.POPCNTQ(part, part)
	asm.ADDQ(part, filled)
	asm.CMPQ(filled, operand.U8(64))
	asm.JNE(operand.LabelRef("next"))
	asm.XORL(filled.As32(), filled.As32())
	asm.ADDQ(operand.U8(8), target)
	asm.JMP(operand.LabelRef("part"))

	asm.Label("next")
	asm.ADDQ(operand.U8(8), source)
	nextWord(live, words)
	asm.RET()
}

// transpose copies blocks of four rows by four words.
func transpose() {
	function("transposeAVX2", "func(v *view)")
	v := param("v")
	across, down := newColumn(field(v, "view_pitch")), newColumn(field(v, "view_scanned"))
	source, row := load(field(v, "view_rows")), zeroed()

	asm.Label("rows")
	target, words := address(at(load(field(v, "view_columns"))).Idx(row, 8)), load(field(v, "view_pitch"))
	asm.Label("words")
	for w := 0; w < 4; w += 2 {
		even, odd, out := asm.YMM(), asm.YMM(), asm.YMM()
		for r, half := range []reg.VecVirtual{even, odd} {
			asm.VMOVDQU(across.word(source, r).Offset(8*w), half.AsX())
			asm.VINSERTI128(operand.U8(1), across.word(source, r+2).Offset(8*w), half, half)
		}
		asm.VPUNPCKLQDQ(odd, even, out)
		asm.VMOVDQU(out, down.word(target, w))
		asm.VPUNPCKHQDQ(odd, even, out)
		asm.VMOVDQU(out, down.word(target, w+1))
	}
	asm.ADDQ(operand.U8(32), source)
	asm.LEAQ(at(target).Idx(down.stride, 4), target)
	asm.SUBQ(operand.U8(4), words)
	asm.JNE(operand.LabelRef("words"))
	asm.ADDQ(across.stride3, source)
	asm.ADDQ(operand.U8(4), row)
	asm.CMPQ(row, field(v, "view_scanned"))
	asm.JNE(operand.LabelRef("rows"))
	finishVectors()
}

func pick(set vectorSet) {
	function("pick"+set.name(), "func(to, from []int32, live []uint64)")
	to, from := base("to"), base("from")
	live, words := liveParam()
	loadMask := map[int]func(_, _ operand.Op){8: asm.MOVBLZX, 16: asm.MOVWLZX}[lanes(set)]

	asm.Label("word")
	for bit := 0; bit < 64; bit += lanes(set) {
		mask := asm.GP64()
		loadMask(at(live).Offset(bit/8), mask.As32())
		asm.VMOVUPS(set.compress(at(from).Offset(4*bit), mask), at(to))
		asm.POPCNTQ(mask, mask)
		asm.LEAQ(at(to).Idx(mask, 4), to)
	}
	asm.ADDQ(operand.U32(4*64), from)
	nextWord(live, words)
	finishVectors()
}

func liveParam() (live, words reg.Register) {
	return base("live"), lengthOf("live")
}

func nextWord(live, words reg.Register) {
	asm.ADDQ(operand.U8(8), live)
	asm.DECQ(words)
	asm.JNE(operand.LabelRef("word"))
}
