package format

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/inlay/inlay/internal/base/lazy"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/catalog"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/picture"
	"github.com/inlay/inlay/puzzle"
)

// Any text is a picture: "L" is one cell, and "2*3" is three. Files may rely on that, so text that
// looks like a name, a size or an array is read as ever, with a note on what was probably meant.

const (
	mostDoubts   = 3   // the same mistake is usually made for every piece
	longestName  = 40  // in characters
	longestArray = 400 // that is redrawn in a note, in bytes
	mostDrawings = 3   // of one set; a larger one is only named

	// A board's letters are its colours, so only a row with this many different ones is taken for a word.
	boardWordLetters = 4

	times  = `(?:by|[*x×✕✖·,;: -]) *`
	drawIt = `draw it with "#" for a cell and "." for none, as in "###/#.."`
)

var (
	sizeLike = lazy.Regexp(`(?i)^[a-z ]*[(\[]?(\d+) *(?:[a-z]{2,} *)?` + times + `(\d+)(?: *` + times + `(\d+))?[)\]]?(?: *[a-z]{2,})*$`)
	// arrayLike is numbers in brackets, or between commas.
	arrayLike = lazy.Regexp(`^\s*(?:[\[({][\[({\s]*\d+[\s,\])}]|\d+ *, *\d)[\d\s,;/\[\](){}]*$`)
	arrayRow  = lazy.Regexp(`\d+(?:[ \t,]+\d+)*`)
	digitRun  = lazy.Regexp(`\d+`)
)

// doubtPictures tells of the board and the shapes that were probably not meant as pictures.
func (r *reading) doubtPictures(warn func(string)) {
	if warn == nil {
		return
	}
	doubts := 0
	doubt := func(v value, text, advice string) {
		if advice == "" || picture.Size(text) != nil || strings.HasSuffix(text, "/") {
			return
		}
		if doubts++; doubts <= mostDoubts {
			warn(fmt.Sprintf("%s is read as a picture, so each character of %.40q is a cell; %s", v.subject(), text, advice))
		}
	}
	ink, colored := map[string]bool{}, false
	for piece := range r.tables("piece") {
		colored = colored || piece.get("on").present()
		if text := pictureText(piece.get("shape")); len(text) > 1 && isOneLetter(text) {
			ink[string(lettersOf(text))] = true
		}
	}

	board := r.root.get("board")
	text := pictureText(board)
	doubt(board, text, meantBoard(text, colored))
	if len(text) > 1 && isOneLetter(text) {
		ink[string(lettersOf(text))] = true
	}

	for piece := range r.tables("piece") {
		shape := piece.get("shape")
		text := pictureText(shape)
		if !ink[text] && text != pictureText(piece.get("on")) {
			doubt(shape, text, meantShape(r.lattice(), text, doubts < mostDoubts))
		}
	}
	if doubts > mostDoubts {
		warn(fmt.Sprintf("the same goes for %s", words.Count(doubts-mostDoubts, "more shape")))
	}
}

// pictureText returns the start of a picture, which is enough to judge it by, and records no fault.
func pictureText(v value) string {
	text, _ := v.data.(string)
	rows, _ := v.data.([]any)
	for _, row := range rows {
		if row, ok := row.(string); ok && len(text) <= longestArray {
			text += row[:min(len(row), longestArray+1)] + "\n"
		}
	}
	text = strings.TrimSpace(text)
	return picture.Clean(text[:min(len(text), longestArray+1)])
}

// lettersOf returns the different letters of a text.
func lettersOf(text string) []rune {
	letters := slices.DeleteFunc([]rune(text), func(char rune) bool { return !unicode.IsLetter(char) })
	slices.Sort(letters)
	return slices.Compact(letters)
}

// isOneLetter reports whether a picture is drawn with one letter, and no other ink.
func isOneLetter(text string) bool {
	letters := lettersOf(text)
	return len(letters) == 1 && strings.Trim(text, string(letters)+".0/ \t\r\n") == ""
}

// isNameLike is no regular expression, since one that repeats all letters takes a millisecond to compile.
func isNameLike(text string) bool {
	const between = " _'-"
	odd := func(char rune) bool {
		return !unicode.IsLetter(char) && !strings.ContainsRune("0123456789"+between, char)
	}
	return strings.IndexAny(text, between) != 0 && !strings.ContainsFunc(text, odd) && text != "" && utf8.RuneCountInString(text) <= longestName
}

// meantBoard returns advice, or "" for a picture. If a piece asks for a colour, the letters and
// digits of the board are taken for colours.
func meantBoard(text string, colored bool) string {
	if picture.Implies(text) != "" || colored && strings.Trim(text, "0123456789* ") == "" {
		return ""
	}
	if advice := meantNumbers(text); advice != "" || colored || !isNameLike(text) {
		return advice
	}
	if side, err := strconv.Atoi(text); err == nil && side > 1 && len(text) <= 2 && text != "11" {
		return fmt.Sprintf(`for a square, write "%dx%[1]d"`, side)
	}
	if letters := lettersOf(text); len(letters) >= boardWordLetters || string(letters) == text && len(letters) == 1 {
		return `give a size such as "6x10", or ` + drawIt
	}
	return ""
}

