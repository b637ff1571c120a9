package recolor

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/inlay/inlay/puzzle"
)

// These are rough choices, which trade time against the last of the error.
const (
	// A lot's stiffness is how far its price rises if its stock is laid twice over, in typical errors
	// for each cell. Prices are learnt while it is soft. At the last, no gain is worth a plate too many.
	softest, firm, rigid = 0.3, 10.0, 1e9
	// warmest is by how many typical errors a patch may get worse at first, to leave a local optimum.
	warmest = 0.5
	// A sweep lays about every cell again. Small boards get more of them, and then more rounds.
	fewestSweeps, mostSweeps, mostRounds = 150, 1000, 12
	// usualEffort is the cells to lay again in all.
	usualEffort = 3_000_000
	// settlingShare is the part of a round in which the prices stand still and become rigid.
	settlingShare = 0.3
	// With a deadline, each phase of a round takes at most this share of the time that is left.
	learningTime, settlingTime, strictTime = 0.5, 0.6, 0.9
	// smallLot is added to each stock, so that one plate too many does not send a small lot's price wild.
	smallLot = 4
	// swapPartners is how many others each tile offers its colour to, in a sweep.
	swapPartners = 4
	// leastTypical keeps prices moving for a picture that is matched almost exactly: a colour
	// difference of 5, squared.
	leastTypical = 25
)

// A Result is a tiling within the stock.
type Result struct {
	Placements []puzzle.Placement // each with its Color
	// No tiling within the stock has less error than Bound.
	Error, Bound float64
	// Raw says that it is only the start in colours, which may look nothing like the picture.
	Raw bool
}

type search struct {
	*tiling
	patch
	problem Problem
	kinds   []*kind
	forms   []*form
	lots    []*lot
	random  *rand.Rand
	typical float64 // the error of a cell
	// strict forbids passing the stock.
	strict bool

	best      []tile
	bestError float64
}

// Search improves on a tiling of the Colorless puzzle. Its effort is counted, so that a seed repeats,
// unless the context's deadline hurries it.
func (p Problem) Search(ctx context.Context, start []puzzle.Placement, seed uint64) Result {
	s := &search{tiling: newTiling(p), problem: p, random: rand.New(rand.NewPCG(seed, 0)), bestError: math.Inf(1)}
	s.kinds, s.lots = p.kinds()
	for _, k := range s.kinds {
		s.forms = append(s.forms, k.forms...)
	}
	s.floors, s.errors = make([]float64, len(s.owner)), make([]float64, s.colors)
	var areas []float64
	for _, area := range p.Areas() {
		areas = append(areas, float64(area))
	}
	prices, bound := transport(ctx, p.Errors, areas, pricingRounds)
	s.typical = max(bound/float64(len(s.cells)), leastTypical)
	s.begin(start, prices)
	startError := s.bestError

	sweeps := min(max(usualEffort/len(s.cells), fewestSweeps), mostSweeps, len(s.cells)*len(s.cells))
	rounds := min(max(usualEffort/len(s.cells)/sweeps, 1), mostRounds)
	for round := 0; round < rounds && !Meets(s.bestError, bound) && ctx.Err() == nil; round++ {
		s.round(ctx, sweeps)
	}
	result := Result{Error: s.bestError, Bound: min(bound, s.bestError), Raw: s.bestError == startError && !Meets(startError, bound)}
	for _, laid := range s.best {
		result.Placements = append(result.Placements, s.placement(laid, p.Colors[laid.color]))
	}
	return result
}

// Meets reports whether an error is at a bound, but for rounding.
func Meets(err, bound float64) bool { return err <= bound*(1+1e-9)+1e-6 }

// begin takes the prices of the colours for their lots, and colours a tiling within the stock.
func (s *search) begin(start []puzzle.Placement, prices []float64) {
	for _, k := range s.kinds {
		for _, o := range k.offers {
			o.lot.price = prices[o.color] * float64(o.lot.area)
		}
	}
	s.strict = true
	for _, placement := range start {
		first, f := formOf(placement, s.forms)
		laid, _ := s.cheapestTile(f, first.X, first.Y)
		s.lay(laid)
	}
	s.keepIfBest()
}

