package labels_test

import (
	"strings"
	"testing"
	"time"

	"github.com/inlay/inlay/internal/model/labels"
	"github.com/inlay/inlay/puzzle"
)

const calendar = "Jan Feb Oct Dec 1 2 6th 31 Mon Tue Sat Sun"

// row returns a board of one row, with a cell for each word.
func row(words string) *puzzle.Puzzle {
	p := &puzzle.Puzzle{Labels: map[puzzle.Cell]string{}}
	for x, word := range strings.Fields(words) {
		p.Labels[puzzle.Cell{X: x}] = word
	}
	p.Board, _ = puzzle.Box(len(p.Labels), 1, 1)
	return p
}

func TestLeave(t *testing.T) {
	today := time.Date(2026, time.January, 31, 0, 0, 0, 0, time.UTC) // a Saturday
	for _, c := range []struct{ board, list, want string }{
		{calendar, "oct,6", "Oct 6th"},
		{calendar, "October 1st; tuesday", "Oct 1 Tue"},
		{calendar, "today", "Jan 31 Sat"},
		{calendar, "2026-10-06", "Oct 6th Tue"},
		{"a,b c", "a,b", "a,b"},
		{"x y x", "x", "x x"},
		{calendar, "Octobre", `no cell of the board has the label "Octobre"; did you mean "October"?`},
		{calendar, "7", `no cell of the board has the label "7"; the labels run from "Jan" to "Sun"`},
		{calendar, "2026-03-01", `no cell of the board has a label for "March"`},
		{calendar, " ", "the list of labels to leave is empty"},
		{"a b", "a b", "those labels leave no cell to cover"},
	} {
		p := row(c.board)
		var got []string
		if err := labels.Leave(p, []string{c.list}, today); err != nil {
			got = append(got, err.Error())
		}
		for x := range len(p.Labels) {
			if cell := (puzzle.Cell{X: x}); !p.Board.Has(cell) {
				got = append(got, p.Labels[cell])
			}
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("leaving %q: got %q, want %q", c.list, got, c.want)
		}
	}
}

func TestGroups(t *testing.T) {
	for _, c := range []struct{ board, list, want string }{
		{calendar, "date", "Jan Feb Oct Dec / 1 2 6th 31 / Mon Tue Sat Sun"},
		{calendar, "Oct..Jan 6..1", "Jan Oct Dec / 1 2 6th"},
		{calendar, "Sun..Tue", "Mon Tue Sun"},
		{"a b c d", "c..a d", "a b c / d"},
		{"a b c", "a..b b..c", `the label "b" is on several cells or in several ranges, so a table cannot tell them apart`},
		{"a b", "date", `a date needs labels for the months, in English, and for the days, such as "Oct" and "6"; name the labels themselves`},
	} {
		p := row(c.board)
		groups, err := labels.Groups(p, []string{c.list})
		var got []string
		if err != nil {
			got = append(got, err.Error())
		}
		for _, group := range groups {
			var words []string
			for _, cell := range group {
				words = append(words, p.Labels[cell])
			}
			got = append(got, strings.Join(words, " "))
		}
		if strings.Join(got, " / ") != c.want {
			t.Errorf("%q: got %q, want %q", c.list, got, c.want)
		}
	}
}
