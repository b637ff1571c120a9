package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// These follow ../match/scan/branch.go and sieve.go.
const (
	scanLanes   = 32
	blockShift  = 32
	stateShift  = 52
	columnBytes = 2 * scanLanes
)

func scan() {
	for columns := 1; columns <= 4; columns++ {
		open(fmt.Sprint("open", columns), columns)
	}
	open("openAny", 0)
	spawn("spawnNarrow", false)
	spawn("spawnWide", true)
	keepFours()
}

// open writes the kernel for a near sieve of so many columns or, with none, for any sieve.
func open(name string, columns int) {
	function(name, "func(s *step, states []uint64, queue []branch) int")
	s, state := param("s"), base("states")
	end := local(address(at(state).Idx(lengthOf("states"), 8)))
	size := load(field(s, "step_words"))
	asm.SHLQ(operand.U8(3), size)
	stride := local(size)
	keyWord, keyBits := load(field(s, "step_key+field_word")), load(field(s, "step_key+field_width"))
	asm.SHLQ(operand.U8(8), keyBits)
	asm.ORQ(field(s, "step_key+field_shift"), keyBits)
	options, tests := load(field(s, "step_options")), local(field(s, "step_sieve+sieve_tests"))
	queue, queued, number, one := base("queue"), zeroed(), zeroed(), asm.GP64()
	asm.MOVQ(operand.U64(1<<stateShift), one)
	zero := zeroVector(&avx2{})

	// sift queues the moves of a branch that pass the tests, and goes on to the next block's tests.
	sift := func(b, test reg.GPVirtual, loop string) {
		window, least := asm.YMM(), asm.YMM()
		column := func(tests operand.Mem, room reg.VecVirtual) {
			asm.VPSHUFB(tests, window, room)
			asm.VPANDN(tests.Offset(scanLanes), room, room)
		}
		if room := asm.YMM(); columns > 0 {
			asm.VBROADCASTI128(at(state), window)
			column(at(test), least)
			for i := 1; i < columns; i++ {
				column(at(test).Offset(i*columnBytes), room)
				asm.VPMINUB(room, least, least)
			}
		} else {
			i := zeroed()
			asm.VPCMPEQB(zero, zero, least)
			asm.Label(loop)
			offset := load(field(s, "step_sieve+sieve_windows"))
			asm.MOVQ(at(offset).Idx(i, 8), offset)
			asm.VBROADCASTI128(at(state).Idx(offset, 1), window)
			column(at(test), room)
			asm.VPMINUB(room, least, least)
			asm.ADDQ(operand.U8(columnBytes), test)
			asm.INCQ(i)
			asm.CMPQ(i, length(s, "step_sieve+sieve_windows"))
			asm.JB(operand.LabelRef(loop))
		}
		live := asm.GP64()
		asm.VPCMPEQB(zero, least, least)
		asm.VPMOVMSKB(least, live.As32())
		asm.ANDNQ(b, live, live)
		asm.MOVQ(live, at(queue).Idx(queued, 8))
		asm.INCQ(queued)
	}
	testsOf := func(b reg.Register) reg.GPVirtual {
		test := asm.GP64()
		asm.RORXQ(operand.U8(blockShift), b, test)
		asm.ANDL(operand.U32(1<<(stateShift-blockShift)-1), test.As32())
		if columns > 0 {
			asm.IMUL3Q(operand.U32(columns*columnBytes), test, test)
		} else {
			asm.IMULQ(length(s, "step_sieve+sieve_windows"), test)
			asm.IMUL3Q(operand.U32(columnBytes), test, test)
		}
		asm.ADDQ(tests, test)
		return test
	}

	asm.Label("state")
	b := asm.GP64()
	asm.BEXTRQ(keyBits, at(state).Idx(keyWord, 8), b)
	asm.MOVQ(at(options).Idx(b, 8), b)
	asm.CMPQ(b, one)
	asm.JAE(operand.LabelRef("several"))
	asm.Label("last")
	test := testsOf(b)
	asm.ORQ(number, b)
	sift(b, test, "lastColumn")
	asm.ADDQ(one, number)
	asm.ADDQ(stride, state)
	asm.CMPQ(state, end)
	asm.JB(operand.LabelRef("state"))
	asm.Store(queued, asm.ReturnIndex(0))
	finishVectors()

	asm.Label("several")
	own := address(at(one).Offset(-1))
	asm.ANDQ(b, own)
	asm.ORQ(number, own)
	sift(own, testsOf(b), "column")
	// Setting every lane and adding them again, and one, gives the whole of the next block.
	every := asm.GP64()
	asm.MOVL(operand.U32(1<<scanLanes-1), every.As32())
	asm.ORQ(every, b)
	asm.LEAQ(at(b).Idx(every, 1).Offset(1), b)
	asm.SUBQ(one, b)
	asm.CMPQ(b, one)
	asm.JAE(operand.LabelRef("several"))
	asm.JMP(operand.LabelRef("last"))
}

