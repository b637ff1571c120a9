package search

import (
	"runtime"
	"slices"
	"sync"
	"testing"
)

func TestACrewDoesEveryJobOfEveryRoundOnce(t *testing.T) {
	const rounds = 50
	for threads := 1; threads <= 4; threads++ {
		crew, done := NewRun(t.Context(), threads, 0, 0).NewCrew(), make([]int, 40)
		byThread := make([]int, crew.Threads())
		for range rounds {
			crew.Each(len(done), func(thread, job int) {
				done[job]++
				byThread[thread]++ // a race, if two threads share a number
			})
		}
		if slices.Min(done) != rounds || slices.Max(done) != rounds {
			t.Errorf("%d threads did %v in %d rounds", threads, done, rounds)
		}
	}
}

func TestACrewBorrowsOnlyIdleThreads(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	run := NewRun(t.Context(), 2, 0, 0)
	run.idle = newIdleThreads(2, 2)
	crew := run.NewCrew()
	crew.Each(100, func(thread, _ int) {
		if thread != 0 {
			t.Error("a busy thread took a job")
		}
	})
	run.idle.giveBack()
	var arrived sync.WaitGroup
	arrived.Add(2)
	crew.Each(2, func(int, int) {
		arrived.Done()
		arrived.Wait()
	})
	<-run.idle // it comes back
}