// round lets the tiling pass the stock while it learns the prices, and then draws it back. If it
// does not come back, the best tiling so far is improved at those prices instead.
func (s *search) round(ctx context.Context, sweeps int) {
	settling := int(math.Ceil(settlingShare * float64(sweeps)))
	s.strict = false
	for progress := range schedule(ctx, sweeps-settling, learningTime) {
		s.sweep(ctx, softest*math.Pow(firm/softest, progress), warmest*(1-progress))
		for _, l := range s.lots {
			l.price = max(0, l.price+l.slope*float64(l.used-l.stock))
		}
	}
	s.settle(ctx, settling, settlingTime)
	if s.overdrawn() {
		current, _ := s.layout()
		for _, laid := range current {
			s.lift(laid)
		}
		for _, laid := range s.best {
			s.lay(laid)
		}
		s.strict = true
		s.settle(ctx, 2*settling, strictTime)
	}
}

func (s *search) settle(ctx context.Context, sweeps int, timeShare float64) {
	for progress := range schedule(ctx, sweeps, timeShare) {
		s.sweep(ctx, firm*math.Pow(rigid/firm, progress*progress), 0)
	}
}

// schedule yields a progress that rises to 1 in some steps, or in fewer if those would take more
// than a share of the time that is left.
func schedule(ctx context.Context, steps int, timeShare float64) func(func(float64) bool) {
	return func(yield func(float64) bool) {
		start := time.Now()
		deadline, limited := ctx.Deadline()
		for step, progress := 1, 0.0; step <= steps && progress < 1 && ctx.Err() == nil; step++ {
			progress = float64(step) / float64(steps)
			if limited {
				progress = min(1, max(progress, time.Since(start).Seconds()/(timeShare*deadline.Sub(start).Seconds())))
			}
			if !yield(progress) {
				return
			}
		}
	}
}

// sweep lays about every cell again, a patch at a time. As in simulated annealing, a patch may get
// worse by a random amount that goes with the warmth.
func (s *search) sweep(ctx context.Context, stiffness, warmth float64) {
	for _, l := range s.lots {
		l.slope = stiffness * s.typical * float64(l.area) / float64(l.stock+smallLot)
	}
	s.setFloors()
	for effort := 0; effort < len(s.cells) && ctx.Err() == nil; {
		effort += 1 + s.relay(warmth*s.typical*s.random.ExpFloat64())
	}
	s.swapColors()
	s.keepIfBest()
}

// setFloors finds the least that each cell can cost at today's prices.
func (s *search) setFloors() {
	prices := slices.Repeat([]float64{math.Inf(1)}, s.colors)
	for _, k := range s.kinds {
		for _, o := range k.offers {
			l := *o.lot
			l.used-- // a patch may give one back
			prices[o.color] = min(prices[o.color], (l.nextPrice()+plateCost)/float64(l.area))
		}
	}
	for i, cell := range s.cells {
		_, s.floors[cell] = cheapest(s.problem.Errors[i], prices)
	}
}

// swapColors lets tiles of one kind trade colours, however far apart they lie.
func (s *search) swapColors() {
	byKind := map[*kind][]*tile{}
	for _, cell := range s.cells {
		if laid := &s.tiles[cell]; s.owner[cell] == cell {
			byKind[laid.form.kind] = append(byKind[laid.form.kind], laid)
		}
	}
	for _, k := range s.kinds {
		alike := byKind[k]
		for range swapPartners * len(alike) {
			a, b := alike[s.random.IntN(len(alike))], alike[s.random.IntN(len(alike))]
			if a.color == b.color {
				continue
			}
			if forA, forB := s.errorIn(a, b.color), s.errorIn(b, a.color); forA+forB < a.error+b.error {
				a.offer, b.offer, a.error, b.error = b.offer, a.offer, forA, forB
			}
		}
	}
}

func (s *search) overdrawn() bool {
	return slices.ContainsFunc(s.lots, func(l *lot) bool { return l.used > l.stock })
}

func (s *search) keepIfBest() {
	if s.overdrawn() {
		return
	}
	tiles, total := s.layout()
	if total+plateCost*float64(len(tiles)) < s.bestError+plateCost*float64(len(s.best)) {
		s.best, s.bestError = tiles, total
	}
}
