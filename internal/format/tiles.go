package format

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/gate"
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

func wrongSides(number, sides int) *puzzle.Error {
	return &puzzle.Error{Message: fmt.Sprintf("tile %d has %s, and a tile needs 4", number, words.Count(sides, "side")),
		Suggestion: `give top, right, bottom and left, with "0" for a flat side and "?" for an unreadable one`}
}

func (r *reading) readTiles(order sideOrder) {
	v := r.root.get("tiles")
	if lifted, ok := v.data.([]puzzle.Tile); ok {
		r.Tiles = lifted
		return
	}
	if v.length() == 0 {
		v.fail(words.Errorf("the list of tiles is empty"))
	}
	v.fail(gate.TileCount(v.length()))
	var labels []string
	for tile := range v.items(`a list of tiles, such as ["1 2 0 0", "0 3 1 0"]`) {
		if text, ok := tile.data.(string); ok {
			labels = appendLabels(labels[:0], text)
		} else {
			labels = labels[:0]
			for label := range tile.items(`four labels, such as "1 2 0 0" or [1, 2, 0, 0]`) {
				labels = append(labels, plainMinus(strings.TrimSpace(label.word())))
			}
		}
		if len(labels) != len(order) {
			tile.fail(wrongSides(tile.index+1, len(labels)))
			return
		}
		r.Tiles = append(r.Tiles, order.tile(labels))
	}
}

// checkKind refuses the keys for pieces that would be read before the gate could refuse them.
func (r *reading) checkKind() {
	for _, key := range []string{"sets", "drawing", "start", "optional", "labels"} {
		if v := r.root.get(key); v.present() && len(r.Tiles) > 0 {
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
			clue.Turns = turns.whole("a number of quarter turns clockwise")
		}
		r.Clues = append(r.Clues, clue)
	}
}

// addJigsaw adds the keys of a puzzle with tiles, as it is written and as it passed the gate.
func (t *table) addJigsaw(p, passed *puzzle.Puzzle) error {
	t.addText("fit", string(p.Fit))
	t.addText("border", p.Border)
	err := t.addBoard(passed)
	tiles := make(entries, len(p.Tiles))
	for i, tile := range p.Tiles {
		sides := tile.Sides()
		tiles[i] = strings.Join(sides[:], " ")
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
