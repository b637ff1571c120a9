package main

import (
	"fmt"
	"log"
	"strings"
)

// A reg is a general register.
type reg int

// A vec is a vector register.
type vec int

// How many registers of each kind the kernel has taken.
var generals, vectors int

// Darwin and Windows keep R18 for themselves. Go has those from R27 on: for the assembler, the
// goroutine, the frame and the return address.
const platformReg, lastReg, lastVec = 18, 26, 31

func newReg() reg {
	if generals == platformReg {
		generals++
	}
	if generals > lastReg {
		log.Fatal("a kernel has run out of general registers")
	}
	generals++
	return reg(generals - 1)
}

func newVec() vec {
	if vectors > lastVec {
		log.Fatal("a kernel has run out of vector registers")
	}
	vectors++
	return vec(vectors - 1)
}

// scope returns a function that frees the registers which are taken from now on.
func scope() (release func()) {
	g, v := generals, vectors
	return func() { generals, vectors = g, v }
}

// newVecs returns registers that follow one another, as loads of several and TBL need.
func newVecs(n int) []vec {
	some := make([]vec, n)
	for i := range some {
		some[i] = newVec()
	}
	return some
}

func (r reg) String() string { return fmt.Sprint("R", int(r)) }

func (r reg) shifted(left int) string { return fmt.Sprint(r, "<<", left) }

// at addresses memory at an offset from a register. The offset may be a field from go_asm.h, such as "step_words".
func (r reg) at(offset any) string { return fmt.Sprintf("%v(%v)", offset, r) }

// index addresses an element of 1<<shift bytes.
func (r reg) index(i reg, shift int) string {
	if shift == 0 {
		return fmt.Sprintf("(%v)(%v)", r, i)
	}
	return fmt.Sprintf("(%v)(%s)", r, i.shifted(shift))
}

// A vector stands for its 16 bytes, unless it is named as lanes of another size.
func (v vec) String() string { return v.as("B16") }

func (v vec) as(lanes string) string { return fmt.Sprintf("V%d.%s", int(v), lanes) }

// whole names a vector for the loads and stores that take an offset.
func (v vec) whole() string { return fmt.Sprint("F", int(v)) }

// lane names one of a vector's lanes of 32 bits.
func (v vec) lane(i int) string { return v.as(fmt.Sprintf("S[%d]", i)) }

// scalar names a vector without lanes, as for a sum of lanes or a constant.
func (v vec) scalar() string { return fmt.Sprint("V", int(v)) }

// list names vectors for the instructions that take several, and listAs does so with other lanes than bytes.
func list(some ...vec) string { return listAs("B16", some) }

func listAs(lanes string, some []vec) string {
	names := make([]string, len(some))
	for i, v := range some {
		names[i] = v.as(lanes)
	}
	return "[" + strings.Join(names, ", ") + "]"
}

// pair names two registers that are loaded or stored together.
func pair(a, b any) string { return fmt.Sprintf("(%v, %v)", a, b) }
