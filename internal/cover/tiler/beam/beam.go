// Package beam tiles a group of regions by beam search, in a sweep along the rows.
//
// A state is a partial tiling. All that matters to the rest of the search is its skyline, the first
// free row of each column, and the stock that is left:
//
//	A A B C C
//	A A x C C     the skyline is 2 2 1 2 2, and x is the next cell to cover
//	. . . . .
//
// Cell by cell, each state that leaves the cell free lays every tile that can start there. Equal
// states merge, as in dynamic programming, and only those with the least reduced cost go on. A beam
// that never overflows is an exhaustive search.
package beam

import (
	"context"
	"math"
	"slices"

	"github.com/inlay/inlay/internal/cover/region"
	"github.com/inlay/inlay/internal/search"
)

// Orientations is the number of ways to sweep: from each corner, by rows or by columns.
const Orientations = 8

// Estimates of the effort of a sweep's steps, from which callers choose its width.
const (
	// Preparing a region takes these for each position, each size at each cell, each placement, and
	// each entry of the look-ahead's spans.
	positionWork, fitWork, placementWork, spanWork = 20, 20, 40, 4
	// A live state takes collectWork at each cell, and trimWork whenever the beam is trimmed.
	collectWork, trimWork = 3, 20
	// Expanding a state takes expandWork, and tryWork for each placement at its cell.
	expandWork, tryWork = 60, 15
	// A child takes layWork, and one more for so many entries of its skyline that are copied.
	layWork, entriesPerWork = 40, 4
	// With forms it also takes reserveWork, and reservationWork for each reservation.
	reserveWork, reservationWork = 20, 4
)

// How many states, or cells, are handled between looks at the context.
const pollStates, pollCells = 512, 256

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

	live, due    []state // due are those that leave the present cell free
	cutoff       float64 // the rank beyond which a full beam takes no state
	skylines     []int32 // by slot: the first free row of each column, then what is left of each stock
	columns      int     // the room for columns in a slot
	stride       int
	free         []int32         // slots
	reservations [][]reservation // by slot, if the region has forms
	trail        []step          // of all states, which share their first steps
	table        search.Table    // of due
	pit          []run           // of the state that is being expanded: see deepen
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
	// Estimates from the types, with room for slices to grow and for the beam to overflow.
	const (
		positionBytes, sliceBytes, placementBytes, spanBytes = 32, 8, 80, 12
		stateBytes, entryBytes, reservationBytes, stepBytes  = 400, 16, 40, 16
	)
	var columns, cells, mostSequels int64
	for _, r := range g.Regions {
		box, side := int64(r.Width*r.Height), int64(max(r.Width, r.Height))
		blocks := int64(len(r.Sizes))
		for _, size := range r.Sizes {
			if f := size.Form; f != nil {
				sequels := int64(max(len(f.Blocks), len(f.Pillars)) - 1)
				blocks, mostSequels = blocks+sequels, max(mostSequels, sequels)
			}
		}
		perBlock := sliceBytes*box + placementBytes*int64(r.Cells())
		spans := min(box*side, max(spanRoom, leastSpan*box))
		fixed = max(fixed, positionBytes*box+blocks*perBlock+spanBytes*spans) // one region is loaded at a time
		columns, cells = max(columns, side), cells+int64(r.Cells())
	}
	skyline := entryBytes * (columns + int64(len(g.Stocks)))
	reservations := reservationBytes * mostSequels * columns
	return fixed, stateBytes + skyline + reservations + stepBytes*cells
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
		s.skylines[s.columns+i] = int32(min(stock, math.MaxInt32))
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

// prepare loads a region and works out its look-ahead. It reports false if the context ended.
func (s *Sweeper) prepare(ctx context.Context, index int) bool {
	s.load(ctx, &s.Problem, index)
	if ctx.Err() == nil {
		s.priceColumns(ctx)
	}
	if ctx.Err() == nil {
		s.priceRows(ctx)
	}
	if ctx.Err() != nil {
		return false
	}
	r := s.Group.Regions[index]
	listing := positionWork*len(s.inside) + fitWork*r.Cells()*len(r.Sizes)
	pricing := placementWork*(len(s.placements)+len(s.sequels)) + spanWork*len(s.spans)
	s.Work += search.Effort(listing + pricing)
	return true
}

// cross takes the beam over one region.
func (s *Sweeper) cross(ctx context.Context, index int) {
	if !s.prepare(ctx, index) {
		return
	}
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
// A trim takes a pass over all states, so the beam may overflow first: to twice its width within a
// cell, and by a quarter between cells. Those are rough choices.
func (s *Sweeper) visit(ctx context.Context, x, y int32) bool {
	s.Work += search.Effort(collectWork * len(s.live))
	s.collect(x)
	s.cutoff = never
	for i := range s.due {
		if i%pollStates == 0 && ctx.Err() != nil {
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
