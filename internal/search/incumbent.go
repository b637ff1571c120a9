package search

import "sync"

// An Incumbent is the best layout so far, its cost, and the best proved bound on any layout's cost.
// Less is better, so a search that maximises holds its values negated. Any thread may use it. Each
// gain is credited, in the trace, to the technique of the run that brings it.
type Incumbent[Layout any] struct {
	changed func(cost, bound int64)

	mu          sync.Mutex
	layout      Layout
	cost, bound int64
}

// NewIncumbent starts from a layout, its cost and a bound. Unless changed is nil, it is called
// whenever the cost or the bound improves, one call at a time, and must not use the incumbent.
func NewIncumbent[Layout any](layout Layout, cost, bound int64, changed func(cost, bound int64)) *Incumbent[Layout] {
	if changed == nil {
		changed = func(int64, int64) {}
	}
	return &Incumbent[Layout]{changed: changed, layout: layout, cost: cost, bound: bound}
}

// Offer builds and keeps a layout of some cost, if that is the least so far.
func (in *Incumbent[Layout]) Offer(run Run, cost int64, build func() Layout) {
	in.mu.Lock()
	defer in.mu.Unlock()
	if cost < in.cost {
		in.layout = build()
		in.lower(run, cost)
	}
}

// Edit changes the layout in place. The edit returns the new cost, which must be no higher.
func (in *Incumbent[Layout]) Edit(run Run, edit func(Layout) (cost int64)) {
	in.mu.Lock()
	defer in.mu.Unlock()
	if cost := edit(in.layout); cost < in.cost {
		in.lower(run, cost)
	}
}

func (in *Incumbent[Layout]) lower(run Run, cost int64) {
	in.cost = cost
	run.Improved()
	in.changed(in.cost, in.bound)
}

// Prove records that no layout costs less than bound.
func (in *Incumbent[Layout]) Prove(run Run, bound int64) {
	in.mu.Lock()
	defer in.mu.Unlock()
	if bound > in.bound {
		in.bound = bound
		run.Bounded()
		in.changed(in.cost, in.bound)
	}
}

// Best returns the layout, its cost and the bound. Where another thread may edit the layout, use View.
func (in *Incumbent[Layout]) Best() (layout Layout, cost, bound int64) {
	in.mu.Lock()
	defer in.mu.Unlock()
	return in.layout, in.cost, in.bound
}

// View holds off every change while it shows the layout, its cost and the bound.
func (in *Incumbent[Layout]) View(look func(layout Layout, cost, bound int64)) {
	in.mu.Lock()
	defer in.mu.Unlock()
	look(in.layout, in.cost, in.bound)
}

// Proved reports whether the bound has met the cost.
func (in *Incumbent[Layout]) Proved() bool {
	_, cost, bound := in.Best()
	return bound >= cost
}
