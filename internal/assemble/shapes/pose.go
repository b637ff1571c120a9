package shapes

import (
	"math"
	"math/cmplx"
	"slices"

	"github.com/inlay/inlay/internal/assemble/layout"
	"github.com/inlay/inlay/internal/assemble/vector"
)

// A Pose maps a piece from its photograph into the finished picture of its cluster, which starts
// near (0, 0). A loose piece is set upright in the first cell.
type Pose struct {
	camera camera
	motion motion
}

// Apply returns where a point of the photograph lies in the finished picture.
func (p *Pose) Apply(pixel complex128) complex128 { return p.motion.apply(p.camera.toTable(pixel)) }

func (t *table) pose(sides []side, laid layout.Layout) []Piece {
	pieces, resolution := make([]Piece, len(t.pieces)), t.resolution()
	clusters := slices.Clone(laid.Clusters)
	for _, piece := range laid.Loose {
		clusters = append(clusters, layout.Cluster{Placements: []layout.Placement{{Piece: piece}}})
	}
	for _, c := range clusters {
		for i, m := range settle(sides, c) {
			piece := c.Placements[i].Piece
			views := t.pieces[piece]
			pose := Pose{t.cameras[views[0].photo], motion{vector.Scale(m.spin, resolution), vector.Scale(m.shift, resolution)}}
			sightings := make([]Sighting, len(views))
			for k, v := range views {
				degrees := cmplx.Phase(m.spin*v.spin*t.cameras[v.photo].spin(v)) * 180 / math.Pi
				sightings[k] = Sighting{v.photo, v.index, math.Mod(degrees+360, 360)}
			}
			pieces[piece] = Piece{sightings[0], sightings[1:], pose}
		}
	}
	return pieces
}

// settle returns the motion of each of a cluster's pieces. They are fitted to all joins at once,
// first the turns and then the shifts, so that errors do not add up across the picture.
func settle(sides []side, c layout.Cluster) []motion {
	// Standard deviations, against that of a good join. The grid only holds the whole in place.
	const (
		gridDeviation = 100
		goodGap       = 0.01
		accuracy      = 1e-6
	)
	n := len(c.Placements)
	motions, centers, number := make([]motion, n), make([]complex128, n), make(map[int]int, n)
	var width, height float64
	for i, p := range c.Placements {
		var q [4]complex128
		for k := range q {
			q[k] = sides[layout.SideOf(p.Piece, k-p.Turns)].points[0]
		}
		across, down := axes(q)
		width, height = width+cmplx.Abs(across)/float64(n), height+cmplx.Abs(down)/float64(n)
		motions[i].spin, centers[i], number[p.Piece] = cmplx.Conj(vector.Unit(across-1i*down)), mean(q[:]), i
	}
	type link struct {
		from, to  int
		fit       fit
		at        complex128 // the middle of the first piece's side
		deviation float64
	}
	var links []link
	eachJoin(c, func(j join, p, q layout.Placement) {
		f := fitSides(&sides[j.a], &sides[j.b])
		links = append(links, link{number[p.Piece], number[q.Piece], f, sides[j.a].middle, 1 + f.rigidError/(goodGap*goodGap)})
	})
	// solve finds a number for each piece, from one that the grid suggests and the differences across joins.
	solve := func(onGrid func(i int) float64, difference func(l *link) float64) []float64 {
		s := newSystem(n)
		for i := range n {
			s.add(0, gridDeviation, term{i, 1})
		}
		for i := range links {
			l := &links[i]
			s.add(difference(l)-onGrid(l.from)+onGrid(l.to), l.deviation, term{l.from, 1}, term{l.to, -1})
		}
		x := s.solve(accuracy)
		for i := range x {
			x[i] += onGrid(i)
		}
		return x
	}
	turns := solve(func(int) float64 { return 0 }, func(l *link) float64 {
		return cmplx.Phase(motions[l.to].spin * l.fit.spin * cmplx.Conj(motions[l.from].spin))
	})
	for i, turn := range turns {
		motions[i].spin *= cmplx.Rect(1, turn)
	}
	for _, axis := range []complex128{1, 1i} {
		shifts := solve(func(i int) float64 {
			at := c.Placements[i].At
			cell := complex((float64(at.X)+0.5)*width, (float64(at.Y)+0.5)*height)
			return vector.Dot(axis, cell-motions[i].spin*centers[i])
		}, func(l *link) float64 {
			return vector.Dot(axis, motions[l.to].spin*l.fit.apply(l.at)-motions[l.from].spin*l.at)
		})
		for i, shift := range shifts {
			motions[i].shift += vector.Scale(axis, shift)
		}
	}
	return motions
}
