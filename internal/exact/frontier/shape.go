package frontier

import "math/bits"

const (
	// A part of partStates merges inside the second-level cache: with keys of one word, its states,
	// counts and slots take about 200 KiB.
	partStates = 4096
	// The parts go from one to leastParts, and then up by partsGrowth. The steps are a rough choice, and
	// long because each writes all the logs anew.
	leastParts, partsGrowth, maxParts = 16, 4, 1024
	// mostLogs bounds the parts of all the steps in a long window, whose empty logs would fill the memory.
	mostLogs = 1 << 20
)

// A shape is how the logs are divided, and how many words a count takes.
type shape struct{ parts, limbs int }

// reshape writes the logs anew if a step has outgrown its parts, or a count might outgrow its words.
func (s *sweeper[K]) reshape(states int) error {
	old := s.shape
	for s.shape.parts < min(maxParts, mostLogs/s.ring) && states > s.shape.parts*partStates {
		s.shape.parts = max(partsGrowth*s.shape.parts, leastParts)
	}
	for _, w := range s.workers {
		if s.history == nil && bits.LeadingZeros64(w.tops) < s.headroom {
			s.shape.limbs = old.limbs + 1
		}
		w.tops = 0
	}
	if s.shape == old {
		return nil
	}
	s.crew.Each(len(s.workers), func(_, owner int) {
		w := s.workers[owner]
		logs := w.logs
		w.logs = make([]log, s.ring*s.shape.parts)
		for i := 0; i < len(logs) && s.abandoned() == nil; i++ {
			w.drain(&logs[i], func(chunk []uint64) { w.emitAll(i/old.parts, chunk, old.limbs) })
		}
	})
	return s.abandoned()
}
