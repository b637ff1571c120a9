package render

import (
	"image/color"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// A stencil says how a cell is typed around the character at its centre.
//
//	┌───┐    ╱ ╲      ·
//	│ A │   │ A │    ╱A╲
//	└───┘    ╲ ╱    ·───·
type stencil struct {
	pitch int // characters from one column of the picture to the next
	room  int // characters inside a cell
	// walls holds the sides of each class of cell, in the order of grid's steps.
	walls [2][]wall
	// junction returns the sign for a corner at which the given arms meet. Hexagons have none:
	// there each corner is the tip of one cell.
	junction func(arms) rune
}

// A wall is a side of a cell: a run of one sign between two corners, measured from the centre.
type wall struct {
	sign         rune
	x, y, length int
	from, to     [2]int
}

// arms is the set of directions in which walls leave a corner.
type arms uint8

const (
	upArm arms = 1 << iota
	rightArm
	downArm
	leftArm
)

var (
	boxSigns      = []rune(" ╵╶└╷│┌├╴┘─┴┐┤┬┼")
	squareStencil = stencil{4, 3, [2][]wall{{
		{'─', -1, -1, 3, [2]int{-2, -1}, [2]int{2, -1}}, {'│', 2, 0, 1, [2]int{2, -1}, [2]int{2, 1}},
		{'─', -1, 1, 3, [2]int{2, 1}, [2]int{-2, 1}}, {'│', -2, 0, 1, [2]int{-2, 1}, [2]int{-2, -1}},
	}}, func(a arms) rune { return boxSigns[a] }}
	hexStencil = stencil{2, 3, [2][]wall{{
		{'╲', 1, -1, 1, [2]int{0, -1}, [2]int{2, -1}}, {'│', 2, 0, 1, [2]int{2, -1}, [2]int{2, 1}},
		{'╱', 1, 1, 1, [2]int{2, 1}, [2]int{0, 1}}, {'╲', -1, 1, 1, [2]int{0, 1}, [2]int{-2, 1}},
		{'│', -2, 0, 1, [2]int{-2, 1}, [2]int{-2, -1}}, {'╱', -1, -1, 1, [2]int{-2, -1}, [2]int{0, -1}},
	}}, nil}
	triangleStencil = stencil{2, 1, [2][]wall{{
		{'╲', 1, 0, 1, [2]int{0, -1}, [2]int{2, 1}}, {'─', -1, 1, 3, [2]int{2, 1}, [2]int{-2, 1}},
		{'╱', -1, 0, 1, [2]int{-2, 1}, [2]int{0, -1}},
	}, {
		{'─', -1, -1, 3, [2]int{-2, -1}, [2]int{2, -1}}, {'╱', 1, 0, 1, [2]int{2, -1}, [2]int{0, 1}},
		{'╲', -1, 0, 1, [2]int{0, 1}, [2]int{-2, -1}},
	}}, func(a arms) rune {
		if a == leftArm|rightArm {
			return '─'
		}
		return '·'
	}}
)

// stencils has those of the flat lattices. Layers of any other are typed with one character a cell.
var stencils = map[puzzle.Lattice]*stencil{puzzle.Square: &squareStencil, puzzle.Hex: &hexStencil, puzzle.Triangle: &triangleStencil}

// arm returns the direction from one corner to another. A slope counts as up or down.
func arm(from, to [2]int) arms {
	switch {
	case to[1] < from[1]:
		return upArm
	case to[1] > from[1]:
		return downArm
	case to[0] < from[0]:
		return leftArm
	}
	return rightArm
}

func (s *stencil) width(l *layout) int { return (l.high.X-l.low.X)*s.pitch + 5 }

// walled types a layer with a wall around each piece. Content gives a cell's text and background.
func (s *stencil) walled(l *layout, z int, content func(puzzle.Cell) (string, color.NRGBA)) sheet {
	width := s.width(l)
	page := newSheet(width, 2*(l.high.Y-l.low.Y)+3)
	corners := make([]arms, width*len(page))
	for c := range l.layer(z) {
		x, y := (c.X-l.low.X)*s.pitch+2, 2*(c.Y-l.low.Y)+1
		text, background := content(c)
		for i := range s.room {
			page[y][x-s.room/2+i].background = background
		}
		signs := []rune(text)
		page.write(x-len(signs)/2, y, signs)
		owner := l.owner(c)
		if owner == emptyCell {
			background = color.NRGBA{}
		}
		for side, w := range s.walls[l.flat.Class(c)] {
			between := character{background: background}
			if across := grid.Add(c, l.steps(c)[side]); l.owner(across) != owner && !l.reaches(owner, across) {
				between = character{sign: w.sign}
				corners[(y+w.from[1])*width+x+w.from[0]] |= arm(w.from, w.to)
				corners[(y+w.to[1])*width+x+w.to[0]] |= arm(w.to, w.from)
			}
			for i := range w.length {
				page[y+w.y][x+w.x+i] = between
			}
			if isTip := w.from[0] == 0; isTip || s.junction != nil {
				page[y+w.from[1]][x+w.from[0]].background = background
			}
		}
	}
	for at, a := range corners {
		if a != 0 && s.junction != nil {
			page[at/width][at%width] = character{sign: s.junction(a)}
		}
	}
	return page
}
