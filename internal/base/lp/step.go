package lp

import "math"

// step moves both sides to the reflection of a hybrid gradient step, pulled towards the anchor.
func (s *Solver) step() {
	pull := 1 / float64(s.age+2)
	s.problem.Matrix.Price(s.dual.at, s.primal.work)
	s.primal.stepAmounts(s.problem.Cost, 1/s.weight, pull)
	s.problem.Matrix.Load(s.primal.work, s.dual.work)
	s.dual.stepPrices(s.problem.Rows, s.weight, pull)
	s.age++
}

// stepAmounts takes the columns' worth from work, and leaves the reflected amounts there.
func (d *side) stepAmounts(costs []float64, scale, pull float64) {
	n := len(costs)
	at, anchor, step, work := d.at[:n], d.anchor[:n], d.step[:n], d.work[:n]
	for j, cost := range costs {
		// For any v, 2·max(v, 0) is v + |v|, which needs no branch.
		move := scale * step[j] * (work[j] - cost)
		reflected := move + math.Abs(at[j]+move)
		work[j] = reflected
		at[j] = reflected + pull*(anchor[j]-reflected)
	}
}

// stepPrices takes the rows' loads from work.
func (d *side) stepPrices(rows []Row, scale, pull float64) {
	n := len(rows)
	at, anchor, step, work := d.at[:n], d.anchor[:n], d.step[:n], d.work[:n]
	for i := range rows {
		row := &rows[i]
		reflected := 2*row.clamp(at[i]+scale*step[i]*(row.Need-work[i])) - at[i]
		at[i] = reflected + pull*(anchor[i]-reflected)
	}
}

func (r *Row) clamp(price float64) float64 {
	if price > r.High {
		return r.High
	}
	if price < r.Low {
		return r.Low
	}
	return price
}

// measuredStep is a step that also sets X and Y, and returns its length in the norm in which steps
// never grow.
func (s *Solver) measuredStep() float64 {
	p, x, y := s.problem, &s.primal, &s.dual
	pull := 1 / float64(s.age+2)
	s.age++
	var square float64

	p.Matrix.Price(y.at, x.work)
	for j, cost := range p.Cost {
		v := x.at[j] + x.step[j]/s.weight*(x.work[j]-cost)
		s.X[j] = (v + math.Abs(v)) / 2
		x.work[j] = 2*s.X[j] - x.at[j]
	}
	p.Matrix.Load(x.work, y.work)
	for i := range p.Rows {
		s.Y[i] = p.Rows[i].clamp(y.at[i] + s.weight*y.step[i]*(p.Rows[i].Need-y.work[i]))
		move := s.Y[i] - y.at[i]
		square += move * move / (s.weight * y.step[i])
		y.work[i] = move
		y.at[i] = (1-pull)*(s.Y[i]+move) + pull*y.anchor[i]
	}
	p.Matrix.Price(y.work, x.work)
	for j := range p.Cost {
		move := s.X[j] - x.at[j]
		square += move * (move*s.weight/x.step[j] + 2*x.work[j])
		x.at[j] = (1-pull)*(s.X[j]+move) + pull*x.anchor[j]
	}
	return math.Sqrt(max(square, 0))
}
