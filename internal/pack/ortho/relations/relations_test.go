package relations

import (
	"math/rand/v2"
	"testing"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/pack/ortho/orthotest"
	"github.com/inlay/inlay/internal/search"
)

func expect(t *testing.T, run search.Run, p ortho.Problem, want ortho.Outcome) {
	t.Helper()
	orthotest.Expect(t, run, p, &searcher{problem: p}, want)
}

func TestAgreesWithThePlainSolver(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	outcomes := map[ortho.Outcome]int{}
	for i := range 600 {
		p := orthotest.RandomWithin(rng, orthotest.Family{Solid: i%4 > 0, Gaps: i%3 > 0}, 24)
		if boxes(p) > 10 || !p.LeastWillDo() {
			continue
		}
		want := ortho.None
		if orthotest.Plain(p).Any {
			want = ortho.Found
		}
		outcomes[want]++
		expect(t, orthotest.Run(), p, want)
		expect(t, orthotest.Run(), orthotest.Scaled(rng, p, 200_000_000), want)
	}
	if min(outcomes[ortho.Found], outcomes[ortho.None]) < 100 {
		t.Errorf("too one-sided: %v", outcomes)
	}
}

func boxes(p ortho.Problem) (boxes int) {
	for _, kind := range p.Kinds {
		boxes += kind.Min
	}
	return boxes
}

func TestPutsACutBoxTogether(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for i := range 60 {
		side := []int64{5, 9, 1_999_999_999}[i%3]
		expect(t, orthotest.Run(), orthotest.CutBox(rng, ortho.Vec{side, side, side - int64(i%2)}, 8, i%4 > 0), ortho.Found)
	}
}

// This search is long enough to forget clauses, and to share them.
func TestThreadsProveThatTheSquaresUpToThirteenNeedMoreRoom(t *testing.T) {
	for width, want := range map[int64]ortho.Outcome{37: ortho.None, 38: ortho.Found} {
		p := ortho.Problem{Board: ortho.Vec{width, 22, 1}, Gaps: true}
		for side := range int64(13) {
			p.Kinds = append(p.Kinds, ortho.Kind{Sizes: []ortho.Vec{{side + 1, side + 1, 1}}, Min: 1, Max: 1})
		}
		run := orthotest.Run()
		run.Threads = 3
		expect(t, run, p, want)
	}
}

func TestOfManyBoxesTheLargestMayProveNotToFit(t *testing.T) {
	for large, want := range map[int]ortho.Outcome{1: ortho.GivenUp, 2: ortho.None} {
		expect(t, orthotest.Run(), ortho.Problem{Board: ortho.Vec{100, 100, 100}, Gaps: true, Kinds: []ortho.Kind{
			{Sizes: []ortho.Vec{{1, 1, 1}}, Min: 1000, Max: 1000}, {Sizes: []ortho.Vec{{51, 51, 51}}, Min: large, Max: large},
		}}, want)
	}
}
