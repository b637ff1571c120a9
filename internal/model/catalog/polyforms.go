package catalog

import (
	"slices"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// polyforms returns every connected shape of size cells, where shapes that turn takes to one
// another count once. The order is fixed, since it gives pieces their names.
func polyforms(frame grid.Frame, size int, turn puzzle.Turn) []grid.Form {
	forms := []grid.Form{{Steps: []puzzle.Cell{{}}}}
	for range size - 1 {
		var grown []grid.Form
		for _, form := range forms {
			cells := frame.CellsOf(form)
			for _, c := range cells {
				for _, step := range frame.Steps(c) {
					if next := grid.Add(c, step); !slices.Contains(cells, next) {
						grown = append(grown, canonical(frame, turn, append(slices.Clip(cells), next)))
					}
				}
			}
		}
		slices.SortFunc(grown, grid.Form.Compare)
		forms = slices.CompactFunc(grown, grid.Form.Equal)
	}
	return forms
}

// canonical returns the one orientation that stands for them all. It tends to lie flat and wide.
func canonical(frame grid.Frame, turn puzzle.Turn, cells []puzzle.Cell) grid.Form {
	least := frame.Still(cells)
	frame.CanTurn(turn, cells, make([]puzzle.Cell, len(cells)), func(form grid.Form) bool {
		if form.Compare(least) < 0 {
			least.Class = form.Class
			copy(least.Steps, form.Steps)
		}
		return false
	})
	return least
}
