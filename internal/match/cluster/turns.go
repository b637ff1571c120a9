package cluster

import (
	"context"

	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/search"
)

// These are degrees of falseFits.
const rare, common, hopeless = 0.02, 0.1, 1.5

// oftenUnknown is the share of unreadable sides that breaks up clusters.
const oftenUnknown = 0.04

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
func (m *worker) wantsBelief() bool {
	pieces, present := float64(len(m.tiles))*float64(m.poses), min(float64(len(m.tiles))/float64(m.board), 1)
	if !m.suitsBelief() || float64(m.value) > 0.97*float64(m.joins)*present*present {
		return false
	}
	if m.rounds == 0 && m.Rim == jigsaw.Unknown && len(m.Clues) == 0 {
		return false // there is nothing to start from
	}
	allowed := 4 * (m.work - m.believed)
	// Where clusters are sure to fail, belief goes first.
	if m.falseFits() > common || present == 1 && m.index.share[jigsaw.Unknown] > oftenUnknown {
		allowed += uint64(pieces * (500 + 8*pieces*m.index.chance))
	}
	return m.believed < allowed
}

// believe crystallises from a corner, the clues or the largest grain of the present layout, for as long
// as it is belief's turn. It reports whether that filled most of the board, and else leaves it as it was.
func (m *worker) believe(present []piece) bool {
	for m.wantsBelief() && m.going() {
		start, seed := m.work, int32(nowhere)
		if grain := m.largestGrain(); len(grain) > 0 && (m.Rim == jigsaw.Unknown || m.rng.IntN(2) == 0) {
			m.keepOnly(grain)
		} else if m.clear(); len(m.Clues) == 0 {
			seed = m.seedCorner()
		}
		m.run.Use(search.Belief, func(search.Run) { m.crystallise(seed) })
		if m.stopped && m.rounds == 0 {
			m.salvage()
		}
		full := m.nearlyFull()
		if !full {
			m.restore(present)
		}
		if m.believed += m.work - start; full {
			return true
		}
		if seed == nowhere && len(m.Clues) == 0 {
			break // clusters may give a better start
		}
	}
	return false
}

// salvage offers what is on the board when the run has ended, with the loose tiles laid anyhow.
func (m *worker) salvage() {
	late := *m.table
	late.run.Context, late.stopped = context.WithoutCancel(m.run), false
	late.fillAnyhow(late.emptyCells())
	m.record.Offer(m.run, late.layout())
}
