// Package states counts the paths through a search a depth at a time. It keeps each state once, with
// the number of ways to reach it: the transfer-matrix method.
package states

import (
	"math"
	"math/big"
	"math/bits"
	"sync/atomic"

	"github.com/inlay/inlay/internal/search"
)

// A merged node costs as much as dozens of a plain search, so merging must earn its limits. They grow
// with its gain, which is how many paths a state stands for.
const (
	// With a gain of 1 it may have so many states at a depth, and this part of a plain search's nodes.
	trialStates = 1 << 17
	trialEffort = 1.0 / 4096
	// From this gain on the effort grows no more, and only memory limits the states.
	ampleGain = 64
)

// A Search is a tree whose states are some words each.
type Search struct {
	Root   []uint64
	Depths int
	// MostChildren bounds those of one state, and Batch is the most states to breed from at once.
	MostChildren, Batch int
	// PlainNodes is about what a depth-first search would take.
	PlainNodes float64
	// NewBreeder returns one thread's breeder.
	NewBreeder func() Breeder
}

// A Breeder passes the children of some states at a depth to a nursery, until that takes no more.
type Breeder func(depth int, states []uint64, into *Nursery)

// Count returns the number of paths to the last depth. It is nil if few states are equal, or too
// many differ to fit in the run's memory. That does not depend on the threads.
func Count(run search.Run, s Search) (*big.Int, error) {
	m := merger{Search: s, run: run, words: len(s.Root), from: new(tally), to: new(tally)}
	m.from.reset(m.words, 1)
	m.from[0].add(0, s.Root, []uint64{1})
	effort := max(s.PlainNodes*trialEffort, trialStates/4)
	nurseries := make([]Nursery, max(run.Threads, 1))
	for depth := range s.Depths {
		states, bytes := m.from.size()
		if states == 0 {
			break
		}
		paths := m.from.total()
		ways, _ := paths.Float64()
		gain := min(ways/float64(states), ampleGain)
		m.mostStates, m.mostNodes = int64(gain*trialStates), int64(min(gain*effort, 1<<62))
		if gain == ampleGain {
			m.mostStates = math.MaxInt32
		}
		m.to.reset(m.words, (paths.BitLen()+bits.Len(uint(s.MostChildren)))/64+1)
		_, held := m.to.size()
		m.bytes.Store(bytes + held)
		m.states.Store(0)
		m.binsTaken.Store(0)

		batches := (states + int64(s.Batch) - 1) / int64(s.Batch)
		search.Together(int(min(int64(len(nurseries)), batches)), func(thread int) { m.work(&nurseries[thread], depth) })
		if m.givenUp() {
			return nil, run.Err()
		}
		m.from, m.to = m.to, m.from
	}
	return m.from.total(), nil
}

// A merger makes the tally of each depth from the one before.
type merger struct {
	Search
	run      search.Run
	words    int
	from, to *tally

	binsTaken atomic.Int64
	// These only grow within a depth, so whether they pass their limits does not depend on the order of the work.
	states, nodes, bytes  atomic.Int64
	mostStates, mostNodes int64
}

func (m *merger) givenUp() bool {
	// As much memory again may be garbage from growing.
	return m.states.Load() > m.mostStates || m.nodes.Load() > m.mostNodes || 2*m.bytes.Load() > m.run.Memory || m.run.Err() != nil
}

func (m *merger) work(n *Nursery, depth int) {
	if n.merger == nil {
		n.merger, n.breed = m, m.NewBreeder()
	}
	for i := m.binsTaken.Add(1); i <= int64(len(m.from)); i = m.binsTaken.Add(1) {
		n.parents = &m.from[i-1]
		for n.first = 0; n.first < n.parents.len() && !m.givenUp(); n.first += m.Batch {
			n.breed(depth, n.parents.states[n.first*m.words:min(n.first+m.Batch, n.parents.len())*m.words], n)
		}
	}
}

// A Nursery takes one thread's new states to the next depth.
type Nursery struct {
	merger *merger
	breed  Breeder
	// The batch starts at the state first of the bin parents.
	parents *bin
	first   int
	// arrivals has the children that are bound for each bin.
	arrivals [len(tally{})][]arrival
}

// Add takes a child of one of the batch's states. The child must stay as it is until Deliver.
func (n *Nursery) Add(parent int, child []uint64) {
	hash := search.Hash(0, child) // its lower half picks a bin, and its upper half a place there
	bound := &n.arrivals[hash%uint64(len(n.arrivals))]
	*bound = append(*bound, arrival{hash, child, n.parents.ways(n.first + parent)})
}

// Deliver adds the children to their bins, and reports whether more are wanted. It comes back to the
// bins that another thread has.
func (n *Nursery) Deliver() (more bool) {
	m := n.merger
	var nodes, states, bytes int64
	for _, wait := range []bool{false, true} {
		for i := range m.to {
			b := &m.to[i]
			if len(n.arrivals[i]) == 0 || !wait && !b.TryLock() {
				continue
			}
			if wait {
				b.Lock()
			}
			states, bytes = states-int64(b.len()), bytes-b.bytes()
			b.addAll(n.arrivals[i])
			states, bytes = states+int64(b.len()), bytes+b.bytes()
			b.Unlock()
			nodes, n.arrivals[i] = nodes+int64(len(n.arrivals[i])), n.arrivals[i][:0]
		}
	}
	m.states.Add(states)
	m.bytes.Add(bytes)
	m.nodes.Add(nodes)
	m.run.AddNodes(uint64(nodes))
	return !m.givenUp()
}
