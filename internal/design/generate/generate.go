// Package generate makes new puzzles from a seed.
//
// A design is a solved puzzle: a board cut into pieces, or a label on each join. To make it unique,
// it is changed a little at a time, and a change is kept if it adds no solutions: a local search.
// Choices depend on the seed and on counts, never on time or on the order of a search, so every
// machine makes the same puzzle.
package generate

import (
	"math/rand/v2"

	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/internal/search/tally"
	"github.com/inlay/inlay/puzzle"
)

// A design is a puzzle together with one solution.
type design interface {
	// puzzle returns the puzzle, shuffled so that it does not show the solution. It has passed the gate.
	puzzle() (*puzzle.Puzzle, error)
	// mutant returns a copy with a small change.
	mutant(run search.Run) (design, error)
}

// The numbers in this package are rough choices. A change to one changes the puzzle that a seed makes.
const (
	// manySolutions is where counting stops: designs with this many are all equally bad.
	manySolutions = 2000
	// restlessness is one over the chance of keeping a change that at most doubles the solutions,
	// which leads out of a local minimum.
	restlessness = 8
)

// refine returns a design's puzzle or, if it must be unique, that of the first mutant that is.
func refine(run search.Run, random *rand.Rand, d design, unique bool, open tally.Opener) (*puzzle.Puzzle, error) {
	for candidate, solutions := d, manySolutions; ; {
		p, err := candidate.puzzle()
		if err != nil || !unique {
			return p, err
		}
		tolerated, found := solutions, 0
		if random.IntN(restlessness) == 0 {
			tolerated *= 2
		}
		_, err = tally.Task{Puzzle: p, Open: open, Merge: puzzle.Flip}.List(run.Aside(), func(*puzzle.Answer) bool {
			found++
			return found < min(tolerated+1, manySolutions)
		})
		switch {
		case err != nil:
			return nil, err
		case found == 1:
			return p, nil
		case found <= tolerated:
			d, solutions = candidate, found
		}
		if err := run.Err(); err != nil {
			return nil, err
		}
		candidate, err = d.mutant(run)
		if err != nil {
			return nil, err
		}
	}
}

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }

// outline returns a board's cells without their colours.
func outline(board *puzzle.Shape) *puzzle.Shape {
	plain := board.Clone()
	for c := range board.Cells() {
		_ = plain.Set(c, puzzle.PlainColor) // c is in the box
	}
	return plain
}
