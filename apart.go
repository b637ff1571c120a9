package inlay

import (
	"cmp"
	"context"
	"fmt"
	"sync/atomic"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/pack/apart"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// toCount prepares a job that goes through every solution, such as "counting", and may take each apart.
func (j *job) toCount(doing string) error {
	if !j.opts.Apart {
		return j.byCells(doing)
	}
	return j.toTakeApart()
}

func (j *job) toTakeApart() error {
	const takingApart = "taking apart"
	if err := apart.Check(j.puzzle); err != nil {
		return err
	}
	if err := j.needFit(takingApart); err != nil {
		return err
	}
	j.judge = new(apart.Judge)
	return gate.NeedCells(j.puzzle, takingApart)
}

// addFindings adds to the reason of a stopped count what it knows to come apart.
func (j *job) addFindings(a *puzzle.Answer) {
	if found := j.judge.Findings(); found.Apart > 0 {
		a.Reason = fmt.Sprintf("so far %s can be taken apart, at levels up to %d, but %s", words.Count(int(found.Apart), "solution"), found.Level, a.Reason)
	}
}

// solveApart returns an assembly of the highest level.
func (j *job) solveApart(ctx context.Context) (*puzzle.Answer, error) {
	if j.opts.First {
		return nil, words.Errorf("taking apart gives an assembly of the highest level, so it cannot give the first")
	}
	if err := j.toTakeApart(); err != nil {
		return nil, err
	}
	j.judge.KeepsBest = true
	task, err := j.savedTask()
	if err != nil {
		return nil, err
	}
	var meanwhile atomic.Pointer[puzzle.Answer]
	last, err := j.count(ctx, func(run search.Run) (*puzzle.Answer, error) {
		if task.File == nil && apart.IsFlush(run, j.puzzle) {
			return j.anyApart(run)
		}
		if j.puzzle.Gaps { // a count may then search for hours where the gaps allow no solution
			first, comesApart, err := j.firstApart(run)
			if err != nil {
				return nil, err
			}
			if comesApart {
				meanwhile.Store(first)
			}
		}
		return task.Count(run)
	})
	if err != nil {
		return nil, err
	}
	best := cmp.Or(j.judge.Best(), meanwhile.Load())
	switch {
	case last.Status == puzzle.Counted && best == nil:
		last.Status = puzzle.Impossible
		return last, nil
	case last.Status == puzzle.Solved || best == nil:
		return last, nil
	case last.Status == puzzle.Counted:
		best.Total, best.Distinct, best.Apart = last.Total, last.Distinct, last.Apart
	case last.Total == nil:
		best.Status, best.Reason, best.Remedy = puzzle.Feasible, "an assembly of a higher level is not ruled out, since "+last.Reason, last.Remedy
	}
	return j.release(best)
}

// firstApart finds any solution, or why there is none, and tries to take that one apart.
func (j *job) firstApart(run search.Run) (first *puzzle.Answer, comesApart bool, err error) {
	first, err = j.solver.solve(run.Aside(), j.puzzle, false)
	if err == nil && first.Status == puzzle.Solved {
		comesApart, err = apart.NewTaker(run, j.puzzle).TakeApart(first)
	}
	return first, comesApart, err
}

// anyApart returns the first assembly that it finds to come apart, or else the count of those that do not.
func (j *job) anyApart(run search.Run) (*puzzle.Answer, error) {
	first, comesApart, err := j.firstApart(run)
	if err != nil || comesApart || first.Status != puzzle.Solved {
		return first, err
	}
	first = nil
	last, err := j.listApart(run, func(a *puzzle.Answer) bool {
		first = a
		return false
	})
	if first != nil {
		return first, nil
	}
	return last, err
}

// listApart is a count that visits each assembly which comes apart, on the caller's goroutine.
func (j *job) listApart(run search.Run, visit func(*puzzle.Answer) bool) (*puzzle.Answer, error) {
	var last *puzzle.Answer
	var err error
	found := make(chan *puzzle.Answer)
	j.judge.Each = func(run search.Run, answer *puzzle.Answer) error {
		select {
		case found <- answer:
			return nil
		case <-run.Done():
			return run.Err()
		}
	}
	run, cancel := run.WithCancel()
	go func() {
		defer close(found)
		last, err = j.task().Count(run)
	}()
	defer func() {
		cancel()
		for range found { // the count has ended when it closes
		}
	}()
	for answer := range found {
		if !visit(answer) {
			return nil, context.Canceled
		}
	}
	return last, err
}
