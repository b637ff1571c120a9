package beam

import (
	"math"
	"slices"

	"github.com/inlay/inlay/internal/exact/matrix"
)

// A chunk is one word of a set of options.
type chunk struct {
	word int
	bits uint64
}

// A Table is a matrix in the order of a sweep. Its first items are the cells that must be covered,
// and its options come in the order of their first cells, so that those near the front of the sweep
// take up a short run of words. Searches share it and do not change it.
type Table struct {
	matrix.Matrix
	numbers []int32   // of the options, in the given matrix
	areas   []int32   // by option: how many of its items are cells
	rows    [][]chunk // by item: its options
	starts  []int     // by cell: the first option that starts there or later
	span    int       // how far apart the cells of an option can be
	logs    []float64 // of each count of options
}

// Suits reports whether a matrix has cells to sweep, with one in every option, and has neither colours
// nor an option that uses an item twice.
func Suits(m *matrix.Matrix) bool {
	isCell := func(item int32) bool { return int(item) < m.Sweep && m.Items[item] == matrix.Once }
	for option := range int32(m.Len()) {
		items := m.Option(option)
		if !slices.ContainsFunc(items, isCell) {
			return false
		}
		for i := 1; i < len(items); i++ {
			if items[i] == items[i-1] {
				return false
			}
		}
	}
	return m.Len() > 0 && !m.Colored()
}

// Bytes returns about how much memory the table of a matrix takes.
func Bytes(m *matrix.Matrix) int64 {
	const entryBytes, optionBytes = 12, 32 // rough: neighbouring options often share a chunk
	return entryBytes*int64(m.Size()) + optionBytes*int64(m.Len())
}

// NewTable returns the table of a matrix that suits, for a sweep in either direction. It returns
// nil once wanted returns false.
func NewTable(m *matrix.Matrix, backwards bool, wanted func() bool) *Table {
	t := &Table{rows: make([][]chunk, len(m.Items))}
	renumbered := t.addItems(m, backwards)
	byFirst := make([][]int32, t.Sweep)
	for option := range int32(m.Len()) {
		first := int32(t.Sweep)
		for _, item := range m.Option(option) {
			first = min(first, renumbered[item])
		}
		byFirst[first] = append(byFirst[first], option)
	}
	var items []int32
	for _, options := range byFirst {
		if !wanted() {
			return nil
		}
		t.starts = append(t.starts, t.Len())
		for _, option := range options {
			items = items[:0]
			for _, item := range m.Option(option) {
				items = append(items, renumbered[item])
			}
			slices.Sort(items)
			t.addOption(option, items)
		}
	}
	t.starts = append(t.starts, t.Len())
	for n := range t.Len() + 1 {
		t.logs = append(t.logs, math.Log(float64(n)))
	}
	return t
}

// addItems returns the new number of each item.
func (t *Table) addItems(m *matrix.Matrix, backwards bool) []int32 {
	var cells, others []int
	for item, bounds := range m.Items {
		if item < m.Sweep && bounds == matrix.Once {
			cells = append(cells, item)
		} else {
			others = append(others, item)
		}
	}
	t.Sweep = len(cells)
	if backwards {
		slices.Reverse(cells)
	}
	renumbered := make([]int32, len(m.Items))
	for number, item := range append(cells, others...) {
		renumbered[item], t.Items = int32(number), append(t.Items, m.Items[item])
	}
	return renumbered
}

func (t *Table) addOption(number int32, items []int32) {
	word, bit := t.Len()/64, uint64(1)<<(t.Len()%64)
	for _, item := range items {
		if row := t.rows[item]; len(row) > 0 && row[len(row)-1].word == word {
			row[len(row)-1].bits |= bit
		} else {
			t.rows[item] = append(row, chunk{word, bit})
		}
	}
	area, _ := slices.BinarySearch(items, int32(t.Sweep))
	t.Add(items, nil)
	t.numbers = append(t.numbers, number)
	t.areas = append(t.areas, int32(area))
	t.span = max(t.span, int(items[area-1]-items[0]))
}

func (t *Table) cellsOf(option int32) []int32  { return t.Option(option)[:t.areas[option]] }
func (t *Table) piecesOf(option int32) []int32 { return t.Option(option)[t.areas[option]:] }
