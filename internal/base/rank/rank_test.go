package rank

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestAgreesWithSorting(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for size := 1; size < 40; size++ {
		var values []float64
		var q Queue[float64]
		for range size {
			value := float64(rng.IntN(size))
			values = append(values, value)
			q.Push(value, value)
		}
		for n, want := range slices.Sorted(slices.Values(values)) {
			if nth, next := Nth(slices.Clone(values), n), q.Pop(); nth != want || next != want || q.Len() != size-1-n {
				t.Fatalf("number %d of %v is %v by Nth and %v by the queue", n, values, nth, next)
			}
		}
	}
}
