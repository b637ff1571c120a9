package main

import "fmt"

// missing has the NEON instructions that Go's assembler lacks, with the lanes of their sources. Each is encoded as
// in the Arm Architecture Reference Manual, with zeros for its registers.
var missing = map[string]uint32{
	"VBIC B16":    0x4e601c00,
	"VUADALP H8":  0x6e606800,
	"VUADDLP B16": 0x6e202800,
	"VUADDLP H8":  0x6e602800,
	"VUMAXP S4":   0x6ea0a400,
	"VUMAXV S4":   0x6eb0a800,
	"VUMINV S4":   0x6eb1a800,
	"VUSHL D2":    0x6ee04400,
}

// encoded writes a missing instruction. Its registers are in Go's order: the second source if it has
// one, the first source, and the destination.
func encoded(name string, registers ...vec) {
	word, known := missing[name]
	if !known {
		panic(name + " has no encoding")
	}
	shifts := []int{16, 5, 0}[3-len(registers):]
	names := make([]any, len(registers))
	for i, v := range registers {
		word |= uint32(v) << shifts[i]
		names[i] = v.scalar()
	}
	fmt.Fprintf(&assembly, "\tWORD $0x%08x // %s\n", word, instruction(name, names...))
}
