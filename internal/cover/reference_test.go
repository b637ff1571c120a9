package cover

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/puzzle"
)

const noTiling = puzzle.Amount(math.MaxInt64 / 2)

// offer returns what a rectangle of a colour costs, and the index of its part, or -1 in a family.
func offer(p *puzzle.Puzzle, color string, width, height int) (cost puzzle.Amount, part int, ok bool) {
	c, rotate := p.Catalog, p.Turn == puzzle.Rotate
	within := func(w, h int) bool {
		return (c.MaxWidth == 0 || w <= c.MaxWidth) && (c.MaxHeight == 0 || h <= c.MaxHeight)
	}
	if !within(width, height) && !(rotate && within(height, width)) {
		return 0, 0, false
	}
	if c.Family != "" {
		return puzzle.One, -1, c.Family == puzzle.Rectangles || width == height
	}
	for _, color := range []string{color, ""} {
		for i, q := range c.Parts {
			if q.Color == color && (q.Width == width && q.Height == height || rotate && q.Width == height && q.Height == width) {
				if p.Goal == puzzle.Fewest {
					return puzzle.One, i, true
				}
				return *q.Cost, i, true
			}
		}
	}
	return 0, 0, false
}

func crossesPanels(c *puzzle.Catalog, r puzzle.Rect) bool {
	return c.PanelWidth > 0 && r.X/c.PanelWidth != (r.X+r.Width-1)/c.PanelWidth || c.PanelHeight > 0 && r.Y/c.PanelHeight != (r.Y+r.Height-1)/c.PanelHeight
}

// bruteForce tries every tile on the first bare cell of a board of up to 64 positions.
func bruteForce(p *puzzle.Puzzle) puzzle.Amount {
	width, height, _ := p.Board.Size()
	cells, used := slices.Collect(p.Board.Cells()), make([]byte, len(p.Catalog.Parts))
	known := map[string]puzzle.Amount{}
	var from func(covered uint64) puzzle.Amount
	from = func(covered uint64) puzzle.Amount {
		first := slices.IndexFunc(cells, func(c puzzle.Cell) bool { return covered>>(c.Y*width+c.X)&1 == 0 })
		key := fmt.Sprintf("%d %s", covered, used)
		if best, ok := known[key]; ok || first < 0 {
			return best
		}
		at, best := cells[first], noTiling
		for w := 1; at.X+w <= width; w++ {
			mask := uint64(0)
		taller:
			for h := 1; at.Y+h <= height; h++ {
				for x := at.X; x < at.X+w; x++ {
					y := at.Y + h - 1
					mask |= 1 << (y*width + x)
					if mask&covered != 0 || p.Board.Color(puzzle.Cell{X: x, Y: y}) != p.Board.Color(at) {
						break taller
					}
				}
				switch cost, part, ok := offer(p, p.Board.Color(at), w, h); {
				case !ok || crossesPanels(p.Catalog, puzzle.Rect{X: at.X, Y: at.Y, Width: w, Height: h}):
				case part < 0 || p.Catalog.Parts[part].Stock == nil:
					best = min(best, cost+from(covered|mask))
				case int(used[part]) < *p.Catalog.Parts[part].Stock:
					used[part]++
					best = min(best, cost+from(covered|mask))
					used[part]--
				}
			}
		}
		known[key] = best
		return best
	}
	return from(0)
}

// verify checks that an answer is a tiling within stock, of the value that it claims.
func verify(t *testing.T, p *puzzle.Puzzle, a *puzzle.Answer) {
	t.Helper()
	bare, used, value := p.Board.Clone(), map[int]int{}, puzzle.Amount(0)
	several := len(p.Board.Colors()) > 1
	for _, tile := range a.Placements {
		r := tile.Rect
		color := p.Board.Color(puzzle.Cell{X: r.X, Y: r.Y})
		cost, part, ok := offer(p, color, r.Width, r.Height)
		if !ok || crossesPanels(p.Catalog, r) || tile.Piece != words.Size(r.Width, r.Height) || several && tile.Color != color {
			t.Fatalf("%+v is not on offer", tile)
		}
		used[part]++
		if part >= 0 && p.Catalog.Parts[part].Stock != nil && used[part] > *p.Catalog.Parts[part].Stock {
			t.Fatalf("%+v is out of stock", tile)
		}
		for cell := range tile.Covered() {
			if !bare.Has(cell) || bare.Color(cell) != color || bare.Set(cell, "") != nil {
				t.Fatalf("%+v cannot cover %v", tile, cell)
			}
		}
		value += cost
	}
	if bare.Len() > 0 || value != *a.Value || *a.Bound > value || (a.Status == puzzle.Optimal) != (*a.Bound == value) {
		t.Fatalf("%s with %d bare cells and value %v, claimed as %v with bound %v", a.Status, bare.Len(), value, a.Value, a.Bound)
	}
	if a.Greedy != nil && *a.Greedy < value {
		t.Fatalf("value %v is worse than greedy's %v", value, a.Greedy)
	}
}
