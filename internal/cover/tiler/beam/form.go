package beam

import (
	"cmp"
	"image"
	"slices"

	"github.com/inlay/inlay/internal/cover/region"
	"github.com/inlay/inlay/internal/search"
)

// A tile that is no rectangle may overhang free cells, which a skyline cannot show. So it is laid as
// several rectangles, each with its share of the reduced cost. The first reserves the cells of the
// others, its sequels, and each of those is laid when the sweep comes to it:
//
//	A.     laying A reserves b, and the cell above b is still free
//	Ab

// sequel is the Size of a placement that goes on with a tile. Its X and Y are on the board.
const sequel = -2

// A form is a region.Form as it lies on the board.
type form struct {
	// blocks are in the order of the sweep, and the first is at the origin.
	blocks []image.Rectangle
	// first is where the tile's first cell in the region has come to.
	first image.Point
}

// turn cuts a form along the board's columns, which leaves the fewest sequels waiting.
func (b *board) turn(f *region.Form) (turned form) {
	blocks := f.Pillars
	if b.transposed {
		blocks = f.Blocks
	}
	for _, block := range blocks {
		if b.transposed {
			block = region.Transpose(block)
		}
		if b.mirror {
			block.Min.X, block.Max.X = 1-block.Max.X, 1-block.Min.X
		}
		if b.upturn {
			block.Min.Y, block.Max.Y = 1-block.Max.Y, 1-block.Min.Y
		}
		turned.blocks = append(turned.blocks, block)
	}
	slices.SortFunc(turned.blocks, func(a, b image.Rectangle) int { return cmp.Or(a.Min.Y-b.Min.Y, a.Min.X-b.Min.X) })
	turned.first = turned.first.Sub(turned.blocks[0].Min)
	for i := range turned.blocks {
		turned.blocks[i] = turned.blocks[i].Add(turned.first)
	}
	return turned
}

// listForm adds the placement of a form that starts at a cell, and its sequels.
func (b *board) listForm(p *Problem, index, x, y, i int) {
	r, f := p.Group.Regions[index], b.forms[i]
	size := r.Sizes[i]
	left, top := b.corner(x+f.first.X, y+f.first.Y, 1, 1)
	if top < 0 || !r.FitsForm(left, top, size.Form) || size.Stock != region.Unlimited && p.Group.Stocks[size.Stock] == 0 {
		return
	}
	tile := region.Tile{X: int32(left), Y: int32(top), Size: int32(i)}
	reduced, bias := p.Guide(index, tile)
	if reduced > p.Limit {
		return
	}
	// Each block pays its share of the reduced cost when it is laid. The biases move all of it to the
	// first, so that a state is ranked by what it has committed to.
	part := func(block image.Rectangle) placement {
		share := reduced * float64(block.Dx()*block.Dy()) / float64(size.Form.Area)
		return placement{
			tile:  region.Tile{X: int32(x + block.Min.X), Y: int32(y + block.Min.Y), Size: sequel},
			width: int32(block.Dx()), height: int32(block.Dy()), stock: region.Unlimited, reduced: share, bias: -share,
		}
	}
	head := part(f.blocks[0])
	head.tile, head.stock, head.cost = tile, size.Stock, size.Cost
	head.bias = head.bias + reduced + bias
	head.firstSequel, head.sequels = int32(len(b.sequels)), int32(len(f.blocks)-1)
	b.placements = append(b.placements, head)
	for _, block := range f.blocks[1:] {
		b.sequels = append(b.sequels, part(block))
	}
}

// A reservation is a sequel that a state has yet to lay.
type reservation struct {
	x, y, right, bottom int32
	sequel              int32
}

func (b *board) reservation(index int32) reservation {
	p := &b.sequels[index]
	return reservation{p.tile.X, p.tile.Y, p.tile.X + p.width, p.tile.Y + p.height, index}
}

// hash uses the indices below -1, since columns have those from 0 and stocks have -1.
func (r reservation) hash() uint64 { return scatter(-2-r.x, r.y) * scatter(r.right, r.bottom) }

func sameCells(a, b reservation) bool {
	a.sequel = b.sequel
	return a == b
}

func (r reservation) overlapsAny(others []reservation) bool {
	for _, o := range others {
		if r.x < o.right && o.x < r.right && r.y < o.bottom && o.y < r.bottom {
			return true
		}
	}
	return false
}

// reserved returns a state's reservations, in the order of the sweep.
func (s *Sweeper) reserved(slot int32) []reservation {
	if int(slot) >= len(s.reservations) {
		return nil
	}
	return s.reservations[slot]
}

// blocked reports whether a placement at a state's first free cell would take a reserved cell, or
// its sequels one that is reserved or covered.
func (s *Sweeper) blocked(p *placement, x, y int32, sky []int32, reserved []reservation) bool {
	if p.tile.Size != sequel && (reservation{x: x, y: y, right: x + p.width, bottom: y + p.height}).overlapsAny(reserved) {
		return true
	}
	for i := range p.sequels {
		if r := s.reservation(p.firstSequel + i); slices.Max(sky[r.x:r.right]) > r.y || r.overlapsAny(reserved) {
			return true
		}
	}
	return false
}

// reserve gives a child its reservations: its parent's, after one more placement.
func (s *Sweeper) reserve(child *state, parent []reservation, p *placement) {
	for int(child.slot) >= len(s.reservations) {
		s.reservations = append(s.reservations, nil)
	}
	if p.tile.Size == sequel {
		child.hash, parent = child.hash-parent[0].hash(), parent[1:]
	}
	list := s.reservations[child.slot][:0]
	for i := range p.sequels {
		r := s.reservation(p.firstSequel + i)
		for len(parent) > 0 && cmp.Or(parent[0].y-r.y, parent[0].x-r.x) < 0 {
			list, parent = append(list, parent[0]), parent[1:]
		}
		list, child.hash = append(list, r), child.hash+r.hash()
	}
	s.reservations[child.slot] = append(list, parent...)
	s.Work += search.Effort(reserveWork + reservationWork*len(s.reservations[child.slot]))
}
