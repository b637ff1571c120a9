package inlay

import (
	"cmp"
	"context"
	"errors"
	"runtime"

	"github.com/dustin/go-humanize"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// withBudgets checks the time, the threads and the memory, and fills in their defaults.
func (opts Options) withBudgets() (Options, error) {
	switch {
	case opts.Time < 0 || opts.CheckpointEvery < 0 || opts.Threads < 0 || opts.Memory < 0:
		return opts, words.Errorf("time, threads and memory cannot be negative")
	case opts.Threads > maxThreads:
		return opts, words.Errorf("%d threads are past the limit of %d", opts.Threads, maxThreads)
	}
	opts.Threads = cmp.Or(opts.Threads, runtime.GOMAXPROCS(0))
	opts.Memory = cmp.Or(opts.Memory, defaultMemory)
	return opts, nil
}

// newRun returns a run that ends with its budgets, for a puzzle of so many cells.
func (opts Options) newRun(ctx context.Context, cells int) (_ search.Run, release func()) {
	cancel := func() {}
	if opts.Time > 0 {
		ctx, cancel = context.WithTimeout(ctx, opts.Time)
	}
	ctx, unguard := search.ConfinementOf(ctx).Guard(ctx, cells)
	return search.NewRun(ctx, opts.Threads, opts.Memory, opts.Seed), func() {
		unguard()
		cancel()
	}
}

func hasOutgrown(run search.Run) bool { return errors.Is(context.Cause(run), search.ErrMemory) }

// stoppedBy returns the answer for an error that says that a run ended early, and nil for any other.
func (opts Options) stoppedBy(run search.Run, err error) *puzzle.Answer {
	switch {
	case errors.Is(err, search.ErrMemory), hasOutgrown(run) && errors.Is(err, context.Canceled):
		return opts.wantingMemory(&puzzle.Answer{Status: puzzle.Stopped})
	case errors.Is(err, context.DeadlineExceeded):
		return &puzzle.Answer{Status: puzzle.Stopped, Reason: "the time ran out"}
	case errors.Is(err, context.Canceled):
		return &puzzle.Answer{Status: puzzle.Stopped, Reason: "the search was interrupted"}
	}
	return nil
}

// wantingMemory says in an answer why its search ended early.
func (opts Options) wantingMemory(answer *puzzle.Answer) *puzzle.Answer {
	answer.Reason = "the search needs more than its limit of " + humanize.IBytes(uint64(opts.Memory)) + " of memory; allow more"
	answer.Remedy = words.Set("memory")
	return answer
}
