package main

// gather stands in for PEXT, which Arm lacks, on a word of each of two rows at a time. Each of its six
// steps copies bits down over others, so it leaves stray ones above those that it has gathered.
func gather() {
	function("gatherNEON", "(to []uint64, pitch int, from []uint64, starts []int, steps *gather, count, end int)", 0)
	from, starts, left, pitch := base("from"), base("starts"), lengthOf("starts"), param("pitch")
	to, count, end := base("to"), param("count"), param("end")
	op("LSL", 3, pitch)
	arriving := newVecs(6)
	broadcast(param("steps"), arriving)
	for step, v := range arriving {
		op("VUSHR", 1<<step, v.as("D2"), v.as("D2"))
	}
	// USHL shifts to the right by a negative number.
	shift := func(instruction string, constant int, r reg) vec {
		by, v := load(constant), newVec()
		op(instruction, r, by)
		op("VDUP", by, v.as("D2"))
		return v
	}
	toTop, toFirst, toSecond := shift("SUB", 64, count), shift("ADD", -64, end), shift("ADD", -128, end)
	straddles, second := newReg(), newReg()
	op("CMP", 64, end)
	op("CSET", "GT", straddles)
	op("ADD", 8, to, second)

	rows := func(n int, done string) {
		defer scope()()
		words, moved, was, at := newVec(), newVec(), newVec(), newReg()
		// The first load clears the vector, so that no turn waits for the last.
		op("MOVD.P", starts.at(8), at)
		op("FMOVD", from.index(at, 3), words.whole())
		op("FMOVD", to.at(0), was.whole())
		if n == 2 {
			op("MOVD.P", starts.at(8), at)
			op("ADD", at.shifted(3), from, at)
			op("VLD1", at.at(0), words.as("D[1]"))
			op("ADD", pitch, to, at)
			op("VLD1", at.at(0), was.as("D[1]"))
		}
		for step, mask := range arriving {
			op("VUSHR", 1<<step, words.as("D2"), moved.as("D2"))
			op("VBIT", mask, moved, words)
		}
		store := func(v vec, to reg) {
			for _, lane := range []string{"D[0]", "D[1]"}[:n] {
				op("VST1.P", v.as(lane), to.index(pitch, 0))
			}
		}
		encoded("VUSHL D2", toTop, words, words)
		encoded("VUSHL D2", toFirst, words, moved)
		op("VORR", was, moved, moved)
		store(moved, to)
		op("CBZ", straddles, done)
		encoded("VUSHL D2", toSecond, words, moved)
		store(moved, second)
		label(done)
	}
	op("B", "next")
	label("two")
	rows(2, "next")
	op("SUBS", 2, left)
	op("BGE", "two")
	op("TBZ", 0, left, "done")
	rows(1, "done")
	op("RET")
}
