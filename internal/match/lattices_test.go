package match_test

import (
	"fmt"
	"maps"
	"math/big"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/inlay/inlay/internal/exact"
	"github.com/inlay/inlay/internal/match"
	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/match/jigsaw/jigsawtest"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/tile"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/internal/search/tally"
	"github.com/inlay/inlay/internal/testkit/short"
	"github.com/inlay/inlay/internal/verify"
	"github.com/inlay/inlay/puzzle"
)

// lookOf verifies a perfect answer, and returns it as the plain solver would.
func lookOf(t *testing.T, p *puzzle.Puzzle, answer *puzzle.Answer) (look jigsawtest.Look) {
	if err := verify.Answer(p, answer); err != nil {
		t.Error(err)
	}
	for _, placement := range answer.Placements {
		look = append(look, jigsawtest.Spelt(p, tile.Lying(p, must(strconv.Atoi(placement.Piece))-1, *placement.Pose)))
	}
	return look
}

// moved returns some labels on a cell as a symmetry leaves them.
func moved(p *puzzle.Puzzle, s grid.Symmetry, c puzzle.Cell, labels []string) []string {
	image := make([]string, len(labels))
	for side, label := range labels {
		if s.Mirror && p.Directed {
			label = tile.Reversed(p, label)
		}
		image[grid.BoardFrame(p).SideAfter(s.Move, c, side)] = label
	}
	return jigsawtest.Spelt(p, image)
}

// keepsRules reports whether a symmetry keeps the border and the clues, and makes the same set of
// tiles from the tiles, wherever they lie.
func keepsRules(p *puzzle.Puzzle, s grid.Symmetry) bool {
	kindOf := func(labels []string) string {
		alone, looks := *p, []string(nil)
		alone.Tiles, alone.Polygons = nil, []puzzle.Polygon{labels}
		for n := range map[puzzle.Turn]int{puzzle.NoTurn: 1, puzzle.Rotate: len(labels), puzzle.Flip: 2 * len(labels)}[p.Turn] {
			looks = append(looks, fmt.Sprint(jigsawtest.Spelt(p, tile.Lying(&alone, 0, puzzle.Pose{Turns: n, Flipped: n >= len(labels)}))))
		}
		return slices.Min(looks)
	}
	var before, after []string
	for i := range tile.Count(p) {
		written, images := tile.AppendWritten(nil, p, i), map[string]bool{}
		for c := range p.Board.Cells() {
			images[kindOf(moved(p, s, c, written))] = true
		}
		before, after = append(before, kindOf(written)), slices.AppendSeq(after, maps.Keys(images))
	}
	for _, clue := range p.Clues {
		labels := jigsawtest.Spelt(p, tile.Lying(p, clue.Tile-1, clue.Pose))
		before, after = append(before, fmt.Sprint(clue.At, labels)), append(after, fmt.Sprint(s.Apply(clue.At), moved(p, s, clue.At, labels)))
	}
	_, sign := tile.Split(p, p.Border)
	turnsBorder := s.Mirror && p.Directed && sign != tile.Plain && p.Border != puzzle.FlatBorder && p.Border != puzzle.FreeBorder
	return !turnsBorder && slices.Equal(slices.Sorted(slices.Values(before)), slices.Sorted(slices.Values(after)))
}

func classOfLook(p *puzzle.Puzzle) func(jigsawtest.Look) string {
	cells := slices.Collect(p.Board.Cells())
	moves := slices.DeleteFunc(slices.Collect(grid.BoardFrame(p).Symmetries(puzzle.Flip, p.Board)), func(s grid.Symmetry) bool { return !keepsRules(p, s) })
	return func(look jigsawtest.Look) string {
		var images []string
		for _, s := range moves {
			image := make(jigsawtest.Look, len(cells))
			for i, c := range cells {
				image[slices.Index(cells, s.Apply(c))] = moved(p, s, c, look[i])
			}
			images = append(images, fmt.Sprint(image))
		}
		return slices.Min(images)
	}
}

func TestEveryLatticeAndRuleAgreesWithThePlainSolver(t *testing.T) {
	solvable := map[puzzle.Lattice]int{}
	for seed := range short.Fewer[uint64](450) {
		p := must(gate.Pass(jigsawtest.SmallPolygons(rand.New(rand.NewPCG(seed, 2)), 6))).Puzzle
		if _, perfect := jigsawtest.BestLooks(p); len(perfect) < 100 {
			if compareLooks(t, p, perfect); t.Failed() {
				t.Fatalf("seed %d: %+v", seed, p)
			}
			solvable[p.Lattice] += min(len(perfect), 1)
		}
	}
	if min(solvable[puzzle.Square], solvable[puzzle.Triangle], solvable[puzzle.Hex]) < short.Fewer(45) {
		t.Errorf("too few puzzles had a solution: %v", solvable)
	}
}

