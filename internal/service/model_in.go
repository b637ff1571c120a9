package service

import (
	"cmp"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/puzzle"
)

// A builder turns a model into a puzzle, and keeps the first fault in its form. Whether the puzzle
// makes sense is for the gate to say.
type builder struct{ err error }

func (m *puzzleModel) puzzle() (*puzzle.Puzzle, error) {
	if err := checkPieces(len(m.Pieces) + len(m.Tiles)); err != nil {
		return nil, err
	}
	var b builder
	p := &puzzle.Puzzle{Title: m.Title, Lattice: m.Lattice, Turn: m.Turn, Goal: m.Goal, Wrap: m.Wrap, Board: b.shape(m.Board)}
	switch m.Job {
	case packJob:
		p.Gaps, p.Optional, p.Pieces = m.Gaps, each(m.Optional, b.cell), each(m.Pieces, b.piece)
		p.Allow = each(m.Allow, func(pair [2]string) puzzle.ColorPair { return puzzle.ColorPair{Piece: pair[0], Board: pair[1]} })
		p.Laid = each(m.Laid, func(l laid) puzzle.Placement { return puzzle.Placement{Piece: l.Piece, Cells: each(l.Cells, b.cell)} })
		p.Labels = map[puzzle.Cell]string{}
		for _, l := range m.Labels {
			p.Labels[b.cell(l.At)] = l.Label
		}
	case matchJob:
		p.Fit, p.Directed, p.Border, p.Clues = m.Fit, m.Directed, m.Border, each(m.Clues, b.clue)
		p.Polygons = each(m.Tiles, func(labels []string) puzzle.Polygon { return labels })
		if len(m.Tiles) == 0 {
			p.Tiles = []puzzle.Tile{} // a jigsaw, even with no tiles
		}
	case coverJob:
		c := cmp.Or(m.Catalog, new(catalogModel))
		p.Catalog = &puzzle.Catalog{Family: c.Family, Parts: each(c.Parts, b.part),
			MaxWidth: c.MaxWidth, MaxHeight: c.MaxHeight, PanelWidth: c.PanelWidth, PanelHeight: c.PanelHeight}
		if m.Origin != nil {
			p.Origin = b.cell(m.Origin)
		}
	default:
		return nil, words.Errorf("the job %.40q is not one of pack, match and cover", m.Job)
	}
	return p, cmp.Or(b.err, checkSize(p))
}

func (b *builder) fail(err error) { b.err = cmp.Or(b.err, err) }

func (b *builder) cell(c cell) puzzle.Cell {
	switch len(c) {
	case 2:
		return puzzle.Cell{X: c[0], Y: c[1]}
	case 3:
		return puzzle.Cell{X: c[0], Y: c[1], Z: c[2]}
	}
	b.fail(words.Errorf("a cell has two or three numbers, and not %d", len(c)))
	return puzzle.Cell{}
}

func (b *builder) shape(p *picture) *puzzle.Shape {
	switch {
	case p == nil:
		b.fail(words.Errorf("the board and each piece need a picture"))
		return nil
	case min(p.Width, p.Height, p.Depth) < 1 || float64(p.Width)*float64(p.Height)*float64(p.Depth) != float64(len(p.Marks)):
		b.fail(words.Errorf("a picture of %dx%dx%d cannot have %d marks", p.Width, p.Height, p.Depth, len(p.Marks)))
		return nil
	}
	shape, err := puzzle.NewShape(p.Width, p.Height, p.Depth)
	for i := 0; err == nil && i < len(p.Marks); i++ {
		if mark := int(p.Marks[i]); mark > len(p.Colors) {
			err = words.Errorf("a picture has no colour for the mark %d", mark)
		} else if mark > 0 {
			err = shape.Set(puzzle.Cell{X: i % p.Width, Y: i / p.Width % p.Height, Z: i / p.Width / p.Height}, p.Colors[mark-1])
		}
	}
	if b.fail(err); err == nil {
		shape.FirstDown = p.FirstDown
	}
	return shape
}

func (b *builder) piece(p piece) puzzle.Piece {
	built := puzzle.Piece{Name: p.Name, Shape: b.shape(p.Shape), Turn: p.Turn, Cost: p.Cost, On: p.On, Color: p.Color, Group: p.Group, Hole: p.Hole}
	if p.Count != nil {
		built.Count = puzzle.Between(p.Count.Min, *cmp.Or(p.Count.Max, new(puzzle.Unlimited)))
	}
	if p.Pattern != nil {
		built.Pattern = b.shape(p.Pattern)
	}
	return built
}

func (b *builder) part(p part) puzzle.Part {
	built := puzzle.Part{Width: p.Width, Height: p.Height, Cost: p.Cost, Stock: p.Stock, Color: p.Color, Number: p.Number, Name: p.Name}
	if p.Shape != nil {
		built.Shape = b.shape(p.Shape)
	}
	return built
}

func (b *builder) clue(c clue) puzzle.Clue {
	return puzzle.Clue{Tile: c.Tile, Pose: puzzle.Pose{At: b.cell(c.At), Turns: c.Turns, Flipped: c.Flipped}}
}
