package glue

import (
	"math/rand/v2"
	"testing"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/pack/ortho/orthotest"
)

func TestPutsACutBoardTogetherAgain(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for trial := range 60 {
		board, pieces := ortho.Vec{1e9, 7e8, 1}, 20+rng.IntN(100)
		if trial%3 == 0 {
			board, pieces = ortho.Vec{12, 9, 1}, 30 // many copies, and sides that agree by chance
		}
		p := orthotest.Cut(rng, board, pieces, rng.Float64(), trial%2 == 0)
		layout, outcome := orthotest.Settle(orthotest.Run(), New(p, uint64(trial)), 1e9)
		if err := orthotest.Check(p, layout); outcome != ortho.Found || err != nil {
			t.Fatalf("%+v: the outcome is %v: %v", p, outcome, err)
		}
	}
}
