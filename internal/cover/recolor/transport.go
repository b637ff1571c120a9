package recolor

import (
	"cmp"
	"context"
	"math"
	"slices"
)

// These are rough choices.
const (
	// A price moves in steps that grow while it keeps its direction, and shrink when it turns.
	firstStep, stepGrowth, stepShrinkage = 10.0, 1.2, 0.6
	// pricingRounds is how many steps the prices behind the bound take.
	pricingRounds = 200
	// A choice of colours needs only rough prices, from a sample of the cells.
	sampleCells, sampleRounds = 1024, 50
	// mostSuspects is how many of the colours that seem least useful are really tried without.
	mostSuspects = 3
)

// transport prices a cell of each colour, so that about as many cells choose it as its area allows.
// Whatever the prices, no picture within the areas has less error than the cells' best choices cost,
// less the price of all the area. That is the bound of a Lagrangian relaxation.
func transport(ctx context.Context, errors [][]float32, areas []float64, rounds int) (best []float64, bound float64) {
	prices, demand, lastExcess := make([]float64, len(areas)), make([]float64, len(areas)), make([]float64, len(areas))
	steps := slices.Repeat([]float64{firstStep}, len(areas))
	for round := 0; round == 0 || round < rounds && ctx.Err() == nil; round++ {
		clear(demand)
		total := 0.0
		for _, row := range errors {
			color, cost := cheapest(row, prices)
			demand[color]++
			total += cost
		}
		for color, price := range prices {
			total -= price * areas[color]
		}
		if round == 0 || total > bound {
			best, bound = slices.Clone(prices), total
		}
		settled := true
		for color, area := range areas {
			excess := demand[color] - area
			if excess == 0 || excess < 0 && prices[color] == 0 {
				continue
			}
			if excess*lastExcess[color] < 0 {
				steps[color] *= stepShrinkage
			} else {
				steps[color] *= stepGrowth
			}
			prices[color] = max(0, prices[color]+math.Copysign(steps[color], excess))
			lastExcess[color], settled = excess, false
		}
		if settled {
			break
		}
	}
	return best, bound
}

func cheapest(errors []float32, prices []float64) (color int, cost float64) {
	cost = math.Inf(1)
	for i, price := range prices {
		if c := float64(errors[i]) + price; c < cost {
			color, cost = i, c
		}
	}
	return color, cost
}

// Choose returns at most n colours that have the area to cover the board, or nil if no n have.
// It drops one at a time: that whose loss raises the transport problem's bound least.
func (p Problem) Choose(ctx context.Context, n int) (kept []int) {
	areas := p.Areas()
	for color, area := range areas {
		if area > 0 {
			kept = append(kept, color)
		}
	}
	enough := func(colors []int) bool {
		largest, total := pick(areas, colors), 0
		slices.Sort(largest)
		for _, area := range largest[max(0, len(largest)-n):] {
			total += area
		}
		return total >= len(p.Errors)
	}
	if !enough(kept) {
		return nil
	}
	for len(kept) > n {
		sample, shares := p.sample(kept, areas)
		var suspects []int
		for i := range kept {
			if enough(without(kept, i)) {
				suspects = append(suspects, i)
			}
		}
		losses := losses(ctx, sample, shares)
		slices.SortStableFunc(suspects, func(a, b int) int { return cmp.Compare(losses[a], losses[b]) })
		drop, least := 0, math.Inf(1)
		for _, i := range suspects[:min(len(suspects), mostSuspects)] {
			sample, shares := p.sample(without(kept, i), areas)
			if _, bound := transport(ctx, sample, shares, sampleRounds); bound < least {
				drop, least = i, bound
			}
		}
		kept = without(kept, drop)
	}
	return kept
}

// sample returns a smaller transport problem in some of the colours.
func (p Problem) sample(colors, areas []int) (errors [][]float32, shares []float64) {
	errors = make([][]float32, min(len(p.Errors), sampleCells))
	for i := range errors {
		cell := i
		if len(errors) < len(p.Errors) {
			_, spread := math.Modf(float64(i) * math.Phi) // an even stride could keep to a few columns
			cell = int(spread * float64(len(p.Errors)))
		}
		errors[i] = pick(p.Errors[cell], colors)
	}
	for _, color := range colors {
		shares = append(shares, float64(areas[color])*float64(len(errors))/float64(len(p.Errors)))
	}
	return errors, shares
}

// losses estimates what it would cost to do without each colour, if no price changed.
func losses(ctx context.Context, sample [][]float32, shares []float64) []float64 {
	losses := make([]float64, len(shares))
	prices, _ := transport(ctx, sample, shares, sampleRounds)
	for i, price := range prices {
		losses[i] = price * shares[i]
	}
	for _, row := range sample {
		color, cost := cheapest(row, prices)
		price := prices[color]
		prices[color] = math.Inf(1)
		_, next := cheapest(row, prices)
		prices[color], losses[color] = price, losses[color]+next-cost
	}
	return losses
}

func pick[T any](all []T, indices []int) []T {
	picked := make([]T, len(indices))
	for i, index := range indices {
		picked[i] = all[index]
	}
	return picked
}

func without(list []int, i int) []int { return slices.Concat(list[:i], list[i+1:]) }
