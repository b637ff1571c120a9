package optimise

import (
	"math"
	"slices"

	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/puzzle"
)

// knapsackSteps limits the work on the table of areas, a rough choice. Past it a weaker bound serves.
const knapsackSteps = 1 << 26

// rest returns what the pieces that must be laid cost, and the least and the most area that they
// leave to the others.
func (g *goal) rest(cells []puzzle.Cell) (cost int64, least, most int) {
	for _, c := range cells {
		if !g.field.Spare.At(c) {
			least++
		}
	}
	most = len(cells)
	for k, kind := range g.kinds {
		cost += int64(kind.Min) * g.costs[k]
		least, most = least-kind.Min*kind.Area, most-kind.Min*kind.Area
	}
	return cost, max(least, 0), most
}

// areaBound returns the least cost of pieces whose areas add up to the board's, whatever their
// shapes: a bounded knapsack. The puzzle has a layout.
func (g *goal) areaBound(cells []puzzle.Cell) int64 {
	cost, least, most := g.rest(cells)
	batches := g.batches(most)
	if len(batches)*most > knapsackSteps {
		_, _, cost, _ = g.perfect(cells)
		return cost
	}
	const never = math.MaxInt64 / 2
	cheapest := slices.Repeat([]int64{never}, most+1) // by area
	cheapest[0] = 0
	for _, b := range batches {
		for area := most; area >= b.area; area-- {
			cheapest[area] = min(cheapest[area], cheapest[area-b.area]+b.cost)
		}
	}
	return cost + slices.Min(cheapest[least:])
}

// A batch is some copies of pieces, taken all or not at all.
type batch struct {
	area int
	cost int64
}

// batches divides the copies that may be laid in an area into 1, 2, 4 ..., of which any number is a
// sum. Neighbouring kinds of the same area and cost count as one.
func (g *goal) batches(area int) (batches []batch) {
	for k := 0; k < len(g.kinds); {
		first, copies := k, 0
		for ; k < len(g.kinds) && g.kinds[k].Area == g.kinds[first].Area && g.costs[k] == g.costs[first]; k++ {
			copies = min(copies+g.kinds[k].Max-g.kinds[k].Min, area/g.kinds[k].Area)
		}
		for size := 1; copies > 0; size *= 2 {
			taken := min(size, copies)
			batches = append(batches, batch{taken * g.kinds[first].Area, int64(taken) * g.costs[first]})
			copies -= taken
		}
	}
	return batches
}

// perfect returns the rules of a layout that wastes nothing: besides the pieces that must be laid
// it has only those that cost least for a cell, and under Fullest it has no gaps. No layout costs
// less than cost. If reachable is true, only such a layout can cost that little.
func (g *goal) perfect(cells []puzzle.Cell) (kinds []place.Kind, spare func(puzzle.Cell) bool, cost int64, reachable bool) {
	cost, area, most := g.rest(cells)
	spare = g.field.Spare.At
	if g.fullest() {
		area, spare = most, func(puzzle.Cell) bool { return false }
	}
	best := g.bestSpare()
	if best < 0 {
		return nil, nil, cost, false
	}
	each, size := g.costs[best], int64(g.kinds[best].Area)
	kinds = slices.Clone(g.kinds)
	supply := 0
	for k, kind := range kinds {
		if !g.sameRate(k, best) {
			kinds[k].Max = kind.Min
		}
		supply = min(supply+(kinds[k].Max-kind.Min)*kind.Area, area+1)
	}
	// A colouring proves more when it knows that every piece is needed.
	for k := 0; supply == area && k < len(kinds); k++ {
		kinds[k].Min = kinds[k].Max
	}
	total := each * int64(area)
	return kinds, spare, cost + ceilDiv(total, size), total%size == 0
}

// bestSpare returns the kind that costs least for a cell, of those with copies that need not be laid, or -1.
func (g *goal) bestSpare() int {
	return slices.IndexFunc(g.kinds, func(kind place.Kind) bool { return kind.Max > kind.Min })
}

// areaPrices returns the prices at which the piece that costs least for a cell just breaks even.
func (g *goal) areaPrices() *prices {
	p := &prices{kinds: make([]float64, len(g.kinds))}
	var each float64
	if best := g.bestSpare(); best >= 0 {
		each = float64(g.costs[best]) / float64(g.kinds[best].Area)
	}
	for k, kind := range g.kinds {
		if excess := float64(g.costs[k]) - each*float64(kind.Area); excess < 0 || kind.Min > 0 {
			p.kinds[k] = excess
		}
	}
	p.cell = func(c puzzle.Cell) float64 {
		if g.field.Spare.At(c) {
			return min(each, 0)
		}
		return each
	}
	return p
}
