package optimise

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/inlay/inlay/internal/format"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/internal/pack/packtest"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/internal/testkit/short"
	"github.com/inlay/inlay/internal/verify"
	"github.com/inlay/inlay/puzzle"
)

func newRun(ctx context.Context) search.Run { return search.NewRun(ctx, 2, 1<<30, 0) }

func solve(t *testing.T, run search.Run, p *puzzle.Puzzle) *puzzle.Answer {
	t.Helper()
	answer, err := Solve(run, p)
	if err == nil && answer.Status != puzzle.Impossible {
		err = verify.Answer(p, answer)
	}
	if err != nil {
		t.Fatal(err)
	}
	return answer
}

func randomPuzzle(rng *rand.Rand) *puzzle.Puzzle {
	p := packtest.Random(rng)
	p.Goal = packtest.Pick(rng, puzzle.Fewest, puzzle.Cheapest, puzzle.Cheapest, puzzle.Fullest)
	for i := range p.Pieces {
		p.Pieces[i].Cost = new(packtest.Pick(rng, 0, 1, puzzle.One, 2*puzzle.One, 3*puzzle.One, 35000, 47123, 1_000_000*puzzle.One))
		if rng.IntN(2) == 0 {
			p.Pieces[i].Count = puzzle.Between(0, packtest.Pick(rng, 2, puzzle.Unlimited))
		}
	}
	if _, worst, _ := bestSlowly(p); len(worst) > 0 && rng.IntN(4) == 0 {
		p.Laid = worst[:1]
	}
	return p
}

func TestAgreesWithThePlainSolver(t *testing.T) {
	solvable := 0
	for seed := range short.Fewer[uint64](1000) {
		p := randomPuzzle(rand.New(rand.NewPCG(seed, 0)))
		want, _, ok := bestSlowly(p)
		switch got := solve(t, newRun(t.Context()), p); {
		case ok != (got.Status == puzzle.Optimal) || !ok && got.Reason == "":
			t.Errorf("%s (%s), but the plain solver says %v", got.Status, got.Reason, ok)
		case ok && *got.Value != want:
			t.Errorf("the value is %v, want %v", *got.Value, want)
		case ok:
			solvable++
			checkEachMethod(t, p, want)
		}
		if t.Failed() {
			var text bytes.Buffer
			_ = format.Write(&text, p, "toml")
			t.Fatalf("seed %d:\n%s", seed, &text)
		}
	}
	if solvable < short.Fewer(300) {
		t.Errorf("only %d puzzles had a layout", solvable)
	}
}

// checkEachMethod is needed since on a small puzzle the first method leaves the others nothing to do.
func checkEachMethod(t *testing.T, p *puzzle.Puzzle, value puzzle.Amount) {
	run, g := newRun(t.Context()), newGoal(place.NewField(p))
	cells, best := slices.Collect(g.field.Free.Cells()), int64((value-g.laid)/g.unit)
	whole, err := g.newProblem(run, cells, g.kinds)
	if err != nil || len(g.kinds) == 0 {
		return
	}
	check := func(method string, f finding, mustFind bool) {
		if f.bound > best || f.found && g.cost(f.layout) < best || mustFind && !f.found {
			t.Errorf("%s gives %+v, and the least cost is %d", method, f, best)
		}
	}
	_, _, perfect, _ := g.perfect(cells)
	check("area", finding{bound: max(perfect, g.areaBound(cells))}, false)
	if k := whole.asPacking(); k != nil {
		f := k.seek(k.packer.Search, run, best+3, 1<<30)
		if check("a sweep of holes", f, true); g.cost(f.layout) != best {
			t.Errorf("a sweep of holes gives %+v, and the least cost is %d", f, best)
		}
		for _, fold := range k.folds() {
			check("a fold", k.seek(fold.Search, run, best+3, 1<<30), false)
		}
	}
	whole.price(g.areaPrices())
	r := newRelaxation(whole)
	for _, prices := range []*prices{g.areaPrices(), r.refine(run, 1000), r.refine(run, 100_000)} {
		whole.price(prices)
		check("prices", finding{bound: roundUp(whole.floor)}, false)
		check("a question", whole.ask(run, best, 1<<30), true)
		check("a narrow beam", whole.sweep(run, best+3, 1000), false)
		wide := whole.sweep(run, best+3, 1<<30)
		if check("a wide beam", wide, true); wide.bound != best || g.cost(wide.layout) != best {
			t.Errorf("a wide beam gives %+v, and the least cost is %d", wide, best)
		}
	}
}