func compareLooks(t *testing.T, p *puzzle.Puzzle, perfect []jigsawtest.Look) {
	task := tally.Task{Puzzle: p, Open: match.Open, Merge: puzzle.Flip}
	class, classes, listed := classOfLook(p), map[string]bool{}, map[string]bool{}
	for _, look := range perfect {
		classes[class(look)] = true
	}
	first, counted := must(match.Solve(newRun(t), p, true)), must(task.Count(newRun(t)))
	if (first.Status == puzzle.Solved) != (len(perfect) > 0) || len(perfect) > 0 && !classes[class(lookOf(t, p, first))] {
		t.Errorf("%s (%s), with %d layouts", first.Status, first.Reason, len(perfect))
	}
	last := must(task.List(newRun(t), func(answer *puzzle.Answer) bool {
		listed[class(lookOf(t, p, answer))] = true
		return true
	}))
	want := fmt.Sprint(len(perfect), len(classes))
	if fmt.Sprint(counted.Total, counted.Distinct) != want || fmt.Sprint(last.Total, last.Distinct) != want || len(listed) != len(classes) {
		t.Errorf("counted %v %v, listed %d as %v %v, want %s", counted.Total, counted.Distinct, len(listed), last.Total, last.Distinct, want)
	}
	if j := jigsaw.New(p); j.TileCount >= len(j.Cells) {
		m := must(j.Matrix(newRun(t), func(c jigsaw.Choice) jigsaw.Choice { return c }))
		if covers := must(exact.Count(newRun(t), m, nil)); covers.Cmp(big.NewInt(int64(len(perfect)))) != 0 {
			t.Errorf("%v exact covers, want %d", covers, len(perfect))
		}
	}
}

func TestTheBestFitAgreesWithThePlainSolverOnEveryLatticeAndRule(t *testing.T) {
	for seed := range short.Fewer[uint64](300) {
		rng := rand.New(rand.NewPCG(seed, 3))
		p := jigsawtest.SmallPolygons(rng, 4)
		for range rng.IntN(3) {
			sides := p.Polygons[rng.IntN(len(p.Polygons))]
			sides[rng.IntN(len(sides))] = "-2"
		}
		p.Goal, p.Polygons = puzzle.Best, p.Polygons[:max(len(p.Polygons)-rng.IntN(2)*rng.IntN(3), 1)]
		p = must(gate.Pass(p)).Puzzle
		want, _ := jigsawtest.BestLooks(p)
		answer := must(match.Best(newRun(t), p))
		if err := verify.Answer(p, answer); err != nil || answer.Status != puzzle.Optimal || *answer.Value != puzzle.Amount(want)*puzzle.One {
			t.Fatalf("seed %d: %s %v, want %d (%v): %+v", seed, answer.Status, answer.Value, want, err, p)
		}
	}
}

// The small puzzles above are over before most methods have had a turn.
func TestEachSquareMethodTakesMixedAndDirectedLabels(t *testing.T) {
	for seed := range 6 {
		off := []string{"scan"}[:seed%2]
		p := jigsawtest.Box(4, 4)
		p.Turn, p.Directed, p.Fit = puzzle.Flip, true, []puzzle.JoinRule{puzzle.Equal, puzzle.Opposite, puzzle.Mixed}[seed%3]
		jigsawtest.CutPolygons(rand.New(rand.NewPCG(uint64(seed), 4)), p, 5)
		p = must(gate.Pass(p)).Puzzle
		_, perfect := jigsawtest.BestLooks(p)
		run := search.NewRun(must(search.SwitchOff(t.Context(), off...)), 1, 1<<30, 0)
		if counted := must(tally.Task{Puzzle: p, Open: match.Open, Merge: puzzle.NoTurn}.Count(run)); counted.Total.Int64() != int64(len(perfect)) || len(perfect) == 0 {
			t.Errorf("%s without %v: counted %v, want %d", p.Fit, off, counted.Total, len(perfect))
		}
	}
}

