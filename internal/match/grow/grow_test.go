package grow

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/match/jigsaw/jigsawtest"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// looks writes a layout as the reference solver does.
func looks[F ~int32](j *jigsaw.Square, faces []F) string {
	var l jigsawtest.Layout
	for _, face := range faces {
		l.Tiles = append(l.Tiles, tileOf(j, jigsaw.Face(face)))
	}
	return l.Looks()
}

func tileOf(j *jigsaw.Square, face jigsaw.Face) puzzle.Tile {
	s := j.Sides(face)
	return puzzle.Tile{Top: j.Names[s[0]], Right: j.Names[s[1]], Bottom: j.Names[s[2]], Left: j.Names[s[3]]}
}

// list searches a subproblem in short turns, and splits it at random moments.
func list(rng *rand.Rand, x *Index, sub search.Subproblem) (found []string) {
	c := x.Cursor(func(faces []int32, _ int) bool {
		found = append(found, looks(x.jigsaw, faces))
		return true
	})
	for subs := []search.Subproblem{sub}; len(subs) > 0; subs = subs[1:] {
		c.Start(subs[0])
		for done := false; !done; {
			if _, _, done = c.Advance(1 + rng.Uint64N(8)); !done && rng.IntN(4) == 0 {
				if part, ok := c.Split(); ok {
					subs = append(subs, part)
				}
			}
		}
	}
	slices.Sort(found)
	return found
}

func randomChoices(rng *rand.Rand, j *jigsaw.Square, n int) (choices []jigsaw.Choice) {
	for range n {
		faces := slices.Collect(j.Faces(rng.Int32N(int32(len(j.Kinds)))))
		choices = append(choices, jigsaw.Choice{Cell: rng.Int32N(int32(len(j.Cells))), Face: faces[rng.IntN(len(faces))]})
	}
	return choices
}

func checkAgainstReference(t *testing.T, rng *rand.Rand, p *puzzle.Puzzle) {
	t.Helper()
	j, perfect := jigsaw.New(p).Square(), jigsawtest.Perfect(p)
	x := indexOf(j)
	for round := range 4 {
		taken, barred := randomChoices(rng, j, rng.IntN(round+1)), randomChoices(rng, j, 2*round)
		var want []string
		for _, l := range perfect {
			made := func(c jigsaw.Choice) bool { return l.Tiles[c.Cell] == tileOf(j, c.Face) }
			if !slices.ContainsFunc(barred, made) && !slices.ContainsFunc(taken, func(c jigsaw.Choice) bool { return !made(c) }) {
				want = append(want, l.Looks())
			}
		}
		slices.Sort(want)
		sub := search.Subproblem{Taken: jigsaw.Pairs(nil, taken...), Barred: jigsaw.Pairs(nil, barred...)}
		if got := list(rng, x, sub); !slices.Equal(got, want) {
			t.Fatalf("%+v, %+v: listed %d layouts, want %d", p, sub, len(got), len(want))
		}
		layout, decided, err := x.Find(search.NewRun(t.Context(), 1, 0, rng.Uint64()), sub, search.Unlimited)
		if err != nil || !decided || layout == nil && len(want) > 0 || layout != nil && !slices.Contains(want, looks(j, layout)) {
			t.Fatalf("%+v, %+v: Find gave %v, %v, %v among %d layouts", p, sub, layout, decided, err, len(want))
		}
	}
}

// isLoose reports whether tiles fit in so many ways that the reference would take long.
func isLoose(p *puzzle.Puzzle) bool {
	ways := 1
	j := jigsaw.New(p).Square()
	for cell := range j.Cells {
		ways *= max(len(p.Tiles)-cell, 1) * int(j.PoseCount())
	}
	return ways > 100_000 && (p.Border != puzzle.FlatBorder || len(j.Kinds) < 4)
}

