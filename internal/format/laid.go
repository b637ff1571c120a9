package format

import (
	"fmt"
	"slices"

	"github.com/inlay/inlay/internal/base/suggest"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/picture"
	"github.com/inlay/inlay/puzzle"
)

func (r *reading) lay(placement puzzle.Placement, origin value) {
	r.Laid, r.origins["laid"] = append(r.Laid, placement), append(r.origins["laid"], origin.key())
}

func (r *reading) readLaid() {
	for v := range r.tables("laid") {
		placement := puzzle.Placement{Piece: v.get("piece").word(), Color: v.get("color").word()}
		for cell := range v.get("cells").items("a list of positions, such as [[0, 0], [1, 0]]") {
			n := cell.wholes(2, 3, "[column, row] or [column, row, layer]")
			placement.Cells = append(placement.Cells, puzzle.Cell{X: n[0], Y: n[1], Z: n[2]})
		}
		rect := v.get("rect")
		if rect.present() {
			n := rect.wholes(4, 4, "[column, row, width, height]")
			placement.Rect = puzzle.Rect{X: n[0], Y: n[1], Width: n[2], Height: n[3]}
		}
		box := v.get("box")
		if box.present() {
			n := box.wholes(6, 6, "[column, row, layer, width, height, depth]")
			placement.Box = &puzzle.Cuboid{X: n[0], Y: n[1], Z: n[2], Width: n[3], Height: n[4], Depth: n[5]}
		}
		if placement.Piece == "" || placement.Cells == nil && !rect.present() && !box.present() {
			v.fail(words.Errorf(`a laid piece needs the keys "piece" and "cells"`))
		}
		r.lay(placement, v)
	}
}

func (r *reading) readStart() {
	v := r.root.get("start")
	start := r.picture(v, gate.MarkedCells, r.board.Overlay)
	if start == nil {
		return
	}
	passed := r.pass()
	if passed == nil {
		return
	}
	named := map[string]puzzle.Piece{}
	for _, piece := range slices.Backward(passed.Pieces) {
		named[picture.Clean(piece.Name)] = piece
	}
	frame, cells := grid.BoardFrame(passed), picture.ByColor(start)
	for _, name := range start.Colors() {
		piece, known := named[name]
		if !known {
			v.blame(&puzzle.Error{Message: fmt.Sprintf("no piece has the name %q", name), Suggestion: startHint(name, gate.Names(passed.Pieces))})
			return
		}
		copies, err := splitCopies(frame, piece, cells[name])
		if !v.blame(err) {
			return
		}
		for _, cells := range copies {
			r.lay(puzzle.Placement{Piece: piece.Name, Cells: cells}, v)
		}
	}
}

func startHint(name string, names []string) string {
	if nearest, slips := suggest.Nearest(name, names); slips == 0 {
		return fmt.Sprintf("did you mean %q?", nearest)
	}
	return `write "." where nothing is laid, and use [[laid]] for a piece with a longer name`
}

// A splitter has the effort to try every form on every cell a few times over, and to search a small picture fully.
const leastEffort, effortPerTry = 1 << 16, 8

// splitCopies cuts cells, in reading order, into copies of a piece, if there is just one way to.
func splitCopies(frame grid.Frame, piece puzzle.Piece, cells []puzzle.Cell) ([][]puzzle.Cell, error) {
	size := piece.Shape.Len()
	if len(cells) == size {
		return [][]puzzle.Cell{cells}, nil // the gate says best what is wrong with one copy
	}
	if len(cells)%size != 0 {
		return nil, words.Errorf("%q covers an area of %d, but that piece has an area of %d", piece.Name, len(cells), size)
	}
	forms := frame.WithSplits(grid.FrameOf(frame.Name, piece.Shape).Orientations(piece.Turn, slices.Collect(piece.Shape.Cells()), nil))
	s := splitter{frame: frame, forms: forms, cells: cells, free: make(map[puzzle.Cell]bool, len(cells))}
	s.effort = leastEffort + effortPerTry*len(forms)*len(cells)
	for _, c := range cells {
		s.free[c] = true
	}
	s.search()
	switch {
	case s.ways > 1 || s.effort <= 0:
		return nil, &puzzle.Error{Message: fmt.Sprintf("it is not clear where one copy of %q ends and the next begins", piece.Name),
			Suggestion: "give each copy as a [[laid]] with its cells"}
	case s.ways == 0:
		return nil, words.Errorf("the cells marked %q cannot be cut into copies of that piece", piece.Name)
	}
	return s.first, nil
}

// A splitter looks for two ways to tile some cells, with an effort that is linear in their number.
type splitter struct {
	frame  grid.Frame
	forms  []grid.Form
	cells  []puzzle.Cell
	free   map[puzzle.Cell]bool
	effort int
	ways   int
	first  [][]puzzle.Cell
}

// A choice is a form with its first cell on one of the splitter's cells.
type choice struct{ cell, form int }

func (s *splitter) search() {
	var path []choice
	for next := (choice{}); s.ways < 2 && s.effort > 0; s.effort-- {
		switch {
		case next.cell == len(s.cells):
			s.record(path)
		case !s.free[s.cells[next.cell]]:
			next.cell++
			continue
		case next.form < len(s.forms) && s.fits(next):
			s.mark(next, false)
			path, next = append(path, next), choice{cell: next.cell + 1}
			continue
		case next.form < len(s.forms):
			next.form++
			continue
		}
		if len(path) == 0 {
			return
		}
		path, next = path[:len(path)-1], path[len(path)-1]
		s.mark(next, true)
		next.form++
	}
}

func (s *splitter) fits(c choice) bool {
	anchor, form := s.cells[c.cell], s.forms[c.form]
	return form.Class == s.frame.Class(anchor) && !slices.ContainsFunc(form.Steps, func(step puzzle.Cell) bool {
		s.effort--
		return !s.free[grid.Add(anchor, step)]
	})
}

func (s *splitter) covered(c choice) (cells []puzzle.Cell) {
	for _, step := range s.forms[c.form].Steps {
		cells = append(cells, grid.Add(s.cells[c.cell], step))
	}
	return cells
}

func (s *splitter) mark(c choice, free bool) {
	for _, cell := range s.covered(c) {
		s.free[cell] = free
	}
}

func (s *splitter) record(path []choice) {
	if s.ways++; s.ways == 1 {
		for _, c := range path {
			s.first = append(s.first, s.covered(c))
		}
	}
}
