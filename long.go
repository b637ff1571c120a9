package inlay

import (
	"cmp"
	"context"
	"time"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/internal/search/tally"
	"github.com/inlay/inlay/puzzle"
)

// Merge adds up the answers that Count or Solutions gave for every shard of a puzzle. It refuses
// shards that are missing, repeated, unfinished or from another run.
func Merge(shards ...*puzzle.Answer) (*puzzle.Answer, error) { return tally.Merge(shards) }

// A Forecast is what Count would take and give.
type Forecast struct {
	// Seconds is on this machine, with the same threads.
	Seconds Range
	// Solutions is the total. It is zero if the sample met none, which does not rule them out.
	Solutions Range
	// Exact says that the count finished during the sample.
	Exact bool
}

// A Range is an estimate, with the least and the most that are believable.
type Range struct {
	Low, Likely, High float64
}

const estimatingTime = 4 * time.Second

// Estimate samples the search for Options.Time, by default 4 seconds, and forecasts the whole count.
// The forecast is nil if ctx ends first, or the search is too deep to sample in that time.
func Estimate(ctx context.Context, p *puzzle.Puzzle, opts Options) (*Forecast, error) {
	effort := cmp.Or(opts.Time, estimatingTime)
	j, err := newJob(p, opts)
	if err != nil {
		return nil, err
	}
	if opts.Shard != (puzzle.Shard{}) || opts.Checkpoint != "" {
		return nil, words.Errorf("an estimate is of the whole count, so it takes no shard or checkpoint")
	}
	j.opts.Time = 0
	var f *tally.Forecast
	_, err = j.count(ctx, "estimating", func(run search.Run) (_ *puzzle.Answer, err error) {
		f, err = j.task().Estimate(run, effort)
		return &puzzle.Answer{Status: puzzle.Counted}, err
	})
	if f == nil {
		return nil, err
	}
	return &Forecast{Seconds: Range(f.Seconds), Solutions: Range(f.Solutions), Exact: f.Exact}, err
}
