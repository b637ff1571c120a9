package pack

import (
	"slices"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/exact"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// These are rough choices, which keep the look at the nooks a small part of solving an easy board.
const (
	// A nook is a square of a coarse grid, of nookSide, with nookMargin more cells all round.
	nookSide, nookMargin = 8, 3
	// Their matrices may have nookEntries in all, and nookEntriesPerCell more for each cell of the board.
	nookEntries, nookEntriesPerCell = 1 << 15, 1
	// Each is searched for nookNodes.
	nookNodes = 1000
)

// byNook looks for a cramped part of a large board that cannot be covered, even by pieces that reach
// out of it as they please. A search of the whole would find that out again for every layout elsewhere.
func (t task) byNook(run search.Run) *puzzle.Answer {
	// Dominoes have a better proof, and a piece across a seam reaches too far.
	hasLarger := slices.ContainsFunc(t.kinds, func(kind place.Kind) bool { return kind.Area > 2 })
	if run.Off(search.Nooks) || !hasLarger || !t.plentiful() || t.field.Frame.Round != (puzzle.Cell{}) {
		return nil
	}
	run = run.Begin(search.Nooks)
	defer run.End()
	nook, reach, entriesPerCell := t, t.reach(), 0
	nook.kinds = slices.Clone(t.kinds)
	for k, kind := range t.kinds {
		nook.kinds[k].Min = 0
		entriesPerCell += kind.Area * len(kind.Orientations)
	}
	entries := nookEntries + nookEntriesPerCell*len(t.cells)
	squares := crampedFirst(t.cells)
	if t.sweepable() && wallsOf(t.field.Free).blocks().volume() == 1 {
		squares = squares[:1] // a box has no other nooks than its corners, where the sweeps start
	}
	for _, square := range squares {
		inside := square.grown(nookMargin)
		nook.overhang = func(c puzzle.Cell) bool { return !inside.has(c) }
		nook.spare = func(c puzzle.Cell) bool { return !inside.has(c) || t.spare(c) }
		nook.cells = nil
		for c := range inside.grown(reach).cells(t.field.Free) {
			if !t.field.Free.Has(c) {
				continue
			}
			nook.cells, entries = append(nook.cells, c), entries-entriesPerCell
			if entries < 0 {
				return nil
			}
		}
		if nook.required() == 0 {
			continue
		}
		if _, outcome, err := nook.within(run.Aside(), nookNodes); outcome == exact.None && err == nil {
			run.Answered()
			cells := slices.DeleteFunc(nook.cells, nook.spare)
			low, high := grid.Bounds(cells)
			return words.Impossible(puzzle.Evidence{Kind: puzzle.Exhausted, Cells: cells},
				"every way to cover the cells between %v and %v was tried, and none fits, whatever lies on the rest of the board", low, high)
		}
	}
	return nil
}

// crampedFirst returns the squares of the coarse grid that have cells, those with the fewest in and around them first.
func crampedFirst(cells []puzzle.Cell) []box {
	coarse := func(c puzzle.Cell) puzzle.Cell {
		return puzzle.Cell{X: c.X / nookSide, Y: c.Y / nookSide, Z: c.Z / nookSide}
	}
	type square struct {
		at   puzzle.Cell
		room int
	}
	var squares []square
	low, high := grid.Bounds(cells)
	filled := place.LayerAround[int]([]puzzle.Cell{coarse(low), coarse(high)})
	for _, c := range cells {
		at := coarse(c)
		if filled.At(at) == 0 {
			squares = append(squares, square{at: at})
		}
		filled.Set(at, filled.At(at)+1)
	}
	one := puzzle.Cell{X: 1, Y: 1, Z: 1}
	for i, s := range squares {
		for step := range grid.Positions(puzzle.Cell{X: 3, Y: 3, Z: 3}) {
			squares[i].room += filled.At(grid.Add(s.at, grid.Sub(step, one)))
		}
	}
	slices.SortStableFunc(squares, func(a, b square) int { return a.room - b.room })
	boxes := make([]box, len(squares))
	for i, s := range squares {
		corner := puzzle.Cell{X: nookSide * s.at.X, Y: nookSide * s.at.Y, Z: nookSide * s.at.Z}
		boxes[i] = box{corner, grid.Add(corner, size{nookSide, nookSide, nookSide}.box().high)}
	}
	return boxes
}
