package format

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/picture"
	"github.com/inlay/inlay/puzzle"
)

// A table is keys and values in the order in which they are written, in TOML or in JSON.
type table []field

// A field's value is an inline, rows, entries, a table or a []table.
type field struct {
	key   string
	value any
}

type (
	inline  string   // a value on one line, spelt the same in TOML and JSON
	rows    []string // text of several lines
	entries []string // a list with one text a line
)

func (t *table) add(key string, value any) { *t = append(*t, field{key, value}) }

func (t *table) addText(key, text string) {
	if text != "" {
		t.add(key, quote(text))
	}
}

func (t *table) addPicture(key string, lattice puzzle.Lattice, shape *puzzle.Shape) error {
	lines, err := picture.Rows(lattice, shape)
	if len(lines) == 1 {
		t.addText(key, lines[0])
	} else {
		t.add(key, rows(lines))
	}
	return err
}

// quote writes a string that is valid in both TOML and JSON.
func quote(text string) inline {
	var quoted bytes.Buffer
	encoder := json.NewEncoder(&quoted)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // a string always encodes, and a buffer takes every write
	return inline(strings.ReplaceAll(strings.TrimSuffix(quoted.String(), "\n"), "\x7f", `\u007f`))
}

func list[T any](items ...T) inline {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = fmt.Sprint(item)
	}
	return inline("[" + strings.Join(words, ", ") + "]")
}

// fieldsOf returns the keys of a puzzle, less those that it leaves unset.
func fieldsOf(p *puzzle.Puzzle) (table, error) {
	passed, err := gate.Pass(p)
	if err != nil {
		return nil, err
	}
	if !passed.Kind.HasBoard() {
		return nil, gate.NoBoard("a puzzle file")
	}
	return fieldsAs(p, passed)
}

// fieldsAs takes from passed what it cannot leave to the defaults.
func fieldsAs(p *puzzle.Puzzle, passed model.Checked) (t table, err error) {
	lattice := passed.Lattice
	t.addText("title", p.Title)
	if p.Lattice != "" || lattice != puzzle.Square {
		t.addText("lattice", string(lattice))
	}
	t.addText("wrap", string(passed.Wrap))
	t.addText("turn", string(p.Turn))
	t.addText("goal", string(p.Goal))
	t.addText("unit", p.Unit.String())
	if p.Origin != (puzzle.Cell{}) {
		t.add("origin", list(p.Origin.X, p.Origin.Y))
	}
	err = addKind[passed.Kind](&t, p, passed.Puzzle)
	return t, err
}

// addKind adds the keys of one kind of puzzle, as it is written and as it passed the gate.
var addKind = [model.Kinds]func(t *table, p, passed *puzzle.Puzzle) error{
	model.Pieces: (*table).addPieces,
	model.Jigsaw: (*table).addJigsaw,
	model.Bitmap: func(t *table, p, _ *puzzle.Puzzle) error { return t.addBitmap(p) },
}

func (t *table) addPieces(p, passed *puzzle.Puzzle) (err error) {
	if p.Spacing > 0 {
		t.add("spacing", inline(fmt.Sprint(p.Spacing)))
	} else if p.Gaps || p.Goal != "" {
		t.add("gaps", inline(fmt.Sprint(p.Gaps)))
	}
	if err := cmp.Or(t.addBoard(passed), t.addAllow(passed)); err != nil {
		return err
	}
	pieces := make([]table, len(p.Pieces))
	for i, piece := range p.Pieces {
		if pieces[i], err = pieceFields(passed.Lattice, piece); err != nil {
			return err
		}
	}
	t.add("piece", pieces)
	if len(passed.Laid) > 0 {
		t.add("laid", laidFields(passed))
	}
	return nil
}

