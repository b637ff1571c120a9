package verify

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// A bitmap is a board on which tiles from a catalogue are laid one by one.
type bitmap struct {
	*puzzle.Puzzle
	width int
	parts map[lying]int // the index of each part
	used  []int
	taken []bool
}

// A lying is a size as it lies, its cells if it is no rectangle, and the colour that it is for, or "".
type lying struct {
	width, height int
	cells, color  string
}

// newBitmap leaves taken nil.
func newBitmap(p *puzzle.Puzzle) *bitmap {
	width, _, _ := p.Board.Size()
	b := &bitmap{Puzzle: p, width: width, parts: map[lying]int{}, used: make([]int, len(p.Catalog.Parts))}
	for i, part := range p.Catalog.Parts {
		if part.Shape != nil {
			for _, form := range grid.Plain(puzzle.Square).Orientations(p.Turn, slices.Collect(part.Shape.Cells()), nil) {
				b.parts[lyingOf(boxOf(form.Steps), form.Steps, part.Color)] = i
			}
			continue
		}
		b.parts[lying{part.Width, part.Height, "", part.Color}] = i
		if p.Turn != puzzle.NoTurn {
			b.parts[lying{part.Height, part.Width, "", part.Color}] = i
		}
	}
	return b
}

func checkBitmap(p *puzzle.Puzzle, a *puzzle.Answer) error {
	width, height, _ := p.Board.Size()
	b := newBitmap(p)
	b.taken = make([]bool, width*height)
	value, covered := puzzle.Amount(0), 0
	for i := range a.Placements {
		cost, area, err := b.lay(&a.Placements[i])
		if err != nil {
			return fmt.Errorf("placement %d: %w", i+1, err)
		}
		value, covered = value+cost, covered+area
	}
	if covered < p.Board.Len() {
		for c := range p.Board.Cells() {
			if !b.taken[c.Y*width+c.X] {
				return fmt.Errorf("the cell %v is not covered", c)
			}
		}
	}
	return checkClaims(p.Goal, value, a)
}

func (b *bitmap) lay(placement *puzzle.Placement) (cost puzzle.Amount, area int, err error) {
	r, cells, err := outlineOf(placement)
	if err != nil {
		return 0, 0, err
	}
	corner := puzzle.Cell{X: r.X, Y: r.Y}
	if cells != nil {
		corner = cells[0]
	}
	color := b.Board.Color(corner)
	switch name := partName(r.Width, r.Height); {
	case color == "":
		err = fmt.Errorf("is not on a cell of the board")
	case cells == nil && placement.Piece != name:
		err = fmt.Errorf("has the size %s", name)
	case placement.Color != "" && placement.Color != color:
		err = fmt.Errorf("is said to lie on the colour %.40q, but lies on %q", placement.Color, color)
	default:
		if err = b.take(placement, color); err == nil {
			cost, err = b.buy(placement.Piece, r, cells, color)
		}
	}
	if err != nil {
		return 0, 0, fmt.Errorf("the tile %.40q at %v %w", placement.Piece, corner, err)
	}
	return cost, cmp.Or(len(cells), r.Width*r.Height), nil
}

// partName returns the name of a rectangle from a catalogue, whichever way it lies.
func partName(width, height int) string { return sizeText(min(width, height), max(width, height), 1) }

// outlineOf returns the box around a tile, and its cells in reading order unless they fill the box.
func outlineOf(placement *puzzle.Placement) (r puzzle.Rect, cells []puzzle.Cell, err error) {
	r, cells = placement.Rect, placement.Cells
	valid := len(cells) == 0
	if placement.Box != nil {
		box, full := placement.AsBox()
		r, valid = puzzle.Rect{X: box.X, Y: box.Y, Width: box.Width, Height: box.Height}, full && box.Z == 0 && box.Depth == 1
	}
	if r == (puzzle.Rect{}) && len(cells) > 0 && placement.Box == nil {
		cells = slices.Compact(slices.SortedFunc(slices.Values(cells), puzzle.Cell.Compare))
		r, valid = boxOf(cells), len(cells) == len(placement.Cells)
	}
	if !valid || min(r.Width, r.Height) < 1 || placement.Pose != nil {
		return r, nil, errors.New(`a tile on a bitmap is one full rectangle, given as "rect", or different "cells"`)
	}
	if len(cells) == 0 || len(cells) == r.Width*r.Height {
		cells = nil
	}
	return r, cells, nil
}

func boxOf(cells []puzzle.Cell) puzzle.Rect {
	low, high := grid.Bounds(cells)
	return puzzle.Rect{X: low.X, Y: low.Y, Width: high.X - low.X + 1, Height: high.Y - low.Y + 1}
}

// lyingOf takes cells in reading order.
func lyingOf(box puzzle.Rect, cells []puzzle.Cell, color string) lying {
	var key []byte
	for _, c := range cells {
		key = binary.AppendUvarint(key, uint64((c.Y-box.Y)*box.Width+c.X-box.X))
	}
	return lying{box.Width, box.Height, string(key), color}
}

func (b *bitmap) take(placement *puzzle.Placement, color string) error {
	for c := range placement.Covered() {
		switch under := b.Board.Color(c); {
		case under == "":
			return fmt.Errorf("lies on %v, which is not a cell of the board", c)
		case under != color:
			return fmt.Errorf("must lie on one colour, but lies on %q and, at %v, on %q", color, c, under)
		case b.taken[c.Y*b.width+c.X]:
			return fmt.Errorf("overlaps another at %v", c)
		}
		b.taken[c.Y*b.width+c.X] = true
	}
	return nil
}

// buy takes a tile from the catalogue, and returns what it adds to the value.
func (b *bitmap) buy(name string, r puzzle.Rect, cells []puzzle.Cell, color string) (puzzle.Amount, error) {
	c := b.Catalog
	within := func(width, height int) bool {
		return (c.MaxWidth == 0 || width <= c.MaxWidth) && (c.MaxHeight == 0 || height <= c.MaxHeight)
	}
	crosses := func(start, length, panel int) bool { return panel > 0 && start%panel+length > panel }
	switch {
	case crosses(r.X, r.Width, c.PanelWidth) || crosses(r.Y, r.Height, c.PanelHeight):
		return 0, errors.New("lies on more than one panel")
	case !within(r.Width, r.Height) && (b.Turn == puzzle.NoTurn || !within(r.Height, r.Width)):
		return 0, fmt.Errorf("is past the largest size of %dx%d", c.MaxWidth, c.MaxHeight)
	case c.Family != "" && cells != nil:
		return 0, errors.New("is not one full rectangle")
	case c.Family == puzzle.Squares && r.Width != r.Height:
		return 0, errors.New("is not a square")
	case c.Family != "":
		return puzzle.One, nil
	}
	i, listed := b.parts[lyingOf(r, cells, color)]
	if !listed {
		i, listed = b.parts[lyingOf(r, cells, "")]
	}
	if !listed && cells != nil {
		return 0, fmt.Errorf("has a shape that the catalogue does not have, lying that way, for the colour %q", color)
	}
	if !listed {
		return 0, fmt.Errorf("is %d wide and %d high, and the catalogue has no such part for the colour %q", r.Width, r.Height, color)
	}
	part := &c.Parts[i]
	if cells != nil && name != part.Name {
		return 0, fmt.Errorf("has the shape of %q", part.Name)
	}
	b.used[i]++
	if part.Stock != nil && b.used[i] > *part.Stock {
		return 0, fmt.Errorf("is one more than the stock of %d", *part.Stock)
	}
	if b.Goal == puzzle.Fewest {
		return puzzle.One, nil
	}
	return *part.Cost, nil
}
