package search

import (
	"runtime"
	"sync/atomic"
)

// spins take a few tenths of a millisecond, which is a few times what it costs to wake a sleeping thread.
const spins = 1 << 19

// A Crew does rounds of jobs that follow one another closely, such as the steps of a sweep. Its
// threads stay awake for a moment after each round, and then leave by themselves.
type Crew struct {
	idle  idleThreads // nil outside Spread
	awake []atomic.Bool
	round atomic.Pointer[round]
}

type round struct {
	jobs        int64
	do          func(thread, job int)
	taken, done atomic.Int64
	over        chan struct{}
}

// NewCrew returns a crew of the caller's thread, and of those that are idle when a round begins.
func (r Run) NewCrew() *Crew {
	threads := 1
	if r.Threads > 1 { // threads that wait awake must not outnumber the cores
		threads = min(r.Threads, runtime.GOMAXPROCS(0))
	}
	return &Crew{idle: r.idle, awake: make([]atomic.Bool, threads)}
}

// Threads returns the most threads that a round has. They are numbered from 0, which is the caller's.
func (c *Crew) Threads() int { return len(c.awake) }

// Each does a round of so many jobs, begun in order, and returns when all are done.
func (c *Crew) Each(jobs int, do func(thread, job int)) {
	threads := min(c.Threads(), jobs)
	if threads <= 1 {
		for job := range jobs {
			do(0, job)
		}
		return
	}
	r := &round{jobs: int64(jobs), do: do, over: make(chan struct{})}
	c.round.Store(r)
	for thread := 1; thread < threads; thread++ {
		if !c.awake[thread].Load() && c.idle.take() {
			c.awake[thread].Store(true)
			go c.help(thread)
		}
	}
	r.work(0)
	for spin := 0; spin < spins && r.done.Load() < r.jobs; spin++ {
	}
	if r.done.Load() < r.jobs {
		<-r.over
	}
}

// Ranges does a round whose jobs are the numbers below n, at most so many at a time.
func (c *Crew) Ranges(n, length int, do func(thread, from, to int)) {
	c.Each((n+length-1)/length, func(thread, job int) { do(thread, job*length, min((job+1)*length, n)) })
}

func (c *Crew) help(thread int) {
	var last *round
	for spin := 0; spin < spins; spin++ {
		if r := c.round.Load(); r != last {
			r.work(thread)
			last, spin = r, 0
		}
	}
	c.awake[thread].Store(false)
	c.idle.giveBack()
}

func (r *round) work(thread int) {
	var done int64
	for job := r.taken.Add(1) - 1; job < r.jobs; job = r.taken.Add(1) - 1 {
		r.do(thread, int(job))
		done++
	}
	if done > 0 && r.done.Add(done) == r.jobs {
		close(r.over)
	}
}
