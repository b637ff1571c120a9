// Package lp solves linear programs by a first-order method: primal-dual hybrid gradient steps,
// reflected and anchored (Halpern), restarted, with a diagonal preconditioner.
//
// It minimises Cost·x over x ≥ 0, subject to rows, and gives each row a price y. Neither x nor y is
// ever exactly feasible, so a caller that wants a proof has to repair the prices and check them.
package lp

import "math"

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
	weight       float64 // lengthens the prices' steps and shortens the amounts'
	home         float64 // the first weight
	age          int     // steps since the last restart
	first, last  float64 // the length of a step just after that restart, and at the last look
}

// A side is the vectors that go with the columns, or with the rows.
type side struct {
	at, anchor, step, work []float64
}

// Stride is the number of iterations in one call of Advance.
const Stride = 16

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
	s.home = s.weight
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
			if steps[i] = 1; sum > 1e-9 {
				steps[i] = 0.998 / sum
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

// considerRestart drops the anchor anew once steps have become much shorter, have stopped
// shrinking, or have gone on for a good part of the whole run.
func (s *Solver) considerRestart(length float64) {
	stalled := length <= 0.8*s.first && length > s.last
	s.last = length
	if length > 0.2*s.first && !stalled && 3*s.age < s.Iterations {
		return
	}
	// The weight moves halfway to a share of the one at which both sides have travelled equally far.
	// That rule feeds on itself, as longer steps travel further, so it also moves an eighth of the way home.
	dx, dy := s.primal.distance(s.X, s.primal.anchor), s.dual.distance(s.Y, s.dual.anchor)
	if dx > 1e-20 && dy > 1e-20 {
		s.weight *= min(max(math.Sqrt(0.42*math.Sqrt(dy/dx)/s.weight), 0.25), 4)
		s.weight *= math.Sqrt(math.Sqrt(math.Sqrt(s.home / s.weight)))
	}
	s.primal.restart(s.X)
	s.dual.restart(s.Y)
	s.age = 0
}

// distance returns the square of the distance from a to b, measured in steps.
func (d *side) distance(a, b []float64) (sum float64) {
	for i, step := range d.step {
		sum += (a[i] - b[i]) * (a[i] - b[i]) / step
	}
	return sum
}
