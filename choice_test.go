package inlay_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

func figures(a *puzzle.Answer) string { return fmt.Sprint(a.Total, a.Distinct) }

// These are too large for the plain solver, and large enough for a sweep or for threads to share the search.
func TestEachSubsetHasTheCountOfItsPieces(t *testing.T) {
	const sampled = 12
	for _, text := range []string{
		"board = '4x7'\nsets = [{ name = 'one-sided-tetrominoes', count = 'any' }]",
		"board = '4x8'\nsets = [{ name = 'one-sided-tetrominoes', count = [0, 3], without = 'Z' }, { name = 'dominoes', count = [0, 2] }]",
		"board = '5x5'\nsets = [{ name = 'one-sided-pentominoes', count = [0, 1] }]",
		"board = '3x8'\nsets = [{ name = 'pentominoes', only = 'L' }, { name = 'trominoes', count = 'any' }, { name = 'monominoes', count = [0, 4] }]",
		anyNumberOf("2x300", "#", "##"),
	} {
		p := load(t, text)
		whole, subsets, err := inlay.CountSubsets(t.Context(), p, inlay.Options{Threads: 2})
		if err != nil {
			t.Fatal(err)
		}
		if want := must(inlay.Count(t.Context(), p, inlay.Options{})); figures(whole) != figures(want) {
			t.Errorf("%s: got %s, want %s", text, figures(whole), figures(want))
		}
		p = must(inlay.Validate(p))
		for i := 0; i < len(subsets); i += 1 + len(subsets)/sampled {
			for k, piece := range p.Pieces {
				others := slices.DeleteFunc(slices.Clone(subsets[i].Pieces), func(name string) bool { return name == piece.Name })
				p.Pieces[k].Count = puzzle.Exactly(len(subsets[i].Pieces) - len(others))
			}
			if got, want := fmt.Sprint(subsets[i].Total, subsets[i].Distinct), figures(must(inlay.Count(t.Context(), p, inlay.Options{}))); got != want {
				t.Errorf("%s: %v has %s, want %s", text, subsets[i].Pieces, got, want)
			}
		}
	}
}

func TestASweepAndASearchFindTheSameSubsets(t *testing.T) {
	p := load(t, "board = '4x8'\nsets = [{ name = 'one-sided-tetrominoes', count = 'any' }]")
	var trace inlay.Trace
	_, swept, _ := inlay.CountSubsets(t.Context(), p, inlay.Options{Trace: &trace})
	_, searched, _ := inlay.CountSubsets(must(search.SwitchOff(t.Context(), search.Frontier.Name)), p, inlay.Options{})
	if len(swept) == 0 || fmt.Sprint(swept) != fmt.Sprint(searched) || !strings.Contains(trace.String(), "\n  frontier") {
		t.Errorf("%d subsets by a sweep and %d by a search, after\n%v", len(swept), len(searched), &trace)
	}
}

func TestStoppedSubsetsHaveOnlyWhatWasFound(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	answer, subsets, err := inlay.CountSubsets(ctx, load(t, "board = '10x6'\nsets = [{ name = 'hexominoes', count = [0, 1] }]"), inlay.Options{
		Threads: 1,
		Progress: func(progress inlay.Progress) {
			if progress.Found.Sign() > 0 {
				cancel()
			}
		},
	})
	if err != nil || answer.Status != puzzle.Stopped || answer.Total != nil {
		t.Fatalf("got %+v, %v", answer, err)
	}
	sum := new(big.Int)
	for _, subset := range subsets {
		if sum.Add(sum, subset.Found); subset.Total != nil || subset.Distinct != nil {
			t.Fatalf("got %+v", subset)
		}
	}
	if sum.Cmp(answer.Found) != 0 {
		t.Errorf("the subsets have %v solutions, and the answer %v", sum, answer.Found)
	}
}

func TestEachTermIsTheCountOfItsBoard(t *testing.T) {
	for _, c := range []struct {
		board, text string
		sides       func(n int) [3]int
	}{
		{"4xN", anyNumberOf("#", "##"), func(n int) [3]int { return [3]int{4, n, 1} }},
		{"(2N+1) x 3", anyNumberOf("#", "##/#.", "###"), func(n int) [3]int { return [3]int{2*n + 1, 3, 1} }},
		{"2x2xn", "lattice = 'cube'\n" + anyNumberOf("#", "##"), func(n int) [3]int { return [3]int{2, 2, n} }},
		{"3xN", anyNumberOf("#", "##") + "\n[[piece]]\nshape = '#'\ncount = 2", func(n int) [3]int { return [3]int{3, n, 1} }},
		{"2xN", "wrap = 'y'\n" + anyNumberOf("#", "##"), func(n int) [3]int { return [3]int{2, n, 1} }},
	} {
		p, next := load(t, c.text), 1
		for term, err := range inlay.CountSequence(t.Context(), p, c.board, 1, 24, inlay.Options{}) {
			if err != nil || term.N != next {
				t.Fatalf("%s: got term %d, %v", c.board, term.N, err)
			}
			alone, sides := *p, c.sides(term.N)
			alone.Board = must(puzzle.Box(sides[0], sides[1], sides[2]))
			if want := must(inlay.Count(t.Context(), &alone, inlay.Options{})); figures(term.Answer) != figures(want) {
				t.Errorf("%s: term %d is %s, want %s", c.board, term.N, figures(term.Answer), figures(want))
			}
			next++
		}
		if next != 25 {
			t.Errorf("%s: the terms ended before %d", c.board, next)
		}
	}
}

