package cover

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/internal/testkit/short"
	"github.com/inlay/inlay/puzzle"
)

func paint(width, height int, color func(x, y int) string) *puzzle.Shape {
	board, _ := puzzle.NewShape(width, height, 1)
	for i := range width * height {
		_ = board.Set(puzzle.Cell{X: i % width, Y: i / width}, strings.Trim(color(i%width, i/width), "."))
	}
	return board
}

// drawn reads rows that are parted by slashes.
func drawn(text string) *puzzle.Shape {
	rows := strings.Split(text, "/")
	return paint(len(rows[0]), len(rows), func(x, y int) string { return rows[y][x : x+1] })
}

// parts reads sizes such as "1x2", each perhaps with a stock and a colour: "1x2:3:a".
func parts(text string) (list []puzzle.Part) {
	for field := range strings.FieldsSeq(text) {
		part, stock := puzzle.Part{Cost: new(puzzle.One)}, 0
		if n, _ := fmt.Sscanf(field, "%dx%d:%d:%s", &part.Width, &part.Height, &stock, &part.Color); n > 2 {
			part.Stock = &stock
		}
		list = append(list, part)
	}
	return list
}

func fewest(board *puzzle.Shape, catalog puzzle.Catalog) *puzzle.Puzzle {
	return &puzzle.Puzzle{Lattice: puzzle.Square, Board: board, Goal: puzzle.Fewest, Turn: puzzle.Rotate, Catalog: &catalog}
}

func solve(t *testing.T, p *puzzle.Puzzle) *puzzle.Answer {
	t.Helper()
	answer, err := Bitmap(search.NewRun(t.Context(), 2, 1<<30, 1), p)
	if err != nil {
		t.Fatal(err)
	}
	if answer.Status != puzzle.Impossible {
		verify(t, p, answer)
	}
	return answer
}

func randomPuzzle(random *rand.Rand) *puzzle.Puzzle {
	flaws, colors, scale := random.Float64()*random.Float64(), []string{".", "b", "*"}[:1+random.IntN(3)], 1+random.IntN(2)
	width, height := 1+random.IntN(6), 1+random.IntN(6)
	blots := paint(width, height, func(int, int) string {
		if random.Float64() < flaws {
			return colors[random.IntN(len(colors))]
		}
		return "a"
	})
	p := fewest(paint(width, height, func(x, y int) string { return blots.Color(puzzle.Cell{X: x / scale, Y: y}) }), puzzle.Catalog{})
	if random.IntN(3) == 0 {
		p.Turn = puzzle.NoTurn
	}
	if random.IntN(4) == 0 {
		p.Catalog.MaxWidth, p.Catalog.MaxHeight = random.IntN(5), random.IntN(5)
	}
	if random.IntN(4) == 0 {
		p.Catalog.Family = []puzzle.Family{puzzle.Squares, puzzle.Rectangles, puzzle.Rectangles}[random.IntN(3)]
		return p
	}
	if random.IntN(2) == 0 {
		p.Goal = puzzle.Cheapest
	}
	for _, part := range parts("1x1 1x2 2x1 1x3 2x2 3x2 4x1 3x3") {
		for _, part.Color = range []string{"", "a"} {
			if random.IntN(4) == 0 || part.Color != "" && random.IntN(3) > 0 || p.Turn == puzzle.Rotate && part.Width == 2 && part.Height == 1 {
				continue
			}
			part.Cost, part.Stock = new(puzzle.Amount(random.IntN(9))*puzzle.One/4), nil
			if random.IntN(3) == 0 {
				part.Stock = new(random.IntN(4))
			}
			p.Catalog.Parts = append(p.Catalog.Parts, part)
		}
	}
	return p
}

func TestAgreesWithBruteForce(t *testing.T) {
	for seed := range short.Fewer[uint64](1000) {
		p := randomPuzzle(rand.New(rand.NewPCG(seed, 0)))
		if seed%3 == 0 {
			p.Catalog.PanelWidth, p.Catalog.PanelHeight = int(seed%5), int(seed%4)
		}
		switch got, want := solve(t, p), bruteForce(p); {
		case want == noTiling:
			if got.Status != puzzle.Impossible || got.Reason == "" || got.Evidence == nil {
				t.Fatalf("seed %d: got %+v, want impossible", seed, got)
			}
		case got.Status != puzzle.Optimal || *got.Value != want:
			t.Fatalf("seed %d: got %+v, want %v", seed, got, want)
		}
	}
}

func TestKnownValues(t *testing.T) {
	for _, c := range []struct {
		board         string
		catalog       puzzle.Catalog
		value, greedy puzzle.Amount
	}{
		{"..", puzzle.Catalog{Parts: parts("2x2")}, 0, 0},
		{"..", puzzle.Catalog{Family: puzzle.Squares}, 0, 0},
		{"", puzzle.Catalog{Family: puzzle.Rectangles}, 0, 0},
		{".###/####/##..", puzzle.Catalog{Parts: parts("1x1 2x2")}, 3, 6},
		{"######/######/######/######/######", puzzle.Catalog{Family: puzzle.Squares}, 5, 6},
		{".###/##.#/#.##/.###", puzzle.Catalog{Family: puzzle.Rectangles}, 6, 6},
	} {
		if a := solve(t, fewest(drawn(c.board), c.catalog)); *a.Value != c.value*puzzle.One || *a.Greedy != c.greedy*puzzle.One {
			t.Errorf("%s: value %v and greedy %v, want %d and %d", c.board, a.Value, a.Greedy, c.value, c.greedy)
		}
	}
}

