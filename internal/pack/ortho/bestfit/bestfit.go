// Package bestfit packs rectangles by heuristics on a skyline. It finds layouts, and proves nothing.
//
// Each piece has a price, which is higher the harder it will be to lay later. A move is judged by
// that price, less the area that it wastes and a cost for the steps that it leaves in the skyline.
// The first try is a greedy pass in about n log n time. Later ones are beam searches of growing
// width, over the whole board or only the end of the best layout, each with other weights.
package bestfit

import (
	"slices"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/search"
)

// A team is a worker for each thread. They share their best layout between spells of work.
type team struct {
	problem ortho.Problem
	seed    uint64
	job     *job
	workers []*worker
	best    result
}

const (
	// spell is the most effort for which workers go on without hearing of each other.
	spell search.Effort = 20_000_000
	// alone is the effort before a second thread joins. Most problems need less.
	alone search.Effort = 1_000_000
)

// work spends effort on each thread, unless a layout is good enough first.
func (t *team) work(run search.Run, effort search.Effort, enough value) {
	run.Afford(bytesPerPiece * int64(1+t.job.pieces))
	for effort > 0 && t.best.value.less(enough) && run.Err() == nil {
		threads, given := run.Threads, min(effort, spell)
		if len(t.workers) == 0 || t.workers[0].total < alone {
			threads, given = 1, min(given, alone)
		}
		for i := len(t.workers); i < threads; i++ {
			t.workers = append(t.workers, newWorker(t.job, t.seed, i))
		}
		together, stop := run.WithCancel()
		together.Each(threads, func(i int) {
			w := t.workers[i]
			if w.best.value.less(t.best.value) {
				w.best = t.best
			}
			w.work(together, given, enough)
			if !w.best.value.less(enough) {
				stop()
			}
		})
		stop()
		effort -= given
		for _, w := range t.workers {
			if t.best.value.less(w.best.value) {
				t.best = w.best
			}
		}
	}
}

// bytesPerPiece is about what a worker needs for its trees and layouts.
const bytesPerPiece = 400

func (t *team) layout() ortho.Layout { return t.job.layout(t.best.moves, t.best.style.view) }

// New returns a search for a layout of a flat problem, and nil for any other. It never gives up.
func New(p ortho.Problem, seed uint64) ortho.Search {
	if !p.Flat() {
		return nil
	}
	return &fit{team{problem: p, seed: seed}}
}

type fit struct{ team }

func (f *fit) Advance(run search.Run, effort search.Effort) (ortho.Layout, ortho.Outcome) {
	if f.job == nil {
		f.job = newJob(byArea(f.problem))
	}
	enough := f.job.all
	if !f.problem.Gaps {
		enough.worth = f.problem.Board.Area()
	}
	if f.job.all.less(enough) {
		return nil, ortho.GivenUp
	}
	f.work(run, effort, enough)
	if f.best.value.less(enough) {
		return nil, ortho.Unknown
	}
	return f.layout(), ortho.Found
}

// byArea makes each piece worth its area, and leaves out those that no layout needs.
func byArea(p ortho.Problem) ortho.Problem {
	p.Kinds = slices.Clone(p.Kinds)
	for i := range p.Kinds {
		kind := &p.Kinds[i]
		kind.Worth = kind.Sizes[0].Area()
		if p.Gaps {
			kind.Max = kind.Min
		}
	}
	return p
}

// NewOptimiser returns a search for the layout of greatest worth in a flat problem with gaps, and nil
// for any other.
func NewOptimiser(p ortho.Problem, seed uint64) ortho.Heuristic {
	if !p.Flat() || !p.Gaps {
		return nil
	}
	return &optimiser{team{problem: p, seed: seed, job: newJob(p)}}
}

type optimiser struct{ team }

func (o *optimiser) Improve(run search.Run, effort search.Effort) (more bool) {
	o.work(run, effort, o.job.all)
	return o.best.value.less(o.job.all)
}

func (o *optimiser) Best() (ortho.Layout, bool) {
	return o.layout(), o.best.value.required >= o.job.all.required
}

// stripPasses is how many greedy passes Strip takes the best of.
const stripPasses = 6

// Strip lays the required pieces of a flat problem low on its board, by a few greedy passes, and
// returns the height that they reach. The layout is nil if no pass had room for them all.
func Strip(run search.Run, p ortho.Problem, seed uint64) (layout ortho.Layout, height int64) {
	p.Gaps = true
	w := newWorker(newJob(byArea(p)), seed, 0)
	if w.job.pieces == 0 {
		return ortho.Layout{}, 0
	}
	for range stripPasses {
		s := w.nextStyle()
		s.view, w.best = 0, result{}
		w.tries[greedyPass] += usualTries
		w.pass(run, s, nil)
		if w.best.value.less(w.job.all) {
			continue
		}
		layout, height = w.job.layout(w.best.moves, 0), 0
		for _, m := range w.best.moves {
			height = max(height, m.y+m.h)
		}
		w.job.views[0].h = height - 1 // the job is this worker's alone, and its next pass must do better
	}
	return layout, height
}