func anyOf(shapes ...string) (text string) {
	for _, shape := range shapes {
		text += fmt.Sprintf("\n[[piece]]\ncount = 'any'\nshape = %q", shape)
	}
	return text
}

func TestKnownOptima(t *testing.T) {
	for name, c := range map[string]struct {
		goal, board, pieces string
		want                puzzle.Amount
	}{
		"nine pentominoes":        {"fullest", "7x7", "sets = ['pentominoes']", 45},
		"twelve pentominoes":      {"fullest", "9x7", "sets = ['pentominoes']", 60},
		"hexominoes, by parity":   {"fullest", "15x14", "sets = ['hexominoes']", 204},
		"crosses":                 {"fullest", "12x12", anyOf(".#./###/.#."), 100},
		"bars, by a colouring":    {"fullest", "10x10", anyOf("####"), 96},
		"T, by parity":            {"fullest", "10x10", anyOf("###/.#."), 96},
		"U pentominoes":           {"fullest", "14x14", anyOf("#.#/###"), 180},
		"V pentominoes, A214294":  {"fullest", "15x15", anyOf("###/#../#.."), 5 * 43},
		"S tetrominoes, A355477":  {"fullest", "20x20", anyOf("##./.##"), 4 * 96},
		"V and single cells":      {"fewest", "12x12", anyOf("###/#../#..", "#"), 27 + 9},
		"tetracubes":              {"fullest", "3x3x2", "sets = ['tetracubes']", 16},
		"squares":                 {"fewest", "11x13", anyOf("1x1", "2x2", "3x3", "4x4", "5x5", "6x6", "7x7", "8x8", "9x9", "10x10", "11x11"), 6},
		"no single cell":          {"fewest", "19x19", anyOf("####/#...", "##/#.", "###/.#."), 73},
		"a large board":           {"fewest", "100x100", anyOf("####/.#..", "##"), 2000},
		"a large board, one hole": {"fullest", "128x128", anyOf("##/#."), 128*128 - 1},
		"a large board, a corner": {"fullest", "102x102", anyOf("####"), 102*102 - 4},
		"a large board, mending":  {"fullest", "41x41", anyOf("##/#."), 1680},
	} {
		t.Run(name, func(t *testing.T) {
			p := packtest.Read(fmt.Sprintf("goal = %q\nboard = %q\n%s", c.goal, c.board, c.pieces))
			if got := solve(t, newRun(t.Context()), p); got.Status != puzzle.Optimal || *got.Value != c.want*puzzle.One {
				t.Errorf("%s with %v, want %d", got.Status, got.Value, c.want)
			}
		})
	}
}

func TestCopiesFitWithGapsUpToTheFullest(t *testing.T) {
	for _, c := range []struct {
		shape      string
		side, most int
	}{{"###/#../#..", 12, 27}, {"##./.##", 13, 36}, {"###/.#.", 13, 41}} {
		for _, copies := range []int{1, c.most - 1, c.most, c.most + 1} {
			holes := max(c.side*c.side-copies*strings.Count(c.shape, "#"), 0)
			for _, pieces := range []string{
				fmt.Sprintf("gaps = true\npiece = [{shape = %q, count = %d}]", c.shape, copies),
				fmt.Sprintf("piece = [{shape = '#', count = 'any'}, {shape = %q, count = %d}]", c.shape, copies),
				fmt.Sprintf("piece = [{shape = %q, count = 'any'}, {shape = '#', count = %d}]", c.shape, holes),
			} {
				p := packtest.Read(fmt.Sprintf("board = '%dx%[1]d'\n%s", c.side, pieces))
				got, err := Fit(newRun(t.Context()), p, false)
				if err == nil && got.Status == puzzle.Solved {
					err = verify.Answer(p, got)
				}
				if err != nil || (got.Status == puzzle.Solved) != (copies <= c.most) {
					t.Errorf("%s on a side of %d: %+v, %v", pieces, c.side, got, err)
				}
			}
		}
	}
}

// An impatient context ends once a run has done some work.
type impatient struct {
	context.Context
	meter *search.Meter
}

func (c impatient) Err() error {
	if nodes, _, _ := c.meter.Read(); nodes > 300_000 {
		return context.Canceled
	}
	return nil
}

