package format

import (
	"slices"
	"strings"
	"unicode"

	"github.com/inlay/inlay/internal/base/lazy"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/puzzle"
)

// This file reads halves of pictures as they are typed or pasted, with no spreadsheet's header.

var halfPattern = lazy.Regexp(`\pL ?/ ?\pL`)

// hasHalves reports whether most of a text's first lines have a side such as star/head.
func hasHalves(text []byte) bool {
	lines, cards := 0, 0
	for line := range strings.Lines(lineEnds.Replace(string(headOf(text)))) {
		if fields := appendFields(nil, line); len(fields) > 0 {
			lines++
			if halfPattern().MatchString(strings.Join(fields, " ")) {
				cards++
			}
		}
	}
	return 2*cards > lines
}

// MistakesHalves reports whether a list that was read with plain labels is rather one of halves,
// since it has no side that its flat border would take.
func MistakesHalves(p *puzzle.Puzzle, text []byte) bool {
	return !slices.ContainsFunc(p.Tiles, hasFlat) && hasHalves(text)
}

const sheetSeparators = ",;\t"

// hasSheetHeader reports whether the first line with a column for each side is a spreadsheet's header, and not a card.
func hasSheetHeader(text []byte) bool {
	for line := range strings.Lines(lineEnds.Replace(string(headOf(text)))) {
		if len(cardFields(line)) >= len(clockwise) && strings.ContainsFunc(line, unicode.IsLetter) {
			return strings.ContainsAny(line, sheetSeparators) && !halfPattern().MatchString(line)
		}
	}
	return false
}

var spacedSlash = lazy.Regexp(` */ *`)

// cardFields cuts a line at its separators or, if it has none, at its spaces. So "red star/head" may be one side.
func cardFields(line string) (fields []string) {
	line, _, _ = strings.Cut(spacedSlash().ReplaceAllString(line, "/"), " #")
	if !strings.ContainsAny(line, sheetSeparators) || strings.HasPrefix(line, "#") {
		return appendFields(nil, line)
	}
	for field := range strings.FieldsFuncSeq(line, func(r rune) bool { return strings.ContainsRune(sheetSeparators, r) }) {
		if field = strings.Trim(cleanField(field), `"'[]()`); field != "" {
			fields = append(fields, field)
		}
	}
	return fields
}

// readBare reads a card a line, each perhaps after its name. A title, a size and the order of the sides may come first.
func (d *deck) readBare(text []byte, opts Options) error {
	order, number := opts.order, 0
	for line := range strings.Lines(lineEnds.Replace(string(text))) {
		number++
		if len(line) > longestLine {
			return tooLongLine(number)
		}
		fields := cardFields(line)
		if len(fields) == 0 {
			continue
		}
		row := namedRow{number, map[string]string{}}
		if len(fields) == 1+len(clockwise) && !strings.Contains(fields[0], "/") {
			row.fields["id"], fields = fields[0], fields[1:]
		}
		if len(d.cards) == 0 && !strings.Contains(line, "/") {
			named, isHeader := orderOf(fields)
			switch size := sizeOf(fields); {
			case size != nil:
				d.size = size
			case isHeader && opts.Sides == "" && len(fields) == len(clockwise):
				order = named
			default:
				d.addCaption(number, line)
			}
			continue
		}
		if len(fields) != len(clockwise) {
			fault := gate.WrongSides(puzzle.Square, len(d.cards)+1, len(fields))
			fault.Line = number
			return fault
		}
		for side, column := range order {
			row.fields[cardColumns[side].name] = fields[column]
		}
		if err := d.addCard(row); err != nil {
			return err
		}
	}
	return nil
}
