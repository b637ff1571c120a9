package assign

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// cheapest tries every way to make some more pairs from the rows that are left.
func cheapest(costs []int32, used []bool, pairs int) int {
	if pairs == 0 {
		return 0
	}
	if len(costs) == 0 {
		return math.MaxInt / 2
	}
	least := cheapest(costs[len(used):], used, pairs)
	for c := range used {
		if !used[c] {
			used[c] = true
			least = min(least, int(costs[c])+cheapest(costs[len(used):], used, pairs-1))
			used[c] = false
		}
	}
	return least
}

func TestSolveAgreesWithTryingEverything(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		rows, columns, spread := rng.IntN(7), rng.IntN(7), 1+rng.Int32N(20)
		costs := make([]int32, rows*columns)
		for i := range costs {
			costs[i] = rng.Int32N(spread) - spread/2
		}
		columnOf, total := Solve(rows, columns, costs)
		taken := slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(columnOf))), func(c int32) bool { return c == None })
		want := cheapest(costs, make([]bool, columns), min(rows, columns))
		if total != want || len(columnOf) != rows || len(taken) != min(rows, columns) {
			t.Fatalf("%dx%d %v: got %v at %d, want a cost of %d", rows, columns, costs, columnOf, total, want)
		}
	}
}
