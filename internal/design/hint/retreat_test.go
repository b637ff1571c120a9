package hint

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestRetreatKeepsTheMost(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		laid := 1 + random.IntN(9)
		clashes := make([]uint, 1+random.IntN(6))
		for i := range clashes {
			clashes[i] = random.UintN(1<<laid) & random.UintN(1<<laid)
		}
		works := func(set uint) bool {
			return !slices.ContainsFunc(clashes, func(clash uint) bool { return set&clash == clash })
		}
		judge := func(kept []bool) (bool, error) {
			var set uint
			for _, piece := range members(kept) {
				set |= 1 << piece
			}
			return works(set), nil
		}
		most := -1
		for set := range uint(1) << laid {
			if works(set) {
				most = max(most, bits.OnesCount(set))
			}
		}
		kept, err := Retreat(t.Context(), laid, random.IntN(20), judge)
		if good, _ := judge(kept); err != nil || (kept == nil) != (most < 0) || kept != nil && (!good || len(members(kept)) != most) {
			t.Fatalf("with the clashes %b, kept %v and not %d: %v", clashes, kept, most, err)
		}
	}
}
