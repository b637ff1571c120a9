package pack

import (
	"cmp"
	"slices"

	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/puzzle"
)

// A Layout is pieces on the board that have a kind, but no name yet.
type Layout []Spot

// A Spot is a kind of piece, by its index, on some cells.
type Spot struct {
	Kind  int
	Cells []puzzle.Cell // in reading order
}

// named shares out each kind's spots among its pieces, so that every count holds. Earlier pieces
// come first on the board.
func (l Layout) named(f *place.Field, kinds []place.Kind) []puzzle.Placement {
	slices.SortFunc(l, func(a, b Spot) int { return cmp.Or(a.Kind-b.Kind, a.Cells[0].Compare(b.Cells[0])) })
	placements := make([]puzzle.Placement, 0, len(l))
	var pieces []int
	for len(l) > 0 {
		kind := kinds[l[0].Kind]
		spots := 0
		for spots < len(l) && l[spots].Kind == l[0].Kind {
			spots++
		}
		pieces = appendPieces(pieces[:0], f, kind, spots)
		for _, piece := range pieces {
			placements, l = append(placements, f.Placement(piece, l[0].Cells)), l[1:]
		}
	}
	return placements
}

// appendPieces appends the piece of each of so many copies of a kind.
func appendPieces(pieces []int, f *place.Field, kind place.Kind, copies int) []int {
	beyondMin := copies - kind.Min
	for _, piece := range kind.Pieces {
		extra := min(beyondMin, f.Left[piece].Max-f.Left[piece].Min)
		beyondMin -= extra
		for range f.Left[piece].Min + extra {
			pieces = append(pieces, piece)
		}
	}
	return pieces
}

// Answer names the spots, and adds them to the pieces already laid.
func (l Layout) Answer(f *place.Field, kinds []place.Kind) *puzzle.Answer {
	return solved(f, l.named(f, kinds))
}

// solved returns the answer that adds some placements to those already laid.
func solved(f *place.Field, placements []puzzle.Placement) *puzzle.Answer {
	all := make([]puzzle.Placement, 0, len(f.Puzzle.Laid)+len(placements))
	for _, laid := range f.Puzzle.Laid {
		all = append(all, f.Placement(f.Numbers[laid.Piece], slices.Clone(laid.Cells)))
	}
	return &puzzle.Answer{Status: puzzle.Solved, Placements: append(all, placements...)}
}
