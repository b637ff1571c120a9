// Package weights proves that a matrix has no solution by giving each item a weight. An option weighs
// as much as its items together, so the options of a solution weigh as much as all the uses of all
// the items. Where that cannot be, a search may take for ever to see it: pairing off 41 people, or
// putting 30 pigeons in 29 holes. A colouring of a board is such a proof too.
package weights

import (
	"context"
	"slices"

	"github.com/inlay/inlay/internal/base/integer"
	"github.com/inlay/inlay/internal/exact/matrix"
	"github.com/inlay/inlay/internal/search"
)

// allModuli is the least multiple of every number up to 16, so one elimination tries them all.
const allModuli = 720720

// termEffort is about what it takes to add one weight to a sum.
const termEffort = 2

// A Residue is weights by which every option weighs a multiple of Modulus, while the uses of the
// items leave a Rest.
type Residue struct {
	Weights       []int // by item
	Modulus, Rest int
}

// A vector is a weight for each item that has a fixed number of uses, modulo allModuli.
type vector []uint32

// add adds a multiple of another vector.
func (v vector) add(times uint32, other vector) {
	for i, weight := range other {
		if weight != 0 {
			v[i] = uint32((uint64(v[i]) + uint64(times)*uint64(weight)) % allModuli)
		}
	}
}

// FindResidue returns nil if there is none, or none within the effort. It is Gaussian elimination: it
// starts with vectors that generate all weights, and each option leaves those by which it weighs 0.
func FindResidue(ctx context.Context, m *matrix.Matrix, effort search.Effort) *Residue {
	var fixed []int32
	place := slices.Repeat([]int{-1}, len(m.Items))
	for item, bounds := range m.Items {
		if bounds.Min == bounds.Max {
			place[item], fixed = len(fixed), append(fixed, int32(item))
		}
	}
	terms := int(effort / termEffort)
	if len(fixed)*(len(fixed)+m.Len()) > terms {
		return nil
	}
	vectors := make([]vector, len(fixed))
	for i := range vectors {
		vectors[i] = make(vector, len(fixed))
		vectors[i][i] = 1
	}
	var places []int
	for option := range int32(m.Len()) {
		places = places[:0]
		for _, item := range m.Option(option) {
			if place[item] >= 0 {
				places = append(places, place[item])
			}
		}
		terms -= len(vectors) * len(places)
		var additions int
		vectors, additions = annul(vectors, places)
		terms -= additions * len(fixed)
		if terms < 0 || ctx.Err() != nil {
			return nil
		}
	}
	var best *Residue
	for _, v := range vectors {
		if r := v.residue(m, fixed); r != nil && (best == nil || r.Modulus < best.Modulus) {
			best = r
		}
	}
	return best
}

// annul changes vectors into ones that generate just those of their sums whose weights at some
// places add up to 0. It also returns how often it added one vector to another.
func annul(vectors []vector, places []int) (_ []vector, additions int) {
	var pivot vector
	var pivotSum uint32
	kept := vectors[:0]
	for _, v := range vectors {
		var total uint64
		for _, at := range places {
			total += uint64(v[at])
		}
		// The modulus is no prime, so Euclid's algorithm stands in for division.
		for sum := uint32(total % allModuli); sum != 0; {
			if times := pivotSum / sum; times > 0 {
				pivot.add(allModuli-times, v)
				additions++
			}
			pivot, pivotSum, v, sum = v, sum, pivot, pivotSum%sum
		}
		if v != nil {
			kept = append(kept, v)
		}
	}
	if common := integer.GCD(int(pivotSum), allModuli); pivot != nil && common > 1 {
		pivot.add(uint32(allModuli/common-1), pivot)
		kept = append(kept, pivot)
	}
	return kept, additions
}

// residue returns the proof that a vector gives, with as small a modulus as will do, or nil.
func (v vector) residue(m *matrix.Matrix, fixed []int32) *Residue {
	rest, common := 0, allModuli
	for i, item := range fixed {
		rest, common = (rest+int(v[i])*int(m.Items[item].Min))%allModuli, integer.GCD(common, int(v[i]))
	}
	if rest == 0 {
		return nil
	}
	r := &Residue{Weights: make([]int, len(m.Items)), Modulus: 2}
	for allModuli/common%r.Modulus != 0 || rest/common%r.Modulus == 0 {
		r.Modulus++
	}
	r.Rest = rest / common % r.Modulus
	for i, item := range fixed {
		r.Weights[item] = int(v[i]) / common % r.Modulus
	}
	return r
}
