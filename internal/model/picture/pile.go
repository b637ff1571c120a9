package picture

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/inlay/inlay/internal/base/lazy"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// piles have so many balls along an edge, and stand in a box of that side.
var piles = map[string]struct {
	has   func(c puzzle.Cell, side int) bool
	balls func(side float64) float64
}{
	"pyramid": {
		func(c puzzle.Cell, side int) bool { return max(c.X, c.Y)+c.Z < side },
		func(n float64) float64 { return n * (n + 1) * (2*n + 1) / 6 },
	},
	// In square layers a tetrahedron stands on an edge, and ends in an edge across it.
	"tetrahedron": {
		func(c puzzle.Cell, side int) bool { return c.X+c.Z < side && c.Y+c.Z >= side-1 },
		func(n float64) float64 { return n * (n + 1) * (n + 2) / 6 },
	},
}

var pileWords = lazy.Regexp(`(?i)^(pyramid|tetrahedron)[ -]*(\d+)$`)

// pileOf reads words such as "pyramid 5". A side too long for an int32 is returned as the largest one.
func pileOf(text string) (name string, side int, isPile bool) {
	if text = strings.TrimSpace(text); len(text) > longestWords {
		return "", 0, false
	}
	match := pileWords().FindStringSubmatch(Clean(text))
	if match == nil {
		return "", 0, false
	}
	number, _ := strconv.ParseInt(match[2], 10, 32)
	return strings.ToLower(match[1]), int(number), true
}

func pile(lattice puzzle.Lattice, name string, side int) (*puzzle.Shape, error) {
	if lattice != puzzle.Sphere {
		return nil, &puzzle.Error{Message: fmt.Sprintf("a %s is a pile of balls, so it needs the sphere lattice", name), Suggestion: `set lattice = "sphere"`}
	}
	return shapeWhere(puzzle.Cell{X: side, Y: side, Z: side}, func(c puzzle.Cell) bool { return piles[name].has(c, side) })
}

// ClosePacked returns balls, which were drawn as on the hex lattice, in a close-packed plane of the
// sphere lattice. Rows stay rows, and each lies in the layer above the one before.
func ClosePacked(drawn *puzzle.Shape) (*puzzle.Shape, error) {
	var balls []puzzle.Cell
	var colors []string
	for c := range drawn.Cells() {
		balls, colors = append(balls, puzzle.Cell{X: (c.X - c.Y) >> 1, Z: c.Y}), append(colors, drawn.Color(c))
	}
	if balls == nil {
		return drawn, nil
	}
	low, high := grid.Bounds(balls)
	shape, err := puzzle.NewShape(high.X-low.X+1, 1, high.Z-low.Z+1)
	for i := 0; err == nil && i < len(balls); i++ {
		err = shape.Set(grid.Sub(balls[i], low), colors[i])
	}
	return shape, err
}
