package picture

import (
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// Crop returns some cells of a frame, at least one, as a plain shape in the smallest box.
func Crop(frame grid.Frame, cells []puzzle.Cell) (*puzzle.Shape, error) {
	low, high := grid.Bounds(cells)
	low = frame.Corner(low)
	shape, err := puzzle.NewShape(high.X-low.X+1, high.Y-low.Y+1, high.Z-low.Z+1)
	if err != nil {
		return nil, err
	}
	shape.FirstDown = frame.HasArrows() && frame.Class(low) == 1
	for _, c := range cells {
		if err := shape.Set(grid.Sub(c, low), puzzle.PlainColor); err != nil {
			return nil, err
		}
	}
	return shape, nil
}

// ByColor returns the cells of each colour, in reading order.
func ByColor(shape *puzzle.Shape) map[string][]puzzle.Cell {
	cells := map[string][]puzzle.Cell{}
	for c := range shape.Cells() {
		color := shape.Color(c)
		cells[color] = append(cells[color], c)
	}
	return cells
}
