package pack

import (
	"iter"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// A box has the positions from low to high.
type box struct {
	low, high puzzle.Cell
}

func (b box) grown(by int) box {
	step := puzzle.Cell{X: by, Y: by, Z: by}
	return box{grid.Sub(b.low, step), grid.Add(b.high, step)}
}

func (b box) has(c puzzle.Cell) bool {
	return b.low.X <= c.X && c.X <= b.high.X && b.low.Y <= c.Y && c.Y <= b.high.Y && b.low.Z <= c.Z && c.Z <= b.high.Z
}

func (b box) overlaps(other box) bool {
	return b.low.X <= other.high.X && other.low.X <= b.high.X && b.low.Y <= other.high.Y && other.low.Y <= b.high.Y &&
		b.low.Z <= other.high.Z && other.low.Z <= b.high.Z
}

// cells yields the positions that are in a shape's box too.
func (b box) cells(within *puzzle.Shape) iter.Seq[puzzle.Cell] {
	w, h, d := within.Size()
	return func(yield func(puzzle.Cell) bool) {
		for z := max(b.low.Z, 0); z <= min(b.high.Z, d-1); z++ {
			for y := max(b.low.Y, 0); y <= min(b.high.Y, h-1); y++ {
				for x := max(b.low.X, 0); x <= min(b.high.X, w-1); x++ {
					if !yield(puzzle.Cell{X: x, Y: y, Z: z}) {
						return
					}
				}
			}
		}
	}
}
