// Package aparttest takes assemblies apart plainly, from the definition, for tests and the benchmark.
// It tries every set of pieces, in every direction, cell by cell.
package aparttest

import (
	"context"
	"fmt"
	"slices"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

var axes = map[puzzle.Lattice][]puzzle.Cell{
	puzzle.Square:   {{X: 1}, {Y: 1}},
	puzzle.Cube:     {{X: 1}, {Y: 1}, {Z: 1}},
	puzzle.Triangle: {{X: 2}, {X: 1, Y: 1}, {X: -1, Y: 1}},
	puzzle.Prism:    {{X: 2}, {X: 1, Y: 1}, {X: -1, Y: 1}, {Z: 1}},
}

type piece struct {
	cells []puzzle.Cell
	group string
}

type plain struct {
	context.Context
	frame grid.Frame
}

// Level returns the level of an assembly of a puzzle that has passed the gate, and whether it comes
// apart. Neither means anything if the context has ended.
func Level(ctx context.Context, p *puzzle.Puzzle, placements []puzzle.Placement) (level int, comesApart bool) {
	var pieces []piece
	for _, placement := range placements {
		at := slices.IndexFunc(p.Pieces, func(piece puzzle.Piece) bool { return piece.Name == placement.Piece })
		if !p.Pieces[at].Hole {
			pieces = append(pieces, piece{slices.Collect(placement.Covered()), p.Pieces[at].Group})
		}
	}
	return plain{ctx, grid.BoardFrame(p)}.level(pieces)
}

func (p plain) level(part []piece) (int, bool) {
	if len(part) < 2 || !slices.ContainsFunc(part, func(each piece) bool { return each.group == "" || each.group != part[0].group }) {
		return 0, true
	}
	seen := map[string]bool{key(part): true}
	for moves, layer := 1, [][]piece{part}; len(layer) > 0; moves++ {
		var next [][]piece
		for _, position := range layer {
			for movers := 2; movers < 1<<len(part) && p.Err() == nil; movers += 2 { // the first piece stays still
				reached, out := p.slides(position, movers)
				if out {
					moving, still := split(position, movers)
					_, first := p.level(moving)
					_, second := p.level(still)
					return moves, first && second
				}
				for _, to := range reached {
					if !seen[key(to)] {
						seen[key(to)], next = true, append(next, to)
					}
				}
			}
		}
		layer = next
	}
	return 0, false
}

func key(position []piece) (text string) {
	for _, each := range position {
		text += fmt.Sprint(each.cells[0])
	}
	return text
}

func split(position []piece, movers int) (moving, still []piece) {
	for i, each := range position {
		if movers>>i&1 == 1 {
			moving = append(moving, each)
		} else {
			still = append(still, each)
		}
	}
	return moving, still
}

// slides returns the positions that some pieces can slide to, or that they can slide out.
func (p plain) slides(position []piece, movers int) (reached [][]piece, out bool) {
	var all []puzzle.Cell
	taken := map[puzzle.Cell]bool{}
	for i, each := range position {
		all = append(all, each.cells...)
		for _, c := range each.cells {
			if movers>>i&1 == 0 {
				taken[c] = true
			}
		}
	}
	low, high := grid.Bounds(all)
	far := max(high.X-low.X, high.Y-low.Y, high.Z-low.Z) + 1
	for _, axis := range axes[p.frame.Name] {
		for _, step := range []puzzle.Cell{axis, grid.Sub(puzzle.Cell{}, axis)} {
			for steps, now := 1, p.stepped(position, movers, step, taken); now != nil; steps, now = steps+1, p.stepped(now, movers, step, taken) {
				if steps > far {
					return nil, true
				}
				reached = append(reached, now)
			}
		}
	}
	return reached, false
}

// stepped returns the position after one step, or nil if that runs into a cell which is taken.
func (p plain) stepped(position []piece, movers int, step puzzle.Cell, taken map[puzzle.Cell]bool) []piece {
	position = slices.Clone(position)
	for i, each := range position {
		if movers>>i&1 == 0 {
			continue
		}
		position[i].cells = nil
		for _, c := range each.cells {
			if taken[grid.Add(c, step)] || taken[p.halfway(c, step)] {
				return nil
			}
			position[i].cells = append(position[i].cells, grid.Add(c, step))
		}
	}
	return position
}

// halfway returns a neighbour whose centre is nearer to the middle of a step than its ends are, or else the cell itself.
func (p plain) halfway(c, step puzzle.Cell) puzzle.Cell {
	if !p.frame.HasArrows() {
		return c
	}
	centre := func(c puzzle.Cell) grid.Vector {
		cell, way := p.frame.Locate(c)
		return cell.Center().Plus(way)
	}
	const nearer = 0.4 // the ends are half a side away
	middle := centre(c).Plus(centre(grid.Add(c, step))).Times(0.5)
	for _, side := range p.frame.Steps(c) {
		if centre(grid.Add(c, side)).Minus(middle).Length() < nearer {
			return grid.Add(c, side)
		}
	}
	return c
}
