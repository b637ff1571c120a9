package search

import (
	"iter"
	"math/big"

	"github.com/inlay/inlay/puzzle"
)

// A Space is all the solutions of a puzzle, ready to be counted or listed, whole or in parts.
type Space interface {
	// Count counts them in one go, by whichever method suits.
	Count(Run) (*big.Int, error)
	// Merged counts them by merging equal states, or returns nil if a depth-first search is better.
	Merged(Run) (*big.Int, error)
	// Roots returns subproblems that stand for them all, and the cursors to search those with.
	// They depend on neither the threads nor the processor. It cuts the run's threads down to
	// the cursors that its memory holds.
	Roots(*Run) ([]Subproblem, func(Visit) Cursor, error)
	// Engine returns the technique of those cursors, once Roots has chosen it.
	Engine() *Technique
	// Answers yields the solutions that a cursor's stands for, with nil in place of each that is not
	// the first of its distinct set.
	Answers(solution []int32, tag int) iter.Seq[*puzzle.Answer]

	// Moves returns how many symmetries merge solutions, or 0 if the puzzle has no board.
	Moves() int
	// Symmetric sums, over those moves but the identity, the solutions that the move fixes.
	Symmetric(Run) (*big.Int, error)
	// Exhausted returns the answer for a search that found nothing.
	Exhausted(Run) *puzzle.Answer

	// ChoiceWidth returns how many numbers of a subproblem make one choice: 1 or 2.
	ChoiceWidth() int
	// Spell writes a choice in the puzzle's terms, which outlast any numbering.
	Spell(choice []int32) string
	// Reader returns the reverse of Spell. It gives nil for a word that is no choice.
	Reader() func(word string) []int32
}

// Distinct is Burnside's lemma: solutions that stay apart are the mean of those that each move fixes.
func Distinct(total, symmetric *big.Int, moves int) *big.Int {
	sum := new(big.Int).Add(total, symmetric)
	return sum.Div(sum, big.NewInt(int64(moves)))
}
