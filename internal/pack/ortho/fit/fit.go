// Package fit says whether rectangles or boxes fit a board. No one method wins on every problem, so
// all that apply take turns, which grow longer from round to round.
package fit

import (
	"slices"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/pack/ortho/bestfit"
	"github.com/inlay/inlay/internal/pack/ortho/corners"
	"github.com/inlay/inlay/internal/pack/ortho/glue"
	"github.com/inlay/inlay/internal/pack/ortho/guillotine"
	"github.com/inlay/inlay/internal/pack/ortho/pallet"
	"github.com/inlay/inlay/internal/pack/ortho/project"
	"github.com/inlay/inlay/internal/pack/ortho/raster"
	"github.com/inlay/inlay/internal/pack/ortho/refute"
	"github.com/inlay/inlay/internal/pack/ortho/relations"
	"github.com/inlay/inlay/internal/pack/ortho/spaces"
	"github.com/inlay/inlay/internal/pack/ortho/valley"
	"github.com/inlay/inlay/internal/search"
)

// An engine's start returns nil for a problem that it does not take.
type engine struct {
	technique *search.Technique
	start     func(p ortho.Problem, seed uint64) ortho.Search
	// share is the length of its turns, against the others'.
	share search.Effort
}

// engines are in the order of their turns. Each gets a reduced problem with at least one piece.
var engines = []engine{
	{search.Proofs, refute.New, 1},
	{search.Pallets, pallet.New, 16},
	{search.BestFit, bestfit.New, 4},
	{search.Guillotine, guillotine.New, 4},
	{search.Valleys, valley.New, 8},
	{search.Glue, glue.New, 4},
	{search.Projection, project.New, 8},
	{search.Corners, corners.New, 8},
	{search.Spaces, spaces.New, 4},
	{search.Relations, relations.New, 4},
	{search.Raster, raster.New, 4},
}

// A share starts as firstTurn, which settles a few pieces, and doubles up to longestTurn, so that no
// method waits long for another.
const firstTurn, longestTurn search.Effort = 10_000, 20_000_000

type portfolio struct {
	problem ortho.Reduction
	seed    uint64
	running []runner
	next    int           // the runner whose turn it is
	turn    search.Effort // of one share, in this round
	had     search.Effort // by that runner, of its turn
}

type runner struct {
	engine
	search ortho.Search // nil before its first turn
}

// New returns the search for any layout of a problem. It costs little until it is advanced.
func New(p ortho.Problem, seed uint64) ortho.Search {
	if p.Gaps {
		p = p.Least()
	}
	f := &portfolio{problem: p.Reduced(), seed: seed, turn: firstTurn}
	for _, e := range engines {
		f.running = append(f.running, runner{engine: e})
	}
	return f
}

func (f *portfolio) Advance(run search.Run, effort search.Effort) (ortho.Layout, ortho.Outcome) {
	switch {
	case len(f.problem.Kinds) == 0 && f.problem.Gaps:
		return nil, ortho.Found
	case len(f.problem.Kinds) == 0:
		return nil, ortho.None
	}
	for effort > 0 && run.Err() == nil {
		if len(f.running) == 0 {
			return nil, ortho.GivenUp
		}
		if f.next == len(f.running) {
			f.next, f.turn = 0, min(2*f.turn, longestTurn)
		}
		r := &f.running[f.next]
		given := min(effort, r.share*f.turn-f.had)
		switch layout, outcome := f.advance(run, r, given); outcome {
		case ortho.Found, ortho.None:
			return f.problem.Restore(layout), outcome
		case ortho.GivenUp:
			f.running, f.had = slices.Delete(f.running, f.next, f.next+1), 0
		default:
			effort, f.had = effort-given, f.had+given
			if f.had == r.share*f.turn {
				f.next, f.had = f.next+1, 0
			}
		}
	}
	return nil, ortho.Unknown
}

func (f *portfolio) advance(run search.Run, r *runner, effort search.Effort) (layout ortho.Layout, outcome ortho.Outcome) {
	if r.search == nil && !run.Off(r.technique) {
		r.search = r.start(f.problem.Problem, f.seed)
	}
	if r.search == nil {
		return nil, ortho.GivenUp
	}
	run.Use(r.technique, func(run search.Run) {
		layout, outcome = r.search.Advance(run, effort)
		if outcome == ortho.Found || outcome == ortho.None {
			run.Answered()
		}
	})
	return layout, outcome
}
