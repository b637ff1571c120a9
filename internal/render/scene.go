package render

import (
	"image/color"
	"math"
)

// A canvas is an image format. It is painted from back to front and keeps no shapes, so a picture
// of any size takes no more memory than its layout and its pixels.
type canvas interface {
	// fill paints the inside of the rings, with corners rounded by the radius. A ring that runs
	// anticlockwise is a hole.
	fill(rings []ring, radius float64, paint color.NRGBA)
	// block paints an upright rectangle with an edge inside it, cheaply enough for millions.
	block(corner, size point, edgeWidth float64, paint, edge color.NRGBA)
	disc(center point, radius float64, paint color.NRGBA)
	// ball paints a disc with the shading of a ball.
	ball(center point, radius float64, paint color.NRGBA)
	lines(lines []line, width float64, paint color.NRGBA)
	// text writes one line of printable text, centred on a point.
	text(text string, center point, size float64, paint color.NRGBA)
	// write is text in any setting.
	write(text string, at point, size float64, paint color.NRGBA, how setting)
}

// A setting says how a line of text lies about its point.
type setting int

const (
	centred setting = iota
	upward          // centred, and read from the right of the page
	fromLeft
	toRight
)

// before is the share of the text that comes before the point.
func (s setting) before() float64 { return [...]float64{0.5, 0.5, 0, 1}[s] }

// A point is a position in pixels. Y grows downwards.
type point struct{ x, y float64 }

type (
	ring []point
	line [2]point
)

func (p point) plus(q point) point      { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point     { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point   { return point{p.x * k, p.y * k} }
func (p point) dot(q point) float64     { return p.x*q.x + p.y*q.y }
func (p point) length() float64         { return math.Sqrt(p.dot(p)) }
func (p point) direction(q point) point { return q.minus(p).times(1 / q.minus(p).length()) }

// right turns a direction a quarter turn clockwise, which on a clockwise ring is inwards.
func (p point) right() point { return point{-p.y, p.x} }

func rectangle(corner, size point) ring {
	return ring{corner, {corner.x + size.x, corner.y}, corner.plus(size), {corner.x, corner.y + size.y}}
}

// around returns the corners before, at and after the ith.
func (r ring) around(i int) (before, at, after point) {
	return r[(i+len(r)-1)%len(r)], r[i], r[(i+1)%len(r)]
}

func (r ring) sides() (sides []line) {
	for i := range r {
		_, at, after := r.around(i)
		sides = append(sides, line{at, after})
	}
	return sides
}

// area is negative if the ring runs anticlockwise.
func (r ring) area() (sum float64) {
	for _, side := range r.sides() {
		sum += side[0].right().dot(side[1]) / 2
	}
	return sum
}

// room returns the width of the largest circle about the centre of a convex ring.
func (r ring) room() float64 {
	center, radius := r.center(), math.Inf(1)
	for _, side := range r.sides() {
		radius = min(radius, math.Abs(side[0].direction(side[1]).right().dot(center.minus(side[0]))))
	}
	return 2 * radius
}

// An extent is the smallest upright rectangle around some points.
type extent struct{ low, high point }

var noExtent = extent{point{math.Inf(1), math.Inf(1)}, point{math.Inf(-1), math.Inf(-1)}}

func (e extent) with(points ...point) extent {
	for _, p := range points {
		e = extent{point{min(e.low.x, p.x), min(e.low.y, p.y)}, point{max(e.high.x, p.x), max(e.high.y, p.y)}}
	}
	return e
}

func (e extent) grown(margin float64) extent {
	return extent{e.low.minus(point{margin, margin}), e.high.plus(point{margin, margin})}
}

func (e extent) size() point { return e.high.minus(e.low) }

// inset moves every edge of the rings inwards.
func inset(rings []ring, distance float64) []ring {
	moved := make([]ring, len(rings))
	for k, r := range rings {
		moved[k] = make(ring, len(r))
		for i := range r {
			before, at, after := r.around(i)
			in, out := before.direction(at).right(), at.direction(after).right()
			moved[k][i] = at.plus(in.plus(out).times(distance / (1 + in.dot(out))))
		}
	}
	return moved
}

// A pen follows the edge of a shape.
type pen interface {
	moveTo(to point)
	lineTo(to point)
	curveTo(control, to point)
	closePath()
}

// follow leads a pen around the rings, rounding each corner by the radius.
func follow(p pen, rings []ring, radius float64) {
	for _, r := range rings {
		for i := range r {
			before, at, after := r.around(i)
			cut := func(towards point) point {
				return at.plus(at.direction(towards).times(min(radius, at.minus(towards).length()/2)))
			}
			if i == 0 {
				p.moveTo(cut(before))
			} else {
				p.lineTo(cut(before))
			}
			if radius > 0 {
				p.curveTo(at, cut(after))
			}
		}
		p.closePath()
	}
}
