package tally

import (
	"math/big"

	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// Foldable is what the space of a puzzle with a board can do besides.
type Foldable interface {
	// HasSymmetry reports whether any move but the identity merges solutions.
	HasSymmetry() bool
	// EachSymmetric visits once each solution that such a move keeps, until visit returns false. With
	// distinct, it gives nil in place of each that is not the first of its set.
	EachSymmetric(run search.Run, distinct bool, visit func(*puzzle.Answer) bool) error
}

// ListSymmetric is List for the solutions that some move of Merge keeps. It visits them all, unless distinct is set.
func (t Task) ListSymmetric(run search.Run, distinct bool, visit func(*puzzle.Answer) bool) (*puzzle.Answer, error) {
	space, why, err := t.Open(run, t.Puzzle, t.Merge)
	if err != nil {
		return nil, err
	}
	var seen, visited int64
	if why == nil {
		folds := space.(Foldable)
		if err := folds.EachSymmetric(run, distinct, func(answer *puzzle.Answer) bool {
			seen++
			if answer == nil {
				return true
			}
			visited++
			return visit(answer)
		}); err != nil {
			return nil, err
		}
		why = t.noneSymmetric(folds)
	}
	answer := &puzzle.Answer{Status: puzzle.Counted, Total: big.NewInt(seen), Reason: "these are only the symmetric ones"}
	if distinct {
		answer.Distinct = big.NewInt(visited)
	}
	if seen == 0 {
		answer.Reason, answer.Remedy, answer.Evidence = why.Reason, why.Remedy, why.Evidence
	}
	return answer, nil
}

func (t Task) noneSymmetric(folds Foldable) *puzzle.Answer {
	moves := "rotation or reflection"
	if t.Merge == puzzle.Rotate {
		moves = "rotation"
	}
	why := &puzzle.Answer{Reason: "none can be symmetric, since no " + moves + " keeps the board, what is laid on it and the set of pieces", Evidence: &puzzle.Evidence{Kind: puzzle.Exhausted}}
	if folds.HasSymmetry() {
		why.Reason = "none is symmetric: no " + moves + " of the board turns a solution into itself"
	}
	return why
}
