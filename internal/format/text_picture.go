package format

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/inlay/inlay/internal/base/lazy"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/picture"
	"github.com/inlay/inlay/puzzle"
)

// textShape reads a text that has no sign of its format. It is a picture with a character for each
// cell, unless it is plainly values with separators.
func (opts Options) textShape(text string) (*puzzle.Shape, error) {
	if err := opts.Limits.admit(picture.BoxCells(text)); err != nil {
		return nil, err
	}
	text = strings.TrimRight(lineEnds.Replace(text), " \t\n")
	if strings.Count(text, "\n") >= picture.MaxRows {
		return picture.Bitmap(text, opts.charColor) // which refuses it before it is cut into lines
	}
	lines := opts.blankCaptions(strings.Split(text, "\n"))
	text = strings.Join(lines, "\n")
	if isSeparatedNumbers(lines) {
		opts.warnf("the lines are numbers with separators, so they are read as a grid")
		return opts.csvShape([]byte(text))
	}
	if g := spacedValues(text); g != nil && g.isPlainlyValues(lines) {
		if !isEvenlySpaced(lines) {
			opts.warnf("the lines are values with spaces between them, so they are read as a grid")
		}
		return g.sheetShape(opts)
	} else if g != nil && !opts.stated && slices.ContainsFunc(g.values, mixedDigits) {
		return nil, &puzzle.Error{Message: "the lines could be numbers with spaces between them, or a picture with a digit for each cell",
			Suggestion: `choose the format "grid" for numbers or "bitmap" for digits`, Remedy: words.Set("format", "grid", "bitmap")}
	}
	if err := opts.checkDrawn(lines); err != nil {
		return nil, err
	}
	return picture.Bitmap(text, opts.charColor)
}

// A text that was converted to Windows' line ends twice has "\r\r\n".
var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

func isBlankLine(line string) bool { return strings.TrimSpace(line) == "" }

func withoutBlankLines(lines []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), isBlankLine)
}

var (
	separatedWords = lazy.Regexp(`^"?#?\w[\w ]*"?([,;] ?"?#?\w[\w ]*"?)+[,;]?$`)
	quotedRow      = lazy.Regexp(`^("[^"]+"|'[^']+'),$`)
	lowerWord      = lazy.Regexp(`\pL\p{Ll}{2,}`)
)

// checkDrawn refuses lines whose characters are plainly not cells.
func (opts Options) checkDrawn(lines []string) error {
	rows := withoutBlankLines(lines)
	matches := func(pattern *regexp.Regexp) func(string) bool {
		return func(row string) bool { return pattern.MatchString(strings.TrimSpace(row)) }
	}
	switch {
	case opts.emptyIsName():
		return &puzzle.Error{Message: fmt.Sprintf("a text picture has no colour %.40q", opts.Empty), Suggestion: "name the character that is no cell"}
	case len(rows) > 0 && strings.ContainsAny(rows[0], ",;") && allFunc(rows, matches(separatedWords())):
		return &puzzle.Error{Message: "every line has separators between its values, which a text picture would take for a colour",
			Suggestion: "for a CSV grid, name the file .csv or read it as a grid", Remedy: words.Set("format", "grid")}
	case opts.stated:
	case len(rows) > 1 && allFunc(rows[:len(rows)-1], matches(quotedRow())):
		return &puzzle.Error{Message: "the rows are in quotation marks, which a text picture would take for a colour", Suggestion: "remove them, or put [ and ] round the whole"}
	case isProse(rows):
		return &puzzle.Error{Message: "this is words or code, and not a picture",
			Suggestion: "draw a character for each cell or, if every letter is one, read it as a bitmap", Remedy: words.Set("format", "bitmap")}
	}
	return nil
}

// isProse tells writing, with its many letters in short words, from a picture drawn in letters,
// whose rows are even or have long runs.
func isProse(rows []string) bool {
	const sampleRows, fewestLetters = 100, 8
	rows = rows[:min(len(rows), sampleRows)]
	letters, phrases := map[rune]bool{}, 0
	for _, row := range rows {
		found := wordsIn(row[:min(len(row), headLength)])
		for _, letter := range strings.Join(found, "") {
			letters[letter] = true
		}
		if len(found) > 1 {
			phrases++
		}
	}
	isEven := len(rows) > 1 && allFunc(rows, func(row string) bool { return len(row) == len(rows[0]) })
	return !isEven && len(letters) >= fewestLetters && 4*phrases >= len(rows)
}

