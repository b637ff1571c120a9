package optimise

import (
	"math"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// These are rough choices. Higher limits patch more holes, and waste longer on one that cannot be.
const (
	// A patch lifts up to mostLifted pieces.
	mostLifted = 40
	// Its search may try workPerPiece placements and cells, times the square of the pieces that it has lifted.
	workPerPiece = 500
	// All of a board's patches may take leastWork, and workPerCell for each of its cells.
	leastWork, workPerCell = 1 << 18, 200
)

// A patcher covers a cell on which no piece fits. It lifts the nearest pieces, more and more of
// them, and backtracks for a way to cover their cells and the hole, best pieces first.
type patcher struct {
	*board
	needed []puzzle.Cell
	// work counts the placements tried and the cells visited. A search ends at limit.
	work, limit int
}

// patch reports whether it has covered the hole. If not, the board is of no more use.
func (p *patcher) patch(run search.Run, hole puzzle.Cell) bool {
	field := p.goal.field
	p.needed = append(p.needed[:0], hole)
	lifted, next, most := 0, 1, leastWork+workPerCell*field.Free.Len()
	for i := 0; i < len(p.needed) && lifted < mostLifted && p.work < most && run.Err() == nil; i++ {
		for side := range field.Frame.Steps(p.needed[i]) {
			beside := field.Frame.Neighbor(p.needed[i], side)
			at := p.owner.At(beside) - 1
			if at == none || !field.Joins(p.needed[i], beside) || p.used[p.spots[at].Kind] <= p.goal.kinds[p.spots[at].Kind].Min {
				continue
			}
			p.needed = append(p.needed, p.spots[at].Cells...)
			p.lift(at)
			lifted++
			if lifted < next {
				continue
			}
			next, p.limit = lifted+1+lifted/4, min(p.work+workPerPiece*lifted*lifted, most)
			if p.cover() {
				return true
			}
		}
	}
	return false
}

// cover lays pieces on all the cells that are needed, and on any free ones beside them.
func (p *patcher) cover() bool {
	c, found := p.tightest()
	if !found {
		return true
	}
	for k, kind := range p.goal.kinds {
		for i := 0; i < len(kind.Orientations) && p.used[k] < kind.Max; i++ {
			o := &kind.Orientations[i]
			p.work += len(o.Steps)
			if p.work > p.limit {
				return false
			}
			for _, step := range o.Steps {
				if p.work > p.limit || !p.layIfFree(k, o, grid.Sub(c, step)) {
					continue
				}
				if p.cover() {
					return true
				}
				p.lift(p.owner.At(c) - 1)
			}
		}
	}
	return false
}

// tightest returns the needed cell that is still empty and has the fewest free neighbours.
func (p *patcher) tightest() (tightest puzzle.Cell, found bool) {
	field, fewest := p.goal.field, math.MaxInt
	for _, c := range p.needed {
		if p.owner.At(c) != 0 || field.Spare.At(c) {
			continue
		}
		free := 0
		for _, step := range field.Frame.Steps(c) {
			if next := grid.Add(c, step); p.owner.At(next) == 0 && field.Free.Has(next) {
				free++
			}
		}
		p.work++
		if free < fewest {
			tightest, fewest, found = c, free, true
		}
	}
	return tightest, found
}
