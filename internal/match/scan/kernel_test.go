package scan

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/match/jigsaw/jigsawtest"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// Shards rely on the order too. These have sieves of every kind, and states of two words and of more.
func TestKernelsMakeTheSameBranchesAndChildren(t *testing.T) {
	for seed, size := range [][3]int{{4, 4, 2}, {5, 4, 3}, {6, 6, 5}, {9, 4, 2}, {13, 12, 30}} {
		rng := rand.New(rand.NewPCG(uint64(seed), 2))
		board := jigsawtest.Box(size[0], size[1])
		if seed == 1 {
			board.Border = puzzle.FreeBorder
		}
		jigsawtest.Cut(rng, board, size[2])
		fast := randomPlan(rng, New(jigsaw.New(board).Square(), ample).setting(search.Whole))
		states := fast.root
		for depth := 0; depth < len(fast.steps) && len(states) > 0; depth++ {
			s := &fast.steps[depth]
			if fast.sieved {
				fast.addFilters(s, rng.Int64N(2)*ample) // with tables or without
			}
			queue := fast.open(depth, states, nil)
			want := make([]branch, len(states)*s.branches)
			if want = want[:portable.open(s, states, want)]; !slices.Equal(queue, want) {
				t.Fatalf("%v at depth %d: the branches are %x, want %x", size, depth, queue, want)
			}
			if len(queue) == 0 {
				break
			}
			spawn := func(k kernel) ([]branch, []uint64) {
				rests, children := make([]branch, len(queue)), make([]uint64, len(queue)*s.words)
				return rests[:k.spawn(s, states, queue, rests, children)], children
			}
			rests, children := spawn(fast.kernel)
			if wantRests, wantChildren := spawn(portable); !slices.Equal(rests, wantRests) || !slices.Equal(children, wantChildren) {
				t.Fatalf("%v at depth %d: other children than the portable kernel's", size, depth)
			}
			_, states = fast.spawn(depth, states, queue, nil, 200)
		}
	}
}
