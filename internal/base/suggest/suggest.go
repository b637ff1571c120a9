// Package suggest words the hints that follow a mistyped key, word or name.
package suggest

import (
	"fmt"
	"strings"
)

// longestList is the most words that a hint lists.
const longestList = 8

// Hint returns `did you mean "count"?` if a known word is near, else the known words if they are
// few, else "".
func Hint[S ~string](word string, known []S) string {
	best, _ := Nearest(word, known)
	switch {
	case IsNear(word, best):
		return fmt.Sprintf("did you mean %q?", best)
	case len(known) > 0 && len(known) <= longestList:
		return "use " + List(known)
	}
	return ""
}

// IsNear reports whether word is likely a mistyping of known: at most one slip in three letters.
func IsNear[S ~string](word string, known S) bool {
	meant := letters(string(known))
	return len(meant) > 0 && distance(letters(word), meant) <= len(meant)/3
}

// Nearest returns the first of the known words that the fewest slips of typing turn into word.
// Case is ignored.
func Nearest[S ~string](word string, known []S) (best S, slips int) {
	typed := letters(word)
	slips = len(typed)
	for i, candidate := range known {
		if d := distance(typed, letters(string(candidate))); i == 0 || d < slips {
			best, slips = candidate, d
		}
	}
	return best, slips
}

// List writes words as `"a", "b" or "c"`.
func List[S ~string](words []S) string {
	var text strings.Builder
	for i, word := range words {
		if i > 0 && i == len(words)-1 {
			text.WriteString(" or ")
		} else if i > 0 {
			text.WriteString(", ")
		}
		fmt.Fprintf(&text, "%q", word)
	}
	return text.String()
}

// letters keeps only the start of a long word, since distance takes quadratic time.
func letters(word string) []rune { return []rune(strings.ToLower(word[:min(len(word), 40)])) }

// distance counts letters added, dropped, changed, or swapped with a neighbour.
func distance(a, b []rune) int {
	before, last, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range last {
		last[j] = j
	}
	for i := range a {
		row[0] = i + 1
		for j := range b {
			row[j+1] = 1 + min(last[j], last[j+1], row[j])
			if a[i] == b[j] {
				row[j+1] = last[j]
			} else if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], before[j-1]+1)
			}
		}
		before, last, row = last, row, before
	}
	return last[len(b)]
}
