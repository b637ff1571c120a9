package sized

import (
	"math/rand/v2"
	"testing"

	"github.com/inlay/inlay/internal/pack/ortho/orthotest"
	"github.com/inlay/inlay/internal/verify"
	"github.com/inlay/inlay/puzzle"
)

func TestTheFewestAndCheapestAgreeWithThePlainSolverInAnyUnit(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for i := range 150 {
		problem := orthotest.Random(rng, orthotest.Family{Solid: i%3 == 0, Gaps: i%7 == 0, Ranges: true})
		if problem.Board.Volume() > 27 {
			continue // too slow for the plain solver
		}
		goal := []puzzle.Goal{puzzle.Fewest, puzzle.Cheapest}[i%2]
		for k := range problem.Kinds {
			problem.Kinds[k].Worth = []int64{int64(puzzle.One), 250 * rng.Int64N(40)}[i%2]
		}
		want := orthotest.Plain(problem)
		for _, unit := range []int64{1, 100_000_000} {
			p := *stated(t, orthotest.Scaled(rng, problem, unit), 0).Puzzle
			p.Goal = goal
			for k, kind := range problem.Kinds {
				p.Pieces[k].Cost = new(puzzle.Amount(kind.Worth))
			}
			checked := passed(t, &p)
			got, err := Optimise(orthotest.Run(), checked.Puzzle)
			switch {
			case err != nil:
				t.Fatalf("%v: %v", problem, err)
			case !want.Any && got.Status == puzzle.Impossible:
			case !want.Any || got.Status != puzzle.Optimal || *got.Value != puzzle.Amount(want.Least):
				t.Fatalf("%v in units of %d: %s, %v, want %v", problem, unit, got.Status, got.Value, want)
			default:
				if err := verify.New(checked).Answer(got); err != nil {
					t.Fatalf("%v: %v", problem, err)
				}
			}
		}
	}
}
