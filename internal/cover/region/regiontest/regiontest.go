// Package regiontest has the plain references that the solvers of bitmap covers are tested against.
package regiontest

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/inlay/inlay/internal/cover/region"
)

// Options says what kind of group Random makes.
type Options struct {
	Side   int  // the most cells that a region's box has each way; Optimum is quick up to about 6
	Stock  bool // some sizes are limited, and there may be several regions
	Filler bool // there is an unlimited 1x1, so there is a tiling
}

// Random returns a group with random holes, sizes and costs, of which some may be zero. Its regions
// have at least one cell, but need not be connected.
func Random(rng *rand.Rand, o Options) region.Group {
	var g region.Group
	var sizes []region.Size
	if o.Filler {
		sizes = append(sizes, region.Size{Width: 1, Height: 1, Cost: 1 + rng.Int64N(4), Stock: region.Unlimited})
	}
	for range 2 + rng.IntN(5) {
		s := region.Size{Width: 1 + rng.Int32N(3), Height: 1 + rng.Int32N(3), Cost: rng.Int64N(7), Stock: region.Unlimited}
		if slices.ContainsFunc(sizes, func(t region.Size) bool { return s.Width == t.Width && s.Height == t.Height }) {
			continue
		}
		if o.Stock && len(g.Stocks) < 3 && rng.IntN(2) == 0 {
			s.Stock, g.Stocks = int32(len(g.Stocks)), append(g.Stocks, rng.IntN(o.Side+1))
		}
		sizes = append(sizes, s)
	}
	count := 1
	if len(g.Stocks) > 0 {
		count += rng.IntN(3)
	}
	for range count {
		width, height, holes := o.Side-rng.IntN(o.Side/2+1), o.Side-rng.IntN(o.Side/2+1), rng.IntN(3)
		inside := make([]bool, width*height)
		for i := range inside {
			inside[i] = rng.IntN(12) >= holes
		}
		inside[rng.IntN(len(inside))] = true
		g.Regions = append(g.Regions, region.New(width, height, inside, sizes))
	}
	return g
}

// Check returns an error unless the tiling covers each cell once, and nothing else, within stock.
func Check(g region.Group, tiling region.Tiling) error {
	if len(tiling) != len(g.Regions) {
		return fmt.Errorf("the tiling has %d regions, not %d", len(tiling), len(g.Regions))
	}
	left := slices.Clone(g.Stocks)
	for i, r := range g.Regions {
		open := slices.Clone(r.Inside)
		for _, t := range tiling[i] {
			if t.Size < 0 || int(t.Size) >= len(r.Sizes) || !fits(r, open, t) {
				return fmt.Errorf("region %d: tile %v does not lie on open cells", i, t)
			}
			set(r, open, t, false)
			if stock := r.Sizes[t.Size].Stock; stock != region.Unlimited {
				left[stock]--
			}
		}
		if cell := slices.Index(open, true); cell >= 0 {
			return fmt.Errorf("region %d: cell %d,%d is bare", i, cell%r.Width, cell/r.Width)
		}
	}
	if slices.ContainsFunc(left, func(n int) bool { return n < 0 }) {
		return errors.New("a stock is exceeded")
	}
	return nil
}

// Optimum returns a cheapest tiling and its cost, or nil if there is none. It tries every size on
// the first open cell, and remembers the states that it has seen.
func Optimum(g region.Group) (region.Tiling, int64) {
	s := search{Group: g, left: slices.Clone(g.Stocks), seen: map[string]*ending{}}
	for _, r := range g.Regions {
		s.open = append(s.open, slices.Clone(r.Inside))
	}
	best := s.finish(0)
	if best == nil {
		return nil, 0
	}
	tiling := make(region.Tiling, len(g.Regions))
	for e := best; e.rest != nil; e = e.rest {
		tiling[e.region] = append(tiling[e.region], e.tile)
	}
	return tiling, best.cost
}

type search struct {
	region.Group
	open [][]bool
	left []int
	seen map[string]*ending
}

// An ending is the cheapest way to finish from some state.
type ending struct {
	cost   int64
	region int
	tile   region.Tile
	rest   *ending
}

func (s *search) finish(i int) (best *ending) {
	if i == len(s.Regions) {
		return &ending{}
	}
	r, open := s.Regions[i], s.open[i]
	cell := slices.Index(open, true)
	if cell < 0 {
		return s.finish(i + 1)
	}
	state := fmt.Append(nil, i, s.left)
	for _, o := range open {
		state = append(state, '.')
		if o {
			state[len(state)-1] = '#'
		}
	}
	if known, ok := s.seen[string(state)]; ok {
		return known
	}
	for j, size := range r.Sizes {
		t := region.Tile{X: int32(cell % r.Width), Y: int32(cell / r.Width), Size: int32(j)}
		left := new(1)
		if size.Stock != region.Unlimited {
			left = &s.left[size.Stock]
		}
		if *left == 0 || !fits(r, open, t) {
			continue
		}
		*left--
		set(r, open, t, false)
		if rest := s.finish(i); rest != nil && (best == nil || size.Cost+rest.cost < best.cost) {
			best = &ending{size.Cost + rest.cost, i, t, rest}
		}
		set(r, open, t, true)
		*left++
	}
	s.seen[string(state)] = best
	return best
}

func fits(r *region.Region, open []bool, t region.Tile) bool {
	s := r.Sizes[t.Size]
	if t.X < 0 || t.Y < 0 || int(t.X+s.Width) > r.Width || int(t.Y+s.Height) > r.Height {
		return false
	}
	for y := range s.Height {
		if slices.Contains(open[int(t.Y+y)*r.Width+int(t.X):][:s.Width], false) {
			return false
		}
	}
	return true
}

func set(r *region.Region, open []bool, t region.Tile, to bool) {
	s := r.Sizes[t.Size]
	for y := range s.Height {
		for x := range s.Width {
			open[int(t.Y+y)*r.Width+int(t.X+x)] = to
		}
	}
}
