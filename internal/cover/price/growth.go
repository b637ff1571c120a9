package price

import (
	"context"
	"math"
	"slices"
)

// Rough choices. A try costs one proof, so tries thin out.
const (
	// growthPause is the iterations between tries, beyond a quarter of those so far.
	growthPause = 128
	// leastGrowth is the change in a price below which it has stood still.
	leastGrowth = 1e-9
	// farOut is how many times the cost of the dearest tiling the fastest price is taken to.
	farOut = 1 << 10
)

// proveGrowth looks for a proof that there is no tiling (a Farkas certificate). If the relaxation has
// no solution, prices grow for ever in one direction, which may be slow, so this tries prices that are
// far out in that direction. It reports false if ctx ended first.
func (r *Relaxation) proveGrowth(ctx context.Context) bool {
	now := r.solver.Y
	if 4*(r.solver.Iterations-r.earlierAt-growthPause) < r.earlierAt {
		return true
	}
	earlier := r.earlier
	r.earlier, r.earlierAt = slices.Clone(now), r.solver.Iterations
	if len(earlier) != len(now) {
		return true
	}
	growth, largest := earlier, 0.0 // in the same memory
	for i := range now {
		growth[i] = now[i] - earlier[i]
		largest = max(largest, math.Abs(growth[i]))
	}
	if largest < leastGrowth {
		return true
	}
	for i := range growth {
		growth[i] *= (r.ceiling + 1) * farOut / largest
	}
	return r.prove(ctx, growth)
}
