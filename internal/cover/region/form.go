package region

import (
	"image"
	"iter"
)

// A Form is a tile that is no rectangle, as it lies. Its points are from its first cell in reading
// order, so some may be to the left.
//
//	. # .     . a .     . b .
//	# # #     b b b     a b c
//	 form     Blocks    Pillars
type Form struct {
	Bounds image.Rectangle
	Area   int
	// Blocks are rectangles that make up the form, cut along rows. The first starts at its first cell.
	Blocks []image.Rectangle
	// Pillars make it up too, cut along columns.
	Pillars []image.Rectangle

	inside []bool // row by row, within Bounds
}

// NewForm takes cells in reading order.
func NewForm(cells []image.Point) *Form {
	f := &Form{Area: len(cells)}
	for _, c := range cells {
		f.Bounds = f.Bounds.Union(image.Rect(0, 0, 1, 1).Add(c.Sub(cells[0])))
	}
	f.inside = make([]bool, f.Bounds.Dx()*f.Bounds.Dy())
	for _, c := range cells {
		f.inside[f.index(c.Sub(cells[0]))] = true
	}
	f.Blocks = stackRuns(f.Bounds, f.Has)
	for _, block := range stackRuns(Transpose(f.Bounds), func(p image.Point) bool { return f.Has(image.Pt(p.Y, p.X)) }) {
		f.Pillars = append(f.Pillars, Transpose(block))
	}
	return f
}

func (f *Form) index(p image.Point) int {
	return (p.Y-f.Bounds.Min.Y)*f.Bounds.Dx() + p.X - f.Bounds.Min.X
}

// Has reports whether the form covers a point.
func (f *Form) Has(p image.Point) bool { return p.In(f.Bounds) && f.inside[f.index(p)] }

// Transpose swaps x and y.
func Transpose(r image.Rectangle) image.Rectangle {
	return image.Rect(r.Min.Y, r.Min.X, r.Max.Y, r.Max.X)
}

// stackRuns cuts some cells into the runs of their rows, and joins each to an equal run above it.
func stackRuns(bounds image.Rectangle, has func(image.Point) bool) (blocks []image.Rectangle) {
	latest := map[[2]int]int{} // the last block between two columns
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			from := x
			for has(image.Pt(x, y)) {
				x++
			}
			if i, known := latest[[2]int{from, x}]; known && blocks[i].Max.Y == y {
				blocks[i].Max.Y++
			} else if x > from {
				latest[[2]int{from, x}], blocks = len(blocks), append(blocks, image.Rect(from, y, x, y+1))
			}
		}
	}
	return blocks
}

// Bounds returns the box around a tile whose first cell is at x and y.
func (s Size) Bounds(x, y int) image.Rectangle {
	if s.Form != nil {
		x += s.Form.Bounds.Min.X
	}
	return image.Rectangle{image.Pt(x, y), image.Pt(x+int(s.Width), y+int(s.Height))}
}

// Blocks yields rectangles that make up a tile whose first cell is at x and y.
func (s Size) Blocks(x, y int) iter.Seq[image.Rectangle] {
	return func(yield func(image.Rectangle) bool) {
		if s.Form == nil {
			yield(s.Bounds(x, y))
			return
		}
		for _, block := range s.Form.Blocks {
			if !yield(block.Add(image.Pt(x, y))) {
				return
			}
		}
	}
}

// Cells yields the cells of a tile whose first cell is at x and y, in reading order.
func (s Size) Cells(x, y int) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		box := s.Bounds(x, y)
		for v := box.Min.Y; v < box.Max.Y; v++ {
			for u := box.Min.X; u < box.Max.X; u++ {
				if (s.Form == nil || s.Form.Has(image.Pt(u-x, v-y))) && !yield(u, v) {
					return
				}
			}
		}
	}
}

// Fits reports whether a tile lies wholly on cells, with its first cell at x and y, from 0.
func (r *Region) Fits(x, y int, s Size) bool {
	if s.Form != nil {
		return r.FitsForm(x, y, s.Form)
	}
	return r.Full(x, y, int(s.Width), int(s.Height))
}

// FitsForm is Fits for a form.
func (r *Region) FitsForm(x, y int, f *Form) bool {
	if x+f.Bounds.Min.X < 0 {
		return false
	}
	for _, block := range f.Blocks {
		if !r.Full(x+block.Min.X, y+block.Min.Y, block.Dx(), block.Dy()) {
			return false
		}
	}
	return true
}
