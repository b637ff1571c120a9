// Package search holds what every solver shares: a run and its progress, the threads, counted effort,
// the best layout so far, and the named techniques with their trace and switches.
package search

import (
	"context"
	"errors"
	"math/big"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"github.com/inlay/inlay/puzzle"
)

// ErrMemory says that no method fits in the run's memory.
var ErrMemory = errors.New("the search needs more memory than it is allowed")

// A Run is one search. Solvers look at Err at least every few milliseconds, and return it.
type Run struct {
	context.Context
	Threads int
	Memory  int64 // bytes
	Seed    uint64
	Stash   Stash // nil for none
	// Sharded says that other runs search the rest, so the tree must be theirs: that of the first
	// release, whatever the memory.
	Sharded bool
	*Meter

	off   []*Technique
	span  span
	idle  idleThreads // nil outside Spread
	rival *rival
}

// NewRun returns a run with a meter of its own.
func NewRun(ctx context.Context, threads int, memory int64, seed uint64) Run {
	return Run{Context: ctx, Threads: threads, Memory: memory, Seed: seed, Meter: new(Meter), off: switchedOff(ctx)}
}

// Aside returns a run for side work, whose solutions and share do not show as progress.
func (r Run) Aside() Run {
	r.Meter = new(Meter)
	return r
}

// WithCancel returns a run that also ends when cancel is called.
func (r Run) WithCancel() (_ Run, cancel context.CancelFunc) {
	r.Context, cancel = context.WithCancel(r.Context)
	return r, cancel
}

// WithTimeout returns a run that also ends after some time, or when cancel is called.
func (r Run) WithTimeout(limit time.Duration) (_ Run, cancel context.CancelFunc) {
	r.Context, cancel = context.WithTimeout(r.Context, limit)
	return r, cancel
}

// Afford cuts the threads down to those that the memory holds at so many bytes each, or to one.
func (r *Run) Afford(bytes int64) { r.Threads = int(max(min(int64(r.Threads), r.Memory/bytes), 1)) }

// Rand returns the run's random stream of the given number.
func (r Run) Rand(stream uint64) *rand.Rand { return rand.New(rand.NewPCG(r.Seed, stream)) }

// A Meter is a run's progress. Any thread may write it and read it.
type Meter struct {
	nodes atomic.Uint64

	mu    sync.Mutex
	found big.Int
	share float64
	held  bool // the share
	// depthFirst says that the share is of a tree, and symmetric that symmetric solutions are counted next.
	depthFirst, symmetric bool
	best                  *Best
}

// AddNodes records work done.
func (m *Meter) AddNodes(n uint64) { m.nodes.Add(n) }

// AddFound records solutions found.
func (m *Meter) AddFound(n *big.Int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.found.Add(&m.found, n)
}

// SetShare records the estimated part of the search that is done, from 0 to 1.
func (m *Meter) SetShare(share float64) { m.setShare(share, false) }

func (m *Meter) setShare(share float64, depthFirst bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if !m.held {
		m.share, m.depthFirst = share, depthFirst
	}
}

// ExpectSymmetric records that the symmetric solutions will be counted after the total.
func (m *Meter) ExpectSymmetric() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.symmetric = true
}

// SymmetricCost is about how long the symmetric solutions take to count, against a total that merges
// equal states. Beside a depth-first search they take next to no time.
const SymmetricCost = 1

// WholeShare returns the share, with room for any count of the symmetric solutions.
func (m *Meter) WholeShare() float64 {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.symmetric && !m.depthFirst {
		return m.share / (1 + SymmetricCost)
	}
	return m.share
}

// HoldShare keeps the share as it is, or lets it move again. Work that is only put off must not pass for done.
func (m *Meter) HoldShare(held bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.held = held
}

// Read returns what has been recorded.
func (m *Meter) Read() (nodes uint64, found *big.Int, share float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.nodes.Load(), new(big.Int).Set(&m.found), m.share
}

// A Best is the standing of a run that optimises.
type Best struct {
	Value, Bound puzzle.Amount
	// Wide, unless it is nil, takes their place.
	Wide *puzzle.Wide
	// Answer builds an answer that is at least as good. It is safe beside the run's threads.
	Answer func() *puzzle.Answer
}

// Proved reports whether the bound has met the value.
func (b *Best) Proved() bool {
	if b.Wide != nil {
		return b.Wide.Value.Cmp(b.Wide.Bound) == 0
	}
	return b.Value == b.Bound
}

// SetBest records the value of the best answer so far, the proved bound, and how to build the answer.
func (m *Meter) SetBest(value, bound puzzle.Amount, answer func() *puzzle.Answer) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.best = &Best{Value: value, Bound: bound, Answer: answer}
}

// SetBestVolumes is SetBest for areas or volumes of any size.
func (m *Meter) SetBestVolumes(value, bound *big.Int, answer func() *puzzle.Answer) {
	var standing puzzle.Answer
	standing.SetVolumes(value, bound)
	if standing.Wide == nil {
		m.SetBest(*standing.Value, *standing.Bound, answer)
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.best = &Best{Wide: standing.Wide, Answer: answer}
}

// Best returns what SetBest recorded, or nil before the first answer.
func (m *Meter) Best() *Best {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.best
}
