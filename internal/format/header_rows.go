package format

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/inlay/inlay/internal/base/lazy"
	"github.com/inlay/inlay/puzzle"
)

const (
	// A header is among the first headerReach lines that are not blank, and has at most mostColumns,
	// which is what a spreadsheet holds.
	headerReach = 1000
	mostColumns = 1 << 14
	// lookAhead is how many lines below a title such as "Parts" a fuller header may stand.
	lookAhead = 10
	// columnsSuggested is how many of a heading's first columns make an example of a header.
	columnsSuggested = 5
)

// A headedSheet is a sheet whose header is found.
type headedSheet struct {
	sheet
	header
	told *remarks
	// rescue, if it is set, may take a line that has a fault, so that the reading goes on.
	rescue func(namedRow, error) bool
}

// table finds the header: the line near the top that names the most columns, under the first of
// the headings that fits it.
func (s sheet) table(told *remarks, headings ...heading) (*headedSheet, error) {
	t, left := &headedSheet{sheet: s, told: told}, headerReach
	for r, err := range s.records() {
		if err != nil {
			return nil, err
		}
		if firstFilled(r.fields) == "" {
			continue
		}
		if found := headerOf(r, headings); found.known() > t.known() {
			t.header, left = found, lookAhead
		}
		if left--; left == 0 {
			break
		}
	}
	if t.known() == 0 {
		var names []string
		for _, c := range headings[0].columns[:min(len(headings[0].columns), columnsSuggested)] {
			names = append(names, c.name)
		}
		return nil, &puzzle.Error{Message: fmt.Sprintf("no line names a column %q", names[0]), Suggestion: "start with a header such as " + strings.Join(names, ",")}
	}
	return t, t.fault
}

func headerOf(r record, headings []heading) header {
	if len(r.fields) > mostColumns {
		return header{}
	}
	words := make([]string, len(r.fields))
	for i, field := range r.fields {
		words[i] = titleWords(field)
	}
	for _, h := range headings {
		if found := h.understand(r, words); found.known() > 0 {
			return found
		}
	}
	return header{}
}

// A namedRow has the fields of a line that are not blank, by the names of their columns.
type namedRow struct {
	line   int
	fields map[string]string
}

// read gives add each line below the header, and notes every line and column that is passed over.
// A line that add refuses is an error, unless it is plainly no entry, such as a total.
func (t *headedSheet) read(add func(namedRow) error) error {
	var unlabelled error // of a line that is a total if it is the last
	var last string
	unread := make([]bool, len(t.names))
	defer t.noteColumns(unread)
	for r, err := range t.records() {
		if err != nil {
			return err
		}
		switch {
		case r.line == t.line || firstFilled(r.fields) == "":
			continue
		case r.line < t.line:
			t.told.add("passed over above the header", quoteLine(r))
			continue
		case unlabelled != nil:
			return unlabelled
		}
		row, err := t.nameFields(r, unread)
		isNamed := err == nil
		if isNamed && len(row.fields) > 0 {
			err = atLine(r.line, add(row))
		}
		useless, isUseless := errors.AsType[passedOver](err)
		switch {
		case err == nil && len(row.fields) == 0 || err != nil && t.isAside(r):
			t.told.add(noEntry, quoteLine(r))
		case isUseless:
			t.told.add(useless.kind, useless.item)
		case err != nil && row.fields[t.columns[0].name] == "" && onlyFigures(r.fields):
			unlabelled, last = err, quoteLine(r)
		case err != nil && !(isNamed && t.rescue != nil && t.rescue(row, err)):
			return err
		}
	}
	if unlabelled != nil {
		t.told.add(noEntry, last)
	}
	return nil
}

const noEntry = "passed over as a total or a remark"

// A passedOver is what add returns for a line that is sound and of no use. Both fields go to remarks.add.
type passedOver struct{ kind, item string }

func (p passedOver) Error() string { return p.kind + ": " + p.item }

func (t *headedSheet) nameFields(r record, unread []bool) (namedRow, error) {
	row := namedRow{r.line, map[string]string{}}
	for i, field := range r.fields {
		switch field = cleanField(field); {
		case field == "":
		case i >= len(t.names):
			return row, &puzzle.Error{Line: r.line, Message: fmt.Sprintf("the line has %d fields, and the header has %d", len(r.fields), len(t.names)),
				Suggestion: "write a decimal with a point, or put it in quotes"}
		case t.names[i] == "":
			unread[i] = true
		default:
			row.fields[t.names[i]] = field
		}
	}
	return row, nil
}

// noteColumns tells of each column that has a title or a value and no meaning, or a meaning that is assumed.
func (t *headedSheet) noteColumns(unread []bool) {
	for i, name := range t.names {
		if name == "" && (unread[i] || cleanField(t.titles[i]) != "") {
			t.told.add("columns passed over", t.describe(i))
		} else if name != "" && t.hasOddRemark(i) {
			t.told.add("columns read whatever their brackets say", fmt.Sprintf("%.40q as the %s", cleanField(t.titles[i]), name))
		}
	}
}

var totalLabel = lazy.Regexp(`(?i)^((grand|sub)[ -]?)?(totals?|totaal|totale|sum|summe|gesamt|somme|average)\b|^Σ|^[^\d].* total:?$`)

// isAside reports whether a line is a total, a comment, a sentence by itself or the header again.
func (t *headedSheet) isAside(r record) bool {
	first := firstFilled(r.fields)
	alone := len(t.names) > 1 && first == cleanField(strings.Join(r.fields, ""))
	return totalLabel().MatchString(first) || strings.HasPrefix(first, "# ") || slices.Equal(r.fields, t.titles) ||
		alone && strings.Contains(first, " ") && !unicode.IsDigit(rune(first[0]))
}

// onlyFigures reports whether no field starts with a letter.
func onlyFigures(fields []string) bool {
	return !slices.ContainsFunc(fields, func(field string) bool { return strings.IndexFunc(cleanField(field), unicode.IsLetter) == 0 })
}

func firstFilled(fields []string) string {
	for _, field := range fields {
		if field = cleanField(field); field != "" {
			return field
		}
	}
	return ""
}

func quoteLine(r record) string { return fmt.Sprintf("line %d (%.40q)", r.line, firstFilled(r.fields)) }
