package format

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/inlay/inlay/internal/base/lazy"
	"github.com/inlay/inlay/internal/model/picture"
	"github.com/inlay/inlay/puzzle"
)

// An array is written as programs print one, or as people copy one from their code:
//
//	[[1, 1], [0, 1]]     array([[1., 1.],     int map[2][2] = {{1, 1}, {0, 1}};
//	[1 1; 0 1]                  [0., 1.]])    ["##", ".#"]
const (
	arrayComments = `\s*(?:(?://.*|# .*|-- .*|/\*.*?\*/)\s*)*`
	arrayName     = `(?:\w[\w\s.:<>\[\];,*&]*=\s*(?:new [\w\[\],]+\s*)?)?(?:[A-Za-z][\w.]+\(\s*)?`
	arrayLiteral  = `(?:"[^"\n]*"|'[^'\n]*'|[-+]?\d[\w.+-]*|(?i:true|false|nan|null|none))`

	// Brackets may be a picture's own characters, as in (o,o), so what follows them has to tell.
	nestedStart = `[\[{(]` + arrayComments + `[\[{(][\[{(\s]*(?:` + arrayLiteral + `[,\s\]}]|\w+\s*,)`
	flatStart   = `[\[{]` + arrayComments + `(?:` + arrayLiteral + `(?:\s*[,;]| +` + arrayLiteral + `)|"[^"\n]+"|'[^'\n]+'\s*[\]}])`
	emptyArray  = `\[\s*\]\s*$`
)

var (
	arrayStart = lazy.Regexp(`^(` + arrayComments + arrayName + `)(?:` + nestedStart + `|` + flatStart + `|` + emptyArray + `)`)
	arrayEnd   = lazy.Regexp(`^(?:[\s,;)]|\b(?:dtype|shape|device)=\(?[\w.<'", :]+|` + arrayComments + `)*$`)
)

func isArray(text []byte) bool {
	return bytes.ContainsAny(headOf(text), "[{(") && arrayStart().Match(headOf(text))
}

func readArray(text []byte, opts Options) (*puzzle.Puzzle, error) {
	if err := refuseForeign(text, "grid"); err != nil {
		return nil, err
	}
	start := arrayStart().FindSubmatchIndex(headOf(text))[3]
	s := arrayScanner{rest: string(text[start:]), line: lineAt(text, start)}
	if err := s.scan(); err != nil {
		return nil, err
	}
	if s.lists == 1 && s.bare == 0 {
		opts.warnf("this is a list of texts, so each is read as a row of a picture")
		return opts.bitmap(picture.Bitmap(strings.Join(s.allTexts(), "\n"), opts.charColor))
	}
	if s.lists == 1 && len(s.rows) < 2 {
		return nil, &puzzle.Error{Line: s.line, Message: "the array is one flat list, which does not say where its rows end", Suggestion: "write a list for each row, as in [[1, 1], [0, 1]]"}
	}
	opts.warnf("this is an array, so its values are read as a grid")
	return opts.bitmap(s.shape(opts))
}

// An arrayScanner makes a row of each innermost list. If there is only one, its rows end at
// semicolons and at the ends of lines.
type arrayScanner struct {
	valueGrid
	rest        string
	line, depth int
	valueDepth  int // the depth of the first value, which all must share
	lists       int // that hold values
	bare        int // values without quotes
	fields      []string
	breaks      []int // where the fields would be cut into rows
	firstLine   int   // of the fields
}

func (s *arrayScanner) scan() error {
	for s.rest != "" {
		depth := s.depth
		if err := s.step(); err != nil {
			return err
		}
		if depth == 1 && s.depth == 0 && s.valueDepth > 0 && endsArray(s.rest) {
			return nil
		}
	}
	switch {
	case s.depth > 0:
		return s.fault("the array ends before its last bracket", "copy all of it")
	case s.valueDepth == 0:
		return s.fault("the array is empty", "")
	}
	return nil
}

