package main

// An expansion makes children in two loops, neither of which branches on how many options a node has.
// The first lists the words that hold untried options, and the second takes one bit of them a turn.
type expansion struct {
	clearing
	words, chunks              int
	rows, parents, parentsLive reg
	room                       reg // for children
}

func expand(name string, words int) {
	function(name, "(t *Table, from, to *level, forks *fork)", 0)
	from := param("from")
	v := load(from.at("level_view"))
	e := expansion{clearing{load(v.at("view_place")), load(v.at("view_pitch"))}, words, (words + fold - 1) / fold,
		load(v.at("view_rows")), load(from.at("level_nodes")), load(from.at("level_live")), paramField("to", "level_nodes+8")}
	op("LSL", 3, e.pitch)
	e.listForks(from, v)
	e.takeForks(from, v)
	op("RET")
}

// liveOf writes the address of a parent's live set.
func (e expansion) liveOf(parent, live reg) {
	op("MOVHU", parent.at("node_slot"), live)
	op("MADD", e.pitch, e.parentsLive, live, live)
}

// listForks lists a fork for each child, which is enough and spares counting their bits. An empty one
// follows, which names the next parent.
func (e expansion) listForks(from, v reg) {
	defer scope()()
	fork, enough, next, last := param("forks"), newReg(), load(from.at("level_next")), load(from.at("level_nodes+8"))
	op("ADD", e.room.shifted(4), fork, enough)
	step := load(64 << 32) // a fork's parent and first option are written as one word

	label("parent")
	live, row, origin, word, other := newReg(), newReg(), load(next), newReg(), newReg()
	op("ADD", next.shifted(nodeShift), e.parents, other)
	e.liveOf(other, live)
	op("MOVWU", other.at("node_row"), row)
	op("MADD", e.pitch, e.rows, row, row)
	list := func() {
		op("MOVD.P", row.at(8), word)
		op("MOVD.P", live.at(8), other)
		op("ANDS", other, word)
		op("STP", pair(word, origin), fork.at("fork_options"))
		op("ADD", forkBytes, fork, other)
		op("CSEL", "NE", other, fork, fork)
		op("ADD", step, origin)
	}
	if e.words == wide {
		left := load(v.at("view_words"))
		label("word")
		list()
		op("SUBS", 1, left)
		op("BNE", "word")
	} else {
		for range e.words {
			list()
		}
	}
	op("ADD", 1, next)
	op("CMP", enough, fork)
	op("CCMP", "LO", next, last, zeroFlag)
	op("BNE", "parent")
	op("STP", pair("ZR", next), fork.at("fork_options"))
}

// zeroFlag has CCMP report equality where its condition fails.
const zeroFlag = 4

// takeForks writes the children, until the forks or the room run out.
func (e expansion) takeForks(from, v reg) {
	fork, records, options := param("forks"), paramField("t", "Table_records"), load(v.at("view_options"))
	child, childLive, made := paramField("to", "level_nodes"), paramField("to", "level_live"), load(0)
	untried := load(fork.at("fork_options"))

	label("child")
	record, live := newReg(), newReg()
	release := scope()
	parent, open, other := newReg(), newReg(), newReg()
	op("LDPW", fork.at("fork_parent"), pair(parent, other))
	lowestBit(untried, record)
	op("ADD", other, record)
	op("MOVWU", options.index(record, 2), record)
	op("MOVH", parent, child.at("node_parent"))
	op("MOVH", made, child.at("node_slot"))
	op("MOVW", record, child.at("node_option"))
	op("ADD", record.shifted(2), records, record)
	op("ADD", parent.shifted(nodeShift), e.parents, parent)
	op("MOVWU", parent.at("node_open"), open)
	op("MOVWU", record.at("(4*const_recordCloses)"), other)
	op("SUB", other, open)
	op("MOVW", open, child.at("node_open"))
	e.liveOf(parent, live)

	dropLowestBit(untried, other, untried)
	op("MOVD", fork.at(forkBytes), other)
	op("CSEL", "EQ", other, untried, untried)
	op("ADD", forkBytes, fork, other)
	op("CSEL", "EQ", other, fork, fork)
	release()

	e.strike(record, live, childLive)
	op("ADD", nodeBytes, child)
	op("ADD", 1, made)
	op("CMP", e.room, made)
	op("CCMP", "NE", untried, 0, zeroFlag)
	op("BNE", "child")

	op("MOVD", made, param("to").at("level_nodes+8"))
	op("MOVWU", fork.at("fork_parent"), made)
	op("MOVD", made, from.at("level_next"))
}

// strike writes a child's live set, and moves past it: its parent's, less the rows that its option clears.
// A wide one is taken a chunk at a time.
func (e expansion) strike(record, live, childLive reg) {
	defer scope()()
	rows, chunks, left := e.rows, e.chunks, newReg()
	if e.words == wide {
		rows, chunks = load(e.rows), 1
		op("MOVD", e.pitch, left)
		label("chunk")
	}
	struck, was := newSpan(chunks), newSpan(chunks)
	was.load(live, 0)
	e.union(struck, record, rows)
	for i, v := range was {
		encoded("VBIC B16", struck[i], v, v)
	}
	was.store(childLive, 0)
	op("ADD", chunks*chunkBytes, childLive)
	if e.words == wide {
		op("ADD", chunkBytes, rows)
		op("ADD", chunkBytes, live)
		op("SUBS", chunkBytes, left)
		op("BNE", "chunk")
	}
}
