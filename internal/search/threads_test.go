package search

import (
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

func TestTogetherRunsEveryThreadAtOnce(t *testing.T) {
	const threads = 5
	var arrived sync.WaitGroup
	arrived.Add(threads)
	runs := make([]int, threads)
	Together(threads, func(thread int) {
		arrived.Done()
		arrived.Wait()
		runs[thread]++
	})
	if slices.Min(runs) != 1 || slices.Max(runs) != 1 {
		t.Errorf("the threads ran %v times", runs)
	}
}

func TestEachDoesEveryJobOnce(t *testing.T) {
	for threads := 1; threads <= 4; threads++ {
		run, done := NewRun(t.Context(), threads, 0, 0), make([]int, 100)
		run.Each(len(done), func(job int) { done[job]++ })
		run.Spread(1, func(run Run) {
			run.Each(len(done), func(job int) { done[job]++ })
			if len(run.idle) != threads-1 {
				t.Errorf("of %d threads, %d are idle again", threads, len(run.idle))
			}
		})
		if slices.Min(done) != 2 || slices.Max(done) != 2 {
			t.Errorf("%d threads did %v in two goes", threads, done)
		}
	}
}

func TestAThreadThatFallsIdleHelpsAndMayEndTheWork(t *testing.T) {
	var started atomic.Int32
	leading, helped := make(chan struct{}), false
	NewRun(t.Context(), 2, 0, 0).Spread(2, func(run Run) {
		if started.Add(1) == 1 {
			<-leading
			return
		}
		run.Assist(func(run Run) {
			close(leading)
			<-run.Done()
		}, func(Run) { helped = true })
	})
	if !helped {
		t.Error("the idle thread did not help")
	}
}

func TestEveryHasFinishedReportingWhenStopped(t *testing.T) {
	began, finished := make(chan struct{}), false
	stop := Every(time.Microsecond, sync.OnceFunc(func() {
		close(began)
		time.Sleep(time.Millisecond)
		finished = true
	}))
	<-began
	stop()
	if !finished {
		t.Error("stop returned during a report")
	}
}
