package picture

import (
	"strconv"
	"strings"

	"github.com/inlay/inlay/internal/base/lazy"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// longestWords spares a large drawing the search for words in it.
const longestWords = 200

var boxSize = lazy.Regexp(`^(\d+) *[xX×] *(\d+)(?: *[xX×] *(\d+))?$`)

// Size returns the two or three sides of a picture such as "4x5", and nil for any other. A side
// too long for an int32 is returned as the largest one.
func Size(text string) []int {
	if text = strings.TrimSpace(text); len(text) > longestWords {
		return nil
	}
	var sides []int
	for i, digits := range boxSize().FindStringSubmatch(strings.TrimSpace(Clean(text))) {
		if i > 0 && digits != "" {
			side, _ := strconv.ParseInt(digits, 10, 32)
			sides = append(sides, int(side))
		}
	}
	return sides
}

// BoxCells returns the cells of a picture such as "4x5" or "pyramid 5", and 1 for any other.
func BoxCells(text string) float64 {
	sides := Size(text)
	if name, side, isPile := pileOf(text); isPile {
		return piles[name].balls(float64(side))
	}
	cells := 1.0
	for _, side := range sides {
		cells *= float64(side)
	}
	return cells
}

// Implies returns the lattice of a board whose file names none, if its words tell it, and else "".
func Implies(text string) puzzle.Lattice {
	if _, _, isPile := pileOf(text); isPile {
		return puzzle.Sphere
	}
	if len(Size(text)) == 3 {
		return puzzle.Cube
	}
	return ""
}

// builder returns what builds a shape that is given in words, or nil for one that is drawn.
func builder(text string) func(puzzle.Lattice) (*puzzle.Shape, error) {
	if sides := Size(text); sides != nil {
		return func(lattice puzzle.Lattice) (*puzzle.Shape, error) { return box(lattice, sides) }
	}
	if name, side, isPile := pileOf(text); isPile {
		return func(lattice puzzle.Lattice) (*puzzle.Shape, error) { return pile(lattice, name, side) }
	}
	return nil
}

// box counts hexagons, and on other lattices positions.
func box(lattice puzzle.Lattice, sides []int) (*puzzle.Shape, error) {
	size := puzzle.Cell{X: sides[0], Y: sides[1], Z: append(sides, 1)[2]}
	if size.Z > 1 && !lattice.Solid() && lattice != "" {
		return nil, &puzzle.Error{Message: "a box with layers needs the cube lattice", Suggestion: `set lattice = "cube"`}
	}
	frame := grid.Frame{Lattice: latticeOf(lattice)}
	if frame.Uniform() || size.X == 0 {
		return puzzle.Box(size.X, size.Y, size.Z)
	}
	if frame.Staggered() {
		size.X = 2*size.X - 1 + min(size.Y/2, 1)
	}
	return shapeWhere(size, func(c puzzle.Cell) bool { return frame.Class(c) != grid.NoClass })
}

func shapeWhere(size puzzle.Cell, has func(puzzle.Cell) bool) (*puzzle.Shape, error) {
	shape, err := puzzle.NewShape(size.X, size.Y, size.Z)
	if err != nil {
		return nil, err
	}
	for c := range grid.Positions(size) {
		if has(c) {
			_ = shape.Set(c, puzzle.PlainColor) // c is in the box
		}
	}
	return shape, nil
}
