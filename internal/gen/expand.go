package main

import (
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// expand makes children in three loops, none of which branches on how many options a node has.
// The first lists the words that hold untried options, the second takes one bit a turn, and the
// third writes the live sets.
func expand(words int) {
	function(variant("expand", words), "func(t *Table, from, to *level, forks *fork)")
	pitch := load(field(load(field(param("from"), "level_view")), "view_pitch"))
	asm.SHLQ(operand.U8(3), pitch)
	listForks(words, pitch)
	takeForks()
	asm.CMPQ(field(param("from"), "level_squeezes"), operand.U8(0)) // the table's own view is shared
	asm.JEQ(operand.LabelRef("strike"))
	asm.CMPQ(length(load(field(param("from"), "level_view")), "view_clashes"), operand.U8(0))
	asm.JEQ(operand.LabelRef("strike"))
	strikeClashes(pitch)
	finishVectors()
	asm.Label("strike")
	strike(words, pitch)
	finishVectors()
}

// element returns the address of a node.
func element(nodes operand.Op, index reg.Register) reg.Register {
	node := load(index)
	asm.SHLQ(operand.U8(nodeShift), node)
	asm.ADDQ(nodes, node)
	return node
}

// offset turns an index into the address of that row or live set.
func offset(index reg.GPVirtual, pitch, base operand.Op) reg.GPVirtual {
	asm.IMULQ(pitch, index)
	asm.ADDQ(base, index)
	return index
}

// listForks lists enough forks to fill the batch, and then one that only names the next parent.
func listForks(words int, pitch reg.Register) {
	from, fork := param("from"), param("forks")
	view, next := load(field(from, "level_view")), load(field(from, "level_next"))
	room := load(length(param("to"), "level_nodes"))
	step := load(operand.U64(64 << 32)) // a fork's parent and first option are written as one word

	asm.Label("parent")
	parent := element(field(from, "level_nodes"), next)
	live := offset(load16(field(parent, "node_slot")), pitch, field(from, "level_live"))
	row := offset(load32(field(parent, "node_row")), pitch, field(view, "view_rows"))
	origin := load(next)
	list := func(rowWord, liveWord operand.Mem) {
		word := load(rowWord)
		asm.ANDQ(liveWord, word)
		asm.MOVQ(word, field(fork, "fork_options"))
		asm.MOVQ(origin, field(fork, "fork_parent"))
		asm.POPCNTQ(word, word)
		asm.CMOVQNE(address(at(fork).Offset(forkSize)), fork)
		asm.SUBQ(word, room)
		asm.ADDQ(step, origin)
	}
	for w := range words {
		list(at(row).Offset(8*w), at(live).Offset(8*w))
	}
	if words == wide {
		w := zeroed()
		asm.Label("word")
		list(at(row).Idx(w, 8), at(live).Idx(w, 8))
		asm.INCQ(w)
		asm.CMPQ(w, field(view, "view_words"))
		asm.JNE(operand.LabelRef("word"))
	}
	asm.INCQ(next)
	asm.TESTQ(room, room)
	asm.JLE(operand.LabelRef("listed"))
	asm.CMPQ(next, length(from, "level_nodes"))
	asm.JNE(operand.LabelRef("parent"))

	asm.Label("listed")
	asm.MOVQ(next, field(fork, "fork_parent"))
	none := zeroed()
	asm.TESTQ(room, room)
	asm.CMOVQLT(none, room)
	asm.SUBQ(room, length(param("to"), "level_nodes"))
}

// takeForks writes the children's nodes. Until they are sifted, their row holds their parent's slot
// and, in its upper half, the low bits of the view's number for their option.
func takeForks() {
	from, to, fork := param("from"), param("to"), param("forks")
	options, records := load(field(load(field(from, "level_view")), "view_options")), load(field(param("t"), "Table_records"))
	child, made := load(field(to, "level_nodes")), zeroed()
	untried := load(field(fork, "fork_options"))

	asm.Label("child")
	index, option := load16(field(fork, "fork_parent")), asm.GP64()
	asm.TZCNTQ(untried, option)
	asm.ADDL(field(fork, "fork_first"), option.As32())
	asm.MOVW(option.As16(), field(child, "node_row").Offset(2))
	asm.MOVL(at(options).Idx(option, 4), option.As32())
	asm.BLSRQ(untried, untried)
	asm.CMOVQEQ(field(fork, "fork_options").Offset(forkSize), untried)
	asm.CMOVQEQ(address(at(fork).Offset(forkSize)), fork)

	parent := element(field(from, "level_nodes"), index)
	asm.MOVW(index.As16(), field(child, "node_parent"))
	asm.MOVW(made.As16(), field(child, "node_slot"))
	asm.MOVL(option.As32(), field(child, "node_option"))
	open := load32(field(parent, "node_open"))
	asm.SUBL(field(records, "4*const_recordCloses").Idx(option, 4), open.As32())
	asm.MOVL(open.As32(), field(child, "node_open"))
	asm.MOVW(load16(field(parent, "node_slot")).As16(), field(child, "node_row"))
	asm.ADDQ(operand.U8(nodeSize), child)
	asm.INCQ(made)
	asm.CMPQ(made, length(to, "level_nodes"))
	asm.JNE(operand.LabelRef("child"))
	asm.MOVQ(load16(field(fork, "fork_parent")), field(from, "level_next"))
}

// strike writes each child's live set: its parent's, less the rows that its option clears.
func strike(words int, pitch reg.Register) {
	from, to := param("from"), param("to")
	view := load(field(from, "level_view"))
	records, place := load(field(param("t"), "Table_records")), load(field(view, "view_place"))
	child, childLive := load(field(to, "level_nodes")), load(field(to, "level_live"))
	end := local(element(child, load(length(to, "level_nodes"))))
	struck := make([]reg.VecVirtual, max((words+3)/4, 1))

	asm.Label("live")
	live := offset(load16(field(child, "node_row")), pitch, field(from, "level_live"))
	rows := load(field(view, "view_rows"))
	var liveEnd reg.Register
	if words == wide {
		liveEnd = address(at(live).Idx(pitch, 1))
		asm.Label("vector")
	}
	record := address(at(records).Idx(load32(field(child, "node_option")), 4))
	left := load32(field(record, "4*const_recordLength"))
	for i := range struck {
		struck[i] = zeroVector(new(avx2))
	}
	asm.Label("rows")
	for second := range 2 { // the last two of the rows that are left
		tableRow := load32(field(record, "4*const_recordRows").Idx(left, 4).Offset(4*second - 8))
		row := load32(at(place).Idx(tableRow, 4))
		if words == wide {
			asm.IMULQ(pitch, row)
		} else {
			asm.SHLQ(operand.U8(4+len(struck)), row) // a row is one vector or two: 32 or 64 bytes
		}
		for i, v := range struck {
			asm.VPOR(at(rows).Idx(row, 1).Offset(32*i), v, v)
		}
	}
	asm.SUBQ(operand.U8(2), left)
	asm.JNE(operand.LabelRef("rows"))
	for i, v := range struck {
		asm.VPANDN(at(live).Offset(32*i), v, v)
		asm.VMOVDQU(v, at(childLive).Offset(32*i))
	}
	asm.ADDQ(operand.U8(32*len(struck)), childLive)
	if words == wide {
		asm.ADDQ(operand.U8(32), rows)
		asm.ADDQ(operand.U8(32), live)
		asm.CMPQ(live, liveEnd)
		asm.JNE(operand.LabelRef("vector"))
	}
	asm.ADDQ(operand.U8(nodeSize), child)
	asm.CMPQ(child, end)
	asm.JNE(operand.LabelRef("live"))
}

// strikeClashes is strike for a view that has clashes.
func strikeClashes(pitch reg.Register) {
	from, to := param("from"), param("to")
	clashes := load(field(load(field(from, "level_view")), "view_clashes"))
	child, childLive := load(field(to, "level_nodes")), load(field(to, "level_live"))
	end := element(child, load(length(to, "level_nodes")))

	asm.Label("clashes")
	live := offset(load16(field(child, "node_row")), pitch, field(from, "level_live"))
	row, done, v := offset(load16(field(child, "node_row").Offset(2)), pitch, clashes), zeroed(), asm.YMM()
	asm.Label("chunk")
	asm.VMOVDQU(at(row).Idx(done, 1), v)
	asm.VPANDN(at(live).Idx(done, 1), v, v)
	asm.VMOVDQU(v, at(childLive).Idx(done, 1))
	asm.ADDQ(operand.U8(chunkBytes), done)
	asm.CMPQ(done, pitch)
	asm.JNE(operand.LabelRef("chunk"))
	asm.ADDQ(pitch, childLive)
	asm.ADDQ(operand.U8(nodeSize), child)
	asm.CMPQ(child, end)
	asm.JNE(operand.LabelRef("clashes"))
}
