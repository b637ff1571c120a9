package mesh

import (
	"cmp"
	"math"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// Sizes are in millimetres, and 0 stands for the default.
type Sizes struct {
	// Cell is a cell's width in a picture, a ball's diameter, or the side of a cube that is cut into tetrahedra.
	Cell float64
	// Gap is the clearance between two pieces. Each gives up half of it.
	Gap float64
	// Bevel is what an edge takes from each of its faces. Below 0 there is none.
	Bevel float64
}

// In millimetres.
const (
	defaultCell, defaultGap, defaultBevel = 12, 0.15, 0.5

	leastCell, mostCell = 1, 1000
	// finest is the least gap and bevel. With no gap at all, a surface could touch itself.
	finest = 0.01
)

// Heights of a flat puzzle, in cells. Pieces stand out of their tray, so that fingers can lift them.
const pieceHeight, floorHeight, rimHeight = 0.5, 0.25, 0.35

// mostCut is the share of a block's depth that half the gap and the bevel may take. Convex bodies overlap
// by what is left, and with less they would leave dents between them.
const mostCut = 0.5

// A maker makes the solids of one lattice at one size.
type maker struct {
	frame grid.Frame
	sizes Sizes
}

// Check refuses sizes that leave too little of a lattice's cells.
func (s Sizes) Check(frame grid.Frame) error {
	_, err := newMaker(frame, s)
	return err
}

// InForce fills in the defaults of sizes that pass Check. Its Bevel is 0 if there is none.
func (s Sizes) InForce(frame grid.Frame) Sizes {
	m, _ := newMaker(frame, s)
	return m.sizes
}

func newMaker(frame grid.Frame, sizes Sizes) (maker, error) {
	m := maker{frame, Sizes{cmp.Or(sizes.Cell, defaultCell), cmp.Or(sizes.Gap, defaultGap), max(sizes.Bevel, 0)}}
	cell, gap := m.sizes.Cell, m.sizes.Gap
	room := mostCut * m.depth() * cell
	mostBevel := roundedDown(room - gap/2)
	if sizes.Bevel == 0 && mostBevel >= finest {
		m.sizes.Bevel = min(defaultBevel, mostBevel)
	}
	switch bevel := m.sizes.Bevel; {
	case !(leastCell <= cell && cell <= mostCell):
		return m, words.Errorf("a cell must measure from %d mm to %d mm, and not %.6g mm", leastCell, mostCell, cell)
	case !(gap >= finest):
		return m, words.Errorf("the gap must be at least %g mm, and not %.6g mm", finest, gap)
	case bevel != 0 && !(bevel >= finest):
		return m, words.Errorf("a bevel must be at least %g mm, and not %.6g mm", finest, bevel)
	case gap > roundedDown(2*room):
		return m, words.Errorf("a gap of %.6g mm leaves too little of a %s; with cells of %.6g mm it may be %g mm at most", gap, frame.Noun, cell, roundedDown(2*room))
	case bevel > mostBevel && !frame.HasBalls():
		return m, words.Errorf("a bevel of %.6g mm leaves too little of a %s; with cells of %.6g mm and a gap of %.6g mm it may be %g mm at most", bevel, frame.Noun, cell, gap, mostBevel)
	}
	return m, nil
}

func roundedDown(millimetres float64) float64 { return max(0, math.Floor(millimetres*100+1e-6)/100) }

// depth is that of the thinnest block, in cells.
func (m maker) depth() float64 {
	least := 0.5 // a ball's radius
	if m.frame.HasBalls() {
		return least
	}
	for class := range m.frame.Cells {
		least = min(least, m.blocks([]puzzle.Cell{m.frame.Home(class)}, 0, floorHeight)[0].depth())
	}
	return least
}

// inSpace turns a point of the lattice into cells. Its Y runs down the page, and would mirror every piece.
func (m maker) inSpace(v vector) vector {
	if m.frame.Staggered() { // a hexagon is two columns wide
		v = v.Times(1 / (2 * m.frame.Axes[0][0]))
	}
	return vector{v[0], -v[1], v[2]}
}

// sides returns a cell's where it lies.
func (m maker) sides(c puzzle.Cell) (sides []grid.Side) {
	cell, way := m.frame.Locate(c)
	for _, side := range cell.Sides {
		var corners []vector
		for _, corner := range side.Corners {
			corners = append(corners, m.inSpace(corner.Plus(way)))
		}
		sides = append(sides, grid.Side{Corners: corners})
	}
	return sides
}

// blocks returns those of some cells. Flat cells reach from one height to another.
func (m maker) blocks(cells []puzzle.Cell, bottom, top float64) (blocks []block) {
	for _, c := range cells {
		sides := m.sides(c)
		switch {
		case m.frame.Name.Solid():
			blocks = append(blocks, newBlock(sides))
		case m.frame.Staggered(): // no two hexagons are convex together, but their triangles are
			center := grid.Cell{Sides: sides}.Center()
			for _, side := range sides {
				blocks = append(blocks, extruded(append(side.Corners, center), bottom, top))
			}
		default:
			var outline polygon
			for _, side := range sides {
				outline = append(outline, side.Corners[0])
			}
			blocks = append(blocks, extruded(outline, bottom, top))
		}
	}
	return blocks
}

func extruded(outline polygon, bottom, top float64) block {
	sides := make([]grid.Side, 2)
	for i, from := range outline {
		to := outline[(i+1)%len(outline)]
		wall := []vector{{from[0], from[1], bottom}, {from[0], from[1], top}, {to[0], to[1], top}, {to[0], to[1], bottom}}
		sides[0].Corners, sides[1].Corners = append(sides[0].Corners, wall[0]), append(sides[1].Corners, wall[1])
		sides = append(sides, grid.Side{Corners: wall})
	}
	return newBlock(sides)
}

func (m maker) carve(blocks []block) (Mesh, error) {
	return m.finished(carve(blocks, m.sizes.Gap/2/m.sizes.Cell, m.sizes.Bevel/m.sizes.Cell))
}

// finished turns cells into millimetres. A surface can only be open if two of its points all but coincide.
func (m maker) finished(solid Mesh) (Mesh, error) {
	if !solid.isClosed() {
		return solid, words.Errorf("at these very sizes a surface does not close; change the gap or the bevel by 0.01 mm")
	}
	return solid.mapped(func(v vector) vector { return v.Times(m.sizes.Cell) }), nil
}
