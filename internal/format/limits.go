package format

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"io/fs"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/puzzle"
)

// A decoder spends a hundred bytes and more on each value, key or field, however short, so these
// are counted before it runs.
const (
	maxInput      = 256 << 20
	bytesPerValue = 32                 // the limit on input, over the limit on values
	maxKeys       = 2 * maxImageColors // leaves room for the largest palette
	maxFields     = 1 << 20            // in a line of CSV
)

// Limits tighten the usual ones, for a program that reads files on behalf of others.
type Limits struct {
	// Input is the most bytes that a file may unpack to. The limit on values falls with it.
	Input int
	// Admit may refuse the positions of a picture that a few bytes describe, before it is built.
	Admit func(positions float64) error
}

func (l Limits) input() int { return cmp.Or(l.Input, maxInput) }

func (l Limits) admit(positions float64) error {
	if l.Admit == nil {
		return nil
	}
	return l.Admit(positions)
}

func tooLong(limit int) error {
	return words.Errorf("the input is past the limit of %d MiB", limit>>20)
}

// checkLength refuses a file that is too long, if that can be told without reading it.
func checkLength(r io.Reader) error {
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Size() > maxInput {
			return tooLong(maxInput)
		}
	}
	return nil
}

func tooManyKeys(line int) error {
	return &puzzle.Error{Line: line, Message: fmt.Sprintf("the file is past the limit of %d different keys, so it is not a puzzle", maxKeys)}
}

// checkValues refuses TOML or JSON with too many of the signs that start a value or a part of a key.
func (l Limits) checkValues(text []byte) error {
	limit, values, dots := l.input()/bytesPerValue, 0, 0
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case ',', '=', '[', '{':
			if values, dots = values+1, 0; values > limit {
				return &puzzle.Error{Line: lineAt(text, i), Message: fmt.Sprintf("the file is past the limit of %d values", limit)}
			}
		case '.':
			if dots++; dots > maxKeys {
				return tooManyKeys(lineAt(text, i))
			}
		case '\n':
			dots = 0
		case '#':
			comment, _, _ := bytes.Cut(text[i:], []byte("\n"))
			i += len(comment) - 1
		case '"', '\'':
			i += stringLength(text[i:]) - 1
		}
	}
	return nil
}

// stringLength measures the string of TOML or JSON that a text starts with, quotes included.
func stringLength(text []byte) int {
	quote, quotes := text[0], text[:1]
	if triple := []byte{quote, quote, quote}; bytes.HasPrefix(text, triple) {
		quotes = text[:3]
	}
	for i := len(quotes); i < len(text); i++ {
		switch {
		case text[i] == '\\' && quote == '"':
			i++
		case text[i] == quote && bytes.HasPrefix(text[i:], quotes):
			for i < len(text) && text[i] == quote { // a long string may end with quotes of its own
				i++
			}
			return i
		}
	}
	return len(text)
}

// checkFields refuses a sheet with too many fields in a line.
func (s sheet) checkFields() error {
	fields, quoted := 1, false
	for i, b := range s.text {
		switch {
		case b == '"':
			quoted = !quoted
		case quoted:
		case b == '\n':
			fields = 1
		case rune(b) == s.separator:
			if fields++; fields > maxFields {
				return &puzzle.Error{Line: s.skipped + lineAt(s.text, i), Message: fmt.Sprintf("the line is past the limit of %d fields", maxFields)}
			}
		}
	}
	return nil
}
