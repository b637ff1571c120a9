package format

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/puzzle"
)

// headedParts finds a list's header or, if it has none, gives it one.
func headedParts(s sheet, axes int, told *remarks) (*headedSheet, error) {
	if t, _ := s.table(nil, cutListHeadings...); t == nil && isPartedByBlanks(s) {
		text, err := tabulate(string(s.text), told)
		if err != nil {
			return nil, err
		}
		s = sheet{text: []byte(text), separator: '\t', inchMarks: true}
	}
	t, err := s.table(told, cutListHeadings...)
	if fault, ok := errors.AsType[*puzzle.Error](err); !ok || fault.Line > 0 {
		return t, err
	}
	titles, err := guessPartColumns(s, axes)
	if err != nil {
		return nil, err
	}
	named := slices.DeleteFunc(slices.Clone(titles), func(title string) bool { return title == "" })
	told.add("there is no header, so the columns are taken as", words.List(named, "and"))
	s.text, s.skipped = slices.Concat([]byte(strings.Join(titles, string(s.separator))+"\n"), s.text), s.skipped-1
	return s.table(told, cutListHeadings...)
}

// mostNumbers in a line are three sides, a quantity and one more. Past that, a guess is too likely to be wrong.
const mostNumbers = 5

// A columnSample is what one column of a list with no header holds.
type columnSample struct {
	index                  int
	filled, numbers, sizes int
	largest                float64
	wholes                 []int // the numbers that could be quantities
}

func (c columnSample) isWhole() bool { return len(c.wholes) == c.numbers }

func sampleColumns(s sheet) ([]columnSample, error) {
	var columns []columnSample
	left := headerReach
	for r, err := range s.records() {
		if err != nil {
			return nil, err
		}
		if isTotal(r) {
			continue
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

// isTotal reports whether a line says that it is one, or has too little to be a part.
func isTotal(r record) bool {
	first := firstFilled(r.fields)
	return sumLabel().MatchString(first) || len(r.fields) > 1 && first == cleanField(strings.Join(r.fields, ""))
}

func (c *columnSample) add(field string) {
	if field == "" {
		return
	}
	c.filled++
	l, notLength := parseLength(field, true)
	count, notCount := readQuantity(field, puzzle.Fit)
	switch {
	case notCount == nil && count.Max != puzzle.Unlimited:
		c.numbers, c.largest, c.wholes = c.numbers+1, max(c.largest, float64(count.Max)), append(c.wholes, count.Max)
	case notLength == nil:
		value, _ := l.value.Float64()
		c.numbers, c.largest = c.numbers+1, max(c.largest, value)
	case oneGroup().MatchString(field):
		c.numbers++
	default:
		if _, err := parseSize(field, true); err == nil {
			c.sizes++
		}
	}
}

// guessPartColumns names the columns by what they hold. The quantity stands before the sides or after
// them, and any numbers after all those, such as an area or a weight, get no title.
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
		case 2*c.numbers >= c.filled:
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
	if len(numbers) < axes || len(numbers) > mostNumbers || axes == 0 && len(numbers) > 1 {
		return nil, &puzzle.Error{Message: fmt.Sprintf("the list has no header, and %s of numbers", words.Count(len(numbers), "column")),
			Suggestion: "give each part's sides on one line, under a header such as name,width,height,qty"}
	}
	if quantity := quantityAmong(numbers, axes); quantity == 0 {
		titles[numbers[0].index], numbers = "quantity", numbers[1:]
	} else if quantity > 0 {
		titles[numbers[quantity].index], numbers = "quantity", numbers[:quantity]
	}
	sides := numbers[:min(len(numbers), len(tableSides))]
	if thin := thicknessAmong(sides); axes == 2 && thin >= 0 {
		titles[sides[thin].index] = "thickness"
		sides = slices.Delete(sides, thin, thin+1)
	}
	for axis, c := range sides {
		titles[c.index] = tableSides[axis]
	}
	return titles, nil
}

func countsLines(c columnSample) bool {
	for i, n := range c.wholes {
		if n != i+1 {
			return false
		}
	}
	return len(c.wholes) == c.filled && c.filled > 2
}

// dwarfing counts the columns whose numbers are plainly greater than those of one, as 600 and 80 are beside 4.
func dwarfing(columns []columnSample, small columnSample) (count int) {
	const plainly = 5 // times
	for _, c := range columns {
		if c.largest > plainly*small.largest {
			count++
		}
	}
	return count
}

// quantityAmong picks the column after the sides with the least whole numbers, unless the first is the likelier. It may be -1.
func quantityAmong(numbers []columnSample, axes int) int {
	if len(numbers) <= axes {
		return -1
	}
	later := -1
	for i := axes; i < min(len(numbers), len(tableSides)+1); i++ {
		if numbers[i].isWhole() && (later < 0 || numbers[i].largest <= numbers[later].largest) {
			later = i
		}
	}
	first := numbers[0]
	if later < 0 && !first.isWhole() && axes > 0 {
		return -1
	} else if later < 0 {
		return 0
	}
	hasOnlyOne := slices.Contains(first.wholes, 1) && !slices.Contains(numbers[later].wholes, 1) // which few sides measure
	if first.isWhole() && first.largest < numbers[later].largest && (hasOnlyOne || dwarfing(numbers, first) >= axes) {
		return 0
	}
	return later
}

// thicknessAmong picks the first or the last of three sides, if the parts are plainly flat that way. It may be -1.
func thicknessAmong(sides []columnSample) int {
	if len(sides) < 3 {
		return -1
	}
	thin := slices.MinFunc([]int{2, 0}, func(a, b int) int { return cmp.Compare(sides[a].largest, sides[b].largest) })
	if dwarfing(sides, sides[thin]) < 2 {
		return -1
	}
	return thin
}