func TestEqualPatchesInEveryPose(t *testing.T) {
	one := drawn(".####./######/#####./##.##./##..../......")
	all := paint(8*7, 6, func(x, y int) string {
		way, u := pose(x/7), x%7
		if way&mirrorX != 0 {
			u = 5 - u
		}
		if way&mirrorY != 0 {
			y = 5 - y
		}
		if way&swapped != 0 {
			u, y = y, u
		}
		return one.Color(puzzle.Cell{X: u, Y: y})
	})
	catalog := puzzle.Catalog{Parts: parts("1x1 1x3 2x2 2x3")}
	if got, want := solve(t, fewest(all, catalog)), 8*bruteForce(fewest(one, catalog)); *got.Value != want {
		t.Errorf("got %v, want %v", got.Value, want)
	}
}

func TestReasons(t *testing.T) {
	for _, c := range []struct {
		board, parts string
		kind         puzzle.EvidenceKind
		reason       string
	}{
		{"ab", "1x1:5:a", puzzle.UncoveredCell, `no part that can cover the colour "b"`},
		{"###/##.", "2x2", puzzle.UncoveredCell, "the cell at [2, 0]"},
		{"###/###/###", "1x2 2x2", puzzle.ClosedRegion, "9 cells, and no tiles of 2 or 4"},
		{"####/####/####", "2x2", puzzle.ClosedRegion, "the column from [0, 0] to [0, 2] is 3 cells long"},
		{".###/####/####/###.", "1x2", puzzle.Coloring, "dark"},
		{"aaa/bbb", "1x1:2:a 1x1", puzzle.ShortStock, `short by 1 cell: the colour "a" has 3`},
		{"aaa/bbb", "1x1:4", puzzle.ShortStock, `short by 2 cells: the colours "a" and "b" have 6`},
		{"#.#.##", "1x1:1 1x2", puzzle.ShortStock, "1x1 is short by at least 1"},
		{"###/###/###", "1x1:2 2x2", puzzle.ShortStock, "short of 1x1 by 3 (2 in stock)"},
	} {
		a := solve(t, fewest(drawn(c.board), puzzle.Catalog{Parts: parts(c.parts)}))
		if a.Status != puzzle.Impossible || a.Evidence.Kind != c.kind || !strings.Contains(a.Reason, c.reason) {
			t.Errorf("%s with %s: %s, %+v: %s", c.board, c.parts, a.Status, a.Evidence, a.Reason)
		}
	}
}

func disc(side int) *puzzle.Shape {
	return paint(side, side, func(x, y int) string {
		if u, v := 2*x+1-side, 2*y+1-side; u*u+v*v <= side*side {
			return "#"
		}
		return "."
	})
}

func TestBlocksImproveWithinStock(t *testing.T) {
	p := fewest(disc(90), puzzle.Catalog{Parts: parts("1x1 2x2 3x3:40 4x4:150")})
	run, c := search.NewRun(t.Context(), 2, 1<<30, 1), newCanvas(t.Context(), p)
	c.measure(run)
	problem := &problem{canvas: c, catalog: newCatalog(c, p, p.Catalog.Parts)}
	problem.layout = problem.greedy(run, problem.palettes, nil)
	settled, _ := problem.settle(problem.split(run))
	before, task := problem.total(problem.layout), newBlocks(problem, problem.groups())
	for range 3 {
		if _, err := task.step(run); err != nil {
			t.Fatal(err)
		}
	}
	if value, _ := task.standing(); settled+value != problem.total(problem.layout) || settled+value >= before {
		t.Fatalf("from %d to %d, counted as %d", before, problem.total(problem.layout), settled+value)
	}
	problem.greedyCost = before
	verify(t, p, problem.answer(problem.layout, 0))
}

// A lapse is a context that ends after it has been looked at a number of times.
type lapse struct {
	context.Context
	cancel func()
	looks  atomic.Int64
}

func (l *lapse) Err() error {
	if l.looks.Add(-1) < 0 {
		l.cancel()
	}
	return l.Context.Err()
}

func TestStoppingAnywhereIsHonest(t *testing.T) {
	for _, catalog := range []puzzle.Catalog{{Parts: parts("1x1 2x2 4x4")}, {Family: puzzle.Rectangles, MaxWidth: 3, MaxHeight: 5}, {Family: puzzle.Rectangles}} {
		p := fewest(disc(10), catalog)
		best := *solve(t, p).Value
		var statuses []puzzle.Status
		for looks := int64(0); !slices.Contains(statuses, puzzle.Optimal); looks += 1 + looks/20 {
			ctx := new(lapse)
			ctx.Context, ctx.cancel = context.WithCancel(t.Context())
			ctx.looks.Store(looks)
			a, err := Bitmap(search.NewRun(ctx, 1, 1<<30, 1), p)
			if err == context.Canceled {
				continue
			}
			if err != nil || a.Status == puzzle.Impossible || *a.Bound > best {
				t.Fatalf("after %d looks: %+v, %v; the best is %v", looks, a, err, best)
			}
			verify(t, p, a)
			statuses = append(statuses, a.Status)
		}
	}
}

func TestSharesBoundALargeRegion(t *testing.T) {
	p := fewest(disc(200), puzzle.Catalog{Parts: parts("1x1 2x2 4x4")})
	run, c := search.NewRun(t.Context(), 2, 1<<30, 1), newCanvas(t.Context(), p)
	c.measure(run)
	problem := &problem{canvas: c, catalog: newCatalog(c, p, p.Catalog.Parts)}
	problem.layout = problem.greedy(run, problem.palettes, &lanes{})
	settled, _ := problem.settle(problem.split(run))
	problem.priceCells(run)
	bound := newShares(problem, []bool{true}).step(run)
	if first, value := problem.patches[0].bound, problem.total(problem.layout)-settled; bound < first+(value-first)/3 || bound > value {
		t.Errorf("bound %d, where the first was %d and the value is %d", bound, first, value)
	}
}
