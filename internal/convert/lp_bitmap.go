package convert

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/puzzle"
)

// addParts adds every tile of one colour that the catalogue has. It shares no code with the
// solver, so a general solver's optimum is a check on both.
func (m *program) addParts(p *puzzle.Puzzle) bool {
	m.notes = append(m.notes, "tWxH_X_Y lays a tile W wide and H high, with its top left cell at X, Y"+words.FromOrigin(p.Origin)+".")
	m.addCells(p.Board, func(puzzle.Cell) bool { return false })
	firstStock := len(m.rows)
	offer := m.addStocks(p)
	runs := colorRuns(p.Board)
	widths := widthsByHeight(p)
	panelWidth, panelHeight := cmp.Or(p.Catalog.PanelWidth, math.MaxInt32), cmp.Or(p.Catalog.PanelHeight, math.MaxInt32)
	for c := range p.Board.Cells() {
		color, room := p.Board.Color(c), min(runs.At(c), int32(panelWidth-c.X%panelWidth))
		for height := 1; height < len(widths) && height <= panelHeight-c.Y%panelHeight; height++ {
			last := puzzle.Cell{X: c.X, Y: c.Y + height - 1}
			if p.Board.Color(last) != color {
				break
			}
			room = min(room, runs.At(last))
			for _, width := range widths[height] {
				if width > room {
					break
				}
				worth, stock, ok := offer(int(width), height, color)
				if !ok {
					continue
				}
				tile := puzzle.Placement{Rect: puzzle.Rect{X: c.X, Y: c.Y, Width: int(width), Height: height}}
				if !m.addVariable(func() string { return TileVariable(tile.Rect) }, worth, tile, stock) {
					return false
				}
			}
		}
	}
	return !place.HasShapes(p.Catalog) || m.addShapes(p, firstStock)
}

// addShapes adds the placements of the parts that are no rectangles, given the first part's row.
func (m *program) addShapes(p *puzzle.Puzzle, firstStock int) bool {
	m.notes = append(m.notes, "sP_O_X_Y lays the shape of part P in its orientation O, with its first cell in reading order at X, Y.")
	parts, panelWidth, panelHeight := place.IndexParts(p), cmp.Or(p.Catalog.PanelWidth, math.MaxInt), cmp.Or(p.Catalog.PanelHeight, math.MaxInt)
	for i, part := range p.Catalog.Parts {
		if part.Shape == nil || !withinCap(p, part.Width, part.Height) {
			continue
		}
		lot, worth := place.LotOfPart(part, p.Turn), puzzle.One
		if p.Goal == puzzle.Cheapest {
			worth = *part.Cost
		}
		for o, form := range grid.Plain(puzzle.Square).Orientations(p.Turn, slices.Collect(part.Shape.Cells()), nil) {
			for first := range p.Board.Cells() {
				lot.Color = p.Board.Color(first)
				strays := func(step puzzle.Cell) bool {
					c := grid.Add(first, step)
					return p.Board.Color(c) != lot.Color || c.X/panelWidth != first.X/panelWidth || c.Y/panelHeight != first.Y/panelHeight
				}
				if parts.PartOf(lot) != &p.Catalog.Parts[i] || slices.ContainsFunc(form.Steps, strays) {
					continue
				}
				name := func() string { return fmt.Sprintf("s%d_%d_%d_%d", i+1, o+1, first.X, first.Y) }
				if !m.addVariable(name, worth, puzzle.Placement{Cells: form.At(first, nil)}, int32(firstStock+i)) {
					return false
				}
			}
		}
	}
	return true
}

// TileVariable returns the name that the format "lp" gives to a tile of a bitmap.
func TileVariable(r puzzle.Rect) string {
	return fmt.Sprintf("t%dx%d_%d_%d", r.Width, r.Height, r.X, r.Y)
}

// addStocks adds a row for each part. It returns a function that gives the worth and the row of a
// size on a colour, if the catalogue has it.
func (m *program) addStocks(p *puzzle.Puzzle) func(width, height int, color string) (puzzle.Amount, int32, bool) {
	if p.Catalog.Family != "" {
		all := m.addRow("", 0, puzzle.Unlimited)
		return func(int, int, string) (puzzle.Amount, int32, bool) { return puzzle.One, all, true }
	}
	type key struct {
		width, height int
		color         string
	}
	numbers, firstRow := map[key]int{}, len(m.rows)-1 // parts are numbered from 1
	for i, part := range p.Catalog.Parts {
		m.addRow("stock"+strconv.Itoa(i+1), 0, *cmp.Or(part.Stock, new(puzzle.Unlimited)))
		if part.Shape != nil {
			continue
		}
		numbers[key{part.Width, part.Height, part.Color}] = i + 1
		if p.Turn != puzzle.NoTurn {
			numbers[key{part.Height, part.Width, part.Color}] = i + 1
		}
	}
	return func(width, height int, color string) (puzzle.Amount, int32, bool) {
		number := cmp.Or(numbers[key{width, height, color}], numbers[key{width, height, ""}])
		if number > 0 && p.Goal == puzzle.Cheapest {
			return *p.Catalog.Parts[number-1].Cost, int32(firstRow + number), true
		}
		return puzzle.One, int32(firstRow + number), number > 0
	}
}

// colorRuns gives each cell the length of the run of its colour that starts there and goes right.
func colorRuns(board *puzzle.Shape) *place.Layer[int32] {
	runs := place.LayerOver[int32](board)
	width, height, _ := board.Size()
	for y := range height {
		for x := width - 1; x >= 0; x-- {
			c, next := puzzle.Cell{X: x, Y: y}, puzzle.Cell{X: x + 1, Y: y}
			if runs.Set(c, 1); board.Color(c) == board.Color(next) {
				runs.Set(c, runs.At(next)+1)
			}
		}
	}
	return runs
}

func withinCap(p *puzzle.Puzzle, width, height int) bool {
	w, h := cmp.Or(p.Catalog.MaxWidth, math.MaxInt), cmp.Or(p.Catalog.MaxHeight, math.MaxInt)
	return width <= w && height <= h || p.Turn != puzzle.NoTurn && height <= w && width <= h
}

// widthsByHeight lists the sizes that a tile may have: for each height, the widths in rising order.
func widthsByHeight(p *puzzle.Puzzle) (widths [][]int32) {
	across, down, _ := p.Board.Size()
	add := func(width, height int) bool {
		if width > across || height > down || !withinCap(p, width, height) {
			return false
		}
		widths = append(widths, make([][]int32, max(height+1-len(widths), 0))...)
		widths[height] = append(widths[height], int32(width))
		return true
	}
	for _, part := range p.Catalog.Parts {
		if add(part.Width, part.Height); p.Turn != puzzle.NoTurn {
			add(part.Height, part.Width)
		}
	}
	for height := 1; height <= down; height++ {
		if p.Catalog.Family == puzzle.Squares {
			add(height, height)
		}
		for width := 1; p.Catalog.Family == puzzle.Rectangles && add(width, height); {
			width++
		}
	}
	for height, list := range widths {
		slices.Sort(list)
		widths[height] = slices.Compact(list)
	}
	return widths
}
