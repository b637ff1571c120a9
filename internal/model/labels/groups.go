package labels

import (
	"slices"
	"strings"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/puzzle"
)

const maxChoices = 1_000_000

// Groups returns the cells of each range, such as "Jan..Dec", in some lists. The word "date" stands
// for the months, the days and any weekdays. No two of the cells have the same label.
func Groups(p *puzzle.Puzzle, lists []string) (groups [][]puzzle.Cell, err error) {
	x, err := newIndex(p)
	if err != nil {
		return nil, err
	}
	for _, word := range x.split(lists) {
		more, err := x.groups(word)
		if err != nil {
			return nil, err
		}
		groups = append(groups, more...)
	}
	if len(groups) == 0 {
		return nil, words.Errorf("the list of labels to leave is empty")
	}
	choices, seen := 1, map[string]bool{}
	for _, group := range groups {
		if choices *= len(group); choices > maxChoices {
			return nil, words.Errorf("the ways to leave a label of each range are past the limit of %d", maxChoices)
		}
		for _, c := range group {
			label := strings.ToLower(x.labels[c])
			if seen[label] {
				return nil, words.Errorf("the label %q is on several cells or in several ranges, so a table cannot tell them apart", x.labels[c])
			}
			seen[label] = true
		}
	}
	return groups, nil
}

func (x index) groups(word string) (groups [][]puzzle.Cell, err error) {
	if strings.EqualFold(strings.TrimSuffix(word, "s"), "date") {
		units, err := x.units()
		for _, u := range units {
			groups = append(groups, x.where(func(label string) bool { return partOf(label).unit == u }))
		}
		return groups, err
	}
	var ends []puzzle.Cell
	for end := range strings.SplitSeq(word, "..") {
		cells, err := x.find(end)
		if err != nil {
			return nil, err
		}
		ends = append(ends, cells[0], cells[len(cells)-1])
	}
	return [][]puzzle.Cell{x.between(ends[0], ends[len(ends)-1])}, nil
}

// between goes by the calendar or by number where the labels at both ends allow, and else in
// reading order. Months and weekdays wrap round, as in Sun..Sat.
func (x index) between(first, last puzzle.Cell) []puzzle.Cell {
	from, to := partOf(x.labels[first]), partOf(x.labels[last])
	if from.unit == noUnit || from.unit != to.unit {
		i, j := slices.Index(x.cells, first), slices.Index(x.cells, last)
		return x.cells[min(i, j) : max(i, j)+1]
	}
	return x.where(func(label string) bool {
		part := partOf(label)
		if from.number > to.number && from.unit != day {
			return part.unit == from.unit && (part.number >= from.number || part.number <= to.number)
		}
		return part.unit == from.unit && min(from.number, to.number) <= part.number && part.number <= max(from.number, to.number)
	})
}
