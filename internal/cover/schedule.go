package cover

import (
	"cmp"
	"math"
	"sync"
	"time"

	"github.com/inlay/inlay/internal/base/rank"
	"github.com/inlay/inlay/internal/cover/price"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

const (
	// untiledFavor is how much more effort goes to finding a tiling than to a gap of 1. A rough choice:
	// there is no answer at all until every task has a tiling.
	untiledFavor = 1 << 10
	// reportEvery is about as often as a reader can follow the progress.
	reportEvery = 100 * time.Millisecond
)

// A task improves a part of the layout. No two tasks touch the same cells or stocks.
type task interface {
	// step does a little more. It returns the effort so far.
	step(run search.Run) (effort search.Effort, err error)
	// standing returns the part's cost, or untiled, and its proved bound. It may be called during step.
	standing() (value, bound int64)
}

// An entry is a task, and its standing as the schedule last counted it.
type entry struct {
	task
	value, bound int64
	yielded      search.Effort // what the run's rival has been told of
}

// A schedule shares the threads between tasks.
type schedule struct {
	*problem
	// floor is a bound that was known beforehand.
	floor int64

	mu           sync.Mutex
	value, bound int64 // of the whole canvas; value leaves out the tasks that are untiled
	untiled      int
	waiting      rank.Queue[*entry]
	running      map[*entry]bool
	// longest is a task so large that the others would finish without it. It has a thread to itself.
	longest *entry
	failed  group // one that has no tiling
	err     error
}

// recount brings the totals up to date with a task.
func (s *schedule) recount(e *entry) {
	value, bound := e.standing()
	if bound == price.Impossible {
		s.failed = e.task.(*whole).group
		return
	}
	count := func(sign int) {
		s.bound += int64(sign) * e.bound
		if e.value == untiled {
			s.untiled += sign
		} else {
			s.value += int64(sign) * e.value
		}
	}
	count(-1)
	e.value, e.bound = value, bound
	count(1)
}

// work steps the tasks until all are proved or the run ends. It returns a group that has no tiling,
// if it meets one.
func (s *schedule) work(run search.Run) (failed group, err error) {
	if s.err != nil || run.Err() != nil {
		return nil, cmp.Or(s.err, run.Err())
	}
	inner, stop := run.Aside().WithCancel()
	defer stop()
	s.running = map[*entry]bool{}
	s.report(run)
	stopReports := search.Every(reportEvery, func() { s.report(run) })
	inner.Spread(s.waiting.Len(), func(run search.Run) {
		for s.stepNext(run, stop) {
		}
	})
	stopReports()
	return s.failed, cmp.Or(run.Err(), s.err)
}

// stepNext steps the task whose turn it is, and reports whether there was one. As tasks finish,
// their memory goes to the rest.
func (s *schedule) stepNext(run search.Run, stop func()) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.waiting.Len() == 0 || run.Err() != nil {
		return false
	}
	// Half of the memory is for the running tasks to share, and half for the tilers that wait.
	run.Memory /= 2 * int64(min(run.Threads, s.waiting.Len()+len(s.running)))
	e := s.waiting.Pop()
	s.running[e] = true
	s.mu.Unlock()
	effort, err := e.step(run)
	run.Yield(effort - e.yielded)
	e.yielded = effort
	s.mu.Lock()
	delete(s.running, e)
	s.recount(e)
	switch {
	case s.failed != nil, s.untiled == 0 && s.value <= max(s.floor, s.bound):
		stop()
	case err != nil:
		s.err = cmp.Or(s.err, err)
	case e.value > e.bound:
		s.waiting.Push(e, s.turn(e, effort))
	}
	return true
}

// turn is low for a task that has had little effort for its gap. Effort goes by the gap's square
// root, a rough middle way between equal shares and all to the widest.
func (s *schedule) turn(e *entry, effort search.Effort) float64 {
	switch {
	case e == s.longest:
		return 0
	case e.value == untiled:
		return float64(effort) / untiledFavor
	}
	return float64(effort) / math.Sqrt(float64(e.value-e.bound))
}

func (s *schedule) report(run search.Run) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for e := range s.running {
		s.recount(e)
	}
	if s.untiled == 0 {
		run.SetBest(*s.amount(s.value), *s.amount(max(s.floor, s.bound)), s.soFar)
	}
}

// soFar returns the answer so far, with what the tilers have found in the steps that they are taking.
func (s *schedule) soFar() *puzzle.Answer {
	s.mu.Lock()
	for e := range s.running {
		if w, ok := e.task.(*whole); ok {
			w.keepBest()
		}
	}
	bound := max(s.floor, s.bound)
	s.mu.Unlock()
	return s.snapshot(bound)
}
