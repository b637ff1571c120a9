package render

import (
	"slices"

	"github.com/inlay/inlay/puzzle"
)

// brickRows is the height of a brick with one wall.
const brickRows = 4

// A brickShape types a square as a box, and a hexagon too. Those lie as the bricks in a wall do, with
// two neighbours above and two below.
type brickShape struct {
	*tileTypist
	// width is that of "│ a [12→] b ", a box with one wall. It spans so many columns of the board.
	width, columns int
}

func (t *tileTypist) bricks() brickShape {
	width := 2*t.labelRoom + t.nameRoom + 7
	if t.frame.Staggered() {
		return brickShape{t, (width + 3) / 4 * 4, 2} // so that a wall's halves have middles
	}
	return brickShape{t, width, 1}
}

func (b brickShape) pitch() (x, y int) { return b.width / b.columns, brickRows }

func (b brickShape) size() (width, height int) { return b.width + 1, brickRows + 1 }

func (b brickShape) wall(c puzzle.Cell, side int) (x, y int) {
	step := b.steps(c)[side]
	return (b.columns + step.X) * b.width / (2 * b.columns), (1 + step.Y) * brickRows / 2
}

func (b brickShape) mark(puzzle.Cell) (x, y int) { return 1, 1 }

// put joins the box's walls to those that are there already.
func (b brickShape) put(page sheet, x, y int, c puzzle.Cell, name string, sides []string) {
	wall := func(dx, dy int, more arms) {
		at := &page[y+dy][x+dx].sign
		*at = boxSigns[arms(slices.Index(boxSigns, max(*at, ' ')))|more]
	}
	for dx := range b.width {
		for _, dy := range []int{0, brickRows} {
			wall(dx, dy, rightArm)
			wall(dx+1, dy, leftArm)
		}
	}
	for dy := range brickRows {
		for _, dx := range []int{0, b.width} {
			wall(dx, dy, downArm)
			wall(dx, dy+1, upArm)
		}
	}
	middle := []rune("[" + name + "]")
	page.write(x+(b.width+1-len(middle))/2, y+brickRows/2, middle)
	for side, label := range sides {
		step, length := b.steps(c)[side], len(b.padded(label))
		centred := ((b.columns+step.X)*b.width/b.columns + 1 - length) / 2
		b.putLabel(page, x+min(max(centred, 1), b.width-length), y+brickRows/2+step.Y, label)
	}
}
