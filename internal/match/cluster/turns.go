package cluster

import (
	"context"

	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/search"
)

// Clusters and belief share the work by these rough choices.
const (
	// Degrees of falseFits. Below rare, clusters need no help. Above common they fail, so belief goes
	// first. Above hopeless, belief fails too.
	rare, common, hopeless = 0.02, 0.1, 1.5
	// oftenUnknown is the share of unreadable sides that breaks up clusters.
	oftenUnknown = 0.04
	// The picture has appeared once a layout has this share of the joins that its tiles are likely to have.
	appeared = 0.97
	// Until then, belief gets beliefShare times the work of all else.
	beliefShare = 4
	// When belief goes first, its head start is so much work for each piece, and more for each piece that
	// joins a side of it by chance.
	startPerPiece, startPerRival = 500, 8
)

// falseFits returns how many pieces join two given neighbours by chance.
func (t *table) falseFits() float64 {
	return float64(len(t.tiles)) * float64(t.poses) * t.index.chance * t.index.chance
}

// vagueFits is falseFits with the pieces that join one of the two by an unreadable side.
func (t *table) vagueFits() float64 {
	return t.falseFits() * (1 + 2*float64(t.index.share[jigsaw.Unknown])/t.index.chance)
}

// suitsBelief reports whether false pieces fit too often for clusters, but not so often that nothing helps.
func (t *table) suitsBelief() bool {
	return !t.run.Off(search.Belief) && t.vagueFits() > rare && t.falseFits() < hopeless
}

// wantsBelief reports whether it is belief's turn. It gets most of the work until the picture appears.
func (w *worker) wantsBelief() bool {
	// A join needs both its tiles to be present.
	present := min(float64(len(w.tiles))/float64(w.board), 1)
	if !w.suitsBelief() || float64(w.value) > appeared*float64(w.joins)*present*present {
		return false
	}
	if w.rounds == 0 && w.Rim == jigsaw.Unknown && len(w.Clues) == 0 {
		return false // there is nothing to start from
	}
	allowed := beliefShare * (w.work - w.believed)
	if w.falseFits() > common || present == 1 && w.index.share[jigsaw.Unknown] > oftenUnknown {
		pieces := float64(len(w.tiles)) * float64(w.poses)
		rivals := pieces * w.index.chance
		allowed += uint64(pieces * (startPerPiece + startPerRival*rivals))
	}
	return w.believed < allowed
}

// believe crystallises from a corner, the clues or the largest grain of the present layout, for as long
// as it is belief's turn. It reports whether that filled most of the board, and else leaves it as it was.
func (w *worker) believe(present []piece) bool {
	for w.wantsBelief() && w.going() {
		start := w.work
		seed := w.startCrystal()
		w.run.Use(search.Belief, func(search.Run) { w.crystallise(seed) })
		if w.stopped && w.rounds == 0 {
			w.salvage()
		}
		full := w.nearlyFull()
		if !full {
			w.restore(present)
		}
		w.believed += w.work - start
		if full {
			return true
		}
		if seed == nowhere && len(w.Clues) == 0 {
			break // clusters may give a better start
		}
	}
	return false
}

// startCrystal leaves on the board only what belief starts from: the largest grain or, half the time if
// there is a rim, the clues or a corner tile. It returns the cell of that tile, or nowhere.
func (w *worker) startCrystal() (seed int32) {
	grain := w.largestGrain()
	if len(grain) > 0 && (w.Rim == jigsaw.Unknown || w.rng.IntN(2) == 0) {
		w.keepOnly(grain)
		return nowhere
	}
	w.clear()
	if len(w.Clues) > 0 {
		return nowhere
	}
	return w.seedCorner()
}

// salvage offers what is on the board when the run has ended, with the loose tiles laid anyhow.
func (w *worker) salvage() {
	late := *w.table
	late.run.Context, late.stopped = context.WithoutCancel(w.run), false
	late.fillAnyhow(late.emptyCells())
	w.record.Offer(w.run, late.layout())
}
