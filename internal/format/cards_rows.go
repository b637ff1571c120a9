package format

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/picture"
	"github.com/inlay/inlay/internal/model/tile"
	"github.com/inlay/inlay/puzzle"
)

// A cardList is tiles of any one number of sides, each with its labels clockwise.
type cardList struct {
	*deck
	sides  int
	halves bool
	rows   []cardRow
}

type cardRow struct {
	line   int
	id     string
	fields []string
}

// newCardList finds the labels in each line of a text.
func newCardList(lattice puzzle.Lattice, text []byte) (*cardList, error) {
	l := &cardList{deck: newDeck(lattice, true), sides: tile.Degree(lattice), halves: hasHalves(text)}
	if err := cmp.Or(refuseForeign(text, "tiles"), l.readRows(width.Fold.String(lineEnds.Replace(string(text))))); err != nil {
		return nil, err
	}
	if !l.followHeader() {
		l.splitRuns()
		l.dropHeading()
		l.dropIDs()
	}
	return l, nil
}

// followHeader takes each side from the column that has its name, and reports whether a line names them all.
func (l *cardList) followHeader() bool {
	for at, header := range l.rows[:min(len(l.rows), mostTitleLines+1)] {
		columns := make([]int, l.sides)
		for side := range columns {
			name := tile.WrittenSide(l.lattice, side).String()
			columns[side] = slices.IndexFunc(header.fields, func(field string) bool { return strings.EqualFold(field, name) })
		}
		if slices.Contains(columns, -1) || l.lattice != puzzle.Square && namesSides(header.fields) {
			continue
		}
		for _, title := range l.rows[:at] {
			l.addCaption(title.line, strings.Join(title.fields, " "))
		}
		for column, name := range header.fields {
			if !slices.Contains(columns, column) {
				l.add("passed over as no side", fmt.Sprintf("the column %.40q", name))
			}
		}
		l.rows = l.rows[at+1:]
		for i, row := range l.rows {
			// A row of another length than the header is left with the wrong number of sides, to be refused.
			sides := make([]string, max(0, len(row.fields)-len(header.fields)+l.sides))
			for side := 0; side < l.sides && len(sides) == l.sides; side++ {
				sides[side] = row.fields[columns[side]]
			}
			l.rows[i].fields = sides
		}
		return true
	}
	return false
}

func (l *cardList) readRows(text string) error {
	number := 0
	for line := range strings.Lines(text) {
		number++
		if len(line) > longestLine {
			return tooLongLine(number)
		}
		if failed := spreadsheetError(line, l.sides); failed != "" {
			return failedLabel(number, failed)
		}
		fields := appendFields(nil, line)
		if l.halves {
			fields = cardFields(strings.TrimSpace(line))
		}
		if slices.Contains(fields, "NaN") {
			return lostLabel(number)
		}
		if len(fields) > 0 {
			l.rows = append(l.rows, cardRow{line: number, fields: fields})
		}
		if err := gate.TileCount(max(1, len(l.rows))); err != nil {
			return err
		}
	}
	return nil
}

// mostRows reports whether more than half of the rows pass a test.
func (l *cardList) mostRows(passes func(fields []string) bool) bool {
	passed := 0
	for _, row := range l.rows {
		if passes(row.fields) {
			passed++
		}
	}
	return 2*passed > len(l.rows)
}

// splitRuns parts labels that are typed as one word, as in "RRBYBY" or "0-1-2", perhaps after an id.
func (l *cardList) splitRuns() {
	for _, separator := range []string{"-", ""} {
		split := func(fields []string) []string { return strings.Split(fields[len(fields)-1], separator) }
		if !l.mostRows(func(fields []string) bool { return len(fields) <= 2 && len(split(fields)) == l.sides }) {
			continue
		}
		columns := len(l.rows[len(l.rows)-1].fields)
		for i, row := range l.rows {
			mayBeHeading := i == 0 && (len(row.fields) != columns || len(split(row.fields)) != l.sides || picture.Size(row.fields[0]) != nil)
			if len(row.fields) <= 2 && !mayBeHeading {
				l.rows[i].fields = slices.Concat(row.fields[:len(row.fields)-1], split(row.fields))
			}
		}
		return
	}
}

// symbolOf returns what a label shares with those that it meets.
func symbolOf(label string) string {
	name, _ := tile.Unsigned(label)
	symbol, _, _ := strings.Cut(name, "/")
	return symbol
}

// symbolsOf returns those in some rows, from a column on.
func symbolsOf(rows []cardRow, column int) map[string]bool {
	symbols := map[string]bool{}
	for _, row := range rows {
		for _, label := range row.fields[column:] {
			symbols[symbolOf(label)] = true
		}
	}
	return symbols
}

// dropHeading passes over a title, a size and a header: first lines that are mostly words which no tile has.
func (l *cardList) dropHeading() {
	for range mostTitleLines {
		if len(l.rows) < 2 {
			return
		}
		first, symbols := l.rows[0], symbolsOf(l.rows[1:], 0)
		strangers := slices.DeleteFunc(slices.Clone(first.fields), func(label string) bool {
			return symbols[symbolOf(label)] || !strings.ContainsFunc(label, unicode.IsLetter)
		})
		couldBeTile := len(first.fields) == l.sides || len(first.fields) == l.sides+1
		isWords := len(strangers) == len(first.fields) || !couldBeTile && slices.ContainsFunc(strangers, longWord().MatchString)
		if !isWords && (couldBeTile || sizeOf(first.fields) == nil) {
			return
		}
		l.addCaption(first.line, strings.Join(first.fields, " "))
		l.rows = l.rows[1:]
	}
}

// dropIDs passes over a first column that counts the rows, or names each with a word that is no label.
func (l *cardList) dropIDs() {
	if !l.mostRows(func(fields []string) bool { return len(fields) == l.sides+1 }) {
		return
	}
	taken := symbolsOf(l.rows, 1)
	start, err := strconv.Atoi(l.rows[0].fields[0])
	counts, names := err == nil, true
	for i, row := range l.rows {
		id := row.fields[0]
		counts, names = counts && id == strconv.Itoa(start+i), names && !taken[symbolOf(id)]
		taken[id] = true
	}
	if !counts && !names {
		return
	}
	l.add("passed over as ids", "the first column")
	for i, row := range l.rows {
		l.rows[i].id, l.rows[i].fields = row.fields[0], row.fields[1:]
	}
}
