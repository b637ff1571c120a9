package shapes

import (
	"math"
	"math/cmplx"

	"github.com/inlay/inlay/internal/assemble/vector"
)

// A silhouette is a view of a piece on the table, in a few points and colours.
type silhouette struct {
	center complex128
	size   float64
	reach  [4]float64            // of each side's middle from the centre, in units of the size
	points [4 * marks]complex128 // the same way
	colors [4 * marks][3]float64
}

const marks = 8 // on each side

func (c *camera) silhouette(v view) (s silhouette) {
	const span = points / marks
	for i := range s.points {
		side, start := v.Sides[i/marks], i%marks*span
		s.points[i] = c.toTable(mean(side.Points[start:][:span]))
		for _, color := range side.Colors[start:][:span] {
			for channel, level := range color {
				s.colors[i][channel] += float64(level)
			}
		}
	}
	s.center = mean(s.points[:])
	for _, z := range s.points {
		s.size += vector.SquaredLength(z-s.center) / float64(len(s.points))
	}
	s.size = math.Sqrt(s.size) + tiny
	for i, z := range s.points {
		s.points[i] = vector.Scale(z-s.center, 1/s.size)
	}
	for k := range s.reach {
		s.reach[k] = cmplx.Abs(mean(s.points[k*marks:][:marks]))
	}
	return s
}

// A likeness lays one silhouette on another.
type likeness struct {
	motion
	// The share of the shape that differs, whatever the size. It is about 0.0001 for two views of a
	// piece, and seldom below 0.002 for different pieces.
	difference float64
}

// Shares of the print that may differ.
const (
	samePrint = 0.05 // more than a change of lamp makes
	anyPrint  = 2
)

// compare returns the best way to lay s on another silhouette.
func (s *silhouette) compare(other *silhouette, printSlack float64) likeness {
	const reachSlack = 0.12 // rules out most pairs at once
	best := likeness{difference: unlike}
nextTurn:
	for turns := range 4 {
		for k, reach := range s.reach {
			if math.Abs(reach-other.reach[(k+turns)%4]) > reachSlack {
				continue nextTurn
			}
		}
		var spin complex128
		for i, z := range s.points {
			spin += other.points[(i+turns*marks)%len(s.points)] * cmplx.Conj(z)
		}
		spin = vector.Scale(spin, 1/float64(len(s.points)))
		if difference := 1 - vector.SquaredLength(spin); difference < min(best.difference, roughlyAlike) && s.printDifference(other, turns) < printSlack {
			spin = vector.Scale(spin, other.size/s.size)
			best = likeness{motion{spin, other.center - spin*s.center}, difference}
		}
	}
	return best
}

// printDifference returns the share of the print that differs, whatever the brightness.
func (s *silhouette) printDifference(other *silhouette, turns int) float64 {
	var shared, own, theirs float64
	for i := range s.colors {
		a, b := s.colors[i][:], other.colors[(i+turns*marks)%len(s.colors)][:]
		shared, own, theirs = shared+inner(a, b), own+inner(a, a), theirs+inner(b, b)
	}
	return 1 - (shared*shared+tiny)/(own*theirs+tiny)
}
