package format

import (
	"fmt"
	"strings"

	"github.com/inlay/inlay/internal/base/lazy"
	"github.com/inlay/inlay/puzzle"
)

var (
	// A comma between digits may be a decimal one, if blanks part the numbers.
	fieldComma   = lazy.Regexp(`\D,|,\D`)
	spacedDigits = lazy.Regexp(`\d"? *[ x×] *\d`)
	// looseNumber is a length or a quantity that stands by itself or beside an "x", once each of those is set off.
	looseNumber    = lazy.Regexp(`(?i) (\d[\d.,]*(?:[ -]\d+/\d+|/\d+| ?[¼-¾⅐-⅞])?(?: ?(?:mm|cm|m|in|ft|px|"|”|″))?)(?: ?pcs?)? `)
	betweenNumbers = lazy.Regexp(`(?i)(\d|mm|cm|in|["”″¼-¾⅐-⅞]) ?[x×*](?: |$|(\d))| [x×](\d)|[():@]`)
)

// isPartedByBlanks reports whether only blanks part a list's fields, as in "2 x Shelf 764 x 280".
func isPartedByBlanks(s sheet) bool {
	return s.separator == ',' && !fieldComma().Match(s.text) && spacedDigits().Match(s.text)
}

// tabulate makes each line its name and then its numbers, with tabs between them. Since a name may hold a
// number too, the lines must have equally many.
func tabulate(text string, told *remarks) (string, error) {
	var table strings.Builder
	var line, first, wanted int
	for typed := range strings.Lines(text) {
		line++
		fields, rest := []string{""}, betweenNumbers().ReplaceAllString(" "+cleanField(typed)+" ", "$1  $2$3")
		for at := looseNumber().FindStringSubmatchIndex(rest); at != nil; at = looseNumber().FindStringSubmatchIndex(rest) {
			if len(fields) > mostNumbers {
				return "", &puzzle.Error{Line: line, Message: "the line has more numbers than a part has", Suggestion: "give each part a line of its own"}
			}
			fields[0] += rest[:at[0]]
			fields, rest = append(fields, rest[at[2]:at[3]]), rest[at[1]-1:]
		}
		fields[0] = strings.Trim(strings.Join(strings.Fields(fields[0]+rest), " "), `-•" `)
		switch numbers := len(fields) - 1; {
		case numbers < 2:
			if cleanField(typed) != "" {
				told.add(noEntry, quoteLine(record{line, []string{typed}}))
			}
			fields = nil
		case first == 0:
			first, wanted = line, numbers
		case numbers != wanted:
			return "", &puzzle.Error{Line: line, Message: fmt.Sprintf("the line has %d numbers, and line %d has %d", numbers, first, wanted),
				Suggestion: "give each the same, or part the fields by commas"}
		}
		table.WriteString(strings.Join(fields, "\t") + "\n")
	}
	return table.String(), nil
}
