// Package spaces loads boxes into a larger one. It lays blocks of boxes in the corners of the maximal
// empty spaces (Parreño and others), and steers by a beam search that judges each choice by finishing
// the load greedily (Araya and Riff). The beam widens from round to round. It proves nothing.
package spaces

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/search"
)

const (
	// stepEffort is what a look at one space, block or neighbour takes.
	stepEffort search.Effort = 3
	// threadEffort is the least turn that is worth sharing between threads.
	threadEffort search.Effort = 1_000_000
	// widening is by how much each beam is wider than the last, which about doubles its work.
	widening = 1.42
	// mixedWidth is the width from which every other beam has mixed blocks, which take a while to find.
	mixedWidth = 4
	// noise is how far the kinds' weights are spread, so that no two rounds make the same mistakes.
	noise = 0.2
	// roundingError is well over the relative error of a sum of volumes.
	roundingError = 1e-9
)

// New returns a search for a layout with at least the least copies of each kind, or nil for a flat problem.
func New(p ortho.Problem, seed uint64) ortho.Search {
	if p.Flat() {
		return nil
	}
	return &packer{problem: p, seed: seed}
}

// NewOptimiser returns a search for the layout of greatest worth. Its bound is only the worth of all copies.
func NewOptimiser(p ortho.Problem, seed uint64) ortho.Optimiser {
	return &packer{problem: p, seed: seed, optimise: true}
}

type packer struct {
	problem  ortho.Problem
	seed     uint64
	optimise bool

	rng          *rand.Rand
	kinds        []kind
	plain, mixed []block
	lengths      [3]lengths
	loaders      []*loader
	rounds       int
	width        int
	beam         *beam
	exhausted    bool
	credit       search.Effort // negative after a turn that went on too long

	mu     sync.Mutex
	layout ortho.Layout // the best, or nil
	worth  int64
}

func (s *packer) Advance(run search.Run, effort search.Effort) (ortho.Layout, ortho.Outcome) {
	more := s.Improve(run, effort)
	switch {
	case s.layout != nil:
		return s.layout, ortho.Found
	case more:
		return nil, ortho.Unknown
	}
	return nil, ortho.GivenUp
}

func (s *packer) Best() (ortho.Layout, int64, ortho.Outcome) {
	if s.layout == nil {
		return nil, s.bound(), ortho.Unknown
	}
	return s.layout, s.bound(), ortho.Found
}

// bound returns the worth of all copies, up to the most that any layout has.
func (s *packer) bound() (bound int64) {
	const most = 1 << 62
	for _, kind := range s.problem.Kinds {
		if kind.Worth > 0 && int64(kind.Max) > (most-bound)/kind.Worth {
			return most
		}
		bound += int64(kind.Max) * kind.Worth
	}
	return bound
}

func (s *packer) Offer(layout ortho.Layout) {
	if worth := s.problem.Worth(layout); s.layout == nil || worth > s.worth {
		s.layout, s.worth = append(ortho.Layout{}, layout...), worth
	}
}

func (s *packer) isDone() bool { return s.layout != nil && (!s.optimise || s.worth == s.bound()) }

func (s *packer) Improve(run search.Run, effort search.Effort) (more bool) {
	threads := 1
	if effort >= threadEffort {
		threads = max(run.Threads, 1)
	}
	for len(s.loaders) < threads {
		s.loaders = append(s.loaders, new(loader))
	}
	lead := s.loaders[0]
	for s.credit = min(s.credit, 0) + effort; s.credit > 0 && !s.exhausted && !s.isDone() && run.Err() == nil; {
		lead.steps = 0
		switch {
		case s.beam == nil || s.beam.isOver():
			s.startRound(run, lead)
		case s.beam.judged < len(s.beam.tries):
			sharing := threads
			if len(s.beam.tries) < 8*threads && len(s.problem.Kinds) < 50 {
				sharing = 1
			}
			s.beam.judge(run, s.loaders[:sharing], int64(min(s.credit, math.MaxInt32)/stepEffort)+1, s.record)
		default:
			s.beam.descend(lead)
		}
		s.credit -= search.Effort(lead.steps+1) * stepEffort
	}
	return !s.exhausted && !s.isDone()
}

// startRound makes the first greedy pass, or else starts the next beam.
func (s *packer) startRound(run search.Run, w *loader) {
	p := s.problem
	weights := slices.Repeat([]float64{1}, len(p.Kinds))
	s.rounds++
	if s.rounds == 1 {
		s.prepare()
		w.plan = newPlan(p, s.kinds, weights, s.plain, s.lengths)
		w.steps += int64(100 * len(s.plain))
		l := w.empty(p)
		w.finish(run, l)
		s.record(l)
		return
	}
	if s.beam != nil && !s.beam.cut && s.width > mixedWidth {
		s.exhausted = true
		return
	}
	if s.rounds == 2 {
		s.rng = rand.New(rand.NewPCG(s.seed, 0))
		for axis := range s.lengths {
			var steps int
			s.lengths[axis], steps = newLengths(p, axis)
			w.steps += int64(steps / 2)
		}
	}
	blocks := s.plain
	if s.width >= mixedWidth && s.rounds%2 == 0 {
		if s.mixed == nil {
			var tried int
			s.mixed, tried = mixedBlocks(p, s.plain)
			w.steps += int64(3*tried + 200*len(s.mixed))
		}
		blocks = s.mixed
	} else {
		// A beam holds two levels of loads, and the square of its width in tries.
		loadBytes := int64(4*len(s.plain) + 4*maxBlocks + 512*len(w.trial.laid))
		widest := min(run.Memory/8/loadBytes, int64(math.Sqrt(float64(run.Memory/2048))))
		s.width = int(max(min(int64(math.Ceil(float64(s.width)*widening)), widest), 1))
	}
	if s.rounds > 2 {
		for k := range weights {
			weights[k] = math.Exp(noise * s.rng.NormFloat64())
		}
	}
	w.plan = newPlan(p, s.kinds, weights, blocks, s.lengths)
	w.steps += int64(60 * len(blocks))
	s.beam = newBeam(w, w.empty(p), s.width)
}

func (s *packer) prepare() {
	s.plain = plainBlocks(s.problem)
	s.kinds = make([]kind, len(s.problem.Kinds))
	for k, of := range s.problem.Kinds {
		volume := of.Sizes[0].Volume()
		s.kinds[k] = kind{spare: int32(of.Max - of.Min), urgency: volume, worth: volume}
		if s.optimise {
			s.kinds[k].worth = float64(of.Worth)
		}
	}
}

// record keeps a finished load if it is a layout and the best, and reports whether the search is over.
func (s *packer) record(l *load) (over bool) {
	if l.missing > 0 || !s.problem.Gaps && !s.isFull(l) {
		return false
	}
	var worth int64
	for k, kind := range s.problem.Kinds {
		worth += int64(kind.Max-int(l.left[k])) * kind.Worth
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.layout == nil || worth > s.worth {
		s.layout, s.worth = l.layout(), worth
	}
	return s.isDone()
}

// isFull reports whether a load leaves no gap.
func (s *packer) isFull(l *load) bool {
	filled := 0.0
	for _, laid := range l.laid {
		filled += laid.block.filled
	}
	if filled < (1-roundingError)*s.problem.Board.Volume() {
		return false
	}
	empty := s.problem.Board.ExactVolume()
	for k, kind := range s.problem.Kinds {
		copies := big.NewInt(int64(kind.Max) - int64(l.left[k]))
		empty.Sub(empty, copies.Mul(copies, kind.Sizes[0].ExactVolume()))
	}
	return empty.Sign() == 0
}
