package inlay

import (
	"context"
	"errors"
	"time"

	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// How long the command waits for a solver whose run has ended. These are rough choices.
const (
	windDown = 400 * time.Millisecond
	// outgrownWindDown is shorter, since a solver that has outgrown its memory may still be filling more.
	outgrownWindDown = 50 * time.Millisecond
	// answerTime, for each cell, lets an optimiser build its answer.
	answerTime = time.Microsecond
)

// impatiently leaves a solver behind if it is slow to stop, and gives the best that it has reported.
// That is only for a process which is about to end. A checkpoint is worth waiting for.
func (j *job) impatiently(solve step) step {
	return func(run search.Run) (*puzzle.Answer, error) {
		if c := search.ConfinementOf(run); c == nil || !c.Brief || j.opts.Checkpoint != "" {
			return solve(run)
		}
		var answer *puzzle.Answer
		done := make(chan error, 1)
		go func() {
			var err error
			answer, err = solve(run)
			done <- err
		}()
		select {
		case err := <-done:
			return answer, err
		case <-run.Done():
		}
		select {
		case err := <-done:
			return answer, err
		case <-time.After(j.patience(run)):
		}
		if best := run.Best(); best != nil && j.optimises {
			return best.Answer(), nil
		}
		return nil, run.Err()
	}
}

func (j *job) patience(run search.Run) time.Duration {
	building := answerTime * time.Duration(j.cells())
	switch cause := context.Cause(run); {
	case j.optimises && run.Best() != nil:
		return windDown + building
	case errors.Is(cause, search.ErrMemory):
		return outgrownWindDown
	case j.optimises && errors.Is(cause, context.DeadlineExceeded):
		return windDown + building + search.Overtime
	}
	return windDown
}

// cells returns the size of the puzzle: the cells of its board and pieces, its tiles beyond those that
// the board holds, and the items of all its options. Boxes that are too large for cells count one each.
func (j *job) cells() int {
	p := j.searched()
	if !gate.FitsCells(p) {
		return len(p.Pieces)
	}
	cells := len(p.Tiles) + len(p.Polygons)
	if p.Board != nil {
		cells = max(cells, p.Board.Len())
		if width, height, _ := p.Board.Size(); p.Catalog != nil { // a bitmap's tables span its empty cells too
			cells = width * height
		}
	}
	for _, piece := range p.Pieces {
		cells += piece.Shape.Len()
	}
	for _, option := range p.Options {
		cells += len(option)
	}
	return cells
}
