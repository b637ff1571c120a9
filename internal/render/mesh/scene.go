package mesh

import (
	"image/color"
	"math"

	"github.com/inlay/inlay/internal/model/grid"
)

// A Scene is what a file holds.
type Scene struct {
	Title string
	Parts []Part
}

// A Part is a solid, and how far each of its copies is moved.
type Part struct {
	Mesh
	Name   string
	Color  color.NRGBA
	Copies []grid.Vector
}

// In millimetres.
const (
	bedWidth = 200 // which most printers have
	bedGap   = 4
)

// Spread sets all copies on the bed, apart from one another, in rows. More than one bed holds make about a square.
func (s Scene) Spread() {
	width, area := float64(bedWidth), 0.0
	for _, part := range s.Parts {
		low, high := part.Bounds()
		size := high.Minus(low)
		width, area = max(width, size[0]), area+float64(len(part.Copies))*(size[0]+bedGap)*(size[1]+bedGap)
	}
	width = max(width, math.Sqrt(area))
	var corner vector
	nextRow := 0.0
	for _, part := range s.Parts {
		low, high := part.Bounds()
		size := high.Minus(low)
		for i := range part.Copies {
			if corner[0]+size[0] > width {
				corner = vector{0, nextRow, 0}
			}
			part.Copies[i] = corner.Minus(low)
			corner[0], nextRow = corner[0]+size[0]+bedGap, max(nextRow, corner[1]+size[1]+bedGap)
		}
	}
}

// Ground moves all copies together, so that the least of each coordinate is 0.
func (s Scene) Ground() {
	var corners Mesh
	for _, part := range s.Parts {
		low, _ := part.Bounds()
		for _, way := range part.Copies {
			corners.Vertices = append(corners.Vertices, low.Plus(way))
		}
	}
	low, _ := corners.Bounds()
	for _, part := range s.Parts {
		for i, way := range part.Copies {
			part.Copies[i] = way.Minus(low)
		}
	}
}
