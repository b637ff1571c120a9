package format

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/tile"
	"github.com/inlay/inlay/puzzle"
)

// A sideOrder gives, for each side, the place of its label in a written tile.
type sideOrder [4]int

var clockwise = sideOrder{0, 1, 2, 3}

// parseSides reads an order such as "nswe" or "tblr".
func parseSides(letters string) (sideOrder, error) {
	if letters == "" {
		return clockwise, nil
	}
	names := appendLabels(nil, letters)
	if len(names) == 1 {
		names = strings.Split(names[0], "")
	}
	order, ok := orderOf(names)
	if !ok || len(names) != len(order) {
		return order, &puzzle.Error{Message: fmt.Sprintf("the order of sides %.40q does not name each side once", letters),
			Suggestion: `use the letters of "nesw" or of "trbl", as in "nswe"`}
	}
	return order, nil
}

// sideNames are kept apart by family, or a tile with the labels n, r, s and l would name the sides.
var sideNames = [][4]string{
	{"n", "e", "s", "w"}, {"t", "r", "b", "l"},
	{"north", "east", "south", "west"}, {"top", "right", "bottom", "left"}, {"up", "right", "down", "left"},
}

// orderOf finds the four sides among the names of some columns.
func orderOf(columns []string) (order sideOrder, ok bool) {
	for _, family := range sideNames {
		found := 0
		for column, name := range columns {
			for side := range family {
				if strings.EqualFold(name, family[side]) {
					order[side], found = column, found|1<<side
				}
			}
		}
		if found == 0b1111 {
			return order, true
		}
	}
	return order, false
}

func (o sideOrder) tile(labels []string) puzzle.Tile {
	return puzzle.Tile{Top: labels[o[puzzle.Top]], Right: labels[o[puzzle.Right]], Bottom: labels[o[puzzle.Bottom]], Left: labels[o[puzzle.Left]]}
}

// appendLabels cuts text into labels, which share its memory.
func appendLabels(labels []string, text string) []string {
	// Nearly every text is plain ASCII between single spaces, which needs no decoding.
	start := 0
	for i := 0; i < len(text); i++ {
		if b := text[i]; b == ' ' && i > start {
			labels, start = append(labels, text[start:i]), i+1
		} else if b <= ' ' || b > '~' || b == ',' || b == ';' {
			for label := range strings.FieldsFuncSeq(text[start:], gate.SeparatesLabels) {
				labels = append(labels, plainMinus(label))
			}
			return labels
		}
	}
	if start < len(text) {
		labels = append(labels, text[start:])
	}
	return labels
}

// plainMinus undoes what a word processor makes of the sign of a blank.
func plainMinus(label string) string {
	if sign, size := utf8.DecodeRuneInString(label); sign == '−' || sign == '–' {
		return "-" + label[size:]
	}
	return label
}

func (r *reading) readTiles(order sideOrder) {
	v := r.root.get("tiles")
	if !v.present() || !r.root.get("lattice").fail(gate.TileLattice(r.lattice())) {
		return
	}
	degree := tile.Degree(r.lattice())
	if degree != len(order) && order != clockwise {
		v.fail(words.Errorf("an order of sides is for square tiles; on the %s lattice the labels run clockwise", r.Lattice))
	}
	if lifted, ok := v.data.([]puzzle.Tile); ok {
		if r.Tiles = lifted; degree != len(order) {
			v.fail(gate.WrongSides(r.Lattice, 1, len(order)))
		}
		return
	}
	if v.length() == 0 {
		v.fail(words.Errorf("the list of tiles is empty"))
	}
	v.fail(gate.TileCount(v.length()))
	var labels []string
	for written := range v.items(aTileList) {
		switch labels = appendSides(labels[:0], written); {
		case len(labels) != degree:
			written.fail(r.wrongSides(written.index+1, len(labels)))
			return
		case r.lattice() == puzzle.Square:
			r.Tiles = append(r.Tiles, order.tile(labels))
		default:
			r.Polygons = append(r.Polygons, slices.Clone(labels))
		}
	}
}

const aTileList = `a list of tiles, such as ["1 2 0 0", "0 3 1 0"]`

func appendSides(labels []string, written value) []string {
	if text, ok := written.data.(string); ok {
		return appendLabels(labels, text)
	}
	for label := range written.items(`a tile's labels, such as "1 2 0 0" or [1, 2, 0, 0]`) {
		labels = append(labels, plainMinus(strings.TrimSpace(label.word())))
	}
	return labels
}

// wrongSides suggests another lattice if every tile has the sides for it.
func (r *reading) wrongSides(number, sides int) *puzzle.Error {
	fault := gate.WrongSides(r.lattice(), number, sides)
	for written := range r.root.get("tiles").items(aTileList) {
		if len(appendSides(nil, written)) != sides {
			return fault
		}
	}
	for _, lattice := range grid.Names() {
		if gate.TileLattice(lattice) == nil && tile.Degree(lattice) == sides {
			fault.Suggestion = fmt.Sprintf("for tiles of %d sides, set lattice = %q", sides, lattice)
		}
	}
	return fault
}

// checkKind refuses the keys for pieces that would be read before the gate could refuse them.
func (r *reading) checkKind() {
	for _, key := range []string{"sets", "drawing", "start", "optional", "labels"} {
		if v := r.root.get(key); v.present() && tile.Count(&r.Puzzle) > 0 {
			v.fail(gate.WrongKind(key, true))
		}
	}
}

func (r *reading) readClues() {
	for v := range r.tables("clue") {
		tile, at, turns := v.get("tile"), v.get("at"), v.get("turns")
		if !tile.present() || !at.present() {
			v.fail(words.Errorf(`%s needs the keys "tile" and "at"`, v.subject()))
			return
		}
		var clue puzzle.Clue
		name, _ := tile.data.(string) // as an answer writes it
		if number, err := strconv.Atoi(name); err == nil {
			clue.Tile = number
		} else {
			clue.Tile = tile.whole("a tile's number")
		}
		n := at.wholes(2, 2, "[column, row]")
		clue.At, clue.Flipped = puzzle.Cell{X: n[0], Y: n[1]}, v.get("flipped").flag()
		if turns.present() {
			clue.Turns = turns.whole("a number of turns clockwise")
		}
		r.Clues = append(r.Clues, clue)
	}
}

// addJigsaw adds the keys of a puzzle with tiles, as it is written and as it passed the gate.
func (t *table) addJigsaw(p, passed *puzzle.Puzzle) error {
	t.addText("fit", string(p.Fit))
	if p.Directed {
		t.add("directed", inline("true"))
	}
	t.addText("border", p.Border)
	err := t.addBoard(passed)
	tiles := make(entries, tile.Count(p))
	var labels []string
	for i := range tiles {
		labels = tile.AppendWritten(labels[:0], p, i)
		tiles[i] = strings.Join(labels, " ")
	}
	t.add("tiles", tiles)
	clues := make([]table, len(passed.Clues))
	for i, clue := range passed.Clues {
		clues[i] = table{{"tile", inline(strconv.Itoa(clue.Tile))}, {"at", list(clue.At.X, clue.At.Y)}, {"turns", inline(strconv.Itoa(clue.Turns))}}
		if clue.Flipped {
			clues[i].add("flipped", inline("true"))
		}
	}
	if len(clues) > 0 {
		t.add("clue", clues)
	}
	return err
}
