package cnf

import (
	"math/bits"
	"slices"
	"testing"

	"github.com/inlay/inlay/internal/exact/matrix"
)

// column returns the problem of taking from least to most of n options.
func column(n, least, most int) *matrix.Matrix {
	m := &matrix.Matrix{Items: []matrix.Item{{Min: int32(least), Max: int32(most)}}}
	for range n {
		m.Add([]int32{0}, nil)
	}
	return m
}

// refuted reports whether unit propagation from the true literals empties a clause.
func refuted(clauses [][]int32, holds map[int32]bool) bool {
	for known := -1; known < len(holds); {
		known = len(holds)
		for _, clause := range clauses {
			open := slices.DeleteFunc(slices.Clone(clause), func(literal int32) bool { return holds[-literal] })
			if len(open) == 0 {
				return true
			} else if len(open) == 1 {
				holds[open[0]] = true
			}
		}
	}
	return false
}

func TestPropagationDecidesEveryRange(t *testing.T) {
	for n := range 8 {
		for most := 1; most <= n+1; most++ {
			for least := range most + 1 {
				var clauses [][]int32
				Encode(column(n, least, most), func(clause []int32) bool {
					clauses = append(clauses, slices.Clone(clause))
					return true
				})
				for taken := range uint(1) << n {
					holds := map[int32]bool{}
					for i := range int32(n) {
						holds[(i+1)*(2*int32(taken>>i&1)-1)] = true
					}
					if count := bits.OnesCount(taken); refuted(clauses, holds) != (count < least || count > most) {
						t.Fatalf("%d to %d of %d is wrong for %b", least, most, n, taken)
					}
				}
			}
		}
	}
}

func TestSizeIsFarFromQuadratic(t *testing.T) {
	const n = 1 << 14
	for copies, limit := range map[int]int{1: 3 * n, 2: 30 * n, n / 2: 300 * n} {
		clauses := 0
		Encode(column(n, copies, copies), func([]int32) bool {
			clauses++
			return true
		})
		if clauses > limit {
			t.Errorf("%d of %d takes %d clauses", copies, n, clauses)
		}
	}
}
