// Package bitset is the exact-cover engine for matrices that fit in a table of bits.
//
// The options that are still possible, the live ones, are a bit set, and so is the row of options
// that use each item. Taking an option clears its items' rows from the live set, and the search
// branches on the open item whose row has the fewest live options. Three things make that fast:
//
//   - As options die, the table is squeezed down to the live options and the open items, so that
//     nearly all nodes work on a few words for each item (squeeze.go, payoff.go).
//   - Options that would leave some item with none are struck before they are tried (prune.go, trial.go).
//   - The search goes depth first over batches of nodes, so that the kernels' loops have no
//     branches that are hard to predict (cursor.go, kernel.go).
package bitset

import (
	"math"
	"sync"

	"github.com/inlay/inlay/internal/exact/matrix"
)

// A Table is a matrix in the form that cursors search. They share it and do not change it.
type Table struct {
	*legend
	kernel *kernel
	root   view
	usable []uint64 // the options that do not overfill an item by themselves

	rootClashes sync.Once // they are made by the first cursor that prunes there

	options int
	records []int32
	spends  [][]spend // by option; nil without quotas
}

// An option's record keeps together all that a kernel needs in order to take it. Views and nodes
// name an option by the place where its record starts.
const (
	recordNumber = iota // in the matrix
	recordCloses        // how many once-items it uses
	recordLength        // how many rows follow: an even number, with repeats to make it up
	recordRows          // the rows that it clears
)

func (t *Table) number(option int32) int32 { return t.records[option+recordNumber] }
func (t *Table) closes(option int32) int32 { return t.records[option+recordCloses] }

func (t *Table) clearedBy(option int32) []int32 {
	return t.records[option+recordRows:][:t.records[option+recordLength]]
}

// New returns the table of a matrix. Ask Bytes first whether it fits.
func New(m *matrix.Matrix) *Table { return newTable(m, kernels()[0]) }

// Bytes returns about how much memory the table of a matrix and one cursor would take at most.
func Bytes(m *matrix.Matrix) int64 {
	options := min(m.Len(), mostPruned)
	clashes := int64(options * roundUp(wordsFor(options), fold) * 8)
	clashes *= 4 // for the squeezed views too, which shrink fast
	return min(CutterBytes(m), math.MaxInt64-clashes) + clashes
}

// CutterBytes is Bytes for a cursor that does not prune.
func CutterBytes(m *matrix.Matrix) int64 {
	l := newLegend(m)
	records := int64(m.Size()) + (recordRows+evenLength)*int64(m.Len())
	if l.once >= 1<<itemBits || records > math.MaxInt32 {
		return math.MaxInt64
	}
	pitch := int64(roundUp(wordsFor(m.Len()), fold))
	const wordBytes, int32Bytes, sliceBytes, spendBytes = 8, 4, 24, 8
	rowsAndColumns := wordBytes * pitch * int64(l.rows+l.once)
	view := rowsAndColumns + int32Bytes*int64(m.Len()+2*l.rows)
	liveSets := wordBytes * max(pitch, batchWords)
	level := liveSets + maxBatch*(nodeBytes+int32Bytes*int64(len(l.quotas)))
	tallies := int32Bytes * min(maxBatch, batchWords/pitch+1) * int64(l.once)
	spends := int64(0)
	if len(l.quotas) > 0 {
		spends = sliceBytes*int64(m.Len()) + spendBytes*int64(m.Size())
	}
	// The squeezed views take no more than twice the whole one.
	return 3*view + int32Bytes*records + spends + level*l.depth + tallies
}

// evenLength is the longest list of rows to which the shorter lists are padded. The kernels' loop
// over a list then always runs equally often, and is easy to predict. The limit is a rough choice.
const evenLength = 10

func newTable(m *matrix.Matrix, k *kernel) *Table {
	t := &Table{legend: newLegend(m), kernel: k, options: m.Len()}
	t.root.reset(m.Len(), t.once, t.legend, k)
	for row := range int32(t.once) {
		t.root.items = append(t.root.items, row)
		t.root.place[row] = row
	}
	t.records = make([]int32, 0, m.Size()+(recordRows+1)*m.Len())
	t.usable = make([]uint64, t.root.pitch)
	if len(t.quotas) > 0 {
		t.spends = make([][]spend, m.Len())
	}
	for option := range int32(m.Len()) {
		t.root.options[option] = int32(len(t.records))
		t.addOption(m, option)
	}
	// So far a colour's row holds the options that agree with it. It must hold those that clash.
	for use, row := range t.colorRows {
		for w, all := range t.root.row(t.root.place[t.rowOf[use.item]]) {
			t.root.row(t.root.place[row])[w] ^= all
		}
	}
	k.transpose(&t.root)
	return t
}

func (t *Table) addOption(m *matrix.Matrix, option int32) {
	w, bit := int(option/64), uint64(1)<<(option%64)
	join := func(row int32) { t.root.row(t.root.place[row])[w] |= bit }
	t.usable[w] |= bit
	if t.loose {
		join(t.everyRow)
	}
	start := len(t.records)
	t.records = append(t.records, option, 0, 0)
	for u := range uses(m, option) {
		if u.times > m.Items[u.item].Max {
			t.usable[w] &^= bit
		}
		row := t.rowOf[u.item]
		if isQuota(m.Items[u.item]) {
			t.spends[option] = append(t.spends[option], spend{quota: row, times: u.times})
			for _, tier := range t.quotas[row].tiers {
				if tier.times <= u.times {
					join(tier.row)
				}
			}
			continue
		}
		join(row)
		if u.color != 0 {
			row = t.colorRows[u]
			join(row)
		}
		t.records = append(t.records, row)
		if int(row) < t.once {
			t.records[start+recordCloses]++
		}
	}
	t.padRecord(start)
}

// padRecord repeats the last row of the newest record until the list has the length that the kernels want.
func (t *Table) padRecord(start int) {
	length := len(t.records) - start - recordRows
	padded := length
	if length > 0 && t.longest <= evenLength {
		padded = max(length, t.longest)
	}
	padded = roundUp(padded, 2)
	for range padded - length {
		t.records = append(t.records, t.records[len(t.records)-1])
	}
	t.records[start+recordLength] = int32(padded)
}
