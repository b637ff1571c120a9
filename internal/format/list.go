package format

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/inlay/inlay/internal/base/lazy"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/picture"
	"github.com/inlay/inlay/internal/model/tile"
	"github.com/inlay/inlay/puzzle"
)

// A tileList is a file with one tile a line, which may start with a title, a size and a header.
type tileList struct {
	puzzle.Puzzle
	order    sideOrder
	columns  int
	size     []int // one side or two, if stated
	sizeLine int
	headed   bool
	hasIDs   bool    // by a guess, for want of a header
	lines    []int32 // of each tile
	remarks
}

func readTileList(text []byte, opts Options) (*puzzle.Puzzle, error) {
	if err := refuseForeign(text, "tiles"); err != nil {
		return nil, err
	}
	if opts.Lenient && hasHalves(text) {
		return readHalves(text, opts)
	}
	l := tileList{order: opts.order, columns: len(opts.order)}
	defer l.tell(opts.Warn, "")
	if opts.Lenient {
		_, l.hasIDs = rowsOfSides(firstRows(text))
	}
	if err := l.readLines(width.Fold.String(lineEnds.Replace(string(text))), opts.Sides == ""); err != nil {
		return nil, err
	}
	if len(l.Tiles) == 0 {
		return nil, &puzzle.Error{Message: "the file has no tiles", Suggestion: `write four labels a line, such as "1 2 0 0"`}
	}
	if l.headed && startsWithWords(l.Tiles) {
		return nil, &puzzle.Error{Line: int(l.lines[0]), Message: "the line under the header has words that are on no other tile, so it is not a tile",
			Suggestion: `remove it, or start it with "#"`}
	}
	if i := slices.IndexFunc(l.Tiles, hasLostLabel); i >= 0 && !strings.EqualFold(opts.Border, "NaN") {
		return nil, lostLabel(int(l.lines[i]))
	}
	if i := slices.IndexFunc(l.Tiles, hasBlank); i >= 0 && opts.Fit == "" {
		l.Fit = puzzle.Opposite
		l.add("assumed", fmt.Sprintf(`that "a" fits "-a", since line %d has a label with a minus`, l.lines[i]))
	}
	opts.override(&l.Puzzle)
	l.dropColumnNumbers()
	if size := opts.resizing.takeRectangle(); size != nil {
		l.size, l.sizeLine = size, 0
	}
	makeBoard := l.makeBoard
	if opts.Lenient {
		makeBoard = l.guessBoard
	}
	err := makeBoard()
	if err == nil {
		l.noteAssumedSize()
		_, err = gate.Pass(&l.Puzzle)
	}
	if fault, ok := errors.AsType[*puzzle.Error](err); ok && fault.Key == "board" {
		fault.Line = l.sizeLine
	}
	if err != nil {
		return nil, atEntry("tiles", func(i int) int { return int(l.lines[i]) }, err)
	}
	return new(l.Puzzle), nil
}

// startsWithWords tells a row of units or notes from a first tile, which could join another.
func startsWithWords(tiles []puzzle.Tile) bool {
	first := tiles[0].Sides()
	for i, label := range first {
		if first[i], _ = tile.Unsigned(label); !strings.ContainsFunc(label, unicode.IsLetter) {
			return false
		}
	}
	for _, t := range tiles[1:] {
		for _, label := range t.Sides() {
			if name, _ := tile.Unsigned(label); slices.Contains(first[:], name) {
				return false
			}
		}
	}
	return len(tiles) > 1
}

func hasBlank(t puzzle.Tile) bool {
	sides := t.Sides()
	return slices.ContainsFunc(sides[:], func(label string) bool { return len(label) > 1 && label[0] == '-' })
}

// hasLostLabel finds what a data frame writes for an empty field. NumPy's "nan" is also three
// letters like any others, so it counts only beside numbers.
func hasLostLabel(t puzzle.Tile) bool {
	sides := t.Sides()
	return slices.Contains(sides[:], "NaN") || slices.Contains(sides[:], "<NA>") || slices.Contains(sides[:], "nan") && allFunc(sides[:], isNumeric)
}

