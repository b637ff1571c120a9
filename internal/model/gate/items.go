package gate

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/inlay/inlay/internal/base/suggest"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/tile"
	"github.com/inlay/inlay/puzzle"
)

const (
	maxItems   = 1 << 22
	maxEntries = 1 << 25 // in all options together
)

// ItemCount refuses too many items, or too many entries in the options. A reader may ask before it
// has built them.
func ItemCount(items, entries int) error {
	switch {
	case items > maxItems:
		return faultf("items", "the problem is past the limit of %d items", maxItems)
	case entries > maxEntries:
		return faultf("options", "the options are together past the limit of %d entries", maxEntries)
	}
	return nil
}

// NoBoard is the fault of asking an exact-cover problem for something that needs a board.
func NoBoard(what string) *puzzle.Error {
	return words.Errorf("%s needs a board, and this is an exact-cover problem, with only items and options", what)
}

func passItemRules(p *puzzle.Puzzle) error {
	keys := append(kindKeys(p), kindKey{name: "board", given: p.Board != nil}, kindKey{name: "lattice", given: p.Lattice != ""},
		kindKey{name: "turn", given: p.Turn != ""}, kindKey{name: "piece", given: len(p.Pieces) > 0},
		kindKey{name: "tiles", given: tile.Count(p) > 0}, kindKey{name: "parts", given: p.Catalog != nil})
	for _, key := range keys {
		if key.given {
			return faultf(key.name, "%q means nothing in an exact-cover problem, which has only items and options", key.name)
		}
	}
	goal, err := Goal(p.Goal)
	if err != nil {
		return err
	}
	if goal != "" && goal != puzzle.Fit {
		return faultf("goal", `an exact-cover problem has only the goal "fit", not %q`, goal)
	}
	p.Goal = puzzle.Fit
	entries := 0
	for _, option := range p.Options {
		entries += len(option)
	}
	if err := ItemCount(len(p.Items), entries); err != nil {
		return err
	}
	return passTitle(p)
}

func passItems(p *puzzle.Puzzle) error {
	p.Items = slices.Clone(p.Items)
	numbers := make(map[string]int, len(p.Items))
	for i := range p.Items {
		item := &p.Items[i]
		if item.Count == nil && !item.Secondary {
			item.Count = puzzle.Exactly(1)
		}
		fault := itemFault(*item)
		if numbers[item.Name] = i; len(numbers) <= i {
			fault = "is named twice"
		}
		if fault != "" {
			return faultf(fmt.Sprint("items.", i), "the item %.40q %s", item.Name, fault)
		}
	}
	if !slices.ContainsFunc(p.Items, func(item puzzle.Item) bool { return !item.Secondary }) {
		return faultf("items", "the problem has no primary item")
	}
	return passOptions(p, numbers)
}

func itemFault(item puzzle.Item) string {
	switch count := item.Count; {
	case item.Name == "":
		return "has no name"
	case len(item.Name) > maxNameLength:
		return fmt.Sprintf("has a name past the limit of %d bytes", maxNameLength)
	case !isToken(item.Name) || strings.ContainsAny(item.Name, ":|"):
		return `needs a name that is one word of UTF-8 text, with no ":" or "|"`
	case item.Secondary && count != nil:
		return "is secondary, so it cannot have a multiplicity"
	case item.Secondary:
		return ""
	case count.Max < 1:
		return "needs an upper bound of 1 at least"
	case count.Max > puzzle.Unlimited:
		return fmt.Sprintf("has an upper bound past the limit of %d", puzzle.Unlimited)
	case count.Min < 0 || count.Min > count.Max:
		return fmt.Sprintf("has the lower bound %d, which is not between 0 and its upper bound %d", count.Min, count.Max)
	}
	return ""
}

// A token has no byte order mark, which would be lost at the start of a file.
func isToken(text string) bool {
	return text != "" && isText(text) && !strings.ContainsFunc(text, unicode.IsSpace) && !strings.Contains(text, "\ufeff")
}

func passOptions(p *puzzle.Puzzle, numbers map[string]int) error {
	lastUse := slices.Repeat([]int{-1}, len(p.Items))
	for i, option := range p.Options {
		fault := func(format string, args ...any) *puzzle.Error {
			return faultf(fmt.Sprint("options.", i), format, args...)
		}
		for _, entry := range option {
			name, color, colored := strings.Cut(entry, ":")
			item, known := numbers[name]
			switch {
			case !known:
				err := fault("an option uses %.40q, which is not an item", name)
				err.Suggestion = itemHint(name, p.Items)
				return err
			case lastUse[item] == i:
				return fault("an option uses the item %.40q twice", name)
			case colored && !p.Items[item].Secondary:
				return fault("an option gives a colour to the item %.40q, and only secondary items have colours", name)
			case colored && !isToken(color):
				return fault("%.40q needs a colour after the colon, as one word of UTF-8 text", entry)
			}
			lastUse[item] = i
		}
	}
	return nil
}

func itemHint(name string, items []puzzle.Item) string {
	const mostCompared = 10_000
	switch {
	case strings.HasPrefix(name, "|"):
		return "a comment needs a line of its own"
	case len(items) > mostCompared:
		return ""
	}
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = item.Name
	}
	return suggest.Hint(name, names)
}
