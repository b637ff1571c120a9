package price

import "github.com/inlay/inlay/internal/cover/region"

// Prices is the best proof that a relaxation had at one moment. It is read-only.
type Prices struct {
	// Floor is such that every tiling within stock costs at least Floor plus its tiles' Reduced.
	Floor float64
	// Surcharges are on each tile taken from a stock. They are never negative.
	Surcharges []float64

	grid  *grid
	sums  []float64
	cuts  [][]float64 // by region, then corner and size: what the cuts pay for a tile
	model *model
	use   []float32
}

// Snapshot returns the prices behind Bound. They may be read on other threads while Refine goes on.
func (r *Relaxation) Snapshot() *Prices {
	d := r.numbering
	p := &Prices{Floor: r.best.floor, grid: d, model: r.model, sums: make([]float64, d.corners), Surcharges: make([]float64, len(d.Stocks))}
	d.accumulate(r.best.cells, p.sums)
	p.use = make([]float32, len(r.use))
	for j, amount := range r.use {
		p.use[j] = float32(amount)
	}
	for i, l := range r.best.limits {
		if i < len(p.Surcharges) {
			p.Surcharges[i] = -l.price
		} else if l.price != 0 {
			p.addCut(l)
		}
	}
	return p
}

func (p *Prices) addCut(l limit) {
	if p.cuts == nil {
		p.cuts = make([][]float64, len(p.grid.Regions))
	}
	for _, j := range l.terms {
		at := p.model.placements[j]
		i := p.model.shapes[at.shape].region
		b, next := p.grid.boxes[i], p.grid.boxes[i+1]
		sizes := next.shape - b.shape
		if p.cuts[i] == nil {
			p.cuts[i] = make([]float64, (next.corner-b.corner)*sizes)
		}
		p.cuts[i][(at.corner-b.corner)*sizes+at.shape-b.shape] += l.price
	}
}

// Reduced returns what a tile, which must lie wholly on cells, adds to Floor. It is never negative.
// It is the tile's cost and its stock's surcharge, less its cells' prices and what any cuts pay for it.
func (p *Prices) Reduced(in int, t region.Tile) float64 {
	b, sizes := &p.grid.boxes[in], p.grid.Regions[in].Sizes
	s, at := &sizes[t.Size], t.Y*b.stride+t.X
	var worth float64
	if s.Form == nil {
		worth = frame{b.corner + at, s.Width, s.Height * b.stride}.worth(p.sums)
	} else {
		for _, block := range s.Form.Blocks {
			worth += frameOf(block, b.corner+at, b.stride).worth(p.sums)
		}
	}
	if s.Stock != region.Unlimited {
		worth -= p.Surcharges[s.Stock]
	}
	if p.cuts != nil && p.cuts[in] != nil {
		worth += p.cuts[in][int(at)*len(sizes)+int(t.Size)]
	}
	return max(exactCost(s.Cost)-worth, 0)
}

// Use returns how much of a tile the relaxation uses, from 0 to about 1. It is only a hint.
func (p *Prices) Use(in int, t region.Tile) float64 {
	b := p.grid.boxes[in]
	return p.amount(placement{b.corner + t.Y*b.stride + t.X, b.shape + t.Size})
}

func (p *Prices) amount(of placement) float64 {
	if p.model == nil {
		return 0
	}
	for j := p.model.first[of.corner]; j < p.model.first[of.corner+1]; j++ {
		if p.model.placements[j] == of {
			return float64(p.use[j])
		}
	}
	return 0
}
