package inlay

import (
	"cmp"
	"context"
	"errors"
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
	// Solutions is the total. It is zero if the sample met none, which does not rule them out, and
	// math.MaxFloat64 if a total that is known is larger still.
	Solutions Range
	// Exact says that the count finished during the sample.
	Exact bool
	// AtLeast says that only Seconds.Low can be trusted, since the count was still slowing down, or had
	// its total and not yet its distinct solutions. It may then take far longer than Seconds.High.
	AtLeast bool
}

// A Range is an estimate, with the least and the most that are believable.
type Range struct {
	Low, Likely, High float64
}

// With no time given, an estimate takes estimatingTime. If preparing the search has used that up, as it
// may for a hard jigsaw, it starts again with patientTime.
const estimatingTime, patientTime = 4 * time.Second, 16 * time.Second

// Estimate samples the search for Options.Time, by default 4 seconds or up to 20 if need be, and forecasts the whole count.
// The forecast is nil if ctx ends first, or the search is too large to sample in that time and memory.
func Estimate(ctx context.Context, p *puzzle.Puzzle, opts Options) (*Forecast, error) {
	forecast, _, err := EstimateOrExplain(ctx, p, opts)
	return forecast, err
}

// EstimateOrExplain is Estimate, and where there is no forecast gives an answer that is Stopped and says why.
func EstimateOrExplain(ctx context.Context, p *puzzle.Puzzle, opts Options) (*Forecast, *puzzle.Answer, error) {
	j, err := newJob(p, opts)
	if err != nil {
		return nil, nil, err
	}
	if opts.Shard != (puzzle.Shard{}) || opts.Checkpoint != "" {
		return nil, nil, words.Errorf("an estimate is of the whole count, so it takes no shard or checkpoint")
	}
	if err := cmp.Or(opts.refuse("an estimate", withSymmetric), j.toCount("estimating")); err != nil {
		return nil, nil, err
	}
	j.opts.Time = cmp.Or(opts.Time, estimatingTime)
	var f *tally.Forecast
	answer, err := j.run(ctx, func(run search.Run) (_ *puzzle.Answer, err error) {
		f, err = j.task().Estimate(run)
		if errors.Is(run.Err(), context.Canceled) || f == nil {
			err = cmp.Or(err, run.Err(), context.DeadlineExceeded)
		}
		return &puzzle.Answer{Status: puzzle.Counted}, err
	})
	if err != nil || answer.Status == puzzle.Stopped {
		if err == nil && ctx.Err() == nil && answer.Remedy == nil {
			if opts.Time == 0 {
				opts.Time = patientTime
				return EstimateOrExplain(ctx, p, opts)
			}
			answer.Reason, answer.Remedy = "no sample of the search was finished; allow longer", words.Set("time")
		}
		return nil, answer, err
	}
	return &Forecast{Seconds: Range(f.Seconds), Solutions: Range(f.Solutions), Exact: f.Exact, AtLeast: f.AtLeast}, nil, nil
}
