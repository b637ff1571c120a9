package words

import "strings"

// Inert keeps a spreadsheet from taking text for a formula.
func Inert(text string) string {
	if start := strings.TrimSpace(text); start != "" && strings.ContainsRune("=+-@", rune(start[0])) {
		return "'" + text
	}
	return text
}
