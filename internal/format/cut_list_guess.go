package format

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/puzzle"
)

// headedParts finds a list's header or, if it has none, gives it one.
func headedParts(s sheet, axes int, told *remarks) (*headedSheet, error) {
	t, err := s.table(told, cutListHeadings...)
	if fault, ok := errors.AsType[*puzzle.Error](err); !ok || fault.Line > 0 {
		return t, err
	}
	titles, err := guessPartColumns(s, axes)
	if err != nil {
		return nil, err
	}
	told.add("there is no header, so the columns are taken as", words.List(slices.DeleteFunc(slices.Clone(titles), func(title string) bool { return title == "" }), "and"))
	s.text, s.skipped = slices.Concat([]byte(strings.Join(titles, string(s.separator))+"\n"), s.text), s.skipped-1
	return s.table(told, cutListHeadings...)
}

// A columnSample is what one column of a list with no header holds.
type columnSample struct {
	index                  int
	filled, lengths, sizes int
	wholes                 []int64 // the lengths that could be quantities
}

func sampleColumns(s sheet) ([]columnSample, error) {
	var columns []columnSample
	left := headerReach
	for r, err := range s.records() {
		if err != nil {
			return nil, err
		}
		for i, field := range r.fields[:min(len(r.fields), mostColumns)] {
			if i == len(columns) {
				columns = append(columns, columnSample{index: i})
			}
			columns[i].add(cleanField(field))
		}
		if left--; left == 0 {
			break
		}
	}
	return columns, nil
}

func (c *columnSample) add(field string) {
	if field == "" {
		return
	}
	c.filled++
	l, notLength := parseLength(field, true)
	if notLength == nil || oneGroup().MatchString(field) {
		c.lengths++
	} else if _, err := parseSize(field, true); err == nil {
		c.sizes++
	}
	if notLength == nil && l.unit == "" && l.value.IsInt() && l.value.Num().Cmp(big.NewInt(puzzle.Unlimited)) < 0 {
		c.wholes = append(c.wholes, l.value.Num().Int64())
	}
}

// guessPartColumns names the columns by what they hold. Numbers are the sides and then the quantity.
func guessPartColumns(s sheet, axes int) ([]string, error) {
	columns, err := sampleColumns(s)
	if err != nil {
		return nil, err
	}
	titles := make([]string, len(columns))
	var numbers []columnSample
	for i, c := range columns {
		switch {
		case c.filled == 0:
		case 2*c.lengths >= c.filled:
			numbers = append(numbers, c)
		case 2*c.sizes >= c.filled && !slices.Contains(titles, "size"):
			titles[i] = "size"
		case !slices.Contains(titles, "name"):
			titles[i] = "name"
		}
	}
	if slices.Contains(titles, "size") {
		axes = 0
	}
	if len(numbers) > axes+1 && countsLines(numbers[0]) {
		numbers = numbers[1:]
	}
	if len(numbers) < axes || len(numbers) > 4 || axes == 0 && len(numbers) > 1 {
		return nil, &puzzle.Error{Message: fmt.Sprintf("the list has no header, and %s of numbers", words.Count(len(numbers), "column")),
			Suggestion: "part the fields by tabs or commas, and start with a line such as name,width,height,qty"}
	}
	if len(numbers) > axes {
		quantity := quantityAmong(numbers)
		if quantity >= 0 || len(numbers) == 4 || axes == 0 {
			quantity = (quantity + len(numbers)) % len(numbers)
			titles[numbers[quantity].index] = "quantity"
			numbers = slices.Delete(numbers, quantity, quantity+1)
		}
	}
	for axis, c := range numbers {
		titles[c.index] = tableSides[axis]
	}
	return titles, nil
}

func countsLines(c columnSample) bool {
	for i, n := range c.wholes {
		if n != int64(i+1) {
			return false
		}
	}
	return len(c.wholes) == c.filled && c.filled > 2
}

// quantityAmong picks the last column, unless the first is plainly the likelier. It is -1 if neither has whole numbers.
func quantityAmong(numbers []columnSample) int {
	const plainlyLess = 5 // times, as 4 is beside 600 and 80
	first, last := numbers[0], numbers[len(numbers)-1]
	isWhole := func(c columnSample) bool { return len(c.wholes) == c.lengths }
	dwarfs := func(c columnSample) bool {
		return !isWhole(c) || slices.Max(c.wholes) > plainlyLess*slices.Max(first.wholes)
	}
	switch {
	case isWhole(first) && (!isWhole(last) || !slices.ContainsFunc(numbers[1:], func(c columnSample) bool { return !dwarfs(c) })):
		return 0
	case isWhole(last):
		return len(numbers) - 1
	}
	return -1
}
