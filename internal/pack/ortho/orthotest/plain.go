package orthotest

import (
	"math/bits"

	"github.com/inlay/inlay/internal/pack/ortho"
)

// Worths are the least and greatest value of a problem's layouts.
type Worths struct {
	Least, Most int64
	// Any says that there is a layout.
	Any bool
}

// Plain solves a problem of at most 64 cells and 32 kinds, cell by cell: the first free one stays empty,
// or is the corner of a piece.
func Plain(p ortho.Problem) Worths {
	s := plain{Problem: p, cells: int(volume(p.Board)), known: map[state]Worths{}}
	return s.from(state{})
}

type state struct {
	taken uint64
	laid  [32]uint8
}

type plain struct {
	ortho.Problem
	cells int
	known map[state]Worths
}

func (s plain) from(at state) (worths Worths) {
	var owed int64
	for k, kind := range s.Kinds {
		owed += int64(max(kind.Min-int(at.laid[k]), 0)) * volume(kind.Sizes[0])
	}
	free := s.cells - bits.OnesCount64(at.taken)
	if owed > int64(free) || free == 0 {
		return Worths{Any: owed == 0}
	}
	if worths, known := s.known[at]; known {
		return worths
	}
	try := func(next state, worth int64) {
		if rest := s.from(next); rest.Any && worths.Any {
			worths.Least, worths.Most = min(worths.Least, rest.Least+worth), max(worths.Most, rest.Most+worth)
		} else if rest.Any {
			worths = Worths{rest.Least + worth, rest.Most + worth, true}
		}
	}
	first := int64(bits.TrailingZeros64(^at.taken))
	for k, kind := range s.Kinds {
		for _, size := range kind.Sizes {
			if cells := s.under(first, size); cells != 0 && cells&at.taken == 0 && int(at.laid[k]) < kind.Max {
				next := at
				next.taken |= cells
				next.laid[k]++
				try(next, kind.Worth)
			}
		}
	}
	if s.Gaps {
		try(state{at.taken | 1<<first, at.laid}, 0)
	}
	s.known[at] = worths
	return worths
}

// under returns the cells of a piece with its corner on one, or none if it leaves the board.
func (s plain) under(corner int64, size ortho.Vec) (cells uint64) {
	at := ortho.Vec{corner % s.Board[0], corner / s.Board[0] % s.Board[1], corner / s.Board.Area()}
	if !s.Board.Holds(at.Plus(size)) {
		return 0
	}
	for z := range size[2] {
		for y := range size[1] {
			cells |= (1<<size[0] - 1) << (corner + z*s.Board.Area() + y*s.Board[0])
		}
	}
	return cells
}
