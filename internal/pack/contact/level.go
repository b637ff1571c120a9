package contact

import (
	"cmp"
	"math"
	"slices"
)

// These are rough choices.
const (
	// For each layout that a level keeps, listed candidates are looked at closely.
	listed = 3
	// The cell to cover next is one of frontCells in the order of the sweep, or the board would break up.
	frontCells = 64
	// A gap costs gapCost, and gains nothing by the sides that it takes from the outline.
	gapCost = 6
	// These are about what the steps take.
	layoutEffort, candidateEffort = 200, 150
)

// A layout is a move and those before it, which it shares with its relatives.
type layout struct {
	before *layout
	move
	moves int32
	first int32 // in the order of the sweep, no cell before it is free
	score float64
	hash  uint64 // of the cells and the kinds that are used
}

// A candidate adds a piece to one of a level's layouts.
type candidate struct {
	from int32
	move
	score float64
}

// goTo makes the board show a layout. Those of a level are kept in the order of their family tree,
// so each is only a few moves from the one before.
func (s *beam) goTo(l *layout) {
	s.route = s.route[:0]
	for to := l; s.shown != to; {
		if s.shown.moves >= to.moves {
			s.lift(s.shown.move)
			s.shown = s.shown.before
		} else {
			s.route, to = append(s.route, to.move), to.before
		}
	}
	for _, m := range slices.Backward(s.route) {
		s.lay(m)
	}
	s.shown = l
}

// push adds a move to the layout shown.
func (s *beam) push(m move) {
	l := &layout{before: s.shown, move: m, moves: s.shown.moves + 1, first: s.shown.first, score: s.shown.score, hash: s.hashAfter(s.shown, m)}
	if m.form == gap {
		l.score += float64(2*(int(s.touch[m.at])-len(s.steps[s.class[m.at]])) - gapCost)
	} else {
		f := &s.forms[m.form]
		l.score += s.credit(f.kind) - float64(s.outlines[m.form].sides)
		for _, offset := range f.offsets {
			l.score += 2 * float64(s.touch[m.at+offset])
		}
	}
	s.lay(m)
	s.shown = l
	s.work += layoutEffort
}

func (s *beam) hashAfter(l *layout, m move) uint64 {
	if m.form == gap {
		return l.hash + scramble(m.at)
	}
	f := &s.forms[m.form]
	hash := l.hash + scramble(-1-f.kind)
	for _, offset := range f.offsets {
		hash += scramble(m.at + offset)
	}
	return hash
}

// scramble is the last step of SplitMix64.
func scramble(n int32) uint64 {
	x := uint64(n) * 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// leave makes a gap of a cell, if the rules allow it.
func (s *beam) leave(at int32) bool {
	if !s.spare[at] || s.slack() <= 0 {
		return false
	}
	s.push(move{gap, at})
	return true
}

// nextLevel returns the best layouts with one more piece, or else a solution alone.
func (s *beam) nextLevel(level []*layout, width int) (next []*layout) {
	list := &s.shortlist
	*list = shortlist{list.candidates[:0], listed * (width + 1), math.Inf(-1)}
	s.run.AddNodes(uint64(len(level)))
	for i := 0; i < len(level) && s.wanted(); i++ {
		s.goTo(level[i])
		s.propose(int32(i))
		level[i] = s.shown
	}
	list.prune()
	slices.SortFunc(list.candidates, func(a, b candidate) int { return int(a.from - b.from) })
	clear(s.seen)
	s.scores = s.scores[:0]
	for _, c := range list.candidates {
		hash := s.hashAfter(level[c.from], c.move)
		if s.seen[hash] || !s.wanted() {
			continue
		}
		s.seen[hash] = true
		s.goTo(level[c.from])
		s.push(c.move)
		if s.solved() {
			return []*layout{s.shown}
		}
		if s.settle(c.move) {
			next, s.scores = append(next, s.shown), append(s.scores, s.shown.score)
		}
	}
	if len(next) > width {
		slices.Sort(s.scores)
		floor := s.scores[len(next)-width]
		next = slices.DeleteFunc(next, func(l *layout) bool { return l.score < floor })
	}
	return next[:min(len(next), 2*width)]
}

// propose offers the ways to cover the tightest cell of the layout shown. Where there is none, it
// leaves a gap and goes on.
func (s *beam) propose(from int32) {
	for s.free > 0 && s.wanted() {
		at, coverable := s.tightest(), false
		s.found = s.fits(s.trie, at, math.MaxInt, s.found)
		for _, f := range s.found {
			score := s.shown.score + s.gain(f) + s.credit(f.kind)
			if coverable && score <= s.shortlist.floor {
				continue
			}
			if m := s.trie.move(f, at); s.wants(f.kind, at) && s.suits(m) {
				coverable = true
				s.shortlist.offer(candidate{from, m, score})
				s.work += candidateEffort
			}
		}
		if coverable || !s.leave(at) {
			return
		}
	}
}

// wants reports whether a copy of a kind is worth laying on a cell.
func (s *beam) wants(kind, at int32) bool {
	return s.need(kind) > 0 || !s.spare[at] && s.Kinds[kind].Area <= s.slack()
}

// tightest returns the free cell near the front that has the fewest free neighbours.
func (s *beam) tightest() int32 {
	l := s.shown
	for s.touch[s.order[l.first]] < 0 {
		l.first++
	}
	band := s.order[l.first:min(int(l.first)+frontCells, len(s.order))]
	best := band[0]
	for _, at := range band {
		if s.touch[at] > s.touch[best] && (s.spare[best] || !s.spare[at]) {
			best = at
		}
	}
	s.work += 2 * frontCells
	return best
}

// settle makes gaps of the cells around a piece that nothing can cover any more. It reports whether
// the layout shown might still be finished.
func (s *beam) settle(m move) bool {
	rim := s.outlines[m.form].rim
	if s.slack() < 0 || s.required > s.stock || s.slack() < s.pockets.unit && s.pockets.waste(s.Board, m.at, rim) > s.slack() {
		return false
	}
	for _, border := range rim {
		// A cell that touches on one side alone lies in the open.
		if at := m.at + border.offset; s.touch[at] > 1 {
			s.found = s.fits(s.trie, at, 1, s.found)
			if len(s.found) == 0 && !s.leave(at) {
				return false
			}
		}
	}
	return true
}

// A shortlist keeps the best of the candidates that are offered.
type shortlist struct {
	candidates []candidate
	size       int
	floor      float64 // a candidate must beat it
}

func (l *shortlist) offer(c candidate) {
	if c.score > l.floor {
		l.candidates = append(l.candidates, c)
	}
	if len(l.candidates) >= 2*l.size {
		l.prune()
	}
}

func (l *shortlist) prune() {
	if len(l.candidates) > l.size {
		slices.SortFunc(l.candidates, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
		l.candidates = l.candidates[:l.size]
		l.floor = l.candidates[l.size-1].score
	}
}
