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
//
// Two rules keep the ways few. One is dropped if its reduced cost passes the limit, or if it is dominated:
// another does as well without one of its tiles, and leaves that tile's other cells to 1x1s.
package treedecomp

import (
	"image"
	"math"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/inlay/inlay/internal/cover/region"
	"github.com/inlay/inlay/internal/search"
)

// Estimates of the effort of the search's steps.
const (
	// Listing takes fitWork for each size at each cell, and coverWork for each cell of a placement.
	fitWork, coverWork = 20, 40
	// Ranking a pair of clusters takes linkWork, and crossingWork for each placement in their edges.
	linkWork, crossingWork = 200, 4
	// A join takes joinWork, wayWork for each way of its two clusters, and matchWork for each two that agree.
	joinWork, wayWork, matchWork = 500, 80, 150
)

// Most joins are quick, and are made first, a block at a time. That keeps them in the cache, and lets threads
// work with no lock. These are rough choices: a block's side, and the last turn that is taken in it.
const blockSide, blockTurn = 96, 4

// mostMemory keeps the ways of a join, and the trail, within what their numbers can hold.
const mostMemory = mostSets / 4 * madeBytes

// A Problem is one search. The region's sizes have no stocks.
type Problem struct {
	Region *region.Region
	// Reduced returns a tile's reduced cost, which is never negative.
	Reduced func(region.Tile) float64
	// Limit is the most reduced cost that a tiling of interest has.
	Limit float64
	// Width is the number of ways to keep in a cluster.
	Width int
	// Effort is the work at which to give up, and Memory the bytes.
	Effort search.Effort
	Memory int64
}

// A Result is what a search found.
type Result struct {
	// Finished tells that the search did not give up, and Exact that it left out nothing for lack
	// of room either. Tiles is then the cheapest tiling, provided that every tiling of that cost is within the limit.
	Finished, Exact bool
	// Tiles is a tiling, or nil.
	Tiles []region.Tile
	Work  search.Effort // that it spent
}

// A solver is what the threads of a search share.
type solver struct {
	Problem
	single   int        // the size that is a 1x1, or -1
	kinds    []kind     // by size
	sizeBits int        // a placement's number is its first position, and then its size in so many bits
	leaves   []*cluster // by position
	// ruledOut has a bit for each placement, which is set once some cluster has no way that lays it.
	ruledOut []atomic.Uint32
	trail    trail
	joiners  sync.Pool

	work            search.Budget
	held            atomic.Int64 // bytes
	gaveUp, trimmed atomic.Bool
}

// Solve searches, with help from idle threads, until it has finished, the effort or memory is spent, or the run ends.
func Solve(run search.Run, p Problem) Result {
	p.Memory = min(p.Memory, mostMemory)
	s := newSolver(p)
	if s == nil {
		return Result{}
	}
	r := p.Region
	across := (r.Width + blockSide - 1) / blockSide
	blocks := make([][]*cluster, across*((r.Height+blockSide-1)/blockSide))
	run.Each(len(blocks), func(i int) {
		block := image.Rect(0, 0, blockSide, blockSide).Add(image.Pt(i%across, i/across).Mul(blockSide))
		blocks[i] = s.joinBlock(run, block.Intersect(image.Rect(0, 0, r.Width, r.Height)))
	})
	if s.spent(run) {
		return Result{Work: s.work.Spent()}
	}
	q := s.newQueue(slices.Concat(blocks...), math.Inf(1))
	s.linkCells(q, image.Rect(0, 0, r.Width, r.Height))
	run.Assist(q.drain, q.drain)

	result := Result{Finished: q.finished, Exact: q.finished && !s.trimmed.Load(), Work: s.work.Spent()}
	if result.Finished && q.least <= s.Limit {
		result.Tiles = s.retrace(q.left())
	}
	return result
}

// joinBlock makes the quick joins among the cells of a block, and returns the clusters that are left.
func (s *solver) joinBlock(run search.Run, block image.Rectangle) []*cluster {
	if s.spent(run) {
		return nil
	}
	q := s.newQueue(s.list(run, block), blockTurn)
	if s.spent(run) {
		return nil
	}
	s.linkCells(q, block)
	q.drain(run)
	return q.left()
}

// linkCells links the clusters of the cells in a box that are side by side.
func (s *solver) linkCells(q *queue, box image.Rectangle) {
	width := s.Region.Width
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			at := y*width + x
			if s.leaves[at] == nil {
				continue
			}
			s.leaves[at] = s.leaves[at].latest()
			if x > box.Min.X && s.leaves[at-1] != nil {
				q.link(s.leaves[at], s.leaves[at-1])
			}
			if y > box.Min.Y && s.leaves[at-width] != nil {
				q.link(s.leaves[at], s.leaves[at-width])
			}
		}
	}
}

// spent reports whether it is time to give up. Once it has, it always will.
func (s *solver) spent(run search.Run) bool {
	if s.work.Spent() > s.Effort || s.held.Load() > s.Memory || run.Err() != nil {
		s.gaveUp.Store(true)
	}
	return s.gaveUp.Load()
}