func TestAStoppedSequenceEndsWithAStoppedTerm(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var statuses []puzzle.Status
	for term, err := range inlay.CountSequence(ctx, load(t, anyNumberOf("#", "##")), "2Nx2N", 1, 100, inlay.Options{}) {
		if err != nil {
			t.Fatal(err)
		}
		if statuses = append(statuses, term.Answer.Status); term.N == 2 {
			cancel()
		}
	}
	if want := []puzzle.Status{puzzle.Counted, puzzle.Counted, puzzle.Stopped}; !slices.Equal(statuses, want) {
		t.Errorf("got %v", statuses)
	}
}

func TestVerbsWithNoStatusSayThatTheyWereStopped(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, generating := inlay.Generate(ctx, &puzzle.Puzzle{Board: must(puzzle.Box(8, 8, 1))}, inlay.GenerateOptions{Pieces: 12, Unique: true})
	_, square := inlay.ReconstructSquareContext(ctx, 2, []string{"##"}, []string{"##"})
	_, jigsaw := inlay.SolveJigsawContext(ctx, 1, 2, slices.Repeat([]puzzle.Tile{{Top: "a", Right: "0", Bottom: "0", Left: "0"}}, 2))
	for i, err := range []error{generating, square, jigsaw} {
		if !errors.Is(err, inlay.ErrStopped) || !errors.Is(err, context.Canceled) {
			t.Errorf("verb %d: got %v", i, err)
		}
	}
}

func TestALaidTileSaysWhichItIsAndHowItTurned(t *testing.T) {
	p := must(inlay.Generate(t.Context(), &puzzle.Puzzle{Board: must(puzzle.Box(4, 3, 1))}, inlay.GenerateOptions{Jigsaw: true}))
	used := map[int]bool{}
	for _, tile := range slices.Concat(must(inlay.SolveJigsawContext(t.Context(), 3, 4, p.Tiles))...) {
		if used[tile.Index] = true; p.Tiles[tile.Index].In(puzzle.Pose{Turns: tile.Turns}) != tile.Sides {
			t.Errorf("got %+v for %v", tile, p.Tiles[tile.Index])
		}
	}
	if len(used) != len(p.Tiles) {
		t.Errorf("%d tiles were laid", len(used))
	}
}

func TestMistakenCallsAreTheCallersFault(t *testing.T) {
	rules := &puzzle.Puzzle{Board: must(puzzle.Box(4, 4, 1))}
	generate := func(rules *puzzle.Puzzle, opts inlay.GenerateOptions) error {
		_, err := inlay.Generate(t.Context(), rules, opts)
		return err
	}
	sequence := func(p *puzzle.Puzzle) (err error) {
		for _, err = range inlay.CountSequence(t.Context(), p, "4xN", 1, 2, inlay.Options{}) {
		}
		return err
	}
	_, unread := new(inlay.Mosaic).Plan(t.Context(), inlay.Options{})
	for i, err := range []error{
		generate(nil, inlay.GenerateOptions{Pieces: 4}),
		generate(rules, inlay.GenerateOptions{}),
		generate(rules, inlay.GenerateOptions{Pieces: -1}),
		generate(rules, inlay.GenerateOptions{Largest: 4}),
		generate(rules, inlay.GenerateOptions{Pieces: 4, Jigsaw: true}),
		generate(&puzzle.Puzzle{Board: rules.Board, Lattice: "cubic"}, inlay.GenerateOptions{Pieces: 4}),
		generate(&puzzle.Puzzle{Board: new(puzzle.Shape)}, inlay.GenerateOptions{Pieces: 4}),
		generate(&puzzle.Puzzle{Board: rules.Board, Lattice: puzzle.Hex}, inlay.GenerateOptions{Jigsaw: true}),
		sequence(nil),
		sequence(&puzzle.Puzzle{Lattice: "cubic"}),
		inlay.Write(io.Discard, nil, ""),
		inlay.Write(io.Discard, load(t, "soma"), "yaml"),
		unread,
		new(inlay.MosaicPlan).WritePreview(io.Discard),
	} {
		if _, usersFault := errors.AsType[*puzzle.Error](err); !usersFault {
			t.Errorf("call %d: got %v", i, err)
		}
	}
}
