package bitset

import (
	"iter"
	"slices"

	"github.com/inlay/inlay/internal/exact/matrix"
)

// A legend says what the rows of a table stand for. The items that must be used once come first,
// since the kernels look only at these once-items. The side rows follow: items that may be used once,
// colours and the tiers of quotas.
type legend struct {
	once, rows int
	rowOf      []int32 // by item; for a quota, its index in quotas
	colorRows  map[use]int32
	quotas     []quota
	// If all quotas are simple, these are all of them, and those that have a minimum.
	simple, needy []simpleQuota

	// loose says that some option has no item that must be used once, so that the search has to
	// branch on side rows too. Then everyRow holds all options.
	loose    bool
	everyRow int32

	longest int   // the most rows that an option clears
	depth   int64 // no solution has as many options
}

// A use is an item as it stands in one option.
type use struct{ item, times, color int32 }

func uses(m *matrix.Matrix, option int32) iter.Seq[use] {
	return func(yield func(use) bool) {
		items, colors := m.Option(option), m.Colors(option)
		for i := 0; i < len(items); {
			u := use{item: items[i]}
			if colors != nil {
				u.color = colors[i]
			}
			for ; i < len(items) && items[i] == u.item; i++ {
				u.times++
			}
			if !yield(u) {
				return
			}
		}
	}
}

func isQuota(item matrix.Item) bool { return item.Max != 1 || item.Min > 1 }

func newLegend(m *matrix.Matrix) *legend {
	l := &legend{rowOf: make([]int32, len(m.Items)), colorRows: map[use]int32{}}
	for i, item := range m.Items {
		if item == matrix.Once {
			l.rowOf[i] = l.newRow()
		}
	}
	l.once = l.rows
	var room int64
	for i, item := range m.Items {
		if isQuota(item) {
			l.rowOf[i] = int32(len(l.quotas))
			l.quotas = append(l.quotas, quota{min: item.Min, max: item.Max})
		} else if item != matrix.Once {
			l.rowOf[i] = l.newRow()
		}
		if !item.Secondary {
			room += int64(item.Max)
		}
	}
	shortest := max(room, 1)
	for option := range int32(m.Len()) {
		shortest = min(shortest, l.addRows(m, option))
	}
	l.depth = 1 + min(room/max(shortest, 1), int64(m.Len()))
	l.listSimple()
	if l.loose {
		l.everyRow = l.newRow()
	}
	return l
}

// addRows adds the side rows that an option needs, and returns how many primary items it uses.
func (l *legend) addRows(m *matrix.Matrix, option int32) (primary int64) {
	clears, loose := 0, true
	for u := range uses(m, option) {
		item := m.Items[u.item]
		loose = loose && item != matrix.Once
		if !item.Secondary {
			primary += int64(u.times)
		}
		if isQuota(item) {
			q := &l.quotas[l.rowOf[u.item]]
			i, known := slices.BinarySearchFunc(q.tiers, u.times, func(t tier, times int32) int { return int(t.times - times) })
			if !known {
				q.tiers = slices.Insert(q.tiers, i, tier{times: u.times, row: l.newRow()})
			}
			continue
		}
		clears++
		if u.color != 0 {
			if _, known := l.colorRows[u]; !known {
				l.colorRows[u] = l.newRow()
			}
		}
	}
	l.longest = max(l.longest, clears)
	l.loose = l.loose || loose
	return primary
}

func (l *legend) newRow() int32 {
	l.rows++
	return int32(l.rows - 1)
}
