package spiral

import (
	"math"
	"math/bits"
	"slices"

	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/search"
)

// Rough choices.
const (
	// movesPerLook are made between two looks at the run.
	movesPerLook = 1 << 10
	// cooling is the part by which the temperature falls in one repair.
	cooling = 0.3
	// One move in so many takes another suspect's tile, one passes over an arc for a shorter, and one
	// takes no heed of flat sides.
	suspectEvery, shorterEvery, anyClassEvery = 16, 4, 32
	// With vastRivals, slips seldom meet by chance, so half the moves take another suspect's tile.
	vastRivals = 500
)

// A draft is a whole layout under repair, by simulated annealing that moves only from its slips.
//
// With few labels some tile elsewhere fits a faulty cell on every side, and the two differ only on the
// side that slips. Swapping them loses nothing and carries the slip there. So slips wander over the
// board until two meet and cancel.
type draft struct {
	*worker
	on     []piece // by cell
	cellOf []int32 // by tile, or else spare
	value  int
	// suspects include every faulty cell. A sound one is dropped when it is drawn.
	suspects  []int32
	suspected []bool
}

const spare = -1

func (w *worker) newDraft(on []piece) *draft {
	d := &draft{worker: w, on: on, cellOf: slices.Repeat([]int32{spare}, w.TileCount), suspected: make([]bool, len(on)), value: w.Value(w.layoutOf(on))}
	var s site
	for cell, p := range on {
		if p != noPiece {
			d.cellOf[d.tile(p)] = int32(cell)
		}
		d.siteOf(&s, int32(cell))
		if d.isFaulty(&s, p) {
			d.suspect(int32(cell))
		}
	}
	w.spent += search.Effort(len(on)) * stateEffort
	return d
}

func (d *draft) suspect(cell int32) {
	if cell != jigsaw.Outside && !d.suspected[cell] && !d.isClue(cell) {
		d.suspected[cell], d.suspects = true, append(d.suspects, cell)
	}
}

func (d *draft) siteOf(s *site, cell int32) {
	*s = site{}
	for side, next := range d.Around(cell) {
		switch {
		case next == jigsaw.Outside:
			d.faceRim(s, side)
		case next == cell || d.on[next] == noPiece:
			s.lost |= 1 << side
		default:
			d.meet(s, side, d.label(d.on[next], d.Opposite(cell, side)))
		}
	}
}

// isFaulty reports whether a site's tile slips, or it has none though a neighbour asks for one.
func (d *draft) isFaulty(s *site, p piece) bool {
	if p == noPiece {
		return s.asked&^s.outward != 0
	}
	return d.slips(s, p) > 0
}

// score returns what a piece on a site adds to the value. It leaves out a cell's joins with itself.
func (d *draft) score(s *site, p piece) int {
	if p == noPiece {
		return 0
	}
	return d.Degree - bits.OnesCount32(s.outward|s.lost) - d.slips(s, p)
}

// bestPose returns the way to lay a piece's tile on a site that scores most.
func (d *draft) bestPose(s *site, p piece) (best piece, most int) {
	if p == noPiece || !d.turning {
		return p, d.score(s, p)
	}
	most = math.MinInt
	for flip := range piece(1 << d.flipBits) {
		for turns := range d.Degree {
			posed := d.turned(p^flip<<turnBits, turns)
			if score := d.score(s, posed); score > most {
				best, most = posed, score
			}
		}
	}
	return best, most
}

// anneal makes so many moves as it cools from a temperature, unless the value reaches a goal first.
func (d *draft) anneal(run search.Run, moves uint64, heat float64, goal int) {
	var s site
	for move := uint64(0); move < moves && d.value < goal && len(d.suspects) > 0; move++ {
		if move%movesPerLook == 0 {
			run.AddNodes(movesPerLook)
			if run.Err() != nil {
				return
			}
		}
		d.spent += moveEffort
		at := d.below(int32(len(d.suspects)))
		cell := d.suspects[at]
		d.siteOf(&s, cell)
		if !d.isFaulty(&s, d.on[cell]) {
			last := len(d.suspects) - 1
			d.suspects[at], d.suspected[cell] = d.suspects[last], false
			d.suspects = d.suspects[:last]
			continue
		}
		if p := d.propose(&s); p != noPiece {
			temperature := heat * (1 - cooling*float64(move)/float64(moves))
			d.swap(cell, &s, p, int(temperature*d.rng.ExpFloat64()))
		}
	}
}

// propose returns a piece for a site: mostly one that fits the longest arc that any does, or else a
// shorter arc, or the tile of another suspect.
func (d *draft) propose(s *site) piece {
	if d.below(suspectEvery) == 0 || d.rivals > vastRivals && d.below(2) == 0 {
		p, _ := d.bestPose(s, d.on[d.suspects[d.below(int32(len(d.suspects)))]])
		return p
	}
	class := d.class(s)
	if d.flat != jigsaw.Nothing && d.below(anyClassEvery) == 0 {
		class = int(d.below(classes))
	}
	for length := d.longestArc(s); length >= 0; length-- {
		starts := d.arcs(s, length)
		for range d.below(int32(bits.OnesCount32(starts))) {
			starts &= starts - 1
		}
		from := bits.TrailingZeros32(starts)
		if first, end := d.fitting(s, class, from, length); first < end && d.below(shorterEvery) != 0 {
			return d.pieceAt(first+d.below(end-first), from)
		}
	}
	return noPiece
}

// swap lays a piece on a cell, and what was there where the piece came from, unless that loses more than is allowed.
func (d *draft) swap(cell int32, s *site, p piece, allowed int) {
	old, from := d.on[cell], d.cellOf[d.tile(p)]
	if from != spare && d.isClue(from) {
		return
	}
	if from == cell || from == spare {
		if gain := d.score(s, p) - d.score(s, old); gain >= -allowed {
			d.put(spare, old)
			d.put(cell, p)
			d.value += gain
		}
		return
	}
	var there site
	taken, gain := d.on[from], d.score(s, p)-d.score(s, old)
	d.siteOf(&there, from)
	if slices.Contains(d.Around(cell), from) { // their join counts once, in the second step
		d.on[from] = noPiece
		d.siteOf(s, cell)
		gain = d.score(s, p) - d.score(s, old) - d.score(&there, taken)
		d.on[cell] = p
		d.siteOf(&there, from)
		d.on[cell], d.on[from] = old, taken
	} else {
		gain -= d.score(&there, taken)
	}
	put, score := d.bestPose(&there, old)
	gain += score
	if gain >= -allowed {
		d.put(from, put)
		d.put(cell, p)
		d.value += gain
	}
}

func (d *draft) put(cell int32, p piece) {
	if p != noPiece {
		d.cellOf[d.tile(p)] = cell
	}
	if cell == spare {
		return
	}
	d.on[cell] = p
	d.suspect(cell)
	for side, next := range d.Around(cell) {
		if next != jigsaw.Outside && (p == noPiece || d.on[next] == noPiece || !d.Fits(d.label(p, side), d.label(d.on[next], d.Opposite(cell, side)))) {
			d.suspect(next)
		}
	}
}
