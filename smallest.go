package inlay

import (
	"cmp"
	"context"
	"fmt"

	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/pack/smallest"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/internal/verify"
	"github.com/inlay/inlay/puzzle"
)

// Smallest finds the rectangle or box of least area or volume on which the puzzle has a solution with at
// least one piece. The puzzle's own board is not used: its lattice says which of the two is sought.
//
// The answer has that Board, its area as the Value, and a Bound that no board's is under. It is Solved
// only if the two are equal, and else Feasible, or Stopped if there is no layout yet. By default the
// search gets 10 seconds.
func Smallest(ctx context.Context, p *puzzle.Puzzle, opts Options) (*puzzle.Answer, error) {
	j, err := newJob(p, opts)
	if err == nil {
		err = cmp.Or(opts.refuse("the search for the smallest board", everyExtra...), gate.NeedAnyBoard(model.Checked{Puzzle: j.puzzle, Kind: j.kind}))
	}
	if err != nil {
		return nil, err
	}
	j.opts.Time, j.optimises = cmp.Or(j.opts.Time, optimisingTime), true
	return j.run(ctx, func(run search.Run) (*puzzle.Answer, error) { return smallest.Solve(run, j.puzzle) })
}

// checkSmallest verifies an answer on the board that it brings.
func checkSmallest(p model.Checked, answer *puzzle.Answer) error {
	if err := gate.NeedAnyBoard(p); err != nil {
		return fmt.Errorf("it names a board of its own, but %v", err)
	}
	moved, err := gate.Pass(model.OnBoard(p.Puzzle, answer.Board))
	if err != nil {
		return fmt.Errorf("its board %v does not suit the puzzle: %v", answer.Board, err)
	}
	return verify.Smallest(moved, answer)
}

// onItsBoard returns the puzzle that an answer solves: p, with any board that the answer brings.
func onItsBoard(p *puzzle.Puzzle, answer *puzzle.Answer) *puzzle.Puzzle {
	if p == nil || p.Board == nil || answer == nil || answer.Board == (puzzle.Size{}) {
		return p
	}
	return model.OnBoard(p, answer.Board)
}
