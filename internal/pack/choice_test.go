package pack_test

import (
	"bytes"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/inlay/inlay/internal/format"
	"github.com/inlay/inlay/internal/pack"
	"github.com/inlay/inlay/internal/pack/packtest"
	"github.com/inlay/inlay/internal/search/tally"
	"github.com/inlay/inlay/internal/verify"
	"github.com/inlay/inlay/puzzle"
)

// randomChoice returns a puzzle with more pieces than it needs: twins, mirror pairs and ranges of copies.
func randomChoice(rng *rand.Rand) *puzzle.Puzzle {
	text := packtest.Pick(rng, "board = '3x2'", "board = '4x2'", "board = '3x3'", "board = '2x2x2'", "board = '3x2'\nwrap = 'x'", "board = '?##/###/##?'")
	for range 3 {
		turn := packtest.Pick(rng, "flip", "rotate", "rotate", "none")
		for _, shape := range packtest.Pick(rng, []string{"#"}, []string{"##", "#/#"}, []string{"##/#."}, []string{"###"}, []string{"###/#..", "###/..#"}, []string{"##./.##"}) {
			text += fmt.Sprintf("\n[[piece]]\nshape = '%s'\nturn = '%s'\ncount = %s", shape, turn, packtest.Pick(rng, "[0, 1]", "[0, 1]", "[0, 1]", "[0, 2]", "[0, 2]", "[1, 2]"))
		}
	}
	return packtest.Read(text)
}

// eachSolvable checks seeded puzzles that have a few solutions, some with a laid piece.
func eachSolvable(t *testing.T, seeds uint64, check func(r *reference, merge puzzle.Turn)) {
	for seed := range seeds {
		rng := rand.New(rand.NewPCG(seed, 1))
		p := packtest.Pick(rng, packtest.Random, randomChoice, randomChoice)(rng)
		if p.Gaps && p.Board.Len() > 6 {
			continue // the plain solver would be slow
		}
		r := solveSlowly(p)
		if len(r.found) == 0 || len(r.found) > 60 {
			continue
		}
		if len(r.found[0]) > 0 && rng.IntN(4) == 0 {
			laid := packtest.Pick(rng, r.found[0]...)
			p.Laid = []puzzle.Placement{{Piece: p.Pieces[laid.piece].Name, Cells: laid.cells}}
			r = solveSlowly(p)
		}
		if check(r, packtest.Pick(rng, puzzle.Flip, puzzle.Flip, puzzle.Rotate)); t.Failed() {
			var text bytes.Buffer
			_ = format.Write(&text, p, "toml")
			t.Fatalf("seed %d:\n%s", seed, &text)
		}
	}
}

// withOnly returns the puzzle with just the named copies.
func withOnly(p *puzzle.Puzzle, names []string) *puzzle.Puzzle {
	only := *p
	only.Pieces = slices.Clone(p.Pieces)
	for i, piece := range p.Pieces {
		others := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return name == piece.Name })
		only.Pieces[i].Count = puzzle.Exactly(len(names) - len(others))
	}
	return &only
}

func TestSubsetsAgreeWithThePlainSolver(t *testing.T) {
	several := 0
	eachSolvable(t, 120, func(r *reference, merge puzzle.Turn) {
		census := must(pack.CountSubsets(newRun(t), r.p, merge))
		if got, want := fmt.Sprint(census.Total, census.Distinct), fmt.Sprint(r.count(puzzle.NoTurn), r.count(merge)); got != want {
			t.Errorf("counted %s in all, want %s", got, want)
		}
		for _, subset := range census.Subsets() {
			alone := solveSlowly(withOnly(r.p, subset.Pieces))
			if got, want := fmt.Sprint(subset.Total, subset.Distinct), fmt.Sprint(alone.count(puzzle.NoTurn), alone.count(merge)); got != want {
				t.Errorf("counted %s for %v, want %s", got, subset.Pieces, want)
			}
		}
		several += min(len(census.Subsets())-1, 1)
	})
	if several < 15 {
		t.Errorf("only %d puzzles had several subsets", several)
	}
}