func lostLabel(line int) error {
	return &puzzle.Error{Line: line, Message: "the tile has NaN, which is a missing value and not a label", Suggestion: `write "?" for a side that is not known`}
}

func failedLabel(line int, failed string) error {
	return &puzzle.Error{Line: line, Message: fmt.Sprintf("%.40q is a spreadsheet's error, and not a label", failed), Suggestion: `correct it, or write "?" for a side that is not known`}
}

// mostTitleLines keeps the search for titles, which reads the whole file for each, linear.
const mostTitleLines = 5

const longestLine = 1 << 20

func tooLongLine(number int) error {
	return &puzzle.Error{Line: number, Message: fmt.Sprintf("the line is past the limit of %d bytes", longestLine), Suggestion: "write one tile a line"}
}

func (l *tileList) readLines(rest string, headerOrders bool) error {
	l.Tiles = make([]puzzle.Tile, 0, min(strings.Count(rest, "\n")+1, gate.MaxTiles))
	var (
		line   string
		fields []string
	)
	for number, titles := 1, 0; rest != ""; number++ {
		line, rest, _ = strings.Cut(rest, "\n")
		if len(line) > longestLine {
			return tooLongLine(number)
		}
		if failed := spreadsheetError(line, len(clockwise)); failed != "" {
			return failedLabel(number, failed)
		}
		if fields = appendFields(fields[:0], line); len(fields) == 0 {
			continue
		}
		if len(l.Tiles) == 0 {
			if size := sizeOf(fields); size != nil && l.size == nil {
				l.size, l.sizeLine = size, number
				continue
			}
			if order, isHeader := orderOf(fields); isHeader {
				l.takeHeader(fields, order, headerOrders, rest)
				continue
			}
			if !l.headed && slices.Equal(fields, columnNumbers) && hasRowNumbers(rest) {
				l.add("passed over as a data frame's header", fmt.Sprint("line ", number))
				l.takeHeader(fields, l.order, true, rest)
				continue
			}
			if titles++; titles <= mostTitleLines && isTitle(fields, rest) {
				l.addCaption(number, line)
				continue
			}
			if l.hasIDs && !l.headed {
				l.skipFirstColumn()
				l.add("passed over as ids", "the first column")
			}
		}
		if len(fields) != l.columns {
			fault := gate.WrongSides(puzzle.Square, len(l.Tiles)+1, max(0, len(fields)-l.columns+len(l.order)))
			if fault.Line = number; len(fields) > l.columns {
				fault.Suggestion = `if a column holds something else, name the columns in a first line, such as "id top right bottom left"`
			}
			return fault
		}
		if l.headed && l.columns > len(l.order) && !slices.Contains(l.order[:], 0) && strings.EqualFold(fields[0], "total") {
			l.add("passed over as a total", fmt.Sprint("line ", number))
			continue
		}
		if err := gate.TileCount(len(l.Tiles) + 1); err != nil {
			return err
		}
		l.Tiles, l.lines = append(l.Tiles, l.order.tile(fields)), append(l.lines, int32(number))
	}
	return nil
}

var (
	wholeDecimal = lazy.Regexp(`^([+-]?\d+)\.0+$`)
	longWord     = lazy.Regexp(`\pL{3}`)
)

// spreadsheetError returns a field such as #N/A, which would otherwise start a comment, or "".
func spreadsheetError(line string, sides int) string {
	start := strings.IndexByte(line, '#')
	if start < 0 {
		return ""
	}
	field := line[start:]
	if end := strings.IndexFunc(field, gate.SeparatesLabels); end >= 0 {
		field = field[:end]
	}
	// A comment may look the same, but it is on a short line or after a whole tile.
	if !failedValue().MatchString(field) || len(strings.FieldsFunc(line, gate.SeparatesLabels)) < sides || len(appendFields(nil, line)) >= sides {
		return ""
	}
	return field
}