// endsArray reports whether only such things are left as a program writes after an array.
func endsArray(rest string) bool {
	rest = strings.TrimLeft(rest, " \t\r\n")
	return len(rest) < headLength && arrayEnd().MatchString(rest)
}

func (s *arrayScanner) step() error {
	length := 1
	defer func() { s.rest = s.rest[length:] }()
	switch char := s.rest[0]; {
	case strings.HasPrefix(s.rest, "//"), strings.HasPrefix(s.rest, "# "), strings.HasPrefix(s.rest, "-- "):
		comment, _, _ := strings.Cut(s.rest, "\n")
		length = len(comment)
	case strings.HasPrefix(s.rest, "/*"):
		comment, after, _ := strings.Cut(s.rest, "*/")
		length, s.line = len(s.rest)-len(after), s.line+strings.Count(comment, "\n")
	case char == '\n' || char == ';':
		if !slices.Contains(s.breaks[max(len(s.breaks)-1, 0):], len(s.fields)) {
			s.breaks = append(s.breaks, len(s.fields))
		}
		s.line += strings.Count(s.rest[:1], "\n")
	case strings.IndexByte(" \t\r,", char) >= 0:
	case strings.IndexByte("[{(", char) >= 0:
		if s.depth == 0 && s.valueDepth > 1 {
			return s.fault("a second array starts here", "keep one in each file")
		}
		s.depth++
	case strings.IndexByte("]})", char) >= 0:
		if s.depth--; s.depth < 0 {
			return s.fault("a bracket closes here that was never opened", "keep only the array")
		}
		return s.endList()
	case char == '"' || char == '\'':
		text, _, closed := strings.Cut(s.rest[1:], s.rest[:1])
		if !closed || strings.Contains(text, "\n") {
			return s.fault("a quotation mark in the array is not closed", "")
		}
		length = len(text) + 2
		return s.value(text)
	default:
		if length = strings.IndexAny(s.rest, " \t\r\n,;[]{}()"); length < 0 {
			length = len(s.rest)
		}
		s.bare++
		return s.value(s.rest[:length])
	}
	return nil
}

func (s *arrayScanner) value(text string) error {
	s.valueDepth = cmp.Or(s.valueDepth, s.depth)
	switch {
	case text == "..." && s.bare > 0:
		return s.fault(shortened.Message, shortened.Suggestion)
	case s.depth > 2:
		return s.fault("the array has more than two dimensions, and a bitmap has two", "keep one layer or channel, or save the picture as PNG")
	case s.depth != s.valueDepth:
		return s.fault("this is an array, but not only of rows of values", "write a list for each row, as in [[1, 1], [0, 1]]")
	case len(s.fields) == maxFields:
		return s.fault(fmt.Sprintf("a list in the array is past the limit of %d values", maxFields), "write a list for each row")
	case len(s.fields) == 0:
		s.firstLine, s.breaks = s.line, nil
	}
	s.fields = append(s.fields, text)
	return nil
}

func (s *arrayScanner) endList() error {
	fields := s.fields
	if s.fields = fields[:0]; len(fields) == 0 {
		return nil
	}
	s.lists++
	if s.valueDepth == 2 || s.lists > 1 || !endsArray(s.rest[1:]) {
		s.lists = max(s.lists, s.valueDepth)
		return s.add(s.firstLine, fields)
	}
	start := 0
	for i, end := range slices.Compact(append(s.breaks, len(fields))) {
		if err := s.add(min(s.firstLine+i, s.line), fields[start:end]); err != nil {
			return err
		}
		start = end
	}
	return nil
}

func (s *arrayScanner) allTexts() (all []string) {
	for _, row := range s.rows {
		all = append(all, s.texts(row.cells)...)
	}
	return all
}

func (s *arrayScanner) fault(message, suggestion string) error {
	return &puzzle.Error{Line: s.line, Message: message, Suggestion: suggestion}
}
