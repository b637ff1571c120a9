// Package words writes messages, and numbers and lists as a sentence needs them.
package words

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Count writes "1 cell" or "3 cells".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}

// Size names a rectangle by its sides, the short one first: "2x4".
func Size(width, height int) string {
	return strconv.Itoa(min(width, height)) + "x" + strconv.Itoa(max(width, height))
}

// Sentence gives a message a capital letter and a full stop.
func Sentence(message string) string {
	_, first := utf8.DecodeRuneInString(message)
	return strings.ToUpper(message[:first]) + message[first:] + "."
}

// maxListed keeps a sentence readable; the evidence beside it has the whole list.
const maxListed = 12

// List writes "a", "a and b" or "a, b and c", with the given word for "and".
func List[T any](items []T, and string) string {
	var texts []string
	for _, item := range items[:min(len(items), maxListed)] {
		texts = append(texts, fmt.Sprint(item))
	}
	if more := len(items) - len(texts); more > 0 {
		texts = append(texts, fmt.Sprintf("%d more", more))
	}
	if len(texts) < 2 {
		return strings.Join(texts, "")
	}
	last := len(texts) - 1
	return strings.Join(texts[:last], ", ") + " " + and + " " + texts[last]
}
