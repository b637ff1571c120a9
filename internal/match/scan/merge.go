package scan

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

// Merge counts a subproblem's layouts, without its weight, a cell at a time. It keeps each state once,
// with the number of ways to reach it. The count is nil if few states are equal, or too many differ
// to fit in the run's memory. That does not depend on the threads.
func (x *Index) Merge(run search.Run, sub search.Subproblem) (*big.Int, error) {
	s := x.setting(sub)
	if s.impossible {
		return new(big.Int), nil
	}
	order := s.rowOrder()
	m := merger{plan: s.plan(order, singly(order)), run: run, from: new(tally), to: new(tally)}
	m.from.reset(m.words, 1)
	m.from[0].add(0, m.root, []uint64{1})
	effort := max(x.Estimate(sub)*trialEffort, trialStates/4)
	workers := make([]mergeWorker, max(run.Threads, 1))
	for depth := range m.steps {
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
		m.to.reset(m.words, (paths.BitLen()+bits.Len(uint(len(x.faces))))/64+1)
		_, held := m.to.size()
		m.bytes.Store(bytes + held)
		m.states.Store(0)
		m.binsTaken.Store(0)

		batches := int((states + maxBatch - 1) / maxBatch)
		search.Together(min(len(workers), batches), func(thread int) { m.work(&workers[thread], depth) })
		if m.givenUp() {
			return nil, run.Err()
		}
		m.from, m.to = m.to, m.from
	}
	return m.from.total(), nil
}

// A merger makes the tally of each depth from the one before.
type merger struct {
	*plan
	run      search.Run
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

// A mergeWorker is one thread's buffers.
type mergeWorker struct {
	queue    []branch
	children []uint64
	// arrivals has the children that are bound for each bin.
	arrivals [len(tally{})][]arrival
}

func (m *merger) work(w *mergeWorker, depth int) {
	for i := m.binsTaken.Add(1); i <= int64(len(m.from)); i = m.binsTaken.Add(1) {
		from := &m.from[i-1]
		for first := 0; first < from.len(); first += maxBatch {
			states := from.states[first*m.words : min(first+maxBatch, from.len())*m.words]
			for w.queue = m.open(depth, states, w.queue); len(w.queue) > 0; {
				if m.givenUp() {
					return
				}
				w.queue, w.children = m.spawn(depth, states, w.queue, w.children, maxBatch)
				made := len(w.children) / m.words
				for n, b := range w.queue[:made] {
					child := w.children[n*m.words:][:m.words]
					hash := search.Hash(0, child) // its lower half picks a bin, and its upper half a place there
					bound := &w.arrivals[hash%uint64(len(m.to))]
					*bound = append(*bound, arrival{hash, child, from.ways(first + b.state())})
				}
				m.deliver(w)
				w.queue = w.queue[:copy(w.queue, w.queue[made:])]
				m.nodes.Add(int64(made))
				m.run.AddNodes(uint64(made))
			}
		}
	}
}

// deliver adds a worker's arrivals to their bins. It comes back to those that another thread has.
func (m *merger) deliver(w *mergeWorker) {
	var states, bytes int64
	for _, wait := range []bool{false, true} {
		for i := range m.to {
			b := &m.to[i]
			if len(w.arrivals[i]) == 0 || !wait && !b.TryLock() {
				continue
			}
			if wait {
				b.Lock()
			}
			states, bytes = states-int64(b.len()), bytes-b.bytes()
			b.addAll(w.arrivals[i])
			states, bytes = states+int64(b.len()), bytes+b.bytes()
			b.Unlock()
			w.arrivals[i] = w.arrivals[i][:0]
		}
	}
	m.states.Add(states)
	m.bytes.Add(bytes)
}
