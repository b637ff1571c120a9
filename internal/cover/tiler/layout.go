package tiler

import (
	"cmp"
	"image"
	"iter"
	"slices"

	"github.com/inlay/inlay/internal/cover/region"
)

// A layout is a tiling that can be changed a few tiles at a time. It is always complete: a cell that no
// real tile covers has a filler, an imaginary and dear 1x1 that is the last size of its region.
type layout struct {
	region.Group
	// By region and cell: the first cell of its tile, or vacant, and that tile's size.
	anchors, sizes [][]int32
	left           []int // of each stock
	score

	swapOf [][]int32 // scratch for adopt, by region and anchor; all zero between calls
}

const vacant = -1

// A score is what some tiles cost, or the difference between two such.
type score struct {
	tiles, fillers int
	cost           int64
}

func (s score) worse() bool { return cmp.Or(cmp.Compare(s.fillers, 0), cmp.Compare(s.cost, 0)) > 0 }

// A laid tile knows its region.
type laid struct {
	region.Tile
	region int
}

// fillerPenalty is how many real tiles a filler costs. A rough choice: enough to outweigh a detour.
const fillerPenalty = 16

// newLayout returns the layout of a tiling, or if that is nil a greedy one.
func newLayout(g region.Group, start region.Tiling) *layout {
	l := &layout{Group: region.Group{Stocks: g.Stocks}, left: slices.Clone(g.Stocks)}
	for i, r := range g.Regions {
		filler := region.Size{Width: 1, Height: 1, Cost: 1, Stock: region.Unlimited}
		for _, size := range r.Sizes {
			filler.Cost = max(filler.Cost, fillerPenalty*size.Cost)
		}
		softened := *r
		softened.Sizes = append(slices.Clip(r.Sizes), filler)
		l.Regions = append(l.Regions, &softened)
		l.anchors = append(l.anchors, slices.Repeat([]int32{vacant}, len(r.Inside)))
		l.sizes = append(l.sizes, make([]int32, len(r.Inside)))
		l.swapOf = append(l.swapOf, make([]int32, len(r.Inside)))
		if start == nil {
			l.fill(i)
			continue
		}
		for _, t := range start[i] {
			l.lay(laid{t, i})
		}
	}
	return l
}

// fill covers a region in reading order, with the size of least cost per cell that fits at each cell.
func (l *layout) fill(index int) {
	r, anchors := l.Regions[index], l.anchors[index]
	order := make([]int32, len(r.Sizes))
	for i := range order {
		order[i] = int32(i)
	}
	slices.SortStableFunc(order[:len(order)-1], func(a, b int32) int {
		return cmp.Compare(r.Sizes[a].Rate(), r.Sizes[b].Rate())
	})
	for cell, inside := range r.Inside {
		if !inside || anchors[cell] != vacant {
			continue
		}
		x, y := cell%r.Width, cell/r.Width
		for _, i := range order {
			size := r.Sizes[i]
			inStock := size.Stock == region.Unlimited || l.left[size.Stock] > 0
			if inStock && r.Fits(x, y, size) && l.isVacant(index, x, y, size) {
				l.lay(laid{region.Tile{X: int32(x), Y: int32(y), Size: i}, index})
				break
			}
		}
	}
}

func (l *layout) isVacant(index, x, y int, size region.Size) bool {
	for u, v := range size.Cells(x, y) {
		if l.anchors[index][v*l.Regions[index].Width+u] != vacant {
			return false
		}
	}
	return true
}

func (l *layout) size(t laid) region.Size { return l.Regions[t.region].Sizes[t.Size] }

func (l *layout) isFiller(t laid) bool { return int(t.Size) == len(l.Regions[t.region].Sizes)-1 }

func (l *layout) bounds(t laid) image.Rectangle { return l.size(t).Bounds(int(t.X), int(t.Y)) }

func (l *layout) blocks(t laid) iter.Seq[image.Rectangle] {
	return l.size(t).Blocks(int(t.X), int(t.Y))
}

// tileAt returns the tile that has the given anchor.
func (l *layout) tileAt(index int, anchor int32) laid {
	width := int32(l.Regions[index].Width)
	return laid{region.Tile{X: anchor % width, Y: anchor / width, Size: l.sizes[index][anchor]}, index}
}

// tally adds a tile to a score, n times.
func (l *layout) tally(s *score, t laid, n int) {
	if l.isFiller(t) {
		s.fillers += n
	} else {
		s.tiles += n
		s.cost += int64(n) * l.size(t).Cost
	}
}

// draw takes n of a tile from its stock, and returns what is left of a limited one.
func (l *layout) draw(t laid, n int) int {
	stock := l.size(t).Stock
	if stock == region.Unlimited {
		return 0
	}
	l.left[stock] -= n
	return l.left[stock]
}

// lay puts a tile over whatever is there.
func (l *layout) lay(t laid) {
	l.tally(&l.score, t, 1)
	l.draw(t, 1)
	width, anchor := l.Regions[t.region].Width, l.corner(t)
	l.sizes[t.region][anchor] = t.Size
	for box := range l.blocks(t) {
		for y := box.Min.Y; y < box.Max.Y; y++ {
			row := l.anchors[t.region][y*width:][box.Min.X:box.Max.X]
			for x := range row {
				row[x] = anchor
			}
		}
	}
}

// touching calls visit for each tile that reaches into a box: once for a rectangle, and maybe more
// often for a form.
func (l *layout) touching(index int, box image.Rectangle, visit func(anchor int32)) {
	r, anchors := l.Regions[index], l.anchors[index]
	box = box.Intersect(image.Rect(0, 0, r.Width, r.Height))
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			cell := y*r.Width + x
			anchor := anchors[cell]
			if anchor == vacant || x > box.Min.X && anchors[cell-1] == anchor {
				continue
			}
			if y == box.Min.Y || anchors[cell-r.Width] != anchor {
				visit(anchor)
			}
		}
	}
}

// tiling returns all the tiles.
func (l *layout) tiling() region.Tiling {
	tiling := make(region.Tiling, len(l.Regions))
	for i, anchors := range l.anchors {
		for cell, anchor := range anchors {
			if int(anchor) == cell {
				tiling[i] = append(tiling[i], l.tileAt(i, anchor).Tile)
			}
		}
	}
	return tiling
}
