package format

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/picture"
	"github.com/inlay/inlay/internal/model/tile"
	"github.com/inlay/inlay/puzzle"
)

// Cards says how to read a list of tiles for an editor, one tile a line.
type Cards struct {
	// Lattice is the editor's. The list has another if it can only be read so.
	Lattice puzzle.Lattice
	// Corners says that the labels stand at the corners, as a triomino's do.
	Corners bool
}

// Read returns the tiles, with the rules and the board that they imply.
func (c Cards) Read(r io.Reader, name string, opts Options) (*puzzle.Puzzle, error) {
	text, err := Text(r)
	if err != nil {
		return nil, err
	}
	lattices := slices.DeleteFunc(grid.Names(), puzzle.Lattice.Solid)
	if !slices.Contains(lattices, c.Lattice) {
		return nil, words.Errorf("tiles cannot lie on the lattice %.40q", c.Lattice)
	}
	others := slices.DeleteFunc(lattices, func(lattice puzzle.Lattice) bool { return lattice == c.Lattice })
	var firstFault error
	for i, lattice := range slices.Insert(others, 0, c.Lattice) {
		var notes []string
		trial := opts
		trial.Warn = func(note string) { notes = append(notes, note) }
		p, err := Cards{lattice, c.Corners}.readOn(string(text), name, trial)
		if err == nil && (i == 0 || tile.Count(p) > 1) {
			for _, note := range notes {
				opts.warnf("%s", note)
			}
			return p, nil
		}
		firstFault = cmp.Or(firstFault, err)
	}
	return nil, firstFault
}

func (c Cards) readOn(text, name string, opts Options) (*puzzle.Puzzle, error) {
	if c.Lattice == puzzle.Square && !c.Corners {
		if impliedFit(firstRows([]byte(text))) == puzzle.Mixed {
			opts.Fit = puzzle.Mixed
			opts.warnf("assumed: %s", assumedFits[puzzle.Mixed])
		}
		opts.Format, opts.Lenient = "tiles", true
		return Read(strings.NewReader(text), name, opts)
	}
	l, err := newCardList(c.Lattice, []byte(text))
	if err != nil {
		return nil, err
	}
	defer l.tell(opts.Warn, "")
	if err := l.makeTiles(c.Corners); err != nil {
		return nil, err
	}
	if l.Board, err = likeliestBoard(c.Lattice, len(l.rows)); err != nil {
		return nil, err
	}
	opts.override(&l.Puzzle)
	return new(l.Puzzle), l.check()
}

// A cardList is tiles of any one number of sides, each with its labels clockwise.
type cardList struct {
	*deck
	sides  int
	halves bool
	rows   []cardRow
}

type cardRow struct {
	line   int
	id     string
	fields []string
}

// newCardList finds the labels in each line of a text.
func newCardList(lattice puzzle.Lattice, text []byte) (*cardList, error) {
	l := &cardList{deck: newDeck(lattice, true), sides: tile.Degree(lattice), halves: hasHalves(text)}
	if err := cmp.Or(refuseForeign(text, "tiles"), l.readRows(width.Fold.String(lineEnds.Replace(string(text))))); err != nil {
		return nil, err
	}
	if !l.followHeader() {
		l.splitRuns()
		l.dropHeading()
		l.dropIDs()
	}
	return l, nil
}

// followHeader takes each side from the column that has its name, and reports whether a line names them all.
func (l *cardList) followHeader() bool {
	for at, header := range l.rows[:min(len(l.rows), mostTitleLines+1)] {
		columns := make([]int, l.sides)
		for side := range columns {
			name := tile.WrittenSide(l.lattice, side).String()
			columns[side] = slices.IndexFunc(header.fields, func(field string) bool { return strings.EqualFold(field, name) })
		}
		if slices.Contains(columns, -1) || l.lattice != puzzle.Square && namesSides(header.fields) {
			continue
		}
		for _, title := range l.rows[:at] {
			l.addCaption(title.line, strings.Join(title.fields, " "))
		}
		for column, name := range header.fields {
			if !slices.Contains(columns, column) {
				l.add("passed over as no side", fmt.Sprintf("the column %.40q", name))
			}
		}
		l.rows = l.rows[at+1:]
		for i, row := range l.rows {
			// A row of another length than the header is left with the wrong number of sides, to be refused.
			sides := make([]string, max(0, len(row.fields)-len(header.fields)+l.sides))
			for side := 0; side < l.sides && len(sides) == l.sides; side++ {
				sides[side] = row.fields[columns[side]]
			}
			l.rows[i].fields = sides
		}
		return true
	}
	return false
}

