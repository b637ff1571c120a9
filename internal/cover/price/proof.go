package price

import (
	"context"
	"math"
)

// A proof is prices at which no placement is worth more than it costs. Every price is a multiple of
// one power of two, large enough that each sum of them is exact: rounding cannot make floor false.
type proof struct {
	floor  float64
	cells  []float64
	limits []limit
}

// grain returns a power of two whose multiples add exactly, up to several times the magnitude.
func grain(magnitude float64) float64 {
	const bits = 50 // of a float64's 53, which leaves room for sums of 8 times the magnitude
	_, exponent := math.Frexp(max(magnitude, 1))
	return math.Ldexp(1, exponent-bits)
}

// uniformProof gives each region's cells the least that a cell can cost there.
func (d *grid) uniformProof() proof {
	p := proof{cells: make([]float64, d.cells)}
	unit := grain(d.dearest())
	for i, r := range d.Regions {
		least, _ := d.rates(r)
		if r.Cells() == 0 || math.IsInf(least, 1) {
			continue
		}
		// One unit less makes up for a division that rounded up.
		price := max(math.Floor(least/unit)-1, 0) * unit
		cells := p.cells[d.runsOf(i)[0].cell:][:r.Cells()]
		for j := range cells {
			cells[j] = price
		}
		p.floor += price * float64(len(cells))
	}
	return p
}

// dearest returns a cost that no tiling passes.
func (d *grid) dearest() (cost float64) {
	for _, r := range d.Regions {
		_, most := d.rates(r)
		cost += most * float64(r.Cells())
	}
	const slack = 1e-6 // far more than the sum's rounding error
	return cost * (1 + slack)
}

// bestRates sets each cell's price to the least cost per cell of the placements that cover it. It
// reports whether it finished before ctx ended.
func (r *Relaxation) bestRates(ctx context.Context, prices []float64) bool {
	var highest float64
	for _, in := range r.Regions {
		_, most := r.rates(in)
		highest = max(highest, most)
	}
	for i := range prices {
		prices[i] = highest
	}
	for j, p := range r.placements {
		s := &r.shapes[p.shape]
		r.reduced[j] = s.cost - highest*float64(s.area)
	}
	return r.lower(ctx, prices, grain(highest))
}

// Rough choices, which keep a repair about as quick as a pass over the placements.
const (
	// smallArea is the largest area of a placement whose excess is always taken from its own cells.
	smallArea = 64
	// For larger ones, a repair visits up to repairCells, and repairCellsEach for each placement.
	repairCells, repairCellsEach = 1 << 16, 16
)

// prove repairs prices, of the cells and then the limits, and keeps the proof if it is the
// best so far. It sets r.reduced to the reduced costs before the repair, and reports whether
// it finished before ctx ended.
func (r *Relaxation) prove(ctx context.Context, prices []float64) bool {
	unit := grain(r.magnitude(prices))
	cells := r.spare
	for i := range cells {
		cells[i] = math.RoundToEven(prices[i]/unit) * unit
	}
	r.chargeCells(cells, unit)
	floor := r.chargeLimits(prices[r.cells:], unit)
	if !r.lower(ctx, cells, unit) {
		return false
	}
	for _, price := range cells {
		floor += price
	}
	if floor > r.best.floor {
		r.spare = r.best.cells
		r.best = proof{floor, cells, append(r.best.limits[:0], r.limits...)}
	}
	return true
}

// chargeCells sets each placement's reduced cost to its cost less the prices of its cells.
func (r *Relaxation) chargeCells(prices []float64, unit float64) {
	r.accumulate(prices, r.matrix.sums)
	costs := make([]float64, len(r.shapes))
	for i, s := range r.shapes {
		costs[i] = math.Floor(s.cost/unit) * unit
	}
	for j, p := range r.placements {
		r.reduced[j] = costs[p.shape] - r.frame(p).worth(r.matrix.sums)
		for f := range r.rest(p) {
			r.reduced[j] -= f.worth(r.matrix.sums)
		}
	}
}

// chargeLimits gives the limits their prices, and takes these off the reduced costs. It returns what
// they add to the floor.
func (r *Relaxation) chargeLimits(prices []float64, unit float64) (floor float64) {
	for i := range r.limits {
		l := &r.limits[i]
		price := math.Trunc(prices[i]/unit) * unit
		if i < len(r.Stocks) {
			l.price = min(price, 0)
		} else {
			l.price = max(price, 0)
		}
		if l.price != 0 {
			floor += l.price * l.need
			for _, j := range l.terms {
				r.reduced[j] -= l.price
			}
		}
	}
	return floor
}

// magnitude returns a size that no sum of these prices passes. Nor does the sum of what lower takes
// off, unless the floor is negative, and then the proof is not kept.
func (r *Relaxation) magnitude(prices []float64) float64 {
	var highest, limits float64
	for _, price := range prices[:r.cells] {
		if math.Abs(price) > highest {
			highest = math.Abs(price)
		}
	}
	for i, l := range r.limits {
		limits += math.Abs(prices[r.cells+i]) * max(l.need, 1)
	}
	return highest*float64(r.cells) + limits
}

// lower shares each overpriced placement's excess among its cells, and lowers each cell by its
// largest share. If that would take too long, large placements lower their whole region instead.
// It reports whether it finished before ctx ended.
func (r *Relaxation) lower(ctx context.Context, cells []float64, unit float64) bool {
	shares, everywhere := r.matrix.marks, make([]float64, len(r.Regions))
	defer clear(shares)
	budget := repairCells + repairCellsEach*len(r.placements)
	for j, reduced := range r.reduced {
		if j%pollEvery == 0 && ctx.Err() != nil {
			return false
		}
		if reduced >= 0 {
			continue
		}
		p := r.placements[j]
		s := &r.shapes[p.shape]
		area := int(s.area)
		share := (math.Floor(-reduced/unit/float64(area)) + 1) * unit
		if area > smallArea {
			budget -= area
			if budget < 0 {
				everywhere[s.region] = max(everywhere[s.region], share)
				continue
			}
		}
		r.frame(p).raise(shares, s.stride, share)
		for f := range r.rest(p) {
			f.raise(shares, s.stride, share)
		}
	}
	for i, least := range everywhere {
		for _, run := range r.runsOf(i) {
			for x, share := range shares[run.top:][:run.length] {
				cells[int(run.cell)+x] -= max(share, least)
			}
		}
	}
	return true
}

// raise makes the share of each cell in a frame at least that much.
func (f frame) raise(shares []float64, stride int32, share float64) {
	for at := f.corner; at < f.corner+f.down; at += stride {
		row := shares[at:][:f.right]
		for x, old := range row {
			// Floats that are not negative are ordered as their bits, which compare without a branch.
			row[x] = math.Float64frombits(max(math.Float64bits(old), math.Float64bits(share)))
		}
	}
}
