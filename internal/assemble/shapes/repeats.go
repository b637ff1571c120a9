package shapes

import (
	"math"
	"math/cmplx"
	"slices"

	"github.com/inlay/inlay/internal/search"
)

// corners returns the view's corners in the order of the piece's best view.
func (v view) corners() [4]complex128 {
	q := v.Corners()
	return [4]complex128(slices.Concat(q[v.turns:], q[:v.turns]))
}

// A silhouette is a few points round a view on the table, about their mean and of unit size.
type silhouette [4 * marks]complex128

const marks = 8 // on each side

func (t *table) silhouette(v view) (s silhouette) {
	const span = points / marks
	for i := range s {
		s[i] = t.cameras[v.photo].toTable(mean(v.Sides[i/marks].Points[i%marks*span:][:span]))
	}
	center, size := mean(s[:]), tiny
	for _, z := range s {
		size += norm(z - center)
	}
	for i, z := range s {
		s[i] = times(z-center, 1/math.Sqrt(size))
	}
	return s
}

// unlikeness returns the share of a silhouette that another, with its sides renumbered by some turns, fails to explain.
func (s *silhouette) unlikeness(other *silhouette, turns int) float64 {
	var sum complex128
	for i, z := range s {
		sum += z * cmplx.Conj(other[(i+turns*marks)&(len(s)-1)])
	}
	return 1 - norm(sum)
}

// A likeness says that two views may be of one piece. Side k of the first is side k+turns of the second.
type likeness struct {
	first, second, turns int
	unlikeness           float64
}

// mergeRepeats finds the pieces that the views are of.
func (t *table) mergeRepeats(run search.Run) {
	for _, v := range t.views {
		t.pieces = append(t.pieces, []view{v})
	}
}
