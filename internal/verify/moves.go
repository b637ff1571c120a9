package verify

import (
	"errors"
	"fmt"
	"slices"

	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// slideSteps has the least step along each axis of the lattices on which pieces slide.
var slideSteps = map[puzzle.Lattice][]puzzle.Cell{
	puzzle.Square:   {{X: 1}, {Y: 1}},
	puzzle.Cube:     {{X: 1}, {Y: 1}, {Z: 1}},
	puzzle.Triangle: {{X: 2}, {X: 1, Y: 1}, {X: 1, Y: -1}},
	puzzle.Prism:    {{X: 2}, {X: 1, Y: 1}, {X: 1, Y: -1}, {Z: 1}},
}

// longestStep is far more than a move needs, and keeps sums of them from overflowing.
const longestStep = 1 << 24

// A replay is an assembly that is being taken apart.
type replay struct {
	frame grid.Frame
	cells [][]puzzle.Cell
	// part numbers the part that each placement is in, from 1. A hole is in none.
	part  []int
	parts int
}

// checkMoves replays the moves of an answer whose layout is right. It cannot confirm that they are the fewest.
func checkMoves(p *puzzle.Puzzle, a *puzzle.Answer) error {
	switch {
	case a.Moves == nil && a.Level == 0:
		return nil
	case model.KindOf(p) != model.Pieces || slideSteps[p.Lattice] == nil || p.Wrap != "":
		return errors.New("the answer has moves or a level, but this puzzle cannot be taken apart")
	}
	named := map[string]puzzle.Piece{}
	for _, piece := range p.Pieces {
		named[piece.Name] = piece
	}
	r, err := newReplay(p, a.Placements, named)
	if err != nil {
		return err
	}
	level := 0
	for i, move := range a.Moves {
		if err := r.play(move); err != nil {
			return fmt.Errorf("move %d: %w", i+1, err)
		}
		if move.Out && level == 0 {
			level = i + 1
		}
	}
	firstIn := map[int]int{}
	for i, part := range r.part {
		first, shared := firstIn[part]
		if !shared {
			firstIn[part] = i
			continue
		}
		one, other := named[a.Placements[first].Piece], named[a.Placements[i].Piece]
		if part != 0 && (one.Group == "" || one.Group != other.Group) {
			return fmt.Errorf("after the last move, placements %d and %d (pieces %q and %q) are still together", first+1, i+1, one.Name, other.Name)
		}
	}
	if a.Level != 0 && a.Level != level {
		return fmt.Errorf("the answer claims the level %d, but its first move that is out is number %d", a.Level, level)
	}
	return nil
}

func newReplay(p *puzzle.Puzzle, placements []puzzle.Placement, named map[string]puzzle.Piece) (*replay, error) {
	if p.Board.Len() > puzzle.MaxListedCells {
		return nil, fmt.Errorf("moves are checked cell by cell, and the board is past the limit of %d cells", puzzle.MaxListedCells)
	}
	r := &replay{frame: grid.BoardFrame(p), part: make([]int, len(placements)), parts: 1}
	for i, placement := range placements {
		r.cells = append(r.cells, slices.Collect(placement.Covered()))
		if !named[placement.Piece].Hole {
			r.part[i] = 1
		}
	}
	return r, nil
}

func (r *replay) play(move puzzle.Move) error {
	still, err := r.restOfPart(move.Pieces)
	if err != nil {
		return err
	}
	unit, distance := r.unitOf(move.Step)
	if distance == 0 {
		return fmt.Errorf("the step %v is not along one axis, or is longer than %d", move.Step, longestStep)
	}
	type obstacle struct{ along, placement int }
	obstacles := map[puzzle.Cell][]obstacle{}
	for _, i := range still {
		for _, c := range r.cells[i] {
			line, along := onLine(c, unit)
			obstacles[line] = append(obstacles[line], obstacle{along, i})
		}
	}
	for _, i := range move.Pieces {
		for _, c := range r.cells[i] {
			for _, entered := range r.entered(c, unit) {
				line, along := onLine(entered, unit)
				for _, o := range obstacles[line] {
					if o.along >= along && (move.Out || o.along < along+distance) {
						return fmt.Errorf("placement %d runs into placement %d", i+1, o.placement+1)
					}
				}
			}
		}
	}
	r.parts++
	for _, i := range move.Pieces {
		if move.Out {
			r.part[i] = r.parts
			continue
		}
		for k, c := range r.cells[i] {
			r.cells[i][k] = grid.Add(c, move.Step)
		}
	}
	return nil
}

// restOfPart returns the placements that stay still while some move.
func (r *replay) restOfPart(movers []int) (still []int, err error) {
	if len(movers) == 0 {
		return nil, errors.New("it moves no piece")
	}
	moves := make([]bool, len(r.part))
	for _, i := range movers {
		switch {
		case i < 0 || i >= len(r.part) || r.part[i] == 0:
			return nil, fmt.Errorf("the index %d is not that of a piece among the %d placements, counted from 0", i, len(r.part))
		case moves[i]:
			return nil, fmt.Errorf("it lists the index %d twice", i)
		case r.part[i] != r.part[movers[0]]:
			return nil, fmt.Errorf("placements %d and %d have come apart already", movers[0]+1, i+1)
		}
		moves[i] = true
	}
	for i, part := range r.part {
		if part == r.part[movers[0]] && !moves[i] {
			still = append(still, i)
		}
	}
	if len(still) == 0 {
		return nil, errors.New("it moves a whole part, and not some of its pieces")
	}
	return still, nil
}

// unitOf returns the least step in the direction of another, and how many of it make that, or else 0.
func (r *replay) unitOf(step puzzle.Cell) (unit puzzle.Cell, distance int) {
	for _, axis := range slideSteps[r.frame.Name] {
		for _, unit := range []puzzle.Cell{axis, grid.Sub(puzzle.Cell{}, axis)} {
			if line, along := onLine(step, unit); line == (puzzle.Cell{}) && along > 0 && along <= longestStep {
				return unit, along
			}
		}
	}
	return unit, 0
}

// entered returns the cells that one goes into in a step. A triangle passes through one that points the other way.
func (r *replay) entered(c, unit puzzle.Cell) []puzzle.Cell {
	end := grid.Add(c, unit)
	if r.frame.HasArrows() && unit.Z == 0 {
		for _, side := range r.frame.Steps(c) {
			if between := grid.Add(c, side); slices.Contains(r.frame.Steps(between), grid.Sub(end, between)) {
				return []puzzle.Cell{between, end}
			}
		}
	}
	return []puzzle.Cell{end}
}

// onLine writes a cell as so many units from a start, which is the same for all the cells that units lead to.
func onLine(c, unit puzzle.Cell) (start puzzle.Cell, along int) {
	switch {
	case unit.Z != 0:
		along = c.Z * unit.Z
	case unit.Y != 0:
		along = c.Y * unit.Y
	default:
		along = (c.X - c.X&(max(unit.X, -unit.X)-1)) / unit.X
	}
	return puzzle.Cell{X: c.X - along*unit.X, Y: c.Y - along*unit.Y, Z: c.Z - along*unit.Z}, along
}
