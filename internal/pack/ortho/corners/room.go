package corners

import (
	"math"

	"github.com/inlay/inlay/internal/pack/ortho"
)

// A cuboid reaches from one corner up to another.
type cuboid struct{ lo, hi ortho.Vec }

func (c *cuboid) size() ortho.Vec {
	return ortho.Vec{c.hi[0] - c.lo[0], c.hi[1] - c.lo[1], c.hi[2] - c.lo[2]}
}

func (c *cuboid) overlaps(d *cuboid) bool {
	return (c.lo[0]-d.hi[0])&(d.lo[0]-c.hi[0])&(c.lo[1]-d.hi[1])&(d.lo[1]-c.hi[1])&(c.lo[2]-d.hi[2])&(d.lo[2]-c.hi[2]) < 0
}

// spans reports whether the cuboid takes in a cell's place on an axis.
func (c *cuboid) spans(cell *ortho.Vec, axis int) bool {
	return c.lo[axis] <= cell[axis] && cell[axis] < c.hi[axis]
}

// walls returns six cuboids that shut in a board.
func walls(board ortho.Vec) (walls []cuboid) {
	for axis := range 3 {
		below, above := cuboid{hi: board}, cuboid{hi: board}
		below.lo[axis], below.hi[axis] = -1, 0
		above.lo[axis], above.hi[axis] = board[axis], board[axis]+1
		walls = append(walls, below, above)
	}
	return walls
}

// A corner is a free cell with a wall behind it on each axis.
type corner struct {
	cell ortho.Vec
	down [3]bool   // the wall is above, and the gap runs down
	gap  ortho.Vec // up to the next wall
}

// holding returns where a piece of some size lies in the corner.
func (c *corner) holding(size ortho.Vec) (box cuboid) {
	for axis, side := range size {
		box.lo[axis] = c.cell[axis]
		if c.down[axis] {
			box.lo[axis] -= side - 1
		}
		box.hi[axis] = box.lo[axis] + side
	}
	return box
}

// shorten ends the corner's gaps at a box, and reports whether the corner is still free.
func (c *corner) shorten(box *cuboid) (free bool) {
	outside := -1
	for axis := range 3 {
		if !box.spans(&c.cell, axis) {
			if outside >= 0 {
				return true
			}
			outside = axis
		}
	}
	if outside < 0 {
		return false
	}
	distance := box.lo[outside] - c.cell[outside]
	if c.down[outside] {
		distance = c.cell[outside] - box.hi[outside] + 1
	}
	if distance > 0 {
		c.gap[outside] = min(c.gap[outside], distance)
	}
	return true
}

// appendCorners adds the corners that have one face of a box for a wall: the lower face on an axis if down.
func (t *tree) appendCorners(corners []corner, box *cuboid, axis int, down bool) []corner {
	u, v := (axis+1)%3, (axis+2)%3
	c := corner{gap: ortho.Vec{math.MaxInt64, math.MaxInt64, math.MaxInt64}}
	c.down[axis], c.cell[axis] = down, box.hi[axis]
	if down {
		c.cell[axis] = box.lo[axis] - 1
	}
	// The other two walls are of boxes that reach into the layer of cells on that face, or next to it.
	layer := *box
	layer.lo[axis], layer.hi[axis] = c.cell[axis], c.cell[axis]+1
	layer.lo[u], layer.hi[u], layer.lo[v], layer.hi[v] = box.lo[u]-1, box.hi[u]+1, box.lo[v]-1, box.hi[v]+1
	near := t.near[:0]
	for i := range t.boxes {
		if t.boxes[i].overlaps(&layer) {
			near = append(near, &t.boxes[i])
		}
	}
	t.near = near
	t.steps += len(t.boxes) + 4*len(near)*len(near)
	beside := func(wall *cuboid, axis int, down bool) bool {
		c.down[axis], c.cell[axis] = down, wall.hi[axis]
		if down {
			c.cell[axis] = wall.lo[axis] - 1
		}
		return box.spans(&c.cell, axis)
	}
	for i := range 2 * len(near) {
		if !beside(near[i/2], u, i%2 == 1) {
			continue
		}
		for j := range 2 * len(near) {
			if beside(near[j/2], v, j%2 == 1) && near[i/2].spans(&c.cell, v) && near[j/2].spans(&c.cell, u) {
				corners = t.appendIfFree(corners, c)
			}
		}
	}
	return corners
}

func (t *tree) appendIfFree(corners []corner, c corner) []corner {
	t.steps += 2 * len(t.boxes)
	for i := range t.boxes {
		if !c.shorten(&t.boxes[i]) {
			return corners
		}
	}
	return append(corners, c)
}
