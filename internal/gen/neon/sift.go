package main

// A view's columns lie in blocks of four rows, which have the first word of each row, then the second, and
// so on. So sift reads them straight through. It takes two blocks at a time.
const blockRows, siftRows = 4, 8

func transpose() {
	function("transposeNEON", "(v *view)", 0)
	v := param("v")
	from, to, pitch, left := load(v.at("view_rows")), load(v.at("view_columns")), load(v.at("view_pitch")), load(v.at("view_scanned"))

	label("block")
	words, rows, loaded := load(pitch), []reg{newReg(), newReg(), newReg(), newReg()}, newVecs(blockRows)
	for _, row := range rows {
		op("MOVD", from, row)
		op("ADD", pitch.shifted(3), from)
	}
	label("words")
	for i, row := range rows {
		op("FMOVQ.P", row.at(16), loaded[i].whole())
	}
	op("VST4.P", listAs("D2", loaded), to.at(64))
	op("SUBS", 2, words)
	op("BNE", "words")
	op("SUBS", blockRows, left)
	op("BNE", "block")
	op("RET")
}

// A sifter writes two loops over a batch. The first packs each row's live options into a lane of 32 bits,
// a tally, which is enough to drop the dead nodes. The second makes keys of the others' tallies.
type sifter struct {
	words             int
	l, v, scanned     reg
	nodes, allTallies reg
}

func sift(name string, words int) {
	function(name, "(l *level, tallies []uint32) bool", 0)
	l := param("l")
	v := load(l.at("level_view"))
	s := sifter{words, l, v, load(v.at("view_scanned")), load(l.at("level_nodes")), base("tallies")}
	kept := load(0)
	s.dropDead(kept)
	op("MOVD", kept, l.at("level_nodes+8"))
	op("CBZ", kept, "done")
	s.choose(kept)
	label("done")
	op("RET")
}

func (s sifter) dropDead(kept reg) {
	defer scope()()
	node, left, keptTallies, noneClosed := load(s.nodes), load(s.l.at("level_nodes+8")), load(s.allTallies), load(1)
	columns, allLive, pitch := load(s.v.at("view_columns")), load(s.l.at("level_live")), load(s.v.at("view_pitch"))
	op("LSL", 3, pitch)
	tally, reached := newVecs(2), newVec()
	var most vec
	if s.words == wide {
		most = splat(maxCount)
	}

	label("node")
	live := newReg()
	op("MOVHU", node.at("node_slot"), live)
	op("MADD", pitch, allLive, live, live)
	var liveWords []vec
	if s.words != wide {
		liveWords = newVecs(s.words)
		broadcast(live, liveWords)
	}
	rows, rowsLeft, tallies := load(columns), load(s.scanned), load(keptTallies)
	op("VMOVI", 0, reached)

	label("rows")
	if s.words == wide {
		wideTallies(tally, rows, live, pitch, most)
	} else {
		narrowTallies(tally, rows, liveWords)
	}
	op("VST1.P", list(tally...), tallies.at(4*siftRows))
	for _, t := range tally {
		op("VCMTST", t.as("S4"), t.as("S4"), t.as("S4"))
	}
	op("VADD", tally[1].as("S4"), tally[0].as("S4"), tally[0].as("S4"))
	op("VSUB", tally[0].as("S4"), reached.as("S4"), reached.as("S4"))
	op("SUBS", siftRows, rowsLeft)
	op("BNE", "rows")

	// The node is written in any case, and overwritten by the next unless each open item has an option.
	open, count, to := newReg(), newReg(), newReg()
	op("MOVWU", node.at("node_open"), open)
	op("FMOVQ.P", node.at(nodeBytes), tally[0].whole())
	op("ADD", kept.shifted(nodeShift), s.nodes, to)
	op("FMOVQ", tally[0].whole(), to.at(0))
	op("VADDV", reached.as("S4"), reached.scalar())
	op("VMOV", reached.lane(0), count)
	op("CMP", open, count)
	op("CINC", "EQ", kept, kept)
	op("CSEL", "EQ", tallies, keptTallies, keptTallies)
	op("CMP", 0, open)
	op("CSEL", "EQ", "ZR", noneClosed, noneClosed)
	op("SUBS", 1, left)
	op("BNE", "node")
	op("EOR", 1, noneClosed)
	op("MOVB", noneClosed, result())
}

