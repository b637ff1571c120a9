package format

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/inlay/inlay/internal/base/lazy"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/puzzle"
)

// This file tells a grid's cells from what is written round them: a title, a footer, and the
// labels of a data frame's columns and rows.

func (g *valueGrid) texts(cells []int32) []string {
	texts := make([]string, len(cells))
	for i, cell := range cells {
		texts[i] = g.values[cell]
	}
	return texts
}

// census counts each spelling of a value below some rows and to the right of some columns.
func (g *valueGrid) census(top, left int) map[string]int {
	counts := make([]int, len(g.values))
	for _, row := range g.rows[top:] {
		for _, cell := range row.cells[min(left, len(row.cells)):] {
			counts[cell]++
		}
	}
	census := map[string]int{}
	for cell, count := range counts {
		if count > 0 {
			census[spellValue(g.values[cell])] += count
		}
	}
	return census
}

// dropCaptions passes over words that stand alone on the first lines or the last, and the blank
// rows between them and the cells.
func (g *valueGrid) dropCaptions(opts Options) {
	census := g.census(0, 0)
	isBlank := func(cell int32) bool { return g.values[cell] == "" }
	onlyNumbers := countFunc(census, func(value string) bool { return value != "" && !isNumeric(value) }) <= mostTitleLines &&
		countFunc(census, isNumeric) > 0 && g.width() > 1
	isCaption := func(row gridRow) bool {
		first := g.values[row.cells[0]]
		isWords := strings.Contains(first, " ") || onlyNumbers && longWord().MatchString(first) && !isNumeric(first)
		return isWords && !namesColor(first) && !unseparated().MatchString(first) && census[first] < 2 && allFunc(row.cells[1:], isBlank)
	}
	var captions remarks
	defer captions.tell(opts.Warn, "")
	for range 2 { // from the top, and from the bottom
		for captioned := false; len(g.rows) > 0; g.rows = g.rows[1:] {
			row := g.rows[0]
			if isCaption(row) {
				captions.addCaption(row.line, g.values[row.cells[0]])
				captioned = true
			} else if !captioned || !allFunc(row.cells, isBlank) {
				break
			}
		}
		slices.Reverse(g.rows)
	}
}

// dropLabels passes over a first row and column that label the others. Where they might also be
// cells, it refuses the grid, unless the user has said that it is one.
func (g *valueGrid) dropLabels(opts Options) error {
	if len(g.rows) < 2 {
		return nil
	}
	if g.isFrame() {
		opts.warnf("line %d and the first column are taken as labels, as of a data frame, and passed over", g.rows[0].line)
		g.rows = g.rows[1:]
		g.dropColumn()
		return nil
	}
	header := margin{fmt.Sprintf("line %d", g.rows[0].line), g.rows[0].line, g.texts(g.rows[0].cells), g.texts(g.rows[1].cells)}
	isHeader, err := header.isLabels(func() map[string]int { return g.census(1, 0) }, opts)
	if isHeader {
		g.rows = g.rows[1:]
	}
	if err != nil || g.width() < 2 {
		return err
	}
	index := margin{"the first column", 0, g.column(0), g.column(1)}
	isIndex, err := index.isLabels(func() map[string]int { return g.census(0, 1) }, opts)
	if isIndex {
		g.dropColumn()
	}
	return err
}

// isFrame reports whether the grid has labels along its top and its left side, and no value where
// they meet. R, and pandas on screen, leave that corner out.
func (g *valueGrid) isFrame() bool {
	header := g.texts(g.rows[0].cells)
	if len(header) == len(g.rows[1].cells)-1 {
		header = slices.Insert(header, 0, "")
	}
	corner, header := header[0], header[1:]
	if len(header) < 2 || isNumeric(corner) {
		return false
	}
	index := g.column(0)[1:]
	if !isSeries(header) && !isSeries(index) {
		return false
	}
	body := g.census(1, 1)
	areLabels := func(texts []string) bool { return isSeries(texts) || areNames(texts, body) }
	return (corner == "" || body[corner] == 0 && !namesColor(corner)) && areLabels(header) && areLabels(index)
}

