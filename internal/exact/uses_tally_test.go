package exact

import (
	"maps"
	"math/rand/v2"
	"testing"
)

func TestATallyCountsAsAMapDoes(t *testing.T) {
	rng, tally, want := rand.New(rand.NewPCG(1, 2)), new(usesTally), map[string]uint64{}
	for range 20_000 {
		counts := make([]int32, 6)
		for i := range counts {
			counts[i] = []int32{0, 1, longCount, 70_000}[rng.IntN(4)]
		}
		uses := appendUses(nil, counts)
		want[string(uses)]++
		if isNew := tally.add(uses); isNew != (want[string(uses)] == 1) {
			t.Fatalf("%v is new: %t", counts, isNew)
		}
	}
	got := map[string]uint64{}
	for at, uses := range tally.all() {
		got[string(uses)] += tally.countAt(at)
	}
	if !maps.Equal(got, want) || tally.size != len(want) {
		t.Errorf("got %d ways, and want %d with the same counts", len(got), len(want))
	}
}
