package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/types"
	"log"
)

// offsets has the place in the frame of each parameter of the kernel that is being written, and of its result.
var offsets map[string]int

// function starts a kernel, with every register free and a frame of so many bytes. Its parameters are
// slices, pointers and whole words, and any result is an int or a bool.
func function(name, signature string, frame int) {
	parsed, err := parser.ParseExpr("func" + signature)
	if err != nil {
		log.Fatal(err)
	}
	kind, size := parsed.(*ast.FuncType), 0
	offsets = map[string]int{}
	for _, group := range kind.Params.List {
		for _, name := range group.Names {
			offsets[name.Name] = size
			size += 8
			if _, isSlice := group.Type.(*ast.ArrayType); isSlice {
				size += 16
			}
		}
	}
	if kind.Results != nil {
		offsets["ret"] = size
		size += map[string]int{"int": 8, "bool": 1}[types.ExprString(kind.Results.List[0].Type)]
	}
	generals, vectors = 0, 0
	fmt.Fprintf(&declarations, "\n//go:noescape\nfunc %s%s\n", name, signature)
	fmt.Fprintf(&assembly, "\n// func %s%s\nTEXT ·%s(SB), NOSPLIT, $%d-%d\n", name, signature, name, frame, size)
}

func param(name string) reg { return load(fmt.Sprintf("%s+%d(FP)", name, offsets[name])) }

// paramField loads a field of the struct that a parameter points to.
func paramField(name, field string) reg {
	r := param(name)
	op("MOVD", r.at(field), r)
	return r
}

// base loads the address of a slice that is a parameter, and lengthOf its length.
func base(slice string) reg { return load(fmt.Sprintf("%s_base+%d(FP)", slice, offsets[slice])) }

func lengthOf(slice string) reg { return load(fmt.Sprintf("%s_len+%d(FP)", slice, offsets[slice]+8)) }

func result() string { return fmt.Sprintf("ret+%d(FP)", offsets["ret"]) }

// constant loads a vector with four lanes of 32 bits.
func constant(a, b, c, d uint64) vec {
	v := newVec()
	op("VMOVQ", a|b<<32, c|d<<32, v.scalar())
	return v
}

func splat(lane uint64) vec { return constant(lane, lane, lane, lane) }

func load(from any) reg {
	r := newReg()
	op("MOVD", from, r)
	return r
}
