package pack

import (
	"math"
	"slices"

	"github.com/inlay/inlay/internal/exact/matrix"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// A task is some cells of a field and the pieces to lay on them.
type task struct {
	field *place.Field
	cells []puzzle.Cell
	kinds []place.Kind
	// spare tells the cells that may stay empty.
	spare func(puzzle.Cell) bool
	// overhang tells the spare cells that no piece is laid for, but that one may reach into. It may be nil.
	overhang func(puzzle.Cell) bool
	// keep rules out placements; nil keeps all.
	keep func(kind int, cells []puzzle.Cell) bool
	// patience is the nodes after which a method for large boards gives up.
	patience uint64
	// searched keeps the boxes that are settled from one try to the next, with nil for one that has no tiling. It may be nil.
	searched map[size]*plan
	// tentative says that no search of the whole follows, so that none may go on without a limit.
	tentative bool
	// counted gives every kind an item, unless it alone must fill the cells.
	counted bool
}

func wholeTask(f *place.Field) task {
	cells := slices.AppendSeq(make([]puzzle.Cell, 0, f.Free.Len()), f.Free.Cells())
	return task{field: f, cells: cells, kinds: f.Kinds, spare: f.Spare.At, patience: math.MaxUint64}
}

// A model is a task as an exact-cover problem. Its items are the cells, then the kinds whose count
// matters, then perhaps one that counts the empty cells.
type model struct {
	*matrix.Matrix
	task
	itemAt   *place.Layer[int32] // a cell's item plus 1
	kindItem []int32             // noItem if the kind's count takes care of itself
	kindOf   []int32             // by option; filler for one that leaves a cell empty
	// The options come by their first cells in reading order, and then by kind. Those of a cell
	// start at its entry here, and one more entry ends the last cell's.
	anchored []int32
}

const (
	noItem = -1
	filler = -1
	// bytesPerUse is about what the matrix and the leanest engine take for one item of one option.
	bytesPerUse = 24
	// With few holes, filling each with an option lets the search prune by cell. With many, that only
	// deepens the tree, and it is better to go by piece. Many is more than one in sparePerHole of the
	// spare cells, a rough choice.
	sparePerHole = 3
)

func (t task) compile(run search.Run) (*model, error) {
	m := t.newModel()
	return m, m.addOptions(run, m.addItems())
}

func (t task) newModel() *model {
	m := &model{Matrix: &matrix.Matrix{Sweep: len(t.cells)}, task: t, itemAt: place.LayerAround[int32](t.cells), anchored: []int32{0}}
	m.cells = sweepOrder(t.field.Frame, t.cells)
	for i, c := range m.cells {
		m.itemAt.Set(c, int32(i)+1)
	}
	return m
}

// addOptions takes the items that leaving a cell empty uses, as addItems returns them.
func (m *model) addOptions(run search.Run, fill []int32) error {
	for i, anchor := range m.cells {
		if err := run.Err(); err != nil {
			return err
		}
		if int64(m.Size())*bytesPerUse > run.Memory {
			return search.ErrMemory
		}
		m.addPlacements(anchor)
		if fill != nil && m.spare(anchor) && !m.Items[i].Secondary {
			m.Add(append([]int32{int32(i)}, fill...), nil)
			m.kindOf = append(m.kindOf, filler)
		}
		m.anchored = append(m.anchored, int32(m.Len()))
	}
	return nil
}

// addItems adds all the items. It returns those that leaving a cell empty uses besides the cell, or
// nil if no option leaves a cell empty.
func (m *model) addItems() (fill []int32) {
	spare := 0
	for _, c := range m.cells {
		if m.spare(c) {
			spare++
		}
	}
	least, most := areaRange(m.kinds)
	fewestHoles, mostHoles := max(len(m.cells)-most, 0), min(len(m.cells)-least, spare)
	if m.overhang != nil {
		fewestHoles = 0
	}
	byPiece := sparePerHole*fewestHoles > spare && spare > 0

	for _, c := range m.cells {
		if byPiece && m.spare(c) || m.overhang != nil && m.overhang(c) {
			m.Items = append(m.Items, matrix.AtMostOnce)
		} else {
			m.Items = append(m.Items, matrix.Once)
		}
	}
	m.addKinds(spare, byPiece)
	switch {
	case byPiece || mostHoles <= 0:
		return nil
	case mostHoles == spare: // the holes need no count
		return []int32{}
	}
	return []int32{m.addItem(min(fewestHoles, mostHoles), mostHoles, true)}
}

// addKinds adds an item for each kind whose count does not take care of itself.
func (m *model) addKinds(spare int, byPiece bool) {
	least, most := areaRange(m.kinds)
	for _, kind := range m.kinds {
		// Area can force more of a kind than its count does, and allow fewer.
		low, others := kind.Min, most-kind.Max*kind.Area
		if short := len(m.cells) - spare - others; short > 0 {
			low = max(low, (short+kind.Area-1)/kind.Area)
		}
		high := max(min(kind.Max, kind.Min+(len(m.cells)-least)/kind.Area), kind.Min)
		low = min(low, high)

		unbound := !m.counted && kind.Min == 0 && (kind.Max+1)*kind.Area > len(m.cells)
		implied := len(m.kinds) == 1 && spare == 0 && high*kind.Area == len(m.cells)
		if !byPiece && high > 1 && (unbound || implied) {
			m.kindItem = append(m.kindItem, noItem)
		} else {
			m.kindItem = append(m.kindItem, m.addItem(low, high, !byPiece))
		}
	}
}

func (m *model) addItem(low, high int, mayBeSecondary bool) int32 {
	m.Items = append(m.Items, matrix.Item{Min: int32(low), Max: int32(high), Secondary: mayBeSecondary && low == 0 && high == 1})
	return int32(len(m.Items) - 1)
}

// areaRange returns the least and the most cells that the kinds can cover.
func areaRange(kinds []place.Kind) (least, most int) {
	const plenty = 1 << 60 // more than any board, and far from overflow
	for _, kind := range kinds {
		least, most = least+kind.Min*kind.Area, min(most+kind.Max*kind.Area, plenty)
	}
	return least, most
}

// addPlacements adds an option for each placement whose first cell is the anchor.
func (m *model) addPlacements(anchor puzzle.Cell) {
	items := make([]int32, 0, 16)
	class := m.field.Frame.Class(anchor)
	for k, kind := range m.kinds {
		if item := m.kindItem[k]; item != noItem && m.Items[item].Max == 0 {
			continue
		}
	orientations:
		for i := range kind.Orientations {
			o := &kind.Orientations[i]
			// The last cell is the likeliest to lie off the board, and a large piece has a long way there.
			if o.Class != class || m.itemAt.At(grid.Add(anchor, o.Steps[len(o.Steps)-1])) == 0 {
				continue
			}
			items = items[:0]
			for _, step := range o.Steps {
				item := m.itemAt.At(grid.Add(anchor, step))
				if item == 0 {
					continue orientations
				}
				items = append(items, item-1)
			}
			if m.overhang != nil && !slices.ContainsFunc(items, func(item int32) bool { return !m.Items[item].Secondary }) {
				continue
			}
			if !m.field.Suits(o, anchor) || m.keep != nil && !m.keep(k, o.At(anchor, nil)) {
				continue
			}
			slices.Sort(items)
			if m.kindItem[k] != noItem {
				items = append(items, m.kindItem[k])
			}
			m.Add(items, nil)
			m.kindOf = append(m.kindOf, int32(k))
		}
	}
}

// layout returns the pieces that a solution lays.
func (m *model) layout(solution []int32) Layout {
	var laid Layout
	for _, option := range solution {
		k := m.kindOf[option]
		if k == filler {
			continue
		}
		cells := make([]puzzle.Cell, m.kinds[k].Area)
		for i := range cells {
			cells[i] = m.cells[m.Option(option)[i]]
		}
		slices.SortFunc(cells, puzzle.Cell.Compare)
		laid = append(laid, Spot{Kind: int(k), Cells: cells})
	}
	return laid
}
