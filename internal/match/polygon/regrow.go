package polygon

import (
	"slices"

	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/model/tile"
	"github.com/inlay/inlay/internal/search"
)

const (
	// A crystal starts from what a beam lays on so many cells. That is several rings, which all fit by
	// chance very seldom. The fewer the labels, the wider the beam must be, so its width is drawn at random.
	seedCells, seedWidth, seedDoublings = 24, 64, 8
	// A crystal is shifted along random walks of up to longestWalk steps, until so many fail in a row.
	longestWalk, shiftPatience = 64, 32
)

// crystallise returns the faces of a crystal that has grown from a random seed, or nil if it did not
// grow. Unless clues hold it, it is shifted for as long as that lets it grow further, for it may be
// the right picture in the wrong place.
func (w *worker) crystallise(run search.Run) []face {
	start := w.numbered(w.NewLayout())
	// With no tile to start from, the beam takes a corner, of which a border may leave few to choose from.
	if len(w.Clues) == 0 && (w.Rim == jigsaw.Unknown || w.rng.IntN(2) == 0) {
		start[w.rng.IntN(len(start))] = face(w.rng.IntN(len(w.faces)))
	}
	b := w.newBeam(start, seedCells)
	seed := b.sweep(run, min(seedWidth<<w.rng.IntN(seedDoublings), b.widest(w.memory/2)))
	if seed == nil {
		return nil
	}
	c := w.grow(w.core(seed))
	if c.size < min(len(w.Clues)+2*seedCells, w.TileCount/2) {
		return nil
	}
	for failed := 0; failed < shiftPatience && len(w.Clues) == 0 && c.size < len(c.on) && run.Err() == nil; failed++ {
		if other := w.grow(w.shifted(c.on)); other.size > c.size {
			c, failed = other, -1
		}
	}
	return c.on
}

// fits reports whether a side of a cell is in a join that fits.
func (x *Index) fits(layout []face, cell int32, side int) bool {
	next := x.Around(cell)[side]
	return next != jigsaw.Outside && layout[cell] != noFace && layout[next] != noFace &&
		x.Fits(x.label(layout[cell], side), x.label(layout[next], x.Opposite(cell, side)))
}

// core peels off the tiles that only one join holds, which may well fit by chance.
func (w *worker) core(layout []face) []face {
	for peeled := true; peeled; {
		peeled = false
		for cell := range int32(len(layout)) {
			holds := 0
			for side := 0; side < w.Degree && layout[cell] != noFace; side++ {
				if w.fits(layout, cell, side) {
					holds++
				}
			}
			if layout[cell] != noFace && holds < 2 && !w.clued[cell] {
				layout[cell], peeled = noFace, true
			}
		}
	}
	return layout
}

// flood returns the cells that are reached by way of the sides that pass, nearest first.
func (x *Index) flood(start int32, passes func(cell int32, side int) bool) []int32 {
	cells, seen := []int32{start}, make([]bool, len(x.Cells))
	seen[start] = true
	for i := 0; i < len(cells); i++ {
		for side, next := range x.Around(cells[i]) {
			if next != jigsaw.Outside && !seen[next] && passes(cells[i], side) {
				cells, seen[next] = append(cells, next), true
			}
		}
	}
	return cells
}

// shifted moves a layout along a random walk. What falls off the board is dropped. The move of one
// cell settles those of its neighbours, so it needs no geometry.
func (w *worker) shifted(layout []face) []face {
	type landing struct {
		cell  int32
		turns int
	}
	from := int32(w.rng.IntN(len(layout)))
	landings, taken := make([]landing, len(layout)), make([]bool, len(layout))
	landings[from].cell = from
	for range 1 + w.rng.IntN(1+w.rng.IntN(longestWalk)) {
		if next := w.Around(landings[from].cell)[w.rng.IntN(w.Degree)]; next != jigsaw.Outside {
			landings[from].cell = next
		}
	}
	taken[landings[from].cell] = true
	lands := func(cell int32, side int) bool {
		to := landings[cell]
		sideThere := tile.Turns(side+to.turns, w.Degree)
		next := w.Around(to.cell)[sideThere]
		if next == jigsaw.Outside || taken[next] {
			return false
		}
		landings[w.Around(cell)[side]], taken[next] = landing{next, w.Opposite(to.cell, sideThere) - w.Opposite(cell, side)}, true
		return true
	}
	image := slices.Repeat([]face{noFace}, len(layout))
	for _, cell := range w.flood(from, lands) {
		f, to := layout[cell], landings[cell]
		if f == noFace || to.turns == 0 {
			image[to.cell] = f
		} else if turned, ok := w.Turned(w.faces[f], w.PoseOf(to.turns, false)); ok && turned.Kind() == w.kind(f) {
			image[to.cell] = w.number(turned)
		}
	}
	return image
}
