package treedecomp

import (
	"image"
	"math"
	"math/bits"
	"slices"
	"sync/atomic"

	"github.com/inlay/inlay/internal/cover/region"
	"github.com/inlay/inlay/internal/search"
)

// A kind is what the placements of one size have in common.
type kind struct {
	area int32
	// weight is about how many ways one adds to an edge, on a log scale. Large ones exclude one another.
	weight float32
	// cost is less that of 1x1s on its cells, if there is a 1x1.
	cost int64
}

// weightPower is how fast a weight falls with the area. A rough choice.
const weightPower = -0.35

// newSolver returns nil if the region is too large.
func newSolver(p Problem) *solver {
	const positionBytes = 9
	r := p.Region
	s := &solver{Problem: p, sizeBits: bits.Len(uint(max(len(r.Sizes), 1) - 1))}
	placements := int64(len(r.Inside)) << s.sizeBits
	s.held.Store(positionBytes*int64(len(r.Inside)) + placements/8)
	if placements > math.MaxInt32 || s.held.Load() > p.Memory {
		return nil
	}
	s.leaves, s.ruledOut = make([]*cluster, len(r.Inside)), make([]atomic.Uint32, placements/32+1)
	s.joiners.New = func() any { return &joiner{solver: s} }
	s.single = -1
	for i, size := range r.Sizes {
		if size.Area() == 1 && (s.single < 0 || size.Cost < r.Sizes[s.single].Cost) {
			s.single = i
		}
	}
	for _, size := range r.Sizes {
		k := kind{int32(size.Area()), float32(math.Pow(float64(size.Area()), weightPower)), size.Cost}
		if s.single >= 0 {
			k.cost -= int64(k.area) * r.Sizes[s.single].Cost
		}
		s.kinds = append(s.kinds, k)
	}
	return s
}

func (s *solver) kind(placement int32) *kind { return &s.kinds[placement&(1<<s.sizeBits-1)] }

func (s *solver) tile(placement int32) region.Tile {
	at, width := placement>>s.sizeBits, int32(s.Region.Width)
	return region.Tile{X: at % width, Y: at / width, Size: placement & (1<<s.sizeBits - 1)}
}

func (s *solver) ruleOut(placement int32) { s.ruledOut[placement/32].Or(1 << (placement % 32)) }

func (s *solver) isRuledOut(placement int32) bool {
	return s.ruledOut[uint32(placement)/32].Load()>>(uint32(placement)%32)&1 != 0
}

// list makes a cluster of each cell in a block, with a way for each placement on it that is within the limit.
func (s *solver) list(run search.Run, block image.Rectangle) (leaves []*cluster) {
	r, reach := s.Region, block
	for _, size := range r.Sizes {
		box := size.Bounds(0, 0)
		reach = reach.Union(image.Rectangle{block.Min.Sub(box.Max).Add(image.Pt(1, 1)), block.Max.Sub(box.Min)})
	}
	reach = reach.Intersect(image.Rect(0, 0, r.Width, r.Height))
	for y := block.Min.Y; y < block.Max.Y; y++ {
		for x := block.Min.X; x < block.Max.X; x++ {
			if r.Inside[y*r.Width+x] {
				s.leaves[y*r.Width+x] = s.newLeaf(x, y)
				leaves = append(leaves, s.leaves[y*r.Width+x])
			}
		}
	}
	for y := reach.Min.Y; y < reach.Max.Y && !s.spent(run); y++ {
		work := 0
		for x := reach.Min.X; x < reach.Max.X && !s.gaveUp.Load(); x++ {
			for i := 0; r.Inside[y*r.Width+x] && i < len(r.Sizes); i++ {
				work += fitWork
				if s.kinds[i].area > 1 && r.Fits(x, y, r.Sizes[i]) {
					work += coverWork * s.place(block, x, y, i)
				}
			}
		}
		s.work.Spend(search.Effort(work))
	}
	for _, c := range leaves {
		s.settle(c)
	}
	return leaves
}

// newLeaf returns the cluster of a cell, with a way for the 1x1 if there is one.
func (s *solver) newLeaf(x, y int) *cluster {
	const usual = 4 // placements on a cell
	c := &cluster{edge: make([]crossing, 0, usual), ways: make([]way, 0, usual+1)}
	if s.single >= 0 {
		c.ways = append(c.ways, way{reduced: s.Reduced(region.Tile{X: int32(x), Y: int32(y), Size: int32(s.single)})})
	}
	return c
}

// place adds a way to each cell of a tile that is in a block, and returns their number. They share its
// reduced cost, and the first bears its cost.
func (s *solver) place(block image.Rectangle, x, y, size int) (added int) {
	r := s.Region
	placement := int32((y*r.Width+x)<<s.sizeBits + size)
	reduced := s.Reduced(s.tile(placement))
	if reduced > s.Limit {
		return 0
	}
	for u, v := range r.Sizes[size].Cells(x, y) {
		if !image.Pt(u, v).In(block) {
			continue
		}
		c, first := s.leaves[v*r.Width+u], u == x && v == y
		if len(c.edge) == longestEdge {
			s.gaveUp.Store(true)
			break
		}
		w := way{laid: only(len(c.edge)), reduced: reduced / float64(s.kinds[size].area)}
		if first {
			w.cost, w.step = s.kinds[size].cost, laying(placement)
		}
		c.edge, c.ways = append(c.edge, crossing{placement, 1, first}), append(c.ways, w)
		added++
	}
	return added
}

// retrace returns the tiles of the best way of each cluster, and 1x1s on the other cells.
func (s *solver) retrace(clusters []*cluster) (tiles []region.Tile) {
	r := s.Region
	bare := slices.Clone(r.Inside)
	for _, c := range clusters {
		for placement := range s.trail.placements(slices.MinFunc(c.ways, byCost).step) {
			t := s.tile(placement)
			tiles = append(tiles, t)
			for x, y := range r.Sizes[t.Size].Cells(int(t.X), int(t.Y)) {
				bare[y*r.Width+x] = false
			}
		}
	}
	for at, is := range bare {
		if is {
			tiles = append(tiles, s.tile(int32(at<<s.sizeBits+s.single)))
		}
	}
	return tiles
}
