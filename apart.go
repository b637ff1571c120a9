package inlay

import (
	"context"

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

// solveApart counts the assemblies, and returns one of the highest level.
func (j *job) solveApart(ctx context.Context) (*puzzle.Answer, error) {
	if j.opts.First {
		return nil, words.Errorf("taking apart gives an assembly of the highest level, so it cannot give the first")
	}
	if err := j.toCount(""); err != nil {
		return nil, err
	}
	j.judge.KeepsBest = true
	counted, err := j.countAll(ctx)
	if err != nil {
		return nil, err
	}
	best := j.judge.Best()
	switch {
	case counted.Status == puzzle.Stopped && best == nil:
		return counted, nil
	case best == nil:
		counted.Status = puzzle.Impossible
		return counted, nil
	case counted.Status == puzzle.Stopped && counted.Total == nil:
		best.Status, best.Reason, best.Remedy = puzzle.Feasible, "an assembly of a higher level is not ruled out, since "+counted.Reason, counted.Remedy
	case counted.Status == puzzle.Counted:
		best.Total, best.Distinct, best.Apart = counted.Total, counted.Distinct, counted.Apart
	}
	return j.release(best)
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
