package cluster

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/match/jigsaw/jigsawtest"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/internal/testkit/countdown"
	"github.com/inlay/inlay/puzzle"
)

// A mishap says how to make a jigsaw, and what shares of its tiles then suffer.
type mishap struct {
	name                         string
	width, height, labels        int
	lost, mistyped, unread, more float64
	clues                        int
	rules                        func(*puzzle.Puzzle)
}

// cut returns the jigsaw and the value of its true layout.
func (m mishap) cut(seed uint64) (*jigsaw.Square, int) {
	rng := rand.New(rand.NewPCG(seed, 1))
	p := jigsawtest.Box(m.width, m.height)
	p.Fit = puzzle.Opposite
	if m.rules != nil {
		m.rules(p)
	}
	poses := jigsawtest.Cut(rng, p, m.labels)
	whole := p.Tiles
	p.Tiles = slices.Clone(whole[:len(whole)-int(m.lost*float64(len(whole)))])
	for i := range p.Tiles {
		if rng.Float64() < m.mistyped {
			jigsawtest.Spoil(rng, &p.Tiles[i], jigsawtest.Label(rng, p, m.labels))
		}
		if rng.Float64() < m.unread {
			jigsawtest.Spoil(rng, &p.Tiles[i], puzzle.UnknownSide)
		}
		p.Clues = append(p.Clues, puzzle.Clue{Tile: i + 1, Pose: poses[i]})
	}
	truth := jigsaw.New(p).Square()
	p.Clues = p.Clues[:m.clues]
	for range int(m.more * float64(len(whole))) {
		label := func() string { return jigsawtest.Label(rng, p, m.labels) }
		p.Tiles = append(p.Tiles, puzzle.Tile{Top: label(), Right: label(), Bottom: label(), Left: label()})
	}
	return jigsaw.New(p).Square(), truth.Value(truth.NewLayout())
}

func free(p *puzzle.Puzzle) { p.Border = puzzle.FreeBorder }

// islands cuts the board in two, and makes a hole in one part.
func islands(p *puzzle.Puzzle) {
	for _, c := range slices.Collect(p.Board.Cells()) {
		if c.X == 24 || (c.X-10)*(c.X-10)+(c.Y-12)*(c.Y-12) < 30 || c.X+c.Y > 55 {
			_ = p.Board.Set(c, "")
		}
	}
}

var mishaps = []mishap{
	{name: "damaged", width: 60, height: 60, labels: 2000, lost: 0.05, mistyped: 0.02},
	{name: "badly damaged", width: 40, height: 25, labels: 300, lost: 0.15, mistyped: 0.05},
	{name: "small", width: 10, height: 8, labels: 30, lost: 0.05, mistyped: 0.02},
	{name: "middling labels", width: 30, height: 30, labels: 80, lost: 0.05, mistyped: 0.02},
	{name: "few labels", width: 20, height: 20, labels: 33, lost: 0.05, mistyped: 0.02},
	{name: "few labels, oblong", width: 40, height: 20, labels: 60, lost: 0.05, mistyped: 0.02},
	{name: "narrow", width: 50, height: 4, labels: 300, lost: 0.05, mistyped: 0.02},
	{name: "unreadable", width: 30, height: 20, labels: 300, lost: 0.05, unread: 0.3},
	{name: "spare tiles", width: 30, height: 20, labels: 300, mistyped: 0.05, more: 0.2},
	{name: "free", width: 40, height: 25, labels: 300, lost: 0.15, mistyped: 0.05, rules: free},
	{name: "free with clues", width: 30, height: 30, labels: 300, lost: 0.05, mistyped: 0.02, clues: 2, rules: free},
	{name: "islands", width: 40, height: 25, labels: 300, lost: 0.05, mistyped: 0.02, rules: islands},
	{name: "equal and flipped", width: 30, height: 20, labels: 300, lost: 0.1, mistyped: 0.02, clues: 1,
		rules: func(p *puzzle.Puzzle) { p.Fit, p.Turn = puzzle.Equal, puzzle.Flip }},
	{name: "grey and unturned", width: 20, height: 30, labels: 100, lost: 0.1, mistyped: 0.02,
		rules: func(p *puzzle.Puzzle) { p.Fit, p.Turn, p.Border = puzzle.Equal, puzzle.NoTurn, "grey" }},
}

