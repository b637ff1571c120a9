package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/operand"
)

// usualRows is how many of an option's rows are read without a loop: those of a pentomino and its piece.
const usualRows = 6

// clash writes each option's clashes: the union of the rows that it clears.
func clash(set vectorSet, chunks int) {
	function(fmt.Sprint("clash", set.name(), "Chunks", chunks), "func(t *Table, v *view)")
	v, pitch := param("v"), chunks*chunkBytes
	records, place, rows := load(field(param("t"), "Table_records")), load(field(v, "view_place")), load(field(v, "view_rows"))
	to, option := load(field(v, "view_clashes")), load(field(v, "view_options"))
	end := address(at(option).Idx(load(field(v, "view_size")), 4))
	row := func(entry operand.Mem) operand.Mem {
		start := load32(at(place).Idx(load32(entry), 4))
		times(start, pitch)
		asm.ADDQ(rows, start)
		return at(start)
	}

	asm.Label("option")
	record := address(at(records).Idx(load32(at(option)), 4))
	entries, left := field(record, "4*const_recordRows"), load32(field(record, "4*const_recordLength"))
	union := newSpan(set, chunks).load(row(entries))
	for i := 1; i < usualRows; i++ {
		union.combine(asm.VORPS, row(entries.Offset(4*i)))
		if i%2 == 1 {
			asm.CMPL(left.As32(), operand.U8(i+1))
			asm.JEQ(operand.LabelRef("united"))
		}
	}
	asm.Label("more")
	union.combine(asm.VORPS, row(entries.Idx(left, 4).Offset(-4)))
	asm.DECQ(left)
	asm.CMPQ(left, operand.U8(usualRows))
	asm.JNE(operand.LabelRef("more"))

	asm.Label("united")
	union.store(at(to))
	asm.ADDQ(operand.U32(pitch), to)
	asm.ADDQ(operand.U8(4), option)
	asm.CMPQ(option, end)
	asm.JNE(operand.LabelRef("option"))
	finishVectors()
}
