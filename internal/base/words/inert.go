package words

import (
	"strings"
	"unicode"
)

// Inert keeps a spreadsheet from taking text for a formula.
func Inert(text string) string {
	if start := strings.TrimSpace(text); start != "" && strings.ContainsRune("=+-@", rune(start[0])) {
		return "'" + text
	}
	return text
}

// Printed returns a text with a space for each character that does not print.
func Printed(text string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) {
			return ' '
		}
		return r
	}, text)
}
