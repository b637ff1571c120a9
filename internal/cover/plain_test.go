package cover

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/search"
	verifier "github.com/inlay/inlay/internal/verify"
	"github.com/inlay/inlay/puzzle"
)

// coverPlain covers a rectangle, with every side so many times as long, and verifies the answer.
func coverPlain(t *testing.T, solve func(search.Run, *puzzle.Puzzle) (*puzzle.Answer, error), p puzzle.Puzzle, width, height, unit int) (*puzzle.Answer, error) {
	t.Helper()
	catalog := *p.Catalog
	catalog.Parts, catalog.MaxWidth, catalog.MaxHeight = slices.Clone(catalog.Parts), catalog.MaxWidth*unit, catalog.MaxHeight*unit
	for i, part := range catalog.Parts {
		catalog.Parts[i].Width, catalog.Parts[i].Height = part.Width*unit, part.Height*unit
	}
	p.Board, _ = puzzle.Box(width*unit, height*unit, 1)
	p.Catalog = &catalog
	checked, err := gate.Pass(&p)
	if err != nil {
		return nil, err
	}
	answer, err := solve(search.NewRun(t.Context(), 1, 1<<30, 0), checked.Puzzle)
	if err != nil || answer.Status == puzzle.Impossible {
		return answer, err
	}
	for _, tile := range answer.Placements {
		if tile.Piece != words.Size(tile.Rect.Width, tile.Rect.Height) {
			t.Fatalf("a tile is %+v", tile)
		}
	}
	return answer, verifier.New(checked).Answer(answer)
}

func TestAPlainRectangleHasTheSameAnswerByCoordinatesAsByCells(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for i := range 150 {
		p := puzzle.Puzzle{Goal: puzzle.Fewest, Turn: []puzzle.Turn{puzzle.NoTurn, puzzle.Rotate}[rng.IntN(2)], Catalog: &puzzle.Catalog{}}
		if rng.IntN(2) == 0 {
			p.Catalog.MaxWidth, p.Catalog.MaxHeight = 2+rng.IntN(5), 2+rng.IntN(5)
		}
		units := []int{1}
		switch i % 5 {
		case 0:
			p.Catalog.Family = puzzle.Squares
		case 1:
			p.Catalog.Family = puzzle.Rectangles
		default:
			p.Goal, units = []puzzle.Goal{puzzle.Fewest, puzzle.Cheapest}[i%2], []int{1, 100_000_000}
			for _, n := range rng.Perm(5)[:3] {
				part := puzzle.Part{Width: 1 + rng.IntN(n+1), Height: n + 1, Cost: new(puzzle.Amount(500 * (1 + rng.IntN(30))))}
				if rng.IntN(3) == 0 {
					part.Stock = new(rng.IntN(6))
				}
				p.Catalog.Parts = append(p.Catalog.Parts, part)
			}
		}
		width, height := 1+rng.IntN(9), 1+rng.IntN(9)
		want, err := coverPlain(t, Bitmap, p, width, height, 1)
		if err != nil {
			continue // the catalogue has nothing within the largest size
		}
		said := func(a *puzzle.Answer) [4]string {
			text := [4]string{string(a.Status)}
			for i, amount := range []*puzzle.Amount{a.Value, a.Bound, a.Greedy} {
				if amount != nil {
					text[i+1] = amount.String()
				}
			}
			return text
		}
		for _, unit := range units {
			got, err := coverPlain(t, Solve, p, width, height, unit)
			if err != nil {
				t.Fatalf("%dx%d in units of %d, %+v: %v", width, height, unit, p.Catalog, err)
			}
			if said(got) != said(want) {
				t.Fatalf("%dx%d in units of %d, %+v: got %v, want %v", width, height, unit, p.Catalog, said(got), said(want))
			}
		}
	}
}

func TestAPlainRectangleOfTooManyTilesIsRefused(t *testing.T) {
	for _, catalog := range []*puzzle.Catalog{
		{Family: puzzle.Squares}, {Family: puzzle.Rectangles, MaxWidth: 9, MaxHeight: 9}, {Parts: []puzzle.Part{{Width: 1, Height: 1}}},
	} {
		_, err := coverPlain(t, Solve, puzzle.Puzzle{Goal: puzzle.Fewest, Catalog: catalog}, 1_000_000_000, 7, 1)
		if err == nil || !strings.Contains(err.Error(), "past the limit of 4194304") {
			t.Errorf("%+v: got %v", catalog, err)
		}
	}
}
