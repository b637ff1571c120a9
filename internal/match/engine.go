package match

import (
	"math/big"

	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/search"
)

// An engine searches a jigsaw's perfect layouts.
type engine interface {
	// find returns one that a subproblem has, or nil if there is none. findAny is for the whole
	// jigsaw, and may also use methods that are not complete.
	find(search.Run, search.Subproblem) (jigsaw.Layout, error)
	findAny(search.Run) (jigsaw.Layout, error)
	// findWithin searches the whole jigsaw with about so much more effort.
	findWithin(search.Run, search.Effort) (found jigsaw.Layout, decided bool, err error)

	// forecast returns a rough size for the search of some subproblems, or 0 if there is no telling.
	forecast([]search.Subproblem) float64
	// merged counts by merging equal states, or returns nil if a search is quick or few states are equal.
	merged(search.Run, []search.Subproblem) (*big.Int, error)
	// cursors chooses the technique for an exhaustive search, and cuts the threads down to what it can afford.
	cursors(*search.Run, []search.Subproblem) func(search.Visit) search.Cursor
	technique() *search.Technique
}

func newEngine(run search.Run, j *jigsaw.Jigsaw) (engine, error) {
	if square := j.Square(); square != nil {
		return newSquares(run, square)
	}
	return newPolygons(run, j)
}

// mergeEach adds up the weighted counts of some subproblems, or returns nil once merge does.
func mergeEach(run search.Run, subs []search.Subproblem, merge func(search.Run, search.Subproblem) (*big.Int, error)) (*big.Int, error) {
	run = run.Begin(search.StateMerging)
	defer run.End()
	total := new(big.Int)
	for _, sub := range subs {
		count, err := merge(run, sub)
		if count == nil {
			return nil, err
		}
		total.Add(total, count.Mul(count, new(big.Int).SetUint64(sub.Weight)))
	}
	run.Answered()
	return total, nil
}
