package render

import (
	"image/color"
	"math"
	"slices"
	"strconv"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/schedule"
)

var (
	// cartonView sees mostly the front, so that it is easily matched with a plan.
	cartonView = newCamera(30, 28)
	cardboard  = rgb(0xefe6d5)
	// faceShades are for the faces that look along x, y and z.
	faceShades = [3]float64{-0.24, -0.1, 0.12}
)

func (s scale) space(t schedule.Triple) grid.Vector {
	return grid.Vector{s[0] * float64(t[0]), s[1] * float64(t[1]), s[2] * float64(t[2])}
}

// outlineOfBox is the extent of a box's picture, with its first corner at the origin.
func outlineOfBox(size grid.Vector) extent {
	e := noExtent
	for corner := range 8 {
		e = e.with(cartonView.project(grid.Vector{size[0] * float64(corner&1), size[1] * float64(corner>>1&1), size[2] * float64(corner>>2)}))
	}
	return e
}

// overviewFitting returns the most pixels in a step with which a box's picture stays within the room.
func overviewFitting(size schedule.Triple, room point) float64 {
	drawn := outlineOfBox(scale{1, 1, 1}.space(size)).size()
	return min(room.x/drawn.x, room.y/drawn.y)
}

// A slant paints boxes on a canvas as the camera sees them.
type slant struct {
	canvas
	scale
	origin point
}

func (v slant) at(p grid.Vector) point { return v.origin.plus(cartonView.project(p)) }

// face returns the corners of the side of a box that lies at a level along an axis.
func (v slant) face(low, high grid.Vector, axis int, level float64) ring {
	a, b := (axis+1)%3, (axis+2)%3
	corners := make(ring, 4)
	for i, sides := range [4][2]float64{{low[a], low[b]}, {high[a], low[b]}, {high[a], high[b]}, {low[a], high[b]}} {
		var p grid.Vector
		p[axis], p[a], p[b] = level, sides[0], sides[1]
		corners[i] = v.at(p)
	}
	return corners
}

// fragment paints those faces and edges of a part that a fragment has.
func (v slant) fragment(f fragment, part schedule.Part, paint, edge color.NRGBA) {
	const overlap = 0.7 // pixels by which a face reaches back over a cut, which would else show as a seam
	low, high := v.space(f.low), v.space(f.high)
	var starts, ends [3]bool
	for axis := range low {
		starts[axis], ends[axis] = f.low[axis] == part.At[axis], f.high[axis] == part.End(axis)
		if !starts[axis] {
			low[axis] = max(low[axis]-overlap, v.scale[axis]*float64(part.At[axis]))
		}
		high[axis] = max(high[axis], low[axis]+smallestPart)
	}
	var edges []line
	for axis := range low {
		if !ends[axis] {
			continue
		}
		face, a, b := v.face(low, high, axis, high[axis]), (axis+1)%3, (axis+2)%3
		v.fill([]ring{face}, 0, shade(paint, faceShades[axis]))
		// The edge at the end of b is drawn with the face that looks along b.
		for i, isEdge := range [4]bool{starts[b], ends[a], false, starts[a]} {
			if isEdge {
				edges = append(edges, line{face[i], face[(i+1)%4]})
			}
		}
	}
	drawn := v.space(part.Size)
	v.lines(edges, min(partEdge, max(slices.Max(drawn[:]), smallestPart)/16), edge)
}

// slantedView shows parts in a box that is open towards the viewer. The first few are grey.
func (d *drafter) slantedView(size schedule.Triple, s scale, parts []schedule.Part, grey int) figure {
	whole := s.space(size)
	outline := outlineOfBox(whole)
	return figure{outline.size(), func(c canvas, corner point) {
		v := slant{c, s, corner.minus(outline.low)}
		for axis := range whole {
			wall := v.face(grid.Vector{}, whole, axis, 0)
			c.fill([]ring{wall}, 0, shade(cardboard, faceShades[axis]/2))
			c.lines(wall.sides(), partEdge, faintInk)
		}
		fragments := make([]fragment, len(parts))
		for i, part := range parts {
			fragments[i] = fragmentOf(part, i)
		}
		backToFront(fragments, func(f fragment) {
			if part := parts[f.part]; f.part < grey {
				v.fragment(f, part, settled, faintInk)
			} else {
				v.fragment(f, part, d.paintOf(part.Kind), ink)
			}
		})
		var rim []line
		for axis := range whole {
			from := whole
			from[axis] = 0
			rim = append(rim, line{v.at(from), v.at(whole)})
		}
		c.lines(rim, partEdge, translucent(faintInk, 0.55))
	}}
}

