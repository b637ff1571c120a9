package polygon

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/match/jigsaw/jigsawtest"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/search"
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

func indexOf(t *testing.T, p *puzzle.Puzzle) *Index {
	return must(New(newRun(t), jigsaw.New(must(gate.Pass(p)).Puzzle)))
}

// list searches a subproblem in random bits and parts. It also returns the most share that a split lost.
func list(rng *rand.Rand, x *Index, sub search.Subproblem) (layouts [][]int32, lost float64) {
	c := x.Cursor(func(layout []int32, _ int) bool {
		layouts = append(layouts, slices.Clone(layout))
		return true
	})
	for open := []search.Subproblem{sub}; len(open) > 0; open = open[1:] {
		c.Start(open[0])
		for done := false; !done; {
			if before := c.Left(); rng.IntN(4) == 0 {
				if part, ok := c.Split(); ok {
					open, lost = append(open, part), max(lost, math.Abs(before-c.Left()-part.Share))
				}
			}
			_, _, done = c.Advance(uint64(rng.IntN(9)))
		}
	}
	return layouts, lost
}

func TestPartsAndMergedStatesAgreeWithThePlainSolver(t *testing.T) {
	for seed := range short.Fewer[uint64](300) {
		rng := rand.New(rand.NewPCG(seed, 0))
		x := indexOf(t, jigsawtest.SmallPolygons(rng, 4))
		if x.TileCount < len(x.Cells) {
			continue
		}
		_, perfect := jigsawtest.BestLooks(x.Puzzle)
		all, lost := list(rng, x, search.Whole)
		if merged := must(x.Merge(newRun(t), search.Whole)); len(all) != len(perfect) || merged.Int64() != int64(len(perfect)) || lost > 1e-6 {
			t.Fatalf("seed %d: listed %d, merged %v, want %d; a split lost the share %g", seed, len(all), merged, len(perfect), lost)
		}

		random := func() jigsaw.Choice {
			return jigsaw.Choice{Cell: rng.Int32N(int32(len(x.Cells))), Face: x.faces[rng.IntN(len(x.faces))]}
		}
		taken, barred := []jigsaw.Choice{random()}[:rng.IntN(2)], []jigsaw.Choice{random(), random(), random()}
		want := len(slices.DeleteFunc(all, func(layout []int32) bool {
			has := func(c jigsaw.Choice) bool { return layout[c.Cell] == int32(c.Face) }
			return len(taken) > 0 && !has(taken[0]) || slices.ContainsFunc(barred, has)
		}))
		sub := search.Subproblem{Taken: jigsaw.Pairs(nil, taken...), Barred: jigsaw.Pairs(nil, barred...), Weight: 1, Share: 1}
		if some, _ := list(rng, x, sub); len(some) != want || must(x.Merge(newRun(t), sub)).Int64() != int64(want) {
			t.Fatalf("seed %d: %d layouts in %+v, want %d", seed, len(some), sub, want)
		}
	}
}

func TestMergingCountsPastAWord(t *testing.T) {
	// In a strip, "+x" meets nothing and must face the outside, so each order of the tiles fits in one way.
	const each = 40
	p := jigsawtest.Patch(puzzle.Triangle, 2*each, 1)
	p.Border, p.Wrap = puzzle.FreeBorder, "x"
	for range each {
		p.Polygons = append(p.Polygons, puzzle.Polygon{"a", "a", "a"}, puzzle.Polygon{"a", "a", "a"})
	}
	for i := range each {
		p.Polygons[i] = puzzle.Polygon{"a", "a", "+x"}
	}
	p.Fit = puzzle.Mixed
	if got, want := must(indexOf(t, p).Merge(newRun(t), search.Whole)), new(big.Int).Binomial(2*each, each); got == nil || got.Cmp(want) != 0 {
		t.Errorf("got %v, want %v", got, want)
	}
}

// improved returns the best value after some rounds, and checks every layout that was the best.
func improved(t *testing.T, x *Index, goal, rounds int) (value int) {
	w := &worker{mender: newMender(x), rng: rand.New(rand.NewPCG(0, 0)), memory: 1 << 28, record: jigsaw.NewRecord(x.Jigsaw, goal, func(int, int) {})}
	for round := 0; round == 0 || round < rounds && w.goesOn(newRun(t)); round++ {
		w.round(newRun(t), round)
		var layout jigsaw.Layout
		layout, value, _ = w.record.Best()
		answer := x.Answer(layout)
		answer.Status, answer.Value, answer.Bound = puzzle.Optimal, new(puzzle.Amount(value)*puzzle.One), new(puzzle.Amount(value)*puzzle.One)
		if err := verify.Answer(x.Puzzle, answer); err != nil {
			t.Fatal(err)
		}
	}
	return value
}

func TestTheBestFitKeepsEveryRule(t *testing.T) {
	for seed := range uint64(200) {
		p := jigsawtest.SmallPolygons(rand.New(rand.NewPCG(seed, 1)), 6)
		p.Goal = puzzle.Best
		improved(t, indexOf(t, p), math.MaxInt32, 2)
	}
}

func TestTheTrueLayoutIsFoundThoughTilesAreLost(t *testing.T) {
	for lattice, labels := range map[puzzle.Lattice]int{puzzle.Triangle: 1000, puzzle.Square: 200, puzzle.Hex: 60} {
		for _, border := range []string{puzzle.FlatBorder, puzzle.FreeBorder} {
			p := jigsawtest.Patch(lattice, 24, 12)
			p.Goal, p.Fit, p.Border = puzzle.Best, puzzle.Opposite, border
			poses := jigsawtest.CutPolygons(rand.New(rand.NewPCG(2, 2)), p, labels)
			p.Polygons = p.Polygons[:len(poses)*95/100]
			p.Polygons[0][0] = "typo"
			truth := *p
			for i := range p.Polygons {
				truth.Clues = append(truth.Clues, puzzle.Clue{Tile: i + 1, Pose: poses[i]})
			}
			laid := indexOf(t, &truth)
			if want := laid.Value(laid.NewLayout()); improved(t, indexOf(t, p), want, 14) < want {
				t.Errorf("%s with a %s border: the value %d was not reached", lattice, border, want)
			}
		}
	}
}
