package beam

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/inlay/inlay/internal/match/jigsaw"
)

// combRows is how many of the last rows are filled column by column. Rim cells have the fewest tiles
// to choose from, and this spreads them among the others. The number is a rough choice.
//
//	 1  2  3  4
//	 5  6  7  8
//	 9 11 13 15    with two such rows
//	10 12 14 16
const combRows = 4

// scanOrder sorts cells into the order in which they are filled: in rows along the short side, from a
// random corner.
func scanOrder(j *jigsaw.Square, cells []int32, rng *rand.Rand) {
	left, top, right, bottom := math.MaxInt, math.MaxInt, math.MinInt, math.MinInt
	for _, cell := range cells {
		c := j.Cells[cell]
		left, top, right, bottom = min(left, int(c.X)), min(top, int(c.Y)), max(right, int(c.X)), max(bottom, int(c.Y))
	}
	width, height := right-left, bottom-top
	mirror, upend := rng.IntN(2) == 0, rng.IntN(2) == 0
	transpose := width > height || width == height && rng.IntN(2) == 0
	rank := func(cell int32) [3]int {
		// x and y are the distances from the last corner.
		x, y := right-int(j.Cells[cell].X), bottom-int(j.Cells[cell].Y)
		if mirror {
			x = width - x
		}
		if upend {
			y = height - y
		}
		if transpose {
			x, y = y, x
		}
		if y < combRows {
			return [3]int{0, x, y}
		}
		return [3]int{1, y, x}
	}
	slices.SortFunc(cells, func(a, b int32) int {
		p, q := rank(a), rank(b)
		return cmp.Or(q[0]-p[0], q[1]-p[1], q[2]-p[2])
	})
}
