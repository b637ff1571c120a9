package least

import (
	"cmp"
	"math"
	"slices"

	"github.com/inlay/inlay/internal/pack/ortho"
)

// Bound returns a worth that no tiling is under. Mark the points of a grid on the board: each lies
// under some piece, and a piece covers only so many. With a spacing of 1 that is the bound by area.
// It holds for pieces that are cut down, too.
func Bound(p ortho.Problem) int64 {
	const mostSteps = 1 << 16                 // grids times kinds, roughly
	const fewestSpacings, mostSpacings = 3, 8 // along each axis
	kinds := slices.Clone(p.Kinds)
	slices.SortStableFunc(kinds, func(a, b ortho.Kind) int {
		return cmp.Compare(float64(a.Worth)/a.Sizes[0].Volume(), float64(b.Worth)/b.Sizes[0].Volume())
	})
	most := min(max(int(math.Pow(mostSteps/float64(len(kinds)+1), 1/float64(p.Dimensions()))), fewestSpacings), mostSpacings)
	var spacings [3][]int64
	for axis := range spacings {
		longest := int64(1)
		for _, kind := range kinds {
			longest = max(longest, slices.Max(kind.Lengths(axis)))
		}
		spacings[axis] = slices.Compact([]int64{1, longest})
		for _, kind := range kinds {
			for _, length := range kind.Lengths(axis) {
				if len(spacings[axis]) < most && !slices.Contains(spacings[axis], length) {
					spacings[axis] = append(spacings[axis], length)
				}
			}
		}
	}
	var due int64
	for _, kind := range kinds {
		due += int64(kind.Min) * kind.Worth
	}
	var spare float64
	for _, x := range spacings[0] {
		for _, y := range spacings[1] {
			for _, z := range spacings[2] {
				spare = max(spare, coverPoints(p.Board, kinds, ortho.Vec{x, y, z}))
			}
		}
	}
	return due + int64(min(math.Ceil(spare), 1<<61))
}

// coverPoints returns the least worth of the copies that are not due, if they may be laid in part.
func coverPoints(board ortho.Vec, kinds []ortho.Kind, spacing ortho.Vec) (worth float64) {
	points := func(size ortho.Vec) float64 {
		return ortho.Vec{(size[0]-1)/spacing[0] + 1, (size[1]-1)/spacing[1] + 1, (size[2]-1)/spacing[2] + 1}.Volume()
	}
	type supply struct{ price, points float64 }
	var supplies []supply
	rounding := 1e-15 * float64(len(kinds)+8)
	open := points(board) * (1 - rounding)
	for _, kind := range kinds {
		var each float64
		for _, size := range kind.Sizes {
			each = max(each, points(size))
		}
		open -= float64(kind.Min) * each
		spare := float64(kind.Max - kind.Min)
		if kind.Endless() {
			spare = math.Inf(1)
		}
		supplies = append(supplies, supply{float64(kind.Worth) / each, spare * each})
	}
	slices.SortFunc(supplies, func(a, b supply) int { return cmp.Compare(a.price, b.price) })
	for _, s := range supplies {
		taken := max(min(open, s.points), 0)
		open, worth = open-taken, worth+taken*s.price
	}
	return worth * (1 - rounding)
}
