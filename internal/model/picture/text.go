package picture

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/puzzle"
)

// MaxRows is the most rows that a picture may have.
const MaxRows = 1 << 23

// A row has one character for each column, and no trailing spaces.
type row struct {
	text string
	line int // of the picture's text, from 1
}

func (r row) errorf(format string, args ...any) *puzzle.Error {
	return &puzzle.Error{Line: r.line, Message: fmt.Sprintf(format, args...)}
}

func (r row) indentation() string { return r.text[:len(r.text)-len(strings.TrimLeft(r.text, " \t"))] }

// Clean returns text as a picture sees it: with one character for each that a person sees, and
// with the plain forms of spaces and full-width characters.
func Clean(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return text
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r < utf8.RuneSelf:
			return r
		case unicode.In(r, unicode.Zl, unicode.Zp):
			return '\n'
		case unicode.Is(unicode.Zs, r):
			return ' '
		case r >= '！' && r <= '～':
			return r - '！' + '!'
		case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf):
			return -1
		}
		return r
	}, strings.ReplaceAll(norm.NFC.String(text), "…", "..."))
}

// splitRows cuts a picture into rows, and leaves out the empty ones at the end.
func splitRows(lattice puzzle.Lattice, text string, atSlashes bool) ([]row, error) {
	text = strings.ReplaceAll(strings.ReplaceAll(Clean(text), "\r\n", "\n"), "\r", "\n")
	text = strings.TrimRight(text, " \t\n")
	count := 1 + strings.Count(text, "\n")
	if atSlashes {
		text = strings.TrimRight(text, " \t\n/")
		count += strings.Count(text, "/")
	}
	if count > MaxRows {
		return nil, words.Errorf("the picture is past the limit of %d rows", MaxRows)
	}
	rows, number := make([]row, 0, count), 0
	for line := range strings.SplitSeq(text, "\n") {
		if number++; !atSlashes {
			rows = append(rows, row{strings.TrimRight(line, " \t"), number})
			continue
		}
		for part := range strings.SplitSeq(closeUp(line), "/") {
			rows = append(rows, row{strings.TrimRight(part, " \t"), number})
		}
	}
	return rows, resolveTabs(lattice, rows)
}

// closeUp drops a slash that ends a line, since the row ends there anyway, and the spaces of
// "## / #.", where every slash has one on each side.
func closeUp(line string) string {
	line = strings.TrimSuffix(strings.TrimRight(line, " \t"), "/")
	if strings.Count(line, " / ") == strings.Count(line, "/") {
		return strings.ReplaceAll(line, " / ", "/")
	}
	return line
}

// resolveTabs replaces tabs with spaces where that has one meaning: when they indent every row
// alike, or when they separate the cells, as in text copied from a spreadsheet.
func resolveTabs(lattice puzzle.Lattice, rows []row) error {
	first := slices.IndexFunc(rows, func(r row) bool { return strings.Contains(r.text, "\t") })
	if first < 0 {
		return nil
	}
	if slices.ContainsFunc(rows, func(r row) bool { return strings.Contains(strings.TrimSpace(r.text), "\t") }) {
		return resolveFields(lattice, rows)
	}
	tabs := rows[first].text[:strings.LastIndex(rows[first].text, "\t")+1]
	for i, r := range rows {
		if rest, ok := strings.CutPrefix(r.text, tabs); r.text != "" && (!ok || strings.Contains(rest, "\t")) {
			return unevenTabs(r)
		}
		rows[i].text = strings.ReplaceAll(r.text, "\t", " ")
	}
	return nil
}

func resolveFields(lattice puzzle.Lattice, rows []row) error {
	for i, r := range rows {
		var text strings.Builder
		for field := range strings.SplitSeq(r.text, "\t") {
			switch field = strings.TrimSpace(field); utf8.RuneCountInString(field) {
			case 0:
				field = " "
			case 1:
			default:
				return unevenTabs(r)
			}
			text.WriteString(field)
			if maySpace(lattice) {
				text.WriteByte(' ')
			}
		}
		rows[i].text = strings.TrimRight(text.String(), " ")
	}
	return nil
}

func unevenTabs(r row) error {
	err := r.errorf("tabs leave it unclear which column a cell is in")
	err.Suggestion = `use spaces, or "." where there is no cell`
	return err
}

func maySpace(lattice puzzle.Lattice) bool {
	return !latticeOf(lattice).Staggered() && !latticeOf(lattice).HasArrows()
}
