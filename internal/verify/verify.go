// Package verify checks an answer against its puzzle. It shares only the model of a puzzle with the solvers.
package verify

import (
	"errors"
	"fmt"
	"math/big"
	"sync"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/puzzle"
)

// Answer returns the first fault of an answer, or nil. The puzzle must have passed the gate.
// It confirms a layout and its value; it cannot confirm that a bound was proved.
func Answer(p *puzzle.Puzzle, a *puzzle.Answer) error {
	return New(model.Checked{Puzzle: p, Kind: model.KindOf(p)}).Answer(a)
}

// A Verifier checks many answers to one puzzle, one at a time, and turns each piece only once.
type Verifier struct {
	check func(*puzzle.Answer) error
}

// New returns the verifier of a puzzle.
func New(p model.Checked) Verifier {
	layouts := ofLayouts(p)
	return Verifier{func(a *puzzle.Answer) error {
		if err := layouts.check(a); err != nil {
			return err
		}
		return checkMoves(p.Puzzle, a)
	}}
}

func ofLayouts(p model.Checked) Verifier {
	if !model.OfBoxes(p.Puzzle) {
		return verifiers[p.Kind](p.Puzzle)
	}
	byCells := sync.OnceValue(func() Verifier { return verifiers[p.Kind](p.Puzzle) })
	return Verifier{func(a *puzzle.Answer) error {
		if p.Spacing == 0 && p.Board.Len() <= fewCells+cellsPerPlacement*len(a.Placements) {
			return byCells().check(a)
		}
		return checkBoxes(p.Puzzle, a)
	}}
}

// Marking cells is quicker than sorting coordinates on a board of so few, and so many more for each placement.
const fewCells, cellsPerPlacement = 1 << 10, 32

var verifiers = [model.Kinds]func(*puzzle.Puzzle) Verifier{
	model.Pieces: func(p *puzzle.Puzzle) Verifier { return Verifier{newLayout(p).check} },
	model.Jigsaw: func(p *puzzle.Puzzle) Verifier { return Verifier{newJigsaw(p).check} },
	model.Bitmap: func(p *puzzle.Puzzle) Verifier {
		return Verifier{func(a *puzzle.Answer) error { return checkBitmap(p, a) }}
	},
	model.Items: newExactCover,
}

// Answer returns the first fault of an answer, or nil.
func (v Verifier) Answer(a *puzzle.Answer) error {
	switch a.Status {
	case puzzle.Solved, puzzle.Optimal, puzzle.Feasible:
		return v.check(a)
	}
	return fmt.Errorf("an answer with the status %q has no layout to check", a.Status)
}

func checkClaims(goal puzzle.Goal, value puzzle.Amount, a *puzzle.Answer) error {
	if claimsNothing(a) {
		return nil
	}
	return checkStanding(goal, value.Rat(), a)
}

func claimsNothing(a *puzzle.Answer) bool {
	// An assembly with moves is Feasible if one of a higher level was not ruled out.
	unranked := a.Status == puzzle.Solved || a.Status == puzzle.Feasible && a.Moves != nil
	return unranked && a.Value == nil && a.Bound == nil && a.Wide == nil
}

func checkStanding(goal puzzle.Goal, value *big.Rat, a *puzzle.Answer) error {
	claimed, bound := a.Standing()
	switch {
	case claimsNothing(a):
		return nil
	case goal == puzzle.Fit:
		return errors.New(`the answer claims a value or a bound, but the puzzle's goal is "fit", which has neither`)
	case claimed == nil || bound == nil:
		return fmt.Errorf("an answer to the goal %q needs both a value and a bound", goal)
	case claimed.Cmp(value) != 0:
		return fmt.Errorf("the answer claims the value %s, but its layout has the value %s", words.Decimal(claimed), words.Decimal(value))
	}
	switch order := bound.Cmp(value); {
	case order != 0 && (order < 0) == (goal == puzzle.Fullest || goal == puzzle.Best):
		return fmt.Errorf("the bound %s is wrong, since the layout's own value %s is better", words.Decimal(bound), words.Decimal(value))
	case (order == 0) != (a.Status == puzzle.Optimal):
		return fmt.Errorf(`the status is %q with the value %s and the bound %s, but it must be "optimal" exactly when they are equal`,
			a.Status, words.Decimal(value), words.Decimal(bound))
	}
	return nil
}
