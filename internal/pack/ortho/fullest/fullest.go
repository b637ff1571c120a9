// Package fullest finds the layout of rectangles or boxes that is worth the most, with a proved bound.
//
// Several methods take turns. Layouts come from the heuristics for mixed pieces, and from package pallet
// where copies are plentiful. Package bound lowers the bound. A search of the sets of pieces closes the
// gap from both ends (sets.go), and remembers which fit (judge.go).
package fullest

import (
	"slices"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/pack/ortho/bestfit"
	"github.com/inlay/inlay/internal/pack/ortho/bound"
	"github.com/inlay/inlay/internal/pack/ortho/pallet"
	"github.com/inlay/inlay/internal/pack/ortho/spaces"
	"github.com/inlay/inlay/internal/search"
)

const (
	// A share of a round starts as firstTurn, and doubles up to longestTurn. From sideBySide on it pays to
	// give methods threads of their own.
	firstTurn, sideBySide, longestTurn search.Effort = 20_000, 500_000, 10_000_000
	// A method has a small share or a large one.
	small, large search.Effort = 1, 4
	// A small share is cut to one part in idleCut, while it has brought nothing for idleAfter.
	idleAfter, idleCut search.Effort = 2_000_000, 4
	// Where a layout has more than fewPieces, the search of sets seldom ends, and gets the small share.
	fewPieces = 24
)

type runner struct {
	technique *search.Technique // nil for a method that names its own
	share     search.Effort
	method    method
	idle      search.Effort // since it last found or proved something
}

// effort returns the length of its turn in a round.
func (r *runner) effort(turn search.Effort) search.Effort {
	if r.share == small && r.idle > idleAfter {
		return turn / idleCut
	}
	return r.share * turn
}

func (r *runner) take(run search.Run, turn search.Effort, s *standing) {
	if r.technique != nil {
		run = run.Begin(r.technique)
		defer run.End()
	}
	need, most, effort := s.need, s.bound, r.effort(turn)
	if !r.method(run, effort, s) {
		r.method = nil
	}
	r.idle += effort
	if s.need != need || s.bound != most {
		r.idle = 0
	}
}

// An Optimiser seeks the greatest worth of a problem.
type Optimiser struct {
	standing standing
	seed     uint64
	running  []runner
	turn     search.Effort // 0 before the first
}

// New returns the optimiser of a reduced problem with gaps. Exact is nil unless worths are rounded.
func New(p ortho.Problem, exact *Exact, seed uint64) *Optimiser {
	if len(p.Kinds) < 2 { // copies of one kind are ranked right by any worth
		exact = nil
	}
	return &Optimiser{standing: standing{problem: p, exact: exact, worth: -1, bound: bound.Volume(p).Ceiling(p)}, seed: seed}
}

// start chooses the methods, in the order of their turns.
func (o *Optimiser) start(run search.Run) {
	p, seed, s := o.standing.problem, o.seed, &o.standing
	o.turn = firstTurn
	add := func(technique *search.Technique, share search.Effort, m method) {
		if technique == nil || !run.Off(technique) {
			o.running = append(o.running, runner{technique: technique, share: share, method: m})
		}
	}
	if !slices.ContainsFunc(p.Kinds, func(kind ortho.Kind) bool { return kind.Min > 0 }) {
		s.offer(run, nil)
	}
	if s.settled() {
		return
	}
	prover := bound.NewProver(run, p)
	s.bound = prover.Bound
	loader := pallet.NewLoader(p)
	if loader != nil {
		add(search.Pallets, large, loading(loader))
	}
	forSets, forMixing := large, small
	if MostPieces(p) > fewPieces {
		forSets, forMixing = small, large
	}
	single, forBounds := len(p.Kinds) == 1, small
	if single {
		forMixing, forBounds = small, large
	}
	switch {
	case !p.Flat():
		add(search.Spaces, forMixing, optimising(spaces.NewOptimiser(p, seed)))
	case !single || len(o.running) == 0:
		add(search.BestFit, forMixing, optimising(bestfit.NewOptimiser(p, seed)))
	}
	add(nil, forBounds, proving(prover))
	if s.worth < 0 {
		add(nil, large, fittingLeast(p, seed))
	}
	hasSpare := func(kind ortho.Kind) bool { return kind.Max > kind.Min }
	if worth := p.WorthOfAll(); worth <= s.bound && worth < ortho.MostWorth && !single && slices.ContainsFunc(p.Kinds, hasSpare) {
		add(nil, large, fittingAll(p, worth, seed))
	}
	if sets := newSets(p, seed); sets != nil {
		add(search.Sets, forSets, sets.improve)
	}
}

// Round gives each method a turn. It returns their effort, and whether more rounds may bring something.
func (o *Optimiser) Round(run search.Run) (spent search.Effort, more bool) {
	if o.turn == 0 {
		o.start(run)
	}
	for _, r := range o.running {
		spent += r.effort(o.turn)
	}
	if run.Threads > 1 && o.turn >= sideBySide {
		standings, each := slices.Repeat([]standing{o.standing}, len(o.running)), run
		each.Threads = max(run.Threads/len(o.running), 1)
		run.Each(len(o.running), func(i int) { o.running[i].take(each, o.turn, &standings[i]) })
		for i := range standings {
			o.standing.merge(&standings[i])
		}
	} else {
		for i := 0; i < len(o.running) && !o.standing.settled() && run.Err() == nil; i++ {
			o.running[i].take(run, o.turn, &o.standing)
		}
	}
	o.running = slices.DeleteFunc(o.running, func(r runner) bool { return r.method == nil })
	o.turn = min(2*o.turn, longestTurn)
	return spent, len(o.running) > 0 && !o.standing.settled()
}

// A Standing is the best layout so far, and the bound.
type Standing struct {
	// Layout builds it, on any thread and at any time. While there is none it is nil, and Worth is -1.
	Layout func() ortho.Layout
	Copies []int // of each kind
	// Bound is Worth once the layout is proved the best, or there is proved to be none: that is Settled.
	Worth, Bound int64
	Settled      bool
}

// Standing returns the best so far, without the cost of building its layout.
func (o *Optimiser) Standing() Standing {
	s := &o.standing
	if s.settled() {
		return Standing{s.layout, s.copies, s.worth, s.worth, true}
	}
	return Standing{s.layout, s.copies, s.worth, max(s.bound, s.worth+1), false}
}

// Offer hands it a layout that was found in another way.
func (o *Optimiser) Offer(layout ortho.Layout) { o.standing.offer(search.Run{}, layout) }

// Prove hands it a bound that was found in another way.
func (o *Optimiser) Prove(most int64) { o.standing.prove(search.Run{}, most) }
