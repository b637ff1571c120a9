package render

import (
	"bufio"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/inlay/inlay/puzzle"
)

const (
	doubtSign    = "?"
	flipSign     = "′"
	longestLabel = 8
	tileRows     = 4 // with one wall
)

var arrows = [4]string{"↑", "→", "↓", "←"}

// A tileTypist types tiles in boxes of one size.
type tileTypist struct {
	*jigsaw
	labelRoom, nameRoom int
	// aliases stand for the labels that are too long or too wide, and legend explains them.
	aliases map[string]string
	legend  []string
}

func (j *jigsaw) writeText(out *bufio.Writer, opts Options) {
	t := &tileTypist{jigsaw: j, aliases: map[string]string{}, nameRoom: 1 + min(1, len(j.doubtful))}
	for _, tile := range j.tiles {
		t.nameRoom = max(t.nameRoom, utf8.RuneCountInString(t.name(tile)))
	}
	columns := j.high.X - j.low.X + 1
	labelled := len(j.tiles) > 0 && columns*t.pitch() < widestWalled
	if labelled {
		t.makeRoom(j.tiles)
		for c := range j.board.Cells() {
			if needs, known := j.needs[c]; known {
				t.makeRoomFor(needs.Sides())
			}
		}
		labelled = columns*t.pitch() < widestWalled
	}
	if labelled {
		t.walled().print(out, opts.Color)
	} else {
		t.aliases, t.legend = map[string]string{}, nil
		t.printNames(out, opts.Color)
	}
	notes := t.notes()
	if opts.Pieces {
		t.printLoose(out, opts.Color)
	}
	printEntries(out, append(notes, t.legend...))
}

// name gives a tile's number, how it lies, and whether that is in doubt.
func (j *jigsaw) name(tile laidTile) string {
	name := strconv.Itoa(tile.number)
	if tile.Flipped {
		name += flipSign
	}
	if j.puzzle.Turn != puzzle.NoTurn {
		name += arrows[tile.Turns&3]
	}
	if j.doubtful[tile.At] {
		name += doubtSign
	}
	return name
}

func (j *jigsaw) notes() (notes []string) {
	for _, note := range []struct {
		needed bool
		text   string
	}{
		{len(j.tiles) > 0 && j.puzzle.Turn != puzzle.NoTurn, "arrow = where the tile's top points"},
		{len(j.tiles) > 0 && j.puzzle.Turn == puzzle.Flip, flipSign + " = flipped first"},
		{j.hasMisfits(), markSign + " = does not fit"},
		{len(j.needs) > 0, emptySign + " = missing"},
		{len(j.doubtful) > 0, doubtSign + " = doubtful"},
	} {
		if note.needed {
			notes = append(notes, note.text)
		}
	}
	return notes
}

// pitch is the width of "│ a [12→] b ", a box with one wall.
func (t *tileTypist) pitch() int { return 2*t.labelRoom + t.nameRoom + 7 }

func (t *tileTypist) makeRoom(tiles []laidTile) {
	for _, tile := range tiles {
		t.makeRoomFor(t.sides(tile))
	}
}

func (t *tileTypist) makeRoomFor(sides [4]string) {
	for _, label := range sides {
		t.labelRoom = max(t.labelRoom, utf8.RuneCountInString(t.spell(label)))
	}
}

func (t *tileTypist) spell(label string) string {
	if fits(label, longestLabel) {
		return label
	}
	_, name := t.bulge(label)
	if t.aliases[name] == "" {
		t.aliases[name] = fmt.Sprint("§", len(t.aliases)+1)
		t.legend = append(t.legend, t.aliases[name]+" = "+shortened(name, longestCaption))
	}
	return strings.TrimSuffix(label, name) + t.aliases[name]
}

