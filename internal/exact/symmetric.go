package exact

import (
	"math/big"
	"slices"

	"github.com/inlay/inlay/internal/exact/matrix"
	"github.com/inlay/inlay/internal/exact/symmetry"
	"github.com/inlay/inlay/internal/search"
)

// EachFixed visits once each solution that one of the moves fixes, until visit returns false. It searches
// the fold of each move in turn. A solution that several moves fix belongs to the first.
//
// Fold returns a move's matrix, or nil if it fixes nothing, and what makes a whole solution of one of that
// matrix. The meter gets no share, since there is no telling how long the later folds will take.
func EachFixed[Move, Solution any](run search.Run, moves []Move, fold func(Move) (*matrix.Matrix, func([]int32) Solution, error),
	fixes func(Move, Solution) bool, visit func(Solution) bool) error {
	run.HoldShare(true)
	more, repeat := true, big.NewInt(-1)
	for i := 0; i < len(moves) && more; i++ {
		folded, unfold, err := fold(moves[i])
		if folded != nil {
			err = Each(run, folded, nil, func(cycles []int32) bool {
				solution := unfold(cycles)
				if slices.ContainsFunc(moves[:i], func(earlier Move) bool { return fixes(earlier, solution) }) {
					run.AddFound(repeat)
					return true
				}
				more = visit(solution)
				return more
			})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// SymmetricMoves returns the moves that merge solutions and take some cell to another.
func (s *Space) SymmetricMoves() []symmetry.Move {
	still := symmetry.Identity(s.matrix.Sweep)
	return slices.DeleteFunc(slices.Clone(s.merging), func(m symmetry.Move) bool { return slices.Equal(m.Items[:len(still)], still) })
}

// IsLeast reports whether a solution is the first of its distinct set.
func (s *Space) IsLeast(solution []int32) bool { return s.merging.IsLeast(solution) }
