package generate_test

import (
	"context"
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/design/generate"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

func rules(t *testing.T, lattice puzzle.Lattice, board string, turn puzzle.Turn) puzzle.Puzzle {
	t.Helper()
	shape, err := inlay.ParseShape(lattice, board)
	if err != nil {
		t.Fatal(err)
	}
	return puzzle.Puzzle{Lattice: lattice, Board: shape, Turn: turn}
}

// made generates a puzzle twice, on one thread and on two, and checks its number of solutions.
func made(t *testing.T, seed uint64, unique bool, build func(search.Run) (*puzzle.Puzzle, error)) *puzzle.Puzzle {
	t.Helper()
	p, err := build(search.NewRun(t.Context(), 1, 1<<30, seed))
	if err != nil {
		t.Fatalf("seed %d: %v", seed, err)
	}
	if again, _ := build(search.NewRun(t.Context(), 2, 1<<30, seed)); !reflect.DeepEqual(p, again) {
		t.Errorf("seed %d makes two different puzzles", seed)
	}
	count, err := inlay.Count(t.Context(), p, inlay.Options{Threads: 1})
	if err != nil || count.Distinct.Sign() == 0 || unique && count.Distinct.Int64() != 1 {
		t.Fatalf("seed %d, unique %v: the count is %+v, %v", seed, unique, count, err)
	}
	return p
}

func TestPiecesAreAsAsked(t *testing.T) {
	boards := map[string]puzzle.Lattice{"6x5": puzzle.Square, "##..####/###.####/###.####/###.##..": puzzle.Square,
		"3x3x3": puzzle.Cube, "7x4": puzzle.Hex, "9x3": puzzle.Triangle}
	for board, lattice := range boards {
		for seed := range uint64(12) {
			r := rules(t, lattice, board, []puzzle.Turn{puzzle.Flip, puzzle.Rotate, puzzle.NoTurn}[seed%3])
			request := generate.Request{Pieces: 5, Smallest: 4, Largest: 7, Different: seed&1 == 0, Unique: seed&2 == 0}
			p := made(t, seed, request.Unique, func(run search.Run) (*puzzle.Puzzle, error) { return generate.Pieces(run, r, request) })
			field := place.NewField(p)
			if len(p.Pieces) != 5 || request.Different && len(field.Kinds) != 5 {
				t.Errorf("%s, seed %d: %d pieces of %d kinds", board, seed, len(p.Pieces), len(field.Kinds))
			}
			for _, kind := range field.Kinds {
				if kind.Area < 4 || kind.Area > 7 || !field.Connected(kind) {
					t.Errorf("%s, seed %d: a piece of %d cells, connected: %v", board, seed, kind.Area, field.Connected(kind))
				}
			}
		}
	}
}

func TestLargeBoardsAreCutAsAsked(t *testing.T) {
	for _, lattice := range []puzzle.Lattice{puzzle.Square, puzzle.Hex, puzzle.Triangle} {
		for _, size := range []int{5, 120} {
			p, err := generate.Pieces(search.NewRun(t.Context(), 1, 1<<30, 1), rules(t, lattice, "40x30", puzzle.Flip), generate.Request{Smallest: size - 1, Largest: size})
			if err != nil {
				t.Fatal(err)
			}
			field, area := place.NewField(p), 0
			for _, kind := range field.Kinds {
				if area += kind.Area * len(kind.Pieces); kind.Area < size-1 || kind.Area > size || !field.Connected(kind) {
					t.Errorf("%s: a piece of %d cells, connected: %v", lattice, kind.Area, field.Connected(kind))
				}
			}
			if area != 1200 {
				t.Errorf("%s: the pieces have %d cells", lattice, area)
			}
		}
	}
}

func TestJigsawsAreAsAsked(t *testing.T) {
	for seed := range uint64(36) {
		r := rules(t, puzzle.Square, "###/###/##.", []puzzle.Turn{puzzle.Flip, puzzle.Rotate, puzzle.NoTurn}[seed%3])
		r.Border = []string{puzzle.FlatBorder, puzzle.FreeBorder, "sky"}[seed/3%3]
		r.Fit = []puzzle.JoinRule{puzzle.Equal, puzzle.Opposite}[seed/9%2]
		p := made(t, seed, seed < 18, func(run search.Run) (*puzzle.Puzzle, error) { return generate.Jigsaw(run, r, 9, seed < 18) })
		if len(p.Tiles) != 8 || p.Fit != r.Fit || p.Border != r.Border {
			t.Errorf("seed %d: %+v", seed, p)
		}
	}
}

func TestImpossibleRequestsSayWhy(t *testing.T) {
	for want, request := range map[string]generate.Request{
		"cannot be cut into 66":      {Pieces: 66},
		"4 cells cannot add up":      {Smallest: 4, Largest: 4},
		"at least 11 and at most 16": {Pieces: 3, Smallest: 4, Largest: 6},
		"at most 12 different ones":  {Smallest: 5, Largest: 5, Different: true},
	} {
		_, err := generate.Pieces(search.NewRun(t.Context(), 1, 1<<30, 0), rules(t, puzzle.Square, "13x5", ""), request)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", request, err, want)
		}
	}
}

func TestAHopelessSearchStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := generate.Pieces(search.NewRun(ctx, 1, 1<<30, 0), rules(t, puzzle.Square, "4x4", ""), generate.Request{Smallest: 2, Largest: 2, Unique: true})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
