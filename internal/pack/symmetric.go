package pack

import (
	"github.com/inlay/inlay/internal/exact"
	"github.com/inlay/inlay/internal/exact/matrix"
	"github.com/inlay/inlay/internal/exact/symmetry"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// HasSymmetry implements tally.Foldable.
func (s space) HasSymmetry() bool { return len(s.SymmetricMoves()) > 0 }

// EachSymmetric implements tally.Foldable.
func (s space) EachSymmetric(run search.Run, distinct bool, visit func(*puzzle.Answer) bool) error {
	m := s.model
	fold := func(move symmetry.Move) (*matrix.Matrix, func([]int32) []int32, error) {
		folded := symmetry.NewFold(m.Matrix, move)
		return folded.Matrix, folded.Unfold, nil
	}
	return exact.EachFixed(run, s.SymmetricMoves(), fold, symmetry.Move.Fixes, func(solution []int32) bool {
		if distinct && !s.IsLeast(solution) {
			return visit(nil)
		}
		return visit(s.Answer(solution))
	})
}
