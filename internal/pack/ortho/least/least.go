// Package least fills a rectangle or a box with the fewest or cheapest pieces. Cuts from edge to edge give
// a good layout at once, and a grid of points a bound. Complete searches then close the gap from both
// ends, as far as they can.
package least

import (
	"math"
	"slices"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/pack/ortho/fit"
	"github.com/inlay/inlay/internal/pack/ortho/guillotine"
	"github.com/inlay/inlay/internal/pack/ortho/valley"
	"github.com/inlay/inlay/internal/search"
)

// These are rough choices.
const (
	// A share starts as firstTurn, and doubles up to longestTurn.
	firstTurn, longestTurn search.Effort = 20_000, 20_000_000
	// mostSearched is the most pieces in a layout that a search of skylines has any hope to better.
	mostSearched = 1000
)

// noLayout is the cost before the first layout.
const noLayout = math.MaxInt64

// A method gets turns of so many shares, while it reports that more may bring something.
type method struct {
	technique *search.Technique
	share     search.Effort
	turn      func(run search.Run, effort search.Effort) (more bool)
}

// An Optimiser seeks the least worth. Its Best is safe beside its Improve.
type Optimiser struct {
	worth   func(ortho.Layout) int64
	best    *search.Incumbent[ortho.Layout]
	methods []method
	next    int
	turn    search.Effort
	credit  search.Effort
	// TooMany says that a layout was passed over, for more than ortho.MostCopies.
	TooMany bool
}

func newOptimiser(bound int64, worth func(ortho.Layout) int64) *Optimiser {
	return &Optimiser{worth: worth, best: search.NewIncumbent[ortho.Layout](nil, noLayout, bound, nil), turn: firstTurn}
}

func count(layout ortho.Layout) int64 { return int64(len(layout)) }

// New takes a problem that has no gaps, and no worth under 0.
func New(p ortho.Problem, seed uint64) *Optimiser {
	if largest := allSquaresUpTo(p); largest > 0 {
		return squares(p.Board, largest, seed, func(side int64) int {
			return slices.IndexFunc(p.Kinds, func(kind ortho.Kind) bool { return kind.Sizes[0][0] == side })
		})
	}
	o := newOptimiser(Bound(p), p.Worth)
	o.methods = []method{o.cutting(p, false, o.offer), o.fitting(p, seed)}
	o.addSkylines(p, seed, o.offer)
	return o
}

// Rectangles takes a flat board, for the fewest rectangles that are each no larger than one of some sizes.
// All are of kind 0.
func Rectangles(board ortho.Vec, sizes []ortho.Vec) *Optimiser {
	p := ortho.Problem{Board: board, Kinds: []ortho.Kind{{Max: math.MaxInt32, Worth: 1}}}
	for _, size := range sizes {
		p.Kinds[0].Sizes = append(p.Kinds[0].Sizes, ortho.Vec{min(size[0], board[0]), min(size[1], board[1]), 1})
	}
	o := newOptimiser(Bound(p), count)
	o.methods = []method{o.cutting(p, true, o.offer)}
	return o
}

// Improve gives the methods their turns. What one call overspends is taken from the next.
func (o *Optimiser) Improve(run search.Run, effort search.Effort) (more bool) {
	o.credit += min(effort, search.Unlimited/2)
	for len(o.methods) > 0 && !o.best.Proved() {
		if o.credit <= 0 || run.Err() != nil {
			o.credit = min(o.credit, 0)
			return true
		}
		if o.next >= len(o.methods) {
			o.next, o.turn = 0, min(2*o.turn, longestTurn)
		}
		m, goesOn := o.methods[o.next], false
		run.Use(m.technique, func(run search.Run) { goesOn = m.turn(run, m.share*o.turn) })
		o.credit -= m.share * o.turn
		if goesOn {
			o.next++
		} else {
			o.methods = slices.Delete(o.methods, o.next, o.next+1)
		}
	}
	return false
}

// Best returns the best layout so far, and a worth that none is under.
func (o *Optimiser) Best() (ortho.Layout, int64, ortho.Outcome) {
	switch layout, cost, bound := o.best.Best(); {
	case cost != noLayout:
		return layout, bound, ortho.Found
	case bound == noLayout:
		return nil, bound, ortho.None
	default:
		return nil, bound, ortho.Unknown
	}
}

// WorthOf returns the worth of one of its layouts.
func (o *Optimiser) WorthOf(layout ortho.Layout) int64 { return o.worth(layout) }

// cost returns the worth of the best layout, or noLayout.
func (o *Optimiser) cost() int64 {
	_, cost, _ := o.best.Best()
	return cost
}

type offer func(search.Run, ortho.Layout)

func (o *Optimiser) offer(run search.Run, layout ortho.Layout) {
	o.best.Offer(run, o.worth(layout), func() ortho.Layout { return layout })
}

func (o *Optimiser) cutting(p ortho.Problem, trim bool, offer offer) method {
	cutter := guillotine.NewCutter(p, trim)
	return method{search.Guillotine, 2, func(run search.Run, effort search.Effort) bool {
		layout, more := cutter.Next(run, effort, o.cost())
		if layout != nil {
			offer(run, layout)
		}
		o.TooMany = o.TooMany || cutter.TooMany
		return more
	}}
}

// fitting looks for any layout, while there is none.
func (o *Optimiser) fitting(p ortho.Problem, seed uint64) method {
	var fitter ortho.Search
	return method{search.AnyLayout, 4, func(run search.Run, effort search.Effort) bool {
		if o.cost() != noLayout {
			return false
		}
		if fitter == nil {
			fitter = fit.New(p, seed)
		}
		layout, outcome := fitter.Advance(run, effort)
		switch outcome {
		case ortho.Found:
			o.offer(run, layout)
		case ortho.None:
			o.best.Prove(run, noLayout)
		}
		return outcome == ortho.Unknown
	}}
}

// addSkylines adds two valley searches. One asks for anything better than the best. The other asks
// for little more than the bound, which it raises in strides that grow while the proofs come easily.
func (o *Optimiser) addSkylines(p ortho.Problem, seed uint64, offer offer) {
	r := p.Reduced()
	if len(r.Kinds) == 0 || !valley.Takes(r.Problem) {
		return
	}
	asker := func(choose func(cost, bound int64) int64, refuted func(spent search.Effort)) method {
		var s ortho.Search
		var most int64
		var spent search.Effort
		return method{search.Deepening, 1, func(run search.Run, effort search.Effort) bool {
			best, cost, bound := o.best.Best()
			if cost == noLayout || len(best) > mostSearched {
				return cost == noLayout && o.methods[0].technique != search.Deepening
			}
			if s == nil || most >= cost || most < bound {
				most, spent = choose(cost, bound), 0
				s = valley.Within(r.Problem, most, seed+uint64(most))
			}
			run.Memory /= 2
			layout, outcome := s.Advance(run, effort)
			spent += effort
			switch outcome {
			case ortho.Found:
				offer(run, r.Restore(layout))
			case ortho.None:
				o.best.Prove(run, most+1)
				refuted(spent)
			}
			return outcome != ortho.GivenUp
		}}
	}
	stride, last := int64(1), search.Effort(0)
	o.methods = append(o.methods,
		asker(func(cost, _ int64) int64 { return cost - 1 }, func(search.Effort) {}),
		asker(func(cost, bound int64) int64 { return bound + min(stride-1, (cost-bound-1)/2) }, func(spent search.Effort) {
			if spent <= 2*max(last, o.turn) {
				stride = min(2*stride, 1<<60)
			}
			last = spent
		}))
}
