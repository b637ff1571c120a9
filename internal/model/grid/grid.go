// Package grid says what each lattice means: which cells touch, where they lie in space, how shapes
// turn, and which moves map a board onto itself. Each lattice is one Descriptor.
//
// Everything works on the positions of a picture. On some lattices these are not all alike: a
// triangle points up or down, and every second position lies between two hexagons. So cells have
// classes, and a shape may only be shifted by a step that keeps them.
package grid

import (
	"iter"

	"github.com/inlay/inlay/puzzle"
)

// A Frame is a lattice as one picture holds it.
type Frame struct {
	*Lattice
	// Phase is 1 if the picture starts a column late: between two hexagons, or at a triangle that points down.
	Phase int
	// Round is how many positions it takes to go round the board along each axis, or 0 where it does not wrap.
	Round puzzle.Cell
}

// Plain returns the frame of a picture that starts as the descriptor does.
func Plain(lattice puzzle.Lattice) Frame { return Frame{Lattice: Of(lattice)} }

// FrameOf returns the frame that a shape is drawn in.
func FrameOf(lattice puzzle.Lattice, shape *puzzle.Shape) Frame {
	frame := Plain(lattice)
	if frame.HasArrows() && shape.FirstDown {
		frame.Phase = 1
	}
	if frame.Staggered() {
		for c := range shape.Cells() {
			frame.Phase = (c.X + c.Y) & 1
			break
		}
	}
	return frame
}

// Staggered reports whether a picture's cells stand two columns apart, and each row one column aside.
func (l *Lattice) Staggered() bool { return l.Layer == puzzle.Hex }

// HasArrows reports whether a picture's cells point up and down in turn.
func (l *Lattice) HasArrows() bool { return l.Layer == puzzle.Triangle }

// HasBalls reports whether cells are balls, which touch at single points.
func (l *Lattice) HasBalls() bool { return len(l.Cells[0].Sides[0].Corners) == 1 }

// Class returns the index in Cells of the cell at a position, or NoClass.
func (f Frame) Class(c puzzle.Cell) int {
	if f.Uniform() {
		return 0
	}
	p := f.Period
	return f.classes[(modulo(c.Z, p.Z)*p.Y+modulo(c.Y, p.Y))*p.X+modulo(c.X+f.Phase, p.X)]
}

// Home returns the position of one cell of a class.
func (f Frame) Home(class int) puzzle.Cell {
	return Sub(f.Cells[class].Home, puzzle.Cell{X: f.Phase})
}

// Steps returns the steps from a cell to its neighbours, in the order of its sides. They do not
// wrap. Do not change them.
func (f Frame) Steps(c puzzle.Cell) []puzzle.Cell { return f.steps[f.Class(c)] }

// Neighbor returns the position across a side of a cell, round the board if it wraps.
func (f Frame) Neighbor(c puzzle.Cell, side int) puzzle.Cell {
	return f.Wrap(Add(c, f.Steps(c)[side]))
}

// Opposite returns the side of the neighbour that meets a side of a cell.
func (f Frame) Opposite(c puzzle.Cell, side int) int { return f.opposites[f.Class(c)][side] }

// Locate returns the outline or solid of a cell's class, and the way in space from there to the cell.
func (f Frame) Locate(c puzzle.Cell) (cell Cell, way Vector) {
	class := f.Class(c)
	return f.Cells[class], matrix(f.Axes).apply(vectorOf(Sub(c, f.Home(class))))
}

// Add returns c moved by step.
func Add(c, step puzzle.Cell) puzzle.Cell {
	return puzzle.Cell{X: c.X + step.X, Y: c.Y + step.Y, Z: c.Z + step.Z}
}

// Sub returns the step from origin to c.
func Sub(c, origin puzzle.Cell) puzzle.Cell {
	return puzzle.Cell{X: c.X - origin.X, Y: c.Y - origin.Y, Z: c.Z - origin.Z}
}

func scaled(step puzzle.Cell, times int) puzzle.Cell {
	return puzzle.Cell{X: step.X * times, Y: step.Y * times, Z: step.Z * times}
}

// modulo is never negative. Most periods are powers of two, which spares the division.
func modulo(n, period int) int {
	if period&(period-1) == 0 {
		return n & (period - 1)
	}
	return (n%period + period) % period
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

// Positions yields those of a box, in reading order.
func Positions(size puzzle.Cell) iter.Seq[puzzle.Cell] {
	return func(yield func(puzzle.Cell) bool) {
		for i := range size.X * size.Y * size.Z {
			if !yield(puzzle.Cell{X: i % size.X, Y: i / size.X % size.Y, Z: i / size.X / size.Y}) {
				return
			}
		}
	}
}

// Corner returns where a picture starts that holds the positions from low on. A picture of flat
// layers can start anywhere, and any other only where the lattice repeats.
func (l *Lattice) Corner(low puzzle.Cell) puzzle.Cell {
	if l.Layer != "" {
		return low
	}
	p := l.Period
	return Sub(low, puzzle.Cell{X: modulo(low.X, p.X), Y: modulo(low.Y, p.Y), Z: modulo(low.Z, p.Z)})
}
