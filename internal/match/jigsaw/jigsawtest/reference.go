package jigsawtest

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// A Layout has the tiles as they lie, and their indices, in reading order. An empty cell has the
// zero Tile and the index -1.
type Layout struct {
	Tiles   []puzzle.Tile
	Indices []int
}

// Looks returns a text that layouts share if they look the same.
func (l Layout) Looks() string { return fmt.Sprint(l.Tiles) }

// Perfect returns the perfect layouts that look different. Of those that look the same, it keeps
// the one with the least indices.
func Perfect(p *puzzle.Puzzle) []Layout {
	if len(p.Tiles) < p.Board.Len() {
		return nil
	}
	s := newSolver(p)
	s.best = s.joins
	s.fill(0, 0, s.joins)
	return s.found
}

// Best returns the greatest value of a layout, and the layouts with that value that look different.
func Best(p *puzzle.Puzzle) (value int, layouts []Layout) {
	s := newSolver(p)
	s.fill(0, max(p.Board.Len()-len(p.Tiles), 0), s.joins)
	return s.best, s.found
}

type solver struct {
	*puzzle.Puzzle
	cells       []puzzle.Cell
	laid        Layout
	joins, best int
	found       []Layout
}

func newSolver(p *puzzle.Puzzle) *solver {
	s := &solver{Puzzle: p, cells: slices.Collect(p.Board.Cells()), best: math.MinInt}
	for _, c := range s.cells {
		for _, step := range steps[puzzle.Right:puzzle.Left] {
			if p.Board.Has(grid.Add(c, step)) {
				s.joins++
			}
		}
	}
	return s
}

// fill tries every tile and a hole on a cell. Value is what is left if all later joins fit.
func (s *solver) fill(cell, holes, value int) {
	if value < s.best {
		return
	}
	if cell == len(s.cells) {
		if value > s.best {
			s.best, s.found = value, nil
		}
		s.found = append(s.found, Layout{slices.Clone(s.laid.Tiles), slices.Clone(s.laid.Indices)})
		return
	}
	at := s.cells[cell]
	var tried []puzzle.Tile
	try := func(index int, tile puzzle.Tile, holes int) {
		if slices.Contains(tried, tile) {
			return
		}
		tried = append(tried, tile)
		s.laid = Layout{append(s.laid.Tiles[:cell], tile), append(s.laid.Indices[:cell], index)}
		s.fill(cell+1, holes, value-s.faults(at, tile))
	}
	if holes > 0 && !slices.ContainsFunc(s.Clues, func(clue puzzle.Clue) bool { return clue.At == at }) {
		try(-1, puzzle.Tile{}, holes-1)
	}
	for index, tile := range s.Tiles {
		for n := range poseCount(s.Puzzle) {
			pose := puzzle.Pose{At: at, Turns: n % 4, Flipped: n >= 4}
			breaks := func(clue puzzle.Clue) bool {
				return (clue.At == at || clue.Tile == index+1) && clue != puzzle.Clue{Tile: index + 1, Pose: pose}
			}
			if !slices.Contains(s.laid.Indices[:cell], index) && !slices.ContainsFunc(s.Clues, breaks) {
				try(index, tile.In(pose), holes)
			}
		}
	}
}

func (s *solver) faults(at puzzle.Cell, tile puzzle.Tile) (faults int) {
	for side, label := range tile.Sides() {
		next := grid.Add(at, steps[side])
		switch {
		case !s.Board.Has(next):
			if s.Border != puzzle.FreeBorder && label != "" && label != puzzle.UnknownSide && label != rim(s.Puzzle) {
				faults++
			}
		case next.Compare(at) < 0:
			if !fits(s.Puzzle, label, s.laid.Tiles[slices.Index(s.cells, next)].Sides()[side^2]) {
				faults++
			}
		}
	}
	return faults
}

func fits(p *puzzle.Puzzle, a, b string) bool {
	if a == "" || b == "" || p.Border == puzzle.FlatBorder && (a == puzzle.FlatSide || b == puzzle.FlatSide) {
		return false
	}
	return a == puzzle.UnknownSide || b == puzzle.UnknownSide || mate(p, a) == b
}

func mate(p *puzzle.Puzzle, label string) string {
	if p.Fit == puzzle.Equal {
		return label
	}
	return strings.TrimPrefix("-"+label, "--")
}

func rim(p *puzzle.Puzzle) string {
	if p.Border == puzzle.FlatBorder {
		return puzzle.FlatSide
	}
	return p.Border
}

func poseCount(p *puzzle.Puzzle) int {
	return map[puzzle.Turn]int{puzzle.NoTurn: 1, puzzle.Rotate: 4, puzzle.Flip: 8}[p.Turn]
}
