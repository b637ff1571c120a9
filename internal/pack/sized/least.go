package sized

import (
	"slices"

	"github.com/inlay/inlay/internal/pack/optimise"
	"github.com/inlay/inlay/internal/pack/ortho/least"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// Cheapest returns the fewest or cheapest layout that it finds before the run ends, or why there is none.
func (t *Task) Cheapest(run search.Run) (*puzzle.Answer, error) {
	unit := puzzle.Amount(t.worthUnit.Int64())
	if t.Gaps {
		return t.cheapestWithGaps(run)
	}
	cells := t.cellFormOf(t.Problem)
	if why := t.refute(run, t.Problem, cells); why != nil {
		return why, nil
	}
	if err := checkCopies(t.Problem); err != nil {
		return nil, err
	}
	c := &contest{
		coordinates: least.New(t.Problem, run.Seed), unit: unit, answer: t.Answer,
		impossible: func(run search.Run) *puzzle.Answer { return t.exhausted(run, t.Problem, cells) },
	}
	if cells == nil {
		return c.solve(run)
	}
	c.cells, c.byCells = *cells, func(run search.Run) (*puzzle.Answer, error) { return optimise.Solve(run, cells.puzzle) }
	if cells.puzzle != t.Puzzle {
		cells.puzzle.Goal = puzzle.Cheapest
		for k, kind := range cells.reduction.Kinds {
			cells.puzzle.Pieces[k].Cost = new(puzzle.Amount(kind.Worth) * unit)
		}
		c.restore = func(small *puzzle.Answer) *puzzle.Answer {
			answer := t.Answer(cells.layout(small))
			answer.Value = small.Value
			return answer
		}
	}
	return c.solve(run)
}

// cheapestWithGaps lays nothing but what must be laid, since no cost is under 0.
func (t *Task) cheapestWithGaps(run search.Run) (*puzzle.Answer, error) {
	due := *t.Puzzle
	due.Pieces = slices.Clone(due.Pieces)
	for i, piece := range due.Pieces {
		due.Pieces[i].Count = puzzle.Exactly(piece.Count.Min)
	}
	answer, err := NewTask(&due).Fit(run)
	if err != nil || answer.Status == puzzle.Impossible {
		return answer, err
	}
	var value puzzle.Amount
	for _, kind := range t.Kinds {
		value += puzzle.Amount(int64(kind.Min) * kind.Worth * t.worthUnit.Int64())
	}
	answer.Status, answer.Value, answer.Bound = puzzle.Optimal, &value, new(value)
	return answer, nil
}
