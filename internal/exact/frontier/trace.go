package frontier

import (
	"slices"

	"github.com/inlay/inlay/internal/search"
)

// find sweeps while it remembers every state, and then walks back from the end.
func find[K key](run search.Run, sw *Sweep, limit float64) (options []int32, found bool, err error) {
	run.Stash = nil // it would not hold the history
	s := newSweeper[K](run, sw)
	s.history = make([][][]K, len(s.moves))
	if err := s.sweep(upTo(limit)); err != nil {
		return nil, false, err
	}
	var state K
	s.eachComplete(func(end K, _ []uint64) {
		if !found || less(end, state) { // the least does not depend on the threads' timing
			state, found = end, true
		}
	})
	for step := len(s.moves) - 1; found && step >= 0; step-- {
		if err := run.Err(); err != nil {
			return nil, false, err
		}
		s.slideBack(&state)
		for i, m := range s.moves[step] {
			if before, ok := m.undo(state); ok && s.reached(step, before) {
				state = before
				options = append(options, s.options[step][i])
				break
			}
		}
	}
	return slices.DeleteFunc(options, func(option int32) bool { return option == noOption }), found, nil
}

// remember keeps some of a step's states, if the sweep is to be traced.
func (s *sweeper[K]) remember(step int, states []K) {
	if s.history == nil || len(states) == 0 {
		return
	}
	states = slices.Clone(states)
	s.hold(8 * len(s.start) * cap(states))
	s.historyLock.Lock()
	defer s.historyLock.Unlock()
	s.history[step] = append(s.history[step], states)
}

func (s *sweeper[K]) reached(step int, state K) bool {
	return slices.ContainsFunc(s.history[step], func(states []K) bool { return slices.Contains(states, state) })
}

// slideBack moves the window back over one covered cell.
func (p *plan[K]) slideBack(state *K) {
	carry := uint64(1)
	for i := range len(*state) {
		cells := (*state)[i] & p.cells[i]
		(*state)[i] ^= cells ^ (cells<<1|carry)&p.cells[i]
		carry = cells >> 63
	}
}

// undo returns the state from which the move leads to the given one.
func (m move[K]) undo(state K) (before K, ok bool) {
	for i := range len(state) {
		before[i] = state[i] - m.adds[i]
	}
	return before, has(state, m.needs)
}

func less[K key](a, b K) bool {
	for i := range len(a) {
		if a[i] != b[i] {
			return a[i] < b[i]
		}
	}
	return false
}
