package mosaic

import (
	"cmp"
	"fmt"
	"image"
	"iter"
	"slices"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/lego"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/puzzle"
)

// A Plan is a tiled bitmap as a builder sees it.
type Plan struct {
	// restocked is the puzzle with the short parts added to its stock.
	restocked     *puzzle.Puzzle
	width, height int
	plates        []plate
	lots          []*lot // by colour, then from the largest
	colors        int
}

type plate struct {
	puzzle.Rect               // its box
	cells       []puzzle.Cell // nil for a rectangle
	lot         *lot
}

func (p plate) studs() iter.Seq[puzzle.Cell] {
	if p.cells != nil {
		return slices.Values(p.cells)
	}
	return puzzle.Placement{Rect: p.Rect}.Covered()
}

func (p plate) covers(x, y int) bool {
	if p.cells == nil {
		return image.Pt(x, y).In(p.bounds())
	}
	_, found := slices.BinarySearchFunc(p.cells, puzzle.Cell{X: x, Y: y}, puzzle.Cell.Compare)
	return found
}

// A lot is the plates of one size, shape and colour.
type lot struct {
	shade
	key          int // the number that stands for the colour, in the instructions and on the page
	size, number string
	studs        int
	part         *puzzle.Part // nil in a family
	count, short int
}

// NewPlan takes a layout of a bitmap whose colours are plate colours or #rrggbb. It may use more
// than the stock, and must be right in every other way.
func NewPlan(p *puzzle.Puzzle, a *puzzle.Answer) (*Plan, error) {
	p, err := inlay.Validate(p)
	if err != nil {
		return nil, err
	}
	if p.Catalog == nil || len(a.Placements) == 0 {
		return nil, words.Errorf("a mosaic needs a bitmap that is tiled")
	}
	plan := &Plan{restocked: withShop(p)}
	plan.width, plan.height, _ = p.Board.Size()
	unlimited := withParts(plan.restocked, func(part *puzzle.Part) { part.Stock = nil })
	if err := cmp.Or(checkSize(plan.width, plan.height), inlay.Check(unlimited, &puzzle.Answer{Status: puzzle.Solved, Placements: a.Placements})); err != nil {
		return nil, err
	}
	if err := plan.sort(a.Placements); err != nil {
		return nil, err
	}
	plan.restock()
	return plan, nil
}

// colorKeys numbers a bitmap's colours from the commonest, and equals in reading order. The page
// does the same in cover/numbers.ts.
func colorKeys(board *puzzle.Shape) map[string]int {
	studs, colors := map[string]int{}, board.Colors()
	for c := range board.Cells() {
		studs[board.Color(c)]++
	}
	slices.SortStableFunc(colors, func(a, b string) int { return studs[b] - studs[a] })
	keys := map[string]int{}
	for i, color := range colors {
		keys[color] = i + 1
	}
	return keys
}

// sort puts the tiles into lots.
func (p *Plan) sort(tiles []puzzle.Placement) error {
	parts, lots, keys := place.IndexParts(p.restocked), map[place.Lot]*lot{}, colorKeys(p.restocked.Board)
	for _, tile := range tiles {
		r, color := place.Box(tile), p.restocked.Board.Color(place.FirstCell(tile))
		kind := parts.LotOf(tile, color)
		l := lots[kind]
		if l == nil {
			s, err := findShade(color)
			if err != nil {
				return err
			}
			l = &lot{shade: s, key: keys[color], size: tile.Piece, number: plateNumber(tile), studs: place.Area(tile), part: parts.PartOf(kind)}
			if l.part != nil {
				l.number = cmp.Or(l.part.Number, l.number)
			}
			lots[kind], p.lots = l, append(p.lots, l)
		}
		l.count++
		p.plates = append(p.plates, plate{r, slices.SortedFunc(slices.Values(tile.Cells), puzzle.Cell.Compare), l})
	}
	slices.SortStableFunc(p.lots, func(a, b *lot) int {
		return cmp.Or(a.key-b.key, b.studs-a.studs, cmp.Compare(b.size, a.size))
	})
	p.colors = len(keys)
	return nil
}

// plateNumber returns the part number of the plate that has a tile's shape, or "" if none is known.
func plateNumber(tile puzzle.Placement) string {
	lot := place.LotOfTile(tile, "", puzzle.Rotate)
	if lot.Form == "" {
		return lego.PlateNumber(lot.Width, lot.Height)
	}
	for _, part := range lego.ShapedParts() {
		if place.LotOfPart(part, puzzle.Rotate) == lot {
			return part.Number
		}
	}
	return ""
}

// restock finds what each lot is short of, and adds it to the stock. A shared stock goes to the
// commonest colours first.
func (p *Plan) restock() {
	used := map[*puzzle.Part]int{}
	for _, l := range p.lots {
		if used[l.part] += l.count; l.part != nil && l.part.Stock != nil && used[l.part] > *l.part.Stock {
			l.short, l.part.Stock = used[l.part]-*l.part.Stock, new(used[l.part])
		}
	}
}

// Puzzle returns the puzzle that the layout answers: with the short parts added to its stock.
func (p *Plan) Puzzle() *puzzle.Puzzle { return p.restocked }

func (p *Plan) sum(each func(*lot) int) (total int) {
	for _, l := range p.lots {
		total += each(l)
	}
	return total
}

func needed(l *lot) int  { return l.count }
func missing(l *lot) int { return l.short }

// Missing returns how many plates the stock is short of.
func (p *Plan) Missing() int { return p.sum(missing) }

func (p *Plan) price(quantity func(*lot) int) (total puzzle.Amount) {
	for _, l := range p.lots {
		total += *l.part.Cost * puzzle.Amount(quantity(l))
	}
	return total
}

func (p *Plan) value() puzzle.Amount {
	if p.restocked.Goal == puzzle.Cheapest {
		return p.price(needed)
	}
	return puzzle.Amount(len(p.plates)) * puzzle.One
}

// Summary tells in a few sentences what the mosaic takes.
func (p *Plan) Summary() []string {
	costing := func(quantity func(*lot) int) string {
		if !priced(p.restocked) {
			return ""
		}
		return fmt.Sprintf(", costing %v", p.price(quantity))
	}
	lines := []string{fmt.Sprintf("%dx%d studs (%.1f x %.1f cm): %s in %s%s.", p.width, p.height, float64(p.width)*studCentimetres, float64(p.height)*studCentimetres,
		words.Count(len(p.plates), "plate"), words.Count(p.colors, "colour"), costing(needed))}
	if n := p.Missing(); n > 0 {
		lines = append(lines, fmt.Sprintf("The stock is short of %s%s.", words.Count(n, "plate"), costing(missing)))
	}
	return lines
}

const studCentimetres = 0.8
