// Package shave proves that an exact cover has no solution by ruling out one option after another, each
// for a reason near by. It lays the option, and searches only the cells that this leaves with few choices.
// Each option that goes can take others with it, so what a corner forces spreads over the board, as in
// Walkup's proof that T tetrominoes need both sides of a rectangle to be multiples of 4.
package shave

import (
	"cmp"
	"slices"

	"github.com/inlay/inlay/internal/exact/matrix"
	"github.com/inlay/inlay/internal/search"
)

// These are rough choices.
const (
	// The search from one option has at most so many leaves and levels.
	probeLeaves, probeLevels = 8, 12
	// killEffort is what it takes to rule out an option during that search, and to bring it back.
	killEffort = 50
	// Each cell that a dropped option leaves tight earns so much more effort, so a proof that is under way runs on.
	dropReward = 8_000
)

// covered is added to the choices of a cell that needs none.
const covered = 1 << 24

// A Shaver rules out options, a turn at a time.
type Shaver struct {
	matrix  *matrix.Matrix
	over    [][]int32 // by cell, the options that cover it
	choices []int32   // by cell, how many of those are not dead
	most    int32     // the most choices that a cell had at first
	dead    []bool    // by option
	probed  []bool    // by option: it has stood up to a probe, and little has changed since
	agenda  []int32   // the cells whose options are to be probed, from the end
	changed bool      // this pass has dropped an option
	credit  search.Effort

	killed []int32 // the options that the probe under way has made dead
	tight  []int32 // the cells that it has left with few choices
}

// New returns a shaver for a matrix whose items are all used exactly once.
func New(m *matrix.Matrix) *Shaver {
	s := &Shaver{matrix: m, over: m.Columns(nil), choices: make([]int32, len(m.Items)),
		dead: make([]bool, m.Len()), probed: make([]bool, m.Len()), changed: true}
	for cell, options := range s.over {
		s.choices[cell] = int32(len(options))
	}
	s.most = slices.Max(s.choices)
	return s
}

// Advance goes on for about so much effort, and reports whether some cell has lost its last option.
func (s *Shaver) Advance(run search.Run, effort search.Effort) (impossible bool) {
	for s.credit += effort; s.credit > 0 && run.Err() == nil; {
		if len(s.agenda) == 0 && !s.startPass() {
			return false
		}
		cell := s.agenda[len(s.agenda)-1]
		s.agenda = s.agenda[:len(s.agenda)-1]
		for _, option := range s.over[cell] {
			if !s.dead[option] && !s.probed[option] {
				s.probed[option] = true
				if s.refutes(option, probeLeaves, probeLevels) {
					s.drop(option)
				}
			}
		}
		if s.choices[cell] == 0 {
			return true
		}
	}
	return false
}

// startPass puts the cells on the agenda, the tightest on top, unless the last pass dropped nothing.
func (s *Shaver) startPass() bool {
	if !s.changed {
		return false
	}
	s.changed = false
	clear(s.probed)
	// The cells that no wall or drop has touched are much alike, so one stands for all.
	untouched := slices.Index(s.choices, s.most)
	for cell, choices := range s.choices {
		if choices < s.most || cell == untouched {
			s.agenda = append(s.agenda, int32(cell))
		}
	}
	slices.SortStableFunc(s.agenda, func(a, b int32) int { return cmp.Compare(s.choices[b], s.choices[a]) })
	return true
}

// drop rules an option out for good, and has the cells that this leaves tight looked at next.
func (s *Shaver) drop(option int32) {
	s.dead[option], s.changed = true, true
	for _, cell := range s.matrix.Option(option) {
		s.choices[cell]--
		if s.choices[cell] <= probeLeaves {
			s.credit += dropReward
			s.agenda = append(s.agenda, cell)
			for _, rival := range s.over[cell] {
				s.probed[rival] = false
			}
		}
	}
}

// refutes reports whether a search with so many leaves and levels shows that an option leads nowhere.
func (s *Shaver) refutes(option, leaves int32, levels int) bool {
	defer s.lift(option, len(s.killed), len(s.tight))
	s.lay(option)
	cell, fewest := int32(0), int32(covered)
	for _, c := range s.tight {
		if s.choices[c] < fewest {
			cell, fewest = c, s.choices[c]
		}
	}
	if fewest == 0 {
		return true
	}
	if fewest > leaves || levels == 1 {
		return false
	}
	for _, next := range s.over[cell] {
		if !s.dead[next] && !s.refutes(next, leaves/fewest, levels-1) {
			return false
		}
	}
	return true
}

func (s *Shaver) lay(option int32) {
	for _, cell := range s.matrix.Option(option) {
		s.choices[cell] += covered
	}
	for _, cell := range s.matrix.Option(option) {
		for _, rival := range s.over[cell] {
			if s.dead[rival] {
				continue
			}
			s.dead[rival], s.killed = true, append(s.killed, rival)
			s.credit -= killEffort
			for _, c := range s.matrix.Option(rival) {
				s.choices[c]--
				if s.choices[c] <= probeLeaves {
					s.tight = append(s.tight, c)
				}
			}
		}
	}
}

func (s *Shaver) lift(option int32, killed, tight int) {
	for _, rival := range s.killed[killed:] {
		s.dead[rival] = false
		for _, c := range s.matrix.Option(rival) {
			s.choices[c]++
		}
	}
	for _, cell := range s.matrix.Option(option) {
		s.choices[cell] -= covered
	}
	s.killed, s.tight = s.killed[:killed], s.tight[:tight]
}
