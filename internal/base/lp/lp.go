// Package lp solves linear programs by a first-order method, restarted Halpern PDHG, which only ever
// multiplies by the matrix.
//
// It minimises Cost·x over x ≥ 0, subject to rows, and gives each row a price y. A step raises the
// amount x of each column that is worth more than it costs, and then the price of each row that is
// short of its need: that is the primal-dual hybrid gradient (PDHG). Such steps circle the solution,
// so each is doubled (reflected) and pulled back towards an anchor (Halpern's iteration), which
// draws them to the centre. A restart moves the anchor to the latest point.
//
// Neither x nor y is ever exactly feasible, so a caller that wants a proof has to repair the prices
// and check them.
package lp

import "math"

// Stride is the number of iterations in one call of Advance, after which a restart is considered.
// A rough choice: measuring a step for that takes one more product with the matrix.
const Stride = 16

// When to restart. These are the three rules of the PDLP family of solvers, at or near its usual values.
const (
	sufficientDecay = 0.2 // steps have shrunk to this share of the first since the anchor moved
	necessaryDecay  = 0.8 // or to this share, and have begun to grow again
	oldAnchor       = 3   // or the anchor has stood for one in so many of all the iterations
)

const (
	// stepShare keeps steps just short of the longest that converge.
	stepShare = 0.998
	// weightShare is the share of the balanced weight that a restart aims at, and weightChange the
	// largest factor by which it moves there. Both are rough choices.
	weightShare, weightChange = 0.42, 4.0
	// A sum of entries up to emptySum, or a squared distance up to noDistance, is too small to divide by.
	emptySum, noDistance = 1e-9, 1e-20
)

// An Operator is a matrix without negative entries. Its methods overwrite out.
type Operator interface {
	// Price sets out[j] to what column j is worth at the rows' prices y.
	Price(y, out []float64)
	// Load sets out[i] to what the amounts x of the columns put on row i.
	Load(x, out []float64)
}

// A Row asks for a load of Need, at a price from Low to High. A finite High acts as a column that
// fills this row alone, at that cost.
type Row struct {
	Need, Low, High float64
}

// Exactly returns a row whose load is need.
func Exactly(need float64) Row { return Row{need, math.Inf(-1), math.Inf(1)} }

// AtLeast returns a row whose load is need or more. Its price is never negative.
func AtLeast(need float64) Row { return Row{need, 0, math.Inf(1)} }

// AtMost returns a row whose load is need or less. Its price is never positive.
func AtMost(need float64) Row { return Row{need, math.Inf(-1), 0} }

// A Problem is a linear program.
type Problem struct {
	Matrix Operator
	Cost   []float64 // of each column
	Rows   []Row
}

// A Solver works on a problem, a few iterations at a time.
type Solver struct {
	// X and Y are the latest amounts and prices, to be read only.
	X, Y []float64
	// Iterations counts the steps taken. Each applies the matrix once in each direction.
	Iterations int

	problem      Problem
	primal, dual side
	weight       float64 // the primal weight: it lengthens the prices' steps and shortens the amounts'
	firstWeight  float64
	age          int     // steps since the last restart
	first, last  float64 // the length of a step just after that restart, and when last measured
}

// A side is the vectors that go with the columns, or with the rows.
type side struct {
	at, anchor []float64 // where the side is, and where it was at the last restart
	step       []float64 // the size of each entry's steps: a diagonal preconditioner
	work       []float64 // scratch
}

// New returns a solver that starts from x and y, or from zero where they are nil.
func New(p Problem, x, y []float64) *Solver {
	s := &Solver{weight: 1}
	s.Change(p, x, y)
	var costs, needs float64
	for j, cost := range p.Cost {
		costs += cost * cost * s.primal.step[j]
	}
	for i, row := range p.Rows {
		needs += row.Need * row.Need * s.dual.step[i]
	}
	if costs > 0 && needs > 0 {
		s.weight = math.Sqrt(costs / needs)
	}
	s.firstWeight = s.weight
	return s
}

// Change goes on with a problem much like the last, from x and y, which it copies.
func (s *Solver) Change(p Problem, x, y []float64) {
	s.problem = p
	s.X, s.Y = resized(s.X, len(p.Cost), x), resized(s.Y, len(p.Rows), y)
	s.primal.reset(s.X)
	s.dual.reset(s.Y)
	p.Matrix.Price(s.dual.work, s.primal.step)
	p.Matrix.Load(s.primal.work, s.dual.step)
	// Steps of one over the sum of each column and each row converge (Pock and Chambolle).
	for _, steps := range [][]float64{s.primal.step, s.dual.step} {
		for i, sum := range steps {
			steps[i] = 1
			if sum > emptySum {
				steps[i] = stepShare / sum
			}
		}
	}
	s.age = 0
}

// resized returns n values that begin with start and go on with zeros, in v if it has room.
func resized(v []float64, n int, start []float64) []float64 {
	if cap(v) < n {
		v = make([]float64, n)
	}
	v = v[:n]
	clear(v[copy(v, start):])
	return v
}

// reset starts the side at from, with ones in work.
func (d *side) reset(from []float64) {
	n := len(from)
	*d = side{resized(d.at, n, from), resized(d.anchor, n, from), resized(d.step, n, nil), resized(d.work, n, nil)}
	for i := range d.work {
		d.work[i] = 1
	}
}

func (d *side) restart(from []float64) {
	copy(d.at, from)
	copy(d.anchor, from)
}

// Advance takes Stride steps, or fewer if stop, which it asks before each, says so.
func (s *Solver) Advance(stop func() bool) {
	for i := range Stride {
		switch {
		case stop():
			return
		case s.age == 0:
			s.first = s.measuredStep()
			s.last = s.first
		case i < Stride-1:
			s.step()
		default:
			s.considerRestart(s.measuredStep())
		}
		s.Iterations++
	}
}

// considerRestart moves the anchor once steps have become much shorter, have stopped shrinking, or
// have gone on for a good part of the whole run.
func (s *Solver) considerRestart(length float64) {
	stalled := length <= necessaryDecay*s.first && length > s.last
	s.last = length
	if length > sufficientDecay*s.first && !stalled && oldAnchor*s.age < s.Iterations {
		return
	}
	s.balance()
	s.primal.restart(s.X)
	s.dual.restart(s.Y)
	s.age = 0
}

// balance moves the weight, on a log scale, halfway to a share of the one at which both sides have
// travelled equally far. That rule feeds on itself, as longer steps travel further, so the weight
// also moves an eighth of the way back to where it began.
func (s *Solver) balance() {
	dx, dy := s.primal.distance(s.X, s.primal.anchor), s.dual.distance(s.Y, s.dual.anchor)
	if dx > noDistance && dy > noDistance {
		aim := weightShare * math.Sqrt(dy/dx)
		s.weight *= min(max(math.Sqrt(aim/s.weight), 1/weightChange), weightChange)
		s.weight *= math.Sqrt(math.Sqrt(math.Sqrt(s.firstWeight / s.weight)))
	}
}

// distance returns the square of the distance from a to b, measured in steps.
func (d *side) distance(a, b []float64) (sum float64) {
	for i, step := range d.step {
		sum += (a[i] - b[i]) * (a[i] - b[i]) / step
	}
	return sum
}
