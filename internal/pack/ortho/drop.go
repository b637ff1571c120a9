package ortho

import "slices"

// Dropped returns a layout in which each box has fallen along z until it rests on the floor or on
// another. The boxes come lowest first, so they can be put in in that order, from above.
func (layout Layout) Dropped() Layout {
	boxes := slices.Clone(layout)
	slices.SortFunc(boxes, LowestFirst)

	// Each column of a coarse grid lists the boxes that have come down in it.
	type landed struct {
		box     int
		highest int64 // the top of this box or any before it
	}
	grid := newFloorGrid(boxes)
	columns := make([][]landed, grid.cells[0]*grid.cells[1])
	for i := range boxes {
		box := &boxes[i]
		var rest int64
		for cell := range grid.under(*box) {
			for _, below := range slices.Backward(columns[cell]) {
				if below.highest <= rest || rest == box.At[2] {
					break
				}
				if other := boxes[below.box]; other.isInLineWith(*box) {
					rest = max(rest, other.At[2]+other.Size[2])
				}
			}
		}
		box.At[2] = rest
		for cell := range grid.under(*box) {
			highest := rest + box.Size[2]
			if column := columns[cell]; len(column) > 0 {
				highest = max(highest, column[len(column)-1].highest)
			}
			columns[cell] = append(columns[cell], landed{i, highest})
		}
	}
	slices.SortFunc(boxes, LowestFirst)
	return boxes
}

// isInLineWith reports whether two boxes overlap when seen from above.
func (p Placed) isInLineWith(q Placed) bool {
	return p.At[0] < q.At[0]+q.Size[0] && q.At[0] < p.At[0]+p.Size[0] && p.At[1] < q.At[1]+q.Size[1] && q.At[1] < p.At[1]+p.Size[1]
}

// A floorGrid divides the floor under some boxes into equal cells.
type floorGrid struct{ floor, cells [2]int64 }

// newFloorGrid returns a grid that is about as fine as leaves each box over a few cells.
func newFloorGrid(boxes Layout) floorGrid {
	const cellsPerBox = 6
	grid := floorGrid{floor: [2]int64{1, 1}, cells: [2]int64{1, 1}}
	for _, box := range boxes {
		grid.floor = [2]int64{max(grid.floor[0], box.At[0]+box.Size[0]), max(grid.floor[1], box.At[1]+box.Size[1])}
	}
	for grid.cells[0]*grid.cells[1] < int64(len(boxes)) {
		best, least := grid, cellsPerBox*int64(len(boxes))
		for axis := range 2 {
			finer := grid
			finer.cells[axis] *= 2
			var entries int64
			for _, box := range boxes {
				x0, x1 := finer.span(box, 0)
				y0, y1 := finer.span(box, 1)
				entries += (x1 - x0 + 1) * (y1 - y0 + 1)
			}
			if entries < least && grid.cells[axis] < grid.floor[axis] {
				best, least = finer, entries
			}
		}
		if best == grid {
			break
		}
		grid = best
	}
	return grid
}

// span returns the first and last cell under a box, along one axis.
func (g floorGrid) span(box Placed, axis int) (first, last int64) {
	return box.At[axis] * g.cells[axis] / g.floor[axis], (box.At[axis] + box.Size[axis] - 1) * g.cells[axis] / g.floor[axis]
}

func (g floorGrid) under(box Placed) func(yield func(cell int64) bool) {
	return func(yield func(int64) bool) {
		x0, x1 := g.span(box, 0)
		y0, y1 := g.span(box, 1)
		for y := y0; y <= y1; y++ {
			for x := x0; x <= x1; x++ {
				if !yield(y*g.cells[0] + x) {
					return
				}
			}
		}
	}
}
