package least

import (
	"context"
	"math/rand/v2"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/search"
)

// A sampler tiles a rectangle of any size with squares. Euclid's algorithm takes the largest square
// again and again, and so needs as many as the terms of a continued fraction add up to. Where a term
// is large, as for n by n-1, most cuts leave two rectangles that do far better. So it samples cuts.
type sampler struct {
	largest int64
	samples int64
	rng     *rand.Rand
	ctx     context.Context
	plans   map[[2]int64]split
	spent   search.Effort
}

// A split is where a rectangle is cut, or at 0 that it is a grid of equal squares.
type split struct {
	squares int64
	axis    int
	at      int64
}

// euclid returns how many squares Euclid's steps take.
func (s *sampler) euclid(width, height int64) (squares int64) {
	const stepEffort = 6
	if min(width, height) > s.largest {
		across, up := width/s.largest, height/s.largest
		return across*up + s.euclid(width%s.largest, height) + s.euclid(across*s.largest, height%s.largest)
	}
	for long, short := uint32(max(width, height)), uint32(min(width, height)); short > 0; long, short = short, long%short {
		squares += int64(long / short)
		s.spent += stepEffort
	}
	return squares
}

// plan returns the better of Euclid's step and the most promising cut, each followed by more of both.
func (s *sampler) plan(width, height int64) split {
	whole := [2]int64{width, height}
	side := min(width, height, s.largest)
	if width%side == 0 && height%side == 0 {
		return split{squares: width / side * (height / side)}
	}
	if known, ok := s.plans[whole]; ok {
		return known
	}
	const planEffort, samplesPerLook = 200, 1024
	s.spent += planEffort
	step := split{axis: 0, at: width / side * side}
	if width%side == 0 {
		step = split{axis: 1, at: height / side * side}
	}
	cut := split{squares: s.euclid(width, height)}
	for axis, length := range whole {
		// Only the last two squares' length matters: the rest is a grid either way.
		window := min(length/2, side)
		from := length - window
		if length >= 2*side {
			window, from = 2*side-1, length-2*side+1
		}
		for i := range min(s.samples, window) {
			if i%samplesPerLook == 0 && s.samples > samplesPerLook && s.ctx.Err() != nil {
				break
			}
			if window > s.samples {
				i = s.rng.Int64N(window)
			}
			if squares := s.euclid(from+i, whole[1-axis]) + s.euclid(length-from-i, whole[1-axis]); squares < cut.squares {
				cut = split{squares, axis, from + i}
			}
		}
	}
	best := s.follow(whole, step)
	if cut.at > 0 {
		cut = s.follow(whole, cut)
		if cut.squares < best.squares {
			best = cut
		}
	}
	s.plans[whole] = best
	return best
}

// follow counts the squares of both sides of a cut.
func (s *sampler) follow(whole [2]int64, cut split) split {
	near, far := whole, whole
	near[cut.axis], far[cut.axis] = cut.at, whole[cut.axis]-cut.at
	cut.squares = s.plan(near[0], near[1]).squares + s.plan(far[0], far[1]).squares
	return cut
}

// lay appends the squares of a rectangle that has been planned.
func (s *sampler) lay(layout ortho.Layout, at, size ortho.Vec) ortho.Layout {
	if cut := s.plan(size[0], size[1]); cut.at > 0 {
		near, far, beyond := size, size, at
		near[cut.axis], far[cut.axis], beyond[cut.axis] = cut.at, size[cut.axis]-cut.at, at[cut.axis]+cut.at
		return s.lay(s.lay(layout, at, near), beyond, far)
	}
	side := min(size[0], size[1], s.largest)
	for y := int64(0); y < size[1]; y += side {
		for x := int64(0); x < size[0]; x += side {
			layout = append(layout, ortho.Placed{At: ortho.Vec{at[0] + x, at[1] + y, 0}, Size: ortho.Vec{side, side, 1}})
		}
	}
	return layout
}
