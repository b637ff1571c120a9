package grid

import (
	"iter"
	"slices"
	"strings"

	"github.com/inlay/inlay/puzzle"
)

// BoardFrame returns the frame of a puzzle's board, which may wrap.
func BoardFrame(p *puzzle.Puzzle) Frame {
	frame := FrameOf(p.Lattice, p.Board)
	width, height, depth := p.Board.Size()
	if frame.Staggered() {
		width += width % 2 // a row that ends in a hexagon leaves out the position after it
	}
	along := func(axis string, length int) int {
		if strings.Contains(string(p.Wrap), axis) {
			return length
		}
		return 0
	}
	frame.Round = puzzle.Cell{X: along("x", width), Y: along("y", height), Z: along("z", depth)}
	return frame
}

// Wraps reports whether any opposite edges of the board meet.
func (f Frame) Wraps() bool { return f.Round != puzzle.Cell{} }

// Laps returns the step once round the board along each axis. It is zero where the board does not wrap.
func (f Frame) Laps() [3]puzzle.Cell {
	return [3]puzzle.Cell{{X: f.Round.X}, {Y: f.Round.Y}, {Z: f.Round.Z}}
}

// Wrap brings a position back into the board's box, along the axes that wrap.
func (f Frame) Wrap(c puzzle.Cell) puzzle.Cell {
	if !f.Wraps() {
		return c
	}
	return puzzle.Cell{X: around(c.X, f.Round.X), Y: around(c.Y, f.Round.Y), Z: around(c.Z, f.Round.Z)}
}

func around(n, round int) int {
	if round == 0 {
		return n
	}
	return modulo(n, round)
}

// WithSplits adds the forms that pieces take across the seams. There a piece falls into parts at
// opposite edges of the board's box, and these together are one more form:
//
//	###     ##....#     #....##
//
// So whatever lays forms in a box lays pieces on a board that wraps. A piece may not overlap itself.
func (f Frame) WithSplits(forms []Form) []Form {
	if !f.Wraps() {
		return forms
	}
	all, seen := slices.Clone(forms), map[string]bool{}
	for _, form := range forms {
		seen[form.Key()] = true
	}
	for _, form := range forms {
		for anchor := range f.nearSeams(form) {
			split, fits := f.wrapped(form, anchor)
			if key := split.Key(); fits && !seen[key] {
				all, seen[key] = append(all, split), true
			}
		}
	}
	return all
}

// nearSeams yields anchors for every way in which a form can lie across the seams, or clear of them.
func (f Frame) nearSeams(form Form) iter.Seq[puzzle.Cell] {
	_, high := Bounds(form.Steps)
	return func(yield func(puzzle.Cell) bool) {
		for step := range Positions(f.SeamSpan(form.Steps)) {
			if anchor := Sub(step, high); f.Class(anchor) == form.Class && !yield(anchor) {
				return
			}
		}
	}
}

// SeamSpan returns how far some cells go along each axis from touching a seam until they are past
// it, with a period more in which to come onto their class.
func (f Frame) SeamSpan(cells []puzzle.Cell) puzzle.Cell {
	low, high := Bounds(cells)
	extent, p := Sub(high, low), f.Period
	return puzzle.Cell{X: min(extent.X, f.Round.X) + p.X, Y: min(extent.Y, f.Round.Y) + p.Y, Z: min(extent.Z, f.Round.Z) + p.Z}
}

func (f Frame) wrapped(form Form, anchor puzzle.Cell) (split Form, fits bool) {
	cells := form.At(anchor, nil)
	for i, c := range cells {
		cells[i] = f.Wrap(c)
	}
	if len(slices.Compact(slices.SortedFunc(slices.Values(cells), puzzle.Cell.Compare))) < len(cells) {
		return Form{}, false
	}
	return f.Form(f.moves[0], cells, form.Colors), true
}
