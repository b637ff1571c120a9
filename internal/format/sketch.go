package format

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// Sketch writes a puzzle that may be half made as TOML, and returns its first fault with the line.
// It must have a board and its pieces shapes, though they may be empty. Tiles that are not nil make
// it a jigsaw. There is no text if a picture cannot be written.
func Sketch(p *puzzle.Puzzle) ([]byte, error) {
	passed, invalid := gate.Pass(p)
	if p.Tiles != nil && len(p.Tiles) == 0 {
		invalid = &puzzle.Error{Key: "tiles", Message: "the jigsaw has no tiles"}
	}
	if invalid != nil {
		passed = writable(*p)
	}
	fields, err := fieldsAs(p, passed)
	if err != nil {
		return nil, cmp.Or(invalid, err)
	}
	for i, field := range fields {
		if invalid != nil && p.Lattice != "" && field.key == "lattice" {
			fields[i].value = quote(string(p.Lattice)) // as it was given, since that may be the fault
		}
	}
	text := appendTOML(nil, fields)
	if fault, ok := errors.AsType[*puzzle.Error](invalid); ok {
		fault.Line = locateTOML(text, strings.Split(fault.Key, "."), 0)
	}
	return text, invalid
}

// writable stands in for the gate. It leaves out what lies outside the board's box, where no picture can show it.
func writable(p puzzle.Puzzle) model.Checked {
	width, height, depth := p.Board.Size()
	outside := func(c puzzle.Cell) bool {
		return min(c.X, c.Y, c.Z) < 0 || c.X >= width || c.Y >= height || c.Z >= depth
	}
	p.Optional, p.Labels = slices.DeleteFunc(slices.Clone(p.Optional), outside), maps.Clone(p.Labels)
	maps.DeleteFunc(p.Labels, func(c puzzle.Cell, _ string) bool { return outside(c) })
	if p.Board.Len() == 0 {
		p.Board = p.Board.Clone()
		p.Board.FirstDown = false // only a cell can say so
	}
	if !slices.Contains(grid.Names(), p.Lattice) {
		p.Lattice = "" // its pictures must be drawn on some lattice
	}
	if depth > 1 {
		p.Lattice = cmp.Or(p.Lattice, puzzle.Cube)
	}
	p.Lattice = cmp.Or(p.Lattice, puzzle.Square)
	kind := model.KindOf(&p)
	if kind == model.Pieces && (p.Tiles != nil || p.Fit != "") {
		kind = model.Jigsaw // whose tiles are yet to come
	}
	if kind == model.Jigsaw {
		p.Fit, p.Border = cmp.Or(p.Fit, puzzle.Equal), gate.Border(p.Border)
	}
	return model.Checked{Puzzle: &p, Kind: kind}
}
