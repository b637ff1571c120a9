package contact

import (
	"github.com/inlay/inlay/internal/base/integer"
	"github.com/inlay/inlay/internal/search"
)

// pocketPieces is how many pieces a region may hold and still be looked for. It is a rough choice.
const pocketPieces = 3

// pockets finds the small regions that a piece closes off.
type pockets struct {
	unit    int      // the greatest common divisor of the pieces' areas, or 0 if one of them is in several parts
	floods  uint64   // so far
	flooded []uint64 // by position: the last flood to reach it
	cells   []int32
}

func (b *Board) newPockets() pockets {
	p := pockets{flooded: make([]uint64, len(b.touch))}
	for k, kind := range b.Kinds {
		if b.left[k] == 0 {
			continue
		}
		if !b.Field.Connected(kind) {
			return pockets{}
		}
		p.unit = integer.GCD(p.unit, kind.Area)
	}
	return p
}

// waste returns how many cells must stay empty in the pockets around a piece.
func (p *pockets) waste(b *Board, at int32, rim []border) (waste int) {
	const floodEffort = 10
	first := p.floods + 1
	for _, border := range rim {
		start := at + border.offset
		if b.touch[start] < 0 || p.flooded[start] >= first {
			continue
		}
		if p.flood(b, start, first) {
			waste += len(p.cells) % p.unit
		}
		b.work += floodEffort * search.Effort(len(p.cells))
	}
	return waste
}

// flood collects the region of a cell, and reports whether it is a pocket. It is none if it meets one
// of the floods since first, which must have stopped short.
func (p *pockets) flood(b *Board, start int32, first uint64) bool {
	p.floods++
	p.cells, p.flooded[start] = append(p.cells[:0], start), p.floods
	for i := 0; i < len(p.cells); i++ {
		for _, step := range b.steps[b.class[p.cells[i]]] {
			switch next := p.cells[i] + step; {
			case b.touch[next] < 0 || p.flooded[next] == p.floods:
			case p.flooded[next] >= first || len(p.cells) >= pocketPieces*p.unit:
				return false
			default:
				p.cells, p.flooded[next] = append(p.cells, next), p.floods
			}
		}
	}
	return true
}
