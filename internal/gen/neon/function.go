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

// function starts a kernel, with every register free. Its parameters are slices, pointers and whole
// words, and any result is an int or a bool.
func function(name, signature string) {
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
	fmt.Fprintf(&assembly, "\n// func %s%s\nTEXT ·%s(SB), NOSPLIT, $0-%d\n", name, signature, name, size)
}

func param(name string) reg { return load(fmt.Sprintf("%s+%d(FP)", name, offsets[name])) }

// base loads the address of a slice that is a parameter, and lengthOf its length.
func base(slice string) reg { return load(fmt.Sprintf("%s_base+%d(FP)", slice, offsets[slice])) }

func lengthOf(slice string) reg { return load(fmt.Sprintf("%s_len+%d(FP)", slice, offsets[slice]+8)) }

func result() string { return fmt.Sprintf("ret+%d(FP)", offsets["ret"]) }

func load(from any) reg {
	r := newReg()
	op("MOVD", from, r)
	return r
}
