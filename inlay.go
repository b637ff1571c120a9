// Package inlay fits pieces into a region.
//
// Most programs call [Load] and then [Solve], [Count] or [Solutions]. Package puzzle has the types
// that they take and return, and a puzzle can be built there in code too.
//
// The other functions are for these jobs:
//
//   - Other questions about a puzzle: [Random], [Smallest], [Hint], and Options.Apart for burrs.
//   - Many counts at once: [CountSequence], [CountSubsets] and [CountLeaving].
//   - Long counts: [Estimate], Options.Checkpoint, Options.Shard and [Merge].
//   - New puzzles: [Generate] and [Challenges].
//   - Pictures as input: [Assemble] for a jigsaw, and [ReadMosaic] for a LEGO mosaic.
//   - Files and pictures as output: [Write], [Draw], [DrawAll], [DrawBooklet] and [Outlines].
//   - Answers from elsewhere: [Check].
//   - Three small problems in plain Go types: [MinSquares], [ReconstructSquare] and [SolveJigsaw].
//
// A search that ends early, because its context is cancelled or it runs out of time or memory, is
// no error: its answer has the status Stopped. An error that is the user's fault is a
// [*puzzle.Error]. Every layout has passed an independent verifier before it is returned.
//
// Later releases keep all that this package and package puzzle export. They may add fields and
// constants, so name the fields in a struct literal.
package inlay

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"math/big"
	"sync"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/internal/search/tally"
	"github.com/inlay/inlay/internal/verify"
	"github.com/inlay/inlay/puzzle"
)

// Validate returns a copy of the puzzle with every default spelt out, or its first fault.
// The other functions call it themselves.
func Validate(p *puzzle.Puzzle) (*puzzle.Puzzle, error) {
	checked, err := gate.Pass(p)
	return checked.Puzzle, err
}

// Solve returns one answer to the puzzle's goal, or the reason why there is none.
func Solve(ctx context.Context, p *puzzle.Puzzle, opts Options) (*puzzle.Answer, error) {
	j, err := newJob(p, opts)
	if err != nil {
		return nil, err
	}
	if opts.Shard != (puzzle.Shard{}) {
		return nil, words.Errorf("a shard is a share of a count or of a list of all solutions")
	}
	if err := opts.refuse("the search for one solution", withSymmetric); err != nil {
		return nil, err
	}
	if opts.Apart {
		return j.solveApart(ctx)
	}
	if j.puzzle.Goal != puzzle.Fit && !opts.First {
		return j.optimise(ctx)
	}
	if opts.Checkpoint != "" {
		return nil, words.Errorf("a checkpoint is for a count or a goal that optimises, not for the search for one solution")
	}
	if opts.First && j.puzzle.Spacing > 0 {
		return nil, gate.NeedCells(j.puzzle, "the first solution") // spacing would change the order
	}
	if opts.First {
		if err := j.byCells("the first solution"); err != nil {
			return nil, err
		}
	}
	return j.run(ctx, func(run search.Run) (*puzzle.Answer, error) { return j.solver.solve(run, j.searched(), opts.First) })
}

// Count counts the solutions of a puzzle with the goal Fit. A count of zero comes with a reason.
func Count(ctx context.Context, p *puzzle.Puzzle, opts Options) (*puzzle.Answer, error) {
	j, err := newJob(p, opts)
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(opts.refuse("a count", withSymmetric), j.toCount("counting")); err != nil {
		return nil, err
	}
	task, err := j.savedTask()
	if err != nil {
		return nil, err
	}
	answer, err := j.count(ctx, task.Count)
	if err == nil && answer.Status == puzzle.Stopped && opts.Apart {
		j.addFindings(answer)
	}
	return answer, err
}

// savedTask returns a count's task, with any checkpoint.
func (j *job) savedTask() (task tally.Task, err error) {
	task = j.task()
	task.File, err = j.openCount()
	return task, err
}

// Solutions yields every solution of a puzzle with the goal Fit, in constant memory, and then one
// last answer with the status Counted or Stopped. Their order repeats only on one thread.
func Solutions(ctx context.Context, p *puzzle.Puzzle, opts Options) iter.Seq2[*puzzle.Answer, error] {
	return func(yield func(*puzzle.Answer, error) bool) {
		j, err := newJob(p, opts)
		if err == nil && opts.Checkpoint != "" {
			err = words.Errorf("a list cannot be resumed from a checkpoint; cut it into shards instead")
		}
		if err == nil {
			err = j.toCount("listing")
		}
		if err == nil {
			err = j.checkSymmetric()
		}
		if err != nil {
			yield(nil, err)
			return
		}
		if !opts.Distinct && !opts.Symmetric {
			j.merge = puzzle.NoTurn
		}
		listed, ended := int64(0), false
		var visiting sync.Mutex // the command may leave a search behind, which must then yield no more
		visit := func(answer *puzzle.Answer) bool {
			visiting.Lock()
			defer visiting.Unlock()
			if ended {
				return false
			}
			answer, err := j.release(answer)
			listed++
			ended = !yield(answer, err) || err != nil
			return !ended
		}
		last, err := j.count(ctx, func(run search.Run) (*puzzle.Answer, error) {
			if opts.Apart {
				return j.listApart(run, visit)
			}
			if opts.Symmetric {
				return j.task().ListSymmetric(run, opts.Distinct, visit)
			}
			return j.task().List(run, visit)
		})
		visiting.Lock()
		defer visiting.Unlock()
		if ended {
			return
		}
		ended = true
		if err == nil && last.Status == puzzle.Stopped {
			last.Found = big.NewInt(listed)
		}
		yield(last, err)
	}
}

// ErrWrong is wrapped by the error that Check returns for a fault in an answer.
var ErrWrong = errors.New("the answer is wrong")

// Check verifies the layout of an answer, and its value if it has one. It calls none of the
// solvers. An answer that has a Board, as those of Smallest do, is checked on that board.
func Check(p *puzzle.Puzzle, answer *puzzle.Answer) error {
	checked, err := gate.Pass(p)
	if err != nil {
		return err
	}
	if answer == nil {
		return words.Errorf("there is no answer to check")
	}
	if answer.Board == (puzzle.Size{}) {
		err = verify.New(checked).Answer(answer)
	} else {
		err = checkSmallest(checked, answer)
	}
	if err != nil {
		return fmt.Errorf("%w: %w%s", ErrWrong, err, words.FromOrigin(p.Origin))
	}
	// A puzzle or an answer that gives no origin may lie anywhere.
	if none := (puzzle.Cell{}); answer.Origin != p.Origin && answer.Origin != none && p.Origin != none {
		return fmt.Errorf("%w: its origin is %v, and the puzzle's is %v", ErrWrong, answer.Origin, p.Origin)
	}
	return nil
}
