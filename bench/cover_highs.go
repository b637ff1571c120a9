package main

import (
	"context"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/testkit/highs"
	"github.com/inlay/inlay/puzzle"
)

// A highsRunner solves the models of a bitmap in turn, the smallest first. Each may take the share
// of the time left that its cells have of those left.
type highsRunner struct {
	program string
	limit   time.Duration
	models  []highs.Model
	cells   []int
}

// highs returns the zero entrant if HiGHS is neither among the peers nor on PATH.
func (l *lab) highs(file, tiles string, limit time.Duration) (entrant, error) {
	program, ok := l.peer("highs")
	if !ok {
		var err error
		if program, err = exec.LookPath("highs"); err != nil {
			return entrant{}, nil
		}
	}
	p, err := loadBitmap(file, tiles)
	if err != nil {
		return entrant{}, err
	}
	h := highsRunner{program: program, limit: limit}
	for i, board := range regions(p) {
		part := *p
		part.Board = board
		model, err := highs.Write(filepath.Join(l.dir, fmt.Sprintf("region-%d.lp", i)), &part, greedyStart(&part))
		if err != nil {
			return entrant{}, err
		}
		h.models, h.cells = append(h.models, model), append(h.cells, board.Len())
	}
	return entrant{"HiGHS", h}, nil
}

func (h highsRunner) run(ctx context.Context) (r result, _ error) {
	var value, bound float64
	left := 0
	for _, cells := range h.cells {
		left += cells
	}
	for i, model := range h.models {
		// A small region gets a twentieth, so that one hard for its size is not cut off for nothing.
		share := max(float64(h.cells[i])/float64(left), 0.05)
		report, err := model.Solve(ctx, h.program, time.Duration(share*float64(max(h.limit-r.elapsed, 0))))
		if err != nil {
			return r, err
		}
		if left -= h.cells[i]; report.Optimal {
			report.Bound = report.Value
		}
		value, bound = value+report.Value, bound+max(report.Bound, 0)
		r.elapsed, r.capped = r.elapsed+report.Time, r.capped || !report.Optimal
	}
	r.facts = facts{"value": amountText(value), "bound": amountText(bound)}
	return r, nil
}

func amountText(x float64) string {
	if math.IsInf(x, 0) {
		return "none"
	}
	return puzzle.Amount(math.Round(x * float64(puzzle.One))).String()
}

func loadBitmap(file, tiles string) (*puzzle.Puzzle, error) {
	catalog, err := inlay.ParseCatalog(tiles)
	if filepath.Ext(tiles) == ".csv" {
		var list *os.File
		if list, err = os.Open(tiles); err == nil {
			defer list.Close()
			catalog, err = inlay.ReadCatalog(list, tiles, "")
		}
	}
	if err != nil {
		return nil, err
	}
	p, err := inlay.Load(file, inlay.LoadOptions{Catalog: catalog})
	if err != nil {
		return nil, err
	}
	return inlay.Validate(p)
}

// regions returns the connected parts of each colour, the smallest first, or the whole board if
// stock ties them together.
func regions(p *puzzle.Puzzle) (parts []*puzzle.Shape) {
	if slices.ContainsFunc(p.Catalog.Parts, func(part puzzle.Part) bool { return part.Stock != nil }) {
		return []*puzzle.Shape{p.Board}
	}
	left, frame := p.Board.Clone(), grid.Plain(puzzle.Square)
	for start := range p.Board.Cells() {
		color := left.Color(start)
		if color == "" {
			continue
		}
		// No call can fail, since every cell is in its box.
		cells := []puzzle.Cell{start}
		_ = left.Set(start, "")
		for i := 0; i < len(cells); i++ {
			for _, step := range frame.Steps(cells[i]) {
				if next := grid.Add(cells[i], step); left.Color(next) == color {
					_ = left.Set(next, "")
					cells = append(cells, next)
				}
			}
		}
		low, high := grid.Bounds(cells)
		part, _ := puzzle.NewShape(high.X-low.X+1, high.Y-low.Y+1, 1)
		for _, c := range cells {
			_ = part.Set(grid.Sub(c, low), color)
		}
		parts = append(parts, part)
	}
	slices.SortStableFunc(parts, func(a, b *puzzle.Shape) int { return a.Len() - b.Len() })
	return parts
}

// greedyStart lays each part wherever it fits, from the largest down. It returns nil if that leaves
// a cell bare. The parts rotate, and have no colours.
func greedyStart(p *puzzle.Puzzle) (tiles []puzzle.Rect) {
	left := p.Board.Clone()
	fits := func(tile puzzle.Placement, color string) bool {
		for c := range tile.Covered() {
			if left.Color(c) != color {
				return false
			}
		}
		return true
	}
	for _, part := range slices.SortedStableFunc(slices.Values(p.Catalog.Parts), func(a, b puzzle.Part) int { return b.Width*b.Height - a.Width*a.Height }) {
		stock := math.MaxInt
		if part.Stock != nil {
			stock = *part.Stock
		}
		for _, size := range [][2]int{{part.Width, part.Height}, {part.Height, part.Width}} {
			for corner := range p.Board.Cells() {
				tile := puzzle.Placement{Rect: puzzle.Rect{X: corner.X, Y: corner.Y, Width: size[0], Height: size[1]}}
				if stock > 0 && fits(tile, p.Board.Color(corner)) {
					for c := range tile.Covered() {
						_ = left.Set(c, "")
					}
					tiles, stock = append(tiles, tile.Rect), stock-1
				}
			}
		}
	}
	if left.Len() > 0 {
		return nil
	}
	return tiles
}
