package pack

import (
	"cmp"
	"slices"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// sweepOrder sorts cells along the long side, so that a sweep has the narrowest frontier.
//
// Along an axis that wraps, it takes slices from both ends in turn: 0, 5, 1, 4, 2, 3. The frontier
// is then two slices wide, but the cells of a piece across the seam lie close together.
func sweepOrder(frame grid.Frame, cells []puzzle.Cell) []puzzle.Cell {
	if len(cells) == 0 {
		return nil
	}
	along := func(c puzzle.Cell, axis int) int { return [...]int{c.Z, c.Y, c.X}[axis] }
	low, high := grid.Bounds(cells)
	extent := grid.Sub(high, low)
	if frame.Staggered() || frame.HasArrows() { // a cell is two columns wide
		extent.X /= 2
	}
	length := func(axis int) int {
		if along(frame.Round, axis) > 0 {
			return along(extent, axis) / 2
		}
		return along(extent, axis)
	}
	axes := []int{0, 1, 2}
	slices.SortStableFunc(axes, func(a, b int) int { return cmp.Compare(length(b), length(a)) })
	slice := func(c puzzle.Cell) int {
		at, round := along(c, axes[0]), along(frame.Round, axes[0])
		if round == 0 {
			return at
		}
		return min(2*at, 2*(round-at)-1)
	}
	return slices.SortedFunc(slices.Values(cells), func(a, b puzzle.Cell) int {
		return cmp.Or(slice(a)-slice(b), along(a, axes[1])-along(b, axes[1]), along(a, axes[2])-along(b, axes[2]))
	})
}
