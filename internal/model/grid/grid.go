// Package grid says what each lattice means: which cells touch, how shapes turn, and which moves
// map a board onto itself.
//
// Everything works on picture positions. On the hex and triangle lattices only every second
// position is alike, so a shape may only be shifted by a step whose X and Y add up to an even number.
package grid

import "github.com/inlay/inlay/puzzle"

// A Frame is a lattice as one picture holds it.
type Frame struct {
	Lattice puzzle.Lattice
	// Phase is the parity of X+Y at a hexagon, or at a triangle that points up.
	Phase int
}

// FrameOf returns the frame that a shape is drawn in.
func FrameOf(lattice puzzle.Lattice, shape *puzzle.Shape) Frame {
	frame := Frame{Lattice: lattice}
	if lattice == puzzle.Triangle && shape.FirstDown {
		frame.Phase = 1
	}
	if lattice == puzzle.Hex {
		for c := range shape.Cells() {
			frame.Phase = (c.X + c.Y) & 1
			break
		}
	}
	return frame
}

// Class is 1 at a triangle that points down and at a position between two hexagons, else 0.
// A shift takes a cell to every cell of its class, and to no other.
func (f Frame) Class(c puzzle.Cell) int {
	if f.Lattice == puzzle.Hex || f.Lattice == puzzle.Triangle {
		return (c.X + c.Y + f.Phase) & 1
	}
	return 0
}

var (
	squareSteps = []puzzle.Cell{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}}
	cubeSteps   = []puzzle.Cell{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}, {Z: -1}, {Z: 1}}
	hexSteps    = []puzzle.Cell{{X: 1, Y: -1}, {X: 2}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: -2}, {X: -1, Y: -1}}
	// By class: a triangle that points up, then one that points down.
	triangleSteps = [2][]puzzle.Cell{{{X: 1}, {Y: 1}, {X: -1}}, {{Y: -1}, {X: 1}, {X: -1}}}
)

// Steps returns the steps from c to its neighbours, clockwise from the top. Do not change them.
func (f Frame) Steps(c puzzle.Cell) []puzzle.Cell {
	switch f.Lattice {
	case puzzle.Cube:
		return cubeSteps
	case puzzle.Hex:
		return hexSteps
	case puzzle.Triangle:
		return triangleSteps[f.Class(c)]
	}
	return squareSteps
}

// Add returns c moved by step.
func Add(c, step puzzle.Cell) puzzle.Cell {
	return puzzle.Cell{X: c.X + step.X, Y: c.Y + step.Y, Z: c.Z + step.Z}
}

// Sub returns the step from origin to c.
func Sub(c, origin puzzle.Cell) puzzle.Cell {
	return puzzle.Cell{X: c.X - origin.X, Y: c.Y - origin.Y, Z: c.Z - origin.Z}
}

// Bounds returns the least and the greatest of each coordinate. There must be a cell.
func Bounds(cells []puzzle.Cell) (low, high puzzle.Cell) {
	low, high = cells[0], cells[0]
	for _, c := range cells {
		low = puzzle.Cell{X: min(low.X, c.X), Y: min(low.Y, c.Y), Z: min(low.Z, c.Z)}
		high = puzzle.Cell{X: max(high.X, c.X), Y: max(high.Y, c.Y), Z: max(high.Z, c.Z)}
	}
	return low, high
}
