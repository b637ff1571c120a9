package render

import (
	"math"

	"github.com/inlay/inlay/internal/model/grid"
)

// A camera projects space onto the page along parallel lines.
type camera struct {
	right, down, back grid.Vector // back points at the viewer
}

var (
	overhead  = newCamera(0, 90)
	isometric = newCamera(45, math.Asin(1/math.Sqrt(3))*180/math.Pi)
	// askew sees no diagonal plane of a cube edge on, as the isometric camera does, and two faces of a tetrahedron.
	askew = newCamera(18, 25)
	// pileView sees two flanks of a pyramid or a tetrahedron, with each layer clear of the one below.
	pileView = newCamera(53, 20)
)

// newCamera stands so many degrees to the right of the last row, and so many above the table.
func newCamera(azimuth, elevation float64) camera {
	sinA, cosA := math.Sincos(azimuth * math.Pi / 180)
	sinE, cosE := math.Sincos(elevation * math.Pi / 180)
	right, back := grid.Vector{cosA, -sinA, 0}, grid.Vector{sinA * cosE, cosA * cosE, sinE}
	return camera{right, back.Cross(right), back}
}

func (c *camera) project(v grid.Vector) point { return point{v.Dot(c.right), v.Dot(c.down)} }

// tolerance is far above the rounding errors in a lattice's geometry, and far below its distances.
const tolerance = 1e-6

func unitVector(v grid.Vector) grid.Vector { return v.Times(1 / v.Length()) }