func (t *table) addBoard(p *puzzle.Puzzle) error {
	if grid.Of(p.Lattice).HasArrows() && p.Board.FirstDown && !slices.Contains(p.Board.Colors(), puzzle.PlainColor) {
		return words.Errorf("a board of triangles that starts pointing down cannot be written unless a cell has the colour %q", puzzle.PlainColor)
	}
	var err error
	if pile := pileWords(p.Lattice, p.Board); pile != "" {
		t.addText("board", pile)
	} else {
		err = t.addPicture("board", p.Lattice, p.Board)
	}
	if len(p.Optional) > 0 {
		err = cmp.Or(err, t.addOverlay("optional", p.Board, p.Optional))
	}
	if len(p.Labels) > 0 {
		err = cmp.Or(err, t.addLabels(p))
	}
	return err
}

// addOverlay adds a picture of positions over the board. They need no lattice, and the cube's writer takes any of them.
func (t *table) addOverlay(key string, board *puzzle.Shape, positions []puzzle.Cell) error {
	return t.addCells(key, puzzle.Cube, board, positions)
}

// addCells adds a plain picture of cells, in the box of another shape.
func (t *table) addCells(key string, lattice puzzle.Lattice, like *puzzle.Shape, cells []puzzle.Cell) error {
	shape, err := puzzle.NewShape(like.Size())
	for i := 0; err == nil && i < len(cells); i++ {
		err = shape.Set(cells[i], puzzle.PlainColor)
	}
	if err != nil {
		return err
	}
	shape.FirstDown = like.FirstDown
	return t.addPicture(key, lattice, shape)
}

func (t *table) addAllow(p *puzzle.Puzzle) (err error) {
	var pairs []inline
	for _, pair := range p.Allow {
		err = cmp.Or(err, picture.CheckColor(p.Lattice, pair.Piece), picture.CheckColor(p.Lattice, pair.Board))
		pairs = append(pairs, list(quote(pair.Piece), quote(pair.Board)))
	}
	if pairs != nil {
		t.add("allow", list(pairs...))
	}
	return err
}

func pieceFields(lattice puzzle.Lattice, piece puzzle.Piece) (t table, err error) {
	t.addText("name", piece.Name)
	if flat := inHexPlane(lattice, piece); flat != nil {
		t.addText("plane", string(puzzle.Hex))
		err = t.addPicture("shape", puzzle.Hex, flat)
	} else if piece.Shape.IsBox() {
		err = t.addPicture("shape", lattice, piece.Shape)
	} else {
		err = t.addCells("shape", lattice, piece.Shape, slices.Collect(piece.Shape.Cells()))
	}
	if piece.Count != nil {
		t.add("count", countField(*piece.Count))
	}
	t.addText("turn", string(piece.Turn))
	if piece.Cost != nil {
		t.add("cost", inline(piece.Cost.String()))
	}
	if piece.Pattern != nil {
		err = cmp.Or(err, t.addPicture("on", lattice, piece.Pattern))
	} else if piece.On != "" {
		t.addText("on", piece.On)
		err = cmp.Or(err, picture.CheckColor(lattice, piece.On))
	}
	t.addText("group", piece.Group)
	if piece.Hole {
		t.add("hole", inline("true"))
	}
	t.addText("color", piece.Color)
	return t, err
}

func countField(count puzzle.Count) inline {
	switch {
	case count.Min == count.Max:
		return inline(fmt.Sprint(count.Min))
	case count.Max != puzzle.Unlimited:
		return list(count.Min, count.Max)
	case count.Min > 0:
		return list[any](count.Min, quote("any"))
	}
	return quote("any")
}

func laidFields(p *puzzle.Puzzle) []table {
	tables := make([]table, len(p.Laid))
	for i, laid := range p.Laid {
		cells := make([]inline, len(laid.Cells))
		for j, c := range laid.Cells {
			if cells[j] = list(c.X, c.Y); p.Lattice.Solid() {
				cells[j] = list(c.X, c.Y, c.Z)
			}
		}
		tables[i].addText("piece", laid.Piece)
		tables[i].add("cells", list(cells...))
		tables[i].addText("color", laid.Color)
	}
	return tables
}