func (r *reference) symmetric(merge puzzle.Turn) (solutions [][]named) {
	symmetries := r.symmetries(merge)
	still := r.looks(symmetries[0])
	var moved []func([]named) string
	for _, s := range symmetries {
		if slices.ContainsFunc(r.cells, func(c puzzle.Cell) bool { return s.Apply(c) != c }) {
			moved = append(moved, r.looks(s))
		}
	}
	return slices.DeleteFunc(slices.Clone(r.found), func(solution []named) bool {
		return !slices.ContainsFunc(moved, func(look func([]named) string) bool { return look(solution) == still(solution) })
	})
}

func TestSymmetricSolutionsAgreeWithThePlainSolver(t *testing.T) {
	some := 0
	eachSolvable(t, 120, func(r *reference, merge puzzle.Turn) {
		symmetric := r.symmetric(merge)
		some += min(len(symmetric), 1)
		for distinct, merged := range map[bool]puzzle.Turn{false: puzzle.NoTurn, true: merge} {
			classOf, want := r.classOf(merged), map[string]bool{}
			for _, solution := range symmetric {
				want[classOf(solution)] = true
			}
			var got []string
			must(tally.Task{Puzzle: r.p, Open: pack.Open, Merge: merge}.ListSymmetric(newRun(t), distinct, func(answer *puzzle.Answer) bool {
				got = append(got, classOf(r.named(answer.Placements)))
				return verify.Answer(r.p, answer) == nil
			}))
			if slices.Sort(got); !slices.Equal(got, slices.Sorted(maps.Keys(want))) {
				t.Errorf("distinct %v: listed %d, want %d", distinct, len(got), len(want))
			}
		}
	})
	if some < 15 {
		t.Errorf("only %d puzzles had a symmetric solution", some)
	}
}

func TestStripsAgreeWithACountOfEach(t *testing.T) {
	solvable := 0
	for seed := range uint64(80) {
		rng := rand.New(rand.NewPCG(seed, 2))
		across := packtest.Pick(rng, "1x%d", "2x%d", "%dx3", "3x%d", "4x%d", "2x2x%d", "1x%dx2")
		rules := fmt.Sprintf("gaps = %v\n", rng.IntN(8) == 0)
		if across[0] == '3' && rng.IntN(2) == 0 {
			rules += "wrap = 'x'\n"
		}
		for range 1 + rng.IntN(3) {
			rules += fmt.Sprintf("[[piece]]\nshape = '%s'\ncount = %s\nturn = '%s'\n", packtest.Pick(rng, "#", "##", "##", "###", "##/#.", "##/##", "###/#..", "#.#"),
				packtest.Pick(rng, "'any'", "'any'", "'any'", "'any'", "1", "2", "[0, 1]", "0"), packtest.Pick(rng, "flip", "flip", "rotate", "none"))
		}
		strips := pack.Strips{Lengths: packtest.Pick(rng, []int{5, 6, 7, 8}, []int{6, 8}, []int{5, 6, 9}), States: 1e9,
			Merge: packtest.Pick(rng, puzzle.Flip, puzzle.Flip, puzzle.Rotate, puzzle.NoTurn)}
		strips.Puzzle = func(i int) *puzzle.Puzzle {
			return packtest.Read(fmt.Sprintf("board = '"+across+"'\n%s", strips.Lengths[i], rules))
		}
		totals, distinct, err := strips.Count(newRun(t))
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		for i, length := range strips.Lengths {
			want := must(tally.Task{Puzzle: strips.Puzzle(i), Open: pack.Open, Merge: strips.Merge}.Count(newRun(t)))
			solvable += want.Total.Sign()
			if totals[i].Cmp(want.Total) != 0 || want.Distinct != nil && distinct[i].Cmp(want.Distinct) != 0 {
				t.Fatalf("seed %d: %s of length %d: got %v and %v, want %v and %v\n%s", seed, across, length, totals, distinct, want.Total, want.Distinct, rules)
			}
		}
	}
	if solvable < 60 {
		t.Errorf("only %d boards had a solution", solvable)
	}
}
