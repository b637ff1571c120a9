// Package matrix is the narrow form where geometry meets search: items, and options that use them.
//
// A solution is a set of options that uses each item between its Min and Max times.
package matrix

import "slices"

// An Item is something that options use: a cell, a piece, or a name in a DLX file.
type Item struct {
	Min, Max int32
	// Secondary items are never branched on. They have a Min of 0 and a Max of 1, except that any
	// number of options may share one if they give it the same colour.
	Secondary bool
}

// The usual items.
var (
	Once       = Item{Min: 1, Max: 1}
	AtMostOnce = Item{Max: 1, Secondary: true}
)

// A Matrix is an exact-cover problem. Items and options are numbered from 0.
type Matrix struct {
	Items []Item
	// Sweep says that the first Sweep items are cells, numbered so that the cells of an option lie
	// close together. It is a hint, and 0 when nothing is known.
	Sweep int

	ends   []int32
	uses   []int32
	colors []int32 // beside uses; nil until an option has a colour
}

// Add appends an option. Its items are in rising order, and one at least is not secondary. An item
// that is not secondary may stand several times, and is then used that often. Colors is nil, or has
// an entry for each item, 0 for none; only secondary items have colours.
func (m *Matrix) Add(items, colors []int32) {
	if colors != nil || m.colors != nil {
		m.colors = append(m.colors, make([]int32, len(m.uses)+len(items)-len(m.colors))...)
		copy(m.colors[len(m.uses):], colors)
	}
	m.uses = append(m.uses, items...)
	m.ends = append(m.ends, int32(len(m.uses)))
}

// Reserve makes room for as many options as another matrix has.
func (m *Matrix) Reserve(like *Matrix) {
	m.ends, m.uses = slices.Grow(m.ends, like.Len()), slices.Grow(m.uses, like.Size())
}

// Len returns the number of options.
func (m *Matrix) Len() int { return len(m.ends) }

// Size returns the summed length of the options.
func (m *Matrix) Size() int { return len(m.uses) }

// Option returns the items of an option. Do not change them.
func (m *Matrix) Option(option int32) []int32 { return m.uses[m.start(option):m.ends[option]] }

// Colored reports whether any option gives an item a colour.
func (m *Matrix) Colored() bool { return m.colors != nil }

// Colors returns the colours beside Option(option), or nil if the matrix has none.
func (m *Matrix) Colors(option int32) []int32 {
	if m.colors == nil {
		return nil
	}
	return m.colors[m.start(option):m.ends[option]]
}

// Columns lists each item's options in rising order, once for each use. It leaves out those that are
// gone, which may be nil.
func (m *Matrix) Columns(gone []bool) [][]int32 {
	sizes := make([]int, len(m.Items))
	for _, item := range m.uses {
		sizes[item]++
	}
	columns, space := make([][]int32, len(m.Items)), make([]int32, m.Size())
	for item, size := range sizes {
		columns[item], space = space[:0:size], space[size:]
	}
	for option := range int32(m.Len()) {
		if gone != nil && gone[option] {
			continue
		}
		for _, item := range m.Option(option) {
			columns[item] = append(columns[item], option)
		}
	}
	return columns
}

func (m *Matrix) start(option int32) int32 {
	if option == 0 {
		return 0
	}
	return m.ends[option-1]
}

// Overuses reports whether an option uses some item more often than it may be used.
func Overuses(option []int32, items []Item) bool {
	for i, item := range option {
		if last := i + int(max(items[item].Max, 0)); last < len(option) && option[last] == item {
			return true
		}
	}
	return false
}
