package cover

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/internal/testkit/short"
	verifier "github.com/inlay/inlay/internal/verify"
	"github.com/inlay/inlay/puzzle"
)

var someShapes = []string{"##/#.", "###/#..", ".##/##.", "###/.#.", "#.#/###", ".#./###/.#.", "###/#.#/###", "##/##/#.", "..#/..#/###"}

func passed(t *testing.T, p *puzzle.Puzzle) *puzzle.Puzzle {
	t.Helper()
	checked, err := gate.Pass(p)
	if err != nil {
		t.Fatal(err)
	}
	return checked.Puzzle
}

func solveShaped(t *testing.T, p *puzzle.Puzzle) *puzzle.Answer {
	t.Helper()
	answer, err := Bitmap(search.NewRun(t.Context(), 2, 1<<30, 1), p)
	if err == nil && answer.Status != puzzle.Impossible {
		err = verifier.Answer(p, answer)
	}
	if err != nil {
		t.Fatal(err)
	}
	return answer
}

// partsByMask lists every set of cells that some part may cover, with that part's index.
func partsByMask(p *puzzle.Puzzle) map[uint64]int {
	width, _, _ := p.Board.Size()
	masks, c := map[uint64]int{}, p.Catalog
	for i, part := range c.Parts {
		shape := part.Shape
		if shape == nil {
			shape, _ = puzzle.Box(part.Width, part.Height, 1)
		}
		within := func(w, h int) bool {
			return (c.MaxWidth == 0 || w <= c.MaxWidth) && (c.MaxHeight == 0 || h <= c.MaxHeight)
		}
		if !within(part.Width, part.Height) && (p.Turn == puzzle.NoTurn || !within(part.Height, part.Width)) {
			continue
		}
		cells := slices.Collect(shape.Cells())
		for way := range map[puzzle.Turn]int{puzzle.NoTurn: 1, puzzle.Rotate: 4, puzzle.Flip: 8}[p.Turn] {
			for at := range p.Board.Cells() {
				mask, color := uint64(0), p.Board.Color(at)
				fits := part.Color == "" || part.Color == color
				for _, cell := range cells {
					x, y := cell.X-cells[0].X, cell.Y-cells[0].Y
					if way >= 4 {
						x = -x
					}
					for range way % 4 {
						x, y = -y, x
					}
					x, y = at.X+x, at.Y+y
					if fits = fits && p.Board.Color(puzzle.Cell{X: x, Y: y}) == color &&
						(c.PanelWidth == 0 || x/c.PanelWidth == at.X/c.PanelWidth) && (c.PanelHeight == 0 || y/c.PanelHeight == at.Y/c.PanelHeight); fits {
						mask |= 1 << (y*width + x)
					}
				}
				if _, taken := masks[mask]; fits && (!taken || part.Color != "") {
					masks[mask] = i
				}
			}
		}
	}
	return masks
}

// bruteForceShapes tries every tile on the first bare cell of a board of up to 64 positions.
func bruteForceShapes(p *puzzle.Puzzle) puzzle.Amount {
	width, _, _ := p.Board.Size()
	startingAt, masks, all := map[uint64][]uint64{}, partsByMask(p), uint64(0)
	for mask := range masks {
		startingAt[mask&-mask] = append(startingAt[mask&-mask], mask)
	}
	for c := range p.Board.Cells() {
		all |= 1 << (c.Y*width + c.X)
	}
	used, known := make([]byte, len(p.Catalog.Parts)), map[string]puzzle.Amount{}
	var from func(bare uint64) puzzle.Amount
	from = func(bare uint64) puzzle.Amount {
		key := fmt.Sprintf("%d %s", bare, used)
		if best, ok := known[key]; ok || bare == 0 {
			return best
		}
		best := noTiling
		for _, mask := range startingAt[bare&-bare] {
			i := masks[mask]
			part, cost := p.Catalog.Parts[i], puzzle.One
			if p.Goal == puzzle.Cheapest {
				cost = *part.Cost
			}
			switch {
			case mask&^bare != 0:
			case part.Stock == nil:
				best = min(best, cost+from(bare&^mask))
			case int(used[i]) < *part.Stock:
				used[i]++
				best = min(best, cost+from(bare&^mask))
				used[i]--
			}
		}
		known[key] = best
		return best
	}
	return from(all)
}

