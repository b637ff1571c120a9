package main

import "fmt"

// revise keeps the live set in registers. It finds each item while it is still at work on the last,
// so that only the end of an item's options is hard to predict.
func revise(name string, chunks int) {
	const linkBytes = 16 // at the bottom of a frame, with their padding
	rowBytes := chunks * chunkBytes
	function(name, "(v *view, live []uint64, keys []uint32, items int) int", linkBytes+rowBytes+8)
	rows, clashes, pitch := paramField("v", "view_rows"), paramField("v", "view_clashes"), load(rowBytes)
	inMemory, items, revised := base("live"), param("items"), load(0)
	live, doomed := newSpan(chunks), newSpan(chunks)
	live.load(inMemory, 0)
	options := newReg() // the item's live ones, and then an empty word
	op("ADD", linkBytes, "RSP", options)
	op("MOVD", "ZR", options.at(rowBytes))
	firstWords := uint64(1<<(fold*chunks)-1) / (1<<fold - 1) // a bit for the first word of each chunk
	weights := constant(firstWords, firstWords<<1, firstWords<<2, firstWords<<3)
	order, row := newKeyOrder(), newReg()
	nextRow := func() {
		order.next(row)
		op("MADD", pitch, rows, row, row)
	}
	nextRow()

	label("item")
	words := newReg()
	release := scope()
	both, some := newSpan(1), newVecs(2)
	for i := chunks - 1; i >= 0; i-- {
		both.load(row, i*chunkBytes)
		for half, v := range both {
			op("VAND", live.chunk(i)[half], v, v)
			op("VEOR", live.chunk(i)[half], v, doomed.chunk(i)[half])
		}
		both.store(options, i*chunkBytes)
		// A lane of some has four bits for each chunk so far, which are set if the lane's word of it has an option.
		encoded("VUMAXP S4", both[1], both[0], some[i%2])
		op("VCMTST", some[i%2].as("S4"), some[i%2].as("S4"), some[i%2].as("S4"))
		if i < chunks-1 {
			op("VSLI", fold, some[1-i%2].as("S4"), some[i%2].as("S4"))
		}
	}
	op("VAND", weights, some[0], some[0])
	op("VADDV", some[0].as("S4"), some[0].scalar())
	op("VMOV", some[0].lane(0), words)
	release()
	op("CBZ", words, "done")
	op("ORR", 1<<(fold*chunks), words)
	nextRow()
	eachBit(options, words, func(option reg) {
		op("MADD", pitch, clashes, option, option)
		doomed.combine("VAND", option, newSpan(1))
	})
	for i, v := range live {
		op("VEOR", doomed[i], v, v)
	}
	op("ADD", 1, revised)
	op("CMP", items, revised)
	op("BNE", "item")

	label("done")
	live.store(inMemory, 0)
	op("MOVD", revised, result())
	op("RET")
}

// eachBit writes one flat loop over the bits of those words of a set that words names. The last
// that it names is empty, and no other.
func eachBit(set, words reg, body func(bit reg)) {
	w, word, bit, nextW, nextWord, later := newReg(), newReg(), newReg(), newReg(), newReg(), newReg()
	lowestBit(words, w)
	dropLowestBit(words, later, words)
	op("MOVD", set.index(w, 3), word)

	label("bit")
	lowestBit(word, bit)
	op("ADD", w.shifted(6), bit)
	body(bit)
	lowestBit(words, nextW)
	dropLowestBit(words, later, later)
	op("MOVD", set.index(nextW, 3), nextWord)
	dropLowestBit(word, bit, word)
	op("CSEL", "EQ", nextWord, word, word)
	op("CSEL", "EQ", nextW, w, w)
	op("CSEL", "EQ", later, words, words)
	op("CBNZ", word, "bit")
}

// A keyOrder gives out the rows by rising keys. When each key is taken from the last that it gave, the
// later ones wrap round, and the next of them gives the most.
type keyOrder struct {
	last        vec
	keys, count reg
	loops       int
}

func newKeyOrder() *keyOrder {
	o := &keyOrder{last: newVec(), keys: base("keys"), count: lengthOf("keys")}
	op("VMOVI", 0xff, o.last)
	return o
}

func (o *keyOrder) next(row reg) {
	defer scope()()
	o.loops++
	loop := fmt.Sprint("keys", o.loops)
	next, left, keys, most := load(o.keys), load(o.count), newVecs(2), newVecs(2)
	op("VMOVI", 0, most[0])
	op("VMOVI", 0, most[1])
	label(loop)
	op("VLD1.P", next.at(4*siftRows), list(keys...))
	for i, key := range keys {
		op("VSUB", key.as("S4"), o.last.as("S4"), key.as("S4"))
		op("VUMAX", key.as("S4"), most[i].as("S4"), most[i].as("S4"))
	}
	op("SUBS", siftRows, left)
	op("BNE", loop)
	op("VUMAX", most[1].as("S4"), most[0].as("S4"), most[0].as("S4"))
	encoded("VUMAXV S4", most[0], most[0])
	op("VDUP", most[0].lane(0), most[0].as("S4"))
	op("VSUB", most[0].as("S4"), o.last.as("S4"), o.last.as("S4"))
	op("VMOV", o.last.lane(0), row)
	op("AND", 1<<itemBits-1, row)
}
