package format

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/inlay/inlay/internal/base/lazy"
	"github.com/inlay/inlay/internal/model/picture"
	"github.com/inlay/inlay/puzzle"
)

// A sheet is a CSV file as people save it, with commas, semicolons or tabs.
type sheet struct {
	text      []byte
	separator rune
	skipped   int  // lines before text
	inchMarks bool // a quote may stand in a field that has none around it
}

var separatorLine = lazy.Regexp(`^"?(?i:sep)=([,;\t|])"?[,;\t]*\r?\n`)

func newSheet(text []byte) sheet {
	if !bytes.Contains(text, []byte("\n")) {
		text = bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
	}
	if named := separatorLine().FindSubmatch(text); named != nil {
		return sheet{text: text[len(named[0]):], separator: rune(named[1][0]), skipped: 1}
	}
	return sheet{text: text, separator: likeliestSeparator(text)}
}

var inchMark = lazy.Regexp(`(?m)(^|[,;\t])[^",;\t\n]*[\d¼-¾⅐-⅞] ?" *([,;\tx×\r]|$)`)

// withInchMarks lets a sheet that was typed by hand have a length such as 23 1/2", which is not valid CSV.
func (s sheet) withInchMarks() sheet {
	if bytes.Contains(s.text, []byte(`"`)) && inchMark().Match(s.text) {
		for _, err := range s.records() {
			s.inchMarks = err != nil
		}
	}
	return s
}

// likeliestSeparator is the one that most lines have outside quotes. A comma loses a tie, since it
// may be a decimal comma.
func likeliestSeparator(text []byte) rune {
	const separators, sample = "\t;,", 1 << 20
	var lines [len(separators)]int
	var seen [len(separators)]bool
	quoted := false
	for _, b := range text[:min(len(text), sample)] {
		switch i := strings.IndexByte(separators, b); {
		case b == '"':
			quoted = !quoted
		case b == '\n':
			clear(seen[:])
		case i >= 0 && !quoted && !seen[i]:
			seen[i] = true
			lines[i]++
		}
	}
	if most := slices.Max(lines[:]); most > 0 {
		return rune(separators[slices.Index(lines[:], most)])
	}
	return ','
}

// A record is a line of a sheet. Its fields are valid until the next one is read.
type record struct {
	line   int
	fields []string
}

// records yields every line that is not empty, and stops after an error.
func (s sheet) records() iter.Seq2[record, error] {
	return func(yield func(record, error) bool) {
		if err := s.checkFields(); err != nil {
			yield(record{}, err)
			return
		}
		reader := csv.NewReader(bytes.NewReader(s.text))
		reader.Comma, reader.FieldsPerRecord, reader.ReuseRecord, reader.TrimLeadingSpace = s.separator, -1, true, s.separator != '\t'
		reader.LazyQuotes = s.inchMarks
		for {
			fields, err := reader.Read()
			if fault, ok := errors.AsType[*csv.ParseError](err); ok {
				yield(record{}, &puzzle.Error{Line: s.skipped + fault.StartLine, Message: fmt.Sprintf("this is not valid CSV: %v", fault.Err)})
			}
			if err != nil {
				return
			}
			if line, _ := reader.FieldPos(0); !yield(record{s.skipped + line, fields}, nil) {
				return
			}
		}
	}
}

// cleanField is a field as a person sees it.
func cleanField(field string) string { return strings.TrimSpace(picture.Clean(field)) }
