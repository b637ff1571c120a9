package format

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/inlay/inlay/puzzle"
)

// takeHeader sets the columns of the lines below a header. Its order of the sides gives way to the
// user's, unless it also has to say which columns are sides.
func (l *tileList) takeHeader(names []string, order sideOrder, orders bool, below string) {
	l.headed, l.columns = true, len(names)
	if orders || len(names) > len(order) {
		l.order = order
	} else if order != l.order {
		l.add("passed over, since the order of the sides is given", "the header")
	}
	for column, name := range names {
		if !slices.Contains(l.order[:], column) {
			l.add("passed over the columns", fmt.Sprintf("%.40q", name))
		}
	}
	if len(names) == len(order) && hasRowNumbers(below) {
		l.add("passed over the columns", "the numbers of the rows")
		l.skipFirstColumn()
	}
}

func (l *tileList) skipFirstColumn() {
	for side := range l.order {
		l.order[side]++
	}
	l.columns++
}

// columnNumbers is the header of a data frame whose columns have no names.
var columnNumbers = []string{"0", "1", "2", "3"}

// dropColumnNumbers passes over such a header, which is also a tile, if the rest fill the board without it.
func (l *tileList) dropColumnNumbers() {
	if len(l.Tiles) < 2 || l.headed || l.hasIDs || l.Tiles[0] != l.order.tile(columnNumbers) {
		return
	}
	fills := func(tiles []puzzle.Tile) bool {
		trial := tileList{Puzzle: l.Puzzle, size: l.size}
		trial.Tiles = tiles
		return trial.makeBoard() == nil && trial.Board.Len() == len(tiles)
	}
	if !fills(l.Tiles) && fills(l.Tiles[1:]) {
		l.add("passed over as a data frame's header", fmt.Sprint("line ", l.lines[0]))
		l.Tiles, l.lines = l.Tiles[1:], l.lines[1:]
	}
}

// hasRowNumbers reports whether the first lines of a text are tiles after a data frame's index.
func hasRowNumbers(text string) bool {
	const sample = 2
	rows := 0
	for line := range strings.Lines(text) {
		fields := appendFields(nil, line[:min(len(line), longestLine)])
		if len(fields) == 0 {
			continue
		}
		if len(fields) != 1+len(clockwise) || fields[0] != strconv.Itoa(rows) {
			return false
		}
		if rows++; rows == sample {
			break
		}
	}
	return rows > 0
}