func (l *cardList) readRows(text string) error {
	number := 0
	for line := range strings.Lines(text) {
		number++
		if len(line) > longestLine {
			return tooLongLine(number)
		}
		if failed := spreadsheetError(line, l.sides); failed != "" {
			return failedLabel(number, failed)
		}
		fields := appendFields(nil, line)
		if l.halves {
			fields = cardFields(strings.TrimSpace(line))
		}
		if slices.Contains(fields, "NaN") {
			return lostLabel(number)
		}
		if len(fields) > 0 {
			l.rows = append(l.rows, cardRow{line: number, fields: fields})
		}
		if err := gate.TileCount(max(1, len(l.rows))); err != nil {
			return err
		}
	}
	return nil
}

// mostRows reports whether more than half of the rows pass a test.
func (l *cardList) mostRows(passes func(fields []string) bool) bool {
	passed := 0
	for _, row := range l.rows {
		if passes(row.fields) {
			passed++
		}
	}
	return 2*passed > len(l.rows)
}

// splitRuns parts labels that are typed as one word, as in "RRBYBY" or "0-1-2", perhaps after an id.
func (l *cardList) splitRuns() {
	for _, separator := range []string{"-", ""} {
		split := func(fields []string) []string { return strings.Split(fields[len(fields)-1], separator) }
		if !l.mostRows(func(fields []string) bool { return len(fields) <= 2 && len(split(fields)) == l.sides }) {
			continue
		}
		columns := len(l.rows[len(l.rows)-1].fields)
		for i, row := range l.rows {
			mayBeHeading := i == 0 && (len(row.fields) != columns || len(split(row.fields)) != l.sides || picture.Size(row.fields[0]) != nil)
			if len(row.fields) <= 2 && !mayBeHeading {
				l.rows[i].fields = slices.Concat(row.fields[:len(row.fields)-1], split(row.fields))
			}
		}
		return
	}
}

// symbolOf returns what a label shares with those that it meets.
func symbolOf(label string) string {
	name, _ := tile.Unsigned(label)
	symbol, _, _ := strings.Cut(name, "/")
	return symbol
}

// symbolsOf returns those in some rows, from a column on.
func symbolsOf(rows []cardRow, column int) map[string]bool {
	symbols := map[string]bool{}
	for _, row := range rows {
		for _, label := range row.fields[column:] {
			symbols[symbolOf(label)] = true
		}
	}
	return symbols
}

// dropHeading passes over a title, a size and a header: first lines that are mostly words which no tile has.
func (l *cardList) dropHeading() {
	for range mostTitleLines {
		if len(l.rows) < 2 {
			return
		}
		first, symbols := l.rows[0], symbolsOf(l.rows[1:], 0)
		strangers := slices.DeleteFunc(slices.Clone(first.fields), func(label string) bool {
			return symbols[symbolOf(label)] || !strings.ContainsFunc(label, unicode.IsLetter)
		})
		couldBeTile := len(first.fields) == l.sides || len(first.fields) == l.sides+1
		isWords := len(strangers) == len(first.fields) || !couldBeTile && slices.ContainsFunc(strangers, longWord().MatchString)
		if !isWords && (couldBeTile || sizeOf(first.fields) == nil) {
			return
		}
		l.addCaption(first.line, strings.Join(first.fields, " "))
		l.rows = l.rows[1:]
	}
}

// dropIDs passes over a first column that counts the rows, or names each with a word that is no label.
func (l *cardList) dropIDs() {
	if !l.mostRows(func(fields []string) bool { return len(fields) == l.sides+1 }) {
		return
	}
	taken := symbolsOf(l.rows, 1)
	start, err := strconv.Atoi(l.rows[0].fields[0])
	counts, names := err == nil, true
	for i, row := range l.rows {
		id := row.fields[0]
		counts, names = counts && id == strconv.Itoa(start+i), names && !taken[symbolOf(id)]
		taken[id] = true
	}
	if !counts && !names {
		return
	}
	l.add("passed over as ids", "the first column")
	for i, row := range l.rows {
		l.rows[i].id, l.rows[i].fields = row.fields[0], row.fields[1:]
	}
}

