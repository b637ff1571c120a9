package format

import (
	"fmt"
	"slices"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/picture"
	"github.com/inlay/inlay/puzzle"
)

// Balls are hard to read in square layers, so they are written otherwise wherever that reads back the same.

// pileWords returns a name such as "pyramid 5" for a board that is just that, and else "".
func pileWords(lattice puzzle.Lattice, board *puzzle.Shape) string {
	_, _, side := board.Size()
	if lattice != puzzle.Sphere || side < 2 {
		return ""
	}
	for _, name := range []string{"pyramid", "tetrahedron"} {
		words := fmt.Sprint(name, " ", side)
		if picture.BoxCells(words) != float64(board.Len()) {
			continue
		}
		if pile, err := picture.Parse(lattice, words); err == nil && isSameDrawing(pile, board) {
			return words
		}
	}
	return ""
}

// inHexPlane returns the drawing on the hex lattice that plane = "hex" makes a piece's shape of, or nil.
func inHexPlane(lattice puzzle.Lattice, piece puzzle.Piece) *puzzle.Shape {
	_, height, depth := piece.Shape.Size()
	if lattice != puzzle.Sphere || height > 1 || depth < 2 || piece.Pattern != nil || piece.Shape.Len() == 0 {
		return nil
	}
	var hexagons []puzzle.Cell
	for c := range piece.Shape.Cells() {
		hexagons = append(hexagons, puzzle.Cell{X: 2*c.X + c.Z, Y: c.Z})
	}
	flat, err := picture.Crop(grid.Plain(puzzle.Hex), hexagons)
	if err != nil {
		return nil
	}
	if again, err := picture.ClosePacked(flat); err != nil || !isSameDrawing(again, piece.Shape) {
		return nil
	}
	return flat
}

func isSameDrawing(a, b *puzzle.Shape) bool {
	sizeOf := func(shape *puzzle.Shape) [3]int {
		width, height, depth := shape.Size()
		return [3]int{width, height, depth}
	}
	differs := func(c puzzle.Cell) bool { return a.Color(c) != b.Color(c) }
	return sizeOf(a) == sizeOf(b) && a.Len() == b.Len() && !slices.ContainsFunc(slices.Collect(a.Cells()), differs)
}
