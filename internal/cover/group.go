package cover

import (
	"slices"

	"github.com/inlay/inlay/internal/cover/region"
)

// A group is patches that have to be solved together, since they draw on the same stocks.
type group []*patch

// groups returns the patches that draw on no stock, each as a group, and then the groups of the rest.
func (p *problem) groups() (groups []group) {
	leader := make([]int32, len(p.stocks)) // a union-find: stocks that one patch draws on are joined
	for i := range leader {
		leader[i] = int32(i)
	}
	find := func(i int32) int32 {
		for ; leader[i] != i; i = leader[i] {
			leader[i] = leader[leader[i]]
		}
		return i
	}
	drawing := make([]group, len(p.stocks)) // by the first stock that each patch draws on
	for i := range p.patches {
		a, first := &p.patches[i], int32(region.Unlimited)
		if len(p.stocks) > 0 {
			for _, size := range p.sizesFor(a) {
				if stock := p.sizes[size].Stock; first == region.Unlimited {
					first = stock
				} else if stock != region.Unlimited {
					leader[find(stock)] = find(first)
				}
			}
		}
		if first == region.Unlimited {
			groups = append(groups, group{a})
		} else {
			drawing[first] = append(drawing[first], a)
		}
	}
	tied := make([]group, len(p.stocks))
	for stock, patches := range drawing {
		first := find(int32(stock))
		tied[first] = append(tied[first], patches...)
	}
	return append(groups, slices.DeleteFunc(tied, func(g group) bool { return g == nil })...)
}

func (g group) bound() (bound int64) {
	for _, a := range g {
		bound += a.bound
	}
	return bound
}

func (p *problem) drawsOnStock(a *patch) bool {
	return slices.ContainsFunc(p.palette(p.color(a)), func(i int32) bool {
		return p.sizes[i].Stock != region.Unlimited && a.holds(p.sizes[i])
	})
}
