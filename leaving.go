package inlay

import (
	"cmp"
	"context"
	"math/big"
	"slices"
	"sync/atomic"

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
	answer, tallies, err := CountLeavingSoFar(ctx, p, ranges, opts)
	if err != nil || answer.Status == puzzle.Stopped {
		return answer, nil, err
	}
	return answer, tallies, nil
}

// CountLeavingSoFar is like CountLeaving, but keeps the tallies if it is Stopped once the search has
// begun. Each then has only the solutions found so far, and the answer's Found is their sum.
func CountLeavingSoFar(ctx context.Context, p *puzzle.Puzzle, ranges []string, opts Options) (*puzzle.Answer, []Tally, error) {
	j, err := newJob(p, opts)
	if err != nil {
		return nil, nil, err
	}
	groups, err := labels.Groups(j.puzzle, ranges) // only pieces have labels, so it refuses the other kinds
	if err != nil {
		return nil, nil, err
	}
	if err := cmp.Or(opts.refuse("a count for each label", withSymmetric, withApart), j.needFit("counting")); err != nil {
		return nil, nil, err
	}
	var reached atomic.Pointer[[]uint64]
	reached.Store(new([]uint64))
	answer, err := j.count(ctx, func(run search.Run) (*puzzle.Answer, error) {
		totals, err := j.solver.countLeaving(run, j.puzzle, groups)
		reached.Store(&totals)
		return &puzzle.Answer{Status: puzzle.Counted}, err
	})
	if err != nil {
		return nil, nil, err
	}
	var tallies []Tally
	sum := new(big.Int)
	for choice, total := range *reached.Load() {
		tally := Tally{make([]string, len(groups)), new(big.Int).SetUint64(total)}
		for g, group := range slices.Backward(groups) {
			tally.Leave[g], choice = j.puzzle.Labels[group[choice%len(group)]], choice/len(group)
		}
		tallies = append(tallies, tally)
		sum.Add(sum, tally.Total)
	}
	if answer.Status == puzzle.Stopped {
		answer.Found = sum
	} else {
		answer.Total = sum
	}
	return answer, tallies, nil
}
