package format

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/puzzle"
)

func readTOML(text []byte, opts Options) (*puzzle.Puzzle, error) {
	tree, err := decodeLifting(text, opts.order, opts.Limits.decodeTOML)
	if err != nil {
		return nil, err
	}
	return readKeys(tree, func(path []string, row int) int { return locateTOML(text, path, row) }, opts)
}

func (l Limits) decodeTOML(text []byte) (any, error) {
	if err := l.checkValues(text); err != nil {
		return nil, err
	}
	if err := limitKeys(text); err != nil {
		return nil, err
	}
	tree := map[string]any{}
	if err := toml.Unmarshal(text, &tree); err != nil {
		return nil, tomlFault(text, err)
	}
	return tree, nil
}

// limitKeys refuses a file with very many different keys, on which Unmarshal takes quadratic time.
func limitKeys(text []byte) error {
	if bytes.Count(text, []byte("="))+bytes.Count(text, []byte("[")) <= maxKeys {
		return nil
	}
	var parser unstable.Parser
	keys := keySet{}
	for parser.Reset(text); parser.NextExpression(); {
		if keys.collect(parser.Expression()); len(keys) > maxKeys {
			_, offset := appendKey(nil, parser.Expression())
			return tooManyKeys(lineAt(text, int(offset)))
		}
	}
	return nil
}

type keySet map[string]bool

func (keys keySet) collect(node *unstable.Node) {
	switch node.Kind {
	case unstable.KeyValue, unstable.Table, unstable.ArrayTable:
		path, _ := appendKey(nil, node)
		keys[strings.Join(path, ".")] = true
	}
	for children := node.Children(); children.Next() && len(keys) <= maxKeys; {
		keys.collect(children.Node())
	}
}

const (
	codeFence   = "```"
	removeFence = "remove the lines of " + codeFence + ", which are Markdown"
)

func tomlFault(text []byte, err error) *puzzle.Error {
	fault := words.Errorf("this is not valid TOML: %s", strings.TrimPrefix(err.Error(), "toml: "))
	decodeError, ok := errors.AsType[*toml.DecodeError](err)
	if !ok {
		return fault
	}
	fault.Line, _ = decodeError.Position()
	var line []byte
	for rest, n := text, 0; n < fault.Line; n++ {
		line, rest, _ = bytes.Cut(rest, []byte("\n"))
	}
	_, assigned, isAssignment := bytes.Cut(line, []byte("="))
	switch {
	case strings.Contains(fault.Message, "already"):
	case bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")):
		fault.Suggestion, fault.Remedy = "if it is JSON, read it as that", words.Set("format", "json")
	case bytes.HasPrefix(line, []byte(codeFence)):
		fault.Suggestion = removeFence
	case !utf8.Valid(line):
		fault.Suggestion = "save the file as UTF-8 text"
	case bytes.ContainsAny(line, "\u00a0\u202f\u3000"):
		fault.Suggestion = "the line has a non-breaking or wide space, so type a plain one in its place"
	case bytes.ContainsRune(bytes.TrimSuffix(line, []byte("\r")), '\r'):
		fault.Suggestion = "save the file with LF or CRLF line endings"
	case bytes.ContainsAny(line, "“”„‘’"):
		fault.Suggestion = `use straight quotes (") in place of curly ones`
	case isAssignment && bytes.Count(assigned, []byte(`"`)) == 1:
		fault.Suggestion = `close the quote, or put a picture of several lines between """ and """`
	case isAssignment && !bytes.ContainsAny(assigned, `"'[{`):
		fault.Suggestion = `words and pictures go in quotes, and a decimal has a point`
	}
	return fault
}

func lineAt(text []byte, offset int) int { return 1 + bytes.Count(text[:offset], []byte("\n")) }

// A tomlSearch remembers the node whose path shares the longest start with the wanted one.
type tomlSearch struct {
	want   []string
	depth  int
	offset uint32
	isText bool
}

