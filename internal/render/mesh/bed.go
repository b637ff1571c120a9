package mesh

import (
	"cmp"
	"math"
	"slices"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// LaidFlat returns the solid of some cells, turned to print well. It has the most area on the bed, less
// what overhangs, or the most balls. Flat cells stay as they are drawn.
func LaidFlat(frame grid.Frame, cells []puzzle.Cell, sizes Sizes) (Mesh, error) {
	solid, err := Piece(frame, cells, sizes)
	if err != nil || !frame.Name.Solid() {
		return solid, err
	}
	m, footing := maker{frame, sizes}, solid.footing
	if frame.HasBalls() {
		var centers []vector
		for _, c := range cells {
			centers = append(centers, grid.Cell{Sides: m.sides(c)}.Center())
		}
		footing = func(up vector) float64 { return countLowest(centers, up) }
	}
	directions := m.directions()
	up, best := directions[0], math.Inf(-1)
	for _, candidate := range directions {
		if f := footing(candidate); f > best+slack {
			up, best = candidate, f
		}
	}
	// Of the ways to turn it on the bed, the one with the least depth packs best in rows.
	back, least := squareTo(up), math.Inf(1)
	for _, candidate := range directions {
		depth := -lowest(solid.Vertices, candidate.Times(-1)) - lowest(solid.Vertices, candidate)
		if math.Abs(candidate.Dot(up)) < slack && depth < least-slack {
			back, least = candidate, depth
		}
	}
	right := back.Cross(up)
	return solid.mapped(func(v vector) vector { return vector{v.Dot(right), v.Dot(back), v.Dot(up)} }), nil
}

// slack is more than the rounding errors of areas and lengths in millimetres.
const slack = 1e-5

// directions returns those straight out of the lattice's faces, or out of its planes of balls. Up and back come first.
func (m maker) directions() (all []vector) {
	add := func(v vector) {
		if v.Length() > slack && !slices.ContainsFunc(all, func(w vector) bool { return w.Dot(unit(v)) > 1-slack }) {
			all = append(all, unit(v))
		}
	}
	add(vector{0, 0, 1})
	add(vector{0, 1, 0})
	for class := range m.frame.Cells {
		sides := m.sides(m.frame.Home(class))
		center := grid.Cell{Sides: sides}.Center()
		for _, side := range sides {
			if !m.frame.HasBalls() {
				normal := areaOf(side.Corners[0], side.Corners[1], side.Corners[2])
				add(normal)
				add(normal.Times(-1))
				continue
			}
			for _, other := range sides {
				add(areaOf(center, side.Middle(), other.Middle()))
			}
		}
	}
	return all
}

func lowest(points []vector, up vector) float64 {
	return slices.MinFunc(points, func(a, b vector) int { return cmp.Compare(a.Dot(up), b.Dot(up)) }).Dot(up)
}

func countLowest(points []vector, up vector) (count float64) {
	bed := lowest(points, up)
	for _, point := range points {
		if point.Dot(up) < bed+slack {
			count++
		}
	}
	return count
}

// footing returns the area on the bed, less that which would need supports. To stand on an edge is worst of all.
func (m Mesh) footing(up vector) float64 {
	const steepest = 0.72 // the sine of just over 45 degrees, which printers manage
	bed, base, overhang := lowest(m.Vertices, up), 0.0, 0.0
	for _, t := range m.Triangles {
		area := m.area(t)
		switch shadow := -area.Dot(up); {
		case shadow < steepest*area.Length():
		case slices.ContainsFunc(t[:], func(v int) bool { return m.Vertices[v].Dot(up) > bed+slack }):
			overhang += shadow
		default:
			base += shadow
		}
	}
	if base == 0 {
		return math.Inf(-1)
	}
	return base - overhang
}
