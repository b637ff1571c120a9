package region

import "github.com/inlay/inlay/internal/base/integer"

// CostStep returns a number of which the costs of any two tilings differ by a multiple. With squares of
// side 1, 2, 4 and 8 at a cost of 1 it is 3: each has one cell more than a multiple of 3, so the number
// of tiles is the number of cells, modulo 3.
func (g Group) CostStep() int64 {
	var step int64
	for _, r := range g.Regions {
		step = integer.GCD(step, costStep(r.Sizes))
	}
	return max(step, 1)
}

// costStep compares each size with the same area of the smallest. It returns 0 if a cell costs the same in all.
func costStep(sizes []Size) int64 {
	var area, cost int64 // of the smallest
	for _, s := range sizes {
		if area == 0 || int64(s.Area()) < area {
			area, cost = int64(s.Area()), s.Cost
		}
	}
	var step int64 // times that area
	for _, s := range sizes {
		saving := cost*int64(s.Area()) - s.Cost*area
		step = integer.GCD(step, max(saving, -saving))
	}
	if step == 0 {
		return 0
	}
	return step / integer.GCD(step, area)
}
