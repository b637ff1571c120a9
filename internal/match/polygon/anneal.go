package polygon

import (
	"math"
	"slices"

	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/search"
)

const (
	// The temperature falls from where one move in 150 that loses a join is taken, to where hardly any
	// is. Any warmer, and what the beam built melts.
	warm, cold = 0.2, 0.08
	// One move in so many tries any tile at all, and not one that fits a neighbour.
	blindEvery = 16
	// movesPerLook are made between two looks at the run.
	movesPerLook = 1 << 12
)

// A draft is a whole layout that is being improved.
type draft struct {
	*worker
	on []face // by cell
	// places has, for each kind, the cell of each of its tiles that is no clue, or else spare. slot
	// has, for each cell, the index there of its tile.
	places [][]int32
	slot   []int32
}

const spare = -1

// newDraft takes a layout with gaps, and fills as many as there are tiles for.
func (w *worker) newDraft(layout []face) *draft {
	d := &draft{worker: w, on: layout, places: make([][]int32, len(w.Kinds)), slot: make([]int32, len(layout))}
	var gaps []int32
	for cell, f := range layout {
		if f == noFace {
			gaps = append(gaps, int32(cell))
		} else if !d.clued[cell] {
			d.addTile(int32(cell), f)
		}
	}
	left := w.Unclued()
	for kind := range left {
		left[kind] -= int32(len(d.places[kind]))
	}
	fill := func(cell int32, f face) {
		left[d.kind(f)]--
		d.addTile(cell, f)
	}
	// The surest tiles go first, and make their neighbours surer.
	for least := w.Degree; least > 0; least-- {
		gaps = slices.DeleteFunc(gaps, func(cell int32) bool {
			f, score := d.bestLeft(cell, left)
			if score >= least {
				fill(cell, f)
			}
			return score >= least
		})
	}
	for kind := range int32(len(left)) {
		for ; left[kind] > 0 && len(gaps) > 0; gaps = gaps[1:] {
			f, _ := d.bestFace(gaps[0], kind)
			fill(gaps[0], f)
		}
		d.places[kind] = append(d.places[kind], slices.Repeat([]int32{spare}, int(left[kind]))...)
	}
	return d
}

func (d *draft) addTile(cell int32, f face) {
	places := &d.places[d.kind(f)]
	d.on[cell], d.slot[cell], *places = f, int32(len(*places)), append(*places, cell)
}

// score returns what a face on a cell adds to the value.
func (d *draft) score(cell int32, f face) (score int) {
	if f == noFace {
		return 0
	}
	for side, next := range d.Around(cell) {
		switch label := d.label(f, side); {
		case next == jigsaw.Outside:
			if !d.FitsRim(label) {
				score--
			}
		case next == cell:
			if d.Leads(cell, side) && d.Fits(label, d.label(f, d.Opposite(cell, side))) {
				score++
			}
		case d.on[next] != noFace && d.Fits(label, d.label(d.on[next], d.Opposite(cell, side))):
			score++
		}
	}
	return score
}

// fitting returns the faces that fit the tile beyond a side of a cell by their label.
func (m *mender) fitting(layout []face, cell int32, side int) []face {
	next := m.Around(cell)[side]
	if next == jigsaw.Outside || layout[next] == noFace {
		return nil
	}
	return m.having(m.Mate[m.label(layout[next], m.Opposite(cell, side))], side)
}

func (d *draft) bestLeft(cell int32, left []int32) (best face, most int) {
	// With few labels nearly any tile fits a side, and looking at them all would take quadratic time.
	const mostTried = 512
	for side := range d.Degree {
		fitting := d.fitting(d.on, cell, side)
		for _, f := range fitting[:min(len(fitting), mostTried)] {
			if left[d.kind(f)] == 0 {
				continue
			}
			if score := d.score(cell, f); score > most {
				best, most = f, score
			}
		}
	}
	return best, most
}

func (d *draft) bestFace(cell, kind int32) (best face, most int) {
	most = math.MinInt
	for f := d.firstFace[kind]; f < d.firstFace[kind+1]; f++ {
		if score := d.score(cell, f); score > most {
			best, most = f, score
		}
	}
	return best, most
}

// anneal makes so many moves. Each starts from a cell where something is wrong.
func (d *draft) anneal(run search.Run, moves int) {
	d.spent += effortOf(moves, moveEffort)
	var faulty []int32
	for move := range moves {
		if move%movesPerLook == 0 {
			run.AddNodes(movesPerLook)
			if run.Err() != nil {
				return
			}
		}
		if move%len(d.on) == 0 {
			faulty = d.appendFaulty(faulty[:0], d.on)
		}
		if len(faulty) == 0 {
			return
		}
		cell := faulty[d.rng.IntN(len(faulty))]
		f := face(d.rng.IntN(len(d.faces)))
		if fitting := d.fitting(d.on, cell, d.rng.IntN(d.Degree)); len(fitting) > 0 && move%blindEvery != 0 {
			f = fitting[d.rng.IntN(len(fitting))]
		}
		temperature := warm + (cold-warm)*float64(move)/float64(moves)
		d.swap(cell, f, int(temperature*d.rng.ExpFloat64()))
	}
}

// appendFaulty appends the cells, other than clues, that are empty or have a side that does not fit.
func (m *mender) appendFaulty(cells []int32, layout []face) []int32 {
	for cell, f := range layout {
		sound := f != noFace
		for side, next := range m.Around(int32(cell)) {
			sound = sound && (next == jigsaw.Outside && m.FitsRim(m.label(f, side)) || m.fits(layout, int32(cell), side))
		}
		if !sound && !m.clued[cell] {
			cells = append(cells, int32(cell))
		}
	}
	return cells
}

// swap lays a face on a cell, and what was there where its tile came from, unless that loses more than is allowed.
func (d *draft) swap(cell int32, f face, allowed int) {
	places := d.places[d.kind(f)]
	if len(places) == 0 {
		return
	}
	slot, old := int32(d.rng.IntN(len(places))), d.on[cell]
	from, gain := places[slot], -d.score(cell, old)
	if from == cell || from == spare {
		if gain+d.score(cell, f) >= -allowed {
			d.move(old, d.slot[cell], spare)
			d.move(f, slot, cell)
		}
		return
	}
	taken, put := d.on[from], old
	d.on[cell] = noFace
	gain -= d.score(from, taken)
	d.on[from] = noFace
	gain += d.score(cell, f)
	d.on[cell] = f
	if old != noFace {
		var score int
		put, score = d.bestFace(from, d.kind(old))
		gain += score
	}
	if gain < -allowed {
		d.on[cell], d.on[from] = old, taken
		return
	}
	d.move(put, d.slot[cell], from)
	d.move(f, slot, cell)
}

// move records where a tile now is, and how it lies.
func (d *draft) move(f face, slot, to int32) {
	if f == noFace {
		return
	}
	d.places[d.kind(f)][slot] = to
	if to != spare {
		d.on[to], d.slot[to] = f, slot
	}
}
