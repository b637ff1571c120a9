// Package price proves lower bounds on the cost of tiling a group of regions.
//
// Give every cell a price, so that no tile covers more than it costs: then every tiling costs at
// least the sum of the prices, which is called their floor. What a tile costs beyond its cells'
// prices is its reduced cost, and a tiling costs the floor plus the reduced costs of its tiles.
//
// The best prices solve the dual of the linear relaxation, in which tiles may be laid in fractions.
// Package lp approaches them, and each attempt is repaired until it is a proof. Stocks are priced
// too, and so are cuts (cutting planes): facts about whole tiles that fractions get round.
package price

import (
	"context"
	"math"
	"slices"

	"github.com/inlay/inlay/internal/base/lp"
	"github.com/inlay/inlay/internal/cover/region"
	"github.com/inlay/inlay/internal/search"
)

// Impossible is the bound of a group that has no tiling.
const Impossible = math.MaxInt64

// Rough choices, which trade time against the last fraction of the bound.
const (
	// A review costs a few iterations over all placements, so reviews thin out: the pause between two
	// is one in reviewEvery of the iterations so far, within these limits.
	reviewEvery, shortestPause, longestPause = 8, 2 * lp.Stride, 6 * lp.Stride
	// The solver has settled when the floor can rise by less than settledGap, in units of cost, plus
	// settledShare of itself, and the amounts miss the rows' needs by less than settledMisfit in all.
	settledGap, settledShare, settledMisfit = 0.02, 1e-9, 0.1
	// absurdRate is how many times the highest price a tile's cost for each cell may be, if it is to
	// start active. A dearer one would mislead the solver about the size of the prices.
	absurdRate = 256
)

// pollEvery is how many placements are handled between looks at the context.
const pollEvery = 1 << 16

// A Relaxation is the search for a group's best prices.
type Relaxation struct {
	numbering *grid
	list      lister
	ceiling   float64 // no tiling costs more
	best      proof
	outer     *Prices // where it starts from, or nil

	*model            // nil before Refine
	limits  []limit   // the stocks, then the cuts
	reduced []float64 // by placement, at the solver's prices
	use     []float64 // by placement: the amount of it that the solver lays
	spare   []float64 // room for the next proof's cells

	solver   *lp.Solver
	problem  lp.Problem
	matrix   matrix
	active   []int32 // the placement in each column
	reviewed int     // the iteration of the last review
	rounds   rounds
	// The solver's prices, and its iteration, when proveGrowth last looked.
	earlier   []float64
	earlierAt int

	hopeless  bool // no placement covers some cell, or meets some cut
	converged bool
}

// New returns a relaxation with a first, weak bound. It takes time in proportion to the cells.
func New(g region.Group) *Relaxation {
	d := newGrid(g)
	return &Relaxation{numbering: d, list: listWhole, ceiling: d.dearest(), best: d.uniformProof(), converged: d.cells == 0}
}

// NewWithin is New for some of the cells of a group that has been priced, in the same boxes. It starts where
// that relaxation was, and makes no cuts.
func NewWithin(g region.Group, outer *Prices) *Relaxation {
	r := New(g)
	r.outer = outer
	return r
}

// Bytes returns about the most memory that refining the group takes.
func Bytes(g region.Group) (bytes int64) {
	// Estimates, from the slices that are kept for each here and in the solver.
	const cornerBytes, cellBytes, placementBytes, cutEntryBytes = 32, 130, 110, 8
	for _, r := range g.Regions {
		corners := int64(r.Width+1) * int64(r.Height+1)
		cutTable := min(corners*int64(len(r.Sizes)), maxCutTable)
		bytes += cornerBytes*corners + cellBytes*int64(r.Cells()) + cutEntryBytes*cutTable
	}
	return bytes + placementBytes*g.Placements() + cutEntryBytes*cutTerms(g.Placements())
}

// Bound returns a cost that no tiling within stock is below, or Impossible.
func (r *Relaxation) Bound() int64 {
	if r.hopeless || r.best.floor > r.ceiling {
		return Impossible
	}
	return int64(min(math.Ceil(r.best.floor), 1<<62))
}

