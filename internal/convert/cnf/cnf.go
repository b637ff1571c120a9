// Package cnf encodes an exact-cover problem as clauses. Variable n+1 says that option n is taken,
// and the variables after those of the options are auxiliary.
package cnf

import (
	"slices"

	"github.com/inlay/inlay/internal/exact/matrix"
)

// Pairs take fewer clauses than a sequential counter up to this many literals.
const mostPairwise = 5

type encoder struct {
	variables int32
	stopped   bool
	emit      func(clause []int32) bool
	scratch   []int32
}

// Encode emits clauses until emit returns false, and returns the number of variables. A clause is
// only valid during the call. No option of m uses an item twice.
func Encode(m *matrix.Matrix, emit func(clause []int32) bool) (variables int) {
	e := &encoder{variables: int32(m.Len()), emit: emit}
	for item, literals := range e.columns(m) {
		e.between(literals, int(m.Items[item].Min), int(m.Items[item].Max))
	}
	return int(e.variables)
}

// columns returns the literals that count as a use of each item. Options that give an item the same
// colour imply one variable, which counts for them all.
func (e *encoder) columns(m *matrix.Matrix) [][]int32 {
	columns, shared := make([][]int32, len(m.Items)), map[[2]int32]int32{}
	for option := range int32(m.Len()) {
		colors := m.Colors(option)
		for i, item := range m.Option(option) {
			if colors == nil || colors[i] == 0 {
				columns[item] = append(columns[item], option+1)
				continue
			}
			key := [2]int32{item, colors[i]}
			if shared[key] == 0 {
				shared[key] = e.fresh()
				columns[item] = append(columns[item], shared[key])
			}
			e.clause(-(option + 1), shared[key])
		}
	}
	return columns
}

func (e *encoder) fresh() int32 {
	e.variables++
	return e.variables
}

func (e *encoder) clause(literals ...int32) {
	e.scratch = append(e.scratch[:0], literals...) // so that the arguments stay on the stack
	e.stopped = e.stopped || !e.emit(e.scratch)
}

// between says that from least to most of the literals hold.
func (e *encoder) between(literals []int32, least, most int) {
	if least > len(literals) {
		e.clause()
		return
	}
	if least == 1 {
		e.clause(literals...)
		least = 0
	}
	if most == 1 {
		e.atMostOne(literals)
		return
	}
	wanted := least
	if most < len(literals) {
		wanted = most + 1
	}
	if wanted == 0 {
		return
	}
	sorted := e.sort(literals, wanted)
	if least > 0 {
		e.clause(sorted[least-1])
	}
	if most < len(literals) {
		e.clause(-sorted[most])
	}
}

// atMostOne is Sinz's sequential counter, of three clauses a literal.
func (e *encoder) atMostOne(literals []int32) {
	if len(literals) <= mostPairwise {
		for i, a := range literals {
			for _, b := range literals[:i] {
				e.clause(-a, -b)
			}
		}
		return
	}
	before := literals[0]
	for _, literal := range literals[1 : len(literals)-1] {
		upToHere := e.fresh()
		e.clause(-before, -literal)
		e.clause(-before, upToHere)
		e.clause(-literal, upToHere)
		before = upToHere
	}
	e.clause(-before, -literals[len(literals)-1])
}

// sort returns the first k of the literals once the true ones are moved to the front. It is a
// cardinality network of about n log² k clauses, where a counter would take n times k.
func (e *encoder) sort(literals []int32, k int) []int32 {
	if half := len(literals) / 2; half > 0 && !e.stopped {
		literals = e.merge(e.sort(literals[:half], k), e.sort(literals[half:], k))
	}
	return literals[:min(k, len(literals))]
}

// merge is Batcher's odd-even merge of two sorted lists.
func (e *encoder) merge(a, b []int32) []int32 {
	switch {
	case len(a) == 0 || len(b) == 0 || e.stopped:
		return slices.Concat(a, b)
	case len(a) == 1 && len(b) == 1:
		return e.compare(make([]int32, 0, 2), a[0], b[0])
	}
	even, odd := e.merge(alternate(a), alternate(b)), e.merge(alternate(a[1:]), alternate(b[1:]))
	merged := append(make([]int32, 0, len(a)+len(b)), even[0])
	for even = even[1:]; len(even) > 0 && len(odd) > 0; even, odd = even[1:], odd[1:] {
		merged = e.compare(merged, even[0], odd[0])
	}
	return append(append(merged, even...), odd...)
}

// compare appends "a or b" and "a and b".
func (e *encoder) compare(to []int32, a, b int32) []int32 {
	either, both := e.fresh(), e.fresh()
	e.clause(-a, either)
	e.clause(-b, either)
	e.clause(a, b, -either)
	e.clause(a, -both)
	e.clause(b, -both)
	e.clause(-a, -b, both)
	return append(to, either, both)
}

// alternate returns the first literal, the third, and so on.
func alternate(literals []int32) []int32 {
	picked := make([]int32, (len(literals)+1)/2)
	for i := range picked {
		picked[i] = literals[2*i]
	}
	return picked
}
