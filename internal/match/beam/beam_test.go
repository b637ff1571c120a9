package beam

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/match/jigsaw/jigsawtest"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/internal/testkit/short"
	"github.com/inlay/inlay/puzzle"
)

func newRun(threads int) search.Run { return search.NewRun(context.Background(), threads, 1<<28, 1) }

func newRecord(j *jigsaw.Square) *jigsaw.Record {
	return jigsaw.NewRecord(j.Jigsaw, math.MaxInt32, func(int, int) {})
}

// square returns a jigsaw that has a perfect layout, and that layout's value.
func square(side, labels int, rules func(*puzzle.Puzzle)) (*jigsaw.Square, int) {
	p := jigsawtest.Box(side, side)
	rules(p)
	jigsawtest.Cut(rand.New(rand.NewPCG(1, 2)), p, labels)
	return jigsaw.New(p).Square(), 2 * side * (side - 1)
}

func usual(*puzzle.Puzzle) {}

func sweep(t *testing.T, run search.Run, j *jigsaw.Square, width int) jigsaw.Layout {
	t.Helper()
	layout, err := newPlan(j, j.NewLayout(), openCells(j), run.Rand(0)).sweep(run, fixed(width))
	if err != nil {
		t.Fatal(err)
	}
	checkLegal(t, j, layout)
	return layout
}

func checkLegal(t *testing.T, j *jigsaw.Square, layout jigsaw.Layout) {
	t.Helper()
	for _, clue := range j.Clues {
		if layout[clue.Cell] != clue.Face {
			t.Fatalf("cell %d has lost its clue", clue.Cell)
		}
	}
	used, laid := make([]int32, len(j.Kinds)), 0
	for _, face := range layout {
		if face == jigsaw.Empty {
			continue
		}
		laid++
		used[face.Kind()]++
		if kind := j.Kinds[face.Kind()]; used[face.Kind()] > kind.Count || kind.Poses>>face.Pose()&1 == 0 {
			t.Fatalf("face %d is not to be had", face)
		}
	}
	if want := min(j.TileCount, len(j.Cells)); laid != want {
		t.Fatalf("%d tiles are laid, want %d", laid, want)
	}
}

func TestSmallJigsawsReachTheirBest(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for i := range 300 {
		p := jigsawtest.Small(rng)
		if max(len(p.Tiles), p.Board.Len()) > 4 {
			continue // the reference is slow
		}
		j := jigsaw.New(p).Square()
		want, _ := jigsawtest.Best(p)
		record := newRecord(j)
		for width := 1; width <= 4096; width *= growth {
			round(newRun(1), j, record, rng, fixed(width))
			layout, value, _ := record.Best()
			checkLegal(t, j, layout)
			if value == want {
				break
			}
		}
		if _, value, _ := record.Best(); value != want {
			t.Errorf("jigsaw %d: value %d, want %d", i, value, want)
		}
	}
}

// damaged returns a jigsaw under any rules, with clues, spoilt sides, and too few tiles or too many.
func damaged(rng *rand.Rand) *jigsaw.Square {
	p := jigsawtest.Box(4+rng.IntN(6), 4+rng.IntN(6))
	for range rng.IntN(12) {
		_ = p.Board.Set(puzzle.Cell{X: rng.IntN(4), Y: rng.IntN(4)}, "")
	}
	rules := jigsawtest.Small(rng)
	p.Turn, p.Fit, p.Border = rules.Turn, rules.Fit, rules.Border
	labels := 1 + rng.IntN(8)
	poses := jigsawtest.Cut(rng, p, labels)
	for tile := range rng.IntN(3) {
		p.Clues = append(p.Clues, puzzle.Clue{Tile: tile + 1, Pose: poses[tile]})
	}
	for range rng.IntN(6) {
		label := []string{puzzle.UnknownSide, puzzle.FlatSide, jigsawtest.Label(rng, p, labels)}[rng.IntN(3)]
		jigsawtest.Spoil(rng, &p.Tiles[rng.IntN(len(p.Tiles))], label)
	}
	p.Tiles = slices.Repeat(p.Tiles, 2)[:len(p.Tiles)-2+rng.IntN(5)]
	return jigsaw.New(p).Square()
}

func TestLayoutsAreLegalUnderAnyRules(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	for i := range short.Fewer(150) {
		j, run := damaged(rng), newRun(1)
		polish(run, j, sweep(t, run, j, 1+i%20), rng, 1, func(layout jigsaw.Layout) { checkLegal(t, j, layout) })
	}
}

func TestHardJigsawsComeClose(t *testing.T) {
	for name, c := range map[string]struct {
		labels int
		rules  func(*puzzle.Puzzle)
	}{
		"usual":    {12, usual},
		"opposite": {6, func(p *puzzle.Puzzle) { p.Fit = puzzle.Opposite }},
		"free":     {12, func(p *puzzle.Puzzle) { p.Border = puzzle.FreeBorder }},
		"no turn":  {6, func(p *puzzle.Puzzle) { p.Turn = puzzle.NoTurn }},
		"equal":    {2, usual},
	} {
		j, perfect := square(12, c.labels, c.rules)
		if !Suits(j) {
			t.Errorf("%s: not suited", name)
		}
		if value := j.Value(sweep(t, newRun(1), j, 500)); value < perfect*93/100 {
			t.Errorf("%s: value %d of %d", name, value, perfect)
		}
	}
}

func TestManyLabelsDoNotSuit(t *testing.T) {
	if j, _ := square(20, 1000, usual); Suits(j) {
		t.Error("400 tiles with 1000 labels are suited")
	}
}