// meantShape returns advice, or "" for a picture. Without draw, it does not look for a name's drawing.
func meantShape(lattice puzzle.Lattice, text string, draw bool) string {
	if picture.Implies(text) != "" {
		return ""
	}
	if advice := meantNumbers(text); advice != "" || !isNameLike(text) {
		return advice
	}
	letters := lettersOf(text)
	if len(letters) == 0 || len(text) > 1 && isOneLetter(text) {
		return ""
	}
	if len(text) == 1 && (!catalog.IsLetter(text) || grid.Of(lattice).HasArrows() && text == "v") {
		return "" // no piece goes by this letter
	}
	if !draw {
		return drawIt
	}
	var ways []string
	matches := catalog.Described(lattice, text)
	for _, match := range matches {
		if len(match.Pieces) <= mostDrawings {
			ways = append(ways, fmt.Sprintf("%s (%s)", drawings(match), words.Count(match.Set.Size, "cell")))
		}
	}
	advice := drawIt
	if ways != nil {
		advice = "for the piece of that name, write " + strings.Join(ways, " or ")
	}
	if len(matches) > 0 && matches[len(matches)-1].Set.Size > 2 { // smaller sets have one piece
		advice += fmt.Sprintf("; sets = [%q] gives a whole set", matches[len(matches)-1].Set.Name)
	}
	return advice
}

func drawings(match catalog.Match) string {
	var all []string
	for _, piece := range match.Pieces {
		rows, _ := picture.Rows(match.Set.Lattice, piece.Shape) // plain cells can always be written
		all = append(all, strconv.Quote(strings.Join(rows, "/")))
	}
	return strings.Join(all, " or ")
}

// meantNumbers returns advice for a size or an array in another notation, or else "".
func meantNumbers(text string) string {
	if !strings.ContainsAny(text, "0123456789") { // as most pictures have none, which spares compiling the patterns
		return ""
	}
	isBits := !slices.ContainsFunc(digitRun().FindAllString(text, -1), func(n string) bool { return n != "0" && n != "1" })
	if sides := sizeLike().FindStringSubmatch(text); sides != nil && !isBits && strings.Trim(text, "01 ") != "" {
		return fmt.Sprintf("for a size, write %q", strings.TrimSuffix(strings.Join(sides[1:], "x"), "x"))
	}
	if !arrayLike().MatchString(text) {
		return ""
	}
	if len(text) > longestArray {
		return drawIt
	}
	var rows [][]int
	for _, row := range arrayRow().FindAllString(text, -1) {
		var numbers []int
		for _, digits := range digitRun().FindAllString(row, -1) {
			n, _ := strconv.Atoi(digits) // the largest int if out of range
			numbers = append(numbers, n)
		}
		rows = append(rows, numbers)
	}
	var ways []string
	if cells := drawCells(rows); cells != "" {
		ways = append(ways, fmt.Sprintf("for cells at these positions, write %q", cells))
	}
	if grid := drawGrid(rows); isBits || ways == nil {
		ways = slices.Insert(ways, 0, fmt.Sprintf("for these rows, write %q", grid))
	}
	return strings.Join(ways, "; ")
}

// drawGrid draws rows of numbers, of which 0 is no cell.
func drawGrid(rows [][]int) string {
	lines := make([]string, len(rows))
	for y, row := range rows {
		for _, n := range row {
			lines[y] += string(".#"[min(n, 1)])
		}
	}
	return strings.Join(lines, "/")
}

// drawCells draws different pairs of a column and a row. It returns "" for anything else.
func drawCells(pairs [][]int) string {
	const longestSide = 12 // of a drawing that still fits in a note
	width, height := 0, 0
	for _, pair := range pairs {
		if len(pair) != 2 || max(pair[0], pair[1]) >= longestSide {
			return ""
		}
		width, height = max(width, pair[0]+1), max(height, pair[1]+1)
	}
	rows := make([][]int, height)
	for y := range rows {
		rows[y] = make([]int, width)
	}
	for _, pair := range pairs {
		if rows[pair[1]][pair[0]]++; rows[pair[1]][pair[0]] > 1 {
			return ""
		}
	}
	return drawGrid(rows)
}

// pictureLines is lines for a picture, with advice for numbers in place of rows, as in [6, 10].
func (v value) pictureLines() string {
	wasWell := !v.failed()
	text := v.lines(aPicture)
	if wasWell && v.failed() && v.length() > 0 {
		numbers := fmt.Sprint(v.data)
		(*v.fault).Suggestion = meantNumbers(numbers[:min(len(numbers), longestArray+1)])
	}
	return text
}
