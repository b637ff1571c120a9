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

// Unlike the isometric camera, these never put a near corner on a far one, and "front" is plain to see.
var (
	frontView = newCamera(27, 24)
	backView  = newCamera(207, 24)

	fromTheFront = oncePerLattice(func(l *grid.Lattice) *honeycomb { return newHoneycomb(l, &frontView) })
	fromTheBack  = oncePerLattice(func(l *grid.Lattice) *honeycomb { return newHoneycomb(l, &backView) })
)

func (t tableau) fromFront(unit float64) figure {
	f, _ := t.seen(fromTheFront, unit)
	return f
}

func (t tableau) fromBothSides(unit float64) figure {
	if !t.frame.Name.Solid() {
		return t.fromFront(unit)
	}
	back, _ := t.seen(fromTheBack, unit)
	return row(spacing/2, captioned(t.fromFront(unit), ""), captioned(back, "from behind"))
}

// seen returns a picture, and where in it the middle of any position lies.
func (t tableau) seen(from func(puzzle.Lattice) *honeycomb, unit float64) (figure, func(puzzle.Cell) point) {
	if !t.frame.Name.Solid() {
		p := newPlan(t.layout, unit)
		p.origin = point{rimWidth * unit, rimWidth * unit}
		return p.onTray(0), p.center
	}
	v := newSolidView(t.layout, unit)
	v.honeycomb, v.glass = from(t.frame.Name), false
	cells, bounds := v.surface()
	picture := figure{bounds.size(), func(c canvas, corner point) {
		v.paint(c, corner.minus(bounds.low), cells)
		if t.moving < len(t.pieces) {
			for piece := range t.moving {
				v.paintThrough(c, corner.minus(bounds.low), piece)
			}
		}
	}}
	return picture, func(c puzzle.Cell) point {
		cell, way := t.frame.Locate(c)
		return v.project(cell.Center().Plus(way)).times(v.scale * unit).minus(bounds.low)
	}
}

// paintThrough veils the whole of a piece in its colour and draws its edges, so that it shows through what hides it.
func (v solidView) paintThrough(c canvas, origin point, piece int) {
	v.origin, v.content = origin, func(cell puzzle.Cell) int {
		if v.owner(cell) == piece {
			return piece
		}
		return openSpace
	}
	var faces []ring
	var edges []line
	for _, cell := range v.pieces[piece].Cells {
		for _, f := range v.cells[v.frame.Class(cell)].faces {
			if !v.showsFace(cell, f.front) {
				continue
			}
			corners := v.faceRing(cell, f)
			faces = append(faces, corners)
			for i, side := range corners.sides() {
				if v.edgeAt(cell, f.hinges[i]) != seam && v.isEdgeInView(cell, f, i) {
					edges = append(edges, side)
				}
			}
		}
	}
	paint := v.pieces[piece].paint
	c.fill(faces, 0, translucent(paint, showThrough))
	c.lines(edges, max(solidJointWidth*v.unit, 0.6), shade(paint, -0.5))
}

// isEdgeInView reports whether nothing hides the middle of the edge from a corner of a face to the next.
func (v *solidView) isEdgeInView(cell puzzle.Cell, f face, corner int) bool {
	const inwards = 0.05
	_, way := v.frame.Locate(cell)
	edge, middle := f.corners[corner].Plus(f.corners[(corner+1)%len(f.corners)]).Times(0.5), grid.Side{Corners: f.corners}.Middle()
	return !v.isHidden(way.Plus(edge).Plus(middle.Minus(edge).Times(inwards)), grid.Add(cell, f.front))
}

// Lengths of an arrow, in pixels.
const slideArrowLength, slideArrowHead, slideArrowWidth = 34, 13, 4

// withArrow marks a step from the cell of the moving pieces that goes first.
func (t tableau) withArrow(unit float64, step puzzle.Cell) figure {
	picture, at := t.seen(fromTheFront, unit)
	way, lead, best := unitVector(wayOf(t.frame, step)), puzzle.Cell{}, math.Inf(-1)
	for _, piece := range t.pieces[:t.moving] {
		for _, c := range piece.Cells {
			const nearnessWeight = 0.01 // only settles ties
			if ahead := wayOf(t.frame, c).Dot(way.Plus(frontView.back.Times(nearnessWeight))); ahead > best {
				lead, best = c, ahead
			}
		}
	}
	tail := at(lead)
	tip := tail.plus(tail.direction(at(grid.Add(lead, step))).times(max(slideArrowLength, 1.5*unit)))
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
func compass() figure {
	const reach, size = 44, 11
	return figure{point{compassSize, 0.7 * compassSize}, func(c canvas, corner point) {
		center := corner.plus(point{0.35, 0.42}.times(compassSize))
		for axis, name := range [...]string{"right", "front", "up"} {
			var way grid.Vector
			way[axis] = 1
			along := point{}.direction(frontView.project(way))
			paintArrow(c, center.plus(along.times(3)), center.plus(along.times(reach*0.8)), 2, faintInk)
			c.text(name, center.plus(along.times(reach+textWidth(name, size)/3)), size, faintInk)
		}
	}}
}
