package mesh

import (
	"math"
	"slices"

	"github.com/inlay/inlay/internal/model/grid"
)

// A plane bounds a half of space. Its normal has the length 1 and points out.
type plane struct {
	normal vector
	offset float64
}

// height is negative inside.
func (p plane) height(point vector) float64 {
	return p.normal[0]*point[0] + p.normal[1]*point[1] + p.normal[2]*point[2] - p.offset
}

func (p plane) flipped() plane { return plane{p.normal.Times(-1), -p.offset} }

func (p plane) equals(q plane) bool {
	return p.normal.Dot(q.normal) > 1-tolerance && math.Abs(p.offset-q.offset) < tolerance
}

// A polygon is convex, and runs anticlockwise as seen from outside.
type polygon []vector

func (p polygon) middle() vector { return grid.Side{Corners: p}.Middle() }

// within returns the part of a polygon that is inside a plane, or nil if that has no area.
func (p polygon) within(cut plane) polygon {
	lowest, highest := 0.0, 0.0
	for _, corner := range p {
		if height := cut.height(corner); height < lowest {
			lowest = height
		} else if height > highest {
			highest = height
		}
	}
	if lowest > -tolerance {
		return nil
	} else if highest < tolerance {
		return p
	}
	part := make(polygon, 0, len(p)+1)
	for i, from := range p {
		to := p[(i+1)%len(p)]
		start, end := cut.height(from), cut.height(to)
		if start < tolerance {
			part = append(part, from)
		}
		if min(start, end) <= -tolerance && max(start, end) >= tolerance {
			part = append(part, from.Plus(to.Minus(from).Times(start/(start-end))))
		}
	}
	return part
}

// A face is a polygon with the plane that it lies in.
type face struct {
	plane
	polygon
}

// A body is a convex solid.
type body []face

// bodyReach, in cells, is more than any body measures.
const bodyReach = 8

// newBody returns what lies inside all of some planes, near a point.
func newBody(planes []plane, near vector) (b body) {
	for i, p := range planes {
		if slices.ContainsFunc(planes[:i], p.equals) {
			continue
		}
		middle, across := near.Minus(p.normal.Times(p.height(near))), squareTo(p.normal).Times(bodyReach)
		along := p.normal.Cross(across)
		outline := polygon{middle.Plus(across), middle.Plus(along), middle.Minus(across), middle.Minus(along)}
		for _, other := range planes {
			if outline != nil && !p.equals(other) {
				outline = outline.within(other)
			}
		}
		if outline != nil {
			b = append(b, face{p, outline})
		}
	}
	return b
}

// squareTo returns some direction at a right angle to another.
func squareTo(direction vector) vector {
	if math.Abs(direction[0]) < 0.5 {
		return unit(direction.Cross(vector{1, 0, 0}))
	}
	return unit(direction.Cross(vector{0, 1, 0}))
}

// bevelled moves planes in by an inset, and adds one across the edge between each two. That takes a strip
// as wide as the bevel from both faces.
func bevelled(planes []plane, inset, bevel float64) (cut []plane) {
	for _, p := range planes {
		cut = append(cut, plane{p.normal, p.offset - inset})
	}
	for i, p := range cut[:len(planes)] {
		for _, q := range cut[:i] {
			sum, sine := p.normal.Plus(q.normal), p.normal.Cross(q.normal).Length()
			if bevel*sine > tolerance {
				cut = append(cut, plane{unit(sum), (p.offset + q.offset - bevel*sine) / sum.Length()})
			}
		}
	}
	return cut
}

// appendOutside adds the parts of a face that are outside a body. Where it lies on the body's surface,
// it counts as outside unless it yields.
func (b body) appendOutside(parts []polygon, f face, yields bool) []polygon {
	hidden := f.polygon
	for _, side := range b {
		if !side.equals(f.plane) {
			hidden = hidden.within(side.plane)
		} else if !yields {
			hidden = nil
		}
		if hidden == nil {
			return append(parts, f.polygon)
		}
	}
	rest := f.polygon
	for _, side := range b {
		if part := rest.within(side.flipped()); part != nil {
			parts, rest = append(parts, part), rest.within(side.plane)
		}
	}
	return parts
}
