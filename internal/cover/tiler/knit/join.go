package knit

import (
	"cmp"
	"context"
	"math/bits"
	"slices"

	"github.com/inlay/inlay/internal/search"
)

// A move is where a placement of an old edge goes: its place among those that both clusters have,
// and in the new edge.
type move struct {
	possible     bool
	shared, kept int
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
func (k *knitter) joinEdges(a, b *cluster) (edge []crossing) {
	clear(k.moves[0][:len(a.edge)])
	clear(k.moves[1][:len(b.edge)])
	shared := 0
	for e, places := range k.zip(a.edge, b.edge) {
		m := move{true, absent, absent}
		if places[0] != absent && places[1] != absent {
			m.shared = shared
			shared++
		}
		if e.cells < k.placements[e.placement].area {
			m.kept, edge = len(edge), append(edge, e)
		}
		for side, place := range places {
			if place != absent {
				k.moves[side][place] = m
			}
		}
	}
	return edge
}

// join returns the cluster of two, from each two ways that agree. It returns nil if it gave up.
func (k *knitter) join(ctx context.Context, a, b *cluster) *cluster {
	if len(a.ways) < len(b.ways) {
		a, b = b, a
	}
	slices.SortFunc(b.ways, func(v, w way) int { return cmp.Compare(v.reduced, w.reduced) })
	edge := k.joinEdges(a, b)
	if len(edge) > longestEdge {
		return nil
	}
	k.Work += search.Effort(500 + 80*(len(a.ways)+len(b.ways)))
	k.halves, k.made, k.steps = k.halves[:0], k.made[:0], k.steps[:0]
	sharedOf, laidOf := func(i int32) *set { return &k.halves[i].shared }, func(i int32) *set { return &k.made[i].laid }
	k.byShared.Reset(len(b.ways))
	k.byLaid.Reset(len(a.ways))
	for i := len(b.ways) - 1; i >= 0; i-- {
		if h, possible := split(&b.ways[i], &k.moves[1]); possible {
			first := k.byShared.find(&h.shared, sharedOf)
			h.next = *first
			k.halves = append(k.halves, h)
			*first = int32(len(k.halves))
		}
	}
	limit := k.Limit - k.least
	for i := range a.ways {
		if i%16 == 0 && k.spent(ctx) {
			return nil
		}
		if a.ways[i].reduced+b.least > limit {
			continue
		}
		h, possible := split(&a.ways[i], &k.moves[0])
		if !possible {
			continue
		}
		for at := *k.byShared.find(&h.shared, sharedOf); at > 0; at = k.halves[at-1].next {
			other := &k.halves[at-1]
			w := way{laid: h.kept.union(other.kept), reduced: h.reduced + other.reduced, cost: h.cost + other.cost}
			if w.reduced > limit {
				break
			}
			k.Work += 100
			if twin := k.byLaid.find(&w.laid, laidOf); *twin == 0 {
				k.made, k.steps = append(k.made, w), append(k.steps, step{h.step, other.step})
				*twin = int32(len(k.made))
				k.byLaid.grow(len(k.made), laidOf)
			} else if w.cost < k.made[*twin-1].cost {
				k.made[*twin-1], k.steps[*twin-1] = w, step{h.step, other.step}
			}
		}
	}
	for i, s := range k.steps {
		if k.made[i].step = max(s.first, s.second); min(s.first, s.second) != leaf {
			k.made[i].step = k.record(s)
		}
	}
	return &cluster{edge: edge, ways: slices.Clone(k.made)}
}
