package main

import (
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// These are sizes and offsets in bytes in ../exact/frontier, where a key is one word.
const (
	childCoverable = 8
	childParent    = 16
	childSize      = 24
	movesSize      = 16 // a fork
	logSize        = 56
)

// These are the constants of ../exact/frontier/log.go.
const partShift, goldenRatio = 40, 0x9e3779b97f4a7c15

// inFlight is about the most forks that a processor works on at once.
const inFlight = 16

func frontier() {
	breed()
	addCoverable()
	file()
	merge()
}

// union looks up the bytes of a word in memory, and returns the union of their sets.
func union(tables reg.Register, word operand.Mem) reg.GPVirtual {
	var halves [2]reg.GPVirtual
	for i := range 8 {
		index := asm.GP64()
		asm.MOVBLZX(word.Offset(i), index.As32())
		if entry := at(tables).Idx(index, 8).Offset(i * 256 * 8); i < len(halves) {
			halves[i] = load(entry)
		} else {
			asm.ORQ(entry, halves[i%2])
		}
	}
	asm.ORQ(halves[1], halves[0])
	return halves[0]
}

// advanceUnlessZero moves a pointer on if the last result was not zero.
func advanceUnlessZero(pointer reg.Register, by int) {
	asm.CMOVQNE(address(at(pointer).Offset(by)), pointer)
}

// breed finds the moves that fit in each state. It then goes over those forks in rounds, making one
// move of each and keeping those that have more, so that no branch depends on a state.
func breed() {
	function("breedBMI", "func(children []shortChild, states []shortKey, parent int, adds *[64]shortKey, "+
		"all uint64, blocked *[8]byteTable, overflow uint64, gaps *gapTable, forks *fork) (made int)")
	states, count, kept := base("states"), lengthOf("states"), param("forks")
	tables, all, number := param("blocked"), param("all"), param("parent")
	asm.Label("state")
	moves := union(tables, at(states))
	asm.ANDNQ(all, moves, moves)
	asm.MOVQ(moves, field(kept, "fork_moves"))
	asm.MOVQ(number, field(kept, "fork_parent"))
	advanceUnlessZero(kept, movesSize)
	asm.ADDQ(operand.U8(8), states)
	asm.INCQ(number)
	asm.DECQ(count)
	asm.JNE(operand.LabelRef("state"))
	asm.NEGQ(number)
	asm.LEAQ(at(states).Idx(number, 8), states) // so that the parents' numbers index it

	// The table is indexed from a state's second bit on, so its mask and its shift take one more.
	gaps, child, adds := param("gaps"), base("children"), param("adds")
	table, words, shift := load(field(gaps, "gapTable_fillable")), load(length(gaps, "gapTable_fillable")), load(field(gaps, "gapTable_wordBits"))
	asm.LEAQ(at(words).Idx(words, 1).Offset(-2), words)
	asm.INCQ(shift)
	overflow, end := local(param("overflow")), asm.AllocLocal(8)

	fork := asm.GP64()
	round := func(loop string) {
		asm.MOVQ(kept, end)
		asm.MOVQ(fork, kept)
		asm.Label(loop)
		moves, parent, state := load(field(fork, "fork_moves")), load(field(fork, "fork_parent")), asm.GP64()
		asm.TZCNTQ(moves, state)
		asm.BLSRQ(moves, moves)
		asm.MOVQ(moves, field(kept, "fork_moves"))
		asm.MOVQ(parent, field(kept, "fork_parent"))
		advanceUnlessZero(kept, movesSize)
		asm.MOVQ(at(adds).Idx(state, 8), state)
		asm.ADDQ(at(states).Idx(parent, 8), state)
		asm.MOVQ(state, at(child))
		asm.MOVQ(state, at(child).Offset(childCoverable))
		asm.MOVQ(parent, at(child).Offset(childParent))
		// The child is kept if no counter overflows and the gap table has its empty cells.
		fillable, bit, next := asm.GP64(), asm.GP64(), address(at(child).Offset(childSize))
		asm.ANDNQ(words, state, fillable)
		asm.MOVQ(at(table).Idx(fillable, 4), fillable)
		asm.SHRXQ(shift, state, bit)
		asm.NOTQ(bit)
		asm.TESTQ(state, overflow)
		asm.CMOVQNE(child, next)
		asm.BTQ(bit, fillable)
		asm.CMOVQCS(next, child)
		asm.ADDQ(operand.U8(movesSize), fork)
		asm.CMPQ(fork, end)
		asm.JB(operand.LabelRef(loop))
		asm.JMP(operand.LabelRef("round"))
	}
	// A short round reads forks just after they are written. A processor that sees this makes that
	// load wait for all earlier stores from then on, so short rounds have a loop of their own.
	asm.Label("round")
	asm.Load(asm.Param("forks"), fork)
	asm.CMPQ(address(at(fork).Offset(movesSize*inFlight)), kept)
	asm.JA(operand.LabelRef("short"))
	round("longRound")
	asm.Label("short")
	asm.CMPQ(fork, kept)
	asm.JEQ(operand.LabelRef("done"))
	round("shortRound")

	asm.Label("done")
	// A child is 8 times 3 bytes, and to divide an exact multiple by 3 is to multiply it by the inverse.
	const inverseOf3 = 0xaaaaaaaaaaaaaaab // modulo 2^64
	asm.SUBQ(base("children"), child)
	asm.SHRQ(operand.U8(3), child)
	asm.IMULQ(load(operand.U64(inverseOf3)), child)
	asm.Store(child, asm.Return("made"))
	asm.RET()
}

func addCoverable() {
	function("addCoverableBMI", "func(children []shortChild, blocked, covers *[8]byteTable)")
	child, count := base("children"), lengthOf("children")
	blocked, covers, fitting := param("blocked"), param("covers"), asm.AllocLocal(8)
	asm.Label("child")
	moves := union(blocked, at(child))
	asm.NOTQ(moves)
	asm.MOVQ(moves, fitting)
	asm.ORQ(union(covers, fitting), at(child).Offset(childCoverable))
	asm.ADDQ(operand.U8(childSize), child)
	asm.DECQ(count)
	asm.JNE(operand.LabelRef("child"))
	asm.RET()
}

// hash needs the multiplier in RDX.
func hash(state reg.Register) reg.GPVirtual {
	high, low := asm.GP64(), asm.GP64()
	asm.MULXQ(state, low, high)
	asm.XORQ(low, high)
	return high
}

func loadMultiplier() { asm.MOVQ(operand.U64(goldenRatio), reg.RDX) }

// file slides each child's window, and appends it with its count to the log for its step and part.
func file() {
	function("fileBMI", "func(children []shortChild, counts *uint64, cells uint64, logs *log, step, ring, parts int) (filed int)")
	child, count := base("children"), lengthOf("children")
	counts, cells, logs := param("counts"), param("cells"), param("logs")
	less1 := func(name string) operand.Mem { return local(address(at(param(name)).Offset(-1))) }
	step, parts, lastStep, lastPart := local(param("step")), local(param("parts")), less1("ring"), less1("parts")
	loadMultiplier()

	asm.Label("child")
	state, distance := load(at(child)), asm.GP64()
	window := load(state)
	asm.ANDQ(cells, window)
	asm.XORQ(window, state)
	asm.MOVQ(window, distance)
	asm.INCQ(distance)
	asm.JEQ(operand.LabelRef("done")) // a shift cannot empty a whole word
	asm.TZCNTQ(distance, distance)
	asm.SHRXQ(distance, window, window)
	asm.ORQ(window, state)

	// The log's index is (step+distance) % ring * parts + part.
	asm.ADDQ(step, distance)
	asm.ANDQ(lastStep, distance)
	asm.IMULQ(parts, distance)
	log := hash(state)
	asm.SHRQ(operand.U8(partShift), log)
	asm.ANDQ(lastPart, log)
	asm.ADDQ(distance, log)
	asm.IMUL3Q(operand.U32(logSize), log, log)
	asm.ADDQ(logs, log)

	used, entry := load(length(log, "log_open")), load(field(log, "log_open"))
	asm.ADDQ(operand.U8(2), used)
	asm.CMPQ(used, length(log, "log_open").Offset(8)) // its capacity
	asm.JA(operand.LabelRef("done"))
	asm.MOVQ(used, length(log, "log_open"))
	asm.MOVQ(state, at(entry).Idx(used, 8).Offset(-16))
	asm.MOVQ(load(at(counts).Idx(load(at(child).Offset(childParent)), 8)), at(entry).Idx(used, 8).Offset(-8))
	asm.ADDQ(operand.U8(childSize), child)
	asm.DECQ(count)
	asm.JNE(operand.LabelRef("child"))
	asm.Label("done")
	filed := lengthOf("children")
	asm.SUBQ(count, filed)
	asm.Store(filed, asm.Return("filed"))
	asm.RET()
}

// merge writes each state as if it were new, and lets an empty slot lead to it. Whether it is new
// then takes no branch, and only the rare collision does.
func merge() {
	function("mergeBMI", "func(chunk []uint64, slots []int32, states []shortKey, counts *uint64, due uint64) (merged int)")
	entry, slots, states, counts := base("chunk"), base("slots"), base("states"), param("counts")
	end := local(address(at(entry).Idx(lengthOf("chunk"), 8)))
	lastSlot := local(address(at(lengthOf("slots")).Offset(-1)))
	due, next := local(param("due")), lengthOf("states")
	asm.INCQ(next)
	loadMultiplier()

	asm.Label("entry")
	state := load(at(entry))
	asm.ANDNQ(due, state, asm.GP64())
	asm.JNE(operand.LabelRef("skip"))
	asm.MOVQ(state, at(states).Idx(next, 8).Offset(-8))
	asm.MOVQ(operand.U32(0), at(counts).Idx(next, 8).Offset(-8))
	slot := hash(state)
	asm.DECQ(slot)
	asm.Label("probe")
	asm.INCQ(slot)
	asm.ANDQ(lastSlot, slot)
	number := load32(at(slots).Idx(slot, 4))
	asm.TESTQ(number, number)
	asm.CMOVQEQ(next, number)
	asm.CMPQ(state, at(states).Idx(number, 8).Offset(-8))
	asm.JNE(operand.LabelRef("probe"))
	asm.MOVL(number.As32(), at(slots).Idx(slot, 4))
	asm.ADDQ(load(at(entry).Offset(8)), at(counts).Idx(number, 8).Offset(-8))
	asm.CMPQ(number, next)
	asm.SBBQ(operand.I8(-1), next) // adds 1 if the state was new
	asm.Label("skip")
	asm.ADDQ(operand.U8(16), entry)
	asm.CMPQ(entry, end)
	asm.JB(operand.LabelRef("entry"))
	asm.DECQ(next)
	asm.Store(next, asm.Return("merged"))
	asm.RET()
}