func (l *cardList) makeTiles(atCorners bool) error {
	if len(l.rows) == 0 {
		return &puzzle.Error{Message: "the list has no tiles", Suggestion: fmt.Sprintf("write %d labels a line, clockwise", l.sides)}
	}
	tiles := make([][]string, len(l.rows))
	for i, row := range l.rows {
		tiles[i] = row.fields
		if len(row.fields) != l.sides {
			fault := gate.WrongSides(l.lattice, i+1, len(row.fields))
			fault.Line = row.line
			return fault
		}
	}
	switch {
	case atCorners:
		for i, corners := range tiles {
			tiles[i] = sidesBetween(corners)
		}
		l.Fit, l.Directed = puzzle.Mixed, true
		l.add("read as corners", `a side from 1 to 2 is "+1:2", and meets one from 2 to 1, which is "-1:2"`)
	case l.halves:
		if err := l.labelHalves(); err != nil {
			return err
		}
	default:
		l.Fit = impliedFit(tiles)
		if l.Fit != "" {
			l.add("assumed", assumedFits[l.Fit])
		}
	}
	l.Lattice, l.Border = l.lattice, puzzle.FreeBorder
	for _, labels := range tiles {
		l.Polygons = append(l.Polygons, labels)
		if slices.Contains(labels, puzzle.FlatSide) {
			l.Border = ""
			l.add("assumed", `that a side with "0" faces the outside`)
		}
	}
	return nil
}

// labelHalves replaces each half of a picture by its label.
func (l *cardList) labelHalves() error {
	for _, row := range l.rows {
		if err := l.addSides(row.line, row.id, row.fields); err != nil {
			return err
		}
	}
	if err := l.makeRules(""); err != nil {
		return err
	}
	l.add("read as halves of pictures", l.Title)
	for i, card := range l.cards {
		for side, h := range card {
			l.rows[i].fields[side] = l.label(h)
		}
	}
	return nil
}

// sidesBetween labels each side by the corners at its ends. Tiles that meet run along it in opposite ways.
func sidesBetween(corners []string) (sides []string) {
	for i, from := range corners {
		switch to := corners[(i+1)%len(corners)]; {
		case from == puzzle.UnknownSide || to == puzzle.UnknownSide:
			sides = append(sides, puzzle.UnknownSide)
		case from == to:
			sides = append(sides, from+":"+to)
		case from < to:
			sides = append(sides, "+"+from+":"+to)
		default:
			sides = append(sides, "-"+to+":"+from)
		}
	}
	return sides
}

var assumedFits = map[puzzle.JoinRule]string{
	puzzle.Opposite: `that "a" fits "-a", since a label has a minus`,
	puzzle.Mixed:    `that "+a" fits "-a", and that a label with no sign fits its like`,
}

// impliedFit is Mixed if tabs are written with a plus, and some label that recurs has no sign and no blank.
// It is "" if there are no blanks at all.
func impliedFit(rows [][]string) puzzle.JoinRule {
	blanks, plain, hasPlus := map[string]bool{}, map[string]int{}, false
	for _, label := range slices.Concat(rows...) {
		switch name, blank := tile.Unsigned(label); {
		case name == "" || label == puzzle.FlatSide || label == puzzle.UnknownSide:
		case blank:
			blanks[name] = true
		case name != label:
			hasPlus = true
		default:
			plain[name]++
		}
	}
	if len(blanks) == 0 {
		return ""
	}
	for name, times := range plain {
		if hasPlus && times > 1 && !blanks[name] {
			return puzzle.Mixed
		}
	}
	return puzzle.Opposite
}

// check has the gate look at the labels, and gives a fault its line.
func (l *cardList) check() error {
	_, err := gate.Pass(&l.Puzzle)
	if fault, ok := errors.AsType[*puzzle.Error](err); ok {
		if i, err := strconv.Atoi(strings.TrimPrefix(fault.Key, "tiles.")); err == nil {
			fault.Line = l.rows[i].line
		}
	}
	return err
}
