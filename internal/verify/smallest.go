package verify

import (
	"errors"
	"fmt"
	"math/big"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/puzzle"
)

// Smallest returns the first fault of an answer that brings its own board, which the puzzle has been
// given. It confirms the layout and the area; it cannot confirm that no smaller board would do.
func Smallest(p model.Checked, a *puzzle.Answer) error {
	if err := New(p).Answer(&puzzle.Answer{Status: puzzle.Solved, Placements: a.Placements}); err != nil {
		return err
	}
	cells := new(big.Rat).SetInt(a.Board.Cells())
	switch value, bound := a.Standing(); {
	case len(a.Placements) == 0:
		return errors.New("the smallest board holds at least one piece, and the answer lays none")
	case claimsNothing(a):
		return nil
	case value == nil || bound == nil:
		return errors.New("an answer for the smallest board needs both a value and a bound")
	case value.Cmp(cells) != 0:
		return fmt.Errorf("the answer claims the value %s, but its board %v has %s cells", words.Decimal(value), a.Board, words.Decimal(cells))
	case bound.Cmp(cells) > 0:
		return fmt.Errorf("the bound %s is wrong, since the board's own %s cells are fewer", words.Decimal(bound), words.Decimal(cells))
	case a.Status != puzzle.Feasible && a.Status != puzzle.Solved, (bound.Cmp(cells) == 0) != (a.Status == puzzle.Solved):
		return fmt.Errorf(`the status is %q with the value %s and the bound %s, but it must be "solved" if they are equal, and else "feasible"`,
			a.Status, words.Decimal(value), words.Decimal(bound))
	}
	return nil
}
