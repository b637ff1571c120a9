package inlay

import (
	"cmp"
	"context"
	"math/big"
	"sync/atomic"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/pack"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// A Subset is a choice of pieces that has a solution.
type Subset struct {
	// Pieces has a name for each copy, laid ones included, in the puzzle's order. Of pieces that are
	// interchangeable, the earlier are chosen.
	Pieces []string
	// Total and Distinct are what Count would give for just those pieces. Either is nil if it is unfinished,
	// and Distinct also when symmetry is ignored.
	Total, Distinct *big.Int
	// Found takes the place of an unfinished Total: the solutions that were reached.
	Found *big.Int
}

// CountSubsets is Count, and also counts the solutions for each choice of pieces that their counts allow.
// It takes one search. The subsets with earlier pieces come first.
//
// The totals add up to the answer's. The distinct counts need not, since a mirror may turn one subset into another.
// If the answer is Stopped and has no Total, subsets may be missing.
func CountSubsets(ctx context.Context, p *puzzle.Puzzle, opts Options) (*puzzle.Answer, []Subset, error) {
	j, err := newJob(p, opts)
	switch {
	case err != nil:
		return nil, nil, err
	case j.kind != model.Pieces:
		return nil, nil, words.Errorf("a count by subset is for a puzzle of pieces, not for a jigsaw, a bitmap or an exact-cover problem")
	}
	if err := cmp.Or(opts.refuse("a count by subset", everyExtra...), j.byCells("counting")); err != nil {
		return nil, nil, err
	}
	var reached atomic.Pointer[pack.Census]
	reached.Store(new(pack.Census))
	answer, err := j.count(ctx, func(run search.Run) (*puzzle.Answer, error) {
		census, err := pack.CountSubsets(run, j.searched(), j.merge)
		reached.Store(&census)
		j.total.Store(census.Total)
		return census.Answer(), err
	})
	if err != nil {
		return nil, nil, err
	}
	counted := reached.Load().Subsets()
	subsets := make([]Subset, len(counted))
	for i, s := range counted {
		subsets[i] = Subset{Pieces: s.Pieces, Total: s.Total, Distinct: s.Distinct}
		if answer.Total == nil {
			subsets[i] = Subset{Pieces: s.Pieces, Found: s.Total}
		}
	}
	return answer, subsets, nil
}
