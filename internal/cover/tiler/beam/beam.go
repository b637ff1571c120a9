// Package beam tiles a group of regions by sweeping it with a beam of skylines.
//
// A state is the skyline of the tiles laid so far, and the stock that is left. Cell by cell, each
// state that leaves the cell free lays every tile that can start there. Equal states merge, and only
// those with the least reduced cost go on. A beam that never overflows is an exhaustive search.
package beam

import (
	"context"
	"slices"

	"github.com/inlay/inlay/internal/cover/region"
	"github.com/inlay/inlay/internal/search"
)

// Orientations is the number of ways to sweep: from each corner, by rows or by columns.
const Orientations = 8

// A Problem is one sweep.
type Problem struct {
	Group region.Group
	// Guide returns a tile's reduced cost, which is never negative, and a bias that only ranks it.
	Guide func(region int, t region.Tile) (reduced, bias float64)
	// Limit is the most reduced cost that a tiling of interest has. It is finite.
	Limit float64
	// Width is the number of states to keep.
	Width int
	// Orientation chooses, modulo Orientations, the corner and the direction to start from.
	Orientation int
	// Visit, if it is not nil, receives every tiling that the beam ends with.
	Visit func(region.Tiling)
}

// A Result is what a sweep found.
type Result struct {
	// Tiling is the cheapest that was met, or nil.
	Tiling region.Tiling
	// Dropped is the least reduced cost that a cheaper tiling within the limit can have. It is
	// infinite if there is none.
	Dropped float64
	Work    search.Effort // that it spent
}

// A Sweeper holds the memory of a sweep, for the next to use. Its zero value is ready.
type Sweeper struct {
	Problem
	Result
	board

	live, due    []state
	cutoff       float64 // the rank beyond which a full beam takes no state
	skylines     []int32 // by slot: the first free row of each column, then what is left of each stock
	columns      int     // the room for columns in a slot
	stride       int
	free         []int32         // slots
	reservations [][]reservation // by slot, if the region has forms
	trail        []step
	table        search.Table // of due
	pit          []run
	ranks        []float64
}

// A step is a tile that was laid, and the step before it, or -1.
type step struct {
	tile   region.Tile
	before int32
}

// Bytes returns about how much memory a sweep of a group takes at most: a fixed part, and a part for
// each state of its width.
func Bytes(g region.Group) (fixed, each int64) {
	var reserved int64 // the bytes of a state's reservations, for each column
	for _, r := range g.Regions {
		box, blocks := int64(r.Width*r.Height), int64(len(r.Sizes))
		for _, size := range r.Sizes {
			if f := size.Form; f != nil {
				sequels := int64(max(len(f.Blocks), len(f.Pillars)) - 1)
				blocks, reserved = blocks+sequels, max(reserved, 40*sequels)
			}
		}
		spans := min(box*int64(max(r.Width, r.Height)), max(spanRoom, 16*box))
		fixed = max(fixed, blocks*(8*box+80*int64(r.Cells()))+32*box+12*spans)
		each = max(each, int64(r.Width), int64(r.Height))
	}
	each = 16*(each+int64(len(g.Stocks))) + reserved*each + 400
	for _, r := range g.Regions {
		each += 16 * int64(r.Cells())
	}
	return fixed, each
}

// Sweep solves a problem. If the context ends first, it has found and proved nothing.
func (s *Sweeper) Sweep(ctx context.Context, p Problem) Result {
	s.Problem, s.Result = p, Result{Dropped: never}
	s.columns = 0
	for _, r := range p.Group.Regions {
		s.orient(r, p.Orientation)
		s.columns = max(s.columns, s.width)
	}
	s.stride = s.columns + len(p.Group.Stocks)
	s.skylines, s.free, s.trail = resize(s.skylines, s.stride), s.free[:0], s.trail[:0]
	for i, stock := range p.Group.Stocks {
		s.skylines[s.columns+i] = int32(min(stock, 1<<30))
	}
	s.live = append(s.live[:0], state{last: step{before: -1}})
	for i := 0; i < len(p.Group.Regions) && len(s.live) > 0 && ctx.Err() == nil; i++ {
		s.cross(ctx, i)
	}
	if ctx.Err() != nil {
		return Result{Work: s.Work}
	}
	if len(s.live) > 0 {
		s.Tiling = s.retrace(slices.MinFunc(s.live, compare))
	}
	for i := 0; i < len(s.live) && p.Visit != nil; i++ {
		p.Visit(s.retrace(s.live[i]))
	}
	return s.Result
}

// border is the Size of a step that is no tile, but the start of a region.
const border = -1

// cross takes the beam over one region.
func (s *Sweeper) cross(ctx context.Context, index int) {
	if s.load(ctx, &s.Problem, index); ctx.Err() != nil {
		return
	}
	if s.priceColumns(ctx); ctx.Err() != nil {
		return
	}
	if s.priceRows(ctx); ctx.Err() != nil {
		return
	}
	s.Work += search.Effort(20*len(s.inside) + 20*s.Group.Regions[index].Cells()*len(s.Group.Regions[index].Sizes) +
		40*(len(s.placements)+len(s.sequels)) + 4*len(s.spans))
	if max(s.allRows, s.allColumns) > s.Limit {
		s.live = s.live[:0]
	}
	for slot := range s.reservations {
		s.reservations[slot] = s.reservations[slot][:0]
	}
	for i := range s.live {
		st := &s.live[i]
		st.rows, st.columns = s.allRows, s.allColumns
		st.last = step{region.Tile{Size: border}, s.record(st.last)}
		sky := s.skyline(st.slot)
		clear(sky[:s.columns])
		copy(sky, s.below[:s.width])
	}
	for y := 0; y < s.height && len(s.live) > 0; y++ {
		for i := range s.live {
			s.live[i].next = nextFree(s.skyline(s.live[i].slot)[:s.width], 0, int32(y))
		}
		for x := range s.width {
			if s.inside[y*s.width+x] && !s.visit(ctx, int32(x), int32(y)) {
				return
			}
		}
	}
}

// visit covers a cell in every state that leaves it free. It reports false if the context ended.
func (s *Sweeper) visit(ctx context.Context, x, y int32) bool {
	s.Work += search.Effort(3 * len(s.live))
	s.collect(x)
	s.cutoff = never
	for i := range s.due {
		if i%512 == 0 && ctx.Err() != nil {
			return false
		}
		s.expand(&s.due[i], x, y)
		s.free = append(s.free, s.due[i].slot)
		if len(s.live) > 2*s.Width {
			s.trim()
		}
	}
	if len(s.live) > s.Width+s.Width/4 {
		s.trim()
	}
	return true
}

// record adds a step to the trail and returns its place.
func (s *Sweeper) record(last step) int32 {
	s.trail = append(s.trail, last)
	return int32(len(s.trail) - 1)
}

// retrace returns the tiles that led to a final state.
func (s *Sweeper) retrace(final state) region.Tiling {
	tiling := make(region.Tiling, len(s.Group.Regions))
	for at, index := final.last, len(tiling)-1; index >= 0; at = s.trail[at.before] {
		if at.tile.Size == border {
			index--
		} else if at.tile.Size != sequel {
			tiling[index] = append(tiling[index], at.tile)
		}
	}
	return tiling
}