// spawn writes the kernel for states of two words or, if wide, of any even number.
func spawn(name string, wide bool) {
	function(name, "func(s *step, states []uint64, queue []branch, children []uint64)")
	s, states, queue, child := param("s"), base("states"), base("queue"), base("children")
	end := address(at(queue).Idx(lengthOf("queue"), 8))
	changes, size := load(field(s, "step_changes")), load(field(s, "step_words"))
	asm.SHLQ(operand.U8(3), size)
	blockBits := load(operand.U32((stateShift-blockShift)<<8 | blockShift))
	add := func(state, change operand.Mem) {
		sum := asm.XMM()
		asm.VMOVDQU(state, sum)
		asm.VPADDQ(change, sum, sum)
		asm.VMOVDQU(sum, at(child))
		asm.ADDQ(operand.U8(16), child)
	}

	asm.Label("branch")
	state, move, lane := load(at(queue)), asm.GP64(), asm.GP64()
	asm.BEXTRQ(blockBits, state, move)
	asm.TZCNTQ(state, lane)
	asm.SHRQ(operand.U8(stateShift), state)
	if wide {
		asm.IMUL3Q(operand.U8(scanLanes), move, move)
		asm.ADDQ(lane, move)
		asm.IMULQ(size, state)
		asm.IMULQ(size, move)
		asm.ADDQ(states, state)
		asm.ADDQ(changes, move)
		done := zeroed()
		asm.Label("words")
		add(at(state).Idx(done, 1), at(move).Idx(done, 1))
		asm.ADDQ(operand.U8(16), done)
		asm.CMPQ(done, size)
		asm.JB(operand.LabelRef("words"))
	} else {
		asm.IMUL3Q(operand.U8(2*scanLanes), move, move)
		asm.ADDQ(state, state)
		add(at(states).Idx(state, 8), at(changes).Idx(address(at(move).Idx(lane, 2)), 8))
	}
	asm.ADDQ(operand.U8(8), queue)
	asm.CMPQ(queue, end)
	asm.JB(operand.LabelRef("branch"))
	asm.RET()
}

// keepFours writes the kernel for a multiple of four branches.
func keepFours() {
	function("keepFours", "func(to, from []branch, drop uint64) int")
	var packings []uint32 // for each set of the four to keep, the permutation that moves them to the front
	for keep := range 16 {
		var packing []uint32
		for lane := range uint32(8) {
			if keep>>(lane/2)&1 == 1 {
				packing = append(packing, lane)
			}
		}
		packings = append(append(packings, packing...), make([]uint32, 8-len(packing))...)
	}
	to, from, kept, table := base("to"), base("from"), zeroed(), address(constant(packings))
	end := address(at(from).Idx(lengthOf("from"), 8))
	drop, zero := asm.YMM(), zeroVector(&avx2{})
	asm.VMOVQ(param("drop"), drop.AsX())
	asm.VPBROADCASTQ(drop.AsX(), drop)

	asm.Label("four")
	b, v, keep, count := asm.YMM(), asm.YMM(), asm.GP64(), asm.GP64()
	asm.VMOVDQU(at(from), b)
	asm.VPSUBQ(drop, b, v)
	asm.VPAND(v, b, b)
	asm.VPBLENDD(operand.U8(0b10101010), zero, b, v)
	asm.VPSUBQ(v, zero, v)
	asm.VMOVMSKPD(v, keep.As32())
	asm.POPCNTQ(keep, count)
	asm.SHLQ(operand.U8(5), keep)
	asm.VMOVDQU(at(table).Idx(keep, 1), v)
	asm.VPERMD(b, v, b)
	asm.VMOVDQU(b, at(to).Idx(kept, 8))
	asm.ADDQ(count, kept)
	asm.ADDQ(operand.U8(32), from)
	asm.CMPQ(from, end)
	asm.JB(operand.LabelRef("four"))
	asm.Store(kept, asm.ReturnIndex(0))
	finishVectors()
}
