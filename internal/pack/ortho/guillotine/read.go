package guillotine

import (
	"math"

	"github.com/inlay/inlay/internal/pack/ortho"
)

// A plan is how a block is tiled: by a cut into two others, or else by a grid of one size.
type plan struct {
	along       int
	short, long *plan
	kind        int
	piece, size ortho.Vec
	// uses is how often the board has the block.
	uses float64
}

// read returns the board's layout, if it keeps the rules and is worth less than a limit. If it breaks
// a rule, read changes the prices, and reports that another pass may mend it.
func (c *Cutter) read(limit int64) (_ ortho.Layout, again bool) {
	board := len(c.costs) - 1
	if math.IsInf(c.costs[board], 1) {
		return nil, false
	}
	var order []*plan // parts before wholes
	root := c.planOf(board, map[int]*plan{}, &order)
	root.uses = 1
	copies := make([]float64, len(c.prices))
	var pieces, worth float64
	for i := len(order) - 1; i >= 0; i-- {
		p := order[i]
		if p.short != nil {
			p.short.uses += p.uses
			p.long.uses += p.uses
			continue
		}
		grid := p.uses * c.copies(p.size, p.piece)
		copies[p.kind] += grid
		pieces, worth = pieces+grid, worth+grid*float64(c.problem.Kinds[p.kind].Worth)
	}
	step := 1 + firstStep/float64(1+c.repriced)
	for k, kind := range c.problem.Kinds {
		switch {
		case pieces > ortho.MostCopies:
			c.prices[k] += c.costs[board] / pieces * float64(int(1)<<c.repriced)
			c.TooMany, again = true, true
		case copies[k] > float64(kind.Max):
			c.prices[k], again = max(c.prices[k], c.costs[board]/pieces*pieceToll)*step, true
		case copies[k] < float64(kind.Min):
			c.prices[k], again = c.prices[k]/step, true
		}
	}
	if again || worth >= float64(limit) {
		return nil, again
	}
	return root.lay(make(ortho.Layout, 0, int(pieces)), ortho.Vec{}, c.problem.Board), false
}

func (c *Cutter) copies(block, piece ortho.Vec) float64 {
	return float64(c.across(block[0], piece[0])) * float64(c.across(block[1], piece[1])) * float64(c.across(block[2], piece[2]))
}

// planOf finds again what gave a block its cost.
func (c *Cutter) planOf(block int, plans map[int]*plan, order *[]*plan) *plan {
	if p := plans[block]; p != nil {
		return p
	}
	p := &plan{}
	plans[block] = p
	defer func() { *order = append(*order, p) }()
	for along, a := range c.axes {
		p.size[along] = a.lengths[c.coordinate(block, along)]
	}
	for k, kind := range c.problem.Kinds {
		for _, piece := range kind.Sizes {
			if copies := c.copies(p.size, piece); copies > 0 && copies <= float64(kind.Max) && copies*c.prices[k] == c.costs[block] {
				p.kind, p.piece = k, piece
				return p
			}
		}
	}
	for along, a := range c.axes {
		at := c.coordinate(block, along)
		for _, cut := range a.cuts[at] {
			short, long := block+(int(cut.short)-at)*c.stride[along], block+(int(cut.long)-at)*c.stride[along]
			if c.costs[short]+c.costs[long] == c.costs[block] {
				p.along, p.short, p.long = along, c.planOf(short, plans, order), c.planOf(long, plans, order)
				return p
			}
		}
	}
	panic("a block's cost comes from no grid and no cut")
}

// lay appends a block's pieces, cut off at an end.
func (p *plan) lay(layout ortho.Layout, at, end ortho.Vec) ortho.Layout {
	for along := range end {
		end[along] = min(end[along], at[along]+p.size[along])
	}
	if p.short != nil {
		layout = p.long.lay(layout, at, end)
		at[p.along] += p.long.size[p.along]
		return p.short.lay(layout, at, end)
	}
	for z := at[2]; z < end[2]; z += p.piece[2] {
		for y := at[1]; y < end[1]; y += p.piece[1] {
			for x := at[0]; x < end[0]; x += p.piece[0] {
				size := ortho.Vec{min(p.piece[0], end[0]-x), min(p.piece[1], end[1]-y), p.piece[2]}
				layout = append(layout, ortho.Placed{Kind: p.kind, At: ortho.Vec{x, y, z}, Size: size})
			}
		}
	}
	return layout
}