func fragmentOf(part schedule.Part, index int) fragment {
	return fragment{part.At, schedule.Triple{part.End(0), part.End(1), part.End(2)}, index}
}

func (d *drafter) looseBox(kind int, s scale) figure {
	part := schedule.Part{Size: d.Kinds[kind].Size}
	outline := outlineOfBox(s.space(part.Size))
	return figure{outline.size(), func(c canvas, corner point) {
		slant{c, s, corner.minus(outline.low)}.fragment(fragmentOf(part, 0), part, d.paintOf(kind), ink)
	}}
}

// overview is the slanted view with the lengths of the board's edges, and numbers on the boxes that show.
func (d *drafter) overview(size schedule.Triple, s scale) figure {
	const gap = 8
	parts := d.Parts
	view, whole := d.slantedView(size, s, parts, 0), s.space(size)
	lengths := [3]string{"x: " + d.Measure(size[0]), "y: " + d.Measure(size[1]), "z: " + d.Measure(size[2])}
	margin := point{gap + max(textWidth(lengths[0], captionSize), textWidth(lengths[1], captionSize), textWidth(lengths[2], captionSize)), 2 * captionSize}
	return figure{view.size.plus(point{2 * margin.x, margin.y}), func(c canvas, corner point) {
		corner.x += margin.x
		view.paint(c, corner)
		v := slant{c, s, corner.minus(outlineOfBox(whole).low)}
		c.write(lengths[0], v.at(grid.Vector{whole[0] / 2, whole[1], 0}).plus(point{0, 2 * gap}), captionSize, ink, toRight)
		c.write(lengths[1], v.at(grid.Vector{whole[0], whole[1] / 2, 0}).plus(point{gap, gap}), captionSize, ink, fromLeft)
		c.write(lengths[2], v.at(grid.Vector{0, whole[1], whole[2] / 2}).minus(point{x: gap}), captionSize, ink, toRight)
		for i := 0; len(parts) <= mostInStepViews && i < len(parts); i++ {
			v.number(parts[i], parts, inkOn(d.paintOf(parts[i].Kind)))
		}
	}}
}

// number writes a part's number on the first face where it has room and nothing hides it.
func (v slant) number(part schedule.Part, parts []schedule.Part, paint color.NRGBA) {
	text := strconv.Itoa(part.Number)
	reach := 0.8 * max(captionSize, textWidth(text, captionSize))
	size := v.space(part.Size)
	for _, axis := range []int{schedule.Z, schedule.Y, schedule.X} {
		a, b := (axis+1)%3, (axis+2)%3
		middle := v.space(part.At).Plus(size.Times(0.5))
		middle[axis] += size[axis] / 2
		shows := min(size[a], size[b]) > 2*reach
		for corner := 0; shows && corner < 4; corner++ {
			p := middle
			p[a], p[b] = p[a]+reach*float64(corner&1*2-1), p[b]+reach*float64(corner&2-1)
			shows = !slices.ContainsFunc(parts, func(other schedule.Part) bool { return v.hides(other, p) })
		}
		if shows {
			v.write(text, v.at(middle), captionSize, paint, centred)
			return
		}
	}
}

// hides reports whether the line from a point to the viewer goes through a part.
func (s scale) hides(part schedule.Part, p grid.Vector) bool {
	low, size := s.space(part.At), s.space(part.Size)
	enter, leave := 0.0, math.Inf(1)
	for axis, towards := range cartonView.back {
		enter, leave = max(enter, (low[axis]-p[axis])/towards), min(leave, (low[axis]+size[axis]-p[axis])/towards)
	}
	return leave-enter > tolerance
}
