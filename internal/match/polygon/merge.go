package polygon

import (
	"math/big"
	"math/rand/v2"
	"slices"

	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/match/states"
	"github.com/inlay/inlay/internal/search"
)

const (
	// mostMergedWords keeps a sweep from a jigsaw with thousands of kinds, whose states are never equal.
	mostMergedWords = 32
	// batch is the states that a sweep takes, and makes, at a time.
	batch = 2048
	// probeNodes is about the length of all the random paths that estimate the size of a search.
	probeNodes = 1 << 16
)

// Merge counts a subproblem's layouts, without its weight, a cell at a time and with equal states
// merged. The count is nil if that does not pay.
func (x *Index) Merge(run search.Run, sub search.Subproblem) (*big.Int, error) {
	s := x.newSweep(x.plan(sub, x.byRows))
	if s.impossible {
		return new(big.Int), nil
	}
	if x.Frame.Wraps() {
		if other := x.newSweep(x.plan(sub, !x.byRows)); other.end < s.end {
			s = other
		}
	}
	p := s.plan
	if s.words > mostMergedWords {
		return nil, nil
	}
	// A state ends with its slack, which follows from the rest.
	root := append(s.root(p.left), uint64(p.slack))
	for i, f := range p.given {
		s.open(root, i, f)
	}
	return states.Count(run, states.Search{Root: root, Depths: len(p.stages) - len(p.given), MostChildren: len(x.faces), Batch: batch,
		PlainNodes: x.Estimate(run, sub), NewBreeder: s.newBreeder})
}

// A sweep's states have the label that is wanted in each open join.
type sweep struct {
	*plan
	*packing
	// plentiful marks the kinds that cannot run out. They are not counted, so that more states are equal.
	// Slack only prunes, and is then not counted either.
	plentiful []bool
	hasSlack  bool
}

func (x *Index) newSweep(p *plan) sweep {
	steps := make([]step, len(p.stages))
	for i, stage := range p.stages {
		steps[i] = stage.step
	}
	plentiful := make([]bool, len(x.Kinds))
	for kind := range plentiful {
		plentiful[kind] = x.IsPlentiful(int32(kind))
	}
	return sweep{p, pack(steps, p.left, len(x.Mate)-1), plentiful, !slices.Contains(plentiful, true)}
}

// open lays a face at a step, but for taking its tile.
func (s sweep) open(state []uint64, step int, f face) {
	for _, closed := range s.closing[step] {
		closed.set(state, 0)
	}
	for _, out := range s.opening[step] {
		out.set(state, uint64(s.wantedBy(f, out.join)))
	}
}

func (s sweep) newBreeder() states.Breeder {
	words := s.words + 1
	children, wanted := make([]uint64, 0, batch*words), make([]jigsaw.Label, 0, s.Degree)
	return func(depth int, parents []uint64, into *states.Nursery) {
		depth += len(s.given)
		stage := &s.stages[depth]
		for parent := range len(parents) / words {
			state := parents[parent*words:][:words]
			wanted = wanted[:0]
			for _, f := range s.closing[depth] {
				wanted = append(wanted, jigsaw.Label(f.get(state)))
			}
			for entries := stage.lookUp(wanted); stage.more(&entries); entries.at++ {
				e := &stage.entries[entries.at]
				if s.counts[e.kind].get(state) == 0 || (slack(state[s.words])-e.cost)&overdrafts != 0 || !stage.isPlain() && !s.allows(stage, e, state, wanted) {
					continue
				}
				children = append(children, state...)
				child := children[len(children)-words:]
				if s.hasSlack {
					child[s.words] -= uint64(e.cost)
				}
				if !s.plentiful[e.kind] {
					s.counts[e.kind].decrement(child)
				}
				s.open(child, depth, e.face)
				into.Add(parent, child)
				if len(children) < cap(children) {
					continue
				}
				children = children[:0]
				if !into.Deliver() {
					return
				}
			}
		}
		children = children[:0]
		into.Deliver()
	}
}

func (s sweep) allows(stage *stage, e *entry, state []uint64, wanted []jigsaw.Label) bool {
	for _, kind := range stage.due {
		if left := s.counts[kind].get(state); left > 1 || left == 1 && kind != e.kind {
			return false
		}
	}
	return s.meets(e.face, stage.joins, wanted) && !slices.Contains(stage.barred, e.face)
}

// Estimate is Knuth's estimate of the nodes in a subproblem's search, from random paths.
func (x *Index) Estimate(run search.Run, sub search.Subproblem) (nodes float64) {
	c, rng := x.Cursor(nil).(*cursor), rand.New(rand.NewPCG(0, 0)) // the run's seed must not sway the choice of method
	c.Start(sub)
	left := slices.Clone(c.left)
	probes := max(probeNodes/len(x.Cells), 1)
	for probe := 0; probe < probes && !c.impossible && run.Err() == nil; probe++ {
		copy(c.left, left)
		c.enter(c.top, c.slack)
		for ways := 1.0; c.depth < len(c.stages); {
			children := c.untried(c.depth)
			if children == 0 {
				break
			}
			ways *= float64(children)
			nodes += ways / float64(probes)
			var e *entry
			for range 1 + rng.IntN(children) {
				e = c.next(&c.stages[c.depth], &c.levels[c.depth])
			}
			c.descend(e)
		}
	}
	return nodes
}
