// Package treedecomp searches all the tilings of a region, by dynamic programming over a tree
// decomposition.
//
// Each cell starts as a cluster, and neighbouring clusters are joined until one is left. A cluster's
// edge is the placements that lie partly in it. Only those matter to the cells outside, so for each set
// of them it keeps just the cheapest way to cover its cells. Clusters with short edges are made first,
// so they meet at the region's necks:
//
//	a a a . b b b
//	a a a . b b b     a sweep down the rows tries each way of a with each way of b;
//	. a . . . b .     here each room is solved alone, and leaves only its ways through the neck
//	c c c c c c c
package treedecomp

import (
	"context"
	"slices"

	"github.com/inlay/inlay/internal/base/rank"
	"github.com/inlay/inlay/internal/cover/region"
	"github.com/inlay/inlay/internal/search"
)

// Estimates of the effort of the search's steps.
const (
	// Listing takes fitWork for each size at each cell, and coverWork for each cell of a placement.
	fitWork, coverWork = 20, 80
	// Ranking a pair of clusters takes linkWork, and crossingWork for each placement in their edges.
	linkWork, crossingWork = 200, 5
	// A join takes joinWork, wayWork for each way of its two clusters, and matchWork for each two that agree.
	joinWork, wayWork, matchWork = 500, 80, 100
)

// pollWays is how many ways a join takes between looks at its limits.
const pollWays = 16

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

// A step is a node of the tree that tells how a way was made. It has the steps of the two ways that
// were joined, or else a placement, with leaf as its second.
type step struct{ first, second int32 }

const leaf = -1

type solver struct {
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
	s := solver{Problem: p}
	if !s.list(ctx) || !s.linkCells(ctx) {
		return s.Result
	}
	for s.pairs.Len() > 0 && s.least <= s.Limit {
		pair := s.pairs.Pop()
		if pair[0].joined || pair[1].joined {
			continue
		}
		if !s.merge(ctx, pair[0], pair[1]) {
			return s.Result
		}
	}
	s.Finished = true
	if s.least <= s.Limit {
		s.retrace()
	}
	return s.Result
}

// spent reports whether it is time to give up.
func (s *solver) spent(ctx context.Context) bool {
	const wayBytes, madeBytes, stepBytes = 128, 256, 16 // estimates, with their share of edges, tables and spare room
	bytes := wayBytes*s.held + int64(madeBytes*len(s.made)+stepBytes*len(s.trail))
	return s.Work > s.Effort || bytes > s.Memory || ctx.Err() != nil
}

// list makes a cluster of each cell, with a way for each placement on it that is within the limit.
func (s *solver) list(ctx context.Context) bool {
	r := s.Region
	s.clusters = make([]*cluster, len(r.Inside))
	for cell, inside := range r.Inside {
		if inside {
			s.clusters[cell] = new(cluster)
		}
	}
	for cell, c := range s.clusters {
		for i := 0; c != nil && i < len(r.Sizes); i++ {
			x, y := cell%r.Width, cell/r.Width
			s.Work += fitWork
			if !r.Fits(x, y, r.Sizes[i]) {
				continue
			}
			tile := region.Tile{X: int32(x), Y: int32(y), Size: int32(i)}
			reduced := s.Reduced(tile)
			if reduced > s.Limit {
				continue
			}
			if !s.place(tile, reduced) || s.spent(ctx) {
				return false
			}
		}
	}
	return true
}

// place adds a way to each cell of a tile. They share its reduced cost, and the first bears its
// cost. It reports whether their edges had room.
func (s *solver) place(t region.Tile, reduced float64) bool {
	size, index := s.Region.Sizes[t.Size], int32(len(s.placements))
	area := int32(size.Area())
	s.placements = append(s.placements, placement{tile: t, area: area})
	w := way{reduced: reduced / float64(area), cost: size.Cost, step: s.record(step{index, leaf})}
	for x, y := range size.Cells(int(t.X), int(t.Y)) {
		c := s.clusters[y*s.Region.Width+x]
		if len(c.edge) == longestEdge {
			return false
		}
		w.laid = set{}
		w.laid.add(len(c.edge))
		c.edge, c.ways = append(c.edge, crossing{index, 1}), append(c.ways, w)
		w.cost, w.step = 0, leaf
	}
	s.held += int64(area)
	s.Work += coverWork * search.Effort(area)
	return true
}

// linkCells links the cells that are side by side. It reports whether it got through them all.
func (s *solver) linkCells(ctx context.Context) bool {
	width := s.Region.Width
	for cell, c := range s.clusters {
		if c == nil {
			continue
		}
		s.settle(c)
		if cell%width > 0 {
			s.link(c, s.clusters[cell-1])
		}
		if cell >= width {
			s.link(c, s.clusters[cell-width])
		}
		if s.spent(ctx) {
			return false
		}
	}
	return true
}

// merge puts one cluster in the place of two. It reports false if it gave up.
func (s *solver) merge(ctx context.Context, a, b *cluster) bool {
	s.least -= a.least + b.least
	c := s.join(ctx, a, b)
	if c == nil {
		return false
	}
	s.held += int64(len(c.ways) - len(a.ways) - len(b.ways))
	neighbors := append(a.neighbors, b.neighbors...)
	*a, *b = cluster{joined: true}, cluster{joined: true}
	s.settle(c)
	s.clusters = append(s.clusters, c)
	for _, other := range neighbors {
		s.link(c, other)
	}
	return true
}

// link makes two clusters neighbours, and queues their join.
func (s *solver) link(c, other *cluster) {
	if other == nil || other.joined || slices.Contains(c.neighbors, other) {
		return
	}
	c.neighbors = append(c.neighbors, other)
	other.neighbors = append(slices.DeleteFunc(other.neighbors, func(n *cluster) bool { return n.joined }), c)
	s.pairs.Push([2]*cluster{c, other}, s.turn(c, other))
	s.Work += search.Effort(linkWork + crossingWork*(len(c.edge)+len(other.edge)))
}

func (s *solver) record(st step) int32 {
	s.trail = append(s.trail, st)
	return int32(len(s.trail) - 1)
}

// retrace collects the tiles of the best way of each cluster that is left.
func (s *solver) retrace() {
	var due []int32
	for _, c := range s.clusters {
		if c != nil && !c.joined {
			due = append(due, slices.MinFunc(c.ways, byCost).step)
		}
	}
	for i := 0; i < len(due); i++ {
		if due[i] == leaf {
			continue
		}
		if st := s.trail[due[i]]; st.second == leaf {
			s.Tiles = append(s.Tiles, s.placements[st.first].tile)
		} else {
			due = append(due, st.first, st.second)
		}
	}
}
