package render

import (
	"image/color"
	"math"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// A tableau is some pieces of a half-built puzzle. The first few are those that move, and the rest are pale.
type tableau struct {
	*layout
	moving int
}

const (
	paleness = 0.68 // how far a still piece is mixed with white
	// showThrough is the opacity of a moving piece where still ones hide it.
	showThrough = 0.4
)

// A viewpoint is a side from which to see solids. Flat pieces are only seen from above.
type viewpoint struct {
	caption   string
	honeycomb func(puzzle.Lattice) *honeycomb
}

func newViewpoint(caption string, ofCubes, ofPrisms camera) viewpoint {
	return viewpoint{caption, oncePerLattice(func(lattice *grid.Lattice) *honeycomb {
		if lattice.HasArrows() {
			return newHoneycomb(lattice, &ofPrisms)
		}
		return newHoneycomb(lattice, &ofCubes)
	})}
}

var (
	// These two see no face edge on and no near corner on a far one, and their front is plain to see.
	usualView  = newViewpoint("", newCamera(27, 24), newCamera(13, 32))
	fromBehind = newViewpoint("from behind", newCamera(207, 24), newCamera(193, 32))
	// In these two, cells can be counted.
	fromTheFront = newViewpoint("from the front", newCamera(0, 0), newCamera(0, 0))
	fromAbove    = newViewpoint("from above", overhead, overhead)
)

// views returns the usual view and, of solids, some others beside it.
func (t tableau) views(unit float64, others ...viewpoint) figure {
	usual, _ := t.seen(usualView, unit)
	figures := []figure{usual}
	for _, other := range others {
		if t.frame.Name.Solid() {
			f, _ := t.seen(other, unit)
			figures = append(figures, captioned(f, other.caption))
		}
	}
	return lineUp(point{x: 1}, 0, spacing/2, figures)
}

// seen returns a picture, and where in it the middle of any position lies.
func (t tableau) seen(from viewpoint, unit float64) (figure, func(puzzle.Cell) point) {
	if !t.frame.Name.Solid() {
		p := newPlan(t.layout, unit)
		p.origin = point{rimWidth * unit, rimWidth * unit}
		return p.onTray(0), p.center
	}
	v := newSolidView(t.layout, unit)
	v.honeycomb, v.glass = from.honeycomb(t.frame.Name), false
	cells, bounds := v.surface()
	picture := figure{bounds.size(), func(c canvas, corner point) {
		v.paint(c, corner.minus(bounds.low), cells)
		if t.moving < len(t.pieces) {
			v.paintThrough(c, corner.minus(bounds.low), t.moving)
		}
	}}
	return picture, func(c puzzle.Cell) point {
		cell, way := t.frame.Locate(c)
		return v.project(cell.Center().Plus(way)).times(v.scale * unit).minus(bounds.low)
	}
}

// paintThrough veils the first few pieces in their colours and draws their edges, so that they show through the rest.
func (v solidView) paintThrough(c canvas, origin point, pieces int) {
	v.origin, v.content = origin, func(cell puzzle.Cell) int {
		if owner := v.owner(cell); 0 <= owner && owner < pieces {
			return owner
		}
		return openSpace
	}
	for _, piece := range v.pieces[:pieces] {
		faces, edges := v.inView(piece.Cells)
		c.fill(faces, 0, translucent(piece.paint, showThrough))
		c.lines(edges, max(solidJointWidth*v.unit, 0.6), shade(piece.paint, -0.5))
	}
}

// inView returns the faces of some cells that have an edge in view, and those edges that are no mere seams.
func (v *solidView) inView(cells []puzzle.Cell) (faces []ring, edges []line) {
	for _, cell := range cells {
		for _, f := range v.cells[v.frame.Class(cell)].faces {
			if !v.showsFace(cell, f.front) {
				continue
			}
			corners, seen := v.faceRing(cell, f), false
			for i, side := range corners.sides() {
				if !v.isEdgeInView(cell, f, i) {
					continue
				}
				seen = true
				if v.edgeAt(cell, f.hinges[i]) != seam {
					edges = append(edges, side)
				}
			}
			if seen {
				faces = append(faces, corners)
			}
		}
	}
	return faces, edges
}

// isEdgeInView reports whether nothing hides the middle of the edge from a corner of a face to the next.
func (v *solidView) isEdgeInView(cell puzzle.Cell, f face, corner int) bool {
	const inwards = 0.05
	_, way := v.frame.Locate(cell)
	edge, middle := f.corners[corner].Plus(f.corners[(corner+1)%len(f.corners)]).Times(0.5), grid.Side{Corners: f.corners}.Middle()
	return !v.isHidden(way.Plus(edge).Plus(middle.Minus(edge).Times(inwards)), grid.Add(cell, f.front))
}

// Lengths of an arrow, in pixels.
const slideArrowLength, slideArrowHead, slideArrowWidth = 32, 13, 4

// withArrow marks a step from the cell of the moving pieces that goes first.
func (t tableau) withArrow(unit float64, step puzzle.Cell) figure {
	picture, at := t.seen(usualView, unit)
	way, lead, best := unitVector(wayOf(t.frame, step)), puzzle.Cell{}, math.Inf(-1)
	nearer := grid.Vector{0.01, 0.02, 0.01} // only settles ties
	for _, piece := range t.pieces[:t.moving] {
		for _, c := range piece.Cells {
			if ahead := wayOf(t.frame, c).Dot(way.Plus(nearer)); ahead > best {
				lead, best = c, ahead
			}
		}
	}
	along := at(lead).direction(at(grid.Add(lead, step)))
	tail := at(lead).plus(along.times(unit / 3)) // clear of a name
	tip := tail.plus(along.times(slideArrowLength))
	bounds := noExtent.with(tip).grown(slideArrowWidth).with(point{}, picture.size)
	return figure{bounds.size(), func(c canvas, corner point) {
		corner = corner.minus(bounds.low)
		picture.paint(c, corner)
		paintArrow(c, corner.plus(tail), corner.plus(tip), slideArrowWidth, ink)
	}}
}

func paintArrow(c canvas, tail, tip point, width float64, paint color.NRGBA) {
	along := tail.direction(tip)
	neck, shaft, barb := tip.minus(along.times(slideArrowHead)), along.right().times(width/2), along.right().times(width+2)
	outline := []ring{{tail.minus(shaft), neck.minus(shaft), neck.minus(barb), tip, neck.plus(barb), neck.plus(shaft), tail.plus(shaft)}}
	c.fill(inset(outline, -1.5), 0, white)
	c.fill(outline, 0, paint)
}

const compassSize = 130 // pixels

// compass names the directions of a solid, as the steps show it.
func compass(lattice puzzle.Lattice) figure {
	const reach, size = 44, 11
	return figure{point{compassSize, 0.7 * compassSize}, func(c canvas, corner point) {
		center := corner.plus(point{0.35, 0.42}.times(compassSize))
		for axis, name := range [...]string{"right", "front", "up"} {
			var way grid.Vector
			way[axis] = 1
			along := point{}.direction(usualView.honeycomb(lattice).project(way))
			paintArrow(c, center.plus(along.times(3)), center.plus(along.times(reach*0.8)), 2, faintInk)
			c.text(name, center.plus(along.times(reach+textWidth(name, size)/3)), size, faintInk)
		}
	}}
}
