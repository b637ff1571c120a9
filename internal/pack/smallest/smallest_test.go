package smallest

import (
	"context"
	"flag"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/pack/sized"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/internal/verify"
	"github.com/inlay/inlay/puzzle"
)

var rounds = flag.Int("rounds", 1, "how many times as many random puzzles to try")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newRun(threads int) search.Run { return search.NewRun(context.Background(), threads, 1<<30, 0) }

// solve returns the verified answer to a puzzle.
func solve(t *testing.T, p *puzzle.Puzzle, threads int) *puzzle.Answer {
	t.Helper()
	p = must(gate.Pass(p)).Puzzle
	answer := must(Solve(newRun(threads), p))
	if answer.Status != puzzle.Impossible {
		if err := verify.Smallest(must(gate.Pass(model.OnBoard(p, answer.Board))), answer); err != nil {
			t.Fatalf("%v: %v", describe(p), err)
		}
	}
	return answer
}

func describe(p *puzzle.Puzzle) (words []any) {
	for _, piece := range p.Pieces {
		words = append(words, sizeOf(piece.Shape), piece.Shape.Len(), *piece.Count, piece.Turn)
	}
	return append(words, p.Lattice, p.Gaps, p.Spacing)
}

// plainLeast tries every board in the order of its cells, and returns those of the first with a
// solution, or 0 if none has up to a limit.
func plainLeast(p *puzzle.Puzzle, limit int) int {
	for cells := 1; cells <= limit; cells++ {
		for depth := 1; depth == 1 || depth <= cells && p.Lattice.Solid(); depth++ {
			for height := 1; height*depth <= cells; height++ {
				if cells%(height*depth) != 0 {
					continue
				}
				board := puzzle.Size{Width: cells / height / depth, Height: height, Depth: depth}
				if must(sized.Fit(newRun(1), must(gate.Pass(model.OnBoard(p, board))).Puzzle, false)).Status == puzzle.Solved {
					return cells
				}
			}
		}
	}
	return 0
}

func randomPuzzle(rng *rand.Rand) *puzzle.Puzzle {
	p := &puzzle.Puzzle{Board: must(puzzle.Box(1, 1, 1)), Lattice: puzzle.Square, Gaps: rng.IntN(3) > 0}
	longest, deepest, boxes := 5, 1, rng.IntN(4) > 0
	if rng.IntN(4) == 0 {
		p.Lattice, longest, deepest = puzzle.Cube, 2, 2
	} else if !boxes {
		longest = 3
	}
	if boxes && p.Gaps && rng.IntN(3) == 0 {
		p.Spacing = 1 + rng.IntN(2)
	}
	turning := rng.IntN(3)
	for i := range 1 + rng.IntN(3) {
		width, height := 1+rng.IntN(longest), 1+rng.IntN(longest)
		piece := puzzle.Piece{Shape: must(puzzle.Box(width, height, 1+rng.IntN(deepest))), Turn: puzzle.NoTurn}
		if !boxes && min(width, height) > 1 {
			must(0, piece.Shape.Set(puzzle.Cell{}, ""))
		}
		if rng.IntN(2) < turning {
			piece.Turn = puzzle.Rotate
		}
		least := max(rng.IntN(3), 1-i)
		piece.Count = puzzle.Between(least, least+rng.IntN(2)*rng.IntN(4))
		p.Pieces = append(p.Pieces, piece)
	}
	return p
}

func TestTheSmallestBoardIsTheFirstOfAllThatHasASolution(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, uint64(*rounds)))
	statuses := map[puzzle.Status]int{}
	for i := range 90 * *rounds {
		p := randomPuzzle(rng)
		answer := solve(t, p, 1+i%2)
		statuses[answer.Status]++
		got, limit := 0, 0
		for _, piece := range p.Pieces {
			limit += piece.Count.Max * piece.Shape.Len()
		}
		if answer.Status == puzzle.Solved {
			got = int(answer.Board.Cells().Int64())
		}
		if want := plainLeast(p, max(limit, got)); got != want || answer.Status == puzzle.Feasible {
			t.Fatalf("%v: %s with %d cells, not %d", describe(p), answer.Status, got, want)
		}
	}
	if statuses[puzzle.Solved] < 40 || statuses[puzzle.Impossible] < 5 {
		t.Errorf("the answers are lopsided: %v", statuses)
	}
}

