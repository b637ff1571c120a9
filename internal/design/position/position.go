// Package position treats laid pieces and a jigsaw's clues alike, as placements.
package position

import (
	"slices"
	"strconv"

	"github.com/inlay/inlay/puzzle"
)

// Laid returns what is on a puzzle's board already.
func Laid(p *puzzle.Puzzle) []puzzle.Placement {
	laid := slices.Clone(p.Laid)
	for _, clue := range p.Clues {
		laid = append(laid, puzzle.Placement{Piece: strconv.Itoa(clue.Tile), Pose: &clue.Pose})
	}
	return laid
}

// With returns the puzzle with some placements laid, and no others.
func With(p *puzzle.Puzzle, laid []puzzle.Placement) *puzzle.Puzzle {
	position := *p
	position.Laid, position.Clues = nil, nil
	for _, piece := range laid {
		if piece.Pose == nil {
			position.Laid = append(position.Laid, piece)
			continue
		}
		position.Clues = append(position.Clues, puzzle.Clue{Tile: Tile(piece), Pose: *piece.Pose})
	}
	return &position
}

// Tile returns the number of a jigsaw's tile, from 1, which is its name.
func Tile(placement puzzle.Placement) int {
	number, _ := strconv.Atoi(placement.Piece)
	return number
}
