package gate

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/inlay/inlay/internal/model/picture"
	"github.com/inlay/inlay/puzzle"
)

func shape(text string) *puzzle.Shape {
	s, err := picture.Parse("", text)
	if err != nil {
		panic(err)
	}
	return s
}

func sample() *puzzle.Puzzle {
	return &puzzle.Puzzle{
		Board:    shape("4x2"),
		Optional: []puzzle.Cell{{X: 3}, {X: 2}, {X: 3}},
		Pieces:   []puzzle.Piece{{Shape: shape("##")}, {Name: "L", Shape: shape("##/#."), Pattern: shape("./.ab/.c"), Turn: "None", Color: "Dark Red"}},
		Laid:     []puzzle.Placement{{Piece: "1", Rect: puzzle.Rect{Width: 2, Height: 1}}},
	}
}

func TestDefaults(t *testing.T) {
	p := sample()
	got, err := Pass(p)
	if err != nil {
		t.Fatal(err)
	}
	first, second := got.Pieces[0], got.Pieces[1]
	if got.Lattice != puzzle.Square || got.Goal != puzzle.Fit || first.Turn != puzzle.Flip || first.Name != "1" || *first.Cost != puzzle.One {
		t.Errorf("got %+v", got)
	}
	if second.Turn != puzzle.NoTurn || second.Color != "darkred" || second.Pattern.Color(puzzle.Cell{Y: 1}) != "c" {
		t.Errorf("got %+v", second)
	}
	if !slices.Equal(got.Optional, []puzzle.Cell{{X: 2}, {X: 3}}) || !slices.Equal(got.Laid[0].Cells, []puzzle.Cell{{}, {X: 1}}) {
		t.Errorf("got optional %v and laid %v", got.Optional, got.Laid)
	}
	if !reflect.DeepEqual(p, sample()) {
		t.Error("the gate changed its argument")
	}
	if again, err := Pass(got.Puzzle); err != nil || !reflect.DeepEqual(again, got) {
		t.Errorf("a second pass gives %+v, %v", again, err)
	}
}

func TestDefaultsFollowGoalAndBoard(t *testing.T) {
	for goal, want := range map[puzzle.Goal]puzzle.Count{
		"Fit": {Min: 1, Max: 1}, puzzle.Fullest: {Max: 1}, puzzle.Fewest: {Max: puzzle.Unlimited}, puzzle.Cheapest: {Max: puzzle.Unlimited},
	} {
		got, err := Pass(&puzzle.Puzzle{Goal: goal, Board: shape("2x2x2"), Pieces: []puzzle.Piece{{Shape: shape("#")}}})
		if err != nil || *got.Pieces[0].Count != want || got.Lattice != puzzle.Cube || got.Turn != puzzle.Rotate {
			t.Errorf("%s: got %+v, %v", goal, got, err)
		}
	}
}

func TestFaults(t *testing.T) {
	type P = *puzzle.Puzzle
	for _, c := range []struct {
		key, want string
		spoil     func(P)
	}{
		{"board", "no board", func(p P) { p.Board = nil }},
		{"board", "no cells", func(p P) { p.Board = &puzzle.Shape{} }},
		{"board", "limit of 4194304", func(p P) { p.Board = shape("2049x2048") }},
		{"board", "where the hex lattice has no hexagon", func(p P) { p.Lattice = puzzle.Hex }},
		{"board", "but here the board has optional cells", func(p P) { p.Board = shape("1000000000x1000000000") }},
		{"spacing", "negative", func(p P) { p.Spacing = -1 }},
		{"spacing", "limit", func(p P) { p.Spacing = puzzle.MaxSide + 1 }},
		{"spacing", "laid already", func(p P) { p.Spacing, p.Optional = 1, nil }},
		{"spacing", `piece "L" must lie on a colour`, func(p P) { p.Spacing, p.Optional, p.Laid = 1, nil, nil }},
		{"lattice", `"square"?`, func(p P) { p.Lattice = "sqare" }},
		{"goal", `"fullest"`, func(p P) { p.Goal = "most" }},
		{"optional", "[9, 0]", func(p P) { p.Optional[0].X = 9 }},
		{"labels", "not a cell", func(p P) { p.Labels = map[puzzle.Cell]string{{Y: -1}: "a"} }},
		{"labels", "one word", func(p P) { p.Labels = map[puzzle.Cell]string{{}: "a b"} }},
		{"allow.0", "board colour", func(p P) { p.Allow = []puzzle.ColorPair{{Piece: "a"}} }},
		{"piece", "no pieces", func(p P) { p.Pieces = nil }},
		{"piece.100000.shape", "limit of 100000", func(p P) { p.Pieces = slices.Repeat(p.Pieces[:1], 100_001) }},
		{"piece.0.shape", "missing", func(p P) { p.Pieces[0].Shape = nil }},
		{"piece.0.shape", "cube", func(p P) { p.Pieces[0].Shape = shape("1x1x2") }},
		{"piece.0.shape", "limit", func(p P) { p.Pieces[0].Shape = shape("1025x1024") }},
		{"piece.1.name", "same name", func(p P) { p.Pieces[1].Name = "1" }},
		{"piece.1.name", "one line", func(p P) { p.Pieces[1].Name = "\x1b[2J" }},
		{"piece.1.turn", `"rotate"?`, func(p P) { p.Pieces[1].Turn = "rotat" }},
		{"piece.1.count", "negative", func(p P) { p.Pieces[1].Count = puzzle.Exactly(-1) }},
		{"piece.1.count", "smaller", func(p P) { p.Pieces[1].Count = puzzle.Between(3, 2) }},
		{"piece.1.count", "limit", func(p P) { p.Pieces[1].Count = puzzle.Exactly(puzzle.Unlimited) }},
		{"piece.1.count", "count 1000000001 is", func(p P) { p.Pieces[1].Count = puzzle.Between(maxCount+1, puzzle.Unlimited) }},
		{"piece.1.cost", "negative", func(p P) { p.Pieces[1].Cost = new(-puzzle.One) }},
		{"piece.1.cost", "limit", func(p P) { p.Pieces[1].Cost = new(maxCost + 1) }},
		{"piece.1.color", "#rrggbb", func(p P) { p.Pieces[1].Color = `"><script>` }},
		{"piece.1.on", "both", func(p P) { p.Pieces[1].On = "a" }},
		{"piece.1.on", "cells of the shape", func(p P) { p.Pieces[1].Pattern = shape("abc") }},
		{"laid.0", `use "1" or "L"`, func(p P) { p.Laid[0].Piece = "Q" }},
		{"laid.0", "not a cell", func(p P) { p.Laid[0].Rect.X = 3 }},
		{"laid.1", "more often", func(p P) { p.Laid = append(p.Laid, p.Laid[0]) }},
	} {
		p := sample()
		c.spoil(p)
		_, err := Pass(p)
		if fault, ok := errors.AsType[*puzzle.Error](err); !ok || fault.Key != c.key || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %#v, want %q at %s", err, c.want, c.key)
		}
	}
}
