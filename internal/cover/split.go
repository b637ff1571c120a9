package cover

import (
	"context"
	"slices"

	"github.com/inlay/inlay/internal/cover/region"
)

// A patch is a region where it lies on the canvas: cells that placements join to each other, and
// to no others.
type patch struct {
	cells               []int32
	x, y, width, height int32 // its box
	// bound is proved: no tiling of the patch costs less.
	bound int64
}

// The ways in which a placement joins a cell to a neighbour.
const (
	joinsRight = 1 << iota
	joinsDown
)

// pollEvery is how many cells or patches are handled between looks at the context.
const pollEvery = 1 << 12

// joins tells, for each cell, the neighbours that some placement covers with it.
func (p *problem) joins(ctx context.Context) []uint8 {
	joins := make([]uint8, len(p.colors))
	for _, way := range []struct {
		bit          uint8
		across, down int
	}{{joinsRight, 1, 0}, {joinsDown, 0, 1}} {
		lists := make([][]int32, len(p.palettes))
		for i, palette := range p.palettes {
			lists[i] = p.smallest(palette, int32(way.across), int32(way.down))
		}
		for n := range longest(lists) {
			sizes, _ := p.nth(lists, n)
			p.sweep(ctx, sizes, way.across, way.down, func(cell int) { joins[cell] |= way.bit })
		}
	}
	return joins
}

// smallest returns the sizes above a width and a height that contain no other such size. Only these
// need be tried: two cells that a larger tile covers together, a smaller one inside it covers too.
func (k *catalog) smallest(palette []int32, width, height int32) (list []int32) {
	for _, i := range slices.Backward(palette) {
		size := k.sizes[i]
		holds := func(j int32) bool {
			other := k.sizes[j]
			if size.Form != nil {
				return other.Area() == 2 // it is made of dominoes that overlap
			}
			return other.Form == nil && other.Width <= size.Width && other.Height <= size.Height
		}
		if size.Width > width && size.Height > height && !slices.ContainsFunc(list, holds) {
			list = append(list, i)
		}
	}
	return list
}

// noPatch is the label of a position with no cell, or with one that is joined to no other.
const noPatch = -1

// split finds the patches by flood fill, and labels their cells. It returns the cells that are in none.
func (p *problem) split(ctx context.Context) (lone []int32) {
	joins, width := p.joins(ctx), int32(p.width)
	p.labels = slices.Repeat([]int32{noPatch}, len(p.colors))
	// Patches fill this from the front, and lone cells from the back.
	cells := make([]int32, p.area())
	front, back := 0, len(cells)
	add := func(cell int32) {
		if p.labels[cell] == noPatch {
			p.labels[cell], cells[front] = int32(len(p.patches)), cell
			front++
		}
	}
	for first, color := range p.colors {
		if color == 0 || p.labels[first] != noPatch {
			continue
		}
		if joins[first] == 0 {
			back--
			cells[back] = int32(first)
			continue
		}
		start := front
		add(int32(first))
		for next := start; next < front; next++ {
			if next%pollEvery == 0 && ctx.Err() != nil {
				return nil
			}
			cell := cells[next]
			if joins[cell]&joinsRight != 0 {
				add(cell + 1)
			}
			if joins[cell]&joinsDown != 0 {
				add(cell + width)
			}
			if cell > 0 && joins[cell-1]&joinsRight != 0 {
				add(cell - 1)
			}
			if cell >= width && joins[cell-width]&joinsDown != 0 {
				add(cell - width)
			}
		}
		p.patches = append(p.patches, p.newPatch(cells[start:front]))
	}
	return cells[back:]
}

func (c *canvas) newPatch(cells []int32) patch {
	first := c.cell(cells[0])
	left, right, bottom := first.X, first.X, first.Y
	for _, i := range cells {
		at := c.cell(i)
		left, right, bottom = min(left, at.X), max(right, at.X), max(bottom, at.Y)
	}
	return patch{cells: cells, x: int32(left), y: int32(first.Y), width: int32(right - left + 1), height: int32(bottom - first.Y + 1)}
}

// holds reports whether a size could lie on the patch, going by its box and its area.
func (a *patch) holds(size region.Size) bool {
	return size.Width <= a.width && size.Height <= a.height && size.Area() <= len(a.cells)
}

func (p *problem) color(a *patch) uint16 { return p.colors[a.cells[0]] }

// sizesFor returns the sizes that a patch holds.
func (p *problem) sizesFor(a *patch) (list []int32) {
	for _, i := range p.palette(p.color(a)) {
		if a.holds(p.sizes[i]) {
			list = append(list, i)
		}
	}
	return list
}
