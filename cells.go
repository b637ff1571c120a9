package inlay

import (
	"slices"

	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/coarse"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/search/checkpoint"
	"github.com/inlay/inlay/puzzle"
)

// byCells prepares a job that only the engines for cells can do, such as "counting". It gives a puzzle of
// boxes the largest cells that will serve, and refuses one that still has too many.
func (j *job) byCells(doing string) error {
	if err := j.needFit(doing); err != nil || !model.OfBoxes(j.puzzle) {
		return err
	}
	// Shards from different releases must add up, so they are cut from the same cells wherever a matrix can hold those.
	if j.opts.Shard.Of == 0 || !gate.FitsCells(j.puzzle) || coarse.OutgrowsMatrix(j.puzzle) {
		j.grid = coarse.Of(j.puzzle)
	}
	if j.grid != nil && !gate.FitsCells(j.grid.Puzzle) && gate.FitsCells(j.puzzle) {
		j.grid = nil
	}
	return gate.NeedCells(j.searched(), doing)
}

// searched returns the puzzle as the engines get it.
func (j *job) searched() *puzzle.Puzzle {
	if j.grid != nil {
		return j.grid.Puzzle
	}
	return j.puzzle
}

// openCount opens a count's checkpoint. One that was begun on the puzzle's own cells goes on with them.
func (j *job) openCount() (*checkpoint.File, error) {
	file, err := j.openCheckpoint()
	if err != nil && j.grid != nil && gate.FitsCells(j.puzzle) {
		j.grid = nil
		return j.openCheckpoint()
	}
	return file, err
}

// hasRoomForCells reports whether a board is small enough for a caller to get Cells in place of each Box.
func hasRoomForCells(p *puzzle.Puzzle) bool {
	return p.Board.Len() <= puzzle.MaxListedCells || gate.FitsCells(p)
}

func hasBox(p puzzle.Placement) bool { return p.Box != nil }

// withCells returns the placements with Cells in place of each Box.
func withCells(placements []puzzle.Placement) []puzzle.Placement {
	placements = slices.Clone(placements)
	for i, placement := range placements {
		if b := placement.Box; b != nil {
			placements[i].Cells = slices.AppendSeq(make([]puzzle.Cell, 0, b.Width*b.Height*b.Depth), placement.Covered())
			placements[i].Box = nil
		}
	}
	return placements
}
