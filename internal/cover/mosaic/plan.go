package mosaic

import (
	"cmp"
	"slices"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/lego"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/puzzle"
)

// NewPlan takes a layout of a bitmap whose colours are plate colours or #rrggbb. It may use more
// than the stock, and must be right in every other way.
func NewPlan(p *puzzle.Puzzle, a *puzzle.Answer, check Checker) (*lego.Plan, error) {
	p, err := validated(p)
	if err != nil {
		return nil, err
	}
	if p.Catalog == nil || len(a.Placements) == 0 {
		return nil, words.Errorf("a mosaic needs a bitmap that is tiled")
	}
	plan := &lego.Plan{Puzzle: withShop(p)}
	plan.Width, plan.Height, _ = p.Board.Size()
	unlimited := withParts(plan.Puzzle, func(part *puzzle.Part) { part.Stock = nil })
	if err := cmp.Or(checkSize(plan.Width, plan.Height), check(unlimited, &puzzle.Answer{Status: puzzle.Solved, Placements: a.Placements})); err != nil {
		return nil, err
	}
	if err := sortIntoLots(plan, a.Placements); err != nil {
		return nil, err
	}
	restock(plan)
	return plan, nil
}

// CanPlan reports whether a bitmap's size and colours are those of a mosaic, and whether the
// marketplaces know any of the colours.
func CanPlan(board *puzzle.Shape) (plannable, sold bool) {
	for _, color := range board.Colors() {
		s, err := findShade(color)
		if err != nil {
			return false, false
		}
		sold = sold || s.listed
	}
	width, height, _ := board.Size()
	plannable = checkSize(width, height) == nil
	return plannable, plannable && sold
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

// sortIntoLots lays the tiles as plates, each of a lot.
func sortIntoLots(p *lego.Plan, tiles []puzzle.Placement) error {
	parts, lots, keys := place.IndexParts(p.Puzzle), map[place.Lot]*lego.Lot{}, colorKeys(p.Puzzle.Board)
	for _, tile := range tiles {
		r, color := place.Box(tile), p.Puzzle.Board.Color(place.FirstCell(tile))
		kind := parts.LotOf(tile, color)
		l := lots[kind]
		if l == nil {
			s, err := findShade(color)
			if err != nil {
				return err
			}
			l = &lego.Lot{Color: s.Color, Listed: s.listed, Key: keys[color], Size: tile.Piece, Number: plateNumber(tile),
				Studs: place.Area(tile), Part: parts.PartOf(kind)}
			if l.Part != nil {
				l.Number = cmp.Or(l.Part.Number, l.Number)
			}
			lots[kind], p.Lots = l, append(p.Lots, l)
		}
		l.Count++
		p.Plates = append(p.Plates, lego.LaidPlate{Rect: r, Cells: slices.SortedFunc(slices.Values(tile.Cells), puzzle.Cell.Compare), Lot: l})
	}
	slices.SortStableFunc(p.Lots, func(a, b *lego.Lot) int {
		return cmp.Or(a.Key-b.Key, b.Studs-a.Studs, cmp.Compare(b.Size, a.Size))
	})
	p.Colors = len(keys)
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
func restock(p *lego.Plan) {
	used := map[*puzzle.Part]int{}
	for _, l := range p.Lots {
		used[l.Part] += l.Count
		if l.Part != nil && l.Part.Stock != nil && used[l.Part] > *l.Part.Stock {
			l.Short, l.Part.Stock = used[l.Part]-*l.Part.Stock, new(used[l.Part])
		}
	}
}