// appendFields returns the words of a line up to any comment, without quotes and brackets.
func appendFields(fields []string, line string) []string {
	for field := range strings.FieldsFuncSeq(line, gate.SeparatesLabels) {
		if isBareNumber(field) { // as are nearly all in a huge list
			fields = append(fields, field)
			continue
		}
		switch field = plainMinus(strings.Trim(field, `"'[]()`)); {
		case field == "":
		case field[0] == '#' && !rgbColor().MatchString(field), strings.HasPrefix(field, "//"):
			return fields
		case field == "00": // in a list whose numbers are padded
			fields = append(fields, puzzle.FlatSide)
		case strings.ContainsAny(field[1:], "+-") && scientific().MatchString(field): // as NumPy saves numbers
			fields = append(fields, spellValue(field))
		case strings.Contains(field, "."): // a spreadsheet may write 7 as 7.0
			fields = append(fields, wholeDecimal().ReplaceAllString(field, "$1"))
		default:
			fields = append(fields, field)
		}
	}
	return fields
}

func isBareNumber(field string) bool {
	for _, digit := range []byte(strings.TrimPrefix(field, "-")) {
		if digit < '0' || digit > '9' {
			return false
		}
	}
	return field != "00"
}

// sizeOf reads "6", "7 6" or "7x6", and returns nil for anything else.
func sizeOf(fields []string) []int {
	if sides := picture.Size(strings.Join(fields, " ")); len(sides) == 2 {
		return sides
	}
	if len(fields) > 2 {
		return nil
	}
	if sides := picture.Size(fields[0] + "x" + fields[len(fields)-1]); len(sides) == 2 {
		return sides[:len(fields)]
	}
	return nil
}

// isTitle tells words from a tile: most labels of a tile are on other tiles too.
func isTitle(fields []string, rest string) bool {
	const longestTitle = 50
	if len(fields) > longestTitle || !slices.ContainsFunc(fields, longWord().MatchString) {
		return false
	}
	var labels []string
	unseen, others := slices.Clone(fields), false
	for line := range strings.Lines(rest) {
		labels = appendFields(labels[:0], line[:min(len(line), longestLine)])
		for _, label := range labels {
			name, _ := tile.Unsigned(label)
			others = true
			unseen = slices.DeleteFunc(unseen, func(field string) bool { return strings.TrimLeft(field, "+-") == name })
		}
	}
	if len(fields) == len(clockwise) {
		return others && len(unseen) >= 3
	}
	return others && 2*len(unseen) >= len(fields)
}

// hasSize reports whether the file gives the board's size. A lone number may also be the number of tiles.
func (l *tileList) hasSize() bool {
	isCount := len(l.size) == 1 && l.size[0] == len(l.Tiles) && len(l.Tiles) > 1
	return l.size != nil && !isCount
}

func (l *tileList) noteAssumedSize() {
	if width, height, _ := l.Board.Size(); !l.hasSize() {
		l.add("assumed", fmt.Sprintf("that the board is %dx%d, since no line gives its size", width, height))
	}
}

func (l *tileList) makeBoard() (err error) {
	if !l.hasSize() {
		return inferBoard(&l.Puzzle, `put it on the first line, as in "7 6"`)
	}
	width, height := l.size[0], l.size[len(l.size)-1]
	if err := gate.BoardSize(float64(width)*float64(height), l.Goal); err != nil {
		return err
	}
	if cells := width * height; cells != len(l.Tiles) && l.Goal != puzzle.Best {
		fault := &puzzle.Error{Key: "board", Suggestion: "correct the size, or lay the tiles that there are as a best fit", Remedy: words.Set("goal", string(puzzle.Best)),
			Message: fmt.Sprintf("the size %dx%d needs %s, and the file has %d", width, height, words.Count(cells, "tile"), len(l.Tiles))}
		if cells < len(l.Tiles) {
			fault.Suggestion = "correct the size or, if some tiles are spare, use a TOML file or look for a best fit"
		}
		return fault
	}
	l.Board, err = puzzle.Box(width, height, 1)
	return err
}
