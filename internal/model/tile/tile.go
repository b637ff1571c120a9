// Package tile says what a jigsaw's tiles mean, however many sides they have: which label lies where
// in a pose, and which labels fit.
//
// A cell's sides are numbered clockwise, in the order of its neighbours on the lattice. The rules
// are those of a puzzle that has passed the gate.
package tile

import (
	"cmp"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// Count returns how many tiles a puzzle has.
func Count(p *puzzle.Puzzle) int { return len(p.Tiles) + len(p.Polygons) }

// Degree returns how many sides a cell of a lattice has.
func Degree(lattice puzzle.Lattice) int {
	return len(grid.Of(lattice).Cells[0].Sides)
}

// AppendWritten appends the labels of the tile with the given index, as they are written.
func AppendWritten(labels []string, p *puzzle.Puzzle, index int) []string {
	if len(p.Tiles) == 0 {
		return append(labels, p.Polygons[index]...)
	}
	t := &p.Tiles[index]
	return append(labels, t.Top, t.Right, t.Bottom, t.Left)
}

// Label returns what the tile with the given index shows on a side of its cell, in a pose.
func Label(p *puzzle.Puzzle, index int, pose puzzle.Pose, side int) (label string) {
	written := side - pose.Turns
	if pose.Flipped {
		written = -written
	}
	if len(p.Tiles) > 0 {
		t := &p.Tiles[index]
		label = *[...]*string{&t.Top, &t.Right, &t.Bottom, &t.Left}[Turns(written, 4)]
	} else {
		label = p.Polygons[index][Turns(written, len(p.Polygons[index]))]
	}
	if pose.Flipped && p.Directed {
		return Reversed(p, label)
	}
	return label
}

// Lying returns the Label of each side.
func Lying(p *puzzle.Puzzle, index int, pose puzzle.Pose) []string {
	labels := make([]string, Degree(p.Lattice))
	for side := range labels {
		labels[side] = Label(p, index, pose, side)
	}
	return labels
}

// Turns returns the fewest clockwise turns, by one side each, that do to a tile what some turns do.
func Turns(turns, sides int) int {
	if turns %= sides; turns < 0 {
		return turns + sides
	}
	return turns
}

// compass is the sides by the signs of the step to the neighbour: its row, and then its column.
var compass = [3][3]puzzle.Side{
	{puzzle.TopLeft, puzzle.Top, puzzle.TopRight},
	{0: puzzle.Left, 2: puzzle.Right},
	{puzzle.BottomLeft, puzzle.Bottom, puzzle.BottomRight},
}

// SideName returns the name of a side of a cell.
func SideName(frame grid.Frame, c puzzle.Cell, side int) puzzle.Side {
	step := frame.Steps(c)[side]
	return compass[1+cmp.Compare(step.Y, 0)][1+cmp.Compare(step.X, 0)]
}

// WrittenSide returns the name of a side of a tile as it is written. A triangle then points up.
func WrittenSide(lattice puzzle.Lattice, side int) puzzle.Side {
	frame := grid.Plain(lattice)
	return SideName(frame, frame.Home(0), side)
}

// Across returns the position beyond the side of a cell that has a name.
func Across(frame grid.Frame, c puzzle.Cell, name puzzle.Side) puzzle.Cell {
	side := 0
	for side < len(frame.Steps(c))-1 && SideName(frame, c, side) != name {
		side++
	}
	return frame.Neighbor(c, side)
}
