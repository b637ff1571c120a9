package search

import (
	"context"
	"sync"
	"sync/atomic"
	"time"
)

// Together runs work on so many threads at once, and returns when all are done. Thread 0 is the
// caller's own, and always runs.
func Together(threads int, work func(thread int)) {
	var others sync.WaitGroup
	for thread := 1; thread < threads; thread++ {
		others.Go(func() { work(thread) })
	}
	work(0)
	others.Wait()
}

// idleThreads holds a token for each of a run's threads that has nothing to do.
type idleThreads chan struct{}

func newIdleThreads(threads, busy int) idleThreads {
	idle := make(idleThreads, threads)
	for range threads - busy {
		idle <- struct{}{}
	}
	return idle
}

// take reports whether it got a thread. Outside Spread there always is one.
func (idle idleThreads) take() bool {
	select {
	case <-idle:
		return true
	default:
		return idle == nil
	}
}

func (idle idleThreads) giveBack() {
	if idle != nil {
		idle <- struct{}{}
	}
}

// Spread runs work on some of the run's threads at once. The rest, and each whose work returns, are
// idle, and help those that call Each or Assist, or have a Crew.
func (r Run) Spread(busy int, work func(Run)) {
	busy = max(min(busy, r.Threads), 1)
	r.idle = newIdleThreads(max(r.Threads, 1), busy)
	Together(busy, func(int) {
		work(r)
		r.idle.giveBack()
	})
}

// Each does so many jobs, begun in order, on the caller's thread and those that are idle meanwhile.
// Outside Spread, all the run's other threads are idle.
func (r Run) Each(jobs int, do func(job int)) {
	var taken atomic.Int64
	work := func() {
		for job := int(taken.Add(1)) - 1; job < jobs; job = int(taken.Add(1)) - 1 {
			do(job)
		}
	}
	if r.idle == nil {
		Together(min(r.Threads, jobs), func(int) { work() })
		return
	}
	r.Assist(func(Run) { work() }, func(Run) { work() })
}

// Assist runs lead, and help on each thread that is idle meanwhile. Their run ends once one of them
// returns, and Assist returns when all have.
func (r Run) Assist(lead, help func(Run)) {
	if r.Threads <= 1 {
		lead(r)
		return
	}
	if r.idle == nil {
		r.idle = newIdleThreads(r.Threads, 1)
	}
	r, stop := r.WithCancel()
	var helpers sync.WaitGroup
	var recruit func()
	recruit = func() {
		select {
		case <-r.idle:
			defer r.idle.giveBack()
			if r.Err() == nil {
				helpers.Go(recruit)
				help(r)
				stop()
			}
		case <-r.Done():
		}
	}
	helpers.Go(recruit)
	lead(r)
	stop()
	helpers.Wait()
}

// Every calls report at each interval, beside the threads that search. No call is under way once
// stop has returned.
func Every(interval time.Duration, report func()) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var reporter sync.WaitGroup
	reporter.Go(func() {
		for ticks := time.Tick(interval); ; {
			select {
			case <-ctx.Done():
				return
			case <-ticks:
				report()
			}
		}
	})
	return func() {
		cancel()
		reporter.Wait()
	}
}
