package inlay

import (
	"context"
	"math/big"
	"slices"

	"github.com/inlay/inlay/internal/model/labels"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// A Tally is the number of solutions that leave the cells with some labels open.
type Tally struct {
	Leave []string
	Total *big.Int
}

// CountLeaving counts the solutions for each way to leave open one label of every range, such as
// "Jan..Dec" and "1..31". The range "date" stands for the months, the days and any weekdays. The
// answer has the Total of all the tallies, of which there are none if it is Stopped.
func CountLeaving(ctx context.Context, p *puzzle.Puzzle, ranges []string, opts Options) (*puzzle.Answer, []Tally, error) {
	j, err := newJob(p, opts)
	if err != nil {
		return nil, nil, err
	}
	groups, err := labels.Groups(j.puzzle, ranges) // only pieces have labels, so it refuses the other kinds
	if err != nil {
		return nil, nil, err
	}
	var tallies []Tally
	answer, err := j.count(ctx, "counting", func(run search.Run) (*puzzle.Answer, error) {
		totals, err := j.solver.countLeaving(run, j.puzzle, groups)
		if err != nil {
			return nil, err
		}
		sum := new(big.Int)
		for choice, total := range totals {
			tally := Tally{make([]string, len(groups)), new(big.Int).SetUint64(total)}
			for g, group := range slices.Backward(groups) {
				tally.Leave[g], choice = j.puzzle.Labels[group[choice%len(group)]], choice/len(group)
			}
			tallies = append(tallies, tally)
			sum.Add(sum, tally.Total)
		}
		return &puzzle.Answer{Status: puzzle.Counted, Total: sum}, nil
	})
	return answer, tallies, err
}
