package search

import (
	"context"
	"errors"
	"math"
	"math/big"
	"sync/atomic"
	"testing"
)

// A stretch is a cursor over the numbers from Taken[0] to Taken[1]. Its solutions are the even ones.
type stretch struct {
	sub      Subproblem
	at, end  int32
	each     float64
	advanced func()
}

func stretchOf(from, to int32, weight uint64, share float64) Subproblem {
	return Subproblem{Taken: []int32{from, to}, Weight: weight, Share: share}
}

func (s *stretch) Start(sub Subproblem) {
	s.sub, s.at, s.end = sub, sub.Taken[0], sub.Taken[1]
	s.each = sub.Share / float64(s.end-s.at)
}

func (s *stretch) Advance(budget uint64) (nodes, found uint64, done bool) {
	for ; nodes < budget && s.at < s.end; s.at++ {
		nodes++
		found += uint64(1 - s.at%2)
	}
	s.advanced()
	return nodes, found, s.at == s.end
}

func (s *stretch) Split() (Subproblem, bool) {
	middle, end := s.at+(s.end-s.at)/2, s.end
	if middle == s.at {
		return Subproblem{}, false
	}
	s.end = middle
	return stretchOf(middle, end, s.sub.Weight, s.each*float64(end-middle)), true
}

func (s *stretch) Left() float64 { return s.each * float64(s.end-s.at) }

func TestShareWeighsEverySolutionOnce(t *testing.T) {
	subs := []Subproblem{stretchOf(0, 4_000_000, math.MaxUint64, 0.9), stretchOf(0, 10, 3, 0.1)}
	want := new(big.Int).SetUint64(math.MaxUint64)
	want.Mul(want, big.NewInt(2_000_000)).Add(want, big.NewInt(15))
	for _, threads := range []int{1, 2, 7} {
		run := NewRun(t.Context(), threads, 0, 0)
		total, err := Share(run, subs, func() Cursor { return &stretch{advanced: func() {}} })
		if err != nil || total.Cmp(want) != 0 {
			t.Fatalf("%d threads: total %v, error %v; want %v", threads, total, err, want)
		}
		if nodes, found, share := run.Read(); nodes != 4_000_010 || found.Cmp(want) != 0 || math.Abs(share-1) > 1e-9 {
			t.Errorf("%d threads: the meter has %d nodes, %v found and a share of %v", threads, nodes, found, share)
		}
	}
}

func TestShareOfNothingIsZero(t *testing.T) {
	if total, err := Share(NewRun(t.Context(), 3, 0, 0), nil, nil); err != nil || total.Sign() != 0 {
		t.Errorf("total %v, error %v", total, err)
	}
}

func TestShareStopsWhenCancelled(t *testing.T) {
	const threads, allowed = 4, 20
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var turns atomic.Int32
	advanced := func() {
		if turns.Add(1) >= allowed {
			cancel()
		}
	}
	subs := []Subproblem{stretchOf(0, math.MaxInt32, 1, 1)}
	_, err := Share(NewRun(ctx, threads, 0, 0), subs, func() Cursor { return &stretch{advanced: advanced} })
	if !errors.Is(err, context.Canceled) || turns.Load() >= allowed+threads {
		t.Errorf("error %v after %d turns", err, turns.Load())
	}
}
