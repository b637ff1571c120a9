package shapes

import (
	"math/cmplx"

	"github.com/inlay/inlay/internal/assemble/trace"
	"github.com/inlay/inlay/internal/assemble/vector"
	"github.com/inlay/inlay/internal/search"
)

const (
	points = trace.SidePoints
	last   = points - 1
	worn   = points / 40 // the points at each end that a rounded or bent corner spoils
)

// A side is one side of a piece on the table, clockwise round the piece.
type side struct {
	photo         int
	pixels        []complex128
	colors        [][3]float32
	points        [points]complex128
	normals       [points]complex128 // outwards
	middle        complex128
	height, depth float64 // how far it stands out from the line between its ends, and how far it goes in
	before, after ray     // how the piece's other sides leave this one's corners
}

// A ray is the straight start of a side.
type ray struct{ middle, direction complex128 }

func rayAlong(line []complex128) ray {
	return ray{mean(line), vector.Unit(line[len(line)-1] - line[0])}
}

func (r ray) reversed() ray { return ray{r.middle, -r.direction} }

func (r ray) moved(m motion) ray { return ray{m.apply(r.middle), m.spin * r.direction} }

// against returns the squares of the angle and of the sideways step by which two rays fail to make one line.
func (r ray) against(other ray) (kink, step float64) {
	step = vector.Dot(r.middle-other.middle, 1i*vector.Unit(r.direction-other.direction))
	return vector.SquaredLength(r.direction + other.direction), step * step
}

const (
	flatness = 0.05 // the most that a straight side seems to bend; a tab stands out five times as far
	evenness = 0.7  // a side that goes this share as far one way as the other is both a tab and a blank
)

func (s *side) isFlat() bool  { return max(s.height, s.depth) < flatness }
func (s *side) isTab() bool   { return !s.isFlat() && s.height > evenness*s.depth }
func (s *side) isBlank() bool { return !s.isFlat() && s.depth > evenness*s.height }

func canMeet(a, b *side) bool { return a.isTab() && b.isBlank() || a.isBlank() && b.isTab() }

// sides returns the four sides of each piece, as the cameras now have them.
func (t *table) sides(run search.Run) []side {
	const shoulder = points / 11 // so far from its corner, a side is still nearly straight
	sides := make([]side, 4*len(t.pieces))
	run.Each(len(t.pieces), func(piece int) {
		four := sides[4*piece:][:4]
		for k := range four {
			four[k].look(&t.cameras[t.pieces[piece][0].photo], t.pieces[piece][0], k)
		}
		for k := range four {
			before, after := &four[(k+3)%4].points, &four[(k+1)%4].points
			four[k].before = rayAlong(before[last-shoulder : points-worn]).reversed()
			four[k].after = rayAlong(after[worn : shoulder+1])
		}
	})
	return sides
}

// look sets the side to side k of a view.
func (s *side) look(c *camera, v view, k int) {
	const reach = 2 // a normal is taken over so many points each way, to even out noise
	traced := v.Sides[k]
	s.photo, s.pixels, s.colors = v.photo, traced.Points, traced.Colors
	for i, pixel := range s.pixels {
		s.points[i] = c.toTable(pixel)
	}
	for i := range points {
		s.normals[i] = vector.Unit(s.points[min(i+reach, last)]-s.points[max(i-reach, 0)]) * -1i
	}
	for i, normal := range s.normals {
		s.points[i] += vector.Scale(normal, c.outset(normal))
	}
	s.middle = mean(s.points[:])
	start := s.points[2*worn]
	outwards := vector.Unit(s.points[last-2*worn]-start) * -1i
	for _, z := range s.points[2*worn : points-2*worn] {
		out := vector.Dot(z-start, outwards)
		s.height, s.depth = max(s.height, out), max(s.depth, -out)
	}
}

const (
	contacts = (points - 2*worn) / 3 // the points of a side at which a fit is measured
	rigid    = 3                     // the freedoms of a piece on a table: two shifts and a turn
	loose    = rigid + 2             // and with them its scale, and a gap of even width
)

// contact returns the point of a side that is its contact i.
func contact(i int) int { return worn + 1 + 3*i }

// A fit lays one side against another.
type fit struct {
	motion                  // rigid
	partner [contacts]uint8 // for each contact, the nearest point of the other side
	// The mean squared gap, and what is left of it if a wrong scale and an even gap are forgiven.
	rigidError, looseError float64
}

// fitSides moves a to meet b, by iterative closest points, with distances taken along b's normals.
func fitSides(a, b *side) (f fit) {
	const (
		steps   = 2
		damping = 1e-3 * contacts // holds a side that is nearly straight from sliding
	)
	var from, to [contacts]complex128
	for i := range contacts {
		f.partner[i] = uint8(last - contact(i))
		from[i], to[i] = a.points[contact(i)], b.points[f.partner[i]]-b.middle
	}
	m := align(from[:], to[:]) // about b's middle
	for range steps {
		// What each freedom adds to each contact's gap, and in a last column the gaps.
		var columns [loose + 1][contacts]float64
		for i, z := range from {
			z = m.apply(z)
			k := b.nearest(z+b.middle, int(f.partner[i]))
			f.partner[i] = uint8(k)
			n := b.normals[k]
			columns[0][i], columns[1][i], columns[2][i] = real(n), imag(n), vector.Dot(n, 1i*z)
			columns[3][i], columns[4][i], columns[loose][i] = vector.Dot(n, z), 1, vector.Dot(n, b.points[k]-b.middle-z)
		}
		var sums [loose + 1][loose + 1]float64 // the normal equations
		for p := range columns {
			for q := p; q <= loose; q++ {
				sums[p][q] = inner(columns[p][:], columns[q][:])
			}
		}
		// Gaussian elimination frees one unknown after another, and leaves the squared error in the corner.
		for p := range loose {
			if p == rigid {
				undo := cmplx.Abs(m.spin) - 1 // the rigid fit has the scale that m has gained taken back
				f.rigidError = (sums[loose][loose] + undo*(2*sums[p][loose]+undo*sums[p][p])) / contacts
			}
			sums[p][p] += damping
			for q := p + 1; q <= loose; q++ {
				share := sums[p][q] / sums[p][p]
				for r := q; r <= loose; r++ {
					sums[q][r] -= share * sums[p][r]
				}
			}
		}
		f.looseError = sums[loose][loose] / contacts
		var x [loose]float64
		for p := loose - 1; p >= 0; p-- {
			x[p] = (sums[p][loose] - inner(sums[p][p+1:loose], x[p+1:])) / sums[p][p]
		}
		change := complex(1+x[3], x[2])
		m = motion{change * m.spin, change*m.shift + complex(x[0], x[1])}
	}
	f.rigidError, f.looseError = max(f.rigidError, 0), max(f.looseError, 0) // against rounding
	f.spin = vector.Unit(m.spin)
	f.shift = b.middle + m.apply(a.middle) - f.spin*a.middle
	return f
}

// nearest walks from point k to the point of the side that is nearest to z.
func (s *side) nearest(z complex128, k int) int {
	least := vector.SquaredLength(z - s.points[k])
	for step := -1; step <= 1; step += 2 {
		for next := k + step; next >= 0 && next <= last; next += step {
			distance := vector.SquaredLength(z - s.points[next])
			if distance >= least {
				break
			}
			least, k = distance, next
		}
	}
	return k
}
