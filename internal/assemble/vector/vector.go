// Package vector treats complex numbers as vectors in an image, where y grows downwards.
package vector

import "math"

// Dot returns the dot product.
func Dot(a, b complex128) float64 { return real(a)*real(b) + imag(a)*imag(b) }

// Cross is positive if b points clockwise from a, as seen.
func Cross(a, b complex128) float64 { return real(a)*imag(b) - imag(a)*real(b) }

// Scale returns z times a real number.
func Scale(z complex128, k float64) complex128 { return complex(real(z)*k, imag(z)*k) }

// SquaredLength spares Length's root.
func SquaredLength(z complex128) float64 { return Dot(z, z) }

// Length is cmplx.Abs without its slow guard against overflow.
func Length(z complex128) float64 { return math.Sqrt(Dot(z, z)) }

// Unit returns the direction of z, or zero if it has none.
func Unit(z complex128) complex128 {
	const shortest = 1e-12
	return Scale(z, 1/max(Length(z), shortest))
}
