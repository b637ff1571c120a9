// Package labels finds the cells of a board that users name by their labels or by a date.
package labels

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/inlay/inlay/internal/base/suggest"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/puzzle"
)

// An index is the labelled cells of a board, in reading order.
type index struct {
	labels map[puzzle.Cell]string
	cells  []puzzle.Cell
}

func newIndex(p *puzzle.Puzzle) (index, error) {
	cells := slices.SortedFunc(maps.Keys(p.Labels), puzzle.Cell.Compare)
	cells = slices.DeleteFunc(cells, func(c puzzle.Cell) bool { return !p.Board.Has(c) })
	if len(cells) == 0 {
		return index{}, &puzzle.Error{Message: "the board has no labels, so there is no cell to leave", Suggestion: `give its cells a word each with the key "labels"`}
	}
	return index{p.Labels, cells}, nil
}

func (x index) where(matches func(label string) bool) (cells []puzzle.Cell) {
	for _, c := range x.cells {
		if matches(x.labels[c]) {
			cells = append(cells, c)
		}
	}
	return cells
}

func (x index) showing(part datePart) []puzzle.Cell {
	return x.where(func(label string) bool { return partOf(label) == part })
}

func (x index) has(u unit) bool {
	return x.where(func(label string) bool { return partOf(label).unit == u }) != nil
}

// find returns the cells that have a label or, failing that, another spelling of it.
func (x index) find(word string) ([]puzzle.Cell, error) {
	cells := x.where(func(label string) bool { return strings.EqualFold(label, word) })
	if part := partOf(word); cells == nil && part.unit != noUnit {
		cells = x.showing(part)
	}
	if cells != nil {
		return cells, nil
	}
	known := make([]string, len(x.cells))
	for i, c := range x.cells {
		known[i] = x.labels[c]
	}
	hint := fmt.Sprintf("the labels run from %q to %q", known[0], known[len(known)-1])
	if strings.ContainsFunc(word, unicode.IsLetter) { // no number is a slip for another
		hint = cmp.Or(suggest.Hint(word, known), suggest.Hint(word, x.fullNames()), hint)
	}
	return nil, &puzzle.Error{Message: fmt.Sprintf("no cell of the board has the label %.40q", word), Suggestion: hint}
}

// split cuts lists such as "Oct,6" and "Oct 6" into words. A label may itself hold a comma.
func (x index) split(lists []string) (words []string) {
	for _, list := range lists {
		if x.where(func(label string) bool { return strings.EqualFold(label, list) }) != nil {
			words = append(words, list)
			continue
		}
		words = append(words, strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) })...)
	}
	return words
}

// named returns the cells of a label, or else of "today" or a date such as 2026-10-06.
func (x index) named(word string, today time.Time) ([]puzzle.Cell, error) {
	cells, err := x.find(word)
	if err == nil {
		return cells, nil
	}
	if strings.EqualFold(word, "today") {
		return x.dated(today)
	}
	if date, notDate := time.Parse(time.DateOnly, word); notDate == nil {
		return x.dated(date)
	}
	return nil, err
}

// Leave takes the cells that some lists of labels name off the board. They keep their labels.
func Leave(p *puzzle.Puzzle, lists []string, today time.Time) error {
	x, err := newIndex(p)
	if err != nil {
		return err
	}
	names := x.split(lists)
	if len(names) == 0 {
		return words.Errorf("the list of labels to leave is empty")
	}
	board := p.Board.Clone()
	for _, word := range names {
		cells, err := x.named(word, today)
		if err != nil {
			return err
		}
		for _, c := range cells {
			_ = board.Set(c, "") // it is a cell of the board
		}
	}
	for _, laid := range p.Laid {
		for c := range laid.Covered() {
			if !board.Has(c) {
				return &puzzle.Error{Message: fmt.Sprintf("the laid piece %q covers %q, which is to be left open", laid.Piece, p.Labels[c]), Suggestion: "take that piece back"}
			}
		}
	}
	if board.Len() == 0 {
		return words.Errorf("those labels leave no cell to cover")
	}
	p.Board, p.Optional = board, slices.DeleteFunc(p.Optional, func(c puzzle.Cell) bool { return !board.Has(c) })
	return nil
}
