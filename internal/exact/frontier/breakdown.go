package frontier

import (
	"math/big"
	"slices"

	"github.com/inlay/inlay/internal/exact/matrix"
	"github.com/inlay/inlay/internal/search"
)

// NewByUses is New for a sweep whose Count, once it has succeeded, also breaks its solutions down by how
// often they use each item after the cells. The counts are not weighted, the same uses may be seen several
// times, and see must keep neither argument.
func NewByUses(m *matrix.Matrix, sub search.Subproblem, see func(uses []int32, count *big.Int)) *Sweep {
	s := layOut(m, sub, m.Sweep)
	if s == nil {
		return nil
	}
	taken, uses := make([]int32, len(m.Items)), make([]int32, len(m.Items))
	for _, option := range sub.Taken {
		for _, item := range m.Option(option) {
			taken[item]++
		}
	}
	s.see = func(state []uint64, count *big.Int) {
		copy(uses[m.Sweep:], taken[m.Sweep:])
		for _, c := range s.encoding.counters {
			uses[c.item] += int32(state[c.offset/64]>>(c.offset%64)&(1<<c.size-1) - c.bias(s.rest.Items[c.item]))
		}
		see(uses[m.Sweep:], count)
	}
	return s
}

// CountPrefixes returns, for each of some numbers of cells, the solutions that there would be if the
// matrix ended after so many. They are the states whose window is empty at that step, so one sweep counts
// them all. Every cell must be used exactly once. It gives up as Count does.
func CountPrefixes(run search.Run, m *matrix.Matrix, ends []int, limit float64) ([]*big.Int, error) {
	s := layOut(m, search.Whole, 0)
	if s == nil {
		return nil, ErrTooWide
	}
	reach := m.Sweep // the cells before the first that has no option
	for item, bounds := range slices.Backward(m.Items) {
		if bounds.Min > 0 && s.rest.uses[item] == 0 {
			reach = min(reach, item)
			if item >= m.Sweep {
				reach = -1
			}
		}
	}
	totals := make([]*big.Int, len(ends))
	s.prefixes, s.rest.impossible = map[int]*big.Int{}, false
	for i, end := range ends {
		totals[i] = new(big.Int)
		if end <= reach {
			s.prefixes[end] = totals[i]
		}
	}
	if len(s.prefixes) == 0 {
		return totals, nil
	}
	_, err := s.Count(run, limit)
	return totals, err
}

// readPrefix adds up the states that wait at a step, if they end a prefix.
func (s *sweeper[K]) readPrefix(step int) {
	total := s.prefixes[step]
	if total == nil {
		return
	}
	stride := len(s.start) + s.shape.limbs
	var term wideCount
	for _, w := range s.workers {
		for part := range s.shape.parts {
			for _, chunk := range w.log(step, part).chunks() {
				for entry := range slices.Chunk(chunk, stride) {
					if state := readKey[K](entry); s.isFlush(state) && s.complete(state) {
						total.Add(total, term.set(entry[len(s.start):]))
					}
				}
			}
		}
	}
}

// isFlush reports whether no option reaches into the window.
func (p *plan[K]) isFlush(state K) bool {
	for i := range len(state) {
		if state[i]&p.cells[i] != 0 {
			return false
		}
	}
	return true
}