func TestShapesAgreeWithBruteForce(t *testing.T) {
	shapesLaid := 0
	for seed := range short.Fewer[uint64](1500) {
		random := rand.New(rand.NewPCG(seed, 1))
		p := randomPuzzle(random)
		p.Catalog.Family, p.Turn = "", []puzzle.Turn{puzzle.NoTurn, puzzle.Rotate, puzzle.Flip}[seed%3]
		p.Catalog.Parts = slices.DeleteFunc(p.Catalog.Parts, func(part puzzle.Part) bool {
			return part.Width == 2 && part.Height == 1 || part.Width*part.Height > 1 && random.IntN(2) == 0
		})
		for _, i := range random.Perm(len(someShapes))[:1+random.IntN(4)] {
			for _, color := range []string{"", "a"}[:1+random.IntN(4)/3] {
				part := puzzle.Part{Shape: drawn(someShapes[i]), Color: color, Cost: new(puzzle.Amount(random.IntN(9)) * puzzle.One / 4)}
				if random.IntN(4) == 0 {
					part.Stock = new(random.IntN(4))
				}
				p.Catalog.Parts = append(p.Catalog.Parts, part)
			}
		}
		if seed%4 == 0 {
			p.Catalog.PanelWidth, p.Catalog.PanelHeight = int(seed%5), int(seed%7)
		}
		p = passed(t, p)
		got, want := solveShaped(t, p), bruteForceShapes(p)
		if want == noTiling && got.Status != puzzle.Impossible || want != noTiling && (got.Status != puzzle.Optimal || *got.Value != want) {
			t.Fatalf("seed %d: got %+v, want %v", seed, got, want)
		}
		if slices.ContainsFunc(got.Placements, func(tile puzzle.Placement) bool { return tile.Cells != nil }) {
			shapesLaid++
		}
	}
	if shapesLaid < short.Fewer(100) {
		t.Errorf("only %d answers have a shape", shapesLaid)
	}
}

func withShapes(sizes string, shapes ...string) puzzle.Catalog {
	catalog := puzzle.Catalog{Parts: parts(sizes)}
	for _, shape := range shapes {
		catalog.Parts = append(catalog.Parts, puzzle.Part{Shape: drawn(shape)})
	}
	return catalog
}

func TestCornersAlone(t *testing.T) {
	// Golomb: corners tile a square whose side is a power of two, less any one cell.
	board := paint(16, 16, func(x, y int) string {
		if x == 5 && y == 9 {
			return "."
		}
		return "#"
	})
	if a := solveShaped(t, passed(t, fewest(board, withShapes("", "##/#.")))); a.Status != puzzle.Optimal || len(a.Placements) != 85 {
		t.Errorf("%s with %d corners, want 85", a.Status, len(a.Placements))
	}
	if a := solveShaped(t, passed(t, fewest(drawn("###/###/###"), withShapes("", "##/#.")))); a.Status != puzzle.Impossible {
		t.Errorf("corners on 3x3 are %s", a.Status)
	}
	short := withShapes("", "##/#.")
	short.Parts[0].Stock = new(1)
	if a := solveShaped(t, passed(t, fewest(drawn("###/###"), short))); !strings.Contains(a.Reason, "2x2 corner in stock cover 3") {
		t.Errorf("one corner on 2x3: %s", a.Reason)
	}
}

func TestBlocksAndSharesWithShapes(t *testing.T) {
	// Crosses tile the plane, so a part of that tiling is proved best by its area.
	const side = 90
	isCentre := func(x, y int) bool { return (x+2*y)%5 == 0 && min(x, y) > 0 && max(x, y) < side-1 }
	board := paint(side, side, func(x, y int) string {
		if isCentre(x, y) || isCentre(x-1, y) || isCentre(x+1, y) || isCentre(x, y-1) || isCentre(x, y+1) {
			return "#"
		}
		return "."
	})
	p, best := passed(t, fewest(board, withShapes("1x1 2x2", "##/#.", ".#./###/.#."))), int64(board.Len()/5)
	run, c := search.NewRun(t.Context(), 2, 1<<30, 1), newCanvas(t.Context(), p)
	c.measure(run)
	problem := &problem{canvas: c, catalog: newCatalog(c, p, p.Catalog.Parts)}
	problem.layout = problem.greedy(run, problem.withoutForms(problem.palettes), nil)
	problem.settle(problem.split(run))
	before, task := problem.total(problem.layout), newBlocks(problem, problem.groups())
	task.improve(run)
	if value, _ := task.standing(); value != problem.total(problem.layout) || value >= before {
		t.Fatalf("from %d to %d, counted as %d", before, problem.total(problem.layout), value)
	}
	if bound := task.shares.step(run); bound != best {
		t.Errorf("the bound is %d, want %d", bound, best)
	}
	if err := verifier.Answer(p, problem.answer(problem.layout, 0)); err != nil {
		t.Error(err)
	}
}
