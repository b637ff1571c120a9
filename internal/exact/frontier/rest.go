package frontier

import (
	"slices"
	"sync"

	"github.com/inlay/inlay/internal/exact/matrix"
	"github.com/inlay/inlay/internal/search"
)

// A rest is what a subproblem leaves of a matrix. Items keep their numbers, but options no longer
// name those that constrain nothing.
type rest struct {
	*matrix.Matrix
	uses       []int32 // how often the options name each item; 0 for one that is left out
	numbers    []int32 // each option's number in the whole matrix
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
	r := &rest{Matrix: &matrix.Matrix{Items: items}, uses: make([]int32, len(items)), numbers: make([]int32, 0, m.Len())}
	hashes := make([]uint64, len(items)) // of each item's options
	for option := range int32(m.Len()) {
		gone[option] = gone[option] || matrix.Overuses(m.Option(option), items)
		if gone[option] {
			continue
		}
		r.numbers = append(r.numbers, option)
		for _, item := range m.Option(option) {
			r.uses[item]++
			hashes[item] = hash(shortKey{hashes[item] + uint64(option) + 1})
		}
	}
	for item, bounds := range items {
		r.impossible = r.impossible || bounds.Max < bounds.Min || r.uses[item] < bounds.Min
	}
	anyLeftOut := r.leaveOut(hashes[:keptFrom], sync.OnceValue(func() [][]int32 { return m.Columns(gone) }))
	if !anyLeftOut && len(r.numbers) == m.Len() {
		*r.Matrix = *m
		r.Items = items
		return r
	}
	var kept []int32
	r.Reserve(m)
	for _, option := range r.numbers {
		kept = kept[:0]
		for _, item := range m.Option(option) {
			if r.uses[item] > 0 {
				kept = append(kept, item)
			}
		}
		r.Add(kept, nil)
	}
	return r
}

// leaveOut drops, of the items that have hashes, those that cannot be used too often or too seldom, and
// those that always go together with an earlier one, as the cells of an orbit do.
func (r *rest) leaveOut(hashes []uint64, columns func() [][]int32) (some bool) {
	var firsts search.Table
	firsts.Reset(len(hashes))
	for item, hash := range hashes {
		bounds := r.Items[item]
		if r.uses[item] == 0 {
			continue
		}
		if idle := bounds.Min == 0 && bounds.Max > 1 && r.uses[item] <= bounds.Max; !idle {
			first := firsts.Slot(hash, func(first int32) bool {
				return hashes[first] == hash && r.Items[first] == bounds && slices.Equal(columns()[first], columns()[item])
			})
			if *first == 0 {
				*first = int32(item) + 1
				continue
			}
		}
		r.uses[item], some = 0, true
	}
	return some
}
