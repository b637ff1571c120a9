package shapes

import (
	"math"
	"math/cmplx"

	"github.com/inlay/inlay/internal/assemble/vector"
)

// The settings of a camera. Those of the lens and tilt are measured at the corner of the photograph.
const (
	zoom     = iota // the logarithm of a pixel's length on the table
	stretchX        // foreshortening that the tilt does not explain, along the axes
	stretchY        // and along the diagonals
	tiltX
	tiltY
	barrel
	inset  // how far inside the cut an outline lies, through blur, the bevel and the blade's width
	insetX // what shadows and the pieces' thickness add to that along the axes
	insetY // and along the diagonals
	settings
)

// A camera maps one photograph to the table.
type camera struct {
	middle  complex128
	radius  float64 // half the diagonal, in pixels
	setting [settings]float64
}

func (c *camera) pair(first int) complex128 { return complex(c.setting[first], c.setting[first+1]) }

// stretch undoes foreshortening, which grows with the square of the tilt and of the focal length.
func (c *camera) stretch() complex128 {
	const focalLength = 1.3 // of a phone's main lens, in half diagonals
	slant := c.pair(tiltX) * focalLength / 2
	return slant*slant + c.pair(stretchX)
}

func (c *camera) toTable(pixel complex128) complex128 {
	// Nothing is taken to lie near the horizon, where a wild estimate of the tilt would divide by zero.
	const nearest = 0.1
	z := vector.Scale(pixel-c.middle, 1/c.radius)
	z = vector.Scale(z, 1+c.setting[barrel]*vector.SquaredLength(z))
	z = vector.Scale(z, 1/max(1-vector.Dot(c.pair(tiltX), z), nearest))
	z += c.stretch() * cmplx.Conj(z)
	return vector.Scale(z, c.radius*math.Exp(c.setting[zoom]))
}

func (c *camera) toPixel(point complex128) complex128 {
	const newtonSteps = 3
	z, stretch, k := vector.Scale(point, math.Exp(-c.setting[zoom])/c.radius), c.stretch(), c.setting[barrel]
	z = vector.Scale(z-stretch*cmplx.Conj(z), 1/(1-vector.SquaredLength(stretch)))
	z = vector.Scale(z, 1/(1+vector.Dot(c.pair(tiltX), z)))
	share := 1.0
	for range newtonSteps {
		bend := k * vector.SquaredLength(z) * share * share
		share -= (share*(1+bend) - 1) / (1 + 3*bend)
	}
	return c.middle + vector.Scale(z, share*c.radius)
}

// outset returns how far an outline must move along its outward normal to lie on the cut. What
// moves all of it one way is left out, since that changes no shape.
func (c *camera) outset(normal complex128) float64 {
	return c.setting[inset] + vector.Dot(c.pair(insetX), normal*normal)
}

// nudge is the step by which derivatives are taken.
const nudge = 1e-6

func (c camera) nudged(setting int) *camera {
	c.setting[setting] += nudge
	return &c
}
