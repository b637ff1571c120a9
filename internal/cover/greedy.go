package cover

import (
	"context"
	"math"
	"slices"

	"github.com/inlay/inlay/internal/cover/region"
	"github.com/inlay/inlay/internal/search"
)

// These are rough choices.
const (
	// stretch is how many cells of a row are skipped at once, when none has room for a size.
	stretch = 32
	// In a solid square of solidSide, large tiles lock each other in place, and no window can shift
	// them. So a canvas that has one tries up to mostLanes ways to line them up.
	solidSide, mostLanes = 64, 16
	// laneWork limits the cells that those tries visit. Each counts one pass for sizesPerPass sizes.
	laneWork, sizesPerPass = 1 << 25, 4
)

// A greedy lays one size after another wherever it fits, in reading order.
type greedy struct {
	*problem
	layout layout
	left   []int
	// free has the side of the largest free square at each position. It is exact only up to reach, the
	// most that the sizes still to be laid need.
	free  []uint16
	reach int
	// No side in a row, or in a stretch of it, is above these.
	rowTops, stretchTops []uint16
}

// Lanes are rows or columns as wide as a size. If the first size keeps to them, a solid region is
// spared seams of small tiles.
type lanes struct {
	upright bool
	offset  int
}

// hold reports whether a tile lies in a lane. With no lanes, any does.
func (l *lanes) hold(x, y int, s region.Size) bool {
	switch {
	case l == nil:
		return true
	case l.upright:
		return (x+l.offset)%int(s.Width) == 0
	}
	return (y+l.offset)%int(s.Height) == 0
}

// greedy lays the sizes in the order of the lists, within stock. It may leave cells bare. The first
// size starts with the lanes, if there are any.
func (p *problem) greedy(ctx context.Context, lists [][]int32, first *lanes) layout {
	g := greedy{
		problem: p, layout: p.emptyLayout(), free: slices.Clone(p.sides),
		rowTops:     slices.Repeat([]uint16{math.MaxUint16}, p.height),
		stretchTops: slices.Repeat([]uint16{math.MaxUint16}, p.height*(p.width/stretch+1)),
	}
	for _, s := range p.stocks {
		g.left = append(g.left, *s.part.Stock)
	}
	reaches := make([]int, longest(lists)+1) // the longest short side from each turn on
	for _, list := range lists {
		reach := 0
		for n, size := range slices.Backward(list) {
			reach = max(reach, shortSide(p.sizes[size]))
			reaches[n] = max(reaches[n], reach)
		}
	}
	for n := 0; n < longest(lists) && ctx.Err() == nil; n++ {
		g.reach = reaches[n]
		sizes, indices := p.nth(lists, n)
		if first != nil && n == 0 {
			g.pass(ctx, sizes, indices, first)
		}
		g.pass(ctx, sizes, indices, nil)
	}
	return g.layout
}

// pass lays one size of each colour.
func (g *greedy) pass(ctx context.Context, sizes []region.Size, indices []int32, within *lanes) {
	need := math.MaxInt
	for _, size := range sizes {
		if size.Form != nil {
			need = 1
		} else if size.Width > 0 {
			need = min(need, shortSide(size))
		}
	}
	stretches := g.width/stretch + 1
	for y := range g.height {
		if int(g.rowTops[y]) < need || ctx.Err() != nil {
			continue
		}
		tops, row := g.stretchTops[y*stretches:][:stretches], g.free[y*g.width:][:g.width]
		for b := range tops {
			if int(tops[b]) < need {
				continue
			}
			top := uint16(0)
			for x := b * stretch; x < min((b+1)*stretch, g.width); x++ {
				if int(row[x]) >= need {
					color := g.colors[y*g.width+x]
					if s := sizes[color]; s.Width > 0 && within.hold(x, y, s) && g.hasRoom(x, y, s) {
						g.lay(x, y, indices[color])
					}
				}
				top = max(top, row[x])
			}
			tops[b] = top
		}
		g.rowTops[y] = slices.Max(tops)
	}
}

func (g *greedy) hasRoom(x, y int, size region.Size) bool {
	if size.Form != nil {
		return g.fitsForm(g.free, x, y, size)
	}
	return g.fits(g.free, x, y, size)
}

// lay puts a tile down if it is in stock, and shrinks the free squares that ran into it.
func (g *greedy) lay(x, y int, index int32) {
	size := g.sizes[index]
	if size.Stock != region.Unlimited {
		if g.left[size.Stock] == 0 {
			return
		}
		g.left[size.Stock]--
	}
	g.layout[y*g.width+x] = index
	for block := range size.Blocks(x, y) {
		x, y := block.Min.X, block.Min.Y
		for v := max(0, y-g.reach+1); v < block.Max.Y; v++ {
			row := g.free[v*g.width:][:block.Max.X]
			for u := max(0, x-g.reach+1); u < len(row); u++ {
				row[u] = min(row[u], uint16(max(x-u, y-v, 0)))
			}
		}
	}
}

// tryGreedy gives each group the best of some more greedy tilings.
func (p *problem) tryGreedy(run search.Run, groups []group) {
	cheapest := p.sorted(cheapestFirst)
	if p.hasForms() {
		p.tryOrder(run, groups, p.withoutForms(cheapest))
	}
	p.tryOrder(run, groups, cheapest)
}

func (p *problem) tryOrder(run search.Run, groups []group, cheapest [][]int32) {
	if !slices.EqualFunc(cheapest, p.palettes, slices.Equal) {
		p.adopt(run, groups, p.greedy(run, cheapest, nil))
	}
	tries := 1
	if slices.Max(p.sides) >= solidSide {
		passes := max(longest(cheapest)/sizesPerPass, 1)
		tries = min(max(laneWork/len(p.colors)/passes, 1), mostLanes)
	}
	for n := 0; n < tries && run.Err() == nil; n++ {
		p.adopt(run, groups, p.greedy(run, cheapest, &lanes{upright: n%2 == 1, offset: n / 2}))
	}
}
