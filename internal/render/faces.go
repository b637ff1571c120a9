package render

import (
	"math"
	"slices"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// A honeycomb is a lattice of solid cells as a camera sees it.
type honeycomb struct {
	*camera
	// scale turns the lattice's lengths into units, so that its cells are about as large as cubes.
	scale float64
	cells []solidCell // by class
}

// A solidCell is the cell at the home of a class.
type solidCell struct {
	center  grid.Vector
	outline extent
	faces   []face // only those that look towards the viewer
}

type face struct {
	front   puzzle.Cell // the step to the cell in front of it
	normal  grid.Vector
	corners []grid.Vector // clockwise as they are seen
	// hinges has one for the edge from each corner to the next.
	hinges []hinge
}

// A hinge lists the cells around an edge, from behind a face round to the cell in front of it.
// The first of them that is open shows how the surface goes on past the edge.
type hinge []leaf

type leaf struct {
	step puzzle.Cell
	edge edgeKind // if this is the first open cell
}

type edgeKind int

const (
	seam   edgeKind = iota // the surface goes on flat
	crease                 // it bends, and stays in view
	joint                  // it turns out of view, or is another piece's
)

var honeycombOf = oncePerLattice(func(lattice *grid.Lattice) *honeycomb {
	if lattice.Layer == "" {
		return newHoneycomb(lattice, &askew)
	}
	return newHoneycomb(lattice, &isometric)
})

func newHoneycomb(lattice *grid.Lattice, c *camera) *honeycomb {
	h, frame := &honeycomb{camera: c}, grid.Frame{Lattice: lattice}
	volume := 0.0
	for _, cell := range lattice.Cells {
		seen := solidCell{center: cell.Center(), outline: noExtent}
		for number, s := range cell.Sides {
			volume += volumeUnder(s, seen.center)
			if normal := normalOf(cell, number); h.sees(normal) {
				seen.faces = append(seen.faces, h.newFace(frame, side{cell.Home, number}, normal))
			}
			for _, corner := range s.Corners {
				seen.outline = seen.outline.with(h.project(corner))
			}
		}
		h.cells = append(h.cells, seen)
	}
	// An isometric camera shortens a cube's edges by the root of 2/3.
	h.scale = math.Sqrt(1.5) / math.Cbrt(volume/float64(len(lattice.Cells)))
	return h
}

func (c *camera) sees(normal grid.Vector) bool { return normal.Dot(c.back) > tolerance }

// volumeUnder returns that of the pyramid between a side and a point.
func volumeUnder(s grid.Side, apex grid.Vector) (volume float64) {
	first := s.Corners[0].Minus(apex)
	for i := 2; i < len(s.Corners); i++ {
		volume += math.Abs(first.Dot(s.Corners[i-1].Minus(apex).Cross(s.Corners[i].Minus(apex)))) / 6
	}
	return volume
}

// normalOf returns the direction straight out of a side.
func normalOf(cell grid.Cell, side int) grid.Vector {
	corners := cell.Sides[side].Corners
	normal := corners[1].Minus(corners[0]).Cross(corners[2].Minus(corners[0]))
	return unitVector(normal.Times(normal.Dot(corners[0].Minus(cell.Center()))))
}

func (h *honeycomb) newFace(frame grid.Frame, s side, normal grid.Vector) face {
	cell, _ := frame.Locate(s.cell)
	f := face{front: frame.Steps(s.cell)[s.number], normal: normal, corners: slices.Clone(cell.Sides[s.number].Corners)}
	if (ring{h.project(f.corners[0]), h.project(f.corners[1]), h.project(f.corners[2])}).area() < 0 {
		slices.Reverse(f.corners)
	}
	for i, from := range f.corners {
		f.hinges = append(f.hinges, h.newHinge(frame, s, normal, from, f.corners[(i+1)%len(f.corners)]))
	}
	return f
}

// newHinge walks round an edge of a side, by leaving each cell through its other side with that edge.
func (h *honeycomb) newHinge(frame grid.Frame, start side, normal, from, to grid.Vector) (around hinge) {
	for at := start; at.cell != frame.Neighbor(start.cell, start.number); {
		cell, way := frame.Locate(at.cell)
		exit := 0
		for exit == at.number || !hasCorner(cell.Sides[exit], from.Minus(way)) || !hasCorner(cell.Sides[exit], to.Minus(way)) {
			exit++
		}
		edge := joint
		if next := normalOf(cell, exit); next.Dot(normal) > 1-tolerance {
			edge = seam
		} else if h.sees(next) {
			edge = crease
		}
		at = side{frame.Neighbor(at.cell, exit), frame.Opposite(at.cell, exit)}
		around = append(around, leaf{grid.Sub(at.cell, start.cell), edge})
	}
	return around
}

func hasCorner(s grid.Side, corner grid.Vector) bool {
	return slices.ContainsFunc(s.Corners, func(v grid.Vector) bool { return v.Minus(corner).Length() < tolerance })
}
