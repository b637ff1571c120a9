package place

import (
	"cmp"
	"slices"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// A Lot is the tiles of one size, short side first if it may rotate, one shape and one colour.
type Lot struct {
	Width, Height int
	Color         string
	// Form is the same for the shapes that turn into each other, and "" for a rectangle.
	Form string
}

// LotOfPart returns the lot of a part whose Shape, if any, has cells and is no rectangle.
func LotOfPart(part puzzle.Part, turn puzzle.Turn) Lot {
	tile := puzzle.Placement{Rect: puzzle.Rect{Width: part.Width, Height: part.Height}}
	if part.Shape != nil {
		tile = puzzle.Placement{Cells: slices.Collect(part.Shape.Cells())}
	}
	return LotOfTile(tile, part.Color, turn)
}

// LotOfTile returns the lot of a tile. With no turn given it rotates, which is a bitmap's default.
func LotOfTile(tile puzzle.Placement, color string, turn puzzle.Turn) Lot {
	box := Box(tile)
	lot := Lot{Width: box.Width, Height: box.Height, Color: color}
	if turn != puzzle.NoTurn {
		lot.Width, lot.Height = min(box.Width, box.Height), max(box.Width, box.Height)
	}
	if Area(tile) < box.Width*box.Height {
		for _, form := range grid.Plain(puzzle.Square).Orientations(cmp.Or(turn, puzzle.Rotate), tile.Cells, nil) {
			lot.Form = max(lot.Form, form.Key())
		}
	}
	return lot
}

// Box returns the smallest rectangle around a tile on a bitmap.
func Box(tile puzzle.Placement) puzzle.Rect {
	if len(tile.Cells) == 0 {
		return tile.Rect
	}
	low, high := grid.Bounds(tile.Cells)
	return puzzle.Rect{X: low.X, Y: low.Y, Width: high.X - low.X + 1, Height: high.Y - low.Y + 1}
}

// Area returns the number of cells under a tile.
func Area(tile puzzle.Placement) int { return len(tile.Cells) + tile.Rect.Width*tile.Rect.Height }

// FirstCell returns a cell under a tile, which the corner of its box need not be.
func FirstCell(tile puzzle.Placement) puzzle.Cell {
	if len(tile.Cells) > 0 {
		return tile.Cells[0]
	}
	return puzzle.Cell{X: tile.Rect.X, Y: tile.Rect.Y}
}

// HasShapes reports whether a catalogue has a part with a Shape.
func HasShapes(c *puzzle.Catalog) bool {
	return slices.ContainsFunc(c.Parts, func(part puzzle.Part) bool { return part.Shape != nil })
}

// PartArea returns the number of cells that a part covers.
func PartArea(part puzzle.Part) int {
	if part.Shape != nil {
		return part.Shape.Len()
	}
	return part.Width * part.Height
}

// PartName returns what the placements of a part are called, once it has passed the gate.
func PartName(part puzzle.Part) string {
	return cmp.Or(part.Name, words.Size(part.Width, part.Height))
}

// A PartIndex finds the line of a catalogue that a tile comes from.
type PartIndex struct {
	turn  puzzle.Turn
	parts map[Lot]*puzzle.Part
}

// IndexParts indexes the catalogue of a bitmap.
func IndexParts(p *puzzle.Puzzle) PartIndex {
	index := PartIndex{p.Turn, map[Lot]*puzzle.Part{}}
	for i, part := range p.Catalog.Parts {
		index.parts[LotOfPart(part, p.Turn)] = &p.Catalog.Parts[i]
	}
	return index
}

// LotOf returns the lot that a tile belongs to.
func (index PartIndex) LotOf(tile puzzle.Placement, color string) Lot {
	return LotOfTile(tile, color, index.turn)
}

// PartOf returns nil for a lot that is not listed, as are those of a family.
func (index PartIndex) PartOf(lot Lot) *puzzle.Part {
	shared := lot
	shared.Color = ""
	return cmp.Or(index.parts[lot], index.parts[shared])
}

// Find is PartOf for a rectangle.
func (index PartIndex) Find(r puzzle.Rect, color string) *puzzle.Part {
	return index.PartOf(index.LotOf(puzzle.Placement{Rect: r}, color))
}
