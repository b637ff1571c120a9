package recolor

import (
	"cmp"
	"slices"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/puzzle"
)

// What a cell's owner is, if it is not the first cell of a tile.
const (
	bare     = -1
	offBoard = -2
)

// A tile is a plate as it is laid. Cells are numbered in reading order over the board's whole box.
type tile struct {
	first int
	form  *form
	offer
	error float64
}

// A tiling covers the board, except while a part of it is laid again. It may pass the stock.
type tiling struct {
	width, height           int
	panelWidth, panelHeight int
	colors                  int
	cells                   []int // those of the board
	// sums is a summed-area table of the errors, with the colours of a corner side by side.
	sums  []float64
	owner []int
	tiles []tile // at their first cells
}

func newTiling(p Problem) *tiling {
	width, height, _ := p.Puzzle.Board.Size()
	t := &tiling{
		width: width, height: height, colors: len(p.Colors),
		panelWidth: cmp.Or(p.Puzzle.Catalog.PanelWidth, width), panelHeight: cmp.Or(p.Puzzle.Catalog.PanelHeight, height),
		sums:  make([]float64, (width+1)*(height+1)*len(p.Colors)),
		owner: slices.Repeat([]int{offBoard}, width*height),
		tiles: make([]tile, width*height),
	}
	for cell := range t.owner {
		x, y, errors := cell%width, cell/width, []float32(nil)
		if p.Puzzle.Board.Color(puzzle.Cell{X: x, Y: y}) != "" {
			errors = p.Errors[len(t.cells)]
			t.cells, t.owner[cell] = append(t.cells, cell), bare
		}
		sum, above, left, both := t.corner(x+1, y+1), t.corner(x+1, y), t.corner(x, y+1), t.corner(x, y)
		for color := range sum {
			sum[color] = above[color] + left[color] - both[color]
		}
		for color, e := range errors {
			sum[color] += float64(e)
		}
	}
	return t
}

func (t *tiling) corner(x, y int) []float64 {
	return t.sums[(y*(t.width+1)+x)*t.colors:][:t.colors]
}

// errorsUnder sets the error of a form in each colour.
func (t *tiling) errorsUnder(f *form, x, y int, errors []float64) {
	clear(errors)
	for _, block := range f.blocks {
		left, top := x+block.X, y+block.Y
		right, bottom := left+block.Width, top+block.Height
		a, b, c, d := t.corner(left, top), t.corner(right, top), t.corner(left, bottom), t.corner(right, bottom)
		for color := range errors {
			errors[color] += a[color] - b[color] - c[color] + d[color]
		}
	}
}

// within reports whether a form lies within the board's box, and on one panel.
func (t *tiling) within(f *form, x, y int) bool {
	left := x + f.box.X
	return left >= 0 && left+f.box.Width <= t.width && y+f.box.Height <= t.height &&
		left%t.panelWidth+f.box.Width <= t.panelWidth && y%t.panelHeight+f.box.Height <= t.panelHeight
}

func (t *tiling) fits(f *form, x, y int) bool {
	first := y*t.width + x
	if first+f.offsets[len(f.offsets)-1] >= len(t.owner) {
		return false
	}
	for _, offset := range slices.Backward(f.offsets) {
		if t.owner[first+offset] != bare {
			return false
		}
	}
	return t.within(f, x, y)
}

func (t *tiling) lay(laid tile) {
	for _, offset := range laid.form.offsets {
		t.owner[laid.first+offset] = laid.first
	}
	t.tiles[laid.first] = laid
	laid.lot.used++
}

func (t *tiling) lift(laid tile) {
	for _, offset := range laid.form.offsets {
		t.owner[laid.first+offset] = bare
	}
	laid.lot.used--
}

// layout returns a copy of the tiles in reading order, and their error.
func (t *tiling) layout() (tiles []tile, total float64) {
	for _, cell := range t.cells {
		if t.owner[cell] == cell {
			tiles, total = append(tiles, t.tiles[cell]), total+t.tiles[cell].error
		}
	}
	return tiles, total
}

// formOf finds how a placement lies.
func formOf(placement puzzle.Placement, forms []*form) (first puzzle.Cell, _ *form) {
	cells := slices.Collect(placement.Covered())
	steps := grid.Plain(puzzle.Square).Still(cells).Steps
	first = slices.MinFunc(cells, func(a, b puzzle.Cell) int { return cmp.Or(a.Y-b.Y, a.X-b.X) })
	return first, forms[slices.IndexFunc(forms, func(f *form) bool { return slices.Equal(f.steps, steps) })]
}

func (t *tiling) placement(laid tile, color string) puzzle.Placement {
	first := puzzle.Cell{X: laid.first % t.width, Y: laid.first / t.width}
	placement := puzzle.Placement{Piece: place.PartName(laid.form.part), Color: color}
	if laid.form.part.Shape == nil {
		placement.Rect = puzzle.Rect{X: first.X, Y: first.Y, Width: laid.form.box.Width, Height: laid.form.box.Height}
		return placement
	}
	for _, step := range laid.form.steps {
		placement.Cells = append(placement.Cells, grid.Add(first, step))
	}
	return placement
}
