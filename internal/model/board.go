package model

import "github.com/inlay/inlay/puzzle"

// OnBoard returns a copy of a puzzle with a plain board of some size in place of its own, and of all
// that marks its cells. A size that no board can have gives no board.
func OnBoard(p *puzzle.Puzzle, size puzzle.Size) *puzzle.Puzzle {
	moved := *p
	moved.Board, _ = puzzle.Box(size.Width, size.Height, max(size.Depth, 1))
	moved.Optional, moved.Labels = nil, nil
	if _, _, depth := p.Board.Size(); p.Lattice == "" && depth > 1 { // a box of one layer would not say so
		moved.Lattice = puzzle.Cube
	}
	return &moved
}
