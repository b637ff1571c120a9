package refute

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/puzzle"
)

// mostPaired is the most kinds, the largest, whose pairs are all tried.
const mostPaired = 24

// byPile finds pieces that cannot pass one another, and so lie in one row that is too long.
func byPile(p ortho.Problem) *Proof {
	var owed []int
	for k, kind := range p.Kinds {
		if kind.Min > 0 {
			owed = append(owed, k)
		}
	}
	slices.SortStableFunc(owed, func(a, b int) int { return cmp.Compare(p.Kinds[b].Sizes[0].Volume(), p.Kinds[a].Sizes[0].Volume()) })
	for axis := range p.Dimensions() {
		if proof := pileAlong(p, owed, axis); proof != nil {
			return proof
		}
	}
	owed = owed[:min(len(owed), mostPaired)]
	for i, a := range owed {
		for _, b := range owed[:i+min(p.Kinds[a].Min-1, 1)] {
			if clash(p, p.Kinds[a], p.Kinds[b]) {
				return pairProof(p, slices.Compact([]int{b, a}))
			}
		}
	}
	return nil
}

// pileAlong adds up the pieces that are more than half the board across an axis, however they lie.
func pileAlong(p ortho.Problem, owed []int, axis int) *Proof {
	var across []string
	for other := range p.Dimensions() {
		if other != axis {
			across = append(across, sideNames[other])
		}
	}
	var pile []int
	var total, copies int64
	for _, k := range owed {
		least := int64(math.MaxInt32)
		for _, size := range p.Kinds[k].Sizes {
			if u, v := (axis+1)%3, (axis+2)%3; 2*size[u] <= p.Board[u] || 2*size[v] <= p.Board[v] {
				least = 0
			}
			least = min(least, size[axis])
		}
		if least == 0 {
			continue
		}
		pile, copies, total = append(pile, k), copies+int64(p.Kinds[k].Min), total+least*int64(p.Kinds[k].Min)
		if total > p.Board[axis] {
			return &Proof{Kind: puzzle.TooLarge, Kinds: pile, Say: func(t Terms) string {
				return fmt.Sprintf("%s each take more than half the board's %s, so no two lie side by side; together they need a %s of %s, and the board's is %s",
					t.Pieces(pile), words.List(across, "and"), sideNames[axis], length(t, total), length(t, p.Board[axis]))
			}}
		}
	}
	return nil
}

// clash reports whether two pieces lie side by side along no axis, however they are turned.
func clash(p ortho.Problem, a, b ortho.Kind) bool {
	for _, s := range a.Sizes {
		for _, t := range b.Sizes {
			if s[0]+t[0] <= p.Board[0] || s[1]+t[1] <= p.Board[1] || s[2]+t[2] <= p.Board[2] {
				return false
			}
		}
	}
	return true
}

func pairProof(p ortho.Problem, pair []int) *Proof {
	return &Proof{Kind: puzzle.TooLarge, Kinds: pair, Say: func(t Terms) string {
		return fmt.Sprintf("two of %s cannot lie side by side: together they are past the board's %s",
			t.Pieces(pair), words.List(sideNames[:p.Dimensions()], "and its"))
	}}
}
