package tally

import (
	"context"
	"math/big"

	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/internal/search/checkpoint"
	"github.com/inlay/inlay/puzzle"
)

// A Judge says which of a count's solutions come apart. It sees each on the thread that found it.
type Judge interface {
	// Bench returns the function to which one thread hands its solutions. An error ends the count.
	Bench(search.Run) func(solution []int32, tag int) error
	// Findings returns what is known of the solutions so far, and Resume takes up what was.
	Findings() *checkpoint.Findings
	Resume(search.Run, *checkpoint.Findings) error
	// Conclude adds the findings to the answer of a count that is finished.
	Conclude(search.Run, *puzzle.Answer) error
}

// judged runs a search whose cursors take their visits from newVisit. Those are nil if there is no judge.
func (t Task) judged(run search.Run, work func(run search.Run, newVisit func() search.Visit) error) error {
	if t.Judge == nil {
		return work(run, func() search.Visit { return nil })
	}
	inner := run
	ctx, fail := context.WithCancelCause(run.Context)
	defer fail(nil)
	inner.Context = ctx
	err := work(inner, func() search.Visit {
		judge := t.Judge.Bench(inner)
		return func(solution []int32, tag int) bool {
			err := judge(solution, tag)
			if err != nil {
				fail(err)
			}
			return err == nil
		}
	})
	if inner.Err() != nil && run.Err() == nil {
		return context.Cause(inner)
	}
	if err == nil {
		err = run.Err() // the last solution may have gone unjudged
	}
	return err
}

// share is search.Share under the judge.
func (t Task) share(run search.Run, subs []search.Subproblem, newCursor func(search.Visit) search.Cursor) (total *big.Int, err error) {
	err = t.judged(run, func(run search.Run, newVisit func() search.Visit) (err error) {
		total, err = search.Share(run, subs, func() search.Cursor { return newCursor(newVisit()) })
		return err
	})
	return total, err
}

// mergeFindings adds up what the shards found to come apart. If nothing does, the reason names the fewest pieces.
func mergeFindings(merged *puzzle.Answer, shards []*puzzle.Answer) {
	merged.Apart = new(big.Int)
	var locked *puzzle.Answer
	for _, a := range shards {
		merged.Apart.Add(merged.Apart, a.Apart)
		merged.Level = max(merged.Level, a.Level)
		if e := a.Evidence; e != nil && e.Kind == puzzle.Locked && (locked == nil || len(e.Pieces) < len(locked.Evidence.Pieces)) {
			locked = a
		}
	}
	if merged.Apart.Sign() > 0 {
		merged.Reason, merged.Evidence = "", nil
	} else if locked != nil {
		merged.Reason, merged.Evidence = locked.Reason, locked.Evidence
	}
}
