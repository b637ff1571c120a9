package inlay_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/design/position"
	"github.com/inlay/inlay/puzzle"
)

const anyDominoes = "\n[[piece]]\nname = 'D'\nshape = '##'\ncount = 'any'"

// toys are small puzzles of every sort of rule.
var toys = []string{
	"soma", "nine-cards", "prism-hexagon", "rhombic-cube", "dominoes-torus", "tetrahexes-4x7",
	"board = '6x4'\nstart = 'DD'" + anyDominoes,
	"board = '5x4'\n[[sets]]\nname = 'pentominoes'\ncount = [0, 1]",
	"board = '7x3'\ngaps = true\nsets = ['tetrominoes']",
	"board = 'pyramid 3'" + anyDominoes,
	"board = '3x2'\nborder = 'free'\ntiles = ['a b c d', 'a b c d', 'b a d c', 'c c a b', 'd a b b', 'a d d c', 'b c a a']\n[[clue]]\ntile = 2\nat = [0, 0]",
}

func loadToy(t *testing.T, text string) *puzzle.Puzzle {
	t.Helper()
	p, err := inlay.Load(text, inlay.LoadOptions{})
	if strings.Contains(text, "=") {
		p, err = inlay.Read(strings.NewReader(text), "toy.toml", inlay.LoadOptions{})
	}
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestEachChallengeHasOneSolution(t *testing.T) {
	for _, text := range toys {
		p := loadToy(t, text)
		booklet, err := inlay.Challenges(t.Context(), p, 5, inlay.Options{})
		if err != nil || booklet.Answer.Status != puzzle.Solved || len(booklet.Challenges) != 5 {
			t.Fatalf("%s: got %+v, %v", text, booklet.Answer, err)
		}
		for i, c := range booklet.Challenges {
			start := position.With(p, c.Laid)
			count, err := inlay.Count(t.Context(), start, inlay.Options{Symmetry: inlay.NoSymmetry})
			if err != nil || count.Total.Int64() != 1 || inlay.Check(start, c.Solution) != nil {
				t.Errorf("%s: %v has %+v, %v", text, c.Laid, count, err)
			}
			if left := len(c.Solution.Placements) - len(c.Laid); left < 2 || c.Grade < float64(left) || i > 0 && c.Grade < booklet.Challenges[i-1].Grade {
				t.Errorf("%s: number %d leaves %d pieces, and has the grade %v", text, i+1, left, c.Grade)
			}
			if len(c.Laid) < len(position.Laid(p)) || inlay.Check(p, c.Solution) != nil {
				t.Errorf("%s: %v has moved the puzzle's own pieces", text, c.Laid)
			}
		}
		if err := inlay.DrawBooklet(new(bytes.Buffer), p, booklet, inlay.DrawOptions{}); err != nil {
			t.Errorf("%s: %v", text, err)
		}
	}
}

// A strip of four dominoes can lose two that touch at an end or in the middle, three, or all.
func TestChallengesThatAreAlikeCountOnce(t *testing.T) {
	booklet, err := inlay.Challenges(t.Context(), loadToy(t, "board = '8x1'"+anyDominoes), 10, inlay.Options{})
	if err != nil || booklet.Answer.Status != puzzle.Stopped || len(booklet.Challenges) != 4 {
		t.Fatalf("got %+v and %d challenges, %v", booklet.Answer, len(booklet.Challenges), err)
	}
	want := `{"grade":4,"laid":[],"solution":[{"piece":"D","rect":[0,0,2,1]},`
	if text, err := json.Marshal(booklet); err != nil || !strings.Contains(string(text), want) || strings.Contains(string(text), "placements") {
		t.Errorf("got %s, %v", text, err)
	}
}

func TestChallengesHangOnlyOnTheSeed(t *testing.T) {
	made := func(seed uint64, threads int) []inlay.Challenge {
		booklet, err := inlay.Challenges(t.Context(), loadToy(t, "soma"), 6, inlay.Options{Seed: seed, Threads: threads})
		if err != nil {
			t.Fatal(err)
		}
		return booklet.Challenges
	}
	if one := made(1, 1); !reflect.DeepEqual(one, made(1, 3)) || reflect.DeepEqual(one, made(2, 1)) {
		t.Error("the same seed must give the same challenges, and another seed others")
	}
}

func TestRandomSolutionsDifferWithTheSeed(t *testing.T) {
	windows := []string{"board = '20x20'" + anyDominoes, "board = '30x30'\ngaps = true\n[[piece]]\nshape = '##/#.'\ncount = 150\n[[piece]]\nshape = '3x1'\ncount = [20, 40]"}
	for _, text := range slices.Concat(toys, windows) {
		p, seen := loadToy(t, text), map[string]bool{}
		for seed := range uint64(6) {
			answer, err := inlay.Random(t.Context(), p, inlay.Options{Seed: seed, Threads: 1})
			if err != nil || inlay.Check(p, answer) != nil {
				t.Fatalf("%s: got %+v, %v", text, answer, err)
			}
			layout, _ := answer.MarshalJSON()
			seen[fmt.Sprint(layout)] = true
		}
		if len(seen) < 3 {
			t.Errorf("%s: six seeds gave %d solutions", text, len(seen))
		}
	}
}

// Dominoes of 200 by 100 have the challenges of any others, at their own size.
func TestChallengesAtRealSizes(t *testing.T) {
	p := loadToy(t, "board = '600x400'\n[[piece]]\nshape = '200x100'\ncount = 12")
	booklet, err := inlay.Challenges(t.Context(), p, 8, inlay.Options{NoCells: true})
	if err != nil || len(booklet.Challenges) != 8 {
		t.Fatalf("got %+v, %v", booklet, err)
	}
	small := loadToy(t, "board = '6x4'\n[[piece]]\nshape = '2x1'\ncount = 12")
	for _, c := range booklet.Challenges {
		var laid []puzzle.Placement
		for _, piece := range c.Laid {
			b, _ := piece.AsBox()
			laid = append(laid, puzzle.Placement{Piece: piece.Piece, Rect: puzzle.Rect{X: b.X / 100, Y: b.Y / 100, Width: b.Width / 100, Height: b.Height / 100}})
		}
		count, err := inlay.Count(t.Context(), position.With(small, laid), inlay.Options{})
		if err != nil || count.Total.Int64() != 1 || inlay.Check(p, c.Solution) != nil {
			t.Errorf("%v has %+v, %v", laid, count, err)
		}
	}
}

func TestHintOfAPieceThatFillsATorus(t *testing.T) {
	advice, err := inlay.Hint(t.Context(), loadToy(t, "board = '2x2'\nwrap = 'xy'\n[[piece]]\nname = 'O'\nshape = '2x2'"), inlay.Options{})
	if err != nil || len(advice.Answer.Placements) != 1 || advice.Answer.Placements[0].Piece != "O" {
		t.Errorf("got %+v, %v", advice, err)
	}
}

// The easy rungs of one solution are soon enough in number, but they are not the booklet that the seed stands for.
func TestChallengesThatWereCutShortSaySo(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	stop := func(inlay.Progress) { cancel() }
	booklet, err := inlay.Challenges(ctx, loadToy(t, "board = '60x60'"+anyDominoes), 1, inlay.Options{Threads: 1, Progress: stop})
	if err != nil || booklet.Answer.Status != puzzle.Stopped {
		t.Errorf("got %+v, %v", booklet, err)
	}
}

func TestABookletStatesTheRulesThatItsPicturesDoNotShow(t *testing.T) {
	for name, want := range map[string]string{"macmahon-triangles": "on the rim must be", "tetravex": "may not be turned.", "one-sided-pentominoes-3x30": "may not be turned over", "soma": ""} {
		var svg strings.Builder
		if err := inlay.DrawBooklet(&svg, loadToy(t, name), new(inlay.Booklet), inlay.DrawOptions{}); err != nil {
			t.Fatal(err)
		}
		if text := svg.String(); !strings.Contains(text, want) || want == "" && strings.Contains(text, "turned") {
			t.Errorf("the booklet of %s should have the rule %q", name, want)
		}
	}
}
