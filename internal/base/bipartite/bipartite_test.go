package bipartite_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/inlay/inlay/internal/base/bipartite"
)

// largestMatching tries every choice for the first left vertex. Each has a list of right ones.
func largestMatching(lefts [][]int32, taken uint) (most int) {
	if len(lefts) == 0 {
		return 0
	}
	most = largestMatching(lefts[1:], taken)
	for _, right := range lefts[0] {
		if taken>>right&1 == 0 {
			most = max(most, 1+largestMatching(lefts[1:], taken|1<<right))
		}
	}
	return most
}

func TestMatchingsAreLargestAndTheirCoversProveIt(t *testing.T) {
	for seed := range uint64(500) {
		rng := rand.New(rand.NewPCG(seed, 0))
		g, rights := bipartite.New(), 1+rng.IntN(7)
		var lefts [][]int32
		for range rng.IntN(9) {
			var edges []int32
			for _, right := range rng.Perm(rights)[:rng.IntN(min(rights, 3)+1)] {
				edges = append(edges, int32(right))
				g.AddEdge(int32(right))
			}
			keep := rng.IntN(8) > 0
			if g.EndVertex(keep); keep {
				lefts = append(lefts, edges)
			}
		}
		dropped := int32(rng.IntN(2 * rights))
		g.KeepRight(func(right int32) bool { return right != dropped })
		for v := range lefts {
			lefts[v] = slices.DeleteFunc(lefts[v], func(right int32) bool { return right == dropped })
		}

		mates, covered := g.Match(t.Context(), rights)
		matched, cover := map[int32]bool{}, 0
		for right, left := range mates {
			if left == bipartite.None {
				continue
			}
			if matched[left] || !slices.Contains(lefts[left], int32(right)) {
				t.Fatalf("seed %d: %v is no matching of %v", seed, mates, lefts)
			}
			matched[left] = true
		}
		for _, isCovered := range covered {
			if isCovered {
				cover++
			}
		}
		for _, edges := range lefts {
			if slices.ContainsFunc(edges, func(right int32) bool { return !covered[right] }) {
				cover++
			}
		}
		if want := largestMatching(lefts, 0); len(matched) != want || cover != want {
			t.Fatalf("seed %d: a matching of %d and a cover of %d, want %d", seed, len(matched), cover, want)
		}
	}
}
