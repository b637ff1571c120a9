package match_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/inlay/inlay/internal/format"
	"github.com/inlay/inlay/internal/match"
	"github.com/inlay/inlay/internal/match/jigsaw/jigsawtest"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/internal/search/tally"
	"github.com/inlay/inlay/internal/testkit/short"
	"github.com/inlay/inlay/internal/verify"
	"github.com/inlay/inlay/puzzle"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newRun(t *testing.T) search.Run { return search.NewRun(t.Context(), 2, 1<<30, 0) }

func read(text string) *puzzle.Puzzle {
	return must(gate.Pass(must(format.Read(strings.NewReader(text), "test.toml", format.Options{})))).Puzzle
}

// layoutOf verifies an answer, and returns it as the plain solver would.
func layoutOf(t *testing.T, p *puzzle.Puzzle, answer *puzzle.Answer) (layout jigsawtest.Layout) {
	if err := verify.Answer(p, answer); err != nil {
		t.Fatal(err)
	}
	for _, placement := range answer.Placements {
		index := must(strconv.Atoi(placement.Piece)) - 1
		layout.Tiles, layout.Indices = append(layout.Tiles, p.Tiles[index].In(*placement.Pose)), append(layout.Indices, index)
	}
	return layout
}

// classOf returns a function that gives the same text for the layouts that merge allows to be the same.
func classOf(p *puzzle.Puzzle, merge puzzle.Turn) func(jigsawtest.Layout) string {
	frame := grid.Plain(puzzle.Square)
	steps, cells := frame.Steps(puzzle.Cell{}), slices.Collect(p.Board.Cells())
	turned := func(s grid.Symmetry, tile puzzle.Tile) puzzle.Tile {
		var sides [4]string
		for side, label := range tile.Sides() {
			sides[slices.Index(steps, frame.Apply(s.Move, steps[side]))] = label
		}
		return puzzle.Tile{Top: sides[0], Right: sides[1], Bottom: sides[2], Left: sides[3]}
	}
	square := must(puzzle.Box(1, 1, 1))
	rules := func(s grid.Symmetry) (all []string) {
		for _, tile := range p.Tiles {
			var faces []string
			for pose := range frame.Symmetries(p.Turn, square) {
				faces = append(faces, fmt.Sprint(turned(pose, turned(s, tile))))
			}
			all = append(all, slices.Min(faces))
		}
		for _, clue := range p.Clues {
			all = append(all, fmt.Sprint(s.Apply(clue.At), turned(s, p.Tiles[clue.Tile-1].In(clue.Pose))))
		}
		return slices.Sorted(slices.Values(all))
	}
	moves := slices.Collect(frame.Symmetries(merge, p.Board))
	still := rules(moves[0])
	moves = slices.DeleteFunc(moves, func(s grid.Symmetry) bool { return !slices.Equal(rules(s), still) })
	return func(layout jigsawtest.Layout) string {
		var looks []string
		for _, s := range moves {
			image := make([]puzzle.Tile, len(cells))
			for i, c := range cells {
				image[slices.Index(cells, s.Apply(c))] = turned(s, layout.Tiles[i])
			}
			looks = append(looks, fmt.Sprint(image))
		}
		return slices.Min(looks)
	}
}

func TestAgreesWithThePlainSolver(t *testing.T) {
	for seed := range short.Fewer[uint64](600) {
		rng := rand.New(rand.NewPCG(seed, 0))
		p := jigsawtest.Small(rng)
		merge := []puzzle.Turn{puzzle.Flip, puzzle.Flip, puzzle.Rotate, puzzle.NoTurn}[rng.IntN(4)]
		if perfect := jigsawtest.Perfect(p); len(perfect) < 300 {
			if compare(t, p, merge, perfect); t.Failed() {
				t.Fatalf("seed %d, merging %s: %+v", seed, merge, p)
			}
		}
	}
}

