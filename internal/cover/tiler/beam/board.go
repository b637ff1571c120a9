package beam

import (
	"context"
	"math"

	"github.com/inlay/inlay/internal/cover/region"
)

// A placement is a tile as the sweep meets it.
type placement struct {
	tile          region.Tile // as it lies in the region
	width, height int32       // as it lies on the board
	stock         int32
	// The placement starts a form if it has sequels.
	firstSequel, sequels int32
	cost                 int64
	reduced, bias        float64
	columns              float64 // what laying it adds to the look-ahead by columns
}

// A board is a region, turned so that the sweep runs along its rows from the top left.
type board struct {
	width, height              int
	transposed, mirror, upturn bool

	inside     []bool
	placements []placement
	forms      []form // by size
	sequels    []placement
	first      []int32 // by cell, where its placements start
	below      []int32 // by cell, the first row from its own on that has a cell in its column
	lookAhead
}

// orient chooses the direction of the sweep. A short skyline has fewer states, so the rows run along
// the short side if that is under two thirds of the long one: a rough choice.
func (b *board) orient(r *region.Region, orientation int) {
	b.mirror, b.upturn, b.transposed = orientation&1 != 0, orientation&2 != 0, orientation&4 != 0
	if 3*min(r.Width, r.Height) < 2*max(r.Width, r.Height) {
		b.transposed = r.Width > r.Height
	}
	b.width, b.height = r.Width, r.Height
	if b.transposed {
		b.width, b.height = b.height, b.width
	}
}

// corner returns the top left cell, in the region, of a rectangle on the board.
func (b *board) corner(x, y, width, height int) (int, int) {
	if b.mirror {
		x = b.width - x - width
	}
	if b.upturn {
		y = b.height - y - height
	}
	if b.transposed {
		return y, x
	}
	return x, y
}

// load lists the cells of a region, and the placements on it that are within the limit.
func (b *board) load(ctx context.Context, p *Problem, index int) {
	r := p.Group.Regions[index]
	b.orient(r, p.Orientation)
	cells := b.width * b.height
	b.inside, b.first, b.below = resize(b.inside, cells), resize(b.first, cells+1), resize(b.below, cells+b.width)
	b.placements, b.sequels, b.forms = b.placements[:0], b.sequels[:0], resize(b.forms, len(r.Sizes))
	for i, size := range r.Sizes {
		if size.Form != nil {
			b.forms[i] = b.turn(size.Form)
		}
	}
	for y := 0; y < b.height && ctx.Err() == nil; y++ {
		for x := range b.width {
			cell := y*b.width + x
			left, top := b.corner(x, y, 1, 1)
			b.inside[cell] = r.Inside[top*r.Width+left]
			if b.inside[cell] {
				b.list(p, index, x, y)
			}
			b.first[cell+1] = int32(len(b.placements))
		}
	}
	for cell := cells + b.width - 1; cell >= 0; cell-- {
		if cell >= cells || b.inside[cell] {
			b.below[cell] = int32(cell / b.width)
		} else {
			b.below[cell] = b.below[cell+b.width]
		}
	}
}

// list adds the placements that start at a cell.
func (b *board) list(p *Problem, index, x, y int) {
	r := p.Group.Regions[index]
	for i, size := range r.Sizes {
		if size.Form != nil {
			b.listForm(p, index, x, y, i)
			continue
		}
		width, height := size.Width, size.Height
		if b.transposed {
			width, height = height, width
		}
		left, top := b.corner(x, y, int(width), int(height))
		if left < 0 || top < 0 || !r.Full(left, top, int(size.Width), int(size.Height)) ||
			size.Stock != region.Unlimited && p.Group.Stocks[size.Stock] == 0 {
			continue
		}
		tile := region.Tile{X: int32(left), Y: int32(top), Size: int32(i)}
		if reduced, bias := p.Guide(index, tile); reduced <= p.Limit {
			b.placements = append(b.placements, placement{
				tile: tile, width: width, height: height, stock: size.Stock, cost: size.Cost, reduced: reduced, bias: bias,
			})
		}
	}
}

// at returns the placements that start at a cell.
func (b *board) at(cell int) []placement { return b.placements[b.first[cell]:b.first[cell+1]] }

// each visits the placements and the sequels, a few that start at one cell at a time.
func (b *board) each(ctx context.Context, visit func(cell int, here []placement)) {
	for cell := range b.inside {
		if cell%pollCells == 0 && ctx.Err() != nil {
			return
		}
		visit(cell, b.at(cell))
	}
	for i := range b.sequels {
		visit(int(b.sequels[i].tile.Y)*b.width+int(b.sequels[i].tile.X), b.sequels[i:i+1])
	}
}

var never = math.Inf(1)

// resize returns a slice of n zeros, in the room of s if it can.
func resize[T any](s []T, n int) []T { return append(s[:0], make([]T, n)...) }
