package format

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/puzzle"
)

// This file makes the most of a list of tiles that is incomplete, and tells such a list from a bitmap.

func hasFlat(tile puzzle.Tile) bool {
	sides := tile.Sides()
	return slices.Contains(sides[:], puzzle.FlatSide)
}

// guessBoard is makeBoard for a lenient reading. It also frees a border that no side could face.
func (l *tileList) guessBoard() (err error) {
	if l.Border == "" && !slices.ContainsFunc(l.Tiles, hasFlat) {
		l.Border = puzzle.FreeBorder
		l.add("assumed", `that any side may face the outside, since none is flat ("0")`)
	}
	if l.makeBoard() != nil {
		width, height := l.likeliestSize()
		if err := gate.BoardSize(float64(width)*float64(height), l.Goal); err != nil {
			return err
		}
		if l.Board, err = puzzle.Box(width, height, 1); err != nil {
			return err
		}
	}
	if cells := l.Board.Len(); cells != len(l.Tiles) {
		l.add("the tiles and the cells differ in number", fmt.Sprintf("%s for %s", words.Count(len(l.Tiles), "tile"), words.Count(cells, "cell")))
	}
	return nil
}

func (l *tileList) likeliestSize() (width, height int) {
	if l.hasSize() {
		return l.size[0], l.size[len(l.size)-1]
	}
	if gate.Border(l.Border) == puzzle.FlatBorder {
		c := takeCensus(l.Tiles)
		c.unpaired = unpairedSides(&l.Puzzle)
		best, _ := c.likeliest()
		return best.width, best.height
	}
	width = int(math.Ceil(math.Sqrt(float64(len(l.Tiles)))))
	return width, (len(l.Tiles) + width - 1) / width
}

// ResemblesTileList reports whether a text that cannot be read as tiles may have been meant as them,
// and whether it would also make a flawless bitmap.
//
// A list has a header that names the sides, or mostly lines of four labels, perhaps after an id.
// Unlike a picture's cells, its labels are of more than two kinds, and mostly differ from their neighbours.
func ResemblesTileList(text []byte) (isListLike, mayBePicture bool) {
	if hasHalves(text) {
		return true, false
	}
	rows := firstRows(text)
	if slices.ContainsFunc(rows, namesSides) {
		return true, false
	}
	tiles, hasIDs := rowsOfSides(rows)
	if len(tiles) == 0 || 2*len(tiles) < len(rows) || !isVaried(tiles) {
		return false, true
	}
	const tallestPicture = 7 // of four columns; a 3x3 jigsaw that has lost a tile has a line more
	if hasIDs || len(tiles) > tallestPicture {
		return true, false
	}
	all := slices.Concat(rows...)
	isLetter := func(word string) bool { return len(word) == 1 && unicode.IsLetter(rune(word[0])) }
	isGrid := allFunc(rows, func(row []string) bool { return len(row) == len(rows[0]) })
	return true, isGrid && (allFunc(all, isValue) || allFunc(all, isLetter))
}

// firstRows returns the words of each line at the head of a text. A row of a bitmap such as "##." has none.
func firstRows(text []byte) (rows [][]string) {
	for line := range strings.Lines(lineEnds.Replace(string(headOf(text)))) {
		if fields := appendFields(nil, line); len(fields) > 0 || !isBlankLine(line) {
			rows = append(rows, fields)
		}
	}
	return rows
}

func namesSides(row []string) bool {
	_, names := orderOf(row)
	return names
}

// rowsOfSides returns the rows of four words or, if there are more of them, those of four after an id.
func rowsOfSides(rows [][]string) (tiles [][]string, hasIDs bool) {
	var plain, named [][]string
	ids := map[string]bool{}
	for _, row := range rows {
		switch len(row) {
		case len(clockwise):
			plain = append(plain, row)
		case len(clockwise) + 1:
			named, ids[row[0]] = append(named, row[1:]), true
		}
	}
	const fewestIDs = 4 // fewer may well differ by chance
	if len(named) > len(plain) && len(ids) >= max(len(named)-1, fewestIDs) {
		return named, true
	}
	return plain, false
}

func isVaried(rows [][]string) bool {
	kinds, pairs, equal := map[string]bool{}, 0, 0
	compare := func(a, b string) {
		pairs++
		if a == b {
			equal++
		}
	}
	for y, row := range rows {
		for x, label := range row {
			kinds[label] = true
			if x > 0 {
				compare(label, row[x-1])
			}
			if y > 0 {
				compare(label, rows[y-1][x])
			}
		}
	}
	return len(kinds) > 2 && 2*equal < pairs
}
