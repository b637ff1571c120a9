package tiler

import (
	"math"

	"github.com/inlay/inlay/internal/cover/price"
	"github.com/inlay/inlay/internal/cover/region"
)

// A guide is the cells' prices as a sweep uses them. Every tiling costs at least floor plus the
// reduced costs of its tiles.
type guide struct {
	source     *price.Prices // if it comes from a relaxation
	floor      float64
	surcharges []float64 // by stock, or nil
	reduced    func(region int, t region.Tile) float64
	// use is how much of a tile the relaxation lays, from 0 to 1.
	use func(region int, t region.Tile) float64
}

// flatGuide needs no relaxation: it prices every cell of a region at the least cost per cell of its sizes.
func flatGuide(g region.Group) guide {
	floor, prices := 0.0, make([]float64, len(g.Regions))
	for i, r := range g.Regions {
		for j, size := range r.Sizes {
			if j == 0 || size.Rate() < prices[i] {
				prices[i] = size.Rate()
			}
		}
		floor += prices[i] * float64(r.Cells())
	}
	return guide{
		floor: floor,
		reduced: func(i int, t region.Tile) float64 {
			size := g.Regions[i].Sizes[t.Size]
			return max(0, float64(size.Cost)-prices[i]*float64(size.Area()))
		},
		use: func(int, region.Tile) float64 { return 0 },
	}
}

func pricedGuide(p *price.Prices) guide { return guide{p, p.Floor, p.Surcharges, p.Reduced, p.Use} }

// soften extends a group's guide to fillers, which it makes dear enough to be a last resort.
func (g guide) soften(group region.Group, typical float64) guide {
	extend := func(of func(int, region.Tile) float64, filler float64) func(int, region.Tile) float64 {
		return func(i int, t region.Tile) float64 {
			if int(t.Size) == len(group.Regions[i].Sizes) {
				return filler
			}
			return of(i, t)
		}
	}
	return guide{reduced: extend(g.reduced, fillerPenalty*typical), use: extend(g.use, 0)}
}

// A temper is how a sweep ranks tiles beside their reduced costs, in typical tiles: trust is the
// penalty for one that the relaxation does not use, and noise the most of a random one.
type temper struct {
	trust, noise float64
}

// These are rough choices.
var (
	steady   = temper{trust: 0.1, noise: 0.001}
	restless = temper{trust: 0.1, noise: 0.05} // windows have to wander among ties
	obedient = temper{trust: 4, noise: 0.001}  // only the relaxation sees dead ends from afar
)

// steer returns a sweep's guide. A tile's noise is a hash, so it is the same in every state.
func (g guide) steer(lean temper, typical float64, seed uint64) func(int, region.Tile) (float64, float64) {
	return func(i int, t region.Tile) (reduced, bias float64) {
		hash := (seed + uint64(t.X) + uint64(t.Y)<<20 + uint64(t.Size)<<40) * region.GoldenRatio
		hash = (hash ^ hash>>32) * region.Scrambler
		chance := float64(hash>>48) / (1 << 16) // from 0 to 1
		return g.reduced(i, t), typical * (lean.trust*(1-g.use(i, t)) + lean.noise*chance)
	}
}

// margin is more than the rounding error in a sum of costs of about this size.
func margin(cost float64) float64 { return 1e-6 + 1e-9*math.Abs(cost) }

// gap returns the most reduced cost that a tiling of the given cost has.
func (g guide) gap(cost float64) float64 { return cost - g.floor + margin(cost) }

// bound returns the least cost of a tiling that has the given reduced cost.
func (g guide) bound(reduced float64) int64 {
	cost := g.floor + reduced
	if cost >= price.Impossible {
		return price.Impossible
	}
	return int64(max(0, math.Ceil(cost-margin(cost))))
}
