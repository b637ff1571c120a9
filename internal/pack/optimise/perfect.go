package optimise

import (
	"slices"

	"github.com/inlay/inlay/internal/exact"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/internal/pack"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// effortPerBoxNode is less than a node takes, since a perfect layout would end the search. It is a rough choice.
const effortPerBoxNode = 25

// tryPerfect seeks a layout that wastes nothing. Colourings may refute it, and on a large board
// there are faster ways to find one than to improve another.
func (s *solver) tryPerfect(effort search.Effort) {
	if s.perfectKnown || s.run.Off(search.Perfect) {
		return
	}
	run := s.run.Begin(search.Perfect)
	defer run.End()
	_, _, bound := s.best.Best()
	kinds, spare, cost, reachable := s.perfect(s.cells)
	if !reachable || cost != bound {
		s.perfectKnown = true
		return
	}
	layout, outcome := pack.Attempt(run, s.field, kinds, spare, effort.Steps(effortPerBoxNode))
	f := finding{layout: layout, found: outcome == exact.Found, bound: noBound}
	if outcome == exact.None {
		f.bound = cost + 1
	}
	s.perfectKnown = outcome != exact.Unknown
	s.learn(run, f)
}

// tryCorner tiles all of a large box but a corner with the best pieces. Windows then have only that to mend.
func (s *solver) tryCorner(effort search.Effort) {
	if s.cornerTried || s.run.Off(search.Perfect) {
		return
	}
	s.cornerTried = true
	kinds := s.bestKinds()
	scarce := func(kind place.Kind) bool { return kind.Max > 0 && kind.Max < len(s.cells)/kind.Area }
	if kinds == nil || slices.ContainsFunc(kinds, scarce) {
		return
	}
	run := s.run.Begin(search.Perfect)
	defer run.End()
	if layout := pack.AllButACorner(run, s.field, kinds, effort.Steps(effortPerBoxNode)); layout != nil {
		if b := s.newBoard(layout); b.fill(run, s.cells, &patcher{board: b}) {
			s.offer(run, b)
		}
	}
}

// tryAlmostPerfect is for a large board whose area the best piece does not divide. It sets the last few
// cells aside for other pieces, or as holes, and seeks a layout of the rest that wastes nothing.
func (s *solver) tryAlmostPerfect(effort search.Effort) {
	kinds, size := s.bestKinds(), s.kinds[0].Area
	if s.almostTried || s.run.Off(search.Perfect) || len(s.cells)%size == 0 || kinds == nil {
		return
	}
	s.almostTried = true
	run := s.run.Begin(search.Perfect)
	defer run.End()
	b, aside := s.setAside(run, size)
	if b == nil {
		return
	}
	field := *s.field
	field.Free = field.Free.Clone()
	for _, c := range aside {
		_ = field.Free.Set(c, "") // c is on the board
	}
	for k := range kinds {
		kinds[k].Max = max(kinds[k].Max-b.used[k], 0)
	}
	layout, outcome := pack.Attempt(run, &field, kinds, func(puzzle.Cell) bool { return false }, effort.Steps(effortPerBoxNode))
	s.learn(run, finding{layout: append(layout, b.layout()...), found: outcome == exact.Found, bound: noBound})
}

// setAside fills the fewest last cells that leave a multiple of some size. It returns nil if no few can be filled.
func (s *solver) setAside(run search.Run, size int) (b *board, aside []puzzle.Cell) {
	const mostPiecesAside = 3 // in area; a rough choice
	for n := len(s.cells) % size; n < min(mostPiecesAside*size, len(s.cells)); n += size {
		b, aside = s.newBoard(nil), s.cells[len(s.cells)-n:]
		if b.fill(run, aside, nil) {
			return b, aside
		}
	}
	return nil, nil
}

// bestKinds returns the kinds, with copies only of those that cost least for a cell. It returns nil if any is owed.
func (g *goal) bestKinds() []place.Kind {
	kinds := slices.Clone(g.kinds)
	for k, kind := range kinds {
		if kind.Min > 0 {
			return nil
		}
		if !g.sameRate(k, 0) {
			kinds[k].Max = 0
		}
	}
	return kinds
}
