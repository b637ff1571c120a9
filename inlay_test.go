package inlay_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/match/jigsaw/jigsawtest"
	"github.com/inlay/inlay/puzzle"
)

// load takes a built-in name or the text of a puzzle file.
func load(t *testing.T, source string) *puzzle.Puzzle {
	t.Helper()
	p, err := inlay.Load(source, inlay.LoadOptions{})
	if strings.Contains(source, "=") {
		p, err = inlay.Read(strings.NewReader(source), "test.toml", inlay.LoadOptions{})
	}
	if err != nil {
		t.Fatal(err)
	}
	return p
}

const dominoes = "\n[[piece]]\nshape = '##'\ncount = 'any'"

func TestPublishedCounts(t *testing.T) {
	for _, c := range []struct {
		source, counts string
		long           bool
	}{
		{source: "soma", counts: "11520 240"},
		{source: "pentominoes-6x10", counts: "9356 2339"},
		{source: "board = '20x3'\nsets = ['pentominoes']", counts: "8 2"},
		{source: "board = '15x4'\nsets = ['pentominoes']", counts: "1472 368"},
		{source: "board = '30x3'\nsets = ['one-sided-pentominoes']", counts: "184 46"},
		{source: "board = '6x5x2'\nsets = ['pentominoes']", counts: "2112 264"},
		{source: "board = '4x4x2'\nsets = ['tetracubes']", counts: "11120 695"},
		{source: "lattice = 'hex'\nsets = ['tetrahexes']\nboard = '# # # # # # #/ # # # # # # #/  # # # # # # #/   # # # # # # #'", counts: "18 9"},
		{source: "hexiamonds-6x6", counts: "624 156"},
		{source: "pentominoes-8x8", counts: "520 65"},
		{source: "board = '6x6'" + dominoes, counts: "6728 930"},
		{source: "board = '8x8'" + dominoes, counts: "12988816 1629189"},
		{source: "board = '14x14'" + dominoes, counts: "112202208776036178000000 "},
		{source: "board = '15x15'\n[[piece]]\nshape = '####/.#..'\ncount = 45", counts: "1696 212", long: true},
		{source: "bedlam", counts: "460464 19186", long: true},
	} {
		if c.long && testing.Short() {
			continue
		}
		answer, err := inlay.Count(t.Context(), load(t, c.source), inlay.Options{})
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(answer.Total, answer.Distinct); !strings.HasPrefix(got+" ", strings.TrimSpace(c.counts)+" ") {
			t.Errorf("%s: counted %s, want %s", c.source, got, c.counts)
		}
	}
}

func TestStoppedIsNotImpossible(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for name, verb := range map[string]func(context.Context, *puzzle.Puzzle, inlay.Options) (*puzzle.Answer, error){"solve": inlay.Solve, "count": inlay.Count} {
		answer, err := verb(ctx, load(t, "bedlam"), inlay.Options{})
		if err != nil || answer.Status != puzzle.Stopped || answer.Total != nil {
			t.Errorf("%s: %+v, %v", name, answer, err)
		}
		answer, err = verb(t.Context(), load(t, "bedlam"), inlay.Options{Memory: 1000})
		if err != nil || answer.Status != puzzle.Stopped || !strings.Contains(answer.Reason, "memory") {
			t.Errorf("%s in little memory: %+v, %v", name, answer, err)
		}
	}
}

func TestProgressShowsWorkAndCanStopIt(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	endless := load(t, "board = '6x5x4'\n[[piece]]\nshape = '##/#.'\ncount = 15\n[[piece]]\nshape = '####/.#..'\ncount = 15")
	answer, err := inlay.Count(ctx, endless, inlay.Options{Progress: func(p inlay.Progress) {
		if p.Nodes > 0 {
			cancel()
		}
	}})
	if err != nil || answer.Status != puzzle.Stopped || answer.Found == nil {
		t.Errorf("%+v, %v", answer, err)
	}
}

