package format

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/inlay/inlay/internal/base/lazy"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/puzzle"
)

// What programs and spreadsheets write in place of a value.
var (
	falseWords   = []string{"false", "falsch", "faux", "falso", "onwaar", "falskt", "fałsz", "ложь"}
	missingWords = []string{"nan", "-nan", "na", "n/a", "<na>", "null", "nil", "none", "undefined", "missing"}
	failedValue  = lazy.Regexp(`^(#[\p{Lu}¡¿][\p{Lu}/0_]+[!?]|#(N/[ABD]|NV|Н/Д)|Err:\d+|=[\w(].*|(?i:[-+]?inf(inity)?))$`)
	shortened    = puzzle.Error{Message: `"..." stands for values that were left out when this was printed`, Suggestion: "write all of it to a file, as numpy.savetxt or DataFrame.to_csv does"}
)

var (
	decimalValue = lazy.Regexp(`^[-+]?(\d+[.,]?\d*|\.\d+)([eE][-+]?\d+)?$`)
	zeroValue    = lazy.Regexp(`^[-+]?0+[.,]?0*$`)
)

// noTile is how Tiled's export to CSV writes an empty cell. There, 0 is the first tile.
const noTile = "-1"

// spellValue is spellColor for a field of a grid, where NumPy writes 1 as "1.".
func spellValue(field string) string {
	switch value := spellColor(cleanField(field)); {
	case zeroValue().MatchString(value):
		return "0"
	case decimalValue().MatchString(value):
		return strings.TrimSuffix(value, ".")
	default:
		return value
	}
}

func isFalse(value string) bool   { return slices.Contains(falseWords, strings.ToLower(value)) }
func isMissing(value string) bool { return slices.Contains(missingWords, strings.ToLower(value)) }

// isNumeric reports whether a value is one that a column of numbers may hold.
func isNumeric(value string) bool {
	return decimalValue().MatchString(value) || strings.EqualFold(value, "true") || isFalse(value) || isMissing(value)
}

// colors returns the colour of each of the grid's values, or "" for no cell.
func (g *valueGrid) colors(opts Options) ([]string, error) {
	colors, used, err := g.spellValues(opts)
	if err != nil {
		return nil, err
	}
	usualEmpty := "0"
	switch {
	case opts.Empty != "" || slices.ContainsFunc(used, isNoTileID):
	case slices.Contains(used, noTile):
		usualEmpty = noTile
		opts.assume("the grid has -1, so it is read as Tiled exports a layer: -1 is no cell, and every other number, 0 too, is a colour",
			"you can name another empty value, or join the colours", words.SetAny("empty", "solid"))
	case g.isCSV && mayBeFullLayer(used):
		opts.assume("0 is taken as no cell", "if this is a full layer from Tiled, where 0 is a tile, keep it", words.Set("empty", noTile))
	}
	if missing := slices.DeleteFunc(slices.Clone(used), func(value string) bool { return !isMissing(value) }); len(missing) > 0 {
		opts.warnf("%s in the grid is taken as no cell", words.List(quoted(missing), "or"))
	}
	if i := slices.IndexFunc(used, isFraction); i >= 0 {
		opts.warnf("the grid has fractions, such as %s, and each different number is a colour of its own", used[i])
	}
	if a, b := differInCase(used); a != "" {
		opts.warnf("%.40q and %.40q differ only in case, and are taken as two colours", a, b)
	}
	for i, color := range colors {
		if isMissing(color) || opts.isEmpty(color) || opts.Empty == "" && (color == usualEmpty || color == "." || isFalse(color)) {
			colors[i] = ""
		}
	}
	return colors, nil
}

// spellValues spells the values that the rows use, and lists the different spellings. It refuses a
// value that is an accident.
func (g *valueGrid) spellValues(opts Options) (spelt, used []string, _ error) {
	spelt, seen := make([]string, len(g.values)), make([]bool, len(g.values))
	for _, row := range g.rows {
		for x, cell := range row.cells {
			if seen[cell] {
				continue
			}
			value := spellValue(g.values[cell])
			switch {
			case opts.isEmpty(value):
			case value == "...":
				return nil, nil, &puzzle.Error{Line: row.line, Message: shortened.Message, Suggestion: shortened.Suggestion}
			case failedValue().MatchString(value):
				return nil, nil, &puzzle.Error{Line: row.line, Message: fmt.Sprintf("value %d of the row is %.40q, which is an error or a formula, and not a colour", x+1, value),
					Suggestion: "correct it or, if it means no cell, name it as the empty value", Remedy: words.Set("empty")}
			}
			seen[cell], spelt[cell], used = true, value, append(used, value)
		}
	}
	slices.Sort(used)
	return spelt, slices.Compact(used), nil
}

// differInCase returns two spellings of one word, if there are any. The case of one letter is meant.
func differInCase(values []string) (string, string) {
	spelt := map[string]string{}
	for _, value := range values {
		word := strings.ToLower(value)
		if other, seen := spelt[word]; seen && utf8.RuneCountInString(word) > 1 && !isMissing(word) && !isFalse(word) {
			return other, value
		}
		spelt[word] = value
	}
	return "", ""
}

// isNoTileID allows large numbers of either sign, since a flipped tile has flags in its top bits.
func isNoTileID(value string) bool {
	const flagged = -1 << 28
	id, err := strconv.ParseInt(value, 10, 64)
	return value != "" && !isMissing(value) && (err != nil || id < -1 && id > flagged)
}

// mayBeFullLayer reports whether some tile ids have 0 among them, and are more than a mask of 0 and 1.
func mayBeFullLayer(ids []string) bool {
	hasGaps := slices.Contains(ids, "") || slices.ContainsFunc(ids, isMissing)
	return !hasGaps && slices.Contains(ids, "0") && slices.ContainsFunc(ids, func(id string) bool { return id != "0" && id != "1" })
}

func isFraction(value string) bool {
	return decimalValue().MatchString(value) && strings.ContainsAny(value, ".,")
}

func quoted(texts []string) []string {
	all := make([]string, len(texts))
	for i, text := range texts {
		all[i] = fmt.Sprintf("%.40q", text)
	}
	return all
}
