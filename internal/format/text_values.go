package format

import (
	"slices"
	"strings"
	"unicode"
)

// This file finds grids of values in text that is not named as one.

func separatesValues(char rune) bool { return char == ',' || char == ';' || unicode.IsSpace(char) }

// isValue reports whether a word is one cell's value, and not a run of a picture's characters.
func isValue(word string) bool {
	isPadded := len(word) > 1 && word[0] == '0' && !strings.Contains(word, ".")
	return isNumeric(word) && !isPadded || len(word) > 2 && namesColor(word)
}

func hasOnlyValues(line string) bool {
	return allFunc(strings.FieldsFunc(line, separatesValues), isValue)
}

// isSeparatedNumbers reports whether the lines are CSV. The first may be a header, and errors are
// left for the grid to name.
func isSeparatedNumbers(lines []string) bool {
	rows, isKnown := withoutBlankLines(lines), map[string]bool{}
	for y, row := range rows {
		if !strings.ContainsAny(row, ",;") {
			return false
		}
		for word := range strings.FieldsFuncSeq(row, separatesValues) {
			if !isKnown[word] && !isValue(strings.Trim(word, `"`)) && !failedValue().MatchString(word) {
				if y > 0 || len(rows) == 1 {
					return false
				}
				continue
			}
			isKnown[word] = true
		}
	}
	return len(isKnown) > 0
}

// spacedValues returns the grid of lines that have equally many values with spaces between them, or
// nil. A first line that is one shorter may be a data frame's header.
func spacedValues(text string) *valueGrid {
	var g valueGrid
	number := 0
	for line := range strings.Lines(text) {
		number++
		fields, checked := strings.Fields(line), len(g.values)
		if len(fields) == 0 {
			continue
		}
		isHeader := len(g.rows) == 0
		if len(fields) < 2 || g.add(number, fields) != nil || len(g.rows) > 2 && len(fields) != len(g.rows[1].cells) {
			return nil
		}
		if !isHeader && !allFunc(g.values[checked:], func(word string) bool { return isValue(word) || word == "..." || word == ".." }) {
			return nil
		}
	}
	if len(g.rows) == 0 {
		return nil
	}
	first := g.texts(g.rows[0].cells)
	if len(g.rows) > 1 && g.isFrame() || allFunc(first, isValue) && len(first) == len(g.rows[len(g.rows)-1].cells) {
		return &g
	}
	return nil
}

// isPlainlyValues reports whether spaced values cannot be a picture of digits, which has no signs,
// points or words, and no need of zeros where it uses spaces for its gaps.
func (g *valueGrid) isPlainlyValues(lines []string) bool {
	if slices.ContainsFunc(g.values, func(value string) bool {
		return strings.Trim(value, "0123456789") != "" && value != ".." && value != "..."
	}) {
		return !slices.ContainsFunc(g.values, func(value string) bool { return strings.HasPrefix(value, ".") && value != "..." && value != ".." })
	}
	rows := withoutBlankLines(lines)
	width := func(row string) int { return len(strings.TrimRight(row, " \t")) }
	isAligned := allFunc(rows, func(row string) bool { return width(row) == width(rows[0]) })
	hasLong := slices.ContainsFunc(g.values, func(value string) bool { return len(value) > 1 })
	return len(g.rows) > 1 && g.isFrame() || slices.Contains(g.values, "0") && (isAligned || hasLong) || hasLong && strings.Contains(rows[0], "\t")
}

// isEvenlySpaced reports whether the lines have a character in every second column, so that a
// picture and a grid are the same.
func isEvenlySpaced(lines []string) bool {
	return allFunc(withoutBlankLines(lines), func(row string) bool {
		row = strings.TrimSpace(row)
		return len(row) == 2*len(strings.Fields(row))-1
	})
}

func mixedDigits(number string) bool { return strings.Trim(number, number[:1]) != "" }
