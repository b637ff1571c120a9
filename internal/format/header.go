package format

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/inlay/inlay/internal/base/lazy"
	"github.com/inlay/inlay/internal/base/suggest"
	"github.com/inlay/inlay/puzzle"
)

// A column is a meaning that a header may give to a field, and the titles that people use for it.
// Each test is given a title as titleWords spells it.
type column struct {
	name     string
	is       func(title string) bool
	surely   func(title string) bool // it is the column, even if another title is
	mayBe    func(title string) bool // it is the column, unless another title is
	unclear  func(title string) bool // it may as well mean something else
	mentions func(title string) bool
}

// newColumn returns the column of any title that has one of the keys, and otherwise only words
// that may stand beside them. With "qty|owned" and "my", those are "Qty", "My qty" and "Qty owned",
// but not "Qty sold". Both are regular expressions.
func newColumn(name, keys, beside string) column {
	word := "(" + keys + "|" + beside + ")"
	never := func(string) bool { return false }
	return column{name: name, is: matcher("(" + word + " )*(" + keys + ")( " + word + ")*"), surely: never, mayBe: never, unclear: never,
		mentions: matcher("(.* )?(" + keys + ")( .*)?")}
}

// atBest picks the titles that win over any other for the column.
func (c column) atBest(titles string) column {
	c.surely = matcher(titles)
	return c
}

// orElse adds titles that count only if no other gives the column.
func (c column) orElse(titles string) column {
	c.mayBe = matcher(titles)
	return c
}

// doubting adds titles that are refused, unless another gives the column.
func (c column) doubting(titles string) column {
	c.unclear = matcher(titles)
	return c
}

// matcher tests a whole title. It compiles late, since most runs read no header.
func matcher(pattern string) func(string) bool {
	compiled := lazy.Regexp("^(" + pattern + ")$")
	return func(title string) bool { return compiled().MatchString(title) }
}

// longestTitle, in bytes, is more than a column's name needs.
const longestTitle = 100

var (
	camelHump = lazy.Regexp(`(\p{Ll})(\p{Lu})|(\p{Lu})(\p{Lu}\p{Ll}{2})`)
	// inBulk marks a figure that is not for one item, as in "Price (per 100)" and "Cost (total)".
	inBulk = lazy.Regexp(`(per|/) *\d\d|\(.*total`)
)

// titleWords returns the words of a title in lower case, without a remark in brackets:
// "BLColorId" is "bl color id", and "Price (€)" is "price".
func titleWords(title string) string {
	if len(title) > longestTitle {
		return ""
	}
	title = strings.ToLower(camelHump().ReplaceAllString(cleanField(title), "$1$3 $2$4"))
	if inBulk().MatchString(title) {
		title += " total"
	} else if bracket := strings.IndexAny(title, "(["); bracket > 0 {
		title = title[:bracket]
	}
	return letterWords(title)
}

func letterWords(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) }), " ")
}

// A heading is the columns that one kind of table may have.
type heading struct {
	columns []column
	needed  int // a header has this many of the first columns
}

// A header is a line of a sheet, as a heading understands it.
type header struct {
	heading
	line   int
	titles []string // as they are written
	words  []string // as titleWords spells them
	names  []string // of each field's column, or "" for one that is passed over
	fault  error
}

func (h heading) understand(r record, words []string) header {
	found := header{heading: h, line: r.line, titles: slices.Clone(r.fields), words: words, names: make([]string, len(words))}
	hasSure := make([]bool, len(h.columns))
	for k, c := range h.columns {
		hasSure[k] = slices.ContainsFunc(words, c.surely)
	}
	for i, title := range words {
		k := slices.IndexFunc(h.columns, func(c column) bool { return c.is(title) })
		if k < 0 {
			continue
		}
		c := h.columns[k]
		if hasSure[k] && !c.surely(title) {
			continue
		}
		if earlier := slices.Index(found.names, c.name); earlier >= 0 {
			found.refuse("remove one", "the columns %.40q and %.40q both give the %s", r.fields[earlier], r.fields[i], c.name)
		}
		found.names[i] = c.name
	}
	for _, c := range h.columns {
		for i, title := range words {
			switch {
			case found.names[i] != "" || title == "" || found.has(c.name):
			case c.mayBe(title):
				found.names[i] = c.name
			case c.unclear(title):
				found.refuse(fmt.Sprintf("call it %q if it does, and else remove it", c.name), "the column %.40q is ambiguous: it may or may not give the %s", r.fields[i], c.name)
			case isMisspelt(title, c.name):
				found.refuse(fmt.Sprintf("did you mean %q?", c.name), "there is no column %.40q", r.fields[i])
			}
		}
	}
	return found
}

// noSlips are words in their own right, one slip from a column's name.
var noSlips = []string{"shade", "share", "cart", "stack", "post", "site", "side", "weight", "block", "units", "rotated"}

// isMisspelt keeps a slip in a column's name from losing its values. A short name is one slip from
// too many words.
func isMisspelt(title, name string) bool {
	const shortest = 4
	_, slips := suggest.Nearest(title, []string{name})
	return slips == 1 && len(name) >= shortest && !slices.Contains(noSlips, title)
}

func (h *header) refuse(suggestion, format string, args ...any) {
	if h.fault == nil {
		h.fault = &puzzle.Error{Line: h.line, Message: fmt.Sprintf(format, args...), Suggestion: suggestion}
	}
}

func (h *header) has(name string) bool { return slices.Contains(h.names, name) }

// wordsOf returns the title of a column as titleWords spells it, or "" if the header lacks it.
func (h *header) wordsOf(name string) string {
	if i := slices.Index(h.names, name); i >= 0 {
		return h.words[i]
	}
	return ""
}

// passOver leaves a column unread.
func (h *header) passOver(name string) {
	if i := slices.Index(h.names, name); i >= 0 {
		h.names[i] = ""
	}
}

// known is how many columns the header has, or 0 if it lacks one that is needed.
func (h *header) known() (n int) {
	for i, c := range h.columns {
		if h.has(c.name) {
			n++
		} else if i < h.needed {
			return 0
		}
	}
	return n
}

// hasOddRemark reports whether a field's column was understood only without the words in its
// brackets, which may change its meaning, as in "Qty (bags)".
func (h *header) hasOddRemark(i int) bool {
	c := h.columns[slices.IndexFunc(h.columns, func(c column) bool { return c.name == h.names[i] })]
	_, remark, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(h.titles[i]), "[", "("), "(")
	remark = letterWords(remark)
	return remark != "" && !c.is(c.name+" "+remark)
}

// describe names a field's column in a note and, if it is like one that is missing, says how to get it read.
func (h *header) describe(i int) string {
	title := cleanField(h.titles[i])
	if title == "" {
		return fmt.Sprintf("number %d, which has no name", i+1)
	}
	rivalled := slices.ContainsFunc(h.columns, func(c column) bool { return h.has(c.name) && c.mentions(h.words[i]) })
	for _, c := range h.columns {
		if !rivalled && c.mentions(h.words[i]) && !c.is(h.words[i]) {
			return fmt.Sprintf("%.40q (if it gives the %s, call it %[2]q)", title, c.name)
		}
	}
	return fmt.Sprintf("%.40q", title)
}
