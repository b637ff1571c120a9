// Package pack fits pieces on a board. It turns a puzzle into an exact-cover problem, finds its
// symmetries, and says why there is no solution when there is none.
//
// A board with room to spare gets a greedy pass (loose.go), and then come the cheap proofs (refute.go).
// A large set is tried by a beam that needs no matrix. A large board with many copies is then tried in parts: cut
// into boxes (blocks.go, boxes.go), matched if the pieces are dominoes (pairs.go), or filled a window
// at a time (windows.go). Anything else goes to the exact-cover engines whole (model.go).
//
// Every puzzle here has passed the gate. Any layout that keeps its rules is a solution, whatever its goal.
package pack

import (
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// Solve returns one solution, the lexicographically first if asked, or why there is none.
func Solve(run search.Run, p *puzzle.Puzzle, first bool) (*puzzle.Answer, error) {
	return SolveField(run, place.NewField(p), first)
}

// SolveField is Solve, for a caller that has the puzzle's field.
func SolveField(run search.Run, f *place.Field, first bool) (*puzzle.Answer, error) {
	placements, why, err := wholeTask(f).solve(run)
	if err == nil && why == nil && first {
		placements, err = leastOf(run, f, placements)
	}
	switch {
	case err != nil:
		return nil, err
	case why != nil:
		return Explain(run, f, why), nil
	}
	return solved(f, placements), nil
}

// solve returns one solution, or why there is none. A greedy pass goes first, since it costs less than the proofs.
func (t task) solve(run search.Run) (placements []puzzle.Placement, why *puzzle.Answer, err error) {
	if laid, found := t.byGreed(run); found {
		return laid.named(t.field, t.kinds), nil, nil
	}
	if why := t.refute(run); why != nil {
		return nil, why, nil
	}
	placements, found, err := t.find(run)
	if err != nil || found {
		return placements, nil, err
	}
	return nil, t.exhausted(run), nil
}
