package service

import (
	"testing"

	"github.com/inlay/inlay/puzzle"
)

func TestCountAndList(t *testing.T) {
	c := newClient(t)
	if a := c.answers(object{"verb": "count", "text": dominoes})[0]; a.Total.Int64() != 13 || a.Distinct.Int64() != 9 {
		t.Error(quoted(a))
	}
	for _, list := range []struct {
		most, want int
		distinct   bool
		last       puzzle.Status
	}{{0, 13, false, puzzle.Counted}, {13, 13, false, puzzle.Counted}, {5, 5, false, puzzle.Stopped}, {0, 9, true, puzzle.Counted}} {
		got := c.answers(object{"verb": "list", "text": dominoes, "max": list.most, "distinct": list.distinct})
		if len(got) != list.want+1 || got[list.want].Status != list.last {
			t.Errorf("%+v: %s", list, quoted(got))
		}
	}
}

func TestHint(t *testing.T) {
	c := newClient(t)
	lay := func(cells string) string { return "[[laid]]\npiece = 'D'\ncells = " + cells + "\n" }
	hint := func(text string) *puzzle.Answer { return c.answers(object{"verb": "hint", "text": text})[0] }
	if a := hint(dominoes + lay("[[0, 0], [1, 0]]")); len(a.Placements) != 2 || a.Placements[0].Rect != (puzzle.Rect{Width: 2, Height: 1}) {
		t.Error(quoted(a))
	}
	if a := hint(dominoes + lay("[[0, 0], [1, 0]]") + lay("[[1, 1], [2, 1]]")); a.Status != puzzle.Impossible || len(a.Evidence.Cells) != 2 {
		t.Error(quoted(a))
	}
	if a := hint("board = '2x1'\ntiles = ['0 a 0 0', '0 0 0 a']\n[[clue]]\ntile = 1\nat = [0, 0]"); len(a.Placements) != 2 || a.Placements[1].Piece != "2" {
		t.Error(quoted(a))
	}
}

func TestARandomSolutionDiffersWithTheSeed(t *testing.T) {
	c, seen := newClient(t), map[string]bool{}
	for seed := range 8 {
		seen[quoted(c.answers(object{"verb": "solve", "random": true, "seed": seed, "text": dominoes})[0].Placements)] = true
	}
	if len(seen) < 4 {
		t.Errorf("8 seeds give %d solutions", len(seen))
	}
}

func TestAPuzzleWithNoRandomSolutionIsSolvedAllTheSame(t *testing.T) {
	c := newClient(t)
	if a := c.answers(object{"verb": "solve", "random": true, "text": c.example("bookcase")})[0]; a.Status != puzzle.Solved {
		t.Error(quoted(a))
	}
}