// broadcast fills each vector with a word of its own, and moves past those.
func broadcast(from reg, words []vec) {
	for _, v := range words {
		op("VLD1R.P", from.at(8), listAs("D2", []vec{v}))
	}
}

// merge writes, for the rows of a block, the union of some words under the live words. Two rows are in each vector.
func merge(merged span, block reg, offset int, live []vec) {
	defer scope()()
	next := newSpan(1)
	for w, liveWord := range live {
		to := next
		if w == 0 {
			to = merged
		}
		to.load(block, offset+8*blockRows*w)
		for i, v := range to {
			op("VAND", liveWord, v, v)
			if w > 0 {
				op("VORR", v, merged[i], merged[i])
			}
		}
	}
}

// narrowTallies leaves the bits to be counted later.
func narrowTallies(tallies []vec, rows reg, live []vec) {
	defer scope()()
	blockBytes := blockRows * chunkBytes * ((len(live) + fold - 1) / fold)
	merged, high := newSpan(1), newVec()
	for block, tally := range tallies {
		merge(merged, rows, block*blockBytes, live)
		op("VUZP1", merged[1].as("S4"), merged[0].as("S4"), tally.as("S4"))
		op("VUZP2", merged[1].as("S4"), merged[0].as("S4"), high.as("S4"))
		op("VORR", high, tally, tally)
	}
	op("ADD", len(tallies)*blockBytes, rows)
}

// wideTallies counts the bits of each merged chunk, up to most in all.
func wideTallies(tallies []vec, rows, live, pitch reg, most vec) {
	defer scope()()
	next, left, second := load(live), load(pitch), newReg()
	op("ADD", pitch.shifted(2), rows, second)
	for _, tally := range tallies {
		op("VMOVI", 0, tally)
	}

	label("chunk")
	liveWords, merged := newVecs(fold), newSpan(1)
	op("VLD4R.P", next.at(chunkBytes), listAs("D2", liveWords))
	for i, block := range []reg{rows, second} {
		merge(merged, block, 0, liveWords)
		op("ADD", blockRows*chunkBytes, block)
		op("VCNT", merged[0], merged[0])
		op("VCNT", merged[1], merged[1])
		op("VADDP", merged[1], merged[0], merged[0])
		encoded("VUADDLP B16", merged[0], merged[0])
		encoded("VUADALP H8", merged[0], tallies[i])
	}
	op("SUBS", chunkBytes, left)
	op("BNE", "chunk")
	op("MOVD", second, rows)
	for _, tally := range tallies {
		op("VUMIN", most.as("S4"), tally.as("S4"), tally.as("S4"))
	}
}

// choose turns the tallies into keys, and gives each node that is kept the row with the least.
func (s sifter) choose(left reg) {
	// These are the keys of rows that have no options. A count of 0 less one wraps round, so that they are never chosen.
	const none = maxCount << itemBits
	firstKeys := []vec{constant(none, none|1, none|2, none|3), constant(none|4, none|5, none|6, none|7)}
	step, rowMask := splat(siftRows), splat(1<<itemBits-1)

	label("alive")
	empty, keys, best, rowsLeft := newVecs(2), newVecs(2), newVec(), load(s.scanned)
	for i, v := range empty {
		op("VMOV", firstKeys[i], v)
	}
	op("VMOV", firstKeys[0], best)
	label("keys")
	span(keys).load(s.allTallies, 0)
	for i, key := range keys {
		if s.words != wide {
			op("VCNT", key, key)
			encoded("VUADDLP B16", key, key)
			encoded("VUADDLP H8", key, key)
		}
		op("VSHL", itemBits, key.as("S4"), key.as("S4"))
		op("VADD", empty[i].as("S4"), key.as("S4"), key.as("S4"))
		op("VADD", step.as("S4"), empty[i].as("S4"), empty[i].as("S4"))
	}
	op("VST1.P", list(keys...), s.allTallies.at(4*siftRows))
	op("VUMIN", keys[1].as("S4"), keys[0].as("S4"), keys[0].as("S4"))
	op("VUMIN", keys[0].as("S4"), best.as("S4"), best.as("S4"))
	op("SUBS", siftRows, rowsLeft)
	op("BNE", "keys")

	encoded("VUMINV S4", best, best)
	op("VAND", rowMask, best, best)
	op("FMOVS", best.whole(), s.nodes.at("node_row"))
	op("ADD", nodeBytes, s.nodes)
	op("SUBS", 1, left)
	op("BNE", "alive")
}