// wordsIn returns the runs of letters that could be words: they have a vowel and three different
// letters, and none of them three times running.
func wordsIn(line string) []string {
	return slices.DeleteFunc(lowerWord().FindAllString(line, -1), func(word string) bool {
		letters := []rune(word)
		for i := 2; i < len(letters); i++ {
			if letters[i] == letters[i-1] && letters[i] == letters[i-2] {
				return true
			}
		}
		slices.Sort(letters)
		return len(slices.Compact(letters)) < 3 || len(word) == len(letters) && !strings.ContainsAny(word, "aeiouyAEIOUY")
	})
}

// blankCaptions empties the lines above and below a picture that are its title or its size.
func (opts Options) blankCaptions(lines []string) []string {
	isCaption := func(line string) bool {
		return isBlankLine(line) || len(line) < headLength && len(wordsIn(line)) > 0 && !hasOnlyValues(line)
	}
	top, bottom := 0, len(lines)
	for top < bottom && isCaption(lines[top]) {
		top++
	}
	for top < bottom && isCaption(lines[bottom-1]) {
		bottom--
	}
	body := lines[top:bottom]
	if len(body) == 0 {
		return lines
	}
	var captions remarks
	defer captions.tell(opts.Warn, "")
	isForeign := foreignTo(body, lines)
	for i, line := range lines {
		if (i < top || i >= bottom) && !isBlankLine(line) && isForeign(line) || i == top && statesSize(line, body[1:]) {
			captions.addCaption(i+1, line)
			lines[i] = ""
		}
	}
	return lines
}

func (r *remarks) addCaption(line int, text string) {
	r.add("passed over as a title or a note", fmt.Sprintf("line %d (%.40q)", line, strings.TrimSpace(text)))
}

// foreignTo returns a test of whether a line round a picture's body has letters that the picture
// lacks, and is not just another row of it.
func foreignTo(body, all []string) func(line string) bool {
	const fewestStrangers = 3
	// Rows of small letters may pass for words, so such a picture may reach beyond the body.
	isLettered := sync.OnceValue(func() bool {
		return slices.ContainsFunc(body, func(row string) bool { return strings.ContainsFunc(row, unicode.IsLower) })
	})
	inBody := sync.OnceValue(func() map[rune]int { return countLetters(body...) })
	inAll := sync.OnceValue(func() map[rune]int { return countLetters(all...) })
	return func(line string) bool {
		strangers := 0
		for letter, count := range countLetters(line) {
			if inBody()[letter] == 0 && (!isLettered() || inAll()[letter] <= count) {
				strangers++
			}
		}
		isAlike := utf8.RuneCountInString(line) == utf8.RuneCountInString(body[0]) || isLettered()
		isRow := isAlike && !strings.Contains(strings.TrimSpace(line), " ")
		return strangers >= fewestStrangers && !isRow
	}
}

func countLetters(lines ...string) map[rune]int {
	counts := map[rune]int{}
	for _, line := range lines {
		for _, char := range line {
			if unicode.IsLetter(char) {
				counts[char]++
			}
		}
	}
	return counts
}

// statesSize reports whether a line such as "7 5" or "7x5" gives the size of the rows below it.
func statesSize(line string, below []string) bool {
	if len(line) > headLength {
		return false
	}
	sides, rows := sizeOf(strings.Fields(line)), withoutBlankLines(below)
	if len(sides) != 2 || len(rows) < 2 || len(strings.Fields(rows[0])) == len(strings.Fields(line)) && len(rows[0]) == len(line) {
		return false
	}
	for _, width := range []int{utf8.RuneCountInString(strings.TrimSpace(rows[0])), len(strings.FieldsFunc(rows[0], separatesValues))} {
		if sides[0] == width && sides[1] == len(rows) || sides[1] == width && sides[0] == len(rows) {
			return true
		}
	}
	return false
}
