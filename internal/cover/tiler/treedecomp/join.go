package treedecomp

import (
	"cmp"
	"context"
	"math/bits"
	"slices"

	"github.com/inlay/inlay/internal/search"
)

// A move is where a placement of an old edge goes in a join. Either place may be absent.
type move struct {
	possible bool // it is not ruled out
	shared   int  // its place among those that both clusters have
	kept     int  // its place in the new edge
}

// A half is a way as one side of a join sees it.
type half struct {
	*way
	shared, kept set
	next         int32 // the next half that has the same shared set, from 1
}

// A joiner holds the memory of a join, for the next to use.
type joiner struct {
	moves  [2][longestEdge]move
	halves []half
	made   []way
	steps  []step // by way made
	// These find a half by its shared set, and a way made by what it lays.
	byShared, byLaid table
}

// split returns a way's half, unless it lays a placement that is ruled out.
func split(w *way, moves *[longestEdge]move) (h half, possible bool) {
	h.way = w
	for i, word := range w.laid {
		for ; word != 0; word &= word - 1 {
			m := &moves[64*i+bits.TrailingZeros64(word)]
			if !m.possible {
				return h, false
			}
			if m.shared != absent {
				h.shared.add(m.shared)
			}
			if m.kept != absent {
				h.kept.add(m.kept)
			}
		}
	}
	return h, true
}

// joinEdges returns the edge of two clusters together, and sets the moves.
func (s *solver) joinEdges(a, b *cluster) (edge []crossing) {
	clear(s.moves[0][:len(a.edge)])
	clear(s.moves[1][:len(b.edge)])
	shared := 0
	for e, places := range s.zip(a.edge, b.edge) {
		m := move{true, absent, absent}
		if places[0] != absent && places[1] != absent {
			m.shared = shared
			shared++
		}
		if e.cells < s.placements[e.placement].area {
			m.kept, edge = len(edge), append(edge, e)
		}
		for side, place := range places {
			if place != absent {
				s.moves[side][place] = m
			}
		}
	}
	return edge
}

// join returns the cluster of two, or nil if it gave up. Its ways are the pairs of their ways that lay
// the same shared placements, which it finds as a hash join does in a database.
func (s *solver) join(ctx context.Context, a, b *cluster) *cluster {
	if len(a.ways) < len(b.ways) {
		a, b = b, a
	}
	slices.SortFunc(b.ways, func(v, w way) int { return cmp.Compare(v.reduced, w.reduced) })
	edge := s.joinEdges(a, b)
	if len(edge) > longestEdge {
		return nil
	}
	s.Work += search.Effort(joinWork + wayWork*(len(a.ways)+len(b.ways)))
	s.index(b)
	if !s.match(ctx, a, b) {
		return nil
	}
	for i, from := range s.steps {
		if min(from.first, from.second) == leaf { // one side has no tile of its own, so the other's step will do
			s.made[i].step = max(from.first, from.second)
		} else {
			s.made[i].step = s.record(from)
		}
	}
	return &cluster{edge: edge, ways: slices.Clone(s.made)}
}

// index lists the second cluster's halves by their shared sets. Each list keeps the order of the ways.
func (s *solver) index(b *cluster) {
	sharedOf := func(i int32) *set { return &s.halves[i].shared }
	s.halves = s.halves[:0]
	s.byShared.Reset(len(b.ways))
	for i := len(b.ways) - 1; i >= 0; i-- {
		if h, possible := split(&b.ways[i], &s.moves[1]); possible {
			first := s.byShared.find(&h.shared, sharedOf)
			h.next = *first
			s.halves = append(s.halves, h)
			*first = int32(len(s.halves))
		}
	}
}

// match makes the ways of a join that are within the limit, and keeps the cheapest for each set that
// they lay. It reports false if it gave up.
func (s *solver) match(ctx context.Context, a, b *cluster) bool {
	sharedOf := func(i int32) *set { return &s.halves[i].shared }
	laidOf := func(i int32) *set { return &s.made[i].laid }
	s.made, s.steps = s.made[:0], s.steps[:0]
	s.byLaid.Reset(len(a.ways))
	limit := s.Limit - s.least // what the other clusters leave
	for i := range a.ways {
		if i%pollWays == 0 && s.spent(ctx) {
			return false
		}
		if a.ways[i].reduced+b.least > limit {
			continue
		}
		h, possible := split(&a.ways[i], &s.moves[0])
		if !possible {
			continue
		}
		for at := *s.byShared.find(&h.shared, sharedOf); at > 0; at = s.halves[at-1].next {
			other := &s.halves[at-1]
			w := way{laid: h.kept.union(other.kept), reduced: h.reduced + other.reduced, cost: h.cost + other.cost}
			if w.reduced > limit {
				break
			}
			s.Work += matchWork
			if twin := s.byLaid.find(&w.laid, laidOf); *twin == 0 {
				s.made, s.steps = append(s.made, w), append(s.steps, step{h.step, other.step})
				*twin = int32(len(s.made))
				s.byLaid.grow(len(s.made), laidOf)
			} else if w.cost < s.made[*twin-1].cost {
				s.made[*twin-1], s.steps[*twin-1] = w, step{h.step, other.step}
			}
		}
	}
	return true
}
