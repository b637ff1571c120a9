package picture

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/inlay/inlay/puzzle"
)

var boxSize = regexp.MustCompile(`^(\d+) *[xX×] *(\d+)(?: *[xX×] *(\d+))?$`)

// Size returns the two or three sides of a picture such as "4x5", and nil for any other. A side
// too long for an int32 is returned as the largest one.
func Size(text string) []int {
	const longest = 200
	if text = strings.TrimSpace(text); len(text) > longest {
		return nil
	}
	var sides []int
	for i, digits := range boxSize.FindStringSubmatch(strings.TrimSpace(Clean(text))) {
		if i > 0 && digits != "" {
			side, _ := strconv.ParseInt(digits, 10, 32)
			sides = append(sides, int(side))
		}
	}
	return sides
}

// BoxCells returns the cells of a picture such as "4x5", and 1 for any other.
func BoxCells(text string) float64 {
	cells := 1.0
	for _, side := range Size(text) {
		cells *= float64(side)
	}
	return cells
}

func box(lattice puzzle.Lattice, sides []int) (*puzzle.Shape, error) {
	width, height, depth := sides[0], sides[1], append(sides, 1)[2]
	if depth > 1 && lattice != puzzle.Cube && lattice != "" {
		return nil, &puzzle.Error{Message: "a box with layers needs the cube lattice", Suggestion: `set lattice = "cube"`}
	}
	if lattice != puzzle.Hex || width == 0 {
		return puzzle.Box(width, height, depth)
	}
	shape, err := puzzle.NewShape(2*width-1+min(height/2, 1), height, depth)
	for i := 0; err == nil && i < width*height*depth; i++ {
		y := i / width
		err = shape.Set(puzzle.Cell{X: 2*(i%width) + y%2, Y: y}, puzzle.PlainColor)
	}
	return shape, err
}
