package fullest

import (
	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/search"
)

// mostFew is the most pieces that a fewSearch takes, and effortPerPair its effort for each pair of them at a node.
const mostFew, effortPerPair = 12, 8

// gaps[i][j] is the least by which piece j starts after piece i along an axis, as the choices so far
// imply. Number 0 is the board's corner, so gaps[0] lays every piece as early as it can be.
type gaps [mostFew + 1][mostFew + 1]int64

// require adds that j starts at least so much after i, among the pieces up to last.
func (g *gaps) require(i, j int, gap int64, last int) {
	after := g[j][:last+1]
	for from := range after {
		if row, by := g[from][:len(after)], g[from][i]+gap; by > row[j] {
			for to, rest := range after {
				row[to] = max(row[to], by+rest)
			}
		}
	}
}

// A fewSearch settles a few pieces in microseconds, less than it takes to set up the portfolio. It takes
// them one by one. While two overlap where they lie earliest, it chooses which is before the other, and along which axis.
type fewSearch struct {
	problem ortho.Problem
	axes    int
	kinds   []int // of each piece, from 1
	sizes   [mostFew + 1]ortho.Vec
	left    search.Effort
	// The first `used` of the spare gaps are those of the choices under way.
	spare []*gaps
	used  int
	// reached is the last piece that was taken. If the search fails, those up to it do not fit.
	reached int
	layout  ortho.Layout
}

func (s *fewSearch) copyOf(g *gaps, last int) *gaps {
	if s.used == len(s.spare) {
		s.spare = append(s.spare, new(gaps))
	}
	s.used++
	copy(s.spare[s.used-1][:], g[:last+1])
	return s.spare[s.used-1]
}

// run returns Found, None or GivenUp.
func (s *fewSearch) run(effort search.Effort) ortho.Outcome {
	s.axes, s.left, s.reached, s.used = s.problem.Dimensions(), effort, 0, 0
	var none gaps
	switch {
	case s.separate([3]*gaps{s.copyOf(&none, 0), s.copyOf(&none, 0), s.copyOf(&none, 0)}, 0):
		return ortho.Found
	case s.left < 0:
		return ortho.GivenUp
	}
	return ortho.None
}

// take adds the next piece. Only its own gaps are written, so the caller's stay as they were.
func (s *fewSearch) take(along [3]*gaps, next int) bool {
	if next == len(s.kinds) {
		s.layout = make(ortho.Layout, next-1)
		for i := 1; i < next; i++ {
			s.layout[i-1] = ortho.Placed{Kind: s.kinds[i], At: ortho.Vec{along[0][0][i], along[1][0][i], along[2][0][i]}, Size: s.sizes[i]}
		}
		return true
	}
	s.reached = max(s.reached, next)
	// Copies go from left to right. The first piece lies in the near half, unless that fixes a copy's order.
	follows, leads := s.kinds[next] == s.kinds[next-1], next+1 < len(s.kinds) && s.kinds[next] == s.kinds[next+1]
	for _, size := range s.problem.Kinds[s.kinds[next]].Sizes {
		s.sizes[next] = size
		for axis, g := range along[:s.axes] {
			latest := s.problem.Board[axis] - size[axis]
			if next == 1 && (axis > 0 || !leads) {
				latest /= 2
			}
			g[next][next] = 0
			for i := range next {
				g[i][next], g[next][i] = g[i][0], g[0][i]-latest
			}
		}
		with, used := along, s.used
		if follows {
			if along[0][next][next-1] > 0 {
				continue
			}
			with[0] = s.copyOf(along[0], next)
			with[0].require(next-1, next, 0, next)
		}
		if s.separate(with, next) {
			return true
		}
		s.used = used
	}
	return false
}

// separate parts the overlapping pair that has the fewest ways to be parted. Each way that fails is ruled out for the rest.
func (s *fewSearch) separate(along [3]*gaps, last int) bool {
	s.left -= effortPerPair * search.Effort(last*last+mostFew)
	if s.left < 0 {
		return false
	}
	a, b, fewest := 0, 0, 2*len(along)+1
	for j := last; j > 1; j-- {
	pairs:
		for i := 1; i < j; i++ {
			ways := 0
			for axis, g := range along[:s.axes] {
				first, second := s.sizes[i][axis], s.sizes[j][axis]
				if apart := g[0][j] - g[0][i]; apart >= first || -apart >= second {
					continue pairs
				}
				if first+g[j][i] <= 0 {
					ways++
				}
				if second+g[i][j] <= 0 {
					ways++
				}
			}
			if ways == 0 {
				return false
			}
			if ways < fewest {
				a, b, fewest = i, j, ways
			}
		}
	}
	if a == 0 {
		return s.take(along, last+1)
	}
	for axis := range s.axes {
		for range 2 {
			if side := s.sizes[a][axis]; side+along[axis][b][a] <= 0 {
				with, used := along, s.used
				with[axis] = s.copyOf(along[axis], last)
				with[axis].require(a, b, side, last)
				if s.separate(with, last) {
					return true
				}
				s.used = used
				fewest--
				if fewest == 0 || along[axis][a][b] >= side {
					return false
				}
				along[axis] = s.copyOf(along[axis], last)
				along[axis].require(b, a, 1-side, last)
			}
			a, b = b, a
		}
	}
	return false
}
