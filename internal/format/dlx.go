package format

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/puzzle"
)

// readDLX reads the text that Knuth's dancing-links programs take: a line of items, and then an
// option a line.
//
//	| a comment
//	A B 1:2|C | x y
//	A C x:0
func readDLX(data []byte, opts Options) (*puzzle.Puzzle, error) {
	text, p := string(data), new(puzzle.Puzzle)
	opts.override(p)
	items, options, entries := 0, 0, 0
	for _, line := range dlxLines(text) {
		length := 0
		for range strings.FieldsSeq(line) {
			length++
		}
		if items == 0 {
			items = length
		} else {
			options, entries = options+1, entries+length
		}
		if err := gate.ItemCount(items, entries); err != nil {
			return nil, err
		}
	}
	if items == 0 {
		return nil, &puzzle.Error{Message: "the file has no line of items", Suggestion: `a line that starts with "|" is a comment`}
	}

	p.Options = make([]puzzle.Option, 0, options)
	all := make([]string, 0, entries)
	for number, line := range dlxLines(text) {
		if p.Items == nil {
			var fault *puzzle.Error
			if p.Items, fault = dlxItems(line); fault != nil {
				fault.Line = number
				return nil, fault
			}
			continue
		}
		start := len(all)
		all = slices.AppendSeq(all, strings.FieldsSeq(line))
		p.Options = append(p.Options, all[start:len(all):len(all)])
	}
	_, err := gate.Pass(p)
	if fault, ok := errors.AsType[*puzzle.Error](err); ok {
		fault.Line = dlxLineOf(text, fault.Key)
		if line := dlxForeignComment(text, fault.Line); line > 0 {
			fault.Suggestion = fmt.Sprintf(`if line %d is a comment, start it with "|"`, line)
		}
		return nil, fault
	}
	if err == nil && opts.Warn != nil {
		dlxPassedOver(text, p).tell(opts.Warn, "")
	}
	return p, err
}

// dlxForeignComment returns the line of items or the faulty line, if it starts as comments do elsewhere, and else 0.
func dlxForeignComment(text string, faulty int) int {
	isItems := true
	for number, line := range dlxLines(text) {
		if (isItems || number == faulty) && (strings.ContainsAny(line[:1], "#%;") || strings.HasPrefix(line, "//")) {
			return number
		}
		isItems = false
	}
	return 0
}

// dlxPassedOver names the options that no solution can have.
func dlxPassedOver(text string, p *puzzle.Puzzle) *remarks {
	secondary := map[string]bool{}
	for _, item := range p.Items {
		if item.Secondary {
			secondary[item.Name] = true
		}
	}
	isPrimary := func(entry string) bool { return !secondary[entry] && !strings.Contains(entry, ":") }
	notes, option := new(remarks), -1 // the items come first
	for number := range dlxLines(text) {
		if option >= 0 && !slices.ContainsFunc(p.Options[option], isPrimary) {
			notes.add("passed over, since an option needs a primary item", fmt.Sprint("line ", number))
		}
		option++
	}
	return notes
}

// dlxLines yields the lines that are neither empty nor comments, with their numbers.
func dlxLines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for ended := range strings.Lines(text) {
			for line := range strings.SplitSeq(strings.TrimRight(ended, "\r\n"), "\r") {
				number++
				if line = strings.TrimSpace(line); line != "" && line[0] != '|' && !yield(number, line) {
					return
				}
			}
		}
	}
}

// dlxLineOf returns the line of one of the gate's keys, or 0.
func dlxLineOf(text, key string) int {
	list, index, _ := strings.Cut(key, ".")
	before := 0
	if list == "options" {
		option, _ := strconv.Atoi(index)
		before = option + 1
	} else if list != "items" {
		return 0
	}
	for number := range dlxLines(text) {
		if before--; before < 0 {
			return number
		}
	}
	return 0
}

func dlxItems(line string) (items []puzzle.Item, fault *puzzle.Error) {
	secondary := false
	for word := range strings.FieldsSeq(line) {
		// As in Knuth's programs, the bar needs a space before it, but none after.
		if rest, barred := strings.CutPrefix(word, "|"); barred {
			if secondary {
				return nil, words.Errorf(`the line of items has a second "|"`)
			}
			if secondary, word = true, rest; word == "" {
				continue
			}
		}
		item := puzzle.Item{Name: word, Secondary: secondary}
		if bounds, name, bounded := strings.Cut(word, "|"); bounded {
			low, high, ranged := strings.Cut(bounds, ":")
			if !ranged {
				high = low
			}
			least, badLeast := strconv.ParseUint(low, 10, 31)
			most, badMost := strconv.ParseUint(high, 10, 31)
			switch err := errors.Join(badLeast, badMost); {
			case errors.Is(err, strconv.ErrRange):
				return nil, words.Errorf("a bound of %.40q is past the limit of %d", word, puzzle.Unlimited)
			case err != nil || name == "":
				return nil, &puzzle.Error{Message: fmt.Sprintf("%.40q is not an item with a multiplicity, such as 2|x or 1:3|x", word),
					Suggestion: `the "|" before the secondary items needs a space in front of it`}
			}
			item.Name, item.Count = name, puzzle.Between(int(least), int(most))
		}
		items = append(items, item)
	}
	return items, nil
}
