package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// These follow ../exact/meet/judge.go and course.go.
const (
	planeShift  = 5
	planeBytes  = 1 << planeShift
	fourBytes   = 16
	sliceBytes  = 24
	tallyDigits = 13
)

func meet() {
	transposePlanes()
	fitMoves()
	bindCells()
	climbRungs()
}

// plane addresses the plane whose number is at index.
func plane(planes reg.Register, index operand.Mem) operand.Mem {
	offset := load32(index)
	asm.SHLQ(operand.U8(planeShift), offset)
	return at(planes).Idx(offset, 1)
}

func fetch(from operand.Op) reg.VecVirtual {
	v := asm.YMM()
	asm.VMOVDQU(from, v)
	return v
}

// apply returns the result of an instruction such as VPAND.
func apply(instruction func(a, b, result operand.Op), a, b operand.Op) reg.VecVirtual {
	v := asm.YMM()
	instruction(a, b, v)
	return v
}

func both(a, b operand.Op) reg.VecVirtual   { return apply(asm.VPAND, a, b) }
func either(a, b operand.Op) reg.VecVirtual { return apply(asm.VPOR, a, b) }
func differ(a, b operand.Op) reg.VecVirtual { return apply(asm.VPXOR, a, b) }
func except(a, b operand.Op) reg.VecVirtual { return apply(asm.VPANDN, a, b) }

// addTo is a full adder, whose sum replaces its first input.
func addTo(sum, a, b reg.VecVirtual) (carry reg.VecVirtual) {
	odd := differ(a, b)
	carry = either(both(a, b), both(odd, sum))
	asm.VPXOR(odd, sum, sum)
	return carry
}

func carryInto(sum, a reg.VecVirtual) (carry reg.VecVirtual) {
	carry = both(sum, a)
	asm.VPXOR(a, sum, sum)
	return carry
}

// countDown runs body so many times.
func countDown(label string, times reg.Register, body func()) {
	asm.Label(label)
	asm.SUBQ(operand.U8(1), times)
	asm.JCS(operand.LabelRef(label + "End"))
	body()
	asm.JMP(operand.LabelRef(label))
	asm.Label(label + "End")
}

// eachFour runs body on a list of fours, until one starts before the move first.
func eachFour(label string, list operand.Mem, first reg.Register, body func(moves operand.Mem)) {
	four := load(list)
	countDown(label, load(list.Offset(8)), func() {
		asm.CMPQ(load32(at(four)), first)
		asm.JLT(operand.LabelRef(label + "End"))
		body(at(four))
		asm.ADDQ(operand.U8(fourBytes), four)
	})
}

func transposePlanes() {
	function("transposeAVX2", "func(square *square)")
	square, bits := param("square"), uint64(1<<32-1)
	for half := 32; half > 0; half /= 2 {
		low, high := uint32(bits), uint32(bits>>32)
		mask := fetch(constant([]uint32{low, high, low, high, low, high, low, high}))
		row, label := load(square), fmt.Sprint("half", half)
		countDown(label, load(operand.U32(32/half)), func() {
			countDown(label+"Row", load(operand.U32(half)), func() {
				a, b := fetch(at(row)), fetch(at(row).Offset(half*planeBytes))
				swapped := asm.YMM()
				asm.VPSRLQ(operand.U8(half), a, swapped)
				swapped = both(differ(swapped, b), mask)
				asm.VMOVDQU(differ(swapped, b), at(row).Offset(half*planeBytes))
				asm.VPSLLQ(operand.U8(half), swapped, swapped)
				asm.VMOVDQU(differ(swapped, a), at(row))
				asm.ADDQ(operand.U8(planeBytes), row)
			})
			asm.ADDQ(operand.U32(half*planeBytes), row)
		})
		bits ^= bits << (half / 2)
	}
	finishVectors()
}

