package pallet

import (
	"math/big"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/pack/ortho/bound"
	"github.com/inlay/inlay/internal/search"
)

// A demand asks whether so many copies of one kind fit.
type demand struct {
	problem ortho.Problem
	least   Equivalent
	loader  *Loader       // nil once it has given up
	prover  *bound.Prover // likewise, and before the first turn
	begun   bool
}

// New returns the search for a reduced problem of one kind, and else nil.
func New(p ortho.Problem, _ uint64) ortho.Search {
	if len(p.Kinds) != 1 {
		return nil
	}
	kind := p.Kinds[0]
	if !p.Gaps { // then it takes the copies that just fill the board
		copies, rest := new(big.Int).QuoRem(p.Board.ExactVolume(), kind.Sizes[0].ExactVolume(), new(big.Int))
		if rest.Sign() != 0 || !copies.IsInt64() || copies.Int64() < int64(kind.Min) || copies.Int64() > int64(kind.Max) {
			return nil
		}
		kind.Min = int(copies.Int64())
	}
	kind.Max, kind.Worth = kind.Min, 1
	return &demand{problem: ortho.Problem{Board: p.Board, Kinds: []ortho.Kind{kind}, Gaps: true}}
}

func (d *demand) Advance(run search.Run, effort search.Effort) (ortho.Layout, ortho.Outcome) {
	if !d.begun {
		d.begun, d.least = true, Least(d.problem)
		d.loader, d.prover = NewLoader(d.least.Problem), bound.NewProver(run, d.least.Problem)
	}
	for turn := search.Effort(0); ; effort -= turn {
		switch {
		case d.loader != nil && d.loader.Worth() >= 0:
			return d.least.Restore(d.loader.layout(d.loader.best)), ortho.Found
		case d.prover != nil && d.prover.Bound == bound.NoLayout:
			return nil, ortho.None
		case d.loader == nil && d.prover == nil:
			return nil, ortho.GivenUp
		case effort <= 0 || run.Err() != nil:
			return nil, ortho.Unknown
		}
		turn = min(effort, effortPerLook+turn)
		if d.loader != nil && !d.loader.Improve(run, turn/2+1) && d.loader.Worth() < 0 {
			d.loader = nil
		}
		if d.prover != nil && !d.prover.Improve(run, turn/2+1, bound.NoLayout) && d.prover.Bound != bound.NoLayout {
			d.prover = nil
		}
	}
}