func TestThreadsShareOneBeam(t *testing.T) {
	j, _ := square(8, 8, usual)
	if one, three := sweep(t, newRun(1), j, 4000), sweep(t, newRun(3), j, 4000); !slices.Equal(one, three) {
		t.Errorf("one thread reaches %d, and three reach %d another way", j.Value(one), j.Value(three))
	}
}

func TestPolishOnlyImproves(t *testing.T) {
	j, _ := square(12, 10, usual)
	run := newRun(1)
	layout := sweep(t, run, j, 1)
	first := j.Value(layout)
	value := first
	polish(run, j, layout, run.Rand(1), 300_000, func(polished jigsaw.Layout) {
		checkLegal(t, j, polished)
		if j.Value(polished) < value {
			t.Fatalf("the value fell from %d to %d", value, j.Value(polished))
		}
		value = j.Value(polished)
	})
	if value <= first {
		t.Errorf("the value stayed at %d", first)
	}
}

func TestPairingsMatchTheirRecurrence(t *testing.T) {
	var pairings func(n, f int) float64
	pairings = func(n, f int) float64 {
		switch {
		case n <= 0:
			return math.Pow(looseWeight, float64(f))
		case f > 0:
			return looseWeight*pairings(n, f-1) + float64(n)*pairings(n-1, f-1)
		}
		return looseWeight*pairings(n-1, 0) + float64(n-1)*pairings(n-2, 0)
	}
	const most, stride = 12, 5
	for i, got := range logPairings(most, stride) {
		if want := math.Log(pairings(i/stride, i%stride)) * unit; math.Abs(float64(got)-want) > 1 {
			t.Errorf("%d in stock and %d open: %d, want %.0f", i/stride, i%stride, got, want)
		}
	}
}

func TestPaceNarrowsWhenTimeIsUp(t *testing.T) {
	widthAt := paced(10, 1000, time.Now().Add(-time.Hour))
	if first, second := widthAt(0, 1), widthAt(1, 1000); first != 1000 || second != 1 {
		t.Errorf("widths %d and %d, want 1000 and 1", first, second)
	}
}

func TestImproveStopsWithTheRun(t *testing.T) {
	j, perfect := square(6, 4, usual)
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	record := jigsaw.NewRecord(j.Jigsaw, perfect, func(value, bound int) {
		if value == bound {
			cancel()
		}
	})
	if err := Improve(search.NewRun(ctx, 2, 1<<26, 1), j, record); !errors.Is(err, context.Canceled) {
		t.Errorf("error %v, want the run's", err)
	}
	layout, _, _ := record.Best()
	checkLegal(t, j, layout)
}

// A slip that the listing missed or counted twice would steer the beam wrongly, yet leave its layouts legal.
func TestScoresCountTheSlips(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 8))
	for i := range 100 {
		j := damaged(rng)
		p := newPlan(j, j.NewLayout(), openCells(j), rng)
		e, worth := newExpander(p), map[int]bool{}
		for range 4 {
			parents, layout := newPage(p.root.size, 1), slices.Clone(p.given)
			parents.add(p.root.state(0))
			for k := range p.steps {
				s, next := &p.steps[k], newPage(p.root.size, 1)
				all := sieve{worst: math.MaxInt32, affordsSlip: math.MaxInt32, affordsTwo: math.MaxInt32}
				all.set(p, s, parents)
				e.expand(s, parents, &all, func(children []child) {
					c := children[rng.IntN(len(children))]
					e.lay(s, parents.state(0), c, next)
					layout[s.cell] = p.options[c.option()].face
				})
				parents = next
			}
			checkLegal(t, j, layout)
			worth[int(p.slipsScore(parents.state(0)))+j.Value(layout)*slipScore] = true
		}
		if len(worth) != 1 {
			t.Errorf("jigsaw %d: scores and values add up to each of %v", i, worth)
		}
	}
}

func TestBeamKeepsNearItsWidth(t *testing.T) {
	const width = 2000
	// With two labels, most scores are ties.
	for _, labels := range []int{2, 10} {
		j, _ := square(10, labels, usual)
		run, most, all := newRun(1), 0, 0
		_, err := newPlan(j, j.NewLayout(), openCells(j), run.Rand(0)).sweep(run, func(_, states int) int {
			most, all = max(most, states), all+states
			return width
		})
		if mean := all / len(j.Cells); err != nil || most > 2*width || mean < width/2 {
			t.Errorf("%d labels: %d states at most and %d on average (%v)", labels, most, mean, err)
		}
	}
}

func TestBeamsGoDifferentWays(t *testing.T) {
	j, _ := square(10, 12, usual)
	run, middles := newRun(1), map[int32]bool{}
	rng := run.Rand(0)
	for range 8 {
		p := newPlan(j, j.NewLayout(), openCells(j), rng)
		layout, _ := p.sweep(run, fixed(300))
		middles[layout[p.steps[45].cell].Kind()] = true
	}
	if len(middles) <= 4 { // a turned board makes no difference, and a mirrored one may make two ways
		t.Errorf("eight beams have only %d tiles in the middle", len(middles))
	}
}

func TestPlentifulLabelsShareOneCount(t *testing.T) {
	j, perfect := square(24, 2, usual)
	run := newRun(1)
	if p := newPlan(j, j.NewLayout(), openCells(j), run.Rand(0)); p.inStock[p.paired[0]] != 1 {
		t.Fatal("sides in stock and open ones are counted apart")
	}
	if value := j.Value(sweep(t, run, j, 50)); value < perfect*99/100 {
		t.Errorf("value %d of %d", value, perfect)
	}
}
