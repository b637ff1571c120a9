// Package knit searches all the tilings of a region by joining ever larger clusters of cells.
//
// A cluster lists the ways to cover its cells, and keeps the cheapest for each set of placements
// that cross its edge. Clusters with short edges are made first, so they meet at the region's necks.
// A sweep multiplies the choices in all the passages that its front crosses, where this adds them.
package knit

import (
	"context"
	"slices"

	"github.com/inlay/inlay/internal/base/rank"
	"github.com/inlay/inlay/internal/cover/region"
	"github.com/inlay/inlay/internal/search"
)

// A Problem is one search. The region's sizes have no stocks.
type Problem struct {
	Region *region.Region
	// Reduced returns a tile's reduced cost, which is never negative.
	Reduced func(region.Tile) float64
	// Limit is the most reduced cost that a tiling of interest has.
	Limit float64
	// Effort is the work at which to give up, and Memory the bytes.
	Effort search.Effort
	Memory int64
}

// A Result is what a search found.
type Result struct {
	// Finished tells that the search did not give up. Tiles is then the cheapest
	// tiling, provided that every tiling of that cost is within the limit.
	Finished bool
	// Tiles is a tiling, or nil.
	Tiles []region.Tile
	Work  search.Effort // that it spent
}

type placement struct {
	tile region.Tile
	area int32
	// ruledOut is set once some cluster has no way that lays it.
	ruledOut bool
}

// A step is the two steps that a way was joined from, or else a placement and leaf.
type step struct{ first, second int32 }

const leaf = -1

type knitter struct {
	Problem
	Result
	placements []placement
	clusters   []*cluster              // by cell; nil once it is part of another
	pairs      rank.Queue[[2]*cluster] // neighbours, in the order to join them
	trail      []step
	least      float64 // the sum of the clusters' least reduced costs
	held       int64   // ways, in all clusters
	joiner
}

// Solve searches until it has finished, the effort or memory is spent, or the context ends.
func Solve(ctx context.Context, p Problem) Result {
	k := knitter{Problem: p}
	if !k.list(ctx) {
		return k.Result
	}
	if k.introduce(ctx) {
		for k.pairs.Len() > 0 && k.least <= k.Limit {
			if pair := k.pairs.Pop(); !pair[0].joined && !pair[1].joined && !k.merge(ctx, pair[0], pair[1]) {
				return k.Result
			}
		}
		if k.Finished = true; k.least <= k.Limit {
			k.retrace()
		}
	}
	return k.Result
}

// spent reports whether it is time to give up.
func (k *knitter) spent(ctx context.Context) bool {
	const wayBytes, madeBytes, stepBytes = 128, 256, 16 // with their share of edges, tables and spare room
	return k.Work > k.Effort || wayBytes*k.held+int64(madeBytes*len(k.made)+stepBytes*len(k.trail)) > k.Memory || ctx.Err() != nil
}

// list makes a cluster of each cell, with a way for each placement on it that is within the limit.
func (k *knitter) list(ctx context.Context) bool {
	r := k.Region
	k.clusters = make([]*cluster, len(r.Inside))
	for cell, inside := range r.Inside {
		if inside {
			k.clusters[cell] = new(cluster)
		}
	}
	for cell, c := range k.clusters {
		for i := 0; c != nil && i < len(r.Sizes); i++ {
			x, y := cell%r.Width, cell/r.Width
			if k.Work += 20; !r.Fits(x, y, r.Sizes[i]) {
				continue
			}
			tile := region.Tile{X: int32(x), Y: int32(y), Size: int32(i)}
			if reduced := k.Reduced(tile); reduced <= k.Limit && (!k.place(tile, reduced) || k.spent(ctx)) {
				return false
			}
		}
	}
	return true
}

// place adds a way to each cell of a tile. They share its reduced cost, and the first bears its
// cost. It reports whether their edges had room.
func (k *knitter) place(t region.Tile, reduced float64) bool {
	size, index := k.Region.Sizes[t.Size], int32(len(k.placements))
	area := int32(size.Area())
	k.placements = append(k.placements, placement{tile: t, area: area})
	w := way{reduced: reduced / float64(area), cost: size.Cost, step: k.record(step{index, leaf})}
	for x, y := range size.Cells(int(t.X), int(t.Y)) {
		c := k.clusters[y*k.Region.Width+x]
		if len(c.edge) == longestEdge {
			return false
		}
		w.laid = set{}
		w.laid.add(len(c.edge))
		c.edge, c.ways = append(c.edge, crossing{index, 1}), append(c.ways, w)
		w.cost, w.step = 0, leaf
	}
	k.held, k.Work = k.held+int64(area), k.Work+80*search.Effort(area)
	return true
}

// introduce pairs the cells that are side by side. It reports whether it got through them all.
func (k *knitter) introduce(ctx context.Context) bool {
	width := k.Region.Width
	for cell, c := range k.clusters {
		if c == nil {
			continue
		}
		k.settle(c)
		if cell%width > 0 {
			k.link(c, k.clusters[cell-1])
		}
		if cell >= width {
			k.link(c, k.clusters[cell-width])
		}
		if k.spent(ctx) {
			return false
		}
	}
	return true
}

// merge puts one cluster in the place of two. It reports false if it gave up.
func (k *knitter) merge(ctx context.Context, a, b *cluster) bool {
	k.least -= a.least + b.least
	c := k.join(ctx, a, b)
	if c == nil {
		return false
	}
	k.held += int64(len(c.ways) - len(a.ways) - len(b.ways))
	neighbors := append(a.neighbors, b.neighbors...)
	*a, *b = cluster{joined: true}, cluster{joined: true}
	k.settle(c)
	k.clusters = append(k.clusters, c)
	for _, other := range neighbors {
		k.link(c, other)
	}
	return true
}

// link makes two clusters neighbours, and queues their join.
func (k *knitter) link(c, other *cluster) {
	if other == nil || other.joined || slices.Contains(c.neighbors, other) {
		return
	}
	c.neighbors = append(c.neighbors, other)
	other.neighbors = append(slices.DeleteFunc(other.neighbors, func(n *cluster) bool { return n.joined }), c)
	k.pairs.Push([2]*cluster{c, other}, k.turn(c, other))
	k.Work += search.Effort(200 + 5*(len(c.edge)+len(other.edge)))
}

func (k *knitter) record(s step) int32 {
	k.trail = append(k.trail, s)
	return int32(len(k.trail) - 1)
}

// retrace collects the tiles of the best way of each cluster that is left.
func (k *knitter) retrace() {
	var due []int32
	for _, c := range k.clusters {
		if c != nil && !c.joined {
			due = append(due, slices.MinFunc(c.ways, byCost).step)
		}
	}
	for i := 0; i < len(due); i++ {
		if due[i] == leaf {
			continue
		}
		if s := k.trail[due[i]]; s.second == leaf {
			k.Tiles = append(k.Tiles, k.placements[s.first].tile)
		} else {
			due = append(due, s.first, s.second)
		}
	}
}
