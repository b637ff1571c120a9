package grid

import "math"

// A Vector is a point in space, or the way from one to another.
type Vector [3]float64

// Plus returns the sum.
func (v Vector) Plus(w Vector) Vector { return Vector{v[0] + w[0], v[1] + w[1], v[2] + w[2]} }

// Minus returns the way from w to v.
func (v Vector) Minus(w Vector) Vector { return v.Plus(w.Times(-1)) }

// Times returns v scaled.
func (v Vector) Times(factor float64) Vector {
	return Vector{v[0] * factor, v[1] * factor, v[2] * factor}
}

// Dot returns the scalar product.
func (v Vector) Dot(w Vector) float64 { return v[0]*w[0] + v[1]*w[1] + v[2]*w[2] }

// Cross returns the vector product.
func (v Vector) Cross(w Vector) Vector {
	return Vector{v[1]*w[2] - v[2]*w[1], v[2]*w[0] - v[0]*w[2], v[0]*w[1] - v[1]*w[0]}
}

// Length returns how long v is.
func (v Vector) Length() float64 { return math.Sqrt(v.Dot(v)) }

// tolerance is far above the rounding errors of a descriptor's geometry, and far below its distances.
const tolerance = 1e-6

func (v Vector) near(w Vector) bool {
	gap := v.Minus(w)
	return gap.Dot(gap) < tolerance*tolerance
}

// A matrix is a linear map of space, as the images of the three unit vectors.
type matrix [3]Vector

var (
	unitMatrix   = matrix(cubicAxes)
	mirrorMatrix = matrix{{-1, 0, 0}, {0, 1, 0}, {0, 0, 1}}
)

func (m matrix) apply(v Vector) Vector {
	return m[0].Times(v[0]).Plus(m[1].Times(v[1])).Plus(m[2].Times(v[2]))
}

func (m matrix) then(next matrix) matrix {
	return matrix{next.apply(m[0]), next.apply(m[1]), next.apply(m[2])}
}

func (m matrix) near(other matrix) bool {
	return m[0].near(other[0]) && m[1].near(other[1]) && m[2].near(other[2])
}

// solve returns the vector that m takes to v, by Cramer's rule.
func (m matrix) solve(v Vector) Vector {
	volume := m[0].Dot(m[1].Cross(m[2]))
	return Vector{v.Dot(m[1].Cross(m[2])), v.Dot(m[2].Cross(m[0])), v.Dot(m[0].Cross(m[1]))}.Times(1 / volume)
}

// A Rotation is a part of a full turn about an axis through the origin. About Z, it is clockwise on the page.
type Rotation struct {
	Axis Vector
	// Order is how many of it make a full turn.
	Order int
}

// matrix follows Rodrigues' formula.
func (r Rotation) matrix() (m matrix) {
	axis := r.Axis.Times(1 / r.Axis.Length())
	sin, cos := math.Sincos(2 * math.Pi / float64(r.Order))
	for i, v := range unitMatrix {
		m[i] = v.Times(cos).Plus(axis.Cross(v).Times(sin)).Plus(axis.Times(axis.Dot(v) * (1 - cos)))
	}
	return m
}
