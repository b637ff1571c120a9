package place

import (
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// A Layer holds a value for each position of a box. Outside the box it reads as zero.
type Layer[T any] struct {
	low, size puzzle.Cell
	values    []T
}

// LayerOver returns a layer over the box of a shape.
func LayerOver[T any](shape *puzzle.Shape) *Layer[T] {
	w, h, d := shape.Size()
	return &Layer[T]{size: puzzle.Cell{X: w, Y: h, Z: d}, values: make([]T, w*h*d)}
}

// LayerAround returns a layer over the smallest box that holds some cells.
func LayerAround[T any](cells []puzzle.Cell) *Layer[T] {
	if len(cells) == 0 {
		return new(Layer[T])
	}
	low, high := grid.Bounds(cells)
	size := grid.Add(grid.Sub(high, low), puzzle.Cell{X: 1, Y: 1, Z: 1})
	return &Layer[T]{low: low, size: size, values: make([]T, size.X*size.Y*size.Z)}
}

// At returns the value at c.
func (l *Layer[T]) At(c puzzle.Cell) (value T) {
	x, y, z := c.X-l.low.X, c.Y-l.low.Y, c.Z-l.low.Z
	if uint(x) >= uint(l.size.X) || uint(y) >= uint(l.size.Y) || uint(z) >= uint(l.size.Z) {
		return value
	}
	return l.values[(z*l.size.Y+y)*l.size.X+x]
}

// Set changes the value at c, which is in the box.
func (l *Layer[T]) Set(c puzzle.Cell, value T) {
	l.values[((c.Z-l.low.Z)*l.size.Y+c.Y-l.low.Y)*l.size.X+c.X-l.low.X] = value
}