func TestAStoppedRunKeepsItsBest(t *testing.T) {
	p := packtest.Read("goal = 'fullest'\nboard = '60x60'" + anyOf(".#./###/.#.", "##./.##/..#"))
	run := newRun(t.Context())
	run.Context = impatient{run.Context, run.Meter}
	got := solve(t, run, p)
	if best := run.Best(); got.Status != puzzle.Feasible || best.Value != *got.Value || best.Bound != *got.Bound {
		t.Errorf("%s with %v and %v, after reporting %v and %v", got.Status, got.Value, got.Bound, best.Value, best.Bound)
	}
}

func TestThereIsAGreedyLayoutHoweverShortTheTime(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 0)
	defer cancel()
	for goal, want := range map[string]puzzle.Amount{"fullest": 41 * 41, "fewest": 20*20 + 81} {
		p := packtest.Read(fmt.Sprintf("goal = %q\nboard = '41x41'", goal) + anyOf("2x2", "1x1"))
		if got := solve(t, newRun(ctx), p); *got.Value != want*puzzle.One {
			t.Errorf("%s gives %v, want %d", goal, got.Value, want)
		}
	}
}

func TestAFirstLayoutIsGoodWithoutSingleCells(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 0)
	defer cancel()
	bars := anyOf("###", "##")
	for _, c := range []struct {
		board, pieces string
		largest       int
	}{
		{"board = '61x61'", anyOf("####/.#..") + bars, 5},
		{"board = '61x61'\nwrap = 'xy'", anyOf("####/.#..") + bars, 5},
		{"board = '17x17x17'", anyOf("###/#../#..") + bars, 5},
		{"board = 'pyramid 24'", anyOf("####/#...") + bars, 5},
		{"board = '61x61'\nlattice = 'hex'", anyOf("# # # #/ #", "# # #", "# #"), 5},
		{"board = '80x80'\nlattice = 'triangle'", anyOf("^v^v^/v....", "^v^", "^v"), 6},
	} {
		p := packtest.Read("goal = 'fewest'\n" + c.board + c.pieces)
		// Dominoes alone would be 150% or more over the bound.
		if got := solve(t, newRun(ctx), p); int(*got.Value/puzzle.One)*c.largest > p.Board.Len()*120/100 {
			t.Errorf("%s: %v pieces on %d cells", c.board, got.Value, p.Board.Len())
		}
	}
}

func TestPatchesKeepTheRules(t *testing.T) {
	patched := 0
	for seed := range short.Fewer[uint64](1000) {
		p := randomPuzzle(rand.New(rand.NewPCG(seed, 1)))
		g := newGoal(place.NewField(p))
		s := &solver{goal: g, cells: slices.Collect(g.field.Free.Cells())}
		run := newRun(t.Context())
		if b := s.greedy(run, true); b != nil && s.greedy(run, false) == nil {
			patched++
			s.best = search.NewIncumbent(b, b.cost, g.areaBound(s.cells), nil)
			if err := verify.Answer(p, s.answer()); err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
		}
	}
	if patched < short.Fewer(5) {
		t.Errorf("only %d layouts were patched", patched)
	}
}

func TestPiecesThatMixBadlyFitApart(t *testing.T) {
	p := packtest.Read("board = '100x100'\ngaps = true\npiece = [{shape = '.#./###/.#.', count = 900}, {shape = '###/#../#..', count = [990, 999]}, {shape = '5x5', count = 'any'}]")
	got := byPatterns(newRun(t.Context()), place.NewField(p))
	if got == nil {
		t.Fatal("there is no layout")
	}
	if err := verify.Answer(p, got); err != nil {
		t.Error(err)
	}
}

func TestDensestPatterns(t *testing.T) {
	for shape, percent := range map[string]int{".#./###/.#.": 100, "#.#/###": 100, "###/#.#/###": 88, "#.#/###/#.#": 100} {
		g := newGoal(place.NewField(packtest.Read("goal = 'fullest'\nboard = '40x40'" + anyOf(shape))))
		if p := new(weaver).densest(g.newBoard(nil)); 100*p.covered/p.cells != percent {
			t.Errorf("%s covers %d of %d cells, want %d%%", shape, p.covered, p.cells, percent)
		}
	}
}

func TestALargeBoardStartsFromAPattern(t *testing.T) {
	if testing.Short() {
		t.Skip("a long search")
	}
	run := newRun(t.Context())
	run.Context = impatient{run.Context, run.Meter}
	// A pattern wastes less than a cell for each cell of the board's edge.
	if got := solve(t, run, packtest.Read("goal = 'fullest'\nboard = '60x60'"+anyOf(".#./###/.#."))); *got.Value < (60*60-4*60)*puzzle.One {
		t.Errorf("crosses cover %v cells", got.Value)
	}
}