func squares(sides ...int) *puzzle.Puzzle {
	p := &puzzle.Puzzle{Board: must(puzzle.Box(1, 1, 1)), Gaps: true}
	for _, side := range sides {
		p.Pieces = append(p.Pieces, puzzle.Piece{Shape: must(puzzle.Box(side, side, 1))})
	}
	return p
}

// The least areas for the squares of sides 1 to n are OEIS A038666.
func TestConsecutiveSquaresNeedThePublishedArea(t *testing.T) {
	var sides []int
	for i, area := range []int64{1, 6, 15, 35, 60, 99, 154, 210, 300, 405, 513, 667, 836, 1035} {
		sides = append(sides, i+1)
		if answer := solve(t, squares(sides...), 1); answer.Status != puzzle.Solved || answer.Board.Cells().Int64() != area {
			t.Errorf("%d squares: %s with the board %v, not an area of %d", i+1, answer.Status, answer.Board, area)
		}
	}
}

// Sides near 1e8 with no common factor are checked against every pair of their sums.
func TestLongSidesGiveTheLeastOfAllSums(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range 12 * *rounds {
		p := squares()
		p.Turn, p.Spacing = puzzle.NoTurn, rng.IntN(2)*rng.IntN(1e7)
		for range 2 + rng.IntN(4) {
			p.Pieces = append(p.Pieces, puzzle.Piece{Shape: must(puzzle.Box(1e7+rng.IntN(1e8), 1e7+rng.IntN(1e8), 1))})
		}
		answer := solve(t, p, 1)
		if answer.Status != puzzle.Solved {
			t.Fatalf("the status is %s", answer.Status)
		}
		task := sized.NewTask(must(gate.Pass(model.OnBoard(p, puzzle.Size{Width: 1e9, Height: 1e9}))).Puzzle)
		for _, width := range task.Positions(0, 100)[1:] {
			smaller := puzzle.Size{Width: int(width) - p.Spacing}
			smaller.Height = min(int(answer.Board.Cells().Int64()-1)/smaller.Width, 1e9)
			if must(sized.Fit(newRun(1), must(gate.Pass(model.OnBoard(p, smaller))).Puzzle, false)).Status == puzzle.Solved {
				t.Fatalf("%v is smaller than %v, and has a solution", smaller, answer.Board)
			}
		}
	}
}

func TestTotalsAreEveryVolumeInOrder(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for range 200 {
		var all totals
		want := []int64{7}
		for range rng.IntN(5) {
			volume, copies := 1+rng.Int64N(9), 1+rng.IntN(3)
			all.extras = append(all.extras, extra{big.NewInt(volume), copies})
			for range copies {
				for _, total := range want {
					want = append(want, total+volume)
				}
			}
			slices.Sort(want)
			want = slices.Compact(want)
		}
		var got []int64
		for all.start(big.NewInt(7)); all.peek() != nil; all.pass(all.peek()) {
			got = append(got, all.peek().Int64())
		}
		if !slices.Equal(got, want) {
			t.Fatalf("%v give %v, not %v", all.extras, got, want)
		}
	}
}

func TestDivisors(t *testing.T) {
	const p, q = 999_999_937, 10_007
	for n, want := range map[int64][]int64{
		1:         {1},
		72:        {1, 2, 3, 4, 6, 8, 9, 12, 18, 24, 36, 72},
		2 * p * p: {1, 2, p},
		p * q * q: {1, q, q * q, p},
	} {
		if got := divisors(context.Background(), big.NewInt(n), 1e9); !slices.Equal(got, want) {
			t.Errorf("%d has %v, not %v", n, got, want)
		}
	}
}
