package cover

import (
	"context"
	"math"
	"slices"
)

// priceWork limits the cells visited for the first bound, over all of its passes. A rough choice.
const priceWork = 1 << 27

// areaBound prices every cell at the best rate of its colour.
func (p *problem) areaBound() int64 {
	cheapest, sum := p.sorted(cheapestFirst), 0.0
	for color, cells := range p.areas {
		if list := cheapest[p.paletteOf[color]]; len(list) > 0 {
			sum += float64(cells) * p.sizes[list[0]].Rate()
		}
	}
	return roundUp(sum)
}

// priceCells gives each patch a bound. Share each tile's cost equally among its cells, which is its
// rate: then no cell costs less than the best rate of the sizes that can cover it.
func (p *problem) priceCells(ctx context.Context) {
	cheapest := p.sorted(cheapestFirst)
	passes := min(longest(cheapest)-1, priceWork/max(len(p.colors), 1), math.MaxUint8)
	if p.partial {
		passes = 0
	}
	// Each cell has the place in its list of the first size that covers it, or that was not tried.
	places := slices.Repeat([]uint8{uint8(passes)}, len(p.colors))
	for n := range passes {
		sizes, _ := p.nth(cheapest, n)
		p.sweep(ctx, sizes, 0, 0, func(cell int) { places[cell] = min(places[cell], uint8(n)) })
	}
	counts := make([]int, passes+1)
	for i := 0; i < len(p.patches) && ctx.Err() == nil; i++ {
		a := &p.patches[i]
		clear(counts)
		for _, cell := range a.cells {
			counts[places[cell]]++
		}
		list, sum := cheapest[p.paletteOf[p.color(a)]], 0.0
		for n, count := range counts[:min(len(counts), len(list))] {
			sum += float64(count) * p.sizes[list[n]].Rate()
		}
		a.bound = max(a.bound, roundUp(sum))
	}
}

// roundUp returns the least whole cost that a sum of rates proves, whichever way it was rounded.
func roundUp(sum float64) int64 {
	const slack = 1e-11 // a float64's error of 1e-16, with room for a sum of many terms
	return int64(math.Ceil(sum * (1 - slack)))
}

// bestRate returns the least that a cell of a patch can cost.
func (p *problem) bestRate(a *patch) float64 {
	best := math.Inf(1)
	for _, i := range p.sizesFor(a) {
		best = min(best, p.sizes[i].Rate())
	}
	return best
}
