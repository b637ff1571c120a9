package format

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/tile"
	"github.com/inlay/inlay/puzzle"
)

// Cards says how to read a list of tiles of any number of sides, one tile a line.
type Cards struct {
	// Lattice is the one that is expected. The list has another if it can only be read so.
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
	_, err = gate.Pass(&l.Puzzle)
	return new(l.Puzzle), atEntry("tiles", func(i int) int { return l.rows[i].line }, err)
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