func locateTOML(text []byte, path []string, row int) int {
	search := tomlSearch{want: path}
	var parser unstable.Parser
	var table []string
	entries := map[string]int{}
	for parser.Reset(text); parser.NextExpression(); {
		node := parser.Expression()
		if node.Kind == unstable.KeyValue {
			search.keyValue(table, node)
			continue
		}
		var offset uint32
		if table, offset = appendKey(nil, node); node.Kind == unstable.ArrayTable {
			name := strings.Join(table, ".")
			table = append(table, strconv.Itoa(entries[name]))
			entries[name]++
		} else if n := entries[table[0]]; n > 0 {
			table = slices.Insert(table, 1, strconv.Itoa(n-1))
		}
		search.meet(table, offset)
	}
	if search.depth == 0 {
		return 0
	}
	line, rest := lineAt(text, int(search.offset)), text[search.offset:]
	if row == 0 || !search.isText || !bytes.HasPrefix(rest, []byte(`"""`)) && !bytes.HasPrefix(rest, []byte(`'''`)) {
		return line
	}
	if rest[3] == '\n' || rest[3] == '\r' {
		line++ // TOML drops a line break that follows the opening quotes
	}
	return line + row - 1
}

func appendKey(path []string, node *unstable.Node) (longer []string, offset uint32) {
	for parts := node.Key(); parts.Next(); {
		path, offset = append(path, string(parts.Node().Data)), parts.Node().Raw.Offset
	}
	return path, offset
}

// meet reports whether the wanted path goes through this one.
func (s *tomlSearch) meet(path []string, offset uint32) bool {
	shared := 0
	for shared < min(len(path), len(s.want)) && path[shared] == s.want[shared] {
		shared++
	}
	if shared > s.depth {
		s.depth, s.offset = shared, offset
	}
	return shared == len(path)
}

func (s *tomlSearch) keyValue(table []string, node *unstable.Node) {
	if path, offset := appendKey(slices.Clip(table), node); s.meet(path, offset) {
		s.value(path, node.Value())
	}
}

func (s *tomlSearch) value(path []string, node *unstable.Node) {
	if len(path) == len(s.want) {
		if s.isText = node.Kind == unstable.String; s.isText {
			s.offset = node.Raw.Offset
		}
		return
	}
	for i, children := 0, node.Children(); children.Next(); i++ {
		child := children.Node()
		if node.Kind == unstable.InlineTable {
			s.keyValue(path, child)
		} else if entry := append(slices.Clip(path), strconv.Itoa(i)); s.meet(entry, max(s.offset, startOf(child))) {
			s.value(entry, child)
		}
	}
}

// startOf returns 0 for an empty array, since the parser keeps no position for arrays.
func startOf(node *unstable.Node) uint32 {
	for node.Kind == unstable.Array && node.Child() != nil {
		node = node.Child()
	}
	return node.Raw.Offset
}

func writeTOML(p *puzzle.Puzzle) ([]byte, error) {
	fields, err := fieldsOf(p)
	return appendTOML(nil, fields), err
}

func appendTOML(text []byte, t table) []byte {
	for _, f := range t {
		switch value := f.value.(type) {
		case inline:
			text = fmt.Appendf(text, "%s = %s\n", f.key, value)
		case rows:
			text = fmt.Appendf(text, "%s = \"\"\"\n", f.key)
			for _, row := range value {
				quoted := quote(row)
				text = fmt.Appendf(text, "%s\n", quoted[1:len(quoted)-1])
			}
			text = append(text, "\"\"\"\n"...)
		case entries:
			text = fmt.Appendf(text, "%s = [\n", f.key)
			for _, entry := range value {
				text = fmt.Appendf(text, "  %s,\n", quote(entry))
			}
			text = append(text, "]\n"...)
		case table:
			text = fmt.Appendf(text, "\n[%s]\n", f.key)
			for _, entry := range value {
				text = fmt.Appendf(text, "%s = %s\n", quote(entry.key), entry.value)
			}
		case []table:
			for _, entry := range value {
				text = appendTOML(fmt.Appendf(text, "\n[[%s]]\n", f.key), entry)
			}
		}
	}
	return text
}
