package pack

import (
	"cmp"
	"slices"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/puzzle"
)

// handyOrientations are enough to fill most windows. More only make each dearer to set up. It is a rough choice.
const handyOrientations = 20

// handiest returns the kinds with only a few in stock: those with the shortest outlines, and the
// most orientations.
func handiest(frame grid.Frame, kinds []place.Kind) []place.Kind {
	order, outlines := make([]int, len(kinds)), make([]int, len(kinds))
	for k, kind := range kinds {
		order[k], outlines[k] = k, outline(frame, kind.Orientations[0].Form)
	}
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Or(outlines[a]-outlines[b], len(kinds[b].Orientations)-len(kinds[a].Orientations))
	})
	kinds, orientations := slices.Clone(kinds), 0
	for _, k := range order {
		if orientations >= handyOrientations {
			kinds[k].Max = 0
		} else if kinds[k].Max > 0 {
			orientations += len(kinds[k].Orientations)
		}
	}
	return kinds
}

// outline counts the sides of a form's cells that face none of its others.
func outline(frame grid.Frame, form grid.Form) (sides int) {
	cells := frame.CellsOf(form)
	for _, c := range cells {
		for _, step := range frame.Steps(c) {
			if _, inside := slices.BinarySearchFunc(cells, grid.Add(c, step), puzzle.Cell.Compare); !inside {
				sides++
			}
		}
	}
	return sides
}