// Refine improves the prices for about that many iterations, or until the run ends. It reports whether
// they have converged, so that further calls would do nothing.
func (r *Relaxation) Refine(run search.Run, iterations int) (converged bool) {
	if r.converged {
		return true
	}
	if r.solver == nil && !r.start(run) {
		return r.converged
	}
	stop := func() bool { return run.Err() != nil }
	end := r.solver.Iterations + min(iterations, 1<<30) // which cannot overflow
	for !r.converged && r.solver.Iterations < end {
		r.solver.Advance(stop)
		if stop() {
			break
		}
		done := r.solver.Iterations
		pause := min(max(done/reviewEvery, shortestPause), longestPause)
		if done >= end || done-r.reviewed >= pause {
			r.review(run)
		}
	}
	return r.converged
}

// start lists the placements, and makes a solver for them all. It reports whether it got that far.
func (r *Relaxation) start(ctx context.Context) bool {
	r.model = newModel(ctx, r.numbering, r.list)
	if r.model == nil {
		return false
	}
	r.limits = r.stockLimits()
	r.reduced, r.use = make([]float64, len(r.placements)), make([]float64, len(r.placements))
	r.spare = make([]float64, r.cells)
	r.matrix = matrix{grid: r.grid, sums: make([]float64, r.corners), marks: make([]float64, r.corners)}

	if r.hasBareCell() {
		r.hopeless, r.converged = true, true
		return false
	}
	prices := make([]float64, r.cells+len(r.limits))
	if r.outer != nil {
		return r.resume(ctx, prices)
	}
	if !r.bestRates(ctx, prices[:r.cells]) || !r.prove(ctx, prices) {
		return false
	}
	// A reduced cost of 0 makes a placement active.
	dear := absurdRate * max(slices.Max(prices), 0)
	for j, p := range r.placements {
		if s := &r.shapes[p.shape]; s.cost <= dear*float64(s.area) {
			r.reduced[j] = 0
		}
	}
	r.activate(prices)
	return true
}

// resume makes a solver that starts from the outer prices and amounts. It reports whether it got that far.
func (r *Relaxation) resume(ctx context.Context, prices []float64) bool {
	for i, b := range r.boxes[:len(r.Regions)] {
		for _, run := range r.runsOf(i) {
			for x := range run.length {
				prices[run.cell+x] = frame{run.top + x, 1, b.stride}.worth(r.outer.sums)
			}
		}
	}
	for j, p := range r.placements {
		r.use[j] = r.outer.amount(p)
	}
	if !r.prove(ctx, prices) {
		return false
	}
	r.activate(prices)
	return true
}

// hasBareCell reports whether there is a cell that no placement covers.
func (r *Relaxation) hasBareCell() bool {
	for _, p := range r.placements {
		r.frame(p).mark(r.matrix.marks, 1)
		for f := range r.rest(p) {
			f.mark(r.matrix.marks, 1)
		}
	}
	r.spread(r.matrix.marks, r.spare)
	return slices.Contains(r.spare, 0)
}

// review turns the solver's prices into a proof, and decides what the solver works on next.
func (r *Relaxation) review(run search.Run) {
	r.reviewed = r.solver.Iterations
	if !r.proveGrowth(run) || !r.prove(run, r.solver.Y) {
		return
	}
	// The best floor that these rows allow is near the amounts' cost, if they nearly satisfy them.
	cost, misfit := r.readAmounts()
	floor := max(r.best.floor, 1)
	gap := max(cost-r.best.floor, 0) + misfit*floor/float64(r.cells)
	settled := gap < settledGap+settledShare*floor && misfit < settledMisfit
	if run.Err() == nil && r.Bound() != Impossible {
		if r.rounds.due(r.solver.Iterations, gap/floor, settled) && r.cutRound(run) {
			settled = false
		} else if !settled {
			r.reconsider()
		}
	}
	r.converged = settled && run.Err() == nil || r.Bound() == Impossible
}