func TestASearchForOneSolutionClaimsNoShare(t *testing.T) {
	hard := jigsawtest.Box(16, 16)
	jigsawtest.Cut(rand.New(rand.NewPCG(1, 2)), hard, 17)
	for verb, search := range map[string]func(context.Context, inlay.Options) error{
		"solve": func(ctx context.Context, opts inlay.Options) error {
			_, err := inlay.Solve(ctx, hard, opts)
			return err
		},
		"hint": func(ctx context.Context, opts inlay.Options) error {
			_, err := inlay.Hint(ctx, hard, opts)
			return err
		},
		"count": func(ctx context.Context, opts inlay.Options) error {
			_, err := inlay.Count(ctx, load(t, "board = '6x5x4'\n[[piece]]\nshape = '##/#.'\ncount = 15\n[[piece]]\nshape = '####/.#..'\ncount = 15"), opts)
			return err
		},
	} {
		const enoughNodes = 1 << 20 // to be past a jigsaw's first method
		ctx, cancel := context.WithCancel(t.Context())
		most := 0.0
		err := search(ctx, inlay.Options{Threads: 2, Progress: func(p inlay.Progress) {
			if most = max(most, p.Share); most > 0 || verb != "count" && p.Nodes > enoughNodes {
				cancel()
			}
		}})
		if cancel(); err != nil || most >= 1 || (most > 0) != (verb == "count") {
			t.Errorf("%s: a share of %v, %v", verb, most, err)
		}
	}
}

func TestProgressBuildsTheBestAnswerSoFar(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	holed := func(side, oneIn int) string {
		rows := make([]string, side)
		for i := range side * side {
			rows[i/side] += string(".#"[min(random.IntN(oneIn), 1)])
		}
		return "board = '" + strings.Join(rows, "/") + "'\n"
	}
	var tiles []string
	for range 100 {
		tiles = append(tiles, fmt.Sprintf("%d %d %d %d", 1+random.IntN(30), 1+random.IntN(30), 1+random.IntN(30), 1+random.IntN(30)))
	}
	for name, source := range map[string]string{
		"bitmap": holed(200, 30) + "parts = 'squares'",
		"shapes": holed(60, 5) + "goal = 'fullest'\n[[piece]]\nshape = '####/.#..'\ncount = 'any'",
		"jigsaw": "board = '10x10'\ngoal = 'best'\ntiles = ['" + strings.Join(tiles, "', '") + "']",
	} {
		ctx, cancel := context.WithCancel(t.Context())
		p := load(t, source)
		var seen []*puzzle.Answer
		_, err := inlay.Solve(ctx, p, inlay.Options{Threads: 2, Time: time.Hour, Progress: func(progress inlay.Progress) {
			if progress.Best == nil {
				return
			}
			if seen = append(seen, progress.Best()); len(seen) == 3 {
				cancel()
			}
		}})
		if cancel(); err != nil || len(seen) < 3 {
			t.Fatalf("%s: %d answers on the way, %v", name, len(seen), err)
		}
		for _, answer := range seen {
			if err := inlay.Check(p, answer); err != nil || answer.Value == nil || answer.Bound == nil {
				t.Errorf("%s: value %v, bound %v, %v", name, answer.Value, answer.Bound, err)
			}
		}
	}
}

func TestSolutionsEndWithTheirCount(t *testing.T) {
	for _, c := range []struct {
		opts inlay.Options
		want int64
	}{{inlay.Options{}, 11520}, {inlay.Options{Distinct: true}, 240}, {inlay.Options{Distinct: true, Symmetry: inlay.RotationsOnly}, 480}} {
		var listed int64
		var last *puzzle.Answer
		for answer, err := range inlay.Solutions(t.Context(), load(t, "soma"), c.opts) {
			if err != nil {
				t.Fatal(err)
			}
			if last = answer; answer.Status == puzzle.Solved {
				listed++
			}
		}
		if listed != c.want || last.Status != puzzle.Counted || last.Total.Int64() != 11520 {
			t.Errorf("%+v: listed %d, then %+v", c.opts, listed, last)
		}
	}
}

func TestCheckFindsAFault(t *testing.T) {
	p := load(t, "soma")
	answer, err := inlay.Solve(t.Context(), p, inlay.Options{})
	if err != nil || inlay.Check(p, answer) != nil {
		t.Fatal(answer, err)
	}
	answer.Placements = answer.Placements[1:]
	if err := inlay.Check(p, answer); !errors.Is(err, inlay.ErrWrong) {
		t.Errorf("an answer with a piece missing gave %v", err)
	}
}
