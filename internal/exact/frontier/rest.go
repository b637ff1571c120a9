package frontier

import (
	"slices"

	"github.com/inlay/inlay/internal/exact/matrix"
	"github.com/inlay/inlay/internal/search"
)

// A rest is what a subproblem leaves of a matrix. Items keep their numbers, but options no longer
// name those that constrain nothing.
type rest struct {
	*matrix.Matrix
	columns    [][]int32 // each item's options, once for each use; empty for an item that is left out
	numbers    []int32   // each option's number in the whole matrix
	impossible bool
}

func newRest(m *matrix.Matrix, sub search.Subproblem, keptFrom int) *rest {
	items := slices.Clone(m.Items)
	gone := make([]bool, m.Len())
	for _, option := range sub.Barred {
		gone[option] = true
	}
	for _, option := range sub.Taken {
		gone[option] = true
		for _, item := range m.Option(option) {
			items[item].Min = max(items[item].Min-1, 0)
			items[item].Max--
		}
	}
	for option := range gone {
		gone[option] = gone[option] || matrix.Overuses(m.Option(int32(option)), items)
	}
	r := &rest{Matrix: &matrix.Matrix{Items: items}, columns: columns(m, gone)}
	var firsts search.Table
	firsts.Reset(len(items))
	for item, column := range r.columns {
		bounds := items[item]
		r.impossible = r.impossible || bounds.Max < bounds.Min || len(column) < int(bounds.Min)
		idle := bounds.Min == 0 && bounds.Max > 1 && len(column) <= int(bounds.Max)
		if item < keptFrom && (idle || len(column) > 0 && r.hasEarlierTwin(int32(item), firsts)) {
			r.columns[item] = nil
		}
	}
	var kept []int32
	r.numbers = make([]int32, 0, m.Len())
	r.Reserve(m)
	for option := range int32(m.Len()) {
		if !gone[option] {
			r.numbers = append(r.numbers, option)
			kept = append(kept[:0], m.Option(option)...)
			r.Add(slices.DeleteFunc(kept, func(item int32) bool { return len(r.columns[item]) == 0 }), nil)
		}
	}
	r.columns = columns(r.Matrix, make([]bool, r.Len()))
	return r
}

func columns(m *matrix.Matrix, gone []bool) [][]int32 {
	sizes := make([]int, len(m.Items))
	for option := range int32(m.Len()) {
		for _, item := range m.Option(option) {
			sizes[item]++
		}
	}
	space := make([]int32, m.Size())
	columns := make([][]int32, len(m.Items))
	for item, size := range sizes {
		columns[item], space = space[:0:size], space[size:]
	}
	for option := range int32(m.Len()) {
		if !gone[option] {
			for _, item := range m.Option(option) {
				columns[item] = append(columns[item], option)
			}
		}
	}
	return columns
}

// hasEarlierTwin reports whether an item always goes together with one before it, as the cells of
// an orbit do. Firsts has the items so far that have none.
func (r *rest) hasEarlierTwin(item int32, firsts search.Table) bool {
	var hash uint64
	for _, option := range r.columns[item] {
		hash = (hash + uint64(option) + 1) * goldenRatio
		hash ^= hash >> 32
	}
	slot := firsts.Slot(hash, func(first int32) bool {
		return r.Items[first] == r.Items[item] && slices.Equal(r.columns[first], r.columns[item])
	})
	if *slot != 0 {
		return true
	}
	*slot = item + 1
	return false
}
