package service

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/tile"
	"github.com/inlay/inlay/internal/verify"
	"github.com/inlay/inlay/puzzle"
)

// maxSteps bounds the orientations that are sent. Past it, a piece has only the one it is drawn in.
const maxSteps = 1 << 18

// facts are what the page needs to know of a valid puzzle, so that it has no rules of its own.
type facts struct {
	Lattice puzzle.Lattice `json:"lattice"`
	Turn    puzzle.Turn    `json:"turn"`
	Goal    puzzle.Goal    `json:"goal"`
	Cells   count          `json:"cells"`
	Area    count          `json:"area"`
	Pieces  []pieceFacts   `json:"pieces,omitempty"`
	// Complete says that what the user has laid or pinned is a solution.
	Complete bool `json:"complete,omitzero"`
	// Apart says that the pieces may interlock, and that a search can take them apart.
	Apart bool `json:"apart,omitzero"`
	// NoCells says that the puzzle is solved only by its coordinates, so it has no count, list or hint.
	NoCells bool `json:"no_cells,omitzero"`
	// Rows has, for each piece of a table that was written, its row.
	Rows []int `json:"rows,omitempty"`
	// Exports are the formats that suit the puzzle, or a layout of it.
	Exports []string `json:"exports"`
}

type pieceFacts struct {
	Count        *count        `json:"count"`
	Orientations []orientation `json:"orientations"`
}

type orientation struct {
	Down  bool   `json:"down,omitzero"`
	Steps []cell `json:"steps"`
}

// factsOf takes a puzzle that has passed the gate.
func factsOf(p *puzzle.Puzzle) *facts {
	if isPastCells(p) { // only an editor needs the cells, and the page has none for it
		return factsOfRules(p)
	}
	return &facts{
		Lattice: cmp.Or(p.Lattice, puzzle.Square), Turn: cmp.Or(p.Turn, puzzle.NoTurn), Goal: cmp.Or(p.Goal, puzzle.Fit),
		Cells: cellsToCover(p), Area: areaOffered(p), Pieces: factsOfPieces(p), Complete: isComplete(p),
		Apart: mayInterlock(p), NoCells: !gate.FitsCells(p), Exports: append(exportsFor(p), cellFormatsFor(p)...),
	}
}

// factsOfRules are those that need no cells. Even to ask whether a format of cells suits would take them all.
func factsOfRules(p *puzzle.Puzzle) *facts {
	return &facts{Lattice: p.Lattice, Turn: p.Turn, Goal: p.Goal, NoCells: !gate.FitsCells(p), Exports: exportsFor(p)}
}

// laidByHand returns the pieces that are laid, or the tiles that are pinned.
func laidByHand(p *puzzle.Puzzle) []puzzle.Placement {
	return slices.Concat(p.Laid, each(p.Clues, func(c puzzle.Clue) puzzle.Placement {
		return puzzle.Placement{Piece: strconv.Itoa(c.Tile), Pose: &c.Pose}
	}))
}

func isComplete(p *puzzle.Puzzle) bool {
	layout := &puzzle.Answer{Status: puzzle.Solved, Placements: laidByHand(p)}
	return p.Goal == puzzle.Fit && len(layout.Placements) > 0 && verify.Answer(p, layout) == nil
}

func cellsToCover(p *puzzle.Puzzle) count {
	if !model.KindOf(p).HasBoard() {
		return count{Max: new(0)}
	}
	cells := count{p.Board.Len(), new(p.Board.Len())}
	switch {
	case p.Gaps || p.Goal == puzzle.Best:
		cells.Min = 0
	case jobOf(p) == packJob:
		for c := range p.Board.Cells() {
			if _, optional := slices.BinarySearchFunc(p.Optional, c, puzzle.Cell.Compare); optional || p.Board.Color(c) == puzzle.SpareColor {
				cells.Min--
			}
		}
	}
	return cells
}

func areaOffered(p *puzzle.Puzzle) count {
	least, most, unlimited := tile.Count(p), tile.Count(p), false
	for _, piece := range p.Pieces {
		least += piece.Count.Min * piece.Shape.Len()
		most += piece.Count.Max * piece.Shape.Len()
		unlimited = unlimited || piece.Count.Max == puzzle.Unlimited
	}
	if unlimited || model.KindOf(p) == model.Bitmap {
		return count{Min: least}
	}
	return count{least, &most}
}

func factsOfPieces(p *puzzle.Puzzle) []pieceFacts {
	steps := 0
	return each(p.Pieces, func(piece puzzle.Piece) pieceFacts {
		cells, turn := slices.Collect(piece.Shape.Cells()), piece.Turn
		if steps += len(cells) * len(grid.Of(p.Lattice).Moves(turn)); steps > maxSteps {
			turn = puzzle.NoTurn
		}
		forms := grid.FrameOf(p.Lattice, piece.Shape).Orientations(turn, cells, nil)
		return pieceFacts{countOf(piece.Count), each(forms, func(form grid.Form) orientation {
			return orientation{form.Class == 1, each(form.Steps, cellsOn(p.Lattice))}
		})}
	})
}
