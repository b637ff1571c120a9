package apart

import (
	"slices"

	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// IsFlush reports whether a puzzle's pieces leave no empty cell between any two in a lane, as in a full box.
// Whatever can move at all can then slide right out, so no level is above 1.
func IsFlush(run search.Run, p *puzzle.Puzzle) bool {
	area := 0
	for _, piece := range p.Pieces {
		if !piece.Hole {
			area += piece.Count.Min * piece.Shape.Len()
		}
	}
	mayGape := p.Gaps || len(p.Optional) > 0 || slices.Contains(p.Board.Colors(), puzzle.SpareColor) ||
		slices.ContainsFunc(p.Pieces, func(piece puzzle.Piece) bool { return piece.Hole })
	if mayGape && area < p.Board.Len() {
		return false
	}
	for _, runs := range NewTaker(run, p).Piece(slices.Collect(p.Board.Cells()), "").form.runs {
		for i := 1; i < len(runs); i++ {
			if runs[i].first.rest() == runs[i-1].first.rest() {
				return false
			}
		}
	}
	return true
}
