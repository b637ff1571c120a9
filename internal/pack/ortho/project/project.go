// Package project is the complete search for rectangles with gaps. It projects the pieces on one axis:
// first each gets an x, so that those which share a column are no taller together than the board, and
// only then a y. Few sets of xs pass that test, and most that do can be stacked.
//
// Two trees give the xs. One sweeps from left to right, and the other halves ranges, large pieces
// first. Either may be far faster, and along either axis, so all four take turns.
package project

import (
	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/search"
)

const (
	// Turns start short, so that a small problem sets up one method only, and double up to the longest.
	firstTurn   search.Effort = 20_000
	longestTurn search.Effort = 2_000_000
	// The method that seems nearest its end gets this many turns for one of each other.
	favour = 6
)

type searcher struct {
	problem ortho.Problem
	methods []*method
	// The method whose turn it is, and what is left of the turn.
	current int
	left    search.Effort
	turn    search.Effort
}

// New returns the search, or nil unless the problem is flat and has gaps.
func New(p ortho.Problem, _ uint64) ortho.Search {
	if !p.Flat() || !p.Gaps {
		return nil
	}
	return &searcher{problem: p, turn: firstTurn, left: firstTurn}
}

// plan lists the methods, the likeliest first, unless the answer is plain.
func (s *searcher) plan(run search.Run) ortho.Outcome {
	axes := []*instance{newInstance(s.problem, 0)}
	switch {
	case axes[0].slack < 0:
		return ortho.None
	case axes[0].pieces == 0:
		return ortho.Found
	case !axes[0].transposes:
		axes = append(axes, newInstance(s.problem, 1))
		if axes[1].crowding() < axes[0].crowding() {
			axes[0], axes[1] = axes[1], axes[0]
		}
	}
	for _, in := range axes {
		if in.shapes <= maxShapes && !run.Off(search.LineSweep) {
			s.methods = append(s.methods, &method{instance: in, technique: search.LineSweep, eager: true})
		}
		if !run.Off(search.RangeHalving) {
			s.methods = append(s.methods, &method{instance: in, technique: search.RangeHalving})
		}
	}
	if len(s.methods) == 0 {
		return ortho.GivenUp
	}
	return ortho.Unknown
}

func (s *searcher) Advance(run search.Run, effort search.Effort) (ortho.Layout, ortho.Outcome) {
	if s.methods == nil {
		if outcome := s.plan(run); outcome != ortho.Unknown {
			return ortho.Layout{}, outcome
		}
	}
	for effort > 0 && run.Err() == nil {
		m, slice, threads := s.methods[s.current], min(effort, s.left, longestTurn), 1
		if s.turn == longestTurn && slice >= shift {
			threads = max(run.Threads, 1)
		}
		turn := run.Begin(m.technique)
		outcome := m.advance(turn, threads, slice)
		if outcome == ortho.Found && m.partial {
			outcome = ortho.GivenUp
		} else if outcome != ortho.Unknown {
			turn.Answered()
		}
		turn.End()
		switch outcome {
		case ortho.Found:
			return m.layout, outcome
		case ortho.None, ortho.GivenUp:
			return nil, outcome
		}
		effort -= slice
		if s.left -= slice; s.left == 0 {
			s.nextTurn()
		}
	}
	return nil, ortho.Unknown
}

func (s *searcher) nextTurn() {
	if s.current++; s.current == len(s.methods) {
		s.current, s.turn = 0, min(2*s.turn, longestTurn)
	}
	s.left = s.turn
	if s.methods[s.current] == s.favourite() {
		s.left *= favour
	}
}

// favourite returns the method that would end first at its pace so far.
func (s *searcher) favourite() *method {
	best, least := s.methods[0], 0.0
	for _, m := range s.methods {
		if done := m.done(); done > 0 {
			if rest := float64(m.spent) * (1 - done) / done; least == 0 || rest < least {
				best, least = m, rest
			}
		}
	}
	return best
}
