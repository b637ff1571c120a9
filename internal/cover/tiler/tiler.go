// Package tiler finds the cheapest tiling of a group of regions, and proves it.
//
// It works in rounds, each about twice as long as the last. A round takes these methods in turn:
//
//	exhaust  a full search, by tree decomposition         gives a tiling and a bound, for a region with necks
//	refine   the linear relaxation prices the cells       gives a bound, and steers the rest
//	sweep    a beam search over the whole group           gives a tiling and a bound
//	dive     fixes a few tiles, and prices anew           gives a tiling, for a solid region
//	improve  large neighbourhood search, in windows       gives tilings
//
// One thread leads. Any that are idle share the full search, refine the next round's prices and solve more windows.
package tiler

import (
	"sync/atomic"

	"github.com/inlay/inlay/internal/cover/price"
	"github.com/inlay/inlay/internal/cover/region"
	"github.com/inlay/inlay/internal/search"
)

// A Tiler is the anytime optimiser of one group.
type Tiler struct {
	group      region.Group
	cells      int64
	placements int64   // at most
	dearest    float64 // no tiling costs more
	step       int64   // the costs of tilings differ by multiples of it

	round  int
	pricer pricer
	// work is all the effort so far, and mended the part that went to windows.
	work, mended search.Budget
	menders      atomic.Uint64 // so far; each has a random stream of its own

	// best guards the layout, whose value is price.Impossible while it has fillers. Only the layout's
	// group and sizes, which never change, may be read without going through best.
	best   *search.Incumbent[*layout]
	layout *layout
	guide  atomic.Pointer[guide]
}

// How the methods share the effort. These are rough choices.
const (
	// tinyCells is the size up to which a sweep is tried before any relaxation, tinyWidth wide.
	tinyCells, tinyWidth = 64, 24
	// longestRound is where rounds stop doubling, long before their effort could overflow.
	longestRound = 24
	// A round's unit of effort is what its relaxation takes. The sweep gets one, and windows at most these.
	windowUnits = 5
	// Windows give up after a stretch with no gain. It is the square of the round, in these parts of a
	// unit, up to mostPatience of them: the first prices are too rough to deserve more.
	patienceParts, mostPatience = 16, 32
)

// New returns a tiler for a group. start is a valid tiling, or nil.
func New(g region.Group, start region.Tiling) *Tiler {
	t := &Tiler{group: g, layout: newLayout(g, start), placements: g.Placements(), step: g.CostStep()}
	for _, r := range g.Regions {
		cells, dearest := int64(r.Cells()), 0.0
		t.cells += cells
		for _, size := range r.Sizes {
			dearest = max(dearest, size.Rate())
		}
		t.dearest += dearest * float64(cells)
	}
	flat := flatGuide(g)
	t.guide.Store(&flat)
	t.best = search.NewIncumbent(t.layout, t.layout.value(), flat.bound(0), nil)
	return t
}

// Best returns the best tiling so far, or nil, its cost, and a proved bound, which is
// price.Impossible if there is no tiling. It may be called during Step.
func (t *Tiler) Best() (tiling region.Tiling, value, bound int64) {
	t.best.View(func(l *layout, cost, proved int64) {
		bound = proved
		if l.fillers == 0 {
			tiling, value = l.tiling(), cost
		}
	})
	return tiling, value, bound
}

// Standing returns that cost, or price.Impossible if there is no tiling yet, and the bound.
func (t *Tiler) Standing() (value, bound int64) {
	_, value, bound = t.best.Best()
	return value, bound
}

// Work returns the effort so far.
func (t *Tiler) Work() search.Effort { return t.work.Spent() }

// Step runs one more round, with help from idle threads. If the run ends first, it returns its error
// and keeps what it has found.
func (t *Tiler) Step(run search.Run) error {
	t.work.Spend(search.Effort(1 + t.cells))
	if t.round > 0 {
		t.exhaust(run)
		t.pricer.Lock() // for the lead, which would otherwise have to wait for a helper
		run.Assist(t.lead, t.help)
	} else if t.cells <= tinyCells && !t.over(run) {
		t.sweep(run, tinyWidth)
	}
	t.round++
	return run.Err()
}

// unit returns the effort of this round's relaxation.
func (t *Tiler) unit() search.Effort {
	return search.Effort(int64(iterations(t.round)) * iterationWork * max(t.placements, t.cells, 1))
}

// lead takes the round's methods in turn. What helpers have done of them is not done again.
func (t *Tiler) lead(run search.Run) {
	unit, mended := t.unit(), t.mended.Spent()
	if !t.over(run) {
		t.refine(run, t.round)
	}
	t.pricer.Unlock()
	if !t.over(run) {
		t.sweep(run, t.width(unit))
	}
	if !t.over(run) {
		t.dive(run)
	}
	if !t.over(run) && t.cells > tinyCells && !run.Off(search.TileWindows) {
		patience := unit / patienceParts * search.Effort(min(t.round*t.round, mostPatience))
		t.improve(run, mended, patience, windowUnits*unit)
	}
}

// help refines the next round's prices once this round's are made, and otherwise solves windows.
func (t *Tiler) help(run search.Run) {
	if run.Off(search.TileWindows) {
		<-run.Done() // to return would end the round
		return
	}
	for m := t.newMender(run); !t.over(run); {
		if t.pricer.TryLock() {
			if t.pricer.round == t.round {
				t.refine(run, t.round+1)
			}
			t.pricer.Unlock()
		}
		m.mend()
	}
}

// value returns the cost of the best tiling, or price.Impossible if none is known.
func (t *Tiler) value() int64 {
	_, value, _ := t.best.Best()
	return value
}

func (l *layout) value() int64 {
	if l.fillers > 0 {
		return price.Impossible
	}
	return l.cost
}

func (t *Tiler) score() (s score) {
	t.best.View(func(l *layout, _, _ int64) { s = l.score })
	return s
}

// over reports whether the run has ended or the bound has met the value.
func (t *Tiler) over(run search.Run) bool { return t.best.Proved() || run.Err() != nil }

// prove raises the bound, to the next cost that a tiling can have. One above the dearest tiling proves that there is none.
func (t *Tiler) prove(run search.Run, bound int64) {
	if bound < price.Impossible && float64(bound) > t.dearest+margin(t.dearest) {
		bound = price.Impossible
	}
	if value := t.value(); bound < value && value != price.Impossible {
		bound += (value - bound) % t.step
	}
	t.best.Prove(run, bound)
}

// steering returns the latest guide and value, and the most reduced cost of a better tiling.
func (t *Tiler) steering() (g guide, value int64, limit float64) {
	g, value = *t.guide.Load(), t.value()
	return g, value, g.gap(min(float64(value-t.step), t.dearest))
}

// typical returns the mean cost of the best tiling's tiles. Penalties are in this unit, so that they
// suit any scale of costs.
func (t *Tiler) typical() float64 {
	s := t.score()
	return float64(s.cost+1) / float64(s.tiles+1)
}

func (t *Tiler) adopt(run search.Run, tiles []laid) {
	t.best.Edit(run, func(l *layout) int64 {
		l.adopt(tiles)
		return l.value()
	})
	_, _, bound := t.best.Best()
	t.prove(run, bound) // only a tiling tells which costs there can be
}
