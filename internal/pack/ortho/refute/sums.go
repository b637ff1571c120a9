package refute

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/inlay/inlay/internal/base/integer"
	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/puzzle"
)

// byVolume finds that the pieces are too much for the board or, with no gaps, cannot add up to it.
func byVolume(p ortho.Problem) *Proof {
	board, least, most, step := p.Board.ExactVolume(), new(big.Int), new(big.Int), new(big.Int)
	var copies big.Int
	for _, kind := range p.Kinds {
		one := kind.Sizes[0].ExactVolume()
		least.Add(least, copies.Mul(one, copies.SetInt64(int64(kind.Min))))
		most.Add(most, copies.Mul(one, copies.SetInt64(int64(kind.Max))))
		if (kind.Min < kind.Max || kind.Endless()) && !p.Gaps {
			step.GCD(nil, nil, step, one)
		}
	}
	d := p.Dimensions()
	against := func(pieces *big.Int, limit, only string) *Proof {
		if least.Cmp(most) == 0 {
			limit = ""
		}
		return &Proof{Kind: puzzle.WrongArea, Say: func(t Terms) string {
			return fmt.Sprintf("the pieces' %s is %s%s, but the board's is %s%s", bulkNames[d], limit, t.Measure(pieces, d), only, t.Measure(board, d))
		}}
	}
	rest := new(big.Int).Sub(board, least)
	switch {
	case rest.Sign() < 0:
		return against(least, "at least ", "only ")
	case p.Gaps || rest.Sign() == 0:
		return nil
	case most.Cmp(board) < 0 && !slices.ContainsFunc(p.Kinds, ortho.Kind.Endless):
		return against(most, "at most ", "")
	case copies.Mod(rest, step).Sign() != 0:
		return &Proof{Kind: puzzle.WrongArea, Say: func(t Terms) string {
			return fmt.Sprintf("the pieces that may be added have %ss that are multiples of %s, and the %s left to fill is not", bulkNames[d], t.Measure(step, d), t.Measure(rest, d))
		}}
	}
	return nil
}

// bySide finds that no row of pieces is as long as a side of a board that must be filled.
func bySide(p ortho.Problem) *Proof {
	if p.Gaps {
		return nil
	}
	for axis, side := range p.Board {
		if reach := p.Reach(axis); reach < side {
			return &Proof{Kind: puzzle.WrongSides, Say: func(t Terms) string {
				return fmt.Sprintf("no sides of pieces add up to the board's %s of %s: the nearest sum is %s", sideNames[axis], length(t, side), length(t, reach))
			}}
		}
	}
	return nil
}

// mostFactors caps the common factors that byMultiples follows. There are seldom more than a few.
const mostFactors = 64

// byMultiples is de Bruijn's theorem: if every piece has a side that is a multiple of n, then so has
// a board that they fill. Colour the diagonals with n colours in turn: each piece covers all equally.
func byMultiples(p ortho.Problem) *Proof {
	if p.Gaps {
		return nil
	}
	divides := func(n int64) bool { return p.Board[0]%n == 0 || p.Board[1]%n == 0 || p.Board[2]%n == 0 }
	factors := []int64{0}
	for _, kind := range p.Kinds {
		var next []int64
		for _, factor := range factors {
			for _, side := range kind.Sizes[0] {
				if n := integer.GCD(factor, side); !divides(n) && !slices.Contains(next, n) && len(next) < mostFactors {
					next = append(next, n)
				}
			}
		}
		factors = next
	}
	if len(factors) == 0 || len(p.Kinds) == 0 {
		return nil
	}
	return &Proof{Kind: puzzle.WrongSides, Say: func(t Terms) string {
		return fmt.Sprintf("every piece has a side that is a multiple of %s, and such pieces only fill a board that has one too (de Bruijn's theorem)", length(t, factors[0]))
	}}
}
