package sparse

import (
	"encoding/binary"
	"slices"

	"github.com/inlay/inlay/internal/exact/matrix"
	"github.com/inlay/inlay/internal/search"
)

const (
	// leastGroup is the mean size from which groups pay for their indexes. It is a rough choice.
	leastGroup = 16
	// An index is dense if one in denseShare of a group's options has its item.
	denseShare = 4
	// absent is the colour that an index gives to the options without its item.
	absent = -1
)

// Groups is a matrix whose options are grouped by their primary items, like the rows of a database's
// tables or the words that fit each slot of a crossword. Each group is a sparse set. Giving an item a
// colour moves the options that agree to the front and cuts off the rest, however many those are:
//
//	a x:1   a x:2   a x:3   a x:2   →   a x:2   a x:2 | a x:3   a x:1
//
// Cursors share it and do not change it.
type Groups struct {
	matrix  *matrix.Matrix
	groupOf []int32 // by option
	// Within a store, options go by their rank, in which the groups follow one another.
	rankOf, optionAt []int32
	starts           []int32   // each group's first rank, and the end
	primaries        [][]int32 // by group: its items, each once
	indexes          [][]index // by item: one for each group that has it
	signers          []signer  // by group
	signed           [][]int32 // by item: the groups that have a field for it
}

// An index says which options of a group have an item.
type index struct {
	group int32
	times int32 // that each option uses a primary item
	// A secondary item has entries if few of the options have it, and else a dense index.
	entries []entry
	dense   *denseIndex
}

// A denseIndex has all the options of a group, both by rank and by colour.
type denseIndex struct {
	colors               []int32 // by rank within the group
	ranks                []int32 // in runs of one colour
	runColors, runStarts []int32
	without              []int32 // the run that does not have the item
}

type entry struct{ color, rank int32 }

// NewGroups returns nil if the groups would be too small to pay.
func NewGroups(m *matrix.Matrix) *Groups { return newGroups(m, m.Len()/leastGroup) }

func newGroups(m *matrix.Matrix, most int) *Groups {
	g := &Groups{matrix: m, groupOf: make([]int32, m.Len())}
	numbers := map[string]int32{}
	var key []byte
	for option := range int32(m.Len()) {
		key = key[:0]
		for _, item := range m.Option(option) {
			if !m.Items[item].Secondary {
				key = binary.AppendUvarint(key, uint64(item))
			}
		}
		group, known := numbers[string(key)]
		if !known {
			if len(numbers) == most {
				return nil
			}
			group = int32(len(numbers))
			numbers[string(key)] = group
		}
		g.groupOf[option] = group
	}
	g.rank(len(numbers))
	g.indexes = make([][]index, len(m.Items))
	for group := range int32(len(numbers)) {
		g.addPrimaries(group)
		g.addSecondaries(group)
	}
	g.sign()
	return g
}

func (g *Groups) rank(groups int) {
	g.starts = make([]int32, groups+1)
	for _, group := range g.groupOf {
		g.starts[group+1]++
	}
	for group := range groups {
		g.starts[group+1] += g.starts[group]
	}
	g.rankOf, g.optionAt = make([]int32, len(g.groupOf)), make([]int32, len(g.groupOf))
	next := slices.Clone(g.starts)
	for option, group := range g.groupOf {
		g.rankOf[option], g.optionAt[next[group]] = next[group], int32(option)
		next[group]++
	}
}

// indexOf returns an item's index for the newest group, and whether it had none.
func (g *Groups) indexOf(item, group int32) (_ *index, added bool) {
	last := len(g.indexes[item]) - 1
	if last >= 0 && g.indexes[item][last].group == group {
		return &g.indexes[item][last], false
	}
	g.indexes[item] = append(g.indexes[item], index{group: group})
	return &g.indexes[item][last+1], true
}

func (g *Groups) addPrimaries(group int32) {
	var items []int32
	for _, item := range g.matrix.Option(g.optionAt[g.starts[group]]) {
		if g.matrix.Items[item].Secondary {
			continue
		}
		ix, added := g.indexOf(item, group)
		ix.times++
		if added {
			items = append(items, item)
		}
	}
	g.primaries = append(g.primaries, items)
}

func (g *Groups) addSecondaries(group int32) {
	start, end := g.starts[group], g.starts[group+1]
	var indexes []*index
	for rank := start; rank < end; rank++ {
		for i, item := range g.matrix.Option(g.optionAt[rank]) {
			if !g.matrix.Items[item].Secondary {
				continue
			}
			ix, added := g.indexOf(item, group)
			ix.entries = append(ix.entries, entry{g.color(g.optionAt[rank], i), rank})
			if added {
				indexes = append(indexes, ix)
			}
		}
	}
	for _, ix := range indexes {
		if denseShare*len(ix.entries) >= int(end-start) {
			ix.complete(start, end)
		}
	}
}

// color returns what an option gives its ith item.
func (g *Groups) color(option int32, i int) int32 {
	if !g.matrix.Colored() {
		return 0
	}
	return g.matrix.Colors(option)[i]
}

// complete adds the options of the group that do not have the item, and sorts them all into runs.
func (ix *index) complete(start, end int32) {
	d := &denseIndex{colors: slices.Repeat([]int32{absent}, int(end-start))}
	for _, e := range ix.entries {
		d.colors[e.rank-start] = e.color
	}
	keys := make([]int64, len(d.colors))
	for i, color := range d.colors {
		keys[i] = int64(color)<<32 | int64(start+int32(i))
	}
	slices.Sort(keys)
	d.ranks = make([]int32, len(keys))
	for i, key := range keys {
		d.ranks[i] = int32(key)
		if i == 0 || key>>32 != keys[i-1]>>32 {
			d.runColors, d.runStarts = append(d.runColors, int32(key>>32)), append(d.runStarts, int32(i))
		}
	}
	d.runStarts = append(d.runStarts, int32(len(keys)))
	d.without = d.with(absent)
	ix.entries, ix.dense = nil, d
}

// with returns the ranks of one colour.
func (d *denseIndex) with(color int32) []int32 {
	run, found := slices.BinarySearch(d.runColors, color)
	if !found {
		return nil
	}
	return d.ranks[d.runStarts[run]:d.runStarts[run+1]]
}

// GroupBytes returns about how much memory the groups of a matrix and one cursor take.
func GroupBytes(m *matrix.Matrix) int64 {
	const (
		entryBytes  = 40 // an entry, its colour, and its part of the indexes and signatures
		optionBytes = 32 // its numbers, its place, and a step on the trail
		itemBytes   = 176
	)
	return entryBytes*int64(m.Size()) + optionBytes*int64(m.Len()) + itemBytes*int64(len(m.Items))
}

// Cursor returns a search that tries earlier options first, as a rule. With a nil visit it only counts.
func (g *Groups) Cursor(visit search.Visit) search.Cursor {
	s := newGroupSets(g)
	return &cursor{store: s, counts: &s.counts, matrix: g.matrix, visit: visit, done: true}
}
