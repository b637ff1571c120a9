package optimise

import (
	"cmp"
	"slices"

	"github.com/inlay/inlay/internal/base/integer"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/internal/pack"
	"github.com/inlay/inlay/puzzle"
)

// A goal is a field with a cost for each kind of piece.
type goal struct {
	field *place.Field
	// kinds are the field's that have copies left, split where their pieces differ in cost. Those
	// that cost least for a cell come first, and of those the largest.
	kinds  []place.Kind
	kindOf []int // by piece
	// costs are in the largest unit that divides them all, so a bound may be rounded up.
	costs []int64
	// A layout's value is laid + unit * cost. Under Fullest the unit is negative.
	laid, unit puzzle.Amount
}

func newGoal(f *place.Field) *goal {
	g := &goal{field: f, kindOf: make([]int, len(f.Left))}
	for _, laid := range f.Puzzle.Laid {
		g.laid += f.Worth(f.Numbers[laid.Piece])
	}
	for _, kind := range f.Kinds {
		pieces := slices.SortedStableFunc(slices.Values(kind.Pieces), func(a, b int) int { return cmp.Compare(f.Worth(a), f.Worth(b)) })
		for len(pieces) > 0 {
			n := 1
			for n < len(pieces) && f.Worth(pieces[n]) == f.Worth(pieces[0]) {
				n++
			}
			if part := f.With(kind, pieces[:n]); part.Max > 0 {
				g.kinds = append(g.kinds, part)
				g.unit = integer.GCD(g.unit, f.Worth(pieces[0]))
			}
			pieces = pieces[n:]
		}
	}
	g.unit = max(g.unit, 1)
	if f.Puzzle.Goal == puzzle.Fullest {
		g.unit = -g.unit
	}
	cost := func(kind place.Kind) int64 { return int64(f.Worth(kind.Pieces[0]) / g.unit) }
	slices.SortStableFunc(g.kinds, func(a, b place.Kind) int {
		return cmp.Or(cmp.Compare(cost(a)*int64(b.Area), cost(b)*int64(a.Area)), b.Area-a.Area)
	})
	for k, kind := range g.kinds {
		g.costs = append(g.costs, cost(kind))
		for _, piece := range kind.Pieces {
			g.kindOf[piece] = k
		}
	}
	return g
}

func (g *goal) fullest() bool { return g.unit < 0 }

// sameRate reports whether two kinds cost the same for a cell.
func (g *goal) sameRate(a, b int) bool {
	return g.costs[a]*int64(g.kinds[b].Area) == g.costs[b]*int64(g.kinds[a].Area)
}

func (g *goal) value(cost int64) puzzle.Amount { return g.laid + g.unit*puzzle.Amount(cost) }

func (g *goal) cost(layout pack.Layout) (cost int64) {
	for _, spot := range layout {
		cost += g.costs[spot.Kind]
	}
	return cost
}

func (g *goal) layout(placements []puzzle.Placement) pack.Layout {
	layout := make(pack.Layout, len(placements))
	for i, placement := range placements {
		layout[i] = pack.Spot{Kind: g.kindOf[g.field.Numbers[placement.Piece]], Cells: placement.Cells}
	}
	return layout
}

// uses bounds the summed area of the placements on so many cells.
func (g *goal) uses(cells int) int64 {
	var each int64
	for _, kind := range g.kinds {
		each += int64(len(kind.Orientations) * kind.Area)
	}
	return min(each, mostUses+1) * int64(cells)
}
