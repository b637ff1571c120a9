package shapes

import (
	"math/cmplx"
	"slices"

	"github.com/inlay/inlay/internal/assemble/vector"
	"github.com/inlay/inlay/internal/base/rank"
)

// tiny keeps a divisor above zero.
const tiny = 1e-18

func mean(points []complex128) (sum complex128) {
	for _, z := range points {
		sum += z
	}
	return vector.Scale(sum, 1/float64(len(points)))
}

// median returns zero for no values.
func median(values []float64) float64 {
	if len(values) == 0 {
		return 0
	}
	return rank.Nth(slices.Clone(values), len(values)/2)
}

// A motion turns and scales about the origin, and then shifts.
type motion struct{ spin, shift complex128 }

func (m motion) apply(z complex128) complex128 { return m.spin*z + m.shift }

func (m motion) inverse() motion { return motion{1 / m.spin, -m.shift / m.spin} }

// align returns the motion that takes points nearest to their targets: Procrustes' fit.
func align(points, targets []complex128) motion {
	from, to := mean(points), mean(targets)
	spin, size := 0i, tiny
	for i, z := range points {
		spin += (targets[i] - to) * cmplx.Conj(z-from)
		size += vector.SquaredLength(z - from)
	}
	spin = vector.Scale(spin, 1/size)
	return motion{spin, to - spin*from}
}

// A term is a multiple of one unknown.
type term struct {
	unknown int
	factor  float64
}

// A system is sparse linear equations, to be met in the sense of least squares.
type system struct {
	terms     []term
	ends      []int     // of each equation's terms
	right     []float64 // of the normal equations
	precision []float64 // their diagonal: how well each unknown is fixed, given the others
}

func newSystem(unknowns int) *system {
	return &system{right: make([]float64, unknowns), precision: make([]float64, unknowns)}
}

// add asks that the terms add up to a value, give or take a standard deviation.
func (s *system) add(value, deviation float64, terms ...term) {
	for _, t := range terms {
		t.factor /= deviation
		s.terms = append(s.terms, t)
		s.right[t.unknown] += t.factor * value / deviation
		s.precision[t.unknown] += t.factor * t.factor
	}
	s.ends = append(s.ends, len(s.terms))
}

// multiply applies the matrix of the normal equations.
func (s *system) multiply(x, product []float64) {
	clear(product)
	start := 0
	for _, end := range s.ends {
		sum := 0.0
		for _, t := range s.terms[start:end] {
			sum += t.factor * x[t.unknown]
		}
		for _, t := range s.terms[start:end] {
			product[t.unknown] += t.factor * sum
		}
		start = end
	}
}

// solve uses conjugate gradients, preconditioned by the diagonal. It stops once the residual has
// shrunk by the given factor.
func (s *system) solve(shrink float64) []float64 {
	n := len(s.right)
	x, direction, product := make([]float64, n), make([]float64, n), make([]float64, n)
	residual := slices.Clone(s.right)
	var goal, previous float64
	for step := range 2*n + 1 {
		size := 0.0
		for i, r := range residual {
			size += r * r / (s.precision[i] + tiny)
		}
		if step == 0 {
			goal, previous = size*shrink*shrink+tiny, size
		}
		if size <= goal {
			break
		}
		for i, r := range residual {
			direction[i] = r/(s.precision[i]+tiny) + size/previous*direction[i]
		}
		s.multiply(direction, product)
		length := size / inner(direction, product)
		for i := range x {
			x[i] += length * direction[i]
			residual[i] -= length * product[i]
		}
		previous = size
	}
	return x
}

func inner(a, b []float64) (sum float64) {
	for i, v := range a {
		sum += v * b[i]
	}
	return sum
}
