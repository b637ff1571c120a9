package main

import "fmt"

// These follow match/scan/branch.go and sieve.go.
const (
	blockShift  = 32
	stateShift  = 52
	blockBits   = stateShift - blockShift
	laneBits    = 5 // to number a block's moves
	columnBytes = 64
)

func scan() {
	for columns := 1; columns <= 4; columns++ {
		open(fmt.Sprint("open", columns), columns)
	}
	open("openAny", 0)
	spawn("spawnNarrow", false)
	spawn("spawnWide", true)
}

// open writes the kernel for a near sieve of so many columns or, with none, for any sieve.
func open(name string, columns int) {
	function(name, "(s *step, states []uint64, queue []branch) int", 0)
	s, state, end, queue := param("s"), base("states"), lengthOf("states"), base("queue")
	op("ADD", end.shifted(3), state, end)
	words, options, tests := load(s.at("step_words")), load(s.at("step_options")), load(s.at("step_sieve+sieve_tests"))
	keyWord, keyShift, keyMask := load(s.at("step_key+field_word")), load(s.at("step_key+field_shift")), load(-1)
	op("LSL", load(s.at("step_key+field_width")), keyMask)
	windows, blockBytes := load(s.at("step_sieve+sieve_windows")), load(s.at("step_sieve+sieve_windows+8"))
	windowsEnd := newReg()
	op("ADD", blockBytes.shifted(3), windows, windowsEnd)
	op("MUL", load(columnBytes), blockBytes)
	number, queued, toNextBlock := load(0), load(0), load(1<<blockShift)
	zero, laneBit, window := splat(0), constant(0x08040201, 0x80402010, 0x08040201, 0x80402010), newVec()

	label("state")
	b, more, test := newReg(), newReg(), newReg()
	op("MOVD", state.index(keyWord, 3), b)
	op("LSR", keyShift, b)
	op("BIC", keyMask, b)
	op("MOVD", options.index(b, 3), b)
	op("LSR", stateShift, b, more)
	op("UBFX", blockShift, b, blockBits, test)
	op("MADD", blockBytes, tests, test, test)
	op("BFI", stateShift, number, 64-stateShift, b)
	if columns > 0 {
		op("FMOVQ", state.at(0), window.whole())
	}

	// A block's moves take two vectors. A lane of least is zero once one of its tests has failed.
	label("block")
	loaded, least := newVecs(4), newVecs(2)
	column := func(first bool) {
		op("VLD1.P", test.at(columnBytes), list(loaded...))
		for half, least := range least {
			bytes, masks := loaded[half], loaded[2+half]
			op("VTBL", bytes, list(window), bytes)
			if first {
				encoded("VBIC B16", bytes, masks, least)
			} else {
				encoded("VBIC B16", bytes, masks, bytes)
				op("VUMIN", bytes, least, least)
			}
		}
	}
	for i := range columns {
		column(i == 0)
	}
	if columns == 0 {
		next, from := load(windows), newReg()
		op("VMOVI", 0xff, least[0])
		op("VMOVI", 0xff, least[1])
		label("column")
		op("MOVD.P", next.at(8), from)
		op("ADD", state, from)
		op("FMOVQ", from.at(0), window.whole())
		column(false)
		op("CMP", windowsEnd, next)
		op("BLO", "column")
	}

	// NEON cannot gather a bit from each lane, so each keeps its own bit, and neighbours are added three times.
	for _, half := range least {
		op("VCMEQ", zero, half, half)
		op("VAND", laneBit, half, half)
	}
	sums, failed := least[0], newReg()
	op("VADDP", least[1], least[0], sums)
	op("VADDP", sums, sums, sums)
	op("VADDP", sums, sums, sums)
	op("VMOV", sums.lane(0), failed)
	op("BIC", failed, b)
	keep(b, queue, queued)
	op("CBNZ", more, "another")
	op("ADD", 1, number)
	op("ADD", words.shifted(3), state)
	op("CMP", end, state)
	op("BLO", "state")
	op("MOVD", queued, result())
	op("RET")

	label("another")
	op("SUB", 1, more)
	op("ADD", toNextBlock, b)
	op("ORR", 1<<blockShift-1, b)
	op("B", "block")
}

// keep writes a branch to a queue, and counts it if it has a move.
func keep(b, queue, queued reg) {
	op("MOVD", b, queue.index(queued, 3))
	op("CMPW", 0, b)
	op("CINC", "NE", queued, queued)
}

// spawn writes the kernel for states of two words or, if wide, of any even number.
func spawn(name string, wide bool) {
	function(name, "(s *step, states []uint64, queue, rests []branch, children []uint64) int", 0)
	s, states, queue, left := param("s"), base("states"), base("queue"), lengthOf("queue")
	rests, kept, child := base("rests"), load(0), base("children")
	changes, size := load(s.at("step_changes")), load(s.at("step_words"))
	op("LSL", 3, size)

	label("branch")
	b, state, change, lane, sum := newReg(), newReg(), newReg(), newReg(), newVecs(2)
	add := func() {
		op("VADD", sum[1].as("D2"), sum[0].as("D2"), sum[0].as("D2"))
		op("FMOVQ.P", sum[0].whole(), child.at(16))
	}
	op("MOVD.P", queue.at(8), b)
	op("LSR", stateShift, b, state)
	op("UBFX", blockShift, b, blockBits, change)
	op("RBITW", b, lane)
	op("CLZW", lane, lane)
	op("ADD", change.shifted(laneBits), lane, change)
	if wide {
		op("MADD", size, states, state, state)
		op("MADD", size, changes, change, change)
		bytes := load(size)
		label("words")
		op("FMOVQ.P", state.at(16), sum[0].whole())
		op("FMOVQ.P", change.at(16), sum[1].whole())
		add()
		op("SUBS", 16, bytes)
		op("BNE", "words")
	} else {
		op("ADD", state.shifted(4), states, state)
		op("ADD", change.shifted(4), changes, change)
		op("FMOVQ", state.at(0), sum[0].whole())
		op("FMOVQ", change.at(0), sum[1].whole())
		add()
	}
	op("SUB", 1, b, lane)
	op("AND", lane, b)
	keep(b, rests, kept)
	op("SUBS", 1, left)
	op("BNE", "branch")
	op("MOVD", kept, result())
	op("RET")
}
