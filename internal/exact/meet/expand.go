package meet

import (
	"math/bits"
	"slices"
)

// expandBest files the children of the states that the width has room for. Each thread takes a share of
// those. All but the first set their children aside, to be filed in the order that one thread would give.
func (s *sweep) expandBest(b *bucket) {
	first := len(s.trail)
	best := s.keepBest(b)
	shares := min(s.crew.Threads(), 1+len(best)/jobStates)
	for len(s.aside) < shares-1 {
		s.aside = append(s.aside, slices.Repeat([]bucket{{states: []state{}}}, s.span+1)) // not nil, so that they take no spare room
	}
	s.crew.Each(shares, func(_, share int) {
		into := s.buckets[s.at:]
		if share > 0 {
			into = s.aside[share-1]
		}
		for k, end := len(best)*share/shares, len(best)*(share+1)/shares; k < end; k++ {
			i := int(best[k])
			s.expand(into, int32(first+k), b.states[i].credit, s.window(b, i), s.verdicts[i])
		}
	})
	if shares > 1 {
		s.gather(s.aside[:shares-1])
	}
}

// keepBest returns the states that the width has room for, and adds their links to the trail.
func (s *sweep) keepBest(b *bucket) []int32 {
	least, ties := s.threshold()
	if cap(s.trail)-len(s.trail) < min(s.width, len(b.states)) {
		s.trail = slices.Grow(s.trail, len(s.trail))
	}
	best := s.scores[:0] // in the room of the scores that have been read
	for i, score := range s.scores {
		if score == least {
			ties--
		}
		if score > least || score == least && ties >= 0 {
			best, s.trail = append(best, int32(i)), append(s.trail, b.states[i].link)
		}
	}
	return best
}

// gather files the children that were set aside.
func (s *sweep) gather(shares [][]bucket) {
	var targets []int
	for ahead := range s.span + 1 {
		states := 0
		for _, share := range shares {
			states += len(share[ahead].states)
		}
		if states > 0 {
			s.reserve(&s.buckets[s.at+ahead], states)
			targets = append(targets, ahead)
		}
	}
	s.crew.Each(len(targets), func(_, i int) {
		b := &s.buckets[s.at+targets[i]]
		for _, share := range shares {
			from := &share[targets[i]]
			b.states, b.windows = append(b.states, from.states...), append(b.windows, from.windows...)
			from.states, from.windows = from.states[:0], from.windows[:0]
		}
	})
}

// expand makes each move on a state's first empty cell that its verdict does not rule out.
// The state's link is at before in the trail.
func (s *sweep) expand(into []bucket, before, credit int32, window []uint64, v verdict) {
	first := s.starts[s.at]
	for moves := v.moves(); moves != 0; moves &= moves - 1 {
		s.lay(into, link{before, first + int32(bits.TrailingZeros64(moves))}, credit, window)
	}
unjudged:
	for move := first + judgedMoves; move < s.starts[s.at+1]; move++ {
		for w, word := range s.mask(move) {
			if window[w]&word != 0 {
				continue unjudged
			}
		}
		s.lay(into, link{before, move}, credit, window)
	}
}

// lay files the state that a move leads to, by how far its first empty cell is from this one.
func (s *sweep) lay(into []bucket, l link, credit int32, window []uint64) {
	mask, full := s.mask(l.move), 0
	for window[full]|mask[full] == 1<<64-1 { // a window's last cell is never covered
		full++
	}
	word := window[full] | mask[full]
	shift := bits.TrailingZeros64(^word) & 63
	b := &into[64*full+shift]
	if len(b.states) == cap(b.states) {
		s.reserve(b, 1)
	}
	b.states = append(b.states, state{l, credit + s.credits[l.move]})
	for w := full + 1; w <= full+len(window); w++ {
		var next uint64
		if w < len(window) {
			next = window[w] | mask[w]
		}
		b.windows, word = append(b.windows, word>>shift|next<<1<<(63-shift)), next
	}
}

// reserve makes room for so many more states. It gives a bucket a spare one's room if it has none, and
// else doubles it, which append would not.
func (s *sweep) reserve(b *bucket, states int) {
	if b.states == nil && len(s.spare) > 0 {
		*b, s.spare = s.spare[len(s.spare)-1], s.spare[:len(s.spare)-1]
	}
	if len(b.states)+states > cap(b.states) {
		more := max(states, len(b.states), leastRoom)
		b.states, b.windows = slices.Grow(b.states, more), slices.Grow(b.windows, more*s.words)
	}
}