func newRun(ctx context.Context) search.Run { return search.NewRun(ctx, 2, 1<<30, 1) }

// improveTo runs rounds until they reach a value or have done some work, and returns the value.
func improveTo(t *testing.T, j *jigsaw.Square, goal int, work uint64) int {
	run := newRun(t.Context())
	x, err := newIndex(run, j)
	if err != nil {
		t.Fatal(err)
	}
	record := jigsaw.NewRecord(j.Jigsaw, math.MaxInt32, func(int, int) {})
	m := newWorker(newTable(run, j, x, 0), record)
	for {
		m.round()
		checkLegal(t, j, m.layout())
		if _, value, _ := record.Best(); value >= goal || m.work > work {
			return value
		}
	}
}

func checkLegal(t *testing.T, j *jigsaw.Square, layout jigsaw.Layout) {
	t.Helper()
	used, laid := make([]int32, len(j.Kinds)), 0
	for _, face := range layout {
		if face != jigsaw.Empty {
			laid++
			used[face.Kind()]++
			if kind := j.Kinds[face.Kind()]; used[face.Kind()] > kind.Count || kind.Poses>>face.Pose()&1 == 0 {
				t.Fatalf("face %d is not to be had", face)
			}
		}
	}
	if want := min(j.TileCount, len(j.Cells)); laid != want {
		t.Fatalf("laid %d tiles, want %d", laid, want)
	}
	for _, clue := range j.Clues {
		if layout[clue.Cell] != clue.Face {
			t.Fatalf("the clue on cell %d has moved", clue.Cell)
		}
	}
}

func TestComesWithinAHundredthOfTheTrueLayout(t *testing.T) {
	seeds := uint64(2)
	if testing.Short() {
		seeds = 1
	}
	for _, m := range mishaps {
		for seed := range seeds {
			j, want := m.cut(seed)
			if got := improveTo(t, j, want-want/100, 3e7); got < want-want/100 {
				t.Errorf("%s, seed %d: reached %d of %d", m.name, seed, got, want)
			}
		}
	}
}

func TestReachesTheBestValueOfSmallJigsaws(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for range 100 {
		p := jigsawtest.Small(rng)
		want, _ := jigsawtest.Best(p)
		if got := improveTo(t, jigsaw.New(p).Square(), want, 2e5); got != want {
			t.Errorf("%+v: reached %d, want %d", p, got, want)
		}
	}
}

func TestSeeksPerfectLayouts(t *testing.T) {
	for _, m := range []mishap{
		{name: "free", width: 30, height: 30, labels: 100, rules: free},
		{name: "unreadable", width: 30, height: 30, labels: 200, unread: 0.4},
	} {
		j, want := m.cut(1)
		seeker, err := NewSeeker(newRun(t.Context()), j)
		if err != nil {
			t.Fatal(err)
		}
		layout := seeker.Seek(3e7 * stepEffort)
		if layout == nil || j.Value(layout) != want {
			t.Fatalf("%s: found no perfect layout", m.name)
		}
		checkLegal(t, j, layout)
	}
}

func TestAnEndInTheMiddleOfBeliefLeavesALegalLayout(t *testing.T) {
	j, _ := mishap{width: 40, height: 40, labels: 80, lost: 0.05}.cut(1)
	salvaged := 0
	for looks := 8; looks < 100; looks *= 3 {
		record := jigsaw.NewRecord(j.Jigsaw, math.MaxInt32, func(int, int) {})
		_ = Improve(search.NewRun(&countdown.Context{Context: t.Context(), Left: looks}, 1, 1<<30, 1), j, record)
		if layout, _, _ := record.Best(); layout != nil {
			checkLegal(t, j, layout)
			salvaged++
		}
	}
	if salvaged == 0 {
		t.Error("no layout was offered")
	}
}

func TestImproveLeavesALegalLayoutWheneverItEnds(t *testing.T) {
	j, whole := mishaps[0].cut(5)
	for _, enough := range []int{math.MinInt, whole} {
		ctx, cancel := context.WithCancel(t.Context())
		record := jigsaw.NewRecord(j.Jigsaw, math.MaxInt32, func(value, _ int) {
			if value >= enough {
				cancel()
			}
		})
		if err := Improve(newRun(ctx), j, record); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v, want the run's error", err)
		}
		layout, _, _ := record.Best()
		checkLegal(t, j, layout)
		cancel()
	}
}