func TestLargeBoardsOfEveryLatticeAreSolved(t *testing.T) {
	for _, lattice := range []puzzle.Lattice{puzzle.Square, puzzle.Triangle, puzzle.Hex} {
		for _, border := range []string{puzzle.FlatBorder, puzzle.FreeBorder} {
			p := jigsawtest.Patch(lattice, 24, 12)
			p.Border, p.Fit, p.Turn, p.Directed = border, puzzle.Mixed, puzzle.Flip, true
			jigsawtest.CutPolygons(rand.New(rand.NewPCG(5, 5)), p, 500)
			p = must(gate.Pass(p)).Puzzle
			if err := verify.Answer(p, must(match.Solve(newRun(t), p, false))); err != nil {
				t.Errorf("%s with a %s border: %v", lattice, border, err)
			}
		}
	}
}

func TestReasonsOnOtherLattices(t *testing.T) {
	const triangles, hexagons = "lattice = 'triangle'\nboard = '^v'\n", "lattice = 'hex'\nboard = '#.#'\n"
	for text, reason := range map[string]string{
		triangles + "tiles = ['a 0 0']":                                                            "the board has 2 cells, but there is only 1 tile",
		triangles + "tiles = ['a 0 0', 'a b 0']":                                                   "1 corner tile for 2 corner cells",
		triangles + "fit = 'mixed'\ntiles = ['+a 0 0', 'a 0 0']":                                   `"+a" is on 1 side but "-a" on 0 and "a" is on 1 side`,
		hexagons + "tiles = ['a 0 0 0 0 0', 'a a a 0 0 0']":                                        "1 5-sided rim tile for 2 5-sided rim cells",
		hexagons + "tiles = ['a 0 0 0 0 0', 'a 0 0 0 0 0']\n[[clue]]\ntile = 1\nat = [0, 0]":       `with "a" on its top-right side, which may not face the outside`,
		triangles + "fit = 'opposite'\nturn = 'flip'\ndirected = true\ntiles = ['a 0 0', 'b 0 0']": `"a" is on 1 side with either sign`,
	} {
		if answer := must(match.Solve(newRun(t), read(text), false)); answer.Status != puzzle.Impossible || !strings.Contains(answer.Reason, reason) {
			t.Errorf("%s\n%s: %s", text, answer.Status, answer.Reason)
		}
	}
}

func TestExchangeableLabelsChangeNoCount(t *testing.T) {
	// Every triangle of three colours, and every hexagon whose opposite sides agree, of two.
	const triangles = "lattice = 'triangle'\ntiles = ['a a a', 'b b b', 'c c c', 'a a b', 'a a c', 'b b a', 'b b c', 'c c a', 'c c b', 'a b c', 'a c b']\n"
	const hexagons = "lattice = 'hex'\ntiles = ['a a a a a a', 'b b b b b b', 'a a b a a b', 'b b a b b a']\n"
	for _, text := range []string{
		triangles + "board = '^v^/v^v'\nborder = 'a'", triangles + "board = '^v^'\nborder = 'free'\nturn = 'flip'",
		triangles + "board = '^v^v'\nwrap = 'x'\nborder = 'free'\nclue = [{tile = 1, at = [0, 0]}]",
		hexagons + "board = '#.#.#'\nborder = 'free'",
	} {
		p := read(text)
		_, perfect := jigsawtest.BestLooks(p)
		if compareLooks(t, p, perfect); t.Failed() || len(perfect) == 0 {
			t.Fatalf("%d layouts of %s", len(perfect), text)
		}
	}
}

func TestEachBestFitOfSquaresTakesDirectedLabels(t *testing.T) {
	for _, fit := range []puzzle.JoinRule{puzzle.Equal, puzzle.Opposite, puzzle.Mixed} {
		for off, labels := range map[*search.Technique]int{search.Clusters: 20, search.RowBeam: 300} {
			p := jigsawtest.Box(9, 9)
			p.Goal, p.Turn, p.Directed, p.Fit = puzzle.Best, puzzle.Flip, true, fit
			poses := jigsawtest.CutPolygons(rand.New(rand.NewPCG(6, 6)), p, labels)
			// The bound sees the loss of a corner exactly, so the search ends when it has the true layout.
			corner := slices.IndexFunc(poses, func(pose puzzle.Pose) bool { return pose.At == puzzle.Cell{} })
			p.Polygons = slices.Delete(p.Polygons, corner, corner+1)
			p = must(gate.Pass(p)).Puzzle
			answer := must(match.Best(search.NewRun(must(search.SwitchOff(t.Context(), off.Name)), 1, 1<<30, 0), p))
			if err := verify.Answer(p, answer); err != nil || answer.Status != puzzle.Optimal {
				t.Errorf("%s without %s: %s, %v", fit, off.Name, answer.Status, err)
			}
		}
	}
}
