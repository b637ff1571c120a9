// Package mesh makes the solids that a 3D printer takes, and writes them as STL or 3MF.
//
// Any piece of flat-faced cells is made in one way. Around each corner, take the largest convex sets of
// its cells. Shrink each by half the gap and bevel its edges, which for a convex body only takes moving
// and adding planes. The piece is the union of these bodies. They overlap, so the seams between cells vanish,
// and they stand back from every corner, so the surface never touches itself.
package mesh

import (
	"math"

	"github.com/inlay/inlay/internal/model/grid"
)

type vector = grid.Vector

// A Mesh is a closed surface, in millimetres with Z up. Triangles run anticlockwise as seen from outside.
type Mesh struct {
	Vertices  []grid.Vector
	Triangles []triangle
}

type triangle [3]int

// from returns the two corners that follow one of the three.
func (t triangle) from(vertex int) (next, last int) {
	switch vertex {
	case t[0]:
		return t[1], t[2]
	case t[1]:
		return t[2], t[0]
	}
	return t[0], t[1]
}

// areaOf points out of a triangle, and is as long as the triangle is large.
func areaOf(a, b, c vector) vector { return b.Minus(a).Cross(c.Minus(a)).Times(0.5) }

func (m Mesh) area(t triangle) vector {
	return areaOf(m.Vertices[t[0]], m.Vertices[t[1]], m.Vertices[t[2]])
}

func unit(v vector) vector { return v.Times(1 / v.Length()) }

// Bounds returns the corners of the box around a mesh.
func (m Mesh) Bounds() (low, high grid.Vector) {
	low, high = m.Vertices[0], m.Vertices[0]
	for _, v := range m.Vertices {
		for axis := range v {
			low[axis], high[axis] = min(low[axis], v[axis]), max(high[axis], v[axis])
		}
	}
	return low, high
}

func (m Mesh) mapped(move func(vector) vector) Mesh {
	moved := Mesh{make([]vector, len(m.Vertices)), m.Triangles}
	for i, v := range m.Vertices {
		moved.Vertices[i] = move(v)
	}
	return moved
}

// isClosed reports whether each edge is run along once in each direction.
func (m Mesh) isClosed() bool {
	runs := make(map[[2]int]int, 3*len(m.Triangles))
	for _, t := range m.Triangles {
		for i, from := range t {
			runs[[2]int{from, t[(i+1)%3]}]++
		}
	}
	for edge := range runs {
		if edge[0] == edge[1] || runs[[2]int{edge[1], edge[0]}] != 1 {
			return false
		}
	}
	return len(runs) > 0
}

// tolerance, in cells, is far above rounding errors and far below the least gap.
const tolerance = 1e-9

// A welder numbers points, and gives one number to those that differ only by rounding errors.
type welder struct {
	points  []vector
	numbers map[[3]int64]int
	ticks   map[int64]bool // the coordinates so far, in tolerances
}

func newWelder() *welder { return &welder{numbers: map[[3]int64]int{}, ticks: map[int64]bool{}} }

func (w *welder) number(point vector) int {
	key := [3]int64{w.tick(point[0]), w.tick(point[1]), w.tick(point[2])}
	number, known := w.numbers[key]
	if !known {
		number = len(w.points)
		w.numbers[key], w.points = number, append(w.points, point)
	}
	return number
}

// tick rounds a coordinate, and prefers the way that it was rounded before.
func (w *welder) tick(coordinate float64) int64 {
	below := int64(math.Floor(coordinate / tolerance))
	for _, tick := range [...]int64{below, below - 1, below + 1} {
		if w.ticks[tick] {
			return tick
		}
	}
	w.ticks[below] = true
	return below
}
