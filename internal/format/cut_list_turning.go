package format

import (
	"fmt"
	"slices"
	"strings"

	"github.com/inlay/inlay/puzzle"
)

// This file reads what a cut list says of a part's grain, and of whether it may turn.

func isTicked(field string) bool {
	return isYes(field) || slices.Contains([]string{"x", "✓", "✔", "ja", "j", "oui", "si", "sí", "ok", "on", "allowed", "1.0", "1,0"}, strings.ToLower(field))
}

func isNo(field string) bool {
	return slices.Contains([]string{"n", "no", "f", "false", "0", "0.0", "0,0", "falsch", "faux", "nein", "non", "nee", "off", "none", "never"}, strings.ToLower(field))
}

func isBlank(field string) bool {
	return slices.Contains([]string{"", "-", "–", "n/a", "na", "any", "either", "free"}, strings.ToLower(field))
}

// readTurning reads the columns that may keep a part from turning.
func (l *cutList) readTurning(part *listedPart, row namedRow) error {
	for _, column := range []string{"grain", "lock", "rotate"} {
		switch field := row.fields[column]; {
		case isBlank(field):
		case isTicked(field) || isNo(field):
			if isNo(field) == (column == "rotate") {
				part.Turn = puzzle.NoTurn
			}
			if column == "grain" && isTicked(field) && l.has("length") {
				part.grain = 1 // a length is the side that the grain runs along
			}
		case column != "rotate" && l.sideNamed(field, part.sides) > 0:
			part.Turn, part.grain = puzzle.NoTurn, l.sideNamed(field, part.sides)
		default:
			return &puzzle.Error{Message: fmt.Sprintf("%.40q in the column %.40q does not say whether the part may turn", field, l.titles[slices.Index(l.names, column)]),
				Suggestion: "write yes or no or, for a grain, the side that it runs along, such as length"}
		}
	}
	return nil
}

// sideNamed returns which of a part's first two sides a word such as "length" or "across" means, from 1, or 0.
func (l *cutList) sideNamed(field string, sides []length) int {
	word := strings.TrimSuffix(strings.TrimSuffix(strings.TrimPrefix(letterWords(strings.ToLower(field)), "along "), "wise"), "ways")
	for i, column := range l.sideColumns[:min(len(l.sideColumns), 2)] {
		if word == column || word == column[:1] && (word != "h" || i == 0) {
			return i + 1
		}
	}
	longer := 1
	if second, err := sides[1].in(sides[0].unit); err == nil && second.value.Cmp(sides[0].value) > 0 {
		longer = 2
	}
	hasLength := l.has("length")
	switch word {
	case "long", "length", "l", "along", "with", "längs":
		if hasLength && word != "long" {
			return 1
		}
		return longer
	case "short", "across", "cross", "quer":
		if hasLength && word != "short" {
			return 2
		}
		return 3 - longer
	case "horizontal":
		return 1
	case "vertical", "v":
		return 2
	case "h": // beside "v" it is horizontal, and beside "w" the height
		if !l.has("height") {
			return 1
		}
	}
	return 0
}
