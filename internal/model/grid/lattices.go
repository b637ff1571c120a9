package grid

import (
	"math"
	"slices"

	"github.com/inlay/inlay/puzzle"
)

// The descriptors. Lengths are in sides of a cell, X runs right, Y down the page and Z up from it.
var descriptors = []Descriptor{
	{
		Name: puzzle.Square, Noun: "square", Layer: puzzle.Square,
		Axes:      cubicAxes,
		Shifts:    unitShifts[:2],
		Cells:     []Cell{{Sides: polygon(square...)}},
		Rotations: []Rotation{{upright, 4}},
	},
	{
		Name: puzzle.Cube, Noun: "cube", Layer: puzzle.Square,
		Axes:      cubicAxes,
		Shifts:    unitShifts,
		Cells:     []Cell{{Sides: prism(square...)}},
		Rotations: cubicRotations,
	},
	{
		Name: puzzle.Hex, Noun: "hexagon", Layer: puzzle.Hex,
		Axes:      [3]Vector{{rise, 0, 0}, {0, 1.5, 0}, upright},
		Shifts:    staggeredShifts[:2],
		Cells:     []Cell{{Sides: polygon(hexagon...)}},
		Rotations: []Rotation{{upright, 6}},
	},
	{
		Name: puzzle.Triangle, Noun: "triangle", Layer: puzzle.Triangle,
		Axes:      triangleAxes,
		Shifts:    staggeredShifts[:2],
		Cells:     []Cell{{Sides: polygon(upTriangle...)}, {Home: puzzle.Cell{X: 1}, Sides: polygon(downTriangle...)}},
		Rotations: []Rotation{{upright, 6}},
	},
	{
		Name: puzzle.Sphere, Noun: "ball", Layer: puzzle.Square,
		Axes:      [3]Vector{{1, 0, 0}, {0, 1, 0}, {0.5, 0.5, ballRise}},
		Shifts:    unitShifts,
		Cells:     []Cell{{Sides: ball()}},
		Rotations: []Rotation{{upright, 4}, {Vector{1, 1, 0}, 4}},
		// A half turn within a close-packed plane moves the planes beside it off the lattice.
		Twists: []Rotation{{Vector{math.Sqrt2, 0, 1}, 2}},
	},
	{
		Name: puzzle.Prism, Noun: "prism", Layer: puzzle.Triangle,
		Axes:      triangleAxes,
		Shifts:    staggeredShifts,
		Cells:     []Cell{{Sides: prism(upTriangle...)}, {Home: puzzle.Cell{X: 1}, Sides: prism(downTriangle...)}},
		Rotations: []Rotation{{upright, 6}, {Vector{0, 1, 0}, 2}},
	},
	{
		// A cube of 5x5x5 positions is cut into 24 tetrahedra, one between its centre and each quarter of a face.
		Name: puzzle.Rhombic, Noun: "tetrahedron",
		Axes:      [3]Vector{{0.2, 0, 0}, {0, 0.2, 0}, {0, 0, 0.2}},
		Shifts:    []puzzle.Cell{{X: 5}, {Y: 5}, {Z: 5}},
		Seeds:     []Seed{{Vector{0.1, 0.3, 0.5}, tetrahedron(Vector{0.5, 0.5, 0.5}, Vector{0, 0.5, 0.5}, Vector{0, 0, 0}, Vector{0, 0, 1})}},
		Rotations: cubicRotations,
	},
	{
		// A cube of 3x3x3 positions is cut into a regular tetrahedron and four corners, which are eighths
		// of octahedra. Cubes that share a face are mirror images.
		Name: puzzle.TetraOcta, Noun: "tetrahedron",
		Axes:   [3]Vector{{1. / 3, 0, 0}, {0, 1. / 3, 0}, {0, 0, 1. / 3}},
		Shifts: []puzzle.Cell{{X: 3, Y: 3}, {X: 3, Y: -3}, {X: 3, Z: 3}},
		Seeds: []Seed{
			{Vector{0.5, 0.5, 0.5}, tetrahedron(Vector{0, 0, 0}, Vector{1, 1, 0}, Vector{1, 0, 1}, Vector{0, 1, 1})},
			{Vector{5. / 6, 1. / 6, 1. / 6}, tetrahedron(Vector{1, 0, 0}, Vector{0, 0, 0}, Vector{1, 1, 0}, Vector{1, 0, 1})},
		},
		Rotations: cubicRotations,
	},
}

const (
	rise     = 0.8660254037844386 // the height of a triangle, which is half the root of 3
	ballRise = math.Sqrt2 / 2     // from one layer of balls to the next
)

var (
	upright = Vector{0, 0, 1}

	cubicAxes    = [3]Vector{{1, 0, 0}, {0, 1, 0}, upright}
	triangleAxes = [3]Vector{{0.5, 0, 0}, {0, rise, 0}, upright}

	unitShifts      = []puzzle.Cell{{X: 1}, {Y: 1}, {Z: 1}}
	staggeredShifts = []puzzle.Cell{{X: 2}, {X: 1, Y: 1}, {Z: 1}}

	cubicRotations = []Rotation{{upright, 4}, {Vector{-1, -1, -1}, 3}}

	// Corners run clockwise from the top, as a tile's sides do.
	square       = []Vector{{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}}
	hexagon      = []Vector{{0, -1}, {rise, -0.5}, {rise, 0.5}, {0, 1}, {-rise, 0.5}, {-rise, -0.5}}
	upTriangle   = []Vector{{0, 0}, {0.5, rise}, {-0.5, rise}}
	downTriangle = []Vector{{0, 0}, {1, 0}, {0.5, rise}}
)

func polygon(corners ...Vector) (sides []Side) {
	for i, from := range corners {
		sides = append(sides, Side{Corners: []Vector{from, corners[(i+1)%len(corners)]}})
	}
	return sides
}

// prism stands on a polygon. Its walls come first, then its floor and its roof.
func prism(corners ...Vector) (sides []Side) {
	up, down := upright.Times(0.5), upright.Times(-0.5)
	var floor, roof []Vector
	for i, from := range corners {
		to := corners[(i+1)%len(corners)]
		sides = append(sides, Side{Corners: []Vector{from.Plus(down), to.Plus(down), to.Plus(up), from.Plus(up)}})
		floor, roof = append(floor, from.Plus(down)), append(roof, from.Plus(up))
	}
	return append(sides, Side{Corners: floor}, Side{Corners: roof})
}

func tetrahedron(corners ...Vector) (sides []Side) {
	for opposite := range corners {
		sides = append(sides, Side{Corners: slices.Delete(slices.Clone(corners), opposite, opposite+1)})
	}
	return sides
}

// ball touches four balls in its own layer, four below and four above.
func ball() (sides []Side) {
	for _, side := range polygon(square...) {
		sides = append(sides, Side{Corners: []Vector{side.Middle()}})
	}
	for _, height := range []float64{-ballRise, ballRise} {
		for _, corner := range square {
			sides = append(sides, Side{Corners: []Vector{corner.Plus(upright.Times(height)).Times(0.5)}})
		}
	}
	return sides
}
