package mesh

import (
	"math"
)

const (
	// neckAngle is half of what a neck takes of a ball, in radians. That makes it 0.4 of a ball thick, and
	// keeps it clear of the next neck, 60 degrees away.
	neckAngle = 24 * math.Pi / 180
	// stepsPerEdge sets how round a ball is: its rhombi get 16 points around them.
	stepsPerEdge = 4
)

// A ball is a cell that touches its neighbours at points.
type ball struct {
	center   vector
	contacts []plane // which touch it there
	joined   []bool  // by contact
}

// strung returns the surface of balls with necks between them. The planes at a ball's contacts make a rhombic
// dodecahedron. Each face of it, blown onto the ball, is rings around a contact, which close or end in a neck.
func strung(balls []ball, radius float64) (m Mesh) {
	w := newWelder()
	for _, b := range balls {
		for i, f := range newBody(b.contacts, b.center) {
			contact := b.center.Minus(f.normal.Times(f.height(b.center)))
			var rings [4][]int
			for _, point := range f.subdivided(stepsPerEdge) {
				outwards := unit(point.Minus(contact))
				onBall := func(angle float64) vector {
					return b.center.Plus(f.normal.Times(radius * math.Cos(angle))).Plus(outwards.Times(radius * math.Sin(angle)))
				}
				path := [...]vector{b.center.Plus(unit(point.Minus(b.center)).Times(radius)), onBall(neckAngle), onBall(neckAngle / 2), onBall(0)}
				if b.joined[i] {
					path[2] = contact.Plus(outwards.Times(radius * math.Sin(neckAngle)))
					path[3] = path[2]
				}
				for k := range rings {
					rings[k] = append(rings[k], w.number(path[k]))
				}
			}
			for k := 1; k < len(rings); k++ {
				m.Triangles = appendBand(m.Triangles, rings[k-1], rings[k])
			}
		}
	}
	m.Vertices = w.points
	return m
}

func (p polygon) subdivided(steps int) (points polygon) {
	for i, from := range p {
		for step := range steps {
			points = append(points, from.Plus(p[(i+1)%len(p)].Minus(from).Times(float64(step)/float64(steps))))
		}
	}
	return points
}

// appendBand adds the triangles between two rings, but for those that have no area.
func appendBand(triangles []triangle, outer, inner []int) []triangle {
	for i := range outer {
		next := (i + 1) % len(outer)
		for _, t := range [...]triangle{{outer[i], outer[next], inner[next]}, {outer[i], inner[next], inner[i]}} {
			if t[0] != t[2] && t[1] != t[2] {
				triangles = append(triangles, t)
			}
		}
	}
	return triangles
}
