package format

import (
	"fmt"
	"math"
	"slices"
	"sort"
	"strings"
	"unicode"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/picture"
	"github.com/inlay/inlay/internal/model/tile"
	"github.com/inlay/inlay/puzzle"
)

// This file guesses what a list of triangles or hexagons does not say: that it is one, and its board.

// GuessCards returns the lattice of a text whose lines are mostly triangles or hexagons, or else "".
// It also reports whether that is likelier than a bitmap of three or six columns.
func GuessCards(text []byte) (lattice puzzle.Lattice, isLikely bool) {
	if slices.ContainsFunc(firstRows(text), namesSides) {
		return "", false
	}
	for _, lattice := range []puzzle.Lattice{puzzle.Hex, puzzle.Triangle} {
		l, err := newCardList(lattice, headOf(text))
		if err == nil && l.mostRows(func(fields []string) bool { return len(fields) == l.sides }) && !l.mayBeSquares() {
			return lattice, l.halves || l.hasLabels()
		}
	}
	return "", false
}

// mayBeSquares reports whether the ids of triangles could be a fourth side, which would meet other tiles.
func (l *cardList) mayBeSquares() bool {
	if l.lattice != puzzle.Triangle || l.rows[0].id == "" {
		return false
	}
	symbols, met := symbolsOf(l.rows, 0), 0
	for _, row := range l.rows {
		if symbols[symbolOf(row.id)] {
			met++
		}
	}
	return len(l.rows) <= l.sides || 2*met > len(l.rows)
}

// hasLabels tells tiles from a bitmap or a table. There are more rows than sides, and the labels
// are words or numbers of more than two kinds, which mostly recur.
func (l *cardList) hasLabels() bool {
	times := map[string]int{}
	for _, row := range l.rows {
		for _, label := range row.fields {
			if label != puzzle.UnknownSide && !strings.ContainsFunc(label, func(r rune) bool { return !unicode.IsPunct(r) }) {
				return false
			}
			times[symbolOf(label)]++
		}
	}
	lone := 0
	for _, n := range times {
		if n == 1 {
			lone++
		}
	}
	return len(l.rows) > l.sides && len(times) > 2 && 2*lone < len(times)
}

// likeliestBoard is the hexagon or else the triangle that has a cell for each tile. Failing that, it is
// a rectangle that holds them all.
func likeliestBoard(lattice puzzle.Lattice, tiles int) (*puzzle.Shape, error) {
	if lattice != puzzle.Square {
		for _, outline := range []func(puzzle.Lattice, int) []puzzle.Cell{hexagonOf, triangleOf} {
			side := 1 + sort.Search(int(math.Sqrt(float64(2*tiles))), func(i int) bool { return len(outline(lattice, i+1)) >= tiles })
			if cells := outline(lattice, side); len(cells) == tiles {
				return picture.Crop(grid.Plain(lattice), cells)
			}
		}
	}
	height := int(math.Sqrt(float64(tiles)))
	return picture.Crop(grid.Plain(lattice), cellsInRows(lattice, height, func(int) (int, int) {
		return 0, (tiles + height - 1) / height * columnsPerCell(lattice)
	}))
}

func triangleOf(lattice puzzle.Lattice, side int) []puzzle.Cell {
	return centeredRows(lattice, side, func(y int) int { return side - 1 - y })
}

func hexagonOf(lattice puzzle.Lattice, side int) []puzzle.Cell {
	rows := 2*side + 1 - columnsPerCell(lattice)
	return centeredRows(lattice, rows, func(y int) int { return max(rows-1-2*y, 2*y+1-rows) / 2 })
}

// centeredRows are 2*rows-1 columns wide, less an indent at each end. The first starts with a hexagon, or a triangle that points up.
func centeredRows(lattice puzzle.Lattice, rows int, indent func(y int) int) []puzzle.Cell {
	shift := indent(0) % 2
	return cellsInRows(lattice, rows, func(y int) (int, int) { return shift + indent(y), shift + 2*rows - 1 - indent(y) })
}

// cellsInRows returns the cells of each row, from one column up to another.
func cellsInRows(lattice puzzle.Lattice, rows int, span func(y int) (from, to int)) (cells []puzzle.Cell) {
	for y := range rows {
		for x, to := span(y); x < to; x++ {
			if (x+y)%columnsPerCell(lattice) == 0 {
				cells = append(cells, puzzle.Cell{X: x, Y: y})
			}
		}
	}
	return cells
}

func columnsPerCell(lattice puzzle.Lattice) int {
	if grid.Plain(lattice).Staggered() {
		return 2
	}
	return 1
}

// readAnyTiles reads a list of square tiles or, failing that, of triangles or hexagons.
func readAnyTiles(text []byte, opts Options) (*puzzle.Puzzle, error) {
	var notes []string
	asSquares, given := opts, *opts.resizing
	asSquares.Warn = func(note string) { notes = append(notes, note) }
	p, err := readTileList(text, asSquares)
	if err != nil && opts.Sides == "" {
		if lattice, isLikely := GuessCards(text); lattice != "" && (isLikely || opts.stated) {
			*opts.resizing = given // which the first reading may have taken
			return readPolygons(lattice, text, opts)
		}
	}
	for _, note := range notes {
		opts.warnf("%s", note)
	}
	return p, err
}

// readPolygons has no editor to put a board right, so it takes only one that the tiles fill.
func readPolygons(lattice puzzle.Lattice, text []byte, opts Options) (*puzzle.Puzzle, error) {
	p, err := Cards{Lattice: lattice}.readOn(string(text), "", opts)
	if err != nil {
		return nil, err
	}
	noun := grid.Of(lattice).Noun
	opts.warnf("assumed: that each line is a %s, with its labels clockwise", noun)
	if p.Border == puzzle.FreeBorder && opts.Border == "" {
		opts.warnf(`assumed: that any side may face the outside, since none is flat ("0")`)
	}
	if opts.resizing.hasBoard() {
		return p, nil
	}
	if p.Board.Len() != tile.Count(p) {
		return nil, &puzzle.Error{Message: fmt.Sprintf("the board is not given, and %s fill no hexagon, triangle or squarish rectangle", words.Count(tile.Count(p), noun)),
			Suggestion: "give its size or its picture", Remedy: words.Set("board")}
	}
	rows, _ := picture.Rows(lattice, p.Board) // plain cells can always be written
	opts.assume(fmt.Sprintf("the board is taken to be %.80q", strings.Join(rows, "/")), "you can give another size or picture", words.Set("board"))
	return p, nil
}
