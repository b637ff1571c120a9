package tiler

import (
	"cmp"
	"math"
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

// A descent is a dive under way: the tiles that it has fixed, the other cells, and their prices.
type descent struct {
	guide
	fixed      []region.Tile
	rest       *region.Region
	iterations int  // of each relaxation
	opened     bool // the first tile is an opening
}

func (d descent) group() region.Group { return region.Group{Regions: []*region.Region{d.rest}} }

// least returns a cost that no tiling with the fixed tiles is below.
func (d descent) least() float64 { return d.floor + float64(d.group().Cost(region.Tiling{d.fixed})) }

// dive makes one long dive, or in some rounds several shorter ones from different openings.
func (t *Tiler) dive(run search.Run) {
	if !t.wantsDive(run) {
		return
	}
	run = run.Begin(search.Dives)
	defer run.End()
	start := descent{guide: *t.guide.Load(), rest: t.group.Regions[0], iterations: iterations(t.round) / diveParts}
	dives := t.bestOpenings(run, start)
	if dives == nil {
		dives = []descent{start}
	}
	for _, d := range dives {
		t.descend(run, d)
	}
}

// descend lays the tiles that the relaxation favours, prices the other cells afresh, and goes on so, with half as
// many tiles again each time. A sweep tiles the last cells.
func (t *Tiler) descend(run search.Run, d descent) {
	rng := run.Rand(t.menders.Add(1))
	for int64(lastPart*d.rest.Cells()) > t.cells {
		if t.over(run) {
			return
		}
		tiles := d.favorites(1+len(d.fixed)/2, rng)
		if tiles == nil { // the prices have nothing to say, and too much is left for the sweep's memory
			return
		}
		d = t.fix(run, d, tiles)
	}
	result := sweepOnce(run, beam.Problem{
		Group: d.group(), Guide: d.steer(steady, t.typical(), rng.Uint64()), Limit: d.gap(t.dearest),
		Width: int(t.diveWidth()), Orientation: rng.IntN(beam.Orientations),
	})
	t.work.Spend(result.Work)
	if result.Tiling != nil {
		t.adopt(run, flatten(region.Tiling{append(d.fixed, result.Tiling[0]...)}))
	}
}

// fix returns a dive with some more tiles, and new prices for the other cells.
func (t *Tiler) fix(run search.Run, d descent, tiles []region.Tile) descent {
	r, inside := d.rest, slices.Clone(d.rest.Inside)
	for _, tile := range tiles {
		for x, y := range r.Sizes[tile.Size].Cells(int(tile.X), int(tile.Y)) {
			inside[y*r.Width+x] = false
		}
	}
	d.fixed, d.rest = slices.Concat(d.fixed, tiles), region.New(r.Width, r.Height, inside, r.Sizes)
	relaxation := price.NewWithin(d.group(), d.source)
	relaxation.Refine(run, d.iterations)
	d.guide = pricedGuide(relaxation.Snapshot())
	t.work.Spend(search.Effort(int64(d.iterations) * iterationWork * d.group().Placements()))
	return d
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

// nearness scales a tile's favour, from 1 at the opening to a half at half the region's width from it. So a dive
// grows outwards, and the rim does not start a grid of its own.
func (d descent) nearness(t region.Tile) float64 {
	if !d.opened {
		return 1
	}
	distance := math.Hypot(float64(t.X-d.fixed[0].X), float64(t.Y-d.fixed[0].Y))
	return 1 / (1 + 2*distance/float64(max(d.rest.Width, d.rest.Height)))
}

// favorites returns up to so many tiles that the relaxation uses much and that do not overlap.
func (d descent) favorites(most int, rng *rand.Rand) (tiles []region.Tile) {
	type candidate struct {
		region.Tile
		favor float64
	}
	var candidates []candidate
	r := d.rest
	for at, inside := range r.Inside {
		for i := 0; inside && i < len(r.Sizes); i++ {
			tile := region.Tile{X: int32(at % r.Width), Y: int32(at / r.Width), Size: int32(i)}
			if use := d.use(0, tile); use > 0 {
				candidates = append(candidates, candidate{tile, use * float64(r.Sizes[i].Area()) * d.nearness(tile) * (1 + whim*rng.Float64())})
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
	return tiles
}
