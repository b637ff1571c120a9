package puzzle

import (
	"math/big"
	"slices"
)

// MaxListedCells is the largest board on which JSON lists the cells of a box.
const MaxListedCells = 1 << 22

// A Cuboid is a full box of square or cubic cells: its first cell, and its size. A flat one has a Depth of 1.
type Cuboid struct {
	X, Y, Z, Width, Height, Depth int
}

// Volume returns the number of cells.
func (b Cuboid) Volume() *big.Int {
	volume := big.NewInt(int64(b.Width))
	return volume.Mul(volume.Mul(volume, big.NewInt(int64(b.Height))), big.NewInt(int64(b.Depth)))
}

// hasAtMost reports whether the box has from 1 to limit cells.
func (b Cuboid) hasAtMost(limit int) bool {
	return min(b.Width, b.Height, b.Depth) > 0 && b.Width <= limit/b.Height/b.Depth
}

// each yields the cells in reading order, and reports whether all were taken.
func (b Cuboid) each(yield func(Cell) bool) bool {
	if min(b.Width, b.Height) < 1 {
		return true
	}
	for z := range b.Depth {
		for y := range b.Height {
			for x := range b.Width {
				if !yield(Cell{b.X + x, b.Y + y, b.Z + z}) {
					return false
				}
			}
		}
	}
	return true
}

// AsBox returns the box that a placement fills, if it does, whether it is given by its Box, its Rect
// or its Cells.
func (p Placement) AsBox() (box Cuboid, full bool) {
	hasBox, hasRect := p.Box != nil, p.Rect != Rect{}
	switch {
	case p.Pose != nil, hasBox && hasRect, len(p.Cells) > 0 && (hasBox || hasRect):
		return Cuboid{}, false
	case len(p.Cells) > 0:
		return filledBox(p.Cells)
	case hasRect:
		box = Cuboid{X: p.Rect.X, Y: p.Rect.Y, Width: p.Rect.Width, Height: p.Rect.Height, Depth: 1}
	case hasBox:
		box = *p.Box
	}
	return box, min(box.Width, box.Height, box.Depth) > 0
}

// filledBox returns the box that some cells fill, each once, if there is one.
func filledBox(cells []Cell) (box Cuboid, full bool) {
	first, last := slices.MinFunc(cells, Cell.Compare), slices.MaxFunc(cells, Cell.Compare)
	box = Cuboid{first.X, first.Y, first.Z, last.X - first.X + 1, last.Y - first.Y + 1, last.Z - first.Z + 1}
	if !box.hasAtMost(len(cells)) || box.Width*box.Height*box.Depth != len(cells) {
		return Cuboid{}, false
	}
	if !slices.IsSortedFunc(cells, Cell.Compare) {
		cells = slices.SortedFunc(slices.Values(cells), Cell.Compare)
	}
	next := -1
	return box, box.each(func(c Cell) bool {
		next++
		return c == cells[next]
	})
}
