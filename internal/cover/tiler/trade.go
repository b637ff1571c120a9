package tiler

import (
	"cmp"
	"math"
	"slices"

	"github.com/inlay/inlay/internal/cover/region"
	"github.com/inlay/inlay/internal/cover/tiler/beam"
	"github.com/inlay/inlay/internal/search"
)

// Rough choices, which trade the reach of one window against the number of windows.
const (
	// A window that trades has tradingPanes more panes, whose sides are its own over tradingPaneShrink.
	tradingPanes, tradingPaneShrink = 12, 1.5
	// widestTrade limits the sweeps, since the deals that are tried grow with the square of the width.
	widestTrade = 128
	// dealsPerState is how many deals are kept for each state of a sweep's width.
	dealsPerState = 8
	// offerSlack is how much worse than a pane's present tiles an offer may be, in typical tiles.
	offerSlack = 0.5
	// strayPenalty ranks a deal by each tile of stock that it moves, in typical tiles.
	strayPenalty = 0.02
)

// Estimates of the effort of an offer for each tile, and of the effort and memory of a deal: a fixed
// part, and a part for each stock.
const (
	offerWork                 = 30
	dealWork, dealStockWork   = 100, 2
	dealBytes, dealStockBytes = 200, 4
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

// A deal is a choice of one offer for each pane so far. Its offer has the last pane's tiles, but the
// sums of all the panes; the others' tiles are in the deals before it.
type deal struct {
	offer
	before  *deal
	penalty float64
}

// trade moves stock between the panes of a window. It collects good tilings of each alone, and
// returns the cheapest choice of them that it finds within stock: a multiple-choice knapsack, solved by
// beam search. One sweep of them all would spend its width on the stock that earlier panes have left.
func (m *mender) trade(run search.Run, w *window, width int) (tiling region.Tiling, work search.Effort) {
	defer run.Begin(search.Trading).End()
	deals := []*deal{{offer: offer{drawn: make([]int32, len(w.Stocks))}}}
	// Each deal that is kept meets up to width offers, within a quarter of this thread's memory.
	bytes := int64(dealBytes + dealStockBytes*len(w.Stocks))
	room := m.run.Memory / int64(4*m.run.Threads*width) / bytes
	kept := min(dealsPerState*width, 1+int(room))
	for i := 0; i < len(w.Regions) && m.run.Err() == nil; i++ {
		offers, sweeping := m.offers(w, i, width)
		work += sweeping + search.Effort((dealWork+dealStockWork*len(w.Stocks))*len(deals)*len(offers))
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
	cheapest := slices.MinFunc(deals, func(a, b *deal) int { return cmp.Compare(a.cost, b.cost) })
	for d := cheapest; d.before != nil; d = d.before {
		tiling = append(tiling, d.tiles)
	}
	slices.Reverse(tiling)
	return tiling, work
}

// offers returns a pane's present tiles, and those that a sweep of it ends with.
func (m *mender) offers(w *window, index, width int) (offers []offer, work search.Effort) {
	alone, g := region.Group{Regions: w.Regions[index : index+1], Stocks: w.Stocks}, w.inherit(m.prices)
	used, limit := alone.Used(w.present[index:index+1]), offerSlack*m.tileCost
	add := func(tiling region.Tiling) {
		o := offer{tiles: tiling[0], cost: alone.Cost(tiling)}
		o.worth = float64(o.cost)
		for stock, n := range alone.Used(tiling) {
			o.drawn = append(o.drawn, int32(n-used[stock]))
			o.worth += m.prices.surcharges[stock] * float64(n)
			o.key = (o.key + uint64(n)) * region.GoldenRatio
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
		Limit: limit, Width: width, Orientation: m.rng.IntN(beam.Orientations), Visit: add,
	})
	return offers, work + result.Work
}

// extend adds each offer to each deal, and keeps the best ranked. Of those that use the same stock,
// only the cheapest counts.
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
