// Package pack fits pieces on a board. It turns a puzzle into an exact-cover problem, finds its
// symmetries, and says why there is no solution when there is none.
//
// The cheap proofs come first (refute.go). A large board with many copies is then tried in parts: cut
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
	f := place.NewField(p)
	if why := Refute(run, f); why != nil {
		return explain(run, f, why), nil
	}
	placements, found, err := wholeTask(f).find(run)
	if err == nil && found && first {
		placements, err = leastOf(run, f, placements)
	}
	switch {
	case err != nil:
		return nil, err
	case !found:
		return explain(run, f, wholeTask(f).exhausted(run)), nil
	}
	return solved(f, placements), nil
}
