package render

import "github.com/inlay/inlay/puzzle"

// A triangleShape types a triangle with its labels inside. Neighbours in a row share a slope.
//
//	  ╱╲─────────
//	 ╱  ╲   c   ╱
//	╱a  b╲ [2] ╱
type triangleShape struct {
	*tileTypist
	// height is the rows between two level walls, and the characters from one column to the next.
	height int
}

func (t *tileTypist) triangles() triangleShape {
	// From the base, a row each has its label, the name in brackets, and the two other labels.
	return triangleShape{t, max(t.labelRoom+5, (t.nameRoom+3)/2+2)}
}

func (t triangleShape) pitch() (x, y int) { return t.height, t.height + 1 }

func (t triangleShape) size() (width, height int) { return 2 * t.height, t.height + 2 }

// row returns the row of the sheet that lies so far from a cell's tip.
func (t triangleShape) row(c puzzle.Cell, fromTip int) int {
	if t.frame.Class(c) == 1 {
		return t.height - fromTip
	}
	return 1 + fromTip
}

func (t triangleShape) wall(c puzzle.Cell, side int) (x, y int) {
	switch labelled := t.height - 3; t.steps(c)[side].X {
	case -1:
		return t.height - labelled - 1, t.row(c, labelled)
	case 1:
		return t.height + labelled, t.row(c, labelled)
	}
	return t.height - 1, t.row(c, t.height)
}

func (t triangleShape) mark(c puzzle.Cell) (x, y int) { return t.height - 1, t.row(c, 1) }

func (t triangleShape) put(page sheet, x, y int, c puzzle.Cell, name string, sides []string) {
	slopes := [2]rune{'╱', '╲'}
	for fromTip := range t.height {
		row := page[y+t.row(c, fromTip)][x:]
		row[t.height-fromTip-1].sign, row[t.height+fromTip].sign = slopes[t.frame.Class(c)], slopes[1-t.frame.Class(c)]
	}
	for dx := range 2 * t.height {
		page[y+t.row(c, t.height)][x+dx].sign = '─'
	}
	middle := []rune("[" + name + "]")
	page.write(x+t.height-(len(middle)+1)/2, y+t.row(c, t.height-2), middle)
	for side, label := range sides {
		text := t.padded(label)
		dx, dy := t.wall(c, side)
		switch t.steps(c)[side].X {
		case -1:
			dx++
		case 1:
			dx -= len(text)
		default:
			dx, dy = t.height-(len(text)+1)/2, t.row(c, t.height-1)
		}
		t.putLabel(page, x+dx, y+dy, label)
	}
}
