package inlay

import (
	"context"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// Random is Solve for the goal Fit, with a solution that differs with the seed. Solutions are not all
// equally likely.
func Random(ctx context.Context, p *puzzle.Puzzle, opts Options) (*puzzle.Answer, error) {
	j, err := newJob(p, opts)
	if err != nil {
		return nil, err
	}
	if opts.First || opts.Checkpoint != "" || opts.Shard != (puzzle.Shard{}) {
		return nil, words.Errorf("a random solution is not the first, and has neither a checkpoint nor shards")
	}
	if err := j.byCells("a random solution"); err != nil {
		return nil, err
	}
	return j.run(ctx, func(run search.Run) (*puzzle.Answer, error) { return j.solver.random(run, j.searched()) })
}
