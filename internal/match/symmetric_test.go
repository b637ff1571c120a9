package match_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/inlay/inlay/internal/match"
	"github.com/inlay/inlay/internal/match/jigsaw/jigsawtest"
	"github.com/inlay/inlay/internal/search/tally"
	"github.com/inlay/inlay/puzzle"
)

// A layout is symmetric exactly if it has fewer images than there are moves.
func TestSymmetricLayoutsAgreeWithThePlainSolver(t *testing.T) {
	some := 0
	for seed := range uint64(150) {
		rng := rand.New(rand.NewPCG(seed, 1))
		p, merge := jigsawtest.Small(rng), []puzzle.Turn{puzzle.Flip, puzzle.Rotate}[rng.IntN(2)]
		perfect := jigsawtest.Perfect(p)
		if len(perfect) == 0 || len(perfect) > 100 {
			continue
		}
		space, _, _ := match.Open(newRun(t), p, merge)
		classOf, images := classOf(p, merge), map[string][]string{}
		for _, layout := range perfect {
			if class := classOf(layout); !slices.Contains(images[class], layout.Looks()) {
				images[class] = append(images[class], layout.Looks())
			}
		}
		want := map[bool][]string{}
		for class, looks := range images {
			if len(looks) < space.Moves() {
				want[true], want[false] = append(want[true], class), append(want[false], looks...)
			}
		}
		some += min(len(want[true]), 1)
		for distinct, describe := range map[bool]func(jigsawtest.Layout) string{true: classOf, false: jigsawtest.Layout.Looks} {
			var got []string
			must(tally.Task{Puzzle: p, Open: match.Open, Merge: merge}.ListSymmetric(newRun(t), distinct, func(answer *puzzle.Answer) bool {
				got = append(got, describe(layoutOf(t, p, answer)))
				return true
			}))
			if slices.Sort(got); !slices.Equal(got, slices.Sorted(slices.Values(want[distinct]))) {
				t.Fatalf("seed %d, distinct %v: listed %d, want %d: %+v", seed, distinct, len(got), len(want[distinct]), p)
			}
		}
	}
	if some < 10 {
		t.Errorf("only %d jigsaws had a symmetric layout", some)
	}
}
