// Package recolor chooses the colours of a mosaic together with its plates, so that a limited stock
// shows a picture as well as it can.
//
// If plates could be cut up, that would be a transport problem from the colours' areas to the studs.
// Its prices give a bound, and start a large neighbourhood search over real tilings. There each part
// has a price, which rises while more are laid than there are (an augmented Lagrangian), until the
// tiling keeps to the stock.
package recolor

import (
	"slices"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/puzzle"
)

// A Problem is a picture and a stock.
type Problem struct {
	// Puzzle has passed the gate, and has a list of parts. The colours of its board do not matter.
	Puzzle *puzzle.Puzzle
	Colors []string
	// Errors has a row for each cell of the board in reading order, with what it costs to show the
	// cell in each colour.
	Errors [][]float32
}

// A kind is the parts of one size and shape.
type kind struct {
	part   puzzle.Part // any of them
	forms  []*form
	offers []offer
}

// An offer is a colour that a kind comes in. Several may draw on one lot.
type offer struct {
	color int
	lot   *lot
}

// A lot is a line of the catalogue.
type lot struct {
	area, stock, used int
	// price is the Lagrange multiplier, and slope is what each plate past the stock adds to it.
	price, slope float64
}

// nextPrice is the price of laying one more, taken halfway through that plate.
func (l *lot) nextPrice() float64 { return max(0, l.price+l.slope*(float64(l.used-l.stock)+0.5)) }

// A form is one way for a kind to lie, from its first cell in reading order.
type form struct {
	*kind
	steps   []puzzle.Cell
	offsets []int // the steps, on the board's rows laid end to end
	box     puzzle.Rect
	blocks  []puzzle.Rect // which make up the form
}

// kinds lists what is in stock and may fit on the board. No stock counts for more than could be laid.
func (p Problem) kinds() (kinds []*kind, lots []*lot) {
	index, lotOf, seen := place.IndexParts(p.Puzzle), map[*puzzle.Part]*lot{}, map[place.Lot]bool{}
	for _, part := range p.Puzzle.Catalog.Parts {
		part.Color = ""
		key, k := place.LotOfPart(part, p.Puzzle.Turn), &kind{part: part}
		area := place.PartArea(part)
		if seen[key] || area > len(p.Errors) {
			continue
		}
		seen[key] = true
		k.forms = p.forms(k)
		if k.forms == nil {
			continue
		}
		for color, name := range p.Colors {
			key.Color = name
			line := index.PartOf(key)
			if line == nil || line.Stock != nil && *line.Stock == 0 {
				continue
			}
			if lotOf[line] == nil {
				l := &lot{area: area, stock: len(p.Errors) / area}
				if line.Stock != nil {
					l.stock = min(l.stock, *line.Stock)
				}
				lotOf[line], lots = l, append(lots, l)
			}
			k.offers = append(k.offers, offer{color, lotOf[line]})
		}
		if k.offers != nil {
			kinds = append(kinds, k)
		}
	}
	return kinds, lots
}

func (p Problem) forms(k *kind) (forms []*form) {
	cells := slices.Collect(puzzle.Placement{Rect: puzzle.Rect{Width: k.part.Width, Height: k.part.Height}}.Covered())
	if k.part.Shape != nil {
		cells = slices.Collect(k.part.Shape.Cells())
	}
	width, height, _ := p.Puzzle.Board.Size()
	c := p.Puzzle.Catalog
	within := func(length, limit int) bool { return limit == 0 || length <= limit }
	for _, turned := range grid.Plain(puzzle.Square).Orientations(p.Puzzle.Turn, cells, nil) {
		f := &form{kind: k, steps: turned.Steps, box: place.Box(puzzle.Placement{Cells: turned.Steps})}
		w, h := f.box.Width, f.box.Height
		allowed := within(w, c.MaxWidth) && within(h, c.MaxHeight)
		allowedTurned := p.Puzzle.Turn != puzzle.NoTurn && within(h, c.MaxWidth) && within(w, c.MaxHeight)
		fits := w <= width && h <= height && within(w, c.PanelWidth) && within(h, c.PanelHeight)
		if !fits || !allowed && !allowedTurned {
			continue
		}
		for _, step := range f.steps {
			f.offsets = append(f.offsets, step.Y*width+step.X)
			f.blocks = append(f.blocks, puzzle.Rect{X: step.X, Y: step.Y, Width: 1, Height: 1})
		}
		if k.part.Shape == nil {
			f.blocks = []puzzle.Rect{f.box}
		}
		forms = append(forms, f)
	}
	return forms
}

// Areas returns how many cells the stock of each colour could cover.
func (p Problem) Areas() []int {
	areas := make([]int, len(p.Colors))
	kinds, _ := p.kinds()
	for _, k := range kinds {
		for _, o := range k.offers {
			areas[o.color] += o.lot.area * o.lot.stock
		}
	}
	return areas
}

// Colorless returns the puzzle of covering the board with the stock in any colours, or nil if no
// part is of use. Its parts cost nothing, so that its search ends at the first tiling.
func (p Problem) Colorless() *puzzle.Puzzle {
	pooled, catalog := *p.Puzzle, *p.Puzzle.Catalog
	pooled.Board, pooled.Catalog, pooled.Goal = p.Puzzle.Board.Clone(), &catalog, puzzle.Cheapest
	catalog.Parts = nil
	for c := range p.Puzzle.Board.Cells() {
		_ = pooled.Board.Set(c, puzzle.PlainColor) // c is on the board
	}
	kinds, _ := p.kinds()
	for _, k := range kinds {
		part, counted := k.part, map[*lot]bool{}
		part.Cost, part.Stock = new(puzzle.Amount), new(0)
		for _, o := range k.offers {
			if !counted[o.lot] {
				counted[o.lot], *part.Stock = true, min(*part.Stock+o.lot.stock, len(p.Errors))
			}
		}
		catalog.Parts = append(catalog.Parts, part)
	}
	if catalog.Parts == nil {
		return nil
	}
	return &pooled
}
