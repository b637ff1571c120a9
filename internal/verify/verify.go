// Package verify checks an answer against its puzzle. It shares no code with the solvers.
package verify

import (
	"errors"
	"fmt"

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
func New(p model.Checked) Verifier { return verifiers[p.Kind](p.Puzzle) }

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

func (l *layout) check(a *puzzle.Answer) error {
	l.clear()
	for i, placement := range a.Placements {
		if err := l.lay(placement); err != nil {
			return fmt.Errorf("placement %d: %w", i+1, err)
		}
	}
	if err := keepsLaid(l.Laid, a.Placements); err != nil {
		return err
	}
	if err := l.usesEnough(); err != nil {
		return err
	}
	if err := l.coversBoard(); err != nil {
		return err
	}
	return checkClaims(l.Goal, l.value(), a)
}

// Laid returns the first of the puzzle's laid pieces that breaks a rule, and how it does.
// The rest of the puzzle must have passed the gate.
func Laid(p *puzzle.Puzzle) (index int, err error) {
	l := newLayout(p)
	for i, placement := range p.Laid {
		if err := l.lay(placement); err != nil {
			return i, err
		}
	}
	return 0, nil
}

// keepsLaid takes placements that are legal and do not overlap.
func keepsLaid(laid, placements []puzzle.Placement) error {
	if len(laid) == 0 {
		return nil
	}
	laidAt := map[puzzle.Cell]int{}
	for i, placement := range laid {
		for _, c := range placement.Cells {
			laidAt[c] = i
		}
	}
	kept := make([]bool, len(laid))
	for _, placement := range placements {
		under, shared := -1, 0
		for c := range placement.Covered() {
			i, isLaid := laidAt[c]
			if !isLaid || shared > 0 && i != under {
				break
			}
			under, shared = i, shared+1
		}
		if under >= 0 && laid[under].Piece == placement.Piece && shared == len(laid[under].Cells) {
			kept[under] = true
		}
	}
	for i, placement := range laid {
		if !kept[i] {
			return fmt.Errorf("piece %q was laid at %v, and the answer does not keep it there", placement.Piece, placement.Cells[0])
		}
	}
	return nil
}

func checkClaims(goal puzzle.Goal, value puzzle.Amount, a *puzzle.Answer) error {
	switch {
	case a.Status == puzzle.Solved && a.Value == nil && a.Bound == nil:
		return nil
	case goal == puzzle.Fit:
		return errors.New(`the answer claims a value or a bound, but the puzzle's goal is "fit", which has neither`)
	case a.Value == nil || a.Bound == nil:
		return fmt.Errorf("an answer to the goal %q needs both a value and a bound", goal)
	case *a.Value != value:
		return fmt.Errorf("the answer claims the value %v, but its layout has the value %v", *a.Value, value)
	case *a.Bound != value && (*a.Bound < value) == (goal == puzzle.Fullest || goal == puzzle.Best):
		return fmt.Errorf("the bound %v is wrong, since the layout's own value %v is better", *a.Bound, value)
	case (*a.Bound == value) != (a.Status == puzzle.Optimal):
		return fmt.Errorf(`the status is %q with the value %v and the bound %v, but it must be "optimal" exactly when they are equal`, a.Status, value, *a.Bound)
	}
	return nil
}
