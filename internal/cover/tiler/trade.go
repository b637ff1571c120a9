package tiler

import (
	"cmp"
	"math"
	"slices"

	"github.com/inlay/inlay/internal/cover/region"
	"github.com/inlay/inlay/internal/cover/tiler/beam"
	"github.com/inlay/inlay/internal/search"
)

const (
	// tradingPanes is how many more panes a window has, if it trades.
	tradingPanes = 12
	// widestTrade limits the sweeps, since the deals that are tried grow with the square of the width.
	widestTrade = 128
	// dealsAState is how many deals are kept for each state of a sweep's width.
	dealsAState = 8
	// offerWork is what an offer takes for each tile, and dealWork what it takes to add one to a deal.
	offerWork, dealWork = 30, 100
	// strayPenalty ranks a deal by each tile of stock that it moves, in typical tiles.
	strayPenalty = 0.02
)

// An offer is a tiling of one pane.
type offer struct {
	tiles []region.Tile
	cost  int64
	// worth is the cost, with the surcharges on its stock.
	worth float64
	// drawn is what it takes of each stock beyond what the layout does, and key is a hash of its
	// stock that can be summed.
	drawn []int32
	key   uint64
}

// A deal has the tiles of one pane's offer, and the sums of that and the deal before it.
type deal struct {
	offer
	before  *deal
	penalty float64
}

// trade moves stock between the panes of a window. It collects good tilings of each alone, and
// returns the cheapest choice of them that it finds within stock. One sweep of them all would spend
// its width on the stock that earlier panes have left.
func (m *mender) trade(run search.Run, w *window, width int) (tiling region.Tiling, work search.Effort) {
	defer run.Begin(search.Trading).End()
	deals := []*deal{{offer: offer{drawn: make([]int32, len(w.Stocks))}}}
	dealBytes := int64(200 + 4*len(w.Stocks))
	kept := min(dealsAState*width, 1+int(m.run.Memory/int64(4*m.run.Threads*width)/dealBytes))
	for i := 0; i < len(w.Regions) && m.run.Err() == nil; i++ {
		offers, sweeping := m.offers(w, i, width)
		work += sweeping + search.Effort((dealWork+2*len(w.Stocks))*len(deals)*len(offers))
		deals = extend(deals, offers, strayPenalty*m.tileCost, kept)
	}
	used := w.Used(w.present)
	deals = slices.DeleteFunc(deals, func(d *deal) bool {
		for stock, more := range d.drawn {
			if used[stock]+int(more) > w.Stocks[stock] {
				return true
			}
		}
		return false
	})
	if len(deals) == 0 || m.run.Err() != nil {
		return nil, work
	}
	m.rng.Shuffle(len(deals), func(i, j int) { deals[i], deals[j] = deals[j], deals[i] }) // to wander among ties
	for d := slices.MinFunc(deals, func(a, b *deal) int { return cmp.Compare(a.cost, b.cost) }); d.before != nil; d = d.before {
		tiling = append(tiling, d.tiles)
	}
	slices.Reverse(tiling)
	return tiling, work
}

// offers returns a pane's present tiles, and those that a sweep of it ends with.
func (m *mender) offers(w *window, index, width int) (offers []offer, work search.Effort) {
	alone, g := region.Group{Regions: w.Regions[index : index+1], Stocks: w.Stocks}, w.inherit(m.prices)
	used, limit := alone.Used(w.present[index:index+1]), m.tileCost/2
	add := func(tiling region.Tiling) {
		o := offer{tiles: tiling[0], cost: alone.Cost(tiling)}
		o.worth = float64(o.cost)
		for stock, n := range alone.Used(tiling) {
			o.drawn = append(o.drawn, int32(n-used[stock]))
			o.worth += m.prices.surcharges[stock] * float64(n)
			o.key = (o.key + uint64(n)) * 0x9e3779b97f4a7c15
		}
		if at := slices.IndexFunc(offers, func(other offer) bool { return other.key == o.key }); at < 0 {
			offers = append(offers, o)
		} else if o.cost <= offers[at].cost {
			offers[at] = o
		}
		work += search.Effort(offerWork * len(o.tiles))
	}
	add(w.present[index : index+1])
	for _, t := range w.present[index] {
		limit += g.reduced(index, t)
	}
	steer := g.steer(restless, m.tileCost, m.rng.Uint64())
	result := sweepOnce(m.run, beam.Problem{
		Group: alone, Guide: func(_ int, t region.Tile) (float64, float64) { return steer(index, t) },
		Limit: limit, Width: width, Orientation: m.rng.IntN(8), Visit: add,
	})
	return offers, work + result.Work
}

// extend adds each offer to each deal, and keeps the best ranked.
func extend(deals []*deal, offers []offer, penalty float64, width int) (next []*deal) {
	known := map[uint64]*deal{}
	for _, d := range deals {
		for _, o := range offers {
			o.cost, o.worth, o.key = o.cost+d.cost, o.worth+d.worth, o.key+d.key
			if twin := known[o.key]; twin == nil {
				o.drawn = slices.Clone(o.drawn)
				made := &deal{offer: o, before: d}
				for stock, more := range d.drawn {
					made.drawn[stock] += more
					made.penalty += penalty * math.Abs(float64(made.drawn[stock]))
				}
				known[o.key], next = made, append(next, made)
			} else if o.cost < twin.cost {
				o.drawn = twin.drawn
				twin.offer, twin.before = o, d
			}
		}
	}
	slices.SortFunc(next, func(a, b *deal) int { return cmp.Compare(a.worth+a.penalty, b.worth+b.penalty) })
	return slices.Clone(next[:min(len(next), width)])
}
