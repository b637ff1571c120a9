package cover

import (
	"runtime/debug"
	"slices"

	"github.com/inlay/inlay/puzzle"
)

// manyTiles is roughly where an answer's placements outweigh the search, whose memory is then given
// back to make room.
const manyTiles = 1 << 22

// amount returns a cost in the puzzle's terms, or nil for untiled.
func (k *catalog) amount(cost int64) *puzzle.Amount {
	if cost == untiled {
		return nil
	}
	return new(puzzle.Amount(cost) * k.unit)
}

// snapshot returns the answer so far, while other threads improve it.
func (p *problem) snapshot(bound int64) *puzzle.Answer {
	p.changing.Lock()
	l := slices.Clone(p.layout)
	p.changing.Unlock()
	return p.answer(l, bound)
}

func (p *problem) answer(l layout, bound int64) *puzzle.Answer {
	names, tiles := make([]string, len(p.sizes)), 0
	for i, count := range p.count(l) {
		names[i], tiles = p.sizeName(p.sizes[i]), tiles+count
	}
	answer := newAnswer(*p.amount(p.total(l)), *p.amount(bound), tiles)
	if !p.partial {
		answer.Greedy = p.amount(p.greedyCost)
	}
	for cell, i := range l {
		if i != noSize {
			at, size := p.cell(int32(cell)), p.sizes[i]
			tile := p.placement(names[i], puzzle.Rect{X: at.X, Y: at.Y, Width: int(size.Width), Height: int(size.Height)})
			if size.Form != nil {
				tile.Rect, tile.Cells = puzzle.Rect{}, cellsOf(size, at.X, at.Y)
			}
			answer.Placements = append(answer.Placements, tile)
		}
	}
	return answer
}

// newAnswer returns an answer with room for some tiles.
func newAnswer(value, bound puzzle.Amount, tiles int) *puzzle.Answer {
	if tiles > manyTiles {
		debug.FreeOSMemory()
	}
	answer := &puzzle.Answer{Status: puzzle.Feasible, Lattice: puzzle.Square, Value: &value, Bound: &bound, Placements: make([]puzzle.Placement, 0, tiles)}
	if value == bound {
		answer.Status = puzzle.Optimal
	}
	return answer
}
