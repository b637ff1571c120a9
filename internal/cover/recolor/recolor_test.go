package recolor_test

import (
	"context"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/inlay/inlay"
	. "github.com/inlay/inlay/internal/cover/recolor"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/puzzle"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// randomProblem has greys to show in three colours, a few holes and panels, and a scarce stock.
func randomProblem(seed uint64, shapes ...puzzle.Part) Problem {
	random := rand.New(rand.NewPCG(seed, 1))
	board := must(puzzle.NewShape(4, 3, 1))
	problem := Problem{Colors: []string{"black", "grey", "white"}}
	for cell := range 12 {
		if grey := 100 * random.Float32(); random.IntN(12) > 0 {
			_ = board.Set(puzzle.Cell{X: cell % 4, Y: cell / 4}, "grey")
			problem.Errors = append(problem.Errors, []float32{grey * grey, (grey - 50) * (grey - 50), (grey - 100) * (grey - 100)})
		}
	}
	catalog := &puzzle.Catalog{PanelWidth: []int{0, 0, 2, 3}[random.IntN(4)]}
	for _, part := range append(shapes, puzzle.Part{Width: 1, Height: 1}, puzzle.Part{Width: 1, Height: 2}, puzzle.Part{Width: 1, Height: 3}, puzzle.Part{Width: 2, Height: 2}) {
		for _, part.Color = range append([]string{""}, problem.Colors...) {
			part.Stock = new(random.IntN(3))
			if part.Color == "grey" || random.IntN(2) == 0 {
				catalog.Parts = append(catalog.Parts, part)
			}
		}
	}
	problem.Puzzle = must(inlay.Validate(&puzzle.Puzzle{Board: board, Catalog: catalog}))
	return problem
}

// leastError tries every tiling in every colouring.
func leastError(p Problem) float64 {
	cells, index := slices.Collect(p.Puzzle.Board.Cells()), place.IndexParts(p.Puzzle)
	type option struct {
		mask  uint
		part  *puzzle.Part
		error float64
	}
	options := map[int]map[option]bool{}
	panel := func(c puzzle.Cell) int { return c.X / map[int]int{0: 4, 2: 2, 3: 3}[p.Puzzle.Catalog.PanelWidth] }
	for _, part := range p.Puzzle.Catalog.Parts {
		shape := part.Shape
		if shape == nil {
			shape = must(puzzle.Box(part.Width, part.Height, 1))
		}
		for _, f := range grid.Plain(puzzle.Square).Orientations(puzzle.Rotate, slices.Collect(shape.Cells()), nil) {
			for first := range cells {
				for color, name := range p.Colors {
					o := option{part: index.PartOf(index.LotOf(puzzle.Placement{Cells: f.Steps}, name))}
					for _, step := range f.Steps {
						i := slices.Index(cells, grid.Add(cells[first], step))
						if i < 0 || panel(cells[i]) != panel(cells[first]) {
							o.part = nil
							break
						}
						o.mask, o.error = o.mask|1<<i, o.error+float64(p.Errors[i][color])
					}
					if options[first] == nil {
						options[first] = map[option]bool{}
					}
					if o.part != nil {
						options[first][o] = true
					}
				}
			}
		}
	}
	least, used := math.Inf(1), map[*puzzle.Part]int{}
	var extend func(first int, covered uint, total float64)
	extend = func(first int, covered uint, total float64) {
		for covered>>first&1 == 1 {
			first++
		}
		if first == len(cells) || total >= least {
			least = min(least, total)
			return
		}
		for o := range maps.Keys(options[first]) {
			if o.mask&covered == 0 && used[o.part] < *o.part.Stock {
				used[o.part]++
				extend(first, covered|o.mask, total+o.error)
				used[o.part]--
			}
		}
	}
	extend(0, 0, 0)
	return least
}

// checked verifies a result against the stock, and adds up its error afresh.
func checked(t *testing.T, p Problem, result Result) (total float64) {
	t.Helper()
	painted, cells := *p.Puzzle, slices.Collect(p.Puzzle.Board.Cells())
	painted.Board = painted.Board.Clone()
	for _, tile := range result.Placements {
		for c := range tile.Covered() {
			_ = painted.Board.Set(c, tile.Color)
			total += float64(p.Errors[slices.Index(cells, c)][slices.Index(p.Colors, tile.Color)])
		}
	}
	if err := inlay.Check(&painted, &puzzle.Answer{Status: puzzle.Solved, Placements: result.Placements}); err != nil || math.Abs(total-result.Error) > 1e-3 {
		t.Fatalf("got %v, and the error %v for a reported %v", err, total, result.Error)
	}
	return total
}

func compareWithBruteForce(t *testing.T, shapes ...puzzle.Part) {
	tried, exact := 0, 0
	stopped, stop := context.WithCancel(t.Context())
	stop()
	for seed := range uint64(60) {
		p := randomProblem(seed, shapes...)
		least, start := leastError(p), new(puzzle.Answer)
		if pooled := p.Colorless(); pooled != nil {
			start = must(inlay.Solve(t.Context(), pooled, inlay.Options{Threads: 1}))
		}
		if (start.Value == nil) != math.IsInf(least, 1) {
			t.Fatalf("seed %d: the colourless puzzle is %s, and the least error is %v", seed, start.Status, least)
		}
		if start.Value == nil {
			continue
		}
		result := p.Search(t.Context(), start.Placements, seed)
		got := checked(t, p, result)
		if !Meets(result.Bound, least) || !Meets(least, got) || got > 1.1*least {
			t.Errorf("seed %d: got %v with the bound %v, and the least is %v", seed, got, result.Bound, least)
		}
		if hasty := p.Search(stopped, start.Placements, seed); hasty.Raw == Meets(hasty.Error, hasty.Bound) {
			t.Errorf("seed %d: a search that was stopped at once gives %+v", seed, hasty)
		}
		tried++
		if Meets(got, least) {
			exact++
		}
	}
	if t.Logf("%d of %d are the best", exact, tried); tried < 30 || 10*exact < 9*tried {
		t.Error("want at least 30, and nine in ten of them the best")
	}
}

func TestRectanglesAreNearTheBest(t *testing.T) { compareWithBruteForce(t) }

func TestChoiceOfColorsHeedsTheStock(t *testing.T) {
	p := Problem{Colors: []string{"best", "good", "poor"}, Errors: slices.Repeat([][]float32{{0, 1, 50}}, 4)}
	for _, c := range []struct {
		stocks []int
		n      int
		want   []int
	}{{[]int{1, 4, 9}, 1, []int{1}}, {[]int{1, 1, 3}, 2, []int{0, 2}}, {[]int{1, 1, 3}, 1, nil}, {[]int{0, 2, 2}, 3, []int{1, 2}}} {
		catalog := new(puzzle.Catalog)
		for i, stock := range c.stocks {
			catalog.Parts = append(catalog.Parts, puzzle.Part{Width: 1, Height: 1, Color: p.Colors[i], Stock: &stock})
		}
		p.Puzzle = must(inlay.Validate(&puzzle.Puzzle{Board: must(puzzle.Box(2, 2, 1)), Catalog: catalog}))
		if got := p.Choose(t.Context(), c.n); !slices.Equal(got, c.want) {
			t.Errorf("%d colours of %v: got %v, want %v", c.n, c.stocks, got, c.want)
		}
	}
}
