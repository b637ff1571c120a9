package bestfit

import (
	"math"
	"math/rand/v2"
)

// A style is one way to judge moves. Every score is an area, so no style depends on the unit.
type style struct {
	view int
	// narrowest makes a beam fill the narrowest gap, and not the lowest.
	narrowest bool
	// hasty makes a greedy pass do without looking for close fits.
	hasty bool
	dials [dialCount]float64
	// grudges has, for each lot, how often it has been left over of late. Nil is never.
	grudges []float32
}

// The dials of a style.
const (
	urge      = iota // a typical piece's price, as a share of its area
	power            // how steeply the price rises with size
	byWidths         // how much the square of a piece's width counts towards its size, beside its area
	byHeights        // the same for its height
	byLength         // the same for its longer side, in place of both, if it may turn
	stepCost         // the cost of a step in the skyline, as a share of a typical piece's area
	stepSlope        // a low step costs less: its height times so many typical sides
	anyStep          // what even the lowest step costs besides, as a share of that area
	outline          // and its height times so many typical sides more
	grudge           // what being left over adds to a price
	noise            // how far prices are scattered at random
	dialCount
)

// The usual dials were tuned on random cut lists, atlases and dissections, by stochastic approximation.
var (
	greedyDials = [dialCount]float64{urge: 0.16, power: 0.88, byWidths: 0.14, byHeights: 0.3, byLength: 0.1,
		stepCost: 0.1, stepSlope: 1.3, anyStep: 0.02, outline: 0.013, grudge: 0.5, noise: 0.02}
	// Of the beam's, the first suit pieces of unrelated sizes, and the second pieces that share sides.
	beamDials = [2][dialCount]float64{
		{urge: 0.095, power: 0.85, byWidths: 0.1, byHeights: 1.5, byLength: 0.2,
			stepCost: 0.07, stepSlope: 0.6, anyStep: 0.003, outline: 0.009, grudge: 0.28, noise: 0.015},
		{urge: 0.045, power: 0.73, byWidths: 0.09, byHeights: 1.2, byLength: 0.05,
			stepCost: 0.024, stepSlope: 1.1, anyStep: 0.03, outline: 0.0067, grudge: 0.25, noise: 0.04},
	}
)

// varied returns the style with each dial turned at random, by a factor of about e to the spread.
func (s style) varied(rng *rand.Rand, spread float64) style {
	for i := range s.dials {
		by := spread
		if i == power {
			by /= 4
		}
		s.dials[i] *= math.Exp(by * rng.NormFloat64())
	}
	return s
}

// prices says what it is worth to be rid of a piece of each lot: most for the large and the long,
// for which there will be no room later.
func (s style) prices(j *job, shapes []shape, left []int32, rng *rand.Rand) []float64 {
	prices := make([]float64, len(j.lots))
	for _, sh := range shapes {
		w, h := float64(sh.w), float64(sh.h)
		size := w*h + s.dials[byWidths]*w*w + s.dials[byHeights]*h*h
		if prices[sh.lot] > 0 { // it may turn
			size = w*h + s.dials[byLength]*max(w, h)*max(w, h)
		}
		prices[sh.lot] = size
	}
	var area, total float64
	for i, l := range j.lots {
		if left[i] > 0 {
			prices[i] = math.Pow(prices[i], s.dials[power])
			area += float64(left[i]) * float64(l.area)
			total += float64(left[i]) * prices[i]
		}
	}
	scale := s.dials[urge] * area / total
	for i, l := range j.lots {
		if left[i] == 0 {
			continue
		}
		prices[i] *= scale * (1 + s.dials[noise]*rng.Float64())
		if s.grudges != nil {
			prices[i] *= 1 + s.dials[grudge]*float64(s.grudges[i])
		}
		if !l.required {
			prices[i] = prices[i]*j.discount + float64(l.worth)/j.density - float64(l.area)
		}
	}
	return prices
}

// A judge estimates the waste that a move causes, now and later.
type judge struct {
	step, slope, least, outline float64
	// narrowest and lowest are the least sides of the pieces that are left.
	narrowest, lowest int64
}

// judge returns a judge for pieces of some mean area.
func (s style) judge(area float64) judge {
	side := math.Sqrt(area)
	return judge{least: s.dials[anyStep] * area, step: s.dials[stepCost] * area, slope: s.dials[stepSlope] * side, outline: s.dials[outline] * side}
}

// stepOf is the cost of a step up or down in the skyline. One that is nearly level is nearly free.
func (j *judge) stepOf(height int64) float64 {
	h := math.Abs(float64(height))
	cost := h * j.slope
	if cost > j.step {
		cost = j.step
	}
	if height != 0 {
		cost += j.least
	}
	return cost + h*j.outline
}

// roughness is the cost of all a skyline's steps.
func (j *judge) roughness(s skyline) (cost float64) {
	for i := 1; i < len(s); i++ {
		cost += j.stepOf(s[i].y - s[i-1].y)
	}
	return cost
}

// top returns how far a shape fills a gap: up to the ceiling, if nothing fits above it.
func (j *judge) top(g gap, s shape) int64 {
	if g.room-s.h < j.lowest {
		return g.room
	}
	return s.h
}

// cost returns the area that a shape wastes at the better end of a gap, with the cost of the steps that
// then stand in and beside the gap. If the ends are alike, it takes the one with the higher neighbour.
func (j *judge) cost(g gap, s shape) (cost float64, atRight bool) {
	top, rest := j.top(g, s), g.w-s.w
	cost = float64((top - s.h) * s.w)
	left, right := j.stepOf(g.left-top), j.stepOf(g.right-top)
	if rest < j.narrowest {
		// The sliver that is left is lost, up to the piece's top or the neighbour's.
		return cost + left + right + float64(rest*min(top, g.depth())), g.right > g.left
	}
	left, right = left+j.stepOf(g.right), right+j.stepOf(g.left)
	if right < left || right == left && g.right > g.left {
		return cost + j.stepOf(top) + right, true
	}
	return cost + j.stepOf(top) + left, false
}
