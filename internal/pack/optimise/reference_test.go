package optimise

import (
	"slices"

	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/puzzle"
)

// bestSlowly tries every layout, and returns the best value and a layout of the worst.
func bestSlowly(p *puzzle.Puzzle) (best puzzle.Amount, worst []puzzle.Placement, ok bool) {
	f := place.NewField(p)
	cells := slices.Collect(p.Board.Cells())
	taken := map[puzzle.Cell]bool{}
	isTaken := func(c puzzle.Cell) bool { return taken[c] }
	var laid []puzzle.Placement
	var worstValue puzzle.Amount
	with := func(placement puzzle.Placement, then func()) {
		laid = append(laid, placement)
		for _, c := range placement.Cells {
			taken[c] = true
		}
		then()
		for _, c := range placement.Cells {
			taken[c] = false
		}
		laid = laid[:len(laid)-1]
	}
	used := func(piece puzzle.Piece) (n int) {
		for _, placement := range laid {
			if placement.Piece == piece.Name {
				n++
			}
		}
		return n
	}
	better := func(a, b puzzle.Amount) bool { return a != b && a > b == (p.Goal == puzzle.Fullest) }
	judge := func() {
		var value puzzle.Amount
		for _, piece := range p.Pieces {
			if used(piece) < piece.Count.Min {
				return
			}
			each := map[puzzle.Goal]puzzle.Amount{puzzle.Fewest: puzzle.One, puzzle.Cheapest: *piece.Cost, puzzle.Fullest: puzzle.Amount(piece.Shape.Len()) * puzzle.One}
			value += puzzle.Amount(used(piece)) * each[p.Goal]
		}
		if !ok || better(value, best) {
			best = value
		}
		if !ok || better(worstValue, value) {
			worstValue, worst = value, slices.Clone(laid)
		}
		ok = true
	}
	var fill func(i int)
	fill = func(i int) {
		if len(laid) < len(p.Laid) {
			with(p.Laid[len(laid)], func() { fill(i) })
			return
		}
		if i == len(cells) {
			judge()
			return
		}
		if taken[cells[i]] || f.Spare.At(cells[i]) {
			fill(i + 1)
		}
		for number, piece := range p.Pieces {
			for _, o := range f.Kinds[f.KindOf[number]].Orientations {
				if under := o.At(cells[i], nil); used(piece) < piece.Count.Max && f.Fits(&o, cells[i]) && !slices.ContainsFunc(under, isTaken) {
					with(puzzle.Placement{Piece: piece.Name, Cells: under}, func() { fill(i + 1) })
				}
			}
		}
	}
	fill(0)
	return best, worst, ok
}
