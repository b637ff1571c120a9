package bound

import (
	"math"

	"github.com/inlay/inlay/internal/base/lp"
	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/search"
)

const (
	// Past so many sides or sums of them on an axis, or so many placements, the programme takes too long to tell anything.
	mostSides, mostSums, mostPlacements = 512, 4096, 2 << 20
	// What each placement and each point takes, in memory and in one iteration.
	bytesPerEntry, effortPerEntry = 64, 12
	// mostIterations is where prices that are still moving are given up.
	mostIterations = 40_000
	// Once the programme is known to reach the bound but for this part of it, its prices can prove no more.
	nearlyReached = 1e-5
	// pricedRoom is what the prices add up to as whole numbers. Sums of them are exact in a float64.
	pricedRoom = 1 << 50
)

// A span is the points that a piece covers along an axis, as offsets into a table of sums.
type span struct{ from, to int }

// A shape is all the placements of one size of a kind.
type shape struct {
	kind  int
	spans [3][]span
}

// prices solve Beasley's linear programme: pieces start at raster points, and no such point is covered
// twice. Whatever price each point has, a piece covers at least the cheapest of its placements, and a
// layout no more than all: so any prices are a measure, and the solver's errors prove nothing false.
type prices struct {
	problem ortho.Problem
	points  [3][]int64
	shapes  []shape
	columns int
	cells   int       // the rows for points, after which there is one for each kind
	sums    []float64 // scratch, one longer than the points along each axis
	strides [3]int

	solver *lp.Solver // nil before the first iteration
	costs  []float64
	unit   float64 // the worth of a cost of -1
	credit search.Effort
	over   bool
}

func newPrices(p ortho.Problem, memory int64) *prices {
	s, size := &prices{problem: p, cells: 1, over: true}, 1
	for axis, length := range p.Board {
		sides := p.DistinctSides(axis)
		if len(sides) > mostSides {
			return s
		}
		sums, all := ortho.LeastSums(sides, length, mostSums)
		if !all {
			return s
		}
		points := ortho.Raster(sums, length)
		s.points[axis], s.strides[axis] = points[:ortho.Floor(points, length-sides[0])+1], size
		s.cells, size = s.cells*len(s.points[axis]), size*(len(s.points[axis])+1)
	}
	most := int(min(mostPlacements, memory/4/bytesPerEntry))
	for k, kind := range p.Kinds {
		for _, piece := range kind.Sizes {
			each := shape{kind: k}
			for axis, points := range s.points {
				for i, at := range points[:ortho.Floor(points, p.Board[axis]-piece[axis])+1] {
					each.spans[axis] = append(each.spans[axis], span{i * s.strides[axis], (ortho.Floor(points, at+piece[axis]-1) + 1) * s.strides[axis]})
				}
			}
			s.shapes = append(s.shapes, each)
			s.columns += each.len()
			if s.columns+s.cells > most {
				return &prices{over: true}
			}
		}
	}
	s.over = false
	return s
}

func (s shape) len() int { return len(s.spans[0]) * len(s.spans[1]) * len(s.spans[2]) }

// start begins with each point priced by the volume up to the next.
func (s *prices) start() {
	p, rate := s.problem, 0.0
	s.sums = make([]float64, s.strides[2]*(len(s.points[2])+1))
	for _, kind := range p.Kinds {
		s.unit = max(s.unit, float64(kind.Worth), 1)
		rate = max(rate, float64(kind.Worth)/kind.Sizes[0].Volume())
	}
	for _, each := range s.shapes {
		for range each.len() {
			s.costs = append(s.costs, -float64(p.Kinds[each.kind].Worth)/s.unit)
		}
	}
	var steps [3][]float64
	for axis, points := range s.points {
		for i, at := range points {
			next := p.Board[axis]
			if i+1 < len(points) {
				next = points[i+1]
			}
			steps[axis] = append(steps[axis], float64(next-at))
		}
	}
	rows, y := make([]lp.Row, 0, s.cells+len(p.Kinds)), make([]float64, 0, s.cells)
	for _, dz := range steps[2] {
		for _, dy := range steps[1] {
			for _, dx := range steps[0] {
				rows, y = append(rows, lp.AtMost(1)), append(y, -rate*dx*dy*dz/s.unit)
			}
		}
	}
	for _, kind := range p.Kinds {
		rows = append(rows, lp.AtMost(float64(kind.Max)))
	}
	s.solver = lp.New(lp.Problem{Matrix: s, Cost: s.costs, Rows: rows}, nil, y)
}

// eachRow yields the rows of points along x: where each starts among the points, and in the sums.
func (s *prices) eachRow(yield func(point, sum int)) {
	for z := range s.points[2] {
		for y := range s.points[1] {
			yield((z*len(s.points[1])+y)*len(s.points[0]), y*s.strides[1]+z*s.strides[2])
		}
	}
}

