package render

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// Where cells reach across layers, layers of positions show little. Such a lattice is typed by the
// unit cubes of its space, here called blocks, each with the pieces that have a share in it.

// A block is what the cells in one cube hold.
type block struct {
	cells  int
	owners []int
	marked bool
}

func blocksOf(l *layout) (blocks map[puzzle.Cell]*block, low, high puzzle.Cell) {
	blocks = map[puzzle.Cell]*block{}
	var places []puzzle.Cell
	for cell := range l.board.Cells() {
		shape, way := l.frame.Locate(cell)
		center := way.Plus(shape.Center())
		at := puzzle.Cell{X: int(math.Floor(center[0])), Y: int(math.Floor(center[1])), Z: int(math.Floor(center[2]))}
		if blocks[at] == nil {
			blocks[at], places = new(block), append(places, at)
		}
		b := blocks[at]
		b.cells++
		b.marked = b.marked || l.marked[cell]
		if owner := l.owner(cell); owner >= 0 && !l.isPiece && !slices.Contains(b.owners, owner) {
			b.owners = append(b.owners, owner)
		}
	}
	low, high = grid.Bounds(places)
	return blocks, low, high
}

// blockLetters are for the pieces on the board, one each. Digits count cells.
var blockLetters = strings.TrimRight(alphabet, "123456789")

func typeBlock(l *layout, b *block) (word []character) {
	slices.Sort(b.owners)
	for _, owner := range b.owners {
		letter := owner
		if len(l.pieces) > len(blockLetters) {
			letter = l.pieces[owner].class % len(blockLetters)
		}
		word = append(word, character{rune(blockLetters[letter]), l.pieces[owner].paint})
	}
	if b.marked {
		word = append(word, character{[]rune(markSign)[0], markPaint})
	}
	if word == nil {
		for _, digit := range strconv.Itoa(b.cells) {
			word = append(word, character{sign: digit})
		}
	}
	return word
}

// blockLayers returns a table for each layer of blocks.
func blockLayers(l *layout) typedLayers {
	blocks, low, high := blocksOf(l)
	words, pitch := map[puzzle.Cell][]character{}, 0
	for at, b := range blocks {
		words[at] = typeBlock(l, b)
		pitch = max(pitch, len(words[at])+1)
	}
	size := grid.Add(grid.Sub(high, low), puzzle.Cell{X: 1, Y: 1, Z: 1})
	var sheets []sheet
	for range size.Z {
		sheets = append(sheets, newSheet(size.X*pitch, size.Y))
	}
	for at := range grid.Positions(size) {
		word, found := words[grid.Add(low, at)]
		if !found {
			word = []character{{sign: '.'}}
		}
		copy(sheets[at.Z][at.Y][at.X*pitch:], word)
	}
	typed := typedLayers{sheets: sheets, caption: layerCaption, gap: 1, compact: len(l.pieces) > len(blockLetters)}
	typed.notes = []string{"Each entry is a cube: the pieces that share it, or else its number of cells."}
	for i, piece := range l.pieces[:min(len(l.pieces), len(blockLetters))] {
		typed.legend = append(typed.legend, legendEntry(blockLetters[i:i+1], piece.Piece))
	}
	return typed
}
