package gate

import (
	"fmt"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/puzzle"
)

// NeedAnyBoard refuses a puzzle for which the smallest board has no meaning.
func NeedAnyBoard(p model.Checked) error {
	refuse := func(why string) *puzzle.Error {
		return words.Errorf("the smallest board is for pieces that may lie anywhere on a rectangle or in a box, and %s", why)
	}
	switch {
	case p.Kind != model.Pieces:
		return refuse("this puzzle has no pieces")
	case p.Lattice != puzzle.Square && p.Lattice != puzzle.Cube:
		return refuse(fmt.Sprintf("this puzzle's lattice is %q", p.Lattice))
	case p.Wrap != "":
		return refuse("this board wraps")
	case len(p.Laid) > 0:
		return refuse("some of these are laid already")
	case p.Goal != puzzle.Fit:
		fault := words.Errorf("the smallest board is for the goal \"fit\", and this puzzle's is %q", p.Goal)
		fault.Suggestion, fault.Remedy = "change the goal", words.Set("goal", string(puzzle.Fit))
		return fault
	}
	for _, piece := range p.Pieces {
		if piece.On != "" || piece.Pattern != nil {
			return refuse(fmt.Sprintf("piece %.40q must lie on a colour", piece.Name))
		}
	}
	return nil
}