func compare(t *testing.T, p *puzzle.Puzzle, merge puzzle.Turn, perfect []jigsawtest.Layout) {
	task := tally.Task{Puzzle: p, Open: match.Open, Merge: merge}
	first, counted := must(match.Solve(newRun(t), p, true)), must(task.Count(newRun(t)))
	if none := len(perfect) == 0; (first.Status == puzzle.Impossible) != none || (counted.Total.Sign() == 0) != none {
		t.Errorf("%s (%s) and %s, with %d layouts", first.Status, first.Reason, counted.Status, len(perfect))
	}
	if t.Failed() || len(perfect) == 0 {
		return
	}
	least := slices.MinFunc(perfect, func(a, b jigsawtest.Layout) int { return slices.Compare(a.Indices, b.Indices) })
	if got := layoutOf(t, p, first).Indices; !slices.Equal(got, least.Indices) {
		t.Errorf("first %v, want %v", got, least.Indices)
	}
	class, classes, listed := classOf(p, merge), map[string]bool{}, map[string]bool{}
	for _, layout := range perfect {
		classes[class(layout)] = true
	}
	last := must(task.List(newRun(t), func(answer *puzzle.Answer) bool {
		listed[class(layoutOf(t, p, answer))] = true
		return true
	}))
	want := fmt.Sprint(len(perfect), len(classes))
	if merge == puzzle.NoTurn {
		want = fmt.Sprint(len(perfect), nil)
	}
	if fmt.Sprint(counted.Total, counted.Distinct) != want || fmt.Sprint(last.Total, last.Distinct) != want || len(listed) != len(classes) {
		t.Errorf("counted %v %v, listed %d as %v %v, want %s", counted.Total, counted.Distinct, len(listed), last.Total, last.Distinct, want)
	}
}

func TestReasons(t *testing.T) {
	const square = "board = '2x2'\ntiles = ['1 2 0 0', '0 3 1 0', '4 3 0 0'"
	for _, c := range []struct {
		puzzle string
		kind   puzzle.EvidenceKind
		reason string
	}{
		{square + "]", puzzle.TooFewTiles, "the board has 4 cells, but there are only 3 tiles; look for the closest fit"},
		{square + ", '0 0 2 7']", puzzle.OddLabels, `"4" is on 1 side and "7" is on 1 side`},
		{square + ", '0 7 2 4']", puzzle.WrongRim, "3 corner tiles for 4 corner cells and no cell at all for tile 4"},
		{"fit = 'opposite'\nboard = '2x1'\ntiles = ['+a 0 0 0', 'a 0 0 0']", puzzle.OddLabels, `is on 2 sides but "-a" on 0`},
		{square + ", '0 0 2 4']\n[[clue]]\ntile = 1\nat = [0, 0]", puzzle.ClashingClues, `with "1" on its top side, which may not face the outside`},
		{square + ", '0 0 2 4']\n[[clue]]\ntile = 1\nat = [0, 1]\n[[clue]]\ntile = 3\nat = [0, 0]\nturns = 1", puzzle.ClashingClues, "the clues for tiles 1 and 3 clash"},
		{"board = '2x2'\ntiles = ['1 1 0 0', '2 2 0 0', '1 1 0 0', '2 2 0 0']", puzzle.Exhausted, "the search was exhausted"},
	} {
		answer := must(match.Solve(newRun(t), read(c.puzzle), false))
		if answer.Status != puzzle.Impossible || answer.Evidence.Kind != c.kind || !strings.Contains(answer.Reason, c.reason) {
			t.Errorf("%s\n%s: %s", c.puzzle, answer.Status, answer.Reason)
		}
	}
}

// The tiles are enough for two threads to read and index them. Some of the labels are too long for a word.
func TestAHugeJigsawIsSolvedAlikeOnAnyThreads(t *testing.T) {
	p := jigsawtest.Box(182, 182)
	p.Fit = puzzle.Opposite
	jigsawtest.Cut(rand.New(rand.NewPCG(1, 0)), p, 1_100_000)
	run := newRun(t)
	shared := must(match.Solve(run, p, false))
	layoutOf(t, p, shared)
	run.Threads = 1
	if !reflect.DeepEqual(must(match.Solve(run, p, false)), shared) {
		t.Error("one thread lays the tiles in another way")
	}
}
