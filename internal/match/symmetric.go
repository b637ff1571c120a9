package match

import (
	"slices"

	"github.com/inlay/inlay/internal/exact"
	"github.com/inlay/inlay/internal/exact/matrix"
	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// HasSymmetry implements tally.Foldable.
func (s *space) HasSymmetry() bool { return len(s.merging) > 1 }

// EachSymmetric implements tally.Foldable.
func (s *space) EachSymmetric(run search.Run, distinct bool, visit func(*puzzle.Answer) bool) error {
	fold := func(m move) (*matrix.Matrix, func([]int32) jigsaw.Layout, error) { return m.fold(run) }
	return exact.EachFixed(run, s.merging[1:], fold, move.fixes, func(layout jigsaw.Layout) bool {
		if distinct && !s.merging.isLeast(layout) {
			return visit(nil)
		}
		return visit(s.jigsaw.Answer(layout))
	})
}

// fold returns the matrix of the layouts that the move fixes, and what reads a layout from one of its
// solutions. It is nil if there are plainly none.
func (m move) fold(run search.Run) (*matrix.Matrix, func([]int32) jigsaw.Layout, error) {
	if m.movesLoneTile() || !m.mayFix() {
		return nil, nil, run.Err()
	}
	orbits, firsts, err := m.Cycles(run, m.choice)
	return orbits, func(cycles []int32) jigsaw.Layout {
		layout := make(jigsaw.Layout, len(m.Cells))
		for _, cycle := range cycles {
			for c, more := firsts[cycle], true; more; more = c != firsts[cycle] {
				layout[c.Cell], c = c.Face, m.choice(c)
			}
		}
		return layout
	}, err
}

func (m move) fixes(layout jigsaw.Layout) bool { return slices.Equal(m.layout(layout), layout) }
