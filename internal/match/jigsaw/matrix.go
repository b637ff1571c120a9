package jigsaw

import (
	"cmp"
	"iter"
	"slices"

	"github.com/inlay/inlay/internal/exact/matrix"
	"github.com/inlay/inlay/internal/search"
)

// bytesPerUse is about what a matrix and an engine take for one item of one option.
const bytesPerUse = 32

// A use is an item of an option, with its colour.
type use struct{ item, color int32 }

// Matrix returns the exact-cover problem whose solutions are the perfect layouts that a symmetry
// fixes. An option is a cycle of choices. The items are the cells, the kinds, and the joins, which
// take the colour of the label on their leading side.
func (j *Jigsaw) Matrix(run search.Run, image func(Choice) Choice) (*matrix.Matrix, error) {
	m, _, err := j.Cycles(run, image)
	return m, err
}

// Cycles is Matrix, and also returns the first choice of each option.
func (j *Jigsaw) Cycles(run search.Run, image func(Choice) Choice) (m *matrix.Matrix, firsts []Choice, err error) {
	m = &matrix.Matrix{Items: j.CellsAndKinds()}
	joins := make([]int32, len(j.next)) // the item of each side of each cell
	for at, next := range j.next {
		if cell, side := int32(at/j.Degree), at%j.Degree; j.Leads(cell, side) {
			joins[at] = int32(len(m.Items))
			joins[int(next)*j.Degree+j.Opposite(cell, side)] = joins[at]
			m.Items = append(m.Items, matrix.AtMostOnce)
		}
	}

	given := j.NewLayout()
	for cell := range int32(len(j.Cells)) {
		if err := run.Err(); err != nil {
			return nil, nil, err
		}
		if int64(m.Size())*bytesPerUse > run.Memory {
			return nil, nil, search.ErrMemory
		}
		for c := range j.Candidates(cell, given) {
			j.addCycle(m, joins, c, image)
			if m.Len() > len(firsts) {
				firsts = append(firsts, c)
			}
		}
	}
	return m, firsts, nil
}

// CellsAndKinds returns the first items of the Matrix.
func (j *Jigsaw) CellsAndKinds() []matrix.Item {
	items := slices.Repeat([]matrix.Item{matrix.Once}, len(j.Cells))
	for _, kind := range j.Kinds {
		items = append(items, matrix.Item{Min: max(kind.Count-int32(j.TileCount-len(j.Cells)), 0), Max: kind.Count})
	}
	return items
}

// Candidates yields the choices that suit a cell, and agree with any face that a layout gives it.
func (j *Jigsaw) Candidates(cell int32, given Layout) iter.Seq[Choice] {
	return func(yield func(Choice) bool) {
		for kind := range int32(len(j.Kinds)) {
			for face := range j.Faces(kind) {
				if (given[cell] == Empty || given[cell] == face) && j.Suits(cell, face) && !yield(Choice{cell, face}) {
					return
				}
			}
		}
	}
}

// addCycle adds the option that starts at a choice, unless another choice leads it or it clashes
// with itself.
func (j *Jigsaw) addCycle(m *matrix.Matrix, joins []int32, first Choice, image func(Choice) Choice) {
	uses := j.uses(nil, joins, first)
	for c := image(first); c != first; c = image(c) {
		if c.Cell <= first.Cell {
			return
		}
		uses = j.uses(uses, joins, c)
	}
	slices.SortFunc(uses, func(a, b use) int { return cmp.Compare(a.item, b.item) })
	var items, colors []int32
	for i, u := range uses {
		item := m.Items[u.item]
		if i >= int(item.Max) && uses[i-int(item.Max)].item == u.item {
			if !item.Secondary || uses[i-1] != u {
				return
			}
			continue
		}
		items, colors = append(items, u.item), append(colors, u.color)
	}
	m.Add(items, colors)
}

func (j *Jigsaw) uses(uses []use, joins []int32, c Choice) []use {
	uses = append(uses, use{item: c.Cell}, use{item: int32(len(j.Cells)) + c.Face.Kind()})
	for side, label := range j.Shows(c.Face) {
		if j.Around(c.Cell)[side] == Outside || label == Unknown {
			continue
		}
		if !j.Leads(c.Cell, side) {
			label = j.Mate[label]
		}
		uses = append(uses, use{item: joins[int(c.Cell)*j.Degree+side], color: int32(label)})
	}
	return uses
}
