package hint

import (
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/puzzle"
)

// Next picks the piece of a solution that a person would lay next: one that touches what is laid if
// any does, and of those the one that is most walled in. The solution has a piece that is not laid.
func Next(p *puzzle.Puzzle, laid, solution []puzzle.Placement) (next puzzle.Placement) {
	frame, taken := grid.BoardFrame(p), place.LayerOver[bool](p.Board)
	for _, piece := range laid {
		for c := range piece.Covered() {
			taken.Set(c, true)
		}
	}
	owner, best := place.LayerOver[int32](p.Board), -1.0
	for i, piece := range solution {
		own, isLaid := int32(i+1), false
		for c := range piece.Covered() {
			owner.Set(c, own)
			isLaid = taken.At(c)
		}
		var sides, walled, touches float64
		for c := range piece.Covered() {
			for side := range frame.Steps(c) {
				switch beyond := frame.Neighbor(c, side); {
				case owner.At(beyond) == own:
					continue
				case taken.At(beyond):
					walled, touches = walled+1, 1
				case !p.Board.Has(beyond):
					walled++
				}
				sides++
			}
		}
		// Touching counts for 1, which no share of walled sides can outweigh.
		snugness := touches + walled/max(sides, 1) // one that fills a torus has no sides
		if !isLaid && snugness > best {
			next, best = piece, snugness
		}
	}
	return next
}
