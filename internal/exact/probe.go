package exact

import (
	"iter"
	"math"
	"math/big"
	"math/rand/v2"

	"github.com/inlay/inlay/internal/exact/symmetry"
	"github.com/inlay/inlay/internal/search"
)

// A probe is one random path down the tree, from which Knuth's method estimates the tree's size. These
// numbers trade a better estimate against the time that it takes, and are rough choices.
const (
	// turnNodes is the most that probes may cost, in nodes, between two looks at the context.
	turnNodes = 1 << 16
	// sizeEffort is the part of a search that is spent on guessing its size.
	sizeEffort = 1.0 / 128
	// roughError is how many times too low a first guess is taken to be at worst.
	roughError = 16
	// The first guess makes a probe for every optionsPerProbe options, and costs at most roughNodes.
	optionsPerProbe, roughNodes = 16, turnNodes / 16
	// The second makes at most carefulProbes, and costs at most carefulNodes.
	carefulProbes, carefulNodes = 1024, 2 * turnNodes
	// A guess makes its probes in so many turns at least.
	leastTurns = 4
	// A probe costs probeNodes to start, and a node for every bitsPerNode that it reads.
	probeNodes, bitsPerNode = 16, 1 << 15
	// Where one node in plentifulNodes is a solution, few partial ones are dead ends and many leave the
	// same rest. A sweep may then expect plentifulStates for each node, however short it is.
	plentifulNodes, plentifulStates = 16, 0.25
)

// sizes estimates the nodes that are left when the symmetry is broken, by random probes from a fixed
// stream, so that the run's seed changes no choice. A rough guess comes first, and then a more careful
// one if a sweep may hang on it. The size is infinite if probes are too dear.
func (t tree) sizes(run search.Run, m *merger) iter.Seq[float64] {
	return func(yield func(float64) bool) {
		cost := t.probeCost()
		if cost > turnNodes {
			yield(math.Inf(1))
			return
		}
		rng := rand.New(rand.NewPCG(1, 1))
		guess := func(probes float64) float64 {
			turn := math.Ceil(min(probes/leastTurns, turnNodes/cost))
			var sum, found, made float64
			for made == 0 || made < probes && run.Err() == nil {
				nodes, solutions := t.table.Estimate(search.Whole, rng, int(turn))
				sum += float64(nodes * turn) // the conversion forbids a fused multiply-add
				found += float64(solutions * turn)
				made += turn
			}
			nodes := sum / made / float64(max(len(m.group), 1))
			if found*plentifulNodes > sum {
				m.states = plentifulStates * nodes
			}
			return nodes
		}
		first := min(float64(1+t.Len()/optionsPerProbe), roughNodes/cost)
		rough := guess(first)
		if !yield(rough) {
			return
		}
		probes := min(rough*sizeEffort, carefulNodes) / cost
		_, matters := m.limit(m.stake(float64(rough * roughError)))
		if matters && probes > first {
			yield(guess(min(probes, carefulProbes)))
		}
	}
}

// merge counts by merging states, unless a search looks better or a sweep expects more states than most.
func (t tree) merge(run search.Run, m *merger, most float64) (*big.Int, error) {
	if run.Off(search.Frontier) {
		return nil, nil
	}
	for nodes := range t.sizes(run, m) {
		if !math.IsInf(nodes, 1) {
			m.eliminator.expected = nodes
		}
		total, err := m.count(run, nodes, most)
		if total != nil || err != nil {
			return total, err
		}
	}
	return nil, nil
}

// probeCost returns the cost of one probe, in nodes. It reads the whole table at each level.
func (t tree) probeCost() float64 {
	if t.table == nil {
		return math.Inf(1)
	}
	bits := float64(t.Len()) * float64(len(t.Items))
	// The levels are the items over an option's length, which is bits / Size.
	bitsRead := bits * bits / float64(t.Size()+1)
	return probeNodes + float64(bitsRead/bitsPerNode)
}

// branches breaks the symmetry for a depth-first search.
func (t tree) branches(run search.Run, group symmetry.Group) []symmetry.Branch {
	if len(group) < 2 || run.Off(search.Symmetry) {
		return symmetry.Break(t.Matrix, nil, nil)
	}
	run = run.Begin(search.Symmetry)
	defer run.End()
	if t.probeCost() > turnNodes {
		return symmetry.Break(t.Matrix, group, nil)
	}
	return symmetry.Break(t.Matrix, group, symmetry.Room(t.Matrix))
}
