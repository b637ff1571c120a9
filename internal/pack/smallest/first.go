package smallest

import (
	"math"
	"slices"
	"sort"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/pack/ortho/bestfit"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// stripWidths are in sides of a square with the pieces' area.
var stripWidths = []float64{1, 1.2, 0.85, 1.5}

// stack finds first layouts of rectangles, by laying them low in strips of a few widths.
func (s *set) stack(run search.Run, best *standing) {
	if s.task == nil || s.axes == 3 {
		return
	}
	area, _ := s.volume.Float64()
	late, release := run.WithOvertime(search.Overtime)
	defer release()
	for _, part := range stripWidths {
		width := min(s.up(0, max(int64(part*math.Sqrt(area)), s.lo[0])), puzzle.MaxSide)
		t := trial{set: s, board: ortho.Vec{width, puzzle.MaxSide, 1}}
		if p, fits := t.problem(); fits {
			found, _ := bestfit.Strip(run, p, run.Seed)
			if found == nil && best.volume == nil && run.Err() != nil {
				found, _ = bestfit.Strip(late, p, run.Seed)
			}
			if found != nil {
				best.offer(run, s.round(found))
			}
		}
		if best.volume != nil && s.pieces > manyPieces {
			return
		}
	}
}

const (
	// With so many pieces one strip takes a moment, and comes near to the bound.
	manyPieces = 5000
	// growth is how much larger each board for a first layout is than the one before.
	growth = 1.2
)

// first returns the trials for a first layout: one more board, near to a cube, and those before it
// that are still open.
func (r *ranges) first() []*trial {
	volume, _ := r.volume.Float64()
	if n := len(r.roomy); n == 0 || r.roomy[n-1].board != r.hi {
		if n > 0 {
			volume = r.spaced(r.roomy[n-1].board).Volume()
		}
		boardOf := func(side int) (board ortho.Vec) {
			for axis := range board {
				board[axis] = min(max(int64(side), r.lo[axis]), r.hi[axis])
			}
			return board
		}
		side := sort.Search(puzzle.MaxSide, func(side int) bool { return r.spaced(boardOf(side)).Volume() >= growth*volume })
		r.roomy = append(r.roomy, &trial{set: r.set, board: boardOf(side)})
	}
	return slices.DeleteFunc(slices.Clone(r.roomy), func(t *trial) bool { return t.outcome != ortho.Unknown })
}
