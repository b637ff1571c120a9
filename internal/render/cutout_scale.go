package render

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/puzzle"
)

const (
	// longestCutSide is in millimetres. No sheet that is sold is longer, so the cell is most likely mistaken.
	longestCutSide = 10_000
	mostCutParts   = 1 << 16
)

// isCutToScale reports whether the pieces are rectangles whose cells are only a measure, such as a millimetre.
func isCutToScale(p model.Checked) bool {
	return p.Kind == model.Pieces && p.Lattice == puzzle.Square && ToScale(p.Puzzle)
}

// checkRectangles holds the pieces, and not their cells, to the least size that can be cut out.
func checkRectangles(p *puzzle.Puzzle, cell float64) error {
	width, height, _ := p.Board.Size()
	if longest := float64(max(width, height)) * cell; !(longest <= longestCutSide) {
		return &puzzle.Error{Message: fmt.Sprintf("with cells of %.6g mm the board would be %.6g m long, and the limit is %d m", cell, longest/1000, longestCutSide/1000),
			Suggestion: "a cell is 1 in the puzzle's sizes, so for sizes in millimetres it is 1mm"}
	}
	for _, piece := range p.Pieces {
		width, height, _ := piece.Shape.Size()
		if side := float64(min(width, height)) * cell; side < leastCutCell {
			return words.Errorf("with cells of %.6g mm piece %q would be %.6g mm wide, and the least to cut out is %d mm", cell, piece.Name, side, leastCutCell)
		}
	}
	return nil
}

// rectangleParts returns the empty frame and each loose rectangle, with cells that are unit wide.
func rectangleParts(p *puzzle.Puzzle, copies []int, unit float64) ([]figure, error) {
	sizeOf := func(shape *puzzle.Shape) point {
		width, height, _ := shape.Size()
		return point{float64(width), float64(height)}.times(unit)
	}
	hole, margin := sizeOf(p.Board), point{frameWidth, frameWidth}
	outer := hole.plus(margin.times(2))
	parts := []figure{{outer, func(c canvas, corner point) {
		stroke(c, []ring{rectangle(corner.plus(margin), hole), rectangle(corner, outer)}, cutPaint)
	}}}
	for kind, count := range copies {
		if count > mostCutParts-len(parts)+1 {
			return nil, &puzzle.Error{Message: fmt.Sprintf("the copies of the pieces are past the limit of %d to cut out", mostCutParts), Suggestion: fewerCopies}
		}
		size, name := sizeOf(p.Pieces[kind].Shape), shortened(p.Pieces[kind].Name, longestCaption)
		parts = append(parts, slices.Repeat([]figure{{size, func(c canvas, corner point) {
			engrave(c, name, corner.plus(size.times(0.5)), size.x)
			stroke(c, []ring{rectangle(corner, size)}, cutPaint)
		}}}, count)...)
	}
	return parts, nil
}

// RealCell returns the millimetres that 1 measures in a puzzle's sizes. A unit that it does not know is a millimetre.
func RealCell(unit puzzle.Unit) float64 {
	return cmp.Or(millimetres[unit.Name], 1) / float64(max(unit.Divisions, 1))
}
