package fullest

import (
	"math/big"
	"sync"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/search"
)

// Exact are the values behind worths that are rounded: each kind's Worth is its value in units, rounded up.
type Exact struct {
	Values []*big.Int
	Unit   *big.Int
}

// A standing is the best layout so far, and the bound. Each method has a copy for its turn.
type standing struct {
	problem ortho.Problem
	exact   *Exact // nil where worths are not rounded

	layout func() ortho.Layout // built only when it is asked for
	copies []int
	worth  int64    // -1 without a layout
	value  *big.Int // the layout's exact one
	// A better layout is worth from need to bound.
	need, bound int64
}

func (s *standing) needed() int64 { return s.need }

func (s *standing) settled() bool { return s.bound < s.need }

func (s *standing) prove(run search.Run, bound int64) {
	if bound < s.bound {
		s.bound = bound
		run.Bounded()
	}
}

func (s *standing) offer(run search.Run, layout ortho.Layout) {
	copies := make([]int, len(s.problem.Kinds))
	for _, placed := range layout {
		copies[placed.Kind]++
	}
	s.offerCopies(run, copies, func() ortho.Layout { return layout })
}

// offerCopies keeps a layout of so many copies of each kind, if it is the best.
func (s *standing) offerCopies(run search.Run, copies []int, layout func() ortho.Layout) {
	other := s.with(copies)
	if other.beats(s) {
		*s, s.layout = other, sync.OnceValue(layout)
		run.Improved()
	}
}

// with returns the standing as it would be with a layout of so many copies of each kind.
func (s standing) with(copies []int) standing {
	s.copies, s.worth = copies, 0
	for k, n := range copies {
		s.worth += int64(n) * s.problem.Kinds[k].Worth
	}
	s.need = s.worth + 1
	if s.exact == nil {
		return s
	}
	var part big.Int
	s.value = new(big.Int)
	for k, n := range copies {
		s.value.Add(s.value, part.Mul(part.SetInt64(int64(n)), s.exact.Values[k]))
	}
	s.need = part.Quo(s.value, s.exact.Unit).Int64() + 1
	return s
}

func (s *standing) beats(other *standing) bool {
	if s.value != nil && other.value != nil {
		return s.value.Cmp(other.value) > 0
	}
	return s.worth > other.worth
}

// wants reports whether a set that is worth enough would be better, which rounding may hide.
func (s *standing) wants(j *judge, more set) bool {
	if s.exact == nil {
		return true
	}
	copies := make([]int, len(s.problem.Kinds))
	for _, each := range j.pieces(more) {
		copies[each.Kind] = each.Count
	}
	other := s.with(copies)
	return other.beats(s)
}

// merge takes what is better in another.
func (s *standing) merge(other *standing) {
	bound := min(s.bound, other.bound)
	if other.beats(s) {
		*s = *other
	}
	s.bound = bound
}
