// Package project is the complete search for rectangles with gaps. It projects the pieces on one axis:
// first each gets an x, so that those which share a column are no taller together than the board, and
// only then a y. Few sets of xs pass that test, and most that do can be stacked.
//
// Two trees give the xs. One sweeps from left to right, and the other halves ranges, large pieces
// first. Either may be far faster, and along either axis, so all four take turns.
package project

import (
	"slices"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/search"
)

const (
	// Turns start short, so that a small problem sets up one method only, and double up to the longest.
	firstTurn   search.Effort = 20_000
	longestTurn search.Effort = 2_000_000
	// The method that seems nearest its end gets this many turns for one of each other.
	favour = 6
	// An end is in sight if it seems to be within this many times the effort so far.
	inSight = 100
)

// The first core leaves out pieces with under 1/smallPiece of the slack each, and up to fillerShare times
// the slack in all. The gaps of a layout are then likely to hold them.
const smallPiece, fillerShare = 4, 2

type searcher struct {
	problem ortho.Problem
	axes    []*instance // with every piece; the likelier first
	// The core leaves out pieces of up to this area.
	small   int64
	core    int
	methods []*method
	// The method whose turn it is, what is left of the turn, and the length of this round's.
	current    int
	left, turn search.Effort
	// What this core has had, and may have before a larger one is tried; 0 until it has a layout.
	spent, patience search.Effort
}

// New returns the search, or nil for a problem that is not flat or must choose the copies that fill its board.
func New(p ortho.Problem, _ uint64) ortho.Search {
	if !p.Flat() || !p.LeastWillDo() {
		return nil
	}
	return &searcher{problem: p}
}

func (s *searcher) Advance(run search.Run, effort search.Effort) (layout ortho.Layout, outcome ortho.Outcome) {
	if s.axes == nil {
		outcome = s.start(run)
	}
	for outcome == ortho.Unknown && effort > 0 && run.Err() == nil {
		m, slice, threads := s.methods[s.current], min(effort, s.left, longestTurn), 1
		if s.turn == longestTurn && slice >= shift {
			threads = max(run.Threads, 1)
		}
		turn := run.Begin(m.technique)
		outcome = m.advance(turn, threads, slice)
		if outcome == ortho.Found || outcome == ortho.None {
			turn.Answered()
		}
		turn.End()
		layout, effort, s.left, s.spent = m.layout, effort-slice, s.left-slice, s.spent+slice
		if s.patience == 0 && m.unfilled() {
			s.patience = 2 * s.spent
		}
		if outcome == ortho.GivenUp || outcome == ortho.Unknown && s.patience > 0 && s.spent > s.patience {
			outcome = s.enlarge(run)
		} else if s.left == 0 {
			s.nextTurn()
		}
	}
	return layout, outcome
}

// start sets up the first core, unless the answer is plain.
func (s *searcher) start(run search.Run) ortho.Outcome {
	in := newInstance(s.problem, 0)
	switch {
	case in == nil:
		return ortho.None
	case in.pieces == 0:
		return ortho.Found
	}
	s.axes = []*instance{in}
	if !in.transposes {
		s.axes = append(s.axes, newInstance(s.problem, 1))
		if s.axes[1].crowding() < in.crowding() {
			slices.Reverse(s.axes)
		}
	}
	s.small = in.slack / smallPiece
	return s.enlarge(run)
}

// enlarge starts all methods afresh with the next larger core, or gives up if there is none.
func (s *searcher) enlarge(run search.Run) ortho.Outcome {
	whole := s.axes[0]
	most := mostSearched(run)
	if s.core >= min(whole.pieces, most) {
		return ortho.GivenUp
	}
	for last := s.core; s.core <= last; s.small /= 2 {
		s.core = min(whole.larger(s.small, fillerShare*whole.slack), most)
	}
	s.methods, s.current, s.left, s.turn, s.spent, s.patience = nil, 0, firstTurn, firstTurn, 0, 0
	for i := range s.axes {
		// A sweep does better with few pieces to a column, and halving with few places for a piece.
		if in := s.axes[i].core(s.core); in.sweeps() && !run.Off(search.LineSweep) {
			s.methods = append(s.methods, newMethod(in, search.LineSweep))
		}
		if !run.Off(search.RangeHalving) {
			s.methods = append(s.methods, newMethod(s.axes[len(s.axes)-1-i].core(s.core), search.RangeHalving))
		}
	}
	if len(s.methods) == 0 {
		return ortho.GivenUp
	}
	return ortho.Unknown
}

func (s *searcher) nextTurn() {
	s.current++
	if s.current == len(s.methods) {
		s.current, s.turn = 0, min(2*s.turn, longestTurn)
	}
	s.left = s.turn
	if s.methods[s.current] == s.favourite() {
		s.left *= favour
	}
}

// favourite returns the method that would end first at its pace so far. If no end is in sight, a
// layout is the likelier outcome, and the first method is best at that. So it is where nothing may be
// wasted: a sweep then fills each column exactly, and halving only seems to get on.
func (s *searcher) favourite() *method {
	if s.axes[0].slack == 0 {
		return s.methods[0]
	}
	best, least := s.methods[0], inSight*float64(s.spent)
	for _, m := range s.methods {
		if done := m.done(); done > 0 && m.pass >= eagerPass {
			if rest := float64(m.spent()) * (1 - done) / done; rest < least {
				best, least = m, rest
			}
		}
	}
	return best
}
