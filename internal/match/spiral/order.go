package spiral

import "github.com/inlay/inlay/internal/match/jigsaw"

// wind returns the cells in the order of a walk with its left hand on the wall, which always goes on to a
// cell that the most walls and earlier cells touch. Within a frame that is a spiral: the hardest cells
// come while tiles are plentiful, and the last tiles meet in a compact patch. With a free border, which
// is no wall, it goes to and fro.
func wind(j *jigsaw.Jigsaw) []int32 {
	const done = -1
	touched, wraps := make([]int8, len(j.Cells)), j.Frame.Wraps()
	if wraps || j.Rim != jigsaw.Unknown {
		for cell := range int32(len(j.Cells)) {
			for _, next := range j.Around(cell) {
				if next == jigsaw.Outside && j.Rim != jigsaw.Unknown || wraps && isSeam(j, cell, next) {
					touched[cell]++
				}
			}
		}
	}
	type arrival struct {
		cell int32
		by   uint8 // a side of the cell
	}
	waiting := make([][]arrival, j.Degree+1) // a stack for each number of sides touched
	order := make([]int32, 0, len(j.Cells))
	for start := range int32(len(j.Cells)) {
		waiting[0] = append(waiting[0], arrival{start, uint8(j.Degree - 1)})
		for most := 0; most >= 0; {
			stack := waiting[most]
			if len(stack) == 0 {
				most--
				continue
			}
			at := stack[len(stack)-1]
			waiting[most] = stack[:len(stack)-1]
			if touched[at.cell] == done {
				continue
			}
			touched[at.cell], order = done, append(order, at.cell)
			for side, n := int(at.by), 0; n < j.Degree; n++ {
				side--
				if side < 0 {
					side = j.Degree - 1
				}
				next := j.Around(at.cell)[side]
				if next == jigsaw.Outside || touched[next] == done || wraps && isSeam(j, at.cell, next) {
					continue
				}
				touched[next]++
				waiting[touched[next]] = append(waiting[touched[next]], arrival{next, uint8(j.Opposite(at.cell, side))})
				most = max(most, int(touched[next]))
			}
		}
	}
	return order
}

// isSeam reports whether two neighbours meet only because the board wraps. The walk takes that for a wall.
func isSeam(j *jigsaw.Jigsaw, cell, next int32) bool {
	if next == jigsaw.Outside {
		return false
	}
	const widestStep = 2 // from one hexagon to the next in its row
	a, b := j.Cells[cell], j.Cells[next]
	return max(a.X-b.X, b.X-a.X) > widestStep || max(a.Y-b.Y, b.Y-a.Y) > 1
}
