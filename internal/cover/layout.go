package cover

import (
	"math"
	"slices"

	"github.com/inlay/inlay/internal/cover/region"
	"github.com/inlay/inlay/internal/search"
)

// A layout is tiles on a canvas. It has each tile's size at its first cell, and noSize elsewhere.
type layout []int32

const noSize = -1

func (c *canvas) emptyLayout() layout { return slices.Repeat(layout{noSize}, len(c.colors)) }

// untiled is the cost of what has no tiling yet.
const untiled = math.MaxInt64

// adopt takes from another layout, if any, the groups that it tiles better.
func (p *problem) adopt(run search.Run, groups []group, other layout) {
	p.changing.RLock()
	defer p.changing.RUnlock()
	for _, g := range groups {
		if other == nil || run.Err() != nil {
			return
		}
		if p.cost(g, other) < p.cost(g, p.layout) {
			run.Improved()
			for _, a := range g {
				for _, cell := range a.cells {
					p.layout[cell] = other[cell]
				}
			}
		}
	}
}

// cost returns what a layout's tiles on a group cost, or untiled if they leave a cell bare or
// exceed a stock.
func (p *problem) cost(g group, l layout) (cost int64) {
	bare, used := 0, map[int32]int{}
	for _, a := range g {
		bare += len(a.cells)
		for _, cell := range a.cells {
			if l[cell] == noSize {
				continue
			}
			size := p.sizes[l[cell]]
			cost, bare = cost+size.Cost, bare-size.Area()
			if size.Stock != region.Unlimited {
				used[size.Stock]++
				if used[size.Stock] > p.stocks[size.Stock].left {
					return untiled
				}
			}
		}
	}
	if bare > 0 {
		return untiled
	}
	return cost
}

// total is cost for the whole canvas.
func (p *problem) total(l layout) (cost int64) {
	bare, used := p.area(), make([]int, len(p.stocks))
	for i, count := range p.count(l) {
		size := p.sizes[i]
		cost, bare = cost+int64(count)*size.Cost, bare-count*size.Area()
		if size.Stock != region.Unlimited {
			used[size.Stock] += count
			if used[size.Stock] > *p.stocks[size.Stock].part.Stock {
				return untiled
			}
		}
	}
	if bare > 0 {
		return untiled
	}
	return cost
}

// count returns how many tiles of each size a layout has.
func (p *problem) count(l layout) []int {
	counts := make([]int, 1+len(p.sizes)) // the first counts noSize, which saves a branch
	for _, size := range l {
		counts[size-noSize]++
	}
	return counts[1:]
}

// drawn returns how much of each stock a layout takes for a group.
func (p *problem) drawn(g group, l layout) []int {
	used := make([]int, len(p.stocks))
	for _, a := range g {
		for _, cell := range a.cells {
			if i := l[cell]; i != noSize && p.sizes[i].Stock != region.Unlimited {
				used[p.sizes[i].Stock]++
			}
		}
	}
	return used
}
