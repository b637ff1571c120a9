package inlay_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/match/jigsaw/jigsawtest"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

func squareJigsaw(side, labels int) *puzzle.Puzzle {
	p := jigsawtest.Box(side, side)
	jigsawtest.Cut(rand.New(rand.NewPCG(1, 2)), p, labels)
	return p
}

// lostTile returns a jigsaw for the best fit that lacks one tile.
func lostTile(side, labels int) *puzzle.Puzzle {
	p := squareJigsaw(side, labels)
	p.Goal, p.Tiles = puzzle.Best, p.Tiles[1:]
	return p
}

func TestAnswersStayRightWithATechniqueOff(t *testing.T) {
	fullest := func(board, shape string) *puzzle.Puzzle {
		return load(t, fmt.Sprintf("goal = 'fullest'\nboard = '%s'\npiece = [{shape = '%s', count = 'any'}]", board, shape))
	}
	for _, c := range []struct {
		verb   func(context.Context, *puzzle.Puzzle, inlay.Options) (*puzzle.Answer, error)
		puzzle *puzzle.Puzzle
		// uses are some techniques that it takes to settle the puzzle, and mayUse some that it may not come to.
		uses, mayUse string
	}{
		{inlay.Count, load(t, "soma"), "bitset symmetry", "sparse"},
		{inlay.Count, load(t, "board = '8x6'"+dominoes), "frontier", "symmetry"},
		{inlay.Count, load(t, "board = '14x14'"+dominoes), "determinant", "elimination"},
		{inlay.Solve, load(t, "board = '15x15'\npiece = [{shape = '####/.#', count = 'any'}]"), "meeting", "shaving"},
		{inlay.Count, load(t, "board = '5x4'\nsets = ['tetrominoes']"), "colourings", ""},
		{inlay.Solve, load(t, "y5x5x5"), "", "beam restarts"},
		{inlay.Solve, load(t, "board = '18x18'\npiece = [{shape = '##/#.', count = 'any'}]"), "boxes", ""},
		{inlay.Solve, load(t, "board = '18x18'\npiece = [{shape = '##', count = 162}]"), "boxes", "dominoes windows"},
		{inlay.Solve, fullest("7x7", "#.#/###"), "contact perfect piece-prices hole-sweep folds cost-limit", ""},
		{inlay.Solve, load(t, "goal = 'cheapest'\nboard = '7x7'\npiece = [{shape = '#.#/###', cost = 3}, {shape = '##/#.', cost = 2.5}, {shape = '##', cost = 2}]"), "piece-sweep", ""},
		{inlay.Solve, fullest("32x32", "###/.#."), "patterns", "perfect piece-windows"},
		{inlay.Count, squareJigsaw(5, 4), "scan", "symmetry state-merging"},
		{inlay.Solve, lostTile(3, 9), "branch-and-bound", ""},
		{inlay.Solve, lostTile(9, 40), "", "clusters cluster-merging belief annealing row-beam row-beam-polish"},
		{inlay.Solve, load(t, "cave"), "greedy-orders twins prices tile-sweep", "cuts tree-decomposition dives tile-windows block-prices"},
		{inlay.Solve, load(t, "heart-mosaic"), "", "trading"},
	} {
		solve := func(limit time.Duration, off ...string) (*puzzle.Answer, string) {
			trace := new(inlay.Trace)
			answer := must(c.verb(must(search.SwitchOff(t.Context(), off...)), c.puzzle, inlay.Options{Time: limit, Threads: 1, Trace: trace}))
			return answer, trace.String()
		}
		// Without a technique, a search may take for ever. What it has by then must still be right.
		const patience = 200 * time.Millisecond
		limit := time.Minute
		if c.uses == "" {
			limit = patience
		}
		want, trace := solve(limit)
		for name := range strings.FieldsSeq(c.uses) {
			if !strings.Contains(trace, " "+name+" ") {
				t.Errorf("%s did not run:\n%s", name, trace)
			}
		}
		for name := range strings.FieldsSeq(c.uses + " " + c.mayUse) {
			got, trace := solve(patience, name)
			if strings.Contains(trace, " "+name+" ") {
				t.Errorf("%s ran though it was off:\n%s", name, trace)
			}
			if !agree(got, want) {
				t.Errorf("without %s the answer is %+v, and with it %+v", name, got, want)
			}
		}
	}
}

// agree reports whether two answers can both be right.
func agree(a, b *puzzle.Answer) bool {
	switch {
	case a.Status == puzzle.Stopped || b.Status == puzzle.Stopped:
		return true
	case a.Value != nil && b.Value != nil: // the optimum lies between each value and its bound
		return max(min(*a.Value, *a.Bound), min(*b.Value, *b.Bound)) <= min(max(*a.Value, *a.Bound), max(*b.Value, *b.Bound))
	}
	return fmt.Sprint(a.Status, a.Total, a.Distinct) == fmt.Sprint(b.Status, b.Total, b.Distinct)
}
