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
	dials     [dialCount]float64
	// grudges has, for each lot, how often it has been left over of late. Nil is never.
	grudges []float32
}

// The dials of a style.
const (
	urge      = iota // a typical piece's price, as a share of its area
	power            // how steeply the price rises with size
	byWidths         // how much a piece's width counts towards its size, beside its area
	byHeights        // the same for its height
	stepCost         // the cost of a step in the skyline, as a share of a typical piece's area
	stepSlope        // a low step costs less: its height times so many typical sides
	wallCost         // and any step its height times so many more
	grudge           // what being left over adds to a price
	noise            // how far prices are scattered at random
	byLength
	anyStep
	dialCount
)

var greedyDials = [dialCount]float64{urge: 0.2, power: 0.7, byWidths: 0.5, byHeights: 1, stepCost: 0.05, stepSlope: 0.5, wallCost: 0.01, grudge: 0.5, noise: 0.02, byLength: 0.5}
var beamDials = [dialCount]float64{urge: 0.095, power: 0.85, byWidths: 0.1, byHeights: 1.5, stepCost: 0.075, stepSlope: 0.6, wallCost: 0.009, grudge: 0.28, noise: 0.013, byLength: 0.2}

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
			if j.all.required > 0 {
				prices[i] /= optionalDiscount
			}
			prices[i] += float64(l.worth)/j.density - float64(l.area)
		}
	}
	return prices
}

// optionalDiscount divides the price of a piece that may stay out, where others may not.
const optionalDiscount = 4

// A judge estimates the waste that a move causes, now and later.
type judge struct {
	step, slope, wall, any float64
	// narrowest and lowest are the least sides of the pieces that are left.
	narrowest, lowest int64
}

// judge returns a judge for pieces of some mean area.
func (s style) judge(area float64) judge {
	side := math.Sqrt(area)
	return judge{any: s.dials[anyStep] * area, step: s.dials[stepCost] * area, slope: s.dials[stepSlope] * side, wall: s.dials[wallCost] * side}
}

// stepOf is the cost of a step up or down in the skyline. One that is nearly level is nearly free.
func (j *judge) stepOf(height int64) float64 {
	h := math.Abs(float64(height))
	cost := h * j.slope
	if cost > j.step {
		cost = j.step
	}
	if height != 0 {
 cost += j.any
}
	return cost + h*j.wall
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

// costs returns, for a shape at the left and at the right of a gap, the area that it wastes and the
// cost of the steps that then stand in and beside the gap.
func (j *judge) costs(g gap, s shape) (atLeft, atRight float64) {
	top, rest := j.top(g, s), g.w-s.w
	waste := float64((top - s.h) * s.w)
	left, right := j.stepOf(g.left-top), j.stepOf(g.right-top)
	if rest < j.narrowest || rest == 0 {
		waste += left + right
		return waste + float64(rest*min(top, g.right)), waste + float64(rest*min(top, g.left))
	}
	waste += j.stepOf(top)
	return waste + left + j.stepOf(g.right), waste + right + j.stepOf(g.left)
}
