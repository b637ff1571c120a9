package format

import (
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/puzzle"
)

// A value is part of a decoded TOML or JSON file. Asking for the wrong type gives a zero and
// records a fault; only the first fault of a file is kept, so that readers need not check each step.
type value struct {
	data   any // nil if the key is absent
	parent *value
	name   string // in the parent table, or "" in a list
	index  int    // in the parent list
	fault  **puzzle.Error
}

func (v value) present() bool { return v.data != nil }

func (v value) failed() bool { return *v.fault != nil }

// key returns the path of the value, such as "piece.2.shape".
func (v value) key() string {
	if v.parent == nil {
		return ""
	}
	step := v.name
	if _, inList := v.parent.data.([]any); inList {
		step = strconv.Itoa(v.index)
	}
	return strings.TrimPrefix(v.parent.key()+"."+step, ".")
}

// subject names the value in a message, such as `"shape" of piece "L"`.
func (v value) subject() string {
	table, isTable := v.data.(map[string]any)
	switch {
	case v.parent == nil:
		return "the puzzle"
	case v.name == "" && isTable && v.parent.name != "":
		if name, ok := table["name"].(string); ok {
			return fmt.Sprintf("%s %.40q", v.parent.name, name)
		}
		return fmt.Sprintf("%s %d", v.parent.name, v.index+1)
	case v.name == "":
		return fmt.Sprintf("entry %d of %s", v.index+1, v.parent.subject())
	case v.parent.parent == nil:
		return strconv.Quote(v.name)
	}
	return fmt.Sprintf("%q of %s", v.name, v.parent.subject())
}

// fail records an error, if there is one, as a fault of this value. It reports whether all is well.
func (v value) fail(err error) bool {
	if err != nil && !v.failed() {
		fault, ok := errors.AsType[*puzzle.Error](err)
		if !ok {
			fault = words.Errorf("%v", err)
		}
		fault.Key, *v.fault = v.key(), fault
	}
	return !v.failed()
}

// blame is fail for an error that does not yet say what it is about.
func (v value) blame(err error) bool {
	wasWell := !v.failed()
	if !v.fail(err) && wasWell {
		(*v.fault).Message = fmt.Sprintf("in %s, %s", v.subject(), (*v.fault).Message)
	}
	return !v.failed()
}

func (v value) expect(what string) {
	if !v.failed() {
		v.fail(words.Errorf("%s must be %s, not %s", v.subject(), what, v.describe()))
	}
}

func (v value) describe() string {
	switch data := v.data.(type) {
	case nil:
		return "null"
	case string:
		return fmt.Sprintf("the text %.40q", data)
	case []any:
		return fmt.Sprintf("a list of %d", len(data))
	case map[string]any:
		return "a table"
	case bool, int64, float64, json.Number:
		return fmt.Sprintf("%.40s", fmt.Sprint(data))
	}
	return "a date or time"
}

// table checks that the value is a table with no keys but the known ones, and notes those that are null.
func (v value) table(known []string, notes *remarks) {
	table, ok := v.data.(map[string]any)
	if !ok {
		v.expect("a table of keys and values")
	}
	for _, key := range slices.Sorted(maps.Keys(table)) {
		if slices.Contains(known, key) {
			if table[key] == nil {
				notes.add("null, and so read as left out", v.get(key).subject())
			}
			continue
		}
		err := words.Errorf("%s has no key %.40q", v.subject(), key)
		err.Suggestion = keyHint(key, known)
		v.get(key).fail(err)
		return
	}
}

func (v *value) get(key string) value {
	table, _ := v.data.(map[string]any)
	return value{data: table[key], parent: v, name: key, fault: v.fault}
}

func (v *value) at(index int) value {
	return value{data: v.data.([]any)[index], parent: v, index: index, fault: v.fault}
}

// length returns -1 for what is not a list.
func (v value) length() int {
	if list, ok := v.data.([]any); ok {
		return len(list)
	}
	return -1
}

// items yields the entries of a list until there is a fault. what describes the list.
func (v value) items(what string) iter.Seq[value] {
	return func(yield func(value) bool) {
		if v.present() && v.length() < 0 {
			v.expect(what)
		}
		for i := 0; i < v.length() && !v.failed(); i++ {
			if item := v.at(i); !item.present() {
				item.expect("a value")
			} else if !yield(item) {
				return
			}
		}
	}
}

func (v value) text() string {
	text, ok := v.data.(string)
	if !ok && v.present() {
		v.expect("text in quotes")
	}
	return text
}

// word is text that may also be a number without quotes, such as the name 7.
func (v value) word() string {
	switch number := v.data.(type) {
	case int64, json.Number:
		return fmt.Sprint(number)
	}
	return v.text()
}

func (v value) flag() bool {
	flag, ok := v.data.(bool)
	if !ok && v.present() {
		v.expect("true or false, without quotes")
	}
	return flag
}

func (v value) number() (n float64, ok bool) {
	switch data := v.data.(type) {
	case int64:
		return float64(data), true
	case float64:
		return data, !math.IsNaN(data)
	case json.Number:
		n, _ = data.Float64() // infinite if out of range
		return n, true
	}
	return 0, false
}

// whole reads a whole number. what describes all that the value may be.
func (v value) whole(what string) int {
	n, ok := v.number()
	if !ok || n != math.Trunc(n) {
		v.expect(what)
	} else if math.Abs(n) >= math.MaxInt32 {
		v.blame(words.Errorf("%s is past the limit of %d for any number", v.describe(), math.MaxInt32-1))
	}
	return int(n)
}

// wholes reads a list of least to most whole numbers, and fills the result up with zeros.
func (v value) wholes(least, most int, what string) (numbers [6]int) {
	if v.length() < least || v.length() > most {
		v.expect(what)
	}
	for item := range v.items(what) {
		numbers[item.index] = item.whole("a whole number")
	}
	return numbers
}

func (v value) amount() *puzzle.Amount {
	if !v.present() {
		return nil
	}
	n, ok := v.number()
	if !ok {
		v.expect("a number without quotes, such as 2.5")
	}
	// A float64 keeps every digit of a cost within the gate's limit, which refuses the others.
	const farPastLimit = 1e14
	amount, err := puzzle.ParseAmount(strconv.FormatFloat(max(-farPastLimit, min(n, farPastLimit)), 'f', -1, 64))
	v.blame(err)
	return &amount
}

// lines reads text, or a list of rows as the lines of a text.
func (v value) lines(what string) string {
	if text, ok := v.data.(string); ok {
		return text
	}
	var text strings.Builder
	for row := range v.items(what) {
		text.WriteString(strings.TrimRight(row.text(), "\r\n") + "\n")
	}
	return text.String()
}

// blameLine is blame for an error whose Line counts the lines of what lines returned.
func (v value) blameLine(err error) bool {
	fault, ok := errors.AsType[*puzzle.Error](err)
	wasWell := !v.failed()
	if !v.blame(err) && wasWell && ok && fault.Line > 0 && v.length() >= 0 {
		fault.Key, fault.Line = v.at(min(fault.Line, v.length())-1).key(), 0
	}
	return !v.failed()
}
