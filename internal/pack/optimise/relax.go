package optimise

import (
	"math"
	"slices"

	"github.com/inlay/inlay/internal/base/lp"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/internal/search"
)

// These are rough choices.
const (
	// mostIterations is where more refining is not worth its share of a round.
	mostIterations = 20_000
	// The effort of one iteration, for each cell of a placement and for each placement.
	iterationPerUse, iterationPerOption = 2, 4
	// The first of the settlings makes the prices sound, and the others take up the slack that it leaves.
	settlings = 3
)

// A relaxation is the linear program in which pieces may be laid in part. Its rows are the cells, and then
// the limits on counts.
type relaxation struct {
	*problem
	solver *lp.Solver
	rowsOf [][]int32 // by kind
}

func newRelaxation(p *problem) *relaxation {
	r := &relaxation{problem: p, rowsOf: make([][]int32, len(p.kinds))}
	var (
		rows    []lp.Row
		columns lp.Lists
		start   []float64
	)
	for cell, spare := range p.spare {
		rows, start = append(rows, lp.Exactly(1)), append(start, -p.empty[cell])
		if spare {
			rows[cell] = lp.AtMost(1)
		}
	}
	for k, kind := range p.kinds {
		if kind.Min > 0 {
			r.rowsOf[k], rows = append(r.rowsOf[k], int32(len(rows))), append(rows, lp.AtLeast(float64(kind.Min)))
		}
		if p.capped(k) {
			r.rowsOf[k], rows = append(r.rowsOf[k], int32(len(rows))), append(rows, lp.AtMost(float64(kind.Max)))
		}
	}
	costs := make([]float64, p.Len())
	var column []int32
	for o, k := range p.KindOf {
		column = append(append(column[:0], p.Option(int32(o))...), r.rowsOf[k]...)
		columns.Add(column...)
		costs[o] = float64(p.goal.costs[k])
	}
	r.solver = lp.New(lp.Problem{Matrix: &columns, Cost: costs, Rows: rows}, nil, start)
	return r
}

// refine goes on for some effort, and returns sound prices near the solver's.
func (r *relaxation) refine(run search.Run, effort search.Effort) *prices {
	iteration := search.Effort(iterationPerUse*r.Size() + iterationPerOption*r.Len() + 1)
	end := min(r.solver.Iterations+int(effort/iteration), mostIterations)
	for r.solver.Iterations < end && run.Err() == nil {
		r.solver.Advance(func() bool { return run.Err() != nil })
	}
	kinds := make([]float64, len(r.kinds))
	for k, rows := range r.rowsOf {
		for _, row := range rows {
			kinds[k] += r.solver.Y[row]
		}
	}
	cells := slices.Clone(r.solver.Y[:len(r.Cells)])
	for range settlings {
		r.settle(cells, kinds)
	}
	layer := place.LayerAround[float64](r.Cells)
	for i, c := range r.Cells {
		layer.Set(c, cells[i])
	}
	return &prices{cell: layer.At, kinds: kinds}
}

// settle shares each option's reduced cost, of either sign, among its cells, and moves each cell's
// price by the least of its shares. After that no reduced cost is below zero.
func (r *relaxation) settle(cells, kinds []float64) {
	moves := slices.Repeat([]float64{math.Inf(1)}, len(cells))
	for o, k := range r.KindOf {
		option := r.Option(int32(o))
		reduced := float64(r.goal.costs[k]) - kinds[k]
		for _, cell := range option {
			reduced -= cells[cell]
		}
		share := reduced / float64(len(option))
		for _, cell := range option {
			moves[cell] = min(moves[cell], share)
		}
	}
	// A cell that no option covers is spare, since the puzzle has a layout.
	for cell, move := range moves {
		cells[cell] += move
		if r.spare[cell] {
			cells[cell] = min(cells[cell], 0)
		}
	}
}
