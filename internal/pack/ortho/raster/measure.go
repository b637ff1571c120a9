package raster

import (
	"math"
	"slices"

	"github.com/inlay/inlay/internal/pack/ortho"
)

const (
	// roundingError is well over the relative error of a sum of weights.
	roundingError = 1e-9
	// maxPeriods is the most rulers that are tried besides the plain one.
	maxPeriods = 8
	// maxProducts is about the most that a measure is the sum of.
	maxProducts = 24
)

// A ruler measures an axis. It has what lies before each position: a length, or else a number of
// marks that repeat with some period.
type ruler []float64

func newRuler(positions []int64, period int64) ruler {
	r := make(ruler, len(positions))
	for i, position := range positions {
		r[i] = float64(position / period)
	}
	return r
}

// A product weighs a cuboid by a ruler for each axis, times a factor.
type product struct {
	rulers [3]ruler
	factor float64
}

// A measure gives each cell a weight: the sum of some products. A piece covers at least some weight
// wherever it lies, and what the pieces leave of the board's weight is all that may be wasted.
type measure []product

func (m measure) of(c cuboid) (weight float64) {
	for _, p := range m {
		part := p.factor
		for axis, r := range p.rulers {
			part *= r[c[axis].hi] - r[c[axis].lo]
		}
		weight += part
	}
	return weight
}

// least returns a weight that a piece of the kind covers, however it lies.
func (g *grid) least(m measure, kind int) float64 {
	if len(g.spans[kind]) == 0 {
		return 0
	}
	least := math.Inf(1)
	for _, spans := range g.spans[kind] {
		weight := 0.0
		for _, p := range m {
			part := p.factor
			for axis, r := range p.rulers {
				shortest := math.Inf(1)
				for _, s := range spans[axis] {
					shortest = min(shortest, r[s.hi]-r[s.lo])
				}
				part *= shortest
				g.steps += len(spans[axis])
			}
			weight += part
		}
		least = min(least, weight)
	}
	return least
}

// tightestMeasure returns the measure that lets the least share of the board go to waste, or the sum of
// those that tie. Lines through the marks of two rulers may be full where the volume is far from it, and
// with pieces that turn, it may be only the lines of all three directions together.
func (g *grid) tightestMeasure() measure {
	var rulers [][3]ruler
	for _, period := range periods(g.problem) {
		rulers = append(rulers, [3]ruler{newRuler(g.positions[0], period), newRuler(g.positions[1], period), newRuler(g.positions[2], period)})
	}
	var best measure
	leastWaste := math.Inf(1)
	consider := func(m ...product) {
		whole := measure(m).of(g.whole())
		if whole == 0 {
			return
		}
		waste, volume, unseen := 1.0, 0.0, 0.0
		for k, kind := range g.problem.Kinds {
			least := g.least(m, k)
			waste -= float64(kind.Min) * least / whole
			volume += float64(kind.Min) * kind.Sizes[0].Volume()
			if least == 0 {
				unseen += float64(kind.Min) * kind.Sizes[0].Volume()
			}
		}
		// A measure that misses most of the pieces is no guide to where they go.
		if waste > leastWaste+roundingError || unseen > volume/2 && waste > -roundingError {
			return
		}
		if waste < leastWaste-roundingError {
			best, leastWaste = nil, waste
		}
		if len(best) >= maxProducts {
			return
		}
		for _, p := range m {
			best = append(best, product{p.rulers, 1 / whole})
		}
	}
	of := func(x, y, z [3]ruler) product { return product{[3]ruler{x[0], y[1], z[2]}, 1} }
	for i, a := range rulers {
		consider(of(a, a, a))
		for j, b := range rulers {
			if i != j && g.problem.Gaps {
				consider(of(a, b, b))
				consider(of(b, a, b))
				consider(of(b, b, a))
				consider(of(a, b, b), of(b, a, b), of(b, b, a))
			}
		}
	}
	return best
}

// periods returns 1, which measures length, and with gaps the pieces' shortest sides.
func periods(p ortho.Problem) []int64 {
	periods := []int64{1}
	for _, kind := range p.Kinds {
		if p.Gaps {
			periods = append(periods, kind.Sizes[0][:]...)
		}
	}
	slices.Sort(periods)
	periods = slices.Compact(periods)
	return periods[:min(len(periods), 1+maxPeriods)]
}
