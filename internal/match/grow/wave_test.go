package grow

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/match/jigsaw/jigsawtest"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/internal/verify"
	"github.com/inlay/inlay/puzzle"
)

// waved returns what waves make of a puzzle, after the verifier has passed it.
func waved(t *testing.T, p *puzzle.Puzzle, threads int, seed uint64) jigsaw.Layout {
	t.Helper()
	run := search.NewRun(t.Context(), threads, 0, seed)
	j, err := jigsaw.NewWithin(run, p)
	if err != nil {
		t.Fatal(err)
	}
	layout := indexOf(j.Square()).byWaves(run, math.MaxUint64)
	if layout != nil {
		if err := verify.Answer(p, j.Answer(layout)); err != nil {
			t.Fatal(err)
		}
	}
	return layout
}

func TestWavesFillRectanglesUnderEveryRule(t *testing.T) {
	for _, test := range []struct {
		name                  string
		width, height, labels int
		rules                 func(*puzzle.Puzzle)
	}{
		{"tabs", 70, 60, 300, func(p *puzzle.Puzzle) { p.Fit = puzzle.Opposite }},
		{"tall", 20, 210, 800, func(*puzzle.Puzzle) {}},
		{"flipping", 80, 52, 2000, func(p *puzzle.Puzzle) { p.Turn = puzzle.Flip }},
		{"no turning", 80, 52, 300, func(p *puzzle.Puzzle) { p.Turn = puzzle.NoTurn }},
		{"a border that is inside too", 64, 64, 900, func(p *puzzle.Puzzle) { p.Border = "7" }},
	} {
		for seed := range uint64(4) {
			p := jigsawtest.Box(test.width, test.height)
			test.rules(p)
			poses := jigsawtest.Cut(rand.New(rand.NewPCG(seed, 0)), p, test.labels)
			if seed%2 == 1 {
				p.Clues = []puzzle.Clue{{Tile: 1, Pose: poses[0]}}
			}
			if waved(t, p, 1, seed) == nil {
				t.Errorf("%s, seed %d: no layout", test.name, seed)
			}
		}
	}
}

func TestWavesUseNoTileTwice(t *testing.T) {
	// Two inner tiles of this picture are equal, and one of them is lost.
	const side = 64
	p := jigsawtest.Box(side, side)
	p.Turn = puzzle.NoTurn
	poses := jigsawtest.Cut(rand.New(rand.NewPCG(1, 0)), p, 5000)
	at := func(x, y int) *puzzle.Tile {
		return &p.Tiles[slices.IndexFunc(poses, func(pose puzzle.Pose) bool { return pose.At == puzzle.Cell{X: x, Y: y} })]
	}
	twin := *at(10, 10)
	*at(30, 30), at(30, 29).Bottom, at(31, 30).Left, at(30, 31).Top, at(29, 30).Right = twin, twin.Top, twin.Right, twin.Bottom, twin.Left
	if waved(t, p, 1, 0) == nil {
		t.Fatal("no layout with both twins")
	}
	*at(30, 30) = puzzle.Tile{Top: "a", Right: "b", Bottom: "c", Left: "d"}
	if waved(t, p, 1, 0) != nil {
		t.Error("a layout with one twin")
	}
}

func TestWavesAreTheSameOnAnyThreads(t *testing.T) {
	p := jigsawtest.Box(200, 180)
	jigsawtest.Cut(rand.New(rand.NewPCG(1, 0)), p, 3000)
	if one, two := waved(t, p, 1, 0), waved(t, p, 2, 0); one == nil || !slices.Equal(one, two) {
		t.Errorf("the layouts of %d and %d cells differ", len(one), len(two))
	}
}

func TestWavesStop(t *testing.T) {
	p := jigsawtest.Box(64, 64)
	jigsawtest.Cut(rand.New(rand.NewPCG(1, 0)), p, 5000)
	x := indexOf(jigsaw.New(p).Square())
	ctx, cancel := context.WithCancel(t.Context())
	run := search.NewRun(ctx, 1, 0, 0)
	if x.byWaves(run, 1000) != nil {
		t.Error("a layout with too few look-ups")
	}
	cancel()
	if x.byWaves(run, math.MaxUint64) != nil {
		t.Error("a layout after the run ended")
	}
}
