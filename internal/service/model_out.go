package service

import (
	"maps"
	"slices"

	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/tile"
	"github.com/inlay/inlay/puzzle"
)

var jobs = [model.Kinds]string{model.Pieces: packJob, model.Jigsaw: matchJob, model.Bitmap: coverJob, model.Items: itemsJob}

func jobOf(p *puzzle.Puzzle) string { return jobs[model.KindOf(p)] }

// isTextOnly reports whether a puzzle has rules that its editor does not know, and an edit would lose.
func isTextOnly(p *puzzle.Puzzle) bool {
	return p.Unit != (puzzle.Unit{}) || p.Spacing > 0 || isPastCells(p)
}

// modelOf returns a valid puzzle as it is written, given the lattice that it is on.
func modelOf(p *puzzle.Puzzle, lattice puzzle.Lattice) *puzzleModel {
	if isTextOnly(p) {
		return &puzzleModel{Job: textJob, Title: p.Title, Lattice: lattice, Goal: p.Goal}
	}
	at := cellsOn(lattice)
	m := &puzzleModel{
		Job: jobOf(p), Title: p.Title, Lattice: p.Lattice, Turn: p.Turn, Goal: p.Goal, Wrap: p.Wrap, Board: pictureOf(p.Board),
		Gaps: p.Gaps, Optional: each(p.Optional, at), Pieces: piecesOf(p.Pieces),
		Tiles: tilesOf(p), Fit: p.Fit, Directed: p.Directed, Border: p.Border, Catalog: catalogOf(p.Catalog),
	}
	if lattice.Solid() {
		m.Lattice = lattice // so that it stays when the board is cut to one layer
	}
	if p.Origin != (puzzle.Cell{}) {
		m.Origin = at(p.Origin)
	}
	m.Labels = each(slices.SortedFunc(maps.Keys(p.Labels), puzzle.Cell.Compare), func(c puzzle.Cell) label { return label{at(c), p.Labels[c]} })
	m.Allow = each(p.Allow, func(pair puzzle.ColorPair) [2]string { return [2]string{pair.Piece, pair.Board} })
	m.Laid = each(p.Laid, func(l puzzle.Placement) laid { return laid{l.Piece, each(slices.Collect(l.Covered()), at)} })
	m.Clues = each(p.Clues, func(c puzzle.Clue) clue {
		return clue{c.Tile, at(c.At), tile.Turns(c.Turns, tile.Degree(lattice)), c.Flipped}
	})
	return m
}

func cellsOn(lattice puzzle.Lattice) func(puzzle.Cell) cell {
	return func(c puzzle.Cell) cell {
		if lattice.Solid() {
			return cell{c.X, c.Y, c.Z}
		}
		return cell{c.X, c.Y}
	}
}

func pictureOf(shape *puzzle.Shape) *picture {
	if shape == nil {
		return nil
	}
	p := &picture{FirstDown: shape.FirstDown, Colors: shape.Colors(), Marks: make([]uint16, positions(shape))}
	p.Width, p.Height, p.Depth = shape.Size()
	markOf := map[string]uint16{}
	for i, color := range p.Colors {
		markOf[color] = uint16(i + 1)
	}
	for c := range shape.Cells() {
		p.Marks[(c.Z*p.Height+c.Y)*p.Width+c.X] = markOf[shape.Color(c)]
	}
	return p
}

func piecesOf(pieces []puzzle.Piece) (models []piece) {
	for i, name := range gate.Names(pieces) {
		p := pieces[i]
		models = append(models, piece{name, pictureOf(p.Shape), countOf(p.Count), p.Turn, p.Cost, p.On, pictureOf(p.Pattern), p.Color, p.Group, p.Hole})
	}
	return models
}

func countOf(c *puzzle.Count) *count {
	switch {
	case c == nil:
		return nil
	case c.Max == puzzle.Unlimited:
		return &count{Min: c.Min}
	}
	return &count{c.Min, &c.Max}
}

func catalogOf(c *puzzle.Catalog) *catalogModel {
	if c == nil {
		return nil
	}
	return &catalogModel{c.Family, each(c.Parts, partOf), c.MaxWidth, c.MaxHeight, c.PanelWidth, c.PanelHeight}
}

func partOf(p puzzle.Part) part {
	if p.Shape != nil {
		p.Width, p.Height, _ = p.Shape.Size()
	}
	return part{p.Width, p.Height, p.Cost, p.Stock, p.Color, p.Number, pictureOf(p.Shape), p.Name}
}