func TestAgreesWithReferenceUnderEveryRule(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for range 2000 {
		if p := jigsawtest.Small(rng); !isLoose(p) {
			checkAgainstReference(t, rng, p)
		}
	}
}

func TestJumpsLoseNoLayout(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 0))
	for range 60 {
		p := jigsawtest.Box(4, 3)
		jigsawtest.Cut(rng, p, 4+rng.IntN(2))
		jigsawtest.Spoil(rng, &p.Tiles[0], puzzle.UnknownSide)
		checkAgainstReference(t, rng, p)
	}
}

func TestLongBlameKeepsEveryDepth(t *testing.T) {
	b := blame{floor: given}
	for depth := range int32(3 * maxBlamed) {
		b.add(2 * depth)
	}
	if len(b.depths) > maxBlamed {
		t.Errorf("%d depths are listed", len(b.depths))
	}
	for depth := int32(6*maxBlamed - 1); depth >= 0; depth-- {
		if !b.take(depth) && depth%2 == 0 {
			t.Fatalf("depth %d was lost", depth)
		}
	}
}

func TestFindsLargeLayoutsInFewNodes(t *testing.T) {
	opposite := func(p *puzzle.Puzzle) { p.Fit = puzzle.Opposite }
	free := func(p *puzzle.Puzzle) { p.Border = puzzle.FreeBorder }
	for _, test := range []struct {
		name                  string
		width, height, labels int
		rules                 func(*puzzle.Puzzle)
		unknown               int
		nodes                 uint64
	}{
		{"tabs", 100, 100, 200, opposite, 0, 20_000},
		{"fewer labels", 100, 100, 140, opposite, 0, 40_000},
		{"unknown sides", 60, 60, 500, opposite, 100, 50_000},
		{"strip", 3000, 2, 2000, opposite, 0, 20_000},
		{"flipping", 80, 50, 600, func(p *puzzle.Puzzle) { p.Turn = puzzle.Flip }, 0, 20_000},
		{"no turning", 80, 50, 150, func(p *puzzle.Puzzle) { p.Turn = puzzle.NoTurn }, 0, 20_000},
		{"free border", 120, 70, 1000, free, 0, 100_000},
		{"few kinds", 20, 20, 3, func(*puzzle.Puzzle) {}, 0, 500_000},
	} {
		rng := rand.New(rand.NewPCG(3, 0))
		p := jigsawtest.Box(test.width, test.height)
		test.rules(p)
		jigsawtest.Cut(rng, p, test.labels)
		for tile := range test.unknown {
			jigsawtest.Spoil(rng, &p.Tiles[tile], puzzle.UnknownSide)
		}
		j := jigsaw.New(p).Square()
		layout, _, err := indexOf(j).backtrack(search.NewRun(t.Context(), 1, 0, 0), search.Whole, test.nodes)
		if joins := 2*len(j.Cells) - test.width - test.height; err != nil || layout == nil || j.Value(layout) != joins {
			t.Errorf("%s: no perfect layout in %d nodes (%v)", test.name, test.nodes, err)
		}
	}
}

func TestFindStopsUndecided(t *testing.T) {
	p := jigsawtest.Box(16, 16)
	jigsawtest.Cut(rand.New(rand.NewPCG(4, 0)), p, 17)
	x := indexOf(jigsaw.New(p).Square())
	ctx, cancel := context.WithCancel(t.Context())
	run := search.NewRun(ctx, 1, 0, 0)
	if got := fmt.Sprint(x.Find(run, search.Whole, 1000*NodeEffort)); got != "[] false <nil>" {
		t.Errorf("out of nodes, Find gave %s", got)
	}
	cancel()
	if _, decided, err := x.Find(run, search.Whole, search.Unlimited); decided || !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled, Find gave %v, %v", decided, err)
	}
}

func indexOf(j *jigsaw.Square) *Index {
	x, _ := New(search.NewRun(context.Background(), 1, 0, 0), j)
	return x
}