// accumulate replaces each entry of the sums by the total of those that are not past it on any axis.
func (s *prices) accumulate() {
	for axis, stride := range s.strides {
		for run, rest := stride*(len(s.points[axis])+1), s.sums; len(rest) > 0; rest = rest[run:] {
			later := rest[stride:run]
			for i := range later {
				later[i] += rest[i]
			}
		}
	}
}

// Price implements lp.Operator, by inclusion and exclusion at each placement's corners.
func (s *prices) Price(y, out []float64) {
	clear(s.sums)
	inner := s.sums[1+s.strides[1]+s.strides[2]:]
	s.eachRow(func(point, sum int) { copy(inner[sum:], y[point:point+len(s.points[0])]) })
	s.accumulate()
	for _, each := range s.shapes {
		xs, own := each.spans[0], y[s.cells+each.kind]
		for _, z := range each.spans[2] {
			for _, y := range each.spans[1] {
				low, high := s.sums[y.from+z.to:], s.sums[y.to+z.to:]
				for i, x := range xs {
					out[i] = own + high[x.to] - high[x.from] - low[x.to] + low[x.from]
				}
				low, high = s.sums[y.from+z.from:], s.sums[y.to+z.from:]
				if z.from > 0 {
					for i, x := range xs {
						out[i] -= high[x.to] - high[x.from] - low[x.to] + low[x.from]
					}
				}
				out = out[len(xs):]
			}
		}
	}
}

// Load implements lp.Operator.
func (s *prices) Load(amounts, out []float64) {
	clear(s.sums)
	clear(out[s.cells:])
	lay := func(xs []span, y span, z int, sign float64) (total float64) {
		low, high := s.sums[y.from+z:], s.sums[y.to+z:]
		for i, x := range xs {
			amount := sign * amounts[i]
			low[x.from] += amount
			low[x.to] -= amount
			high[x.from] -= amount
			high[x.to] += amount
			total += amount
		}
		return total
	}
	for _, each := range s.shapes {
		for _, z := range each.spans[2] {
			for _, y := range each.spans[1] {
				out[s.cells+each.kind] += lay(each.spans[0], y, z.from, 1)
				if z.to < len(s.sums)-s.strides[2] {
					lay(each.spans[0], y, z.to, -1)
				}
				amounts = amounts[len(each.spans[0]):]
			}
		}
	}
	s.accumulate()
	s.eachRow(func(point, sum int) { copy(out[point:point+len(s.points[0])], s.sums[sum:]) })
}

// stridesPerCheck is how often the prices are tried as a proof.
const stridesPerCheck = 2

// improve lowers a bound, no further than a goal.
func (s *prices) improve(run search.Run, effort search.Effort, bound, goal int64) (_ int64, more bool) {
	check := search.Effort(s.columns+s.cells) * effortPerEntry * lp.Stride * stridesPerCheck
	for s.credit += min(effort, search.Unlimited/2); !s.over && s.credit >= check && bound > goal && run.Err() == nil; s.credit -= check {
		if s.solver == nil {
			s.start()
		}
		for range stridesPerCheck {
			s.solver.Advance(func() bool { return run.Err() != nil })
		}
		bound = min(bound, s.measure().Ceiling(s.problem))
		s.over = s.solver.Iterations >= mostIterations || s.reached() >= float64(bound)*(1-nearlyReached)
	}
	s.credit = min(s.credit, check)
	return bound, !s.over
}

// measure makes whole numbers of the prices, and weighs each kind by its cheapest placement.
func (s *prices) measure() Measure {
	total, whole, covered := 0.0, make([]float64, len(s.solver.Y)), make([]float64, s.columns)
	for _, price := range s.solver.Y[:s.cells] {
		total += max(-price, 0)
	}
	m := Measure{Weights: make([]int64, len(s.problem.Kinds))}
	if !(total > 1e-9 && total < math.MaxFloat64) {
		return m
	}
	for i, price := range s.solver.Y[:s.cells] {
		whole[i] = math.Floor(max(-price, 0) / total * pricedRoom)
		m.Room += int64(whole[i])
	}
	s.Price(whole, covered)
	for k := range m.Weights {
		m.Weights[k] = m.Room
	}
	for _, each := range s.shapes {
		for _, price := range covered[:each.len()] {
			m.Weights[each.kind] = min(m.Weights[each.kind], int64(price))
		}
		covered = covered[each.len():]
	}
	return m
}

// reached returns a worth that the programme's optimum is not below: that of its amounts, thinned until they fit.
func (s *prices) reached() (worth float64) {
	loads, most := make([]float64, len(s.solver.Y)), 1.0
	s.Load(s.solver.X, loads)
	for _, load := range loads[:s.cells] {
		most = max(most, load)
	}
	for k, kind := range s.problem.Kinds {
		worth += min(loads[s.cells+k]/most, float64(kind.Max)) * float64(kind.Worth)
	}
	return worth
}
