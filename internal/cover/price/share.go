package price

import (
	"image"

	"github.com/inlay/inlay/internal/cover/region"
	"github.com/inlay/inlay/internal/search"
)

// Share returns the least that the cells in a block cost, if every tile's cost is shared equally among
// its cells. The shares of blocks that do not overlap add up to a bound. The region needs only the
// cells that a tile can reach from the block, and has no stocks.
//
//	. . . | .
//	. A A | A     four of the tile's six cells are in the block on the left,
//	. A A | A     where it counts as a 2x2 at two thirds of its cost
func Share(run search.Run, around *region.Region, block image.Rectangle, iterations int) float64 {
	inside := make([]bool, len(around.Inside))
	for y := block.Min.Y; y < block.Max.Y; y++ {
		copy(inside[y*around.Width+block.Min.X:][:block.Dx()], around.Inside[y*around.Width+block.Min.X:])
	}
	r := New(region.Group{Regions: []*region.Region{region.New(around.Width, around.Height, inside, around.Sizes)}})
	r.list = (&clipper{around, block, map[[3]int]int32{}}).list
	r.Refine(run, iterations)
	return r.best.floor
}

// A clipper lists the parts of placements that lie within a block.
type clipper struct {
	around *region.Region
	block  image.Rectangle
	shapes map[[3]int]int32 // by the whole shape, and the part's width and height
}

func (c *clipper) list(m *model, _ *region.Region, x, y int, p placement) {
	whole := m.shapes[p.shape]
	if whole.form == nil {
		c.listBlock(m, x, y, p, image.Rect(0, 0, int(whole.width), int(whole.height)))
		return
	}
	for _, block := range whole.form.Blocks {
		c.listBlock(m, x, y, p, block)
	}
}

// listBlock lists the parts that start at x and y of one rectangle of a shape. A form that crosses
// the edge falls into its rectangles, which can only lower the bound.
func (c *clipper) listBlock(m *model, x, y int, p placement, block image.Rectangle) {
	form, width, height := m.shapes[p.shape].form, block.Dx(), block.Dy()
	firstLeft, firstTop := x, y
	if x == c.block.Min.X {
		firstLeft = max(x-width+1, 0)
	}
	if y == c.block.Min.Y {
		firstTop = max(y-height+1, 0)
	}
	for top := firstTop; top <= y; top++ {
		for left := firstLeft; left <= x; left++ {
			first := image.Pt(left, top).Sub(block.Min)
			switch {
			case !c.around.Full(left, top, width, height): // the rectangle does not fit
			case form != nil && (first.Y < 0 || !c.around.FitsForm(first.X, first.Y, form)): // nor its form
			case form == nil || !form.Bounds.Add(first).In(c.block):
				part := block.Add(first).Intersect(c.block)
				m.placements = append(m.placements, placement{p.corner, c.shape(m, p.shape, part.Dx(), part.Dy())})
			case block == form.Blocks[0]: // a form within the block is listed once, whole
				m.placements = append(m.placements, p)
			}
		}
	}
}

// shape returns the shape that is a part of another.
func (c *clipper) shape(m *model, whole int32, width, height int) int32 {
	s, key := m.shapes[whole], [3]int{int(whole), width, height}
	if width*height == int(s.area) {
		return whole
	}
	if _, known := c.shapes[key]; !known {
		const roundDown = 1 - 1e-15 // a few of a float64's last places, so that the parts never cost more than the whole
		s.cost *= float64(width*height) / float64(s.area) * roundDown
		s.width, s.height, s.down = int32(width), int32(height), int32(height)*s.stride
		s.area, s.form = s.width*s.height, nil
		c.shapes[key], m.shapes = int32(len(m.shapes)), append(m.shapes, s)
	}
	return c.shapes[key]
}
