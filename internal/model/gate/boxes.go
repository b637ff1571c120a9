package gate

import (
	"errors"
	"fmt"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/puzzle"
)

func passSpacing(p *puzzle.Puzzle) error {
	switch {
	case p.Spacing == 0:
		return nil
	case p.Spacing < 0:
		return faultf("spacing", "the spacing %d is negative", p.Spacing)
	case p.Spacing > puzzle.MaxSide:
		return faultf("spacing", "the spacing %d is past the limit of %d", p.Spacing, puzzle.MaxSide)
	case !model.OfBoxes(p):
		return faultf("spacing", "spacing is for plain rectangles and boxes, and here %s", model.WhyCells(p))
	case p.Goal == puzzle.Fewest || p.Goal == puzzle.Cheapest:
		return &puzzle.Error{Key: "spacing", Message: fmt.Sprintf("the goal %q is for covering the board, and spacing leaves gaps", p.Goal),
			Suggestion: `use "fit" or "fullest"`, Remedy: words.Set("goal", string(puzzle.Fit), string(puzzle.Fullest))}
	}
	p.Gaps = true
	return nil
}

func passBoardSize(p *puzzle.Puzzle) error {
	err := BoardSize(cellsOf(p.Board), p.Goal)
	if err == nil || model.OfBoxes(p) {
		return nil
	}
	return orBoxes(p, err)
}

// orBoxes adds to the fault of a size what keeps the puzzle from being one of boxes, if it is near to that.
func orBoxes(p *puzzle.Puzzle, err error) error {
	fault, isFault := errors.AsType[*puzzle.Error](err)
	square := p.Lattice == puzzle.Square || p.Lattice == puzzle.Cube
	if isFault && square && model.KindOf(p) != model.Jigsaw && p.Board.IsBox() && len(p.Pieces) <= maxKinds {
		fault.Suggestion = "plain rectangles and boxes have no such limit, but here " + model.WhyCells(p)
	}
	return err
}

// FitsCells reports whether a puzzle that has passed can be worked on cell by cell. All can but those
// of boxes that have spacing, or that are past the limits for other shapes.
func FitsCells(p *puzzle.Puzzle) bool { return NeedCells(p, "") == nil }

// NeedCells refuses a job that goes cell by cell, such as "a hint", unless the puzzle FitsCells.
func NeedCells(p *puzzle.Puzzle, job string) error {
	if p.Spacing > 0 {
		return words.Errorf("%s works cell by cell, and cannot keep to the puzzle's spacing", job)
	}
	if err := cellLimits(p); err != nil {
		return words.Errorf("%s works cell by cell, and %v", job, err)
	}
	return nil
}

func cellLimits(p *puzzle.Puzzle) error {
	if !model.OfBoxes(p) {
		return nil
	}
	err := BoardSize(cellsOf(p.Board), p.Goal)
	if err == nil && p.Catalog != nil {
		return partSizes(p.Catalog)
	}
	var tally Tally
	for i := 0; err == nil && i < len(p.Pieces); i++ {
		err = tally.Add(p.Pieces[i].Shape)
	}
	return err
}
