// Package price proves lower bounds on the cost of tiling a group of regions.
//
// Give every cell a price, so that no tile covers more than it costs: then every tiling costs at
// least the sum of the prices. The best prices solve the dual of the linear relaxation, which
// package lp approaches, and each attempt is repaired until it is a proof. Stocks are priced too,
// and so are cuts: facts about whole tiles that the relaxation misses.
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

// A Relaxation is the search for a group's best prices.
type Relaxation struct {
	numbering *grid
	list      lister
	ceiling   float64 // no tiling costs more
	best      proof

	*model            // nil before Refine
	limits  []limit   // the stocks, then the cuts
	reduced []float64 // by placement, at the solver's prices
	use     []float64 // by placement
	spare   []float64 // room for the next proof's cells

	solver   *lp.Solver
	problem  lp.Problem
	matrix   matrix
	active   []int32 // the placement in each column
	reviewed int     // the iteration of the last review
	rounds   rounds
	earlier  []float64 // the solver's prices when their growth was last tried
	grown    int       // the iteration of that

	hopeless  bool // no placement covers some cell, or meets some cut
	converged bool
}

// New returns a relaxation with a first, weak bound. It takes time in proportion to the cells.
func New(g region.Group) *Relaxation {
	d := newGrid(g)
	return &Relaxation{numbering: d, list: listWhole, ceiling: d.dearest(), best: d.uniformProof(), converged: d.cells == 0}
}

// Bytes returns about the most memory that refining the group takes.
func Bytes(g region.Group) (bytes int64) {
	for _, r := range g.Regions {
		corners := int64(r.Width+1) * int64(r.Height+1)
		bytes += 32*corners + 130*int64(r.Cells()) + 8*min(corners*int64(len(r.Sizes)), maxCutTable)
	}
	return bytes + 110*g.Placements() + 8*cutTerms(g.Placements())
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
	if r.converged || r.solver == nil && !r.start(run) {
		return r.converged
	}
	stop := func() bool { return run.Err() != nil }
	for end := r.solver.Iterations + min(iterations, 1<<30); !r.converged && r.solver.Iterations < end; {
		if r.solver.Advance(stop); stop() {
			break
		}
		// A review costs a few iterations over all placements, so they thin out as the run goes on.
		done := r.solver.Iterations
		if done >= end || done-r.reviewed >= min(max(2*lp.Stride, done/8), 6*lp.Stride) {
			r.review(run)
		}
	}
	return r.converged
}

// start lists the placements, and makes a solver for them all. It reports whether it got that far.
func (r *Relaxation) start(ctx context.Context) bool {
	if r.model = newModel(ctx, r.numbering, r.list); r.model == nil {
		return false
	}
	r.limits = r.stockLimits()
	r.reduced, r.use = make([]float64, len(r.placements)), make([]float64, len(r.placements))
	r.spare = make([]float64, r.cells)
	r.matrix = matrix{grid: r.grid, sums: make([]float64, r.corners), marks: make([]float64, r.corners)}

	if r.hopeless = r.hasBareCell(); r.hopeless {
		r.converged = true
		return false
	}
	prices := make([]float64, r.cells+len(r.limits))
	if !r.bestRates(ctx, prices[:r.cells]) || !r.prove(ctx, prices) {
		return false
	}
	// All start active but the absurdly dear, which would mislead the solver about the prices' size.
	dear := 256 * max(slices.Max(prices), 0)
	for j, p := range r.placements {
		if s := &r.shapes[p.shape]; s.cost <= dear*float64(s.area) {
			r.reduced[j] = 0
		}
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
	settled := gap < 0.02+1e-9*floor && misfit < 0.1
	switch {
	case run.Err() != nil || r.Bound() == Impossible:
	case r.rounds.due(r.solver.Iterations, gap/floor, settled) && r.cutRound(run):
		settled = false
	case !settled:
		r.reconsider()
	}
	r.converged = settled && run.Err() == nil || r.Bound() == Impossible
}