func fitMoves() {
	function("fitAVX2", "func(fits []plane, bounds, covers []int32, empty []plane)")
	fit, bound, covers, empty := base("fits"), base("bounds"), base("covers"), base("empty")
	next := load32(at(bound))
	countDown("move", lengthOf("fits"), func() {
		asm.ADDQ(operand.U8(4), bound)
		end, all := load32(at(bound)), asm.YMM()
		asm.VMOVDQU(splat(&avx2{}, 1<<32-1), all)
		asm.Label("cell")
		asm.VPAND(plane(empty, at(covers).Idx(next, 4)), all, all)
		asm.INCQ(next)
		asm.CMPQ(next, end)
		asm.JLT(operand.LabelRef("cell"))
		asm.VMOVDQU(all, at(fit))
		asm.ADDQ(operand.U8(planeBytes), fit)
	})
	finishVectors()
}

func bindCells() {
	function("bindAVX2", "func(bonds []bond, empty, fits []plane, first int)")
	bond, empty, fits, first := base("bonds"), base("empty"), base("fits"), param("first")
	const bondBytes = 8 + 2*sliceBytes
	countDown("bond", lengthOf("bonds"), func() {
		bound := both(plane(empty, field(bond, "bond_cell")), fetch(plane(empty, field(bond, "bond_other"))))
		eachFour("own", field(bond, "bond_own"), first, func(moves operand.Mem) {
			some := fetch(plane(fits, moves))
			for i := 1; i < 4; i++ {
				asm.VPOR(plane(fits, moves.Offset(4*i)), some, some)
			}
			asm.VPANDN(bound, some, bound)
			asm.VPTEST(bound, bound)
			asm.JEQ(operand.LabelRef("partingEnd"))
		})
		eachFour("parting", field(bond, "bond_parting"), first, func(moves operand.Mem) {
			for i := range 4 {
				fit := plane(fits, moves.Offset(4*i))
				asm.VMOVDQU(except(fit, bound), fit)
			}
		})
		asm.ADDQ(operand.U8(bondBytes), bond)
	})
	finishVectors()
}

func climbRungs() {
	function("climbAVX2", "func(verdicts *square, over [][]four, empty, fits []plane, first int)")
	verdicts, over, empty, fits, first := param("verdicts"), base("over"), base("empty"), base("fits"), param("first")
	zero := func() reg.VecVirtual { return zeroVector(&avx2{}) }
	countDown("cell", lengthOf("over"), func() {
		ones, twos, fours, eights, sixteens, more := zero(), zero(), zero(), zero(), zero(), zero()
		eachFour("over", at(over), first, func(moves operand.Mem) {
			fit := func(i int) reg.VecVirtual { return fetch(plane(fits, moves.Offset(4*i))) }
			carry := addTo(twos, addTo(ones, fit(0), fit(1)), addTo(ones, fit(2), fit(3)))
			asm.VPOR(carryInto(sixteens, carryInto(eights, carryInto(fours, carry))), more, more)
		})
		from16 := either(more, sixteens)
		from8 := either(from16, eights)
		from4 := either(from8, fours)
		from2 := either(from4, twos)
		dead := at(verdicts).Offset(tallyDigits * planeBytes)
		asm.VMOVDQU(either(dead, except(at(empty), either(from2, ones))), dead)

		odd := fetch(more)
		for _, rung := range [][3]reg.VecVirtual{{from4, twos, ones}, {from8, fours, twos}, {from16, eights, fours}, {more, sixteens, eights}} {
			asm.VPXOR(either(rung[0], both(rung[1], rung[2])), odd, odd)
		}
		height := []reg.VecVirtual{
			differ(differ(odd, from4), differ(from8, from16)),
			either(either(except(from2, from4), except(from8, from16)), more), except(from4, from16), from16,
		}
		carry := zero()
		for digit := range tallyDigits {
			sum := fetch(at(verdicts).Offset(digit * planeBytes))
			if digit < len(height) {
				carry = addTo(sum, height[digit], carry)
			} else {
				carry = carryInto(sum, carry)
			}
			asm.VMOVDQU(sum, at(verdicts).Offset(digit*planeBytes))
		}
		asm.ADDQ(operand.U8(sliceBytes), over)
		asm.ADDQ(operand.U8(planeBytes), empty)
	})
	finishVectors()
}
