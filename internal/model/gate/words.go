package gate

import (
	"cmp"
	"slices"
	"strings"

	"github.com/inlay/inlay/internal/base/suggest"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// Lattice returns the lattice that a word names, in any case. The word "" is returned as it is.
func Lattice(word puzzle.Lattice) (puzzle.Lattice, error) {
	return oneOf("lattice", word, grid.Names()...)
}

// Turn is like Lattice, for a way to turn.
func Turn(word puzzle.Turn) (puzzle.Turn, error) {
	return oneOf("turn", word, puzzle.NoTurn, puzzle.Rotate, puzzle.Flip)
}

// Goal is like Lattice, for a goal.
func Goal(word puzzle.Goal) (puzzle.Goal, error) {
	return oneOf("goal", word, puzzle.Fit, puzzle.Fewest, puzzle.Cheapest, puzzle.Fullest, puzzle.Best)
}

// JoinRule is like Lattice, for the way in which labels fit.
func JoinRule(word puzzle.JoinRule) (puzzle.JoinRule, error) {
	return oneOf("fit", word, puzzle.Equal, puzzle.Opposite, puzzle.Mixed)
}

// Border returns FlatBorder or FreeBorder for those words in any case, the default for "", and
// otherwise the label.
func Border(word string) string {
	word = strings.TrimSpace(word)
	if plain := strings.ToLower(word); plain == "" || plain == puzzle.FlatBorder || plain == puzzle.FreeBorder {
		return cmp.Or(plain, puzzle.FlatBorder)
	}
	return word
}

func oneOf[S ~string](key string, word S, known ...S) (S, error) {
	if plain := S(strings.ToLower(strings.TrimSpace(string(word)))); word == "" || slices.Contains(known, plain) {
		return plain, nil
	}
	err := faultf(key, "there is no %s %.40q", key, word)
	err.Suggestion = suggest.Hint(string(word), known)
	return "", err
}
