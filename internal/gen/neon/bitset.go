package main

import (
	"fmt"
	"slices"
	"strings"
)

// These are the constants and sizes of exact/bitset.
const (
	narrow     = 8
	fold       = 4
	mostChunks = 6
	itemBits   = 22
	maxCount   = 1<<(32-itemBits) - 1
	chunkBytes = 8 * fold
	nodeShift  = 4
	nodeBytes  = 1 << nodeShift
	forkBytes  = 16
)

// wide stands for any number of words above narrow.
const wide = narrow + 1

func bitset() {
	variants("expandNEON", "expander", wide, expand)
	variants("siftNEON", "sifter", wide, sift)
	variants("clashNEON", "clasher", mostChunks, clash)
	variants("reviseNEON", "reviser", mostChunks, revise)
	transpose()
	gather()
}

// variants writes a kernel for each size from 1, and an array of them all.
func variants(array, kind string, sizes int, write func(name string, size int)) {
	var names []string
	for size := 1; size <= sizes; size++ {
		names = append(names, fmt.Sprint(array, size))
		write(names[size-1], size)
	}
	fmt.Fprintf(&declarations, "\nvar %s = [...]%s{%s}\n", array, kind, strings.Join(names, ", "))
}

// A span is some chunks of a row in registers, two for each.
type span []vec

func newSpan(chunks int) span { return newVecs(2 * chunks) }

func (s span) chunk(i int) span { return s[2*i : 2*i+2] }

func (s span) load(row reg, offset int) {
	for two := range slices.Chunk(s, 2) {
		op("FLDPQ", row.at(offset), pair(two[0].whole(), two[1].whole()))
		offset += chunkBytes
	}
}

func (s span) store(row reg, offset int) {
	for two := range slices.Chunk(s, 2) {
		op("FSTPQ", pair(two[0].whole(), two[1].whole()), row.at(offset))
		offset += chunkBytes
	}
}

// combine applies an instruction to the span and a row in memory, which passes through a spare chunk.
func (s span) combine(instruction string, row reg, spare span) {
	for i := range len(s) / 2 {
		spare.load(row, i*chunkBytes)
		for half, v := range s.chunk(i) {
			op(instruction, spare[half], v, v)
		}
	}
}

// A clearing finds the options that an option rules out: the union of the rows that it clears.
type clearing struct{ place, pitch reg }

// union takes the rows two at a time. A record has two at least.
func (c clearing) union(struck span, record, rows reg) {
	defer scope()()
	next, left, two, spare := newReg(), newReg(), []reg{newReg(), newReg()}, newSpan(1)
	nextTwo := func() {
		op("LDPW.P", next.at(8), pair(two[0], two[1]))
		for _, row := range two {
			op("MOVWU", c.place.index(row, 2), row)
			op("MADD", c.pitch, rows, row, row)
		}
		op("SUBS", 2, left)
	}
	op("MOVWU", record.at("(4*const_recordLength)"), left)
	op("ADD", "$(4*const_recordRows)", record, next)
	nextTwo()
	struck.load(two[0], 0)
	struck.combine("VORR", two[1], spare)
	op("BEQ", "united")
	label("rows")
	nextTwo()
	struck.combine("VORR", two[0], spare)
	struck.combine("VORR", two[1], spare)
	op("BNE", "rows")
	label("united")
}

func clash(name string, chunks int) {
	function(name, "(t *Table, v *view)", 0)
	v, records := param("v"), load(param("t").at("Table_records"))
	rows, to, option, left := load(v.at("view_rows")), load(v.at("view_clashes")), load(v.at("view_options")), load(v.at("view_size"))
	c, record, struck := clearing{load(v.at("view_place")), load(chunks * chunkBytes)}, newReg(), newSpan(chunks)

	label("option")
	op("MOVWU.P", option.at(4), record)
	op("ADD", record.shifted(2), records, record)
	c.union(struck, record, rows)
	struck.store(to, 0)
	op("ADD", c.pitch, to)
	op("SUBS", 1, left)
	op("BNE", "option")
	op("RET")
}

// lowestBit writes the number of a word's lowest bit.
func lowestBit(word, number reg) {
	op("RBIT", word, number)
	op("CLZ", number, number)
}

// dropLowestBit writes the word without that bit, and sets the flags by it. It needs a spare register, which may be rest.
func dropLowestBit(word, spare, rest reg) {
	op("SUB", 1, word, spare)
	op("ANDS", spare, word, rest)
}