func (g *valueGrid) column(x int) []string {
	texts := make([]string, len(g.rows))
	for y, row := range g.rows {
		if x < len(row.cells) {
			texts[y] = g.values[row.cells[x]]
		}
	}
	return texts
}

func (g *valueGrid) dropColumn() {
	for y := range g.rows {
		g.rows[y].cells = g.rows[y].cells[1:]
	}
}

// A margin is a grid's first row or first column.
type margin struct {
	name        string
	line        int
	texts, next []string // its own values, and those beside them
}

// shortestSeries is the fewest values whose counting up is unlikely to be chance.
const shortestSeries = 3

// isLabels reports whether the margin should be passed over. rest counts the values of the other cells.
func (m margin) isLabels(rest func() map[string]int, opts Options) (bool, error) {
	counts := len(m.texts) > 1 && isSeries(m.texts) && !isSeries(m.next)
	if !counts && (len(m.texts) < 2 || !areNames(m.texts, nil)) {
		return false, nil
	}
	body := rest()
	strangers := len(slices.DeleteFunc(slices.Clone(m.texts), func(text string) bool { return body[spellValue(text)] > 0 }))
	overNumbers := !isNumeric(m.texts[0]) && countFunc(body, isNumeric) > 0 && strangers == len(m.texts)
	shown := words.List(quoted(m.texts[:min(len(m.texts), shortestSeries)]), "and")
	switch {
	case counts && overNumbers, counts && strangers >= shortestSeries && len(body) < len(m.texts) && !opts.stated:
		opts.warnf("%s, which starts %s, is taken as labels and passed over", m.name, shown)
		return true, nil
	case !overNumbers && (!counts || len(m.texts) < shortestSeries):
		return false, nil
	case strangers == 0 || opts.stated:
		opts.warnf("%s starts %s, as labels might, but it is taken as cells", m.name, shown)
		return false, nil
	}
	return false, &puzzle.Error{Line: m.line, Message: fmt.Sprintf("%s starts %s, so it looks like the labels of a table, and not like cells", m.name, shown),
		Suggestion: "remove it if the rest is the picture or, if it is cells, read the file as a grid", Remedy: words.Set("format", "grid")}
}

var numberedLabel = lazy.Regexp(`^(\D*)([01])(\D*)$`)

// isSeries reports whether texts count up from their start, as in 0 1 2, V1 V2 V3 or A B C.
func isSeries(texts []string) bool {
	label := columnLetters
	if parts := numberedLabel().FindStringSubmatch(spellValue(texts[0])); parts != nil {
		first, _ := strconv.Atoi(parts[2]) // one digit
		label = func(i int) string { return parts[1] + strconv.Itoa(first+i) + parts[3] }
	}
	for i, text := range texts {
		if !strings.EqualFold(spellValue(text), label(i)) {
			return false
		}
	}
	return true
}

// columnLetters counts A, B, ... Z, AA, AB from 0.
func columnLetters(n int) string {
	if n < 26 {
		return string(rune('A' + n))
	}
	return columnLetters(n/26-1) + columnLetters(n%26)
}

// areNames reports whether texts are words that all differ, and are neither colours nor in the body.
func areNames(texts []string, body map[string]int) bool {
	seen := map[string]bool{}
	return allFunc(texts, func(text string) bool {
		isNew := !seen[text] && body[text] == 0
		seen[text] = true
		return isNew && strings.ContainsFunc(text, unicode.IsLetter) && !isNumeric(text) && !namesColor(text)
	})
}

// namesColor is tellsRGB without bare hexadecimal digits, which are as likely a row of a picture.
func namesColor(text string) bool { return tellsRGB(text) && !rgbColor().MatchString("#"+text) }

func allFunc[T any](items []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !holds(item) })
}

func countFunc(census map[string]int, holds func(string) bool) (total int) {
	for value, count := range census {
		if holds(value) {
			total += count
		}
	}
	return total
}
