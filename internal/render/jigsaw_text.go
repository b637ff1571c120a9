package render

import (
	"bufio"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/tile"
	"github.com/inlay/inlay/puzzle"
)

const (
	doubtSign    = "?"
	flipSign     = "′"
	longestLabel = 8
)

var arrows = map[puzzle.Side]string{puzzle.Top: "↑", puzzle.Right: "→", puzzle.Bottom: "↓", puzzle.Left: "←",
	puzzle.TopRight: "↗", puzzle.BottomRight: "↘", puzzle.BottomLeft: "↙", puzzle.TopLeft: "↖"}

// A tileShape types a cell with its walls and labels. Places count from the top left of its box.
type tileShape interface {
	// pitch is the way from one column, and one row, to the next.
	pitch() (x, y int)
	size() (width, height int)
	put(page sheet, x, y int, c puzzle.Cell, name string, sides []string)
	// wall returns the middle of a side, and mark a free place inside.
	wall(c puzzle.Cell, side int) (x, y int)
	mark(c puzzle.Cell) (x, y int)
}

// A tileTypist types tiles of one size.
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
	labelled := len(j.tiles) > 0 && t.isNarrow()
	if labelled {
		t.makeRoom(j.tiles)
		for c := range j.board.Cells() {
			t.makeRoomFor(j.needs[c])
		}
		labelled = t.isNarrow()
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
func (j *jigsaw) name(t laidTile) string {
	name := strconv.Itoa(t.number)
	if t.Flipped {
		name += flipSign
	}
	if j.puzzle.Turn != puzzle.NoTurn {
		name += arrows[tile.SideName(j.frame, t.At, j.firstSide(t))]
	}
	if j.doubtful[t.At] {
		name += doubtSign
	}
	return name
}

func (j *jigsaw) notes() (notes []string) {
	first := "top"
	if j.puzzle.Lattice != puzzle.Square {
		first = "first side"
	}
	for _, note := range []struct {
		needed bool
		text   string
	}{
		{len(j.tiles) > 0 && j.puzzle.Turn != puzzle.NoTurn, "arrow = where the tile's " + first + " points"},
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

func (t *tileTypist) shape() tileShape {
	if t.frame.HasArrows() {
		return t.triangles()
	}
	return t.bricks()
}

// corner returns where a cell's box starts on the sheet of the board.
func (t *tileTypist) corner(c puzzle.Cell) (x, y int) {
	x, y = t.shape().pitch()
	return (c.X - t.low.X) * x, (c.Y - t.low.Y) * y
}

func (t *tileTypist) boardSize() (width, height int) {
	x, y := t.corner(t.high)
	width, height = t.shape().size()
	return x + width, y + height
}

func (t *tileTypist) isNarrow() bool {
	width, _ := t.boardSize()
	return width <= widestWalled
}

func (t *tileTypist) makeRoom(tiles []laidTile) {
	for _, tile := range tiles {
		t.makeRoomFor(t.sides(tile))
	}
}

func (t *tileTypist) makeRoomFor(sides []string) {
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

func (t *tileTypist) padded(label string) []rune { return []rune(" " + t.spell(label) + " ") }

func (t *tileTypist) putLabel(page sheet, x, y int, label string) {
	for i, sign := range t.padded(label) {
		page[y][x+i] = character{sign, t.labelPaint(label)}
	}
}

// walled types the board with each tile within its walls.
func (t *tileTypist) walled() sheet {
	page, shape := newSheet(t.boardSize()), t.shape()
	for c := range t.board.Cells() {
		x, y := t.corner(c)
		name, sides := emptySign, t.needs[c]
		if owner := t.owner(c); owner >= 0 {
			name, sides = t.name(t.tiles[owner]), t.sides(t.tiles[owner])
		} else if t.doubtful[c] {
			name += doubtSign
		}
		shape.put(page, x, y, c, name, sides)
		if dx, dy := shape.mark(c); t.marked[c] {
			page[y+dy][x+dx] = markCharacter
		}
	}
	for _, laid := range t.tiles {
		x, y := t.corner(laid.At)
		for _, side := range t.misfits(laid) {
			// Two triangles have their labels at different heights, and their join is marked once.
			if next := grid.Add(laid.At, t.steps(laid.At)[side]); laid.At.Compare(next) < 0 || !t.board.Has(next) {
				dx, dy := shape.wall(laid.At, side)
				page[y+dy][x+dx] = markCharacter
			}
		}
	}
	return page
}

var markCharacter = character{[]rune(markSign)[0], markPaint}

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
				if line.write(end-len(name), 0, name); t.marked[c] || t.misfits(t.tiles[owner]) != nil {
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
	for i, loose := range tiles {
		boxes[i] = newSheet(t.shape().size())
		t.shape().put(boxes[i], 0, 0, loose.At, strconv.Itoa(loose.number), t.sides(loose))
	}
	fmt.Fprintf(out, "\n%s\n", looseCaption(len(tiles), tile.Count(t.puzzle), "tile"))
	printWrapped(out, boxes, colored)
}
