package cluster

import "github.com/inlay/inlay/internal/match/jigsaw"

// rip lifts the tiles around a few weak cells, and all that are not confirmed.
func (t *table) rip() {
	weak := t.weakCells(1)
	shuffle(t.rng, weak)
	// The further the reach, the fewer the centres, so that about the same area is lifted. Rough choices.
	const reaches, weakPerCentre = 4, 8
	reach := 1 << t.rng.IntN(reaches)
	centres := 1 + len(weak)/(weakPerCentre*reach*reach)
	ring := weak[:min(len(weak), centres)]
	for range reach + 1 {
		var outer []int32
		for _, cell := range ring {
			if t.going() && t.filled(cell) && !t.pinned(cell) {
				t.lift(cell)
				outer = append(outer, t.Next[cell][:]...)
			}
		}
		ring = outer
	}
	t.peel(t.weakCells(1))
	t.liftIslets()
}

// liftIslets lifts some of the clusters on the board, but not the largest, so that they can move.
func (t *table) liftIslets() {
	var islets [][]int32
	for cell := range t.cells() {
		if t.filled(cell) && !t.marked[cell] {
			islets = append(islets, t.joinedTo(cell))
		}
	}
	clear(t.marked)
	sortBySize(islets)
	share := 2 * t.rng.Float64() // so half the time, all of them
	for i, islet := range islets {
		if i > 0 && t.rng.Float64() < share {
			for _, cell := range islet {
				if t.going() && !t.pinned(cell) {
					t.lift(cell)
				}
			}
		}
	}
}

// joinedTo marks and returns the cells that joins link to a filled one.
func (t *table) joinedTo(cell int32) []int32 {
	cells := []int32{cell}
	t.marked[cell] = true
	for i := 0; i < len(cells) && t.going(); i++ {
		for side, next := range t.Next[cells[i]] {
			if t.filled(next) && !t.marked[next] && t.Fits(t.shows[cells[i]][side], t.shows[next][jigsaw.Opposite(side)]) {
				t.marked[next], cells = true, append(cells, next)
			}
		}
	}
	return cells
}

// undoLosses goes back to an earlier full layout wherever that was better. The changed cells fall
// into patches that neither touch nor share a tile, and each is judged alone.
func (t *table) undoLosses(before []piece) {
	wasOn := make([]int32, len(t.tiles)) // a tile's earlier cell plus 1
	for cell := range t.cells() {
		if before[cell] != noPiece {
			wasOn[before[cell].tile()] = cell + 1
		}
	}
	var patch []int32
	add := func(cell int32) {
		if cell != jigsaw.Outside && !t.marked[cell] && t.on[cell] != before[cell] {
			t.marked[cell], patch = true, append(patch, cell)
		}
	}
	for cell := range t.cells() {
		patch = patch[:0]
		add(cell)
		for i := 0; i < len(patch) && t.going(); i++ {
			for _, next := range t.Next[patch[i]] {
				add(next)
			}
			if p := t.on[patch[i]]; p != noPiece {
				add(wasOn[p.tile()] - 1)
			}
			if p := before[patch[i]]; p != noPiece {
				add(t.tiles[p.tile()].cell)
			}
		}
		if len(patch) == 0 {
			continue
		}
		gain := t.exchange(patch, before)
		if gain <= 0 {
			t.exchange(patch, before) // the new tiles were no worse
		}
	}
	clear(t.marked)
}

// exchange swaps what is on some cells with what another layout has there, and returns the gain.
func (t *table) exchange(cells []int32, other []piece) (gain int) {
	lifted := make([]piece, len(cells))
	for i := 0; i < len(cells) && t.going(); i++ {
		lifted[i] = t.lift(cells[i])
		gain -= t.worth(t.siteOf(cells[i]), lifted[i])
	}
	for i := 0; i < len(cells) && t.going(); i++ {
		cell := cells[i]
		gain += t.worth(t.siteOf(cell), other[cell])
		t.put(cell, other[cell])
		other[cell] = lifted[i]
	}
	return gain
}
