package cover

import (
	"image"
	"slices"

	"github.com/inlay/inlay/internal/cover/region"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// addForms lists the ways in which a shaped part lies, each with the cost and stock of a size.
func (k *catalog) addForms(part puzzle.Part, size region.Size) (ways []int32) {
	for _, orientation := range grid.Plain(puzzle.Square).Orientations(k.turn, slices.Collect(part.Shape.Cells()), nil) {
		var cells []image.Point
		for _, c := range orientation.Steps {
			cells = append(cells, image.Pt(c.X, c.Y))
		}
		size.Form = region.NewForm(cells)
		size.Width, size.Height = int32(size.Form.Bounds.Dx()), int32(size.Form.Bounds.Dy())
		ways = append(ways, int32(len(k.sizes)))
		k.sizes, k.turned = append(k.sizes, size), append(k.turned, noSize)
		k.formNames[size.Form] = part.Name
	}
	return ways
}

func (k *catalog) hasForms() bool { return len(k.formNames) > 0 }

// withoutForms returns the rectangles of some lists of sizes.
func (k *catalog) withoutForms(lists [][]int32) (plain [][]int32) {
	for _, list := range lists {
		plain = append(plain, slices.DeleteFunc(slices.Clone(list), func(i int32) bool { return k.sizes[i].Form != nil }))
	}
	return plain
}

// fitsForm is fits for a size that has a form.
func (c *canvas) fitsForm(sides []uint16, x, y int, size region.Size) bool {
	if !size.Bounds(x, y).In(image.Rect(0, 0, c.width, c.height)) {
		return false
	}
	for block := range size.Blocks(x, y) {
		if c.colors[block.Min.Y*c.width+block.Min.X] != c.colors[y*c.width+x] ||
			!c.fits(sides, block.Min.X, block.Min.Y, region.Size{Width: int32(block.Dx()), Height: int32(block.Dy())}) {
			return false
		}
	}
	return true
}

// visitForm visits the cells of a form at x and y, if it fits there, that have another of its cells
// a step away.
func (c *canvas) visitForm(x, y int, size region.Size, step image.Point, visit func(cell int)) {
	if !c.fitsForm(c.sides, x, y, size) {
		return
	}
	for u, v := range size.Cells(x, y) {
		if size.Form.Has(image.Pt(u-x, v-y).Add(step)) {
			visit(v*c.width + u)
		}
	}
}

// cellsOf lists the cells of a tile.
func cellsOf(size region.Size, x, y int) []puzzle.Cell {
	cells := make([]puzzle.Cell, 0, size.Area())
	for u, v := range size.Cells(x, y) {
		cells = append(cells, puzzle.Cell{X: u, Y: v})
	}
	return cells
}
