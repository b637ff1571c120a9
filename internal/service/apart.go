package service

import (
	"slices"

	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/pack/apart"
	"github.com/inlay/inlay/puzzle"
)

// mayInterlock reports whether taking a puzzle apart is worth offering: it is a solid, or flat pieces in a
// frame. The puzzle has passed the gate.
func mayInterlock(p *puzzle.Puzzle) bool {
	if p.Goal != puzzle.Fit || p.Unit != (puzzle.Unit{}) || apart.Check(p) != nil || !gate.FitsCells(p) {
		return false
	}
	return p.Lattice.Solid() || slices.ContainsFunc(p.Pieces, func(piece puzzle.Piece) bool { return isFrame(piece.Shape, p.Board) })
}

// isFrame reports whether a flat shape reaches over most of a board each way, and so may hold other pieces in.
func isFrame(shape, board *puzzle.Shape) bool {
	width, height, _ := shape.Size()
	across, down, _ := board.Size()
	return 2*min(width, height) > min(across, down) && 2*max(width, height) > max(across, down) && shape.Len() < width*height
}
