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
	noise = 0.07
	// A load of more than longLoad blocks gets up to maxPasses greedy passes, since its first beam takes long.
	longLoad, maxPasses = 32, 5
	// blame multiplies the weight of a kind that such a pass leaves out.
	blame = 8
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

// NewOptimiser returns a search for the layout of greatest worth.
func NewOptimiser(p ortho.Problem, seed uint64) ortho.Heuristic {
	return &packer{problem: p, seed: seed, optimise: true}
}

type packer struct {
	problem  ortho.Problem
	seed     uint64
	optimise bool

	kinds []kind
	plain []block
	mixed [len(tolerances)][]block
	passes
	lengths   [3]lengths
	loaders   []*loader
	rounds    int
	width     int
	beam      *beam
	exhausted bool
	credit    search.Effort // negative after a turn that went on too long

	mu     sync.Mutex
	layout ortho.Layout // the best, or nil
	worth  int64
}

// passes is the state of the greedy passes that come before any beam.
type passes struct {
	passed      int
	passesOver  bool
	weights     []float64 // of the kinds, in the next pass
	bestWeights []float64
	bestMerit   merit
	longest     int // of the loads, in blocks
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

func (s *packer) Best() (ortho.Layout, bool) { return s.layout, s.layout != nil }

func (s *packer) isDone() bool {
	return s.layout != nil && (!s.optimise || s.worth == s.problem.WorthOfAll())
}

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
		case !s.passesOver:
			s.pass(run, lead)
		case s.beam == nil || s.beam.isOver():
			s.startRound(run, lead)
		case s.beam.judged < len(s.beam.tries):
			// A few short tries are over before other threads have started.
			sharing := threads
			if len(s.beam.tries) < 8*threads && s.longest <= longLoad {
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

// pass makes a greedy pass. Pieces that it should have laid, such as long thin ones, go earlier in the next.
func (s *packer) pass(run search.Run, w *loader) {
	s.passed++
	if s.passed == 1 {
		s.prepare()
	} else {
		s.findLengths(w)
	}
	w.plan = newPlan(s.problem, s.kinds, s.weights, s.plain, s.lengths)
	w.steps += int64(100 * len(s.plain))
	l := w.empty(s.problem)
	w.finish(run, l)
	s.record(l)
	if s.passed == 1 || l.merit.beats(s.bestMerit) {
		s.bestMerit, s.bestWeights = l.merit, slices.Clone(s.weights)
	}
	for k, kind := range s.kinds {
		if l.left[k] > kind.spare {
			s.weights[k] *= blame
		}
	}
	s.longest = max(s.longest, len(l.laid))
	s.passesOver = s.passed == maxPasses || s.longest <= longLoad || l.missing == 0
}

func (s *packer) findLengths(w *loader) {
	for axis := range s.lengths {
		if s.lengths[axis].sums == nil {
			var steps int
			s.lengths[axis], steps = newLengths(s.problem, axis)
			w.steps += int64(steps / 2)
		}
	}
}

// startRound starts the next beam: a wider one, or one as wide with mixed blocks.
func (s *packer) startRound(run search.Run, w *loader) {
	if s.beam != nil && !s.beam.cut && s.width > mixedWidth {
		s.exhausted = true
		return
	}
	s.rounds++
	s.findLengths(w)
	blocks := s.plain
	if s.width >= mixedWidth && s.rounds%2 == 0 {
		blocks = s.nextMixed(w)
	} else {
		// A beam holds two levels of loads, and the square of its width in tries.
		const memoryParts, optionBytes, laidBytes, tryBytes = 8, 4, 512, 256
		memory, loadBytes := run.Memory/memoryParts, int64(optionBytes*(2*len(s.plain)+maxBlocks)+laidBytes*s.longest)
		widest := min(memory/loadBytes, int64(math.Sqrt(float64(memory/tryBytes))))
		s.width = int(max(min(int64(math.Ceil(float64(s.width)*widening)), widest), 2))
	}
	weights := slices.Clone(s.bestWeights)
	rng := rand.New(rand.NewPCG(s.seed, uint64(s.rounds)))
	for k := range weights {
		weights[k] *= math.Exp(noise * rng.NormFloat64())
	}
	w.plan = newPlan(s.problem, s.kinds, weights, blocks, s.lengths)
	w.steps += int64(60 * len(blocks))
	s.beam = newBeam(w, w.empty(s.problem), s.width)
}

func (s *packer) nextMixed(w *loader) []block {
	turn := (s.rounds/2 + 1) % len(tolerances)
	if !s.problem.Gaps {
		turn = slices.Index(tolerances[:], 0)
	}
	if s.mixed[turn] == nil {
		var steps int
		s.mixed[turn], steps = mixedBlocks(s.problem, s.plain, tolerances[turn])
		w.steps += int64(steps)
	}
	return s.mixed[turn]
}

func (s *packer) prepare() {
	s.weights = slices.Repeat([]float64{1}, len(s.problem.Kinds))
	s.plain = plainBlocks(s.problem)
	s.kinds = make([]kind, len(s.problem.Kinds))
	for k, of := range s.problem.Kinds {
		volume := of.Sizes[0].Volume()
		s.kinds[k] = kind{spare: int32(of.Max - of.Min), volume: volume, worth: volume}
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
	var copies int
	var worth int64
	for k, kind := range s.problem.Kinds {
		laid := kind.Max - int(l.left[k])
		copies, worth = copies+laid, worth+int64(laid)*kind.Worth
	}
	if copies > ortho.MostCopies {
		return false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.layout == nil || worth > s.worth {
		s.layout, s.worth = l.layout(copies), worth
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
