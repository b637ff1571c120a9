package pack

import (
	"slices"

	"github.com/inlay/inlay/internal/exact/symmetry"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// groups returns the symmetries of a whole field's model: all of them, which speed up the search,
// and those that merge allows, which say what is distinct.
func (m *model) groups(run search.Run, merge puzzle.Turn) (all, merging symmetry.Group, err error) {
	symmetries, err := m.boardSymmetries(run, merge)
	if err != nil {
		return nil, nil, err
	}
	var allSet, mergingSet symmetry.Set
	closure := symmetry.NewClosure(len(m.Items)+len(m.kinds), m.Len())
	for _, s := range symmetries {
		if err := run.Err(); err != nil {
			return nil, nil, err
		}
		kinds, ok := kindsAfter(m.field, s)
		if !ok || !keepsSpare(m.field, s) || !keepsLaid(m.field, s, kinds) {
			continue
		}
		points := m.pointsAfter(s, kinds)
		move := symmetry.Move{Items: points[:len(m.Items)]}
		move.Options = closure.Options(points, func() []int32 { return m.optionsAfter(run, move.Items, kinds) })
		allSet.Add(move)
		if merge == puzzle.Flip || merge == puzzle.Rotate && !s.Mirror {
			mergingSet.Add(move)
		}
	}
	return allSet.Group, mergingSet.Group, run.Err()
}

// worthwhileImages is how many images of items and options a group may hold where it only speeds
// up the search. It is a rough choice, of some tens of megabytes.
const worthwhileImages = 1 << 24

// boardSymmetries lists the moves that map the board onto itself. It minds the memory, since a board
// that wraps has more of them than cells.
func (m *model) boardSymmetries(run search.Run, merge puzzle.Turn) (symmetries []grid.Symmetry, err error) {
	const bytesPerImage = 8
	for s := range m.field.Frame.Symmetries(puzzle.Flip, m.field.Puzzle.Board) {
		symmetries = append(symmetries, s)
		images := int64(len(symmetries)) * int64(len(m.Items)+m.Len())
		switch {
		case run.Err() != nil:
			return nil, run.Err()
		case !m.field.Frame.Wraps():
		case merge == puzzle.NoTurn && images > worthwhileImages:
			return symmetries[:1], nil
		case merge != puzzle.NoTurn && images*bytesPerImage > run.Memory:
			return nil, search.ErrMemory
		}
	}
	return symmetries, nil
}

// kindsAfter returns the kind that a symmetry turns each kind into, if it maps the set of pieces
// onto itself. A mirror may swap two kinds.
func kindsAfter(f *place.Field, s grid.Symmetry) ([]int, bool) {
	images := make([]int, len(f.Kinds))
	for k, kind := range f.Kinds {
		image, ok := f.KindAfter(s.Move, k)
		switch {
		case ok && f.Kinds[image].Min == kind.Min && f.Kinds[image].Max == kind.Max:
			images[k] = image
		case kind.Max == 0:
			images[k] = -1
		default:
			return nil, false
		}
	}
	return images, true
}

func keepsSpare(f *place.Field, s grid.Symmetry) bool {
	return !slices.ContainsFunc(f.Puzzle.Optional, func(c puzzle.Cell) bool { return !f.Spare.At(s.Apply(c)) })
}

func keepsLaid(f *place.Field, s grid.Symmetry, kinds []int) bool {
	laid := f.Puzzle.Laid
	owner := map[puzzle.Cell]int{}
	for i, placement := range laid {
		for _, c := range placement.Cells {
			owner[c] = i + 1
		}
	}
	kindOf := func(i int) int { return f.KindOf[f.Numbers[laid[i].Piece]] }
	for i, placement := range laid {
		image := owner[s.Apply(placement.Cells[0])]
		if image == 0 || kindOf(image-1) != kinds[kindOf(i)] ||
			slices.ContainsFunc(placement.Cells, func(c puzzle.Cell) bool { return owner[s.Apply(c)] != image }) {
			return false
		}
	}
	return true
}

// pointsAfter returns what a symmetry does to the items and then the kinds, which together settle
// what it does to the options.
func (m *model) pointsAfter(s grid.Symmetry, kinds []int) []int32 {
	points := symmetry.Identity(len(m.Items) + len(kinds))
	for item, c := range m.cells {
		points[item] = m.itemAt.At(s.Apply(c)) - 1
	}
	for k, item := range m.kindItem {
		if item != noItem && m.Items[item].Max > 0 {
			points[item] = m.kindItem[kinds[k]]
		}
		if m.kinds[k].Max > 0 {
			points[len(m.Items)+k] = int32(len(m.Items) + kinds[k])
		}
	}
	return points
}

// optionsAfter looks up each option's image, given those of the items and the kinds. It leaves
// the rest at 0 if the run ends.
func (m *model) optionsAfter(run search.Run, images []int32, kinds []int) []int32 {
	options := make([]int32, m.Len())
	named := make([]int32, len(m.Items)) // by the image of this option, plus 1
	for option, kind := range m.kindOf {
		if run.Err() != nil {
			break
		}
		items := m.Option(int32(option))
		anchor := images[items[0]]
		if kind == filler {
			options[option] = m.anchored[anchor+1] - 1
			continue
		}
		for _, cell := range items[:m.kinds[kind].Area] {
			image := images[cell]
			named[image] = int32(option) + 1
			if m.cells[image].Compare(m.cells[anchor]) < 0 {
				anchor = image
			}
		}
		image, area := m.firstOption(anchor, int32(kinds[kind])), m.kinds[kind].Area
		for slices.ContainsFunc(m.Option(image)[:area], func(cell int32) bool { return named[cell] != int32(option)+1 }) {
			image++
		}
		options[option] = image
	}
	return options
}

// firstOption returns the first option of a kind at an anchor. There must be one.
func (m *model) firstOption(anchor, kind int32) int32 {
	from, to := m.anchored[anchor], m.anchored[anchor+1]
	if m.kindOf[to-1] == filler {
		to--
	}
	skipped, _ := slices.BinarySearch(m.kindOf[from:to], kind)
	return from + int32(skipped)
}
