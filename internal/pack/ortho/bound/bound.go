// Package bound proves how much a layout of rectangles or boxes can be worth at most.
//
// Nearly every bound is a Measure: a weight for each kind, such that no layout weighs more than the
// board has room for. A knapsack then bounds the worth. The weights come from volume, from other scales
// for lengths (scales.go), and from the prices of a linear programme (prices.go). One size of piece has
// bounds of its own (single.go). All proofs are checked in whole numbers.
package bound

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"github.com/inlay/inlay/internal/base/integer"
	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/search"
)

// NoLayout is the bound where even the copies that must be laid do not fit.
const NoLayout = -1

// A Measure has a weight for each kind, and no layout weighs more than Room.
type Measure struct {
	Weights []int64
	Room    int64
}

// Ceiling returns a worth that no pieces within the measure pass: that of the knapsack in which the last
// piece may be cut (Dantzig), rounded down to a sum that worths can have.
func (m Measure) Ceiling(p ortho.Problem) int64 {
	var required, extra, unit int64
	room, optional := m.Room, make([]int, 0, len(p.Kinds))
	for k, kind := range p.Kinds {
		if m.Weights[k] > 0 && int64(kind.Min) > room/m.Weights[k] {
			return NoLayout
		}
		room, required = room-int64(kind.Min)*m.Weights[k], required+int64(kind.Min)*kind.Worth
	}
	for k, kind := range p.Kinds {
		if kind.Max > kind.Min && kind.Worth > 0 && m.Weights[k] <= room {
			optional, unit = append(optional, k), integer.GCD(kind.Worth, unit)
		}
	}
	slices.SortFunc(optional, func(a, b int) int {
		return compareProducts(p.Kinds[b].Worth, m.Weights[a], p.Kinds[a].Worth, m.Weights[b])
	})
	for _, k := range optional {
		copies, weight, worth := int64(p.Kinds[k].Max-p.Kinds[k].Min), m.Weights[k], p.Kinds[k].Worth
		if weight > 0 && copies > room/weight {
			extra += min(MulDiv(room, worth, weight), ortho.MostWorth-extra)
			break
		}
		room, extra = room-copies*weight, extra+min(MulDiv(copies, worth, 1), ortho.MostWorth-extra)
	}
	return required + min(extra-extra%max(unit, 1), ortho.MostWorth-required)
}

// compareProducts compares a*b with c*d.
func compareProducts(a, b, c, d int64) int {
	high, low := bits.Mul64(uint64(a), uint64(b))
	otherHigh, otherLow := bits.Mul64(uint64(c), uint64(d))
	return cmp.Or(cmp.Compare(high, otherHigh), cmp.Compare(low, otherLow))
}

// MulDiv returns a*b/c rounded down, or the greatest int64 if that is less. None of them is negative.
func MulDiv(a, b, c int64) int64 {
	high, low := bits.Mul64(uint64(a), uint64(b))
	if high >= uint64(c) {
		return math.MaxInt64
	}
	quotient, _ := bits.Div64(high, low, uint64(c))
	return int64(min(quotient, math.MaxInt64))
}

// weigh measures a board, and each size of each kind, by the product of some lengths. Products past
// 2^62 lose their last bits, which keeps the measure true: parts rounded down add up to no more than
// their sum rounded down.
func weigh(p ortho.Problem, board ortho.Vec, measured func(kind, size int) ortho.Vec) Measure {
	high, _ := bits.Mul64(uint64(board.Area()), uint64(board[2])<<2)
	shift := uint(bits.Len64(high))
	volume := func(v ortho.Vec) int64 {
		high, low := bits.Mul64(uint64(v.Area()), uint64(v[2]))
		return int64(high<<(64-shift) | low>>shift)
	}
	m := Measure{make([]int64, len(p.Kinds)), volume(board)}
	for k, kind := range p.Kinds {
		m.Weights[k] = m.Room
		for i := range kind.Sizes {
			m.Weights[k] = min(m.Weights[k], volume(measured(k, i)))
		}
	}
	return m
}

// Volume returns the plainest measure.
func Volume(p ortho.Problem) Measure {
	return weigh(p, p.Board, func(kind, size int) ortho.Vec { return p.Kinds[kind].Sizes[size] })
}

// A Prover lowers the bound of a reduced problem, in turns.
type Prover struct {
	// Bound is a worth that no layout passes, or NoLayout.
	Bound int64

	problem ortho.Problem
	// had is the effort that the scales have been given, and tried what it was at their last try.
	had, tried search.Effort
	prices     *prices // nil before their first turn
}

// NewProver starts with the bounds that take linear time.
func NewProver(run search.Run, p ortho.Problem) *Prover {
	b := &Prover{Bound: Volume(p).Ceiling(p), problem: p}
	if len(p.Kinds) == 1 {
		run.Use(search.Barnes, func(run search.Run) {
			kind := p.Kinds[0]
			if copies := mostCopies(p.Board, kind.Sizes); copies < int64(kind.Min) {
				b.lower(run, NoLayout)
			} else if copies < int64(kind.Max) {
				b.lower(run, copies*kind.Worth)
			}
		})
	}
	return b
}

func (b *Prover) lower(run search.Run, bound int64) {
	if bound < b.Bound {
		b.Bound = bound
		run.Bounded()
	}
}

const (
	// mostForScales is the effort past which more scales seldom lower a bound.
	mostForScales = 50_000_000
	// The scales are tried afresh whenever their effort has grown by retryGrowth.
	retryGrowth = 4
)

// Improve works for about so much effort, or until the bound is down to a goal. It reports whether more
// turns may bring something.
func (b *Prover) Improve(run search.Run, effort search.Effort, goal int64) (more bool) {
	b.had = min(b.had+min(effort, mostForScales)/2, mostForScales)
	if b.had > b.tried && b.had >= min(retryGrowth*b.tried, mostForScales) {
		b.tried = b.had
		run.Use(search.Proofs, func(run search.Run) {
			scales := NewScales(b.problem, b.had.Steps(effortPerWeight))
			b.lower(run, scales.ceiling(run))
			if scales.all {
				b.had, b.tried = mostForScales, mostForScales
			}
		})
	}
	if b.Bound <= goal {
		return false
	}
	run.Use(search.RasterPrices, func(run search.Run) {
		if b.prices == nil {
			b.prices = newPrices(b.problem, run.Memory)
		}
		var bound int64
		bound, more = b.prices.improve(run, effort, b.Bound, goal)
		b.lower(run, bound)
	})
	return b.Bound > goal && (more || b.tried < mostForScales)
}
