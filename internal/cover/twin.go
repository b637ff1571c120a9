package cover

import (
	"math"

	"github.com/inlay/inlay/internal/cover/region"
)

// A pose is a way to see a patch: mirrored in x, then in y, and then with x and y swapped.
type pose uint8

const (
	mirrorX pose = 1 << iota
	mirrorY
	swapped
	poses
)

// A view is a patch in its standard pose, in which equal patches look alike.
type view struct {
	*patch
	pose pose
}

// A look is a fingerprint: the same for equal patches, and seldom for others.
type look struct {
	hash           uint64
	palette, cells int
	width, height  int32
}

// view returns a patch in the pose that has the least hash, which is its canonical form.
func (p *problem) view(a *patch) (view, look) {
	count := swapped
	if p.hasForms() {
		count = 1 // a form may have no mirror image
	} else if p.rotate {
		count = poses
	}
	var hashes [poses]uint64
	for _, cell := range a.cells {
		x, y := p.within(a, cell)
		for pose := range count {
			u, v := view{a, pose}.show(x, y, 1, 1)
			h := (uint64(u)<<32 | uint64(v) + 1) * region.GoldenRatio
			h = (h ^ h>>32) * region.Scrambler
			hashes[pose] += h ^ h>>32
		}
	}
	best, l := view{patch: a}, look{math.MaxUint64, p.paletteOf[p.color(a)], len(a.cells), a.width, a.height}
	for pose := range count {
		if hashes[pose] < l.hash {
			best.pose, l.hash = pose, hashes[pose]
		}
	}
	if best.pose&swapped != 0 {
		l.width, l.height = l.height, l.width
	}
	return best, l
}

// show returns where a rectangle in the patch's box is seen.
func (w view) show(x, y, width, height int32) (u, v int32) {
	x, y = w.mirror(x, y, width, height)
	if w.pose&swapped != 0 {
		return y, x
	}
	return x, y
}

func (w view) mirror(x, y, width, height int32) (int32, int32) {
	if w.pose&mirrorX != 0 {
		x = w.width - width - x
	}
	if w.pose&mirrorY != 0 {
		y = w.height - height - y
	}
	return x, y
}

// carry returns the top left cell of a rectangle at a cell of one patch, once it is on another that
// has the same look.
func (c *canvas) carry(from, to view, cell, width, height int32) int32 {
	x, y := c.within(from.patch, cell)
	x, y = from.mirror(x, y, width, height)
	if (from.pose^to.pose)&swapped != 0 {
		x, y, width, height = y, x, height, width
	}
	x, y = to.mirror(x, y, width, height)
	return (to.y+y)*int32(c.width) + to.x + x
}

// equal reports whether two patches with the same look have the same cells.
func (p *problem) equal(a, b view) bool {
	for _, cell := range a.cells {
		if p.labels[p.carry(a, b, cell, 1, 1)] != p.labels[b.cells[0]] {
			return false
		}
	}
	return true
}

// copyTiles gives a patch the tiles of its equal.
func (p *problem) copyTiles(from, to view) {
	p.changing.RLock()
	defer p.changing.RUnlock()
	p.erase(to.patch)
	for _, cell := range from.cells {
		if i := p.layout[cell]; i != noSize {
			size := p.sizes[i]
			if (from.pose^to.pose)&swapped != 0 {
				i = p.turned[i]
			}
			p.layout[p.carry(from, to, cell, size.Width, size.Height)] = i
		}
	}
}
