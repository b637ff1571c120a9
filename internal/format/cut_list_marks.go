package format

import (
	"strings"

	"github.com/inlay/inlay/internal/base/lazy"
)

// A number such as 1.200 or 1,200 may have thousands or decimals. Its unit often tells which: no part
// measures thousands of metres or inches, and hardly any is given to thousandths of a millimetre.

var (
	decimalCommaCell = lazy.Regexp(`(?m)(^|\t)"?\d+,\d\d?"?(\t|\r?$)`)
	// thousandths has three decimals that no part's thousands could be, as in 397.500 or 0,125.
	thousandths  = lazy.Regexp(`\b(0|\d\d+)[.,]\d{3}\b`)
	pointedGroup = lazy.Regexp(`(^|[^\d.,])[1-9]\d{0,2}\.\d{3}($|[^\d.,])`)
)

// numberMarks are what a sheet as a whole tells of the marks in its numbers.
type numberMarks struct {
	// pointIsDecimal is false where a point may part thousands, as it does beside decimal commas.
	pointIsDecimal bool
	groupMarks     string // that may part thousands
}

func marksOf(s sheet) numberMarks {
	switch {
	case s.separator == ',':
		return numberMarks{true, ","}
	case s.separator == ';':
		return numberMarks{false, "."}
	case thousandths().Match(s.text):
		return numberMarks{!decimalCommaCell().Match(s.text), ""}
	}
	return numberMarks{!decimalCommaCell().Match(s.text), ".,"}
}

func isCoarse(unit string) bool { return micrometres[unit] >= micrometres["in"] }

// settleMark rewrites a column's number so that it is not ambiguous, if its unit tells how.
func (l *cutList) settleMark(column, field, unit string) string {
	if unit == "" || !oneGroup().MatchString(field) {
		return field
	}
	switch {
	case column == "thickness" || isCoarse(unit) && l.separator != ',':
		return field + "0"
	case micrometres[unit] <= micrometres["mm"] && strings.ContainsAny(field, l.groupMarks):
		l.told.add("read with a mark between thousands", field)
		return ungroup.Replace(strings.Replace(field, ".", "", 1))
	}
	return field
}

// doubtPoint tells of a length that was read with a decimal point, if its writer may have meant thousands.
func (r *remarks) doubtPoint(field, unit string) {
	if !isCoarse(unit) && strings.Contains(field, ".") && pointedGroup().MatchString(field) {
		r.add("read with a decimal point, and not as thousands", field)
	}
}
