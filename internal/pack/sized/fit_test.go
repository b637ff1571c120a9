package sized

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/pack"
	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/pack/ortho/orthotest"
	"github.com/inlay/inlay/internal/verify"
	"github.com/inlay/inlay/puzzle"
)

// stated returns a problem as a puzzle whose sides are less by some spacing.
func stated(t *testing.T, problem ortho.Problem, spacing int64) model.Checked {
	t.Helper()
	less := func(size ortho.Vec) *puzzle.Shape {
		return boxOf(ortho.Vec{size[0] - spacing, size[1] - spacing, max(size[2]-spacing, 1)})
	}
	p := &puzzle.Puzzle{Board: less(problem.Board), Gaps: problem.Gaps, Spacing: int(spacing)}
	for _, kind := range problem.Kinds {
		turn := puzzle.NoTurn
		if len(kind.Sizes) > 1 {
			turn = puzzle.Rotate
		}
		p.Pieces = append(p.Pieces, puzzle.Piece{Shape: less(kind.Sizes[0]), Count: puzzle.Between(kind.Min, kind.Max), Turn: turn})
	}
	return passed(t, p)
}

func passed(t *testing.T, p *puzzle.Puzzle) model.Checked {
	t.Helper()
	checked, err := gate.Pass(p)
	if err != nil {
		t.Fatal(err)
	}
	return checked
}

func fitted(t *testing.T, p model.Checked) *puzzle.Answer {
	t.Helper()
	answer, err := Fit(orthotest.Run(), p.Puzzle, false)
	if err == nil && answer.Status == puzzle.Solved {
		err = verify.New(p).Answer(answer)
	}
	if err != nil {
		t.Fatal(err)
	}
	return answer
}

func TestFitAgreesWithTheCellEnginesInAnyUnitAndWithSpacing(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for i := range 400 {
		problem := orthotest.Random(rng, orthotest.Family{Solid: i%3 == 0, Gaps: i&1 == 0, Ranges: i%5 == 0})
		want, err := pack.Solve(orthotest.Run(), stated(t, problem, 0).Puzzle, false)
		if err != nil {
			t.Fatal(err)
		}
		scaled := orthotest.Scaled(rng, problem, 100_000_000)
		forms := []model.Checked{stated(t, problem, 0), stated(t, scaled, 0)}
		if problem.Gaps {
			forms = append(forms, stated(t, scaled, 1+rng.Int64N(50_000_000)))
		}
		for _, form := range forms {
			if got := fitted(t, form); got.Status != want.Status {
				t.Fatalf("%v, spacing %d: %s (%s), want %s", problem, form.Spacing, got.Status, got.Reason, want.Status)
			}
		}
	}
}

func part(name string, width, height int64, copies int) puzzle.Piece {
	return puzzle.Piece{Name: name, Shape: boxOf(ortho.Vec{width, height, 1}), Count: puzzle.Exactly(copies)}
}

func TestReasonsNameThePartsAndWhatWouldHelp(t *testing.T) {
	sheet := boxOf(ortho.Vec{2440, 1220, 1})
	for want, p := range map[string]*puzzle.Puzzle{
		`piece "side" fits nowhere on the board: it is 600x2000, and the board 2440x1220; there is a solution if the pieces may rotate (turn = "rotate")`: {
			Board: sheet, Gaps: true, Turn: puzzle.NoTurn, Pieces: []puzzle.Piece{part("side", 600, 2000, 2)}},
		`2 of "side" and "top" each take more than half the board's width, so no two lie side by side; together they need a height of 1300, and the board's is 1220`: {
			Board: sheet, Gaps: true, Pieces: []puzzle.Piece{part("top", 1300, 400, 1), part("side", 1800, 450, 2), part("foot", 90, 90, 4)}},
		`with the spacing of 3 added to every side, the board's too, the pieces' area is 2998796, but the board's is only 2987789`: {
			Board: sheet, Spacing: 3, Pieces: []puzzle.Piece{part("quarter", 1220, 610, 4)}},
		`the pieces' area is 360000, but the board's is 2976800; there is a solution if part of the board may stay empty (gaps = true)`: {
			Board: sheet, Pieces: []puzzle.Piece{part("door", 600, 600, 1)}},
		`the pieces' area is 32400 mm², but the board's is only 29768 mm²`: {
			Board: sheet, Unit: puzzle.Unit{Name: "mm", Divisions: 10}, Pieces: []puzzle.Piece{part("door", 600, 600, 9)}},
	} {
		if got := fitted(t, passed(t, p)).Reason; got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func anyNumberOf(size ortho.Vec) puzzle.Piece {
	return puzzle.Piece{Shape: boxOf(size), Count: puzzle.Between(0, puzzle.Unlimited)}
}

func TestALayoutOfTooManyPiecesIsRefused(t *testing.T) {
	dot := anyNumberOf(ortho.Vec{1, 1, 1})
	billions := []puzzle.Piece{part("a", 1, 1, 1e9), part("b", 1, 1, 1e9), part("c", 1, 1, 1e9)}
	for _, p := range []*puzzle.Puzzle{
		{Board: boxOf(ortho.Vec{30_000, 30_000, 1}), Pieces: []puzzle.Piece{dot}},
		{Board: boxOf(ortho.Vec{1e5, 1e5, 1}), Pieces: []puzzle.Piece{dot, anyNumberOf(ortho.Vec{60_001, 60_001, 1})}},
		{Board: boxOf(ortho.Vec{1000, 1000, 1000}), Pieces: []puzzle.Piece{dot, anyNumberOf(ortho.Vec{600, 600, 600})}},
		{Board: boxOf(ortho.Vec{1e6, 1e6, 1}), Pieces: append(billions, dot)},
		{Board: boxOf(ortho.Vec{1e6, 1e6, 1}), Pieces: append(billions, dot, anyNumberOf(ortho.Vec{7, 7, 1}))},
	} {
		if _, err := Fit(orthotest.Run(), passed(t, p).Puzzle, false); err == nil || !strings.Contains(err.Error(), "pieces or more") {
			t.Errorf("%v: got %v", p.Pieces, err)
		}
	}
}
