package optimise

import (
	"github.com/inlay/inlay/internal/pack"
	"github.com/inlay/inlay/internal/search"
)

// shiftWork limits the cells visited in choosing where a pattern begins. It is a rough choice.
const shiftWork = 1 << 20

// firstLayout returns nil if neither a pattern nor a greedy pass keeps the rules, even with patches.
func (s *solver) firstLayout() (b *board) {
	run, release := s.run.WithOvertime(search.Overtime)
	defer release()
	if !s.fullest() && len(s.kinds) > 0 && s.sameRate(0, len(s.kinds)-1) {
		return s.greedy(run, false) // any tiling is the best, and the methods for tilings are faster than patches
	}
	run.Use(search.Patterns, func(run search.Run) { b, _ = s.patterned(run) })
	if b != nil {
		return b
	}
	return s.greedy(run, len(s.cells) > largeBoard) // a small board is sooner searched than patched
}

// greedy lays the best piece that fits on each cell in turn. It returns nil if that breaks a rule.
func (s *solver) greedy(run search.Run, patched bool) *board {
	b := s.newBoard(nil)
	var p *patcher
	if patched {
		p = &patcher{board: b}
	}
	if !b.layOwed(run, s.cells) || !b.fill(run, s.cells, p) {
		return nil
	}
	return b
}

// tryOtherStarts lays the board afresh in each way that takes time linear in its area.
func (s *solver) tryOtherStarts() {
	if !s.open() {
		return
	}
	if b := s.greedy(s.run, false); b != nil {
		s.offer(s.run, b)
	}
	s.run.Use(search.Contact, s.tryContact)
	s.run.Use(search.Patterns, s.tryPatterns)
}

func (s *solver) offer(run search.Run, b *board) {
	s.best.Offer(run, b.cost, func() *board { return b })
}

// patterned lays the densest pattern, moved further each time, and others after it if its pieces run out.
// Then it fills the rest. It returns nil if there is no pattern or that breaks a rule, and about how many cells it visited.
func (s *solver) patterned(run search.Run) (b *board, work int) {
	b = s.newBoard(nil)
	if len(s.cells) <= largeBoard || !b.layOwed(run, s.cells) {
		return nil, shiftWork
	}
	for i, rest := 0, s.cells; len(rest) > 0; i++ {
		if i == len(s.patterns) {
			s.patterns = append(s.patterns, s.weaver.densest(b))
		}
		p := s.patterns[i]
		if p.motifs == nil {
			break
		}
		rest = b.layPattern(p, p.position(s.shifts), rest)
	}
	s.shifts++
	patcher := &patcher{board: b}
	if s.patterns[0].motifs == nil || !b.fill(run, s.cells, patcher) {
		b = nil
	}
	return b, len(s.cells) + patcher.work
}

// tryPatterns starts again from the patterns, in as many of their positions as is cheap.
func (s *solver) tryPatterns(run search.Run) {
	for spent := s.shifts * len(s.cells); s.open() && spent < shiftWork; {
		if s.shifts > 0 && s.shifts >= s.patterns[0].positions() {
			return
		}
		b, work := s.patterned(run)
		spent += work
		if b != nil {
			s.offer(run, b)
		}
	}
}

// tryContact starts again from a greedy pass by contact, which suits a large set far better.
func (s *solver) tryContact(run search.Run) {
	if !s.fullest() || !s.open() {
		return
	}
	layout, solved := pack.Greedy(run, s.field, s.kinds, s.field.Spare.At)
	s.learn(run, finding{layout: layout, found: solved, bound: noBound})
}
