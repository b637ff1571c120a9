package format

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/puzzle"
)

func readJSON(text []byte, opts Options) (*puzzle.Puzzle, error) {
	// The whole text is checked first, since a list that is lifted out may be TOML but not JSON.
	if !json.Valid(text) {
		return nil, jsonFault(text)
	}
	tree, err := decodeLifting(text, opts.order, opts.Limits.decodeJSON)
	if err != nil {
		return nil, err
	}
	return readKeys(tree, func(path []string, _ int) int { return newJSONWalk(text).locate(path) }, opts)
}

func (l Limits) decodeJSON(text []byte) (any, error) {
	if err := l.checkValues(text); err != nil {
		return nil, err
	}
	if !json.Valid(text) {
		return nil, jsonFault(text)
	}
	return newJSONWalk(text).tree()
}

func jsonFault(text []byte) error {
	err := json.Unmarshal(text, new(any))
	fault := words.Errorf("this is not valid JSON: %v", err)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		at := max(int(syntax.Offset)-1, 0)
		fault.Line, fault.Suggestion = lineAt(text, at), jsonAdvice(bytes.TrimSpace(text[:at]), string(text[at:min(len(text), at+len(codeFence))]))
	}
	return fault
}

// jsonAdvice names the cause of a fault, from the text before it and the start of the rest.
func jsonAdvice(before []byte, rest string) string {
	switch {
	case rest == codeFence:
		return removeFence
	case strings.HasPrefix(rest, "//") || strings.HasPrefix(rest, "/*"):
		return "JSON has no comments"
	case bytes.HasSuffix(before, []byte(",")) && strings.IndexAny(rest, "]}") == 0:
		return "remove the comma after the last entry"
	}
	return ""
}

// A jsonWalk goes through valid JSON token by token, since Unmarshal hides repeated keys and positions.
type jsonWalk struct {
	*json.Decoder
	text []byte
}

func newJSONWalk(text []byte) jsonWalk {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	return jsonWalk{decoder, text}
}

func (w jsonWalk) next() json.Token {
	token, _ := w.Token() // the text is valid
	return token
}

func (w jsonWalk) tree() (any, error) {
	switch token := w.next(); token {
	case json.Delim('['):
		list := []any{}
		for w.More() {
			item, err := w.tree()
			if err != nil {
				return nil, err
			}
			list = append(list, item)
		}
		w.next()
		return list, nil
	case json.Delim('{'):
		return w.object()
	default:
		return token, nil
	}
}

func (w jsonWalk) object() (_ any, err error) {
	object := map[string]any{}
	for w.More() {
		key, _ := w.next().(string)
		if _, repeated := object[key]; repeated {
			return nil, &puzzle.Error{Line: lineAt(w.text, int(w.InputOffset())), Message: fmt.Sprintf("the key %.40q is given twice", key)}
		}
		if len(object) == maxKeys {
			return nil, tooManyKeys(lineAt(w.text, int(w.InputOffset())))
		}
		if object[key], err = w.tree(); err != nil {
			return nil, err
		}
	}
	w.next()
	return object, nil
}

func (w jsonWalk) locate(path []string) (line int) {
	for _, step := range path {
		offset, found := w.enter(step)
		if !found {
			break
		}
		line = lineAt(w.text, offset)
	}
	return line
}

// enter moves to just before one entry of the list or object that comes next.
func (w jsonWalk) enter(step string) (offset int, found bool) {
	open, _ := w.next().(json.Delim)
	for i := 0; open != 0 && w.More(); i++ {
		offset = len(w.text) - len(bytes.TrimLeft(w.text[w.InputOffset():], ", \t\r\n"))
		if open == '[' && strconv.Itoa(i) == step || open == '{' && w.next() == step {
			return offset, true
		}
		_ = w.Decode(new(json.RawMessage)) // skips a value, which is valid
	}
	return 0, false
}

func writeJSON(p *puzzle.Puzzle) ([]byte, error) {
	fields, err := fieldsOf(p)
	return []byte(jsonObject(fields, "") + "\n"), err
}

// jsonObject writes a table on one line if all its values are, and else with one key a line.
func jsonObject(t table, indent string) string {
	members, short := make([]string, len(t)), indent != ""
	for i, f := range t {
		members[i] = fmt.Sprintf("%q: %s", f.key, jsonValue(f.value, indent+"  "))
		short = short && !strings.Contains(members[i], "\n")
	}
	if short {
		return "{" + strings.Join(members, ", ") + "}"
	}
	return "{" + jsonLines(members, indent) + "}"
}

func jsonValue(value any, indent string) string {
	var items []string
	switch value := value.(type) {
	case inline:
		return string(value)
	case table:
		return jsonObject(value, indent)
	case entries:
		return jsonValue(rows(value), indent)
	case rows:
		for _, row := range value {
			items = append(items, string(quote(row)))
		}
	case []table:
		for _, entry := range value {
			items = append(items, jsonObject(entry, indent+"  "))
		}
	}
	return "[" + jsonLines(items, indent) + "]"
}

func jsonLines(items []string, indent string) string {
	start := "\n" + indent + "  "
	return start + strings.Join(items, ","+start) + "\n" + indent
}