// walled types the board with each tile in a box.
func (t *tileTypist) walled() sheet {
	columns, rows := t.high.X-t.low.X+1, t.high.Y-t.low.Y+1
	page := newSheet(columns*t.pitch()+1, rows*tileRows+1)
	corner := func(c puzzle.Cell) (x, y int) { return (c.X - t.low.X) * t.pitch(), (c.Y - t.low.Y) * tileRows }
	for c := range t.board.Cells() {
		x, y := corner(c)
		name, sides := emptySign, t.needs[c].Sides()
		if owner := t.owner(c); owner >= 0 {
			name, sides = t.name(t.tiles[owner]), t.sides(t.tiles[owner])
		} else if t.doubtful[c] {
			name += doubtSign
		}
		t.box(page, x, y, name, sides)
		if t.marked[c] {
			page[y+1][x+1] = markCharacter
		}
	}
	for _, tile := range t.tiles {
		x, y := corner(tile.At)
		for side, step := range t.steps(tile.At) {
			if t.misfits(tile)[side] {
				page[y+(1+step.Y)*tileRows/2][x+(1+step.X)*t.pitch()/2] = markCharacter
			}
		}
	}
	return page
}

var markCharacter = character{[]rune(markSign)[0], markPaint}

// box types one tile with its walls, which join those that are there already.
func (t *tileTypist) box(page sheet, x, y int, name string, sides [4]string) {
	width := t.pitch()
	wall := func(dx, dy int, more arms) {
		at := &page[y+dy][x+dx].sign
		*at = boxSigns[arms(slices.Index(boxSigns, max(*at, ' ')))|more]
	}
	for dx := range width {
		for _, dy := range []int{0, tileRows} {
			wall(dx, dy, rightArm)
			wall(dx+1, dy, leftArm)
		}
	}
	for dy := range tileRows {
		for _, dx := range []int{0, width} {
			wall(dx, dy, downArm)
			wall(dx, dy+1, upArm)
		}
	}
	centred := func(text []rune) int { return (width + 1 - len(text)) / 2 }
	middle := []rune("[" + name + "]")
	page.write(x+centred(middle), y+2, middle)
	for side, label := range sides {
		if label == "" {
			continue
		}
		text := []rune(" " + t.spell(label) + " ")
		dx, dy := [4]int{centred(text), width - len(text), centred(text), 1}[side], [4]int{1, 2, 3, 2}[side]
		for i, sign := range text {
			page[y+dy][x+dx+i] = character{sign, t.labelPaint(label)}
		}
	}
}

// printNames types the board with no labels, a row at a time.
func (t *tileTypist) printNames(out *bufio.Writer, colored bool) {
	pitch := t.nameRoom + 1
	line := newSheet((t.high.X-t.low.X+1)*pitch, 1)
	for y := t.low.Y; y <= t.high.Y; y++ {
		clear(line[0])
		for x := t.low.X; x <= t.high.X; x++ {
			c, end := puzzle.Cell{X: x, Y: y}, (x-t.low.X)*pitch+t.nameRoom
			switch owner := t.owner(c); {
			case owner >= 0:
				name := []rune(t.name(t.tiles[owner]))
				if line.write(end-len(name), 0, name); t.marked[c] || t.misfits(t.tiles[owner]) != [4]bool{} {
					line[0][end] = markCharacter
				}
			case owner == emptyCell && t.marked[c]:
				line[0][end-1] = markCharacter
			case owner == emptyCell:
				if line.write(end-1, 0, []rune(emptySign)); t.doubtful[c] {
					line.write(end, 0, []rune(doubtSign))
				}
			}
		}
		line.print(out, colored)
	}
}

func (t *tileTypist) printLoose(out *bufio.Writer, colored bool) {
	tiles := t.loose()
	t.nameRoom = len(strconv.Itoa(len(tiles)))
	t.makeRoom(tiles)
	boxes := make([]sheet, len(tiles))
	for i, tile := range tiles {
		boxes[i] = newSheet(t.pitch()+1, tileRows+1)
		t.box(boxes[i], 0, 0, strconv.Itoa(tile.number), t.sides(tile))
	}
	fmt.Fprintf(out, "\n%s\n", looseCaption(len(tiles), len(t.puzzle.Tiles), "tile"))
	printWrapped(out, boxes, colored)
}
