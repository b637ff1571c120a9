package tiler

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/inlay/inlay/internal/cover/price"
	"github.com/inlay/inlay/internal/cover/region"
	"github.com/inlay/inlay/internal/cover/tiler/beam"
	"github.com/inlay/inlay/internal/search"
)

// In a solid region the relaxation blends many grids of large tiles, each shifted to suit a part of the rim,
// and so it steers a sweep badly. A few tiles that are fixed leave it fewer grids to blend.

// Rough choices.
const (
	// Dives begin in divingRound, and only while the gap is divingGap typical tiles or more.
	divingRound, divingGap = 4, 6
	// Each relaxation of a dive, and its sweep, get one in diveParts of what the round's do. The sweep has
	// one in lastPart of the cells.
	diveParts, lastPart = 4, 8
	// widestDive is enough for a sweep that the prices steer so well.
	widestDive = 1 << 10
	// A tile is fixed only if its use times its area is at least favorShare of the most that any has.
	favorShare = 0.25
	// whim is the most by which chance raises a tile's favour, so that dives differ.
	whim = 0.2
)

// dive lays the tiles that the relaxation favours, prices the other cells afresh, and goes on so, with half as
// many tiles again each time. A sweep tiles the last cells.
func (t *Tiler) dive(run search.Run) {
	if !t.wantsDive(run) {
		return
	}
	run = run.Begin(search.Dives)
	defer run.End()
	g := *t.guide.Load()
	rest, rng, each := t.group, run.Rand(t.menders.Add(1)), iterations(t.round)/diveParts
	var fixed []region.Tile
	for int64(lastPart*rest.Regions[0].Cells()) > t.cells && !t.over(run) {
		tiles, left := favorites(rest.Regions[0], g, 1+len(fixed)/2, rng)
		if tiles == nil { // the prices have nothing to say, and too much is left for the sweep's memory
			return
		}
		fixed, rest = append(fixed, tiles...), region.Group{Regions: []*region.Region{left}}
		relaxation := price.NewWithin(rest, g.source)
		relaxation.Refine(run, each)
		g = pricedGuide(relaxation.Snapshot())
		t.work.Spend(search.Effort(int64(each) * iterationWork * rest.Placements()))
	}
	result := sweepOnce(run, beam.Problem{
		Group: rest, Guide: g.steer(steady, t.typical(), rng.Uint64()), Limit: g.gap(t.dearest),
		Width: int(t.diveWidth()), Orientation: rng.IntN(beam.Orientations),
	})
	t.work.Spend(result.Work)
	if result.Tiling != nil {
		t.adopt(run, flatten(region.Tiling{append(fixed, result.Tiling[0]...)}))
	}
}

// wantsDive reports whether the group is one solid region with a tiling, a wide gap, and room for a second relaxation.
func (t *Tiler) wantsDive(run search.Run) bool {
	if len(t.group.Stocks) > 0 || t.round < divingRound || t.sprawls() || run.Off(search.Dives) {
		return false
	}
	g, value, limit := t.steering()
	fixed, each := beam.Bytes(t.group)
	bytes := max(price.Bytes(t.group), fixed+each*t.diveWidth()/lastPart)
	return g.source != nil && value != price.Impossible && limit >= divingGap*t.typical() && bytes <= run.Memory/2
}

func (t *Tiler) diveWidth() int64 { return min(t.width(t.unit()/diveParts), widestDive) }

// favorites returns up to so many tiles that the relaxation uses much and that do not overlap, and the region without them.
func favorites(r *region.Region, g guide, most int, rng *rand.Rand) (tiles []region.Tile, rest *region.Region) {
	type candidate struct {
		region.Tile
		favor float64
	}
	var candidates []candidate
	for at, inside := range r.Inside {
		for i := 0; inside && i < len(r.Sizes); i++ {
			tile := region.Tile{X: int32(at % r.Width), Y: int32(at / r.Width), Size: int32(i)}
			if use := g.use(0, tile); use > 0 {
				candidates = append(candidates, candidate{tile, use * float64(r.Sizes[i].Area()) * (1 + whim*rng.Float64())})
			}
		}
	}
	slices.SortFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.favor, a.favor) })
	inside := slices.Clone(r.Inside)
next:
	for _, c := range candidates {
		if len(tiles) == most || c.favor < favorShare*candidates[0].favor {
			break
		}
		cells := r.Sizes[c.Size].Cells(int(c.X), int(c.Y))
		for x, y := range cells {
			if !inside[y*r.Width+x] {
				continue next
			}
		}
		for x, y := range cells {
			inside[y*r.Width+x] = false
		}
		tiles = append(tiles, c.Tile)
	}
	return tiles, region.New(r.Width, r.Height, inside, r.Sizes)
}
