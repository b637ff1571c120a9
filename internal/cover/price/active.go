package price

import (
	"math"
	"slices"

	"github.com/inlay/inlay/internal/base/lp"
)

// Most placements are too dear to matter, so only the active ones are columns of the solver, and
// reviews bring others in as the prices move. This is sifting, a form of column generation.

// Rough choices, which trade short iterations against frequent restarts.
const (
	// margin is the share of its cost that an unused placement's reduced cost may have, if it is to be active.
	margin = 0.04
	// keptPercent is how many of the active placements must still be wanted, or else the rest are dropped.
	keptPercent = 70
)

// folded reports whether a shape needs no columns. An unlimited 1x1 only says that no cell's price is
// above its cost, which the cell's row can say. That ends once there are cuts, in which it may count.
func (r *Relaxation) folded(s *shape) bool { return len(r.limits) == len(r.Stocks) && s.filler }

// wanted reports whether a placement should be a column.
func (r *Relaxation) wanted(j int) bool {
	s := &r.shapes[r.placements[j].shape]
	return (r.reduced[j] <= margin*s.cost || r.use[j] > 0) && !r.folded(s)
}

// reconsider changes the active placements, which restarts the solver, when that is worth it: if
// those left out spoil the proof about as much as the others, or if many can be dropped.
func (r *Relaxation) reconsider() {
	var wanted, next int
	var missing, excess float64 // by how much placements are overpriced: those left out, and the active
	for j, reduced := range r.reduced {
		active := next < len(r.active) && int(r.active[next]) == j
		if active {
			next++
		}
		if r.wanted(j) {
			wanted++
			if reduced < 0 && active {
				excess -= reduced
			} else if reduced < 0 {
				missing -= reduced
			}
		}
	}
	if missing > excess/2 || 100*wanted < keptPercent*len(r.active) {
		r.activate(r.solver.Y)
	}
}

// activate has the solver go on from the cells' prices, with only the wanted placements as columns.
func (r *Relaxation) activate(prices []float64) {
	m, p := &r.matrix, &r.problem
	r.active = slices.Grow(r.active[:0], len(r.placements))
	for j := range r.placements {
		if r.wanted(j) {
			r.active = append(r.active, int32(j))
		}
	}
	n := len(r.active)
	m.frames = slices.Grow(m.frames[:0], n)[:n]
	p.Matrix, p.Cost = m, slices.Grow(p.Cost[:0], n)[:n]
	amounts := r.reduced[:n] // which is not read again before the next proof
	m.rest = m.rest[:0]
	for c, j := range r.active {
		at := r.placements[j]
		m.frames[c], p.Cost[c], amounts[c] = r.frame(at), r.shapes[at.shape].cost, r.use[j]
		for f := range r.rest(at) {
			m.rest = append(m.rest, block{f, int32(c)})
		}
	}
	r.setCellRows()
	prices = r.setLimitRows(prices[:r.cells:r.cells])
	if r.solver == nil {
		r.solver = lp.New(*p, amounts, prices)
	} else {
		r.solver.Change(*p, amounts, prices)
	}
}

func (r *Relaxation) setCellRows() {
	rows := slices.Grow(r.problem.Rows[:0], r.cells+len(r.limits))
	for i, in := range r.Regions {
		row := lp.Exactly(1)
		for _, s := range r.shapes[r.boxes[i].shape:r.boxes[i+1].shape] {
			if r.folded(&s) {
				row.High = min(row.High, s.cost)
			}
		}
		for range in.Cells() {
			rows = append(rows, row)
		}
	}
	r.problem.Rows = rows
}

// setLimitRows adds a row for each limit, and appends its price to prices.
func (r *Relaxation) setLimitRows(prices []float64) []float64 {
	r.matrix.limits = r.matrix.limits[:0]
	if len(r.limits) == 0 {
		return prices
	}
	column := make([]int32, len(r.placements)) // from 1
	for c, j := range r.active {
		column[j] = int32(c + 1)
	}
	for i, l := range r.limits {
		var terms []int32
		for _, j := range l.terms {
			if c := column[j]; c > 0 {
				terms = append(terms, c-1)
			}
		}
		row := lp.AtLeast(l.need)
		if i < len(r.Stocks) {
			row = lp.AtMost(row.Need)
		}
		r.matrix.limits = append(r.matrix.limits, terms)
		r.problem.Rows = append(r.problem.Rows, row)
		prices = append(prices, l.price)
	}
	return prices
}

// readAmounts sets use from the solver. It returns what those amounts cost, and by how much in
// all they miss the rows' needs.
func (r *Relaxation) readAmounts() (cost, misfit float64) {
	for c, j := range r.active {
		r.use[j] = r.solver.X[c]
		cost += r.problem.Cost[c] * r.use[j]
	}
	loads := make([]float64, len(r.problem.Rows))
	r.matrix.Load(r.solver.X, loads)
	// A folded 1x1 makes up whatever its cell lacks.
	for _, run := range r.runs {
		for x := range run.length {
			if high := r.problem.Rows[run.cell+x].High; !math.IsInf(high, 1) {
				j := r.first[run.top+x]
				for !r.shapes[r.placements[j].shape].filler {
					j++
				}
				r.use[j] = max(1-loads[run.cell+x], 0)
				loads[run.cell+x] += r.use[j]
				cost += high * r.use[j]
			}
		}
	}
	for i, row := range r.problem.Rows {
		short := row.Need - loads[i]
		if short > 0 && row.High > 0 || short < 0 && row.Low < 0 {
			misfit += math.Abs(short)
		}
	}
	return cost, misfit
}
