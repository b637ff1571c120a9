package inlay

import (
	"cmp"
	"context"

	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// Random is Solve for the goal Fit, with a solution that differs with the seed. Solutions are not all
// equally likely.
func Random(ctx context.Context, p *puzzle.Puzzle, opts Options) (*puzzle.Answer, error) {
	const doing = "a random solution"
	j, err := newJob(p, opts)
	if err == nil {
		err = cmp.Or(opts.refuse(doing, everyExtra...), j.byCells(doing))
	}
	if err != nil {
		return nil, err
	}
	return j.run(ctx, func(run search.Run) (*puzzle.Answer, error) { return j.solver.random(run, j.searched()) })
}
