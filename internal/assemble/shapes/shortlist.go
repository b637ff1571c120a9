package shapes

import (
	"math"
	"math/cmplx"
	"slices"

	"github.com/inlay/inlay/internal/assemble/layout"
	"github.com/inlay/inlay/internal/assemble/vector"
	"github.com/inlay/inlay/internal/search"
)

// A sketch is a side in a few numbers. Two are compared hundreds of times faster than sides are fitted.
type sketch struct {
	side   layout.Side
	shape  [2 * strokes]float32 // about its middle, level, and of unit size
	size   float32              // a logarithm
	colors [3 * strokes / 2]float32
}

const strokes = 8

// newSketch runs along a blank backwards, so that it looks like the tab that fills it.
func newSketch(number int, s *side, asBlank bool) sketch {
	const span = points / strokes
	k := sketch{side: layout.Side(number)}
	var means [strokes]complex128
	for i := range points {
		from := i
		if asBlank {
			from = last - i
		}
		means[i/span] += (s.points[from] - s.middle) / span
		for channel, level := range s.colors[from] {
			k.colors[3*(i/(2*span))+channel] += level / (2 * span)
		}
	}
	axis, size := 0i, tiny
	for i, z := range means {
		axis, size = axis+vector.Scale(z, float64(2*i+1-strokes)), size+vector.SquaredLength(z)
	}
	for i, z := range means {
		z *= vector.Scale(cmplx.Conj(vector.Unit(axis)), 1/math.Sqrt(size))
		k.shape[2*i], k.shape[2*i+1] = float32(real(z)), float32(imag(z))
	}
	k.size = float32(math.Log(size) / 2)
	return k
}

func distance(a, b []float32) (sum float32) {
	for i, v := range a {
		sum += (v - b[i]) * (v - b[i])
	}
	return sum
}

// shortlists returns for each side those whose sketches are nearest: some by shape alone, which
// light cannot spoil, and some by shape and colour, for a die that cuts many sides alike.
func shortlists(run search.Run, sides []side) [][]layout.Side {
	const (
		sizeWeight = 0.2    // low, since the scale of a photograph may still be wrong
		colorNoise = 12 * 9 // three levels in each number
	)
	var tabs, blanks []sketch
	for i := range sides {
		if sides[i].isTab() {
			tabs = append(tabs, newSketch(i, &sides[i], false))
		}
		if sides[i].isBlank() {
			blanks = append(blanks, newSketch(i, &sides[i], true))
		}
	}
	lists := make([][]layout.Side, len(sides))
	for _, kinds := range [][2][]sketch{{tabs, blanks}, {blanks, tabs}} {
		run.Each(len(kinds[0]), func(i int) {
			if run.Err() != nil {
				return
			}
			a := &kinds[0][i]
			var byShape, byBoth podium
			for k := range kinds[1] {
				if b := &kinds[1][k]; b.side.Piece() != a.side.Piece() {
					shape := distance(a.shape[:], b.shape[:]) + sizeWeight*(a.size-b.size)*(a.size-b.size)
					byShape.offer(b.side, shape)
					byBoth.offer(b.side, shape*(distance(a.colors[:], b.colors[:])+colorNoise))
				}
			}
			list := slices.Concat(lists[a.side], byShape.sides[:byShape.count], byBoth.sides[:byBoth.count])
			slices.Sort(list)
			lists[a.side] = slices.Compact(list)
		})
	}
	return lists
}

// A podium keeps the nearest sides that it is offered, in order.
type podium struct {
	sides     [places]layout.Side
	distances [places]float32
	count     int
}

const places = 20

func (p *podium) offer(s layout.Side, distance float32) {
	if p.count == places && distance >= p.distances[places-1] {
		return
	}
	p.count = min(p.count+1, places)
	i := p.count - 1
	for ; i > 0 && p.distances[i-1] > distance; i-- {
		p.sides[i], p.distances[i] = p.sides[i-1], p.distances[i-1]
	}
	p.sides[i], p.distances[i] = s, distance
}
