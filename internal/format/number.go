package format

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/inlay/inlay/internal/base/lazy"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/puzzle"
)

const longestNumber = 100

var (
	currency      = `(\p{Lu}{0,2}\p{Sc}|\p{Lu}{3}|kr\.?|zł|Kč)?`
	spelledNumber = lazy.Regexp(`^([-+]?) *` + currency + ` *([-+]?)([\d.,][\d.,' ’]*?) *` + currency + `$`)
	exponent      = lazy.Regexp(`^-?\d([.,]\d+)?[eE][-+]\d\d?$`)
	oneGroup      = lazy.Regexp(`^[1-9]\d{0,2}[.,]\d{3}$`)
	pointGroups   = lazy.Regexp(`^[1-9]\d{0,2}([.' ’]\d{3})+(,\d*)?$`)
	commaGroups   = lazy.Regexp(`^[1-9]\d{0,2}([,' ’]\d{3})+(\.\d*)?$`)
	ungroup       = strings.NewReplacer("'", "", " ", "", "’", "", ",", "")
)

// number reads a decimal such as "2.5", "2,5", "5E-02", "1,234.50" or "€ 3". If pointIsDecimal is false,
// "1.234" is as unclear as "1,234".
func number(field string, pointIsDecimal bool) (n puzzle.Amount, currency string, err error) {
	if exponent().MatchString(field) {
		value, _ := strconv.ParseFloat(strings.Replace(field, ",", ".", 1), 64) // the pattern is that of a float
		field, pointIsDecimal = strconv.FormatFloat(value, 'f', -1, 64), true
	}
	parts := spelledNumber().FindStringSubmatch(strings.ReplaceAll(field, "−", "-"))
	if parts == nil || len(field) > longestNumber {
		return 0, "", words.Errorf("%.40q is not a number", field)
	}
	digits, err := plainDigits(field, parts[4], pointIsDecimal)
	if err != nil {
		return 0, "", err
	}
	if n, err = puzzle.ParseAmount(parts[1] + parts[3] + digits); err != nil {
		return 0, "", words.Errorf("%v", err)
	}
	return n, parts[2] + parts[5], nil
}

// plainDigits rewrites the digits of a field with no marks between thousands, and a point before any decimals.
func plainDigits(field, digits string, pointIsDecimal bool) (string, error) {
	switch {
	case oneGroup().MatchString(digits) && (!pointIsDecimal || strings.Contains(digits, ",")):
		return "", &puzzle.Error{Message: fmt.Sprintf("%q is ambiguous: it may have thousands or decimals", field),
			Suggestion: fmt.Sprintf("write %s or %s0", strings.ReplaceAll(ungroup.Replace(digits), ".", ""), digits)}
	case oneGroup().MatchString(digits):
		return digits, nil
	case commaGroups().MatchString(digits):
		return ungroup.Replace(digits), nil
	case pointGroups().MatchString(digits):
		return ungroup.Replace(strings.Replace(strings.ReplaceAll(digits, ".", ""), ",", ".", 1)), nil
	}
	return strings.Replace(digits, ",", ".", 1), nil
}
