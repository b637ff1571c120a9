package beam

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
)

// These are rough choices.
const (
	// optionWork is what guessing a move's score costs, in words.
	optionWork = 30
	// A new layout costs layoutWork, and a word for every itemsPerWord that it copies.
	layoutWork, itemsPerWord = 100, 4
	// shortlist is how many moves get a true score for each one that is kept.
	shortlist = 2
)

// A layout is some options that do not clash.
type layout struct {
	last   *step
	room   []int32 // by item: how many more times it may be used
	first  int     // the first open cell
	area   int
	credit float64 // for the pieces laid
	hash   uint64  // of the room
}

// A step is a layout's last option, in a list that it shares with its forebears.
type step struct {
	option int32
	before *step
}

// A move adds an option to one of a level's layouts.
type move struct {
	from, option int32
	score        float64
}

// best returns the n best moves, in order.
func best(moves []move, n int) []move {
	slices.SortFunc(moves, func(a, b move) int { return cmp.Compare(b.score, a.score) })
	return moves[:min(n, len(moves))]
}

// nextLevel returns the best layouts with one more option. It gives up when wanted returns false.
func (s *Search) nextLevel(wanted func() bool) (next []*layout) {
	first, area := s.Sweep, 0
	for _, l := range s.level {
		first, area = min(first, l.first), max(area, l.area)
	}
	s.moveTo(first, min(area+1+s.span*horizonPercent/100, s.Sweep))
	s.gauge(s.level[0])
	width := int(s.width)
	moves := s.likely(shortlist*width, wanted)
	moves = s.scored(moves, wanted)
	for _, m := range best(moves, width) {
		next = append(next, s.after(s.level[m.from], m.option))
	}
	return next
}

// likely returns the n moves that would score best if they cramped no other cell.
func (s *Search) likely(n int, wanted func() bool) (moves []move) {
	floor := math.Inf(-1)
	for from := 0; from < len(s.level) && wanted(); from++ {
		l := s.level[from]
		s.load(l)
		cramp, cell, alive := s.survey(l)
		if !alive {
			continue
		}
		for _, c := range s.near[cell] {
			for live := c.bits & s.live[c.word]; live != 0; live &= live - 1 {
				option := int32(64*c.word + bits.TrailingZeros64(live))
				score := s.creditAfter(l, option) - cramp
				for _, cell := range s.cellsOf(option) {
					if int(cell) < s.horizon {
						score += s.cramps[cell]
					}
				}
				s.work += optionWork
				if score > floor {
					moves = append(moves, move{int32(from), option, score})
				}
			}
		}
		if len(moves) > 2*n {
			moves = best(moves, n)
			floor = moves[n-1].score
		}
	}
	return best(moves, n)
}

// scored gives moves their true scores. It drops those that lead nowhere, or to the same as another.
func (s *Search) scored(moves []move, wanted func() bool) []move {
	slices.SortFunc(moves, func(a, b move) int { return int(cmp.Or(a.from-b.from, a.option-b.option)) })
	seen := make(map[uint64]bool, len(moves))
	var loaded *layout
	var live []uint64
	kept := moves[:0]
	for _, m := range moves {
		l := s.level[m.from]
		hash := s.hashAfter(l, m.option)
		if seen[hash] || !wanted() {
			continue
		}
		seen[hash] = true
		if l != loaded {
			s.load(l)
			loaded, live = l, append(live[:0], s.words()...)
		}
		copy(s.words(), live)
		cramp, alive := s.try(l, m.option)
		if alive {
			m.score = s.creditAfter(l, m.option) - cramp
			kept = append(kept, m)
		}
	}
	return kept
}

// try surveys a loaded layout as it would be with one more option.
func (s *Search) try(l *layout, option int32) (cramp float64, alive bool) {
	for _, item := range s.Option(option) {
		l.room[item]--
		if l.room[item] == 0 {
			s.strike(int(item))
		}
	}
	cramp, _, alive = s.survey(l)
	for _, item := range s.Option(option) {
		l.room[item]++
	}
	return cramp, alive
}

// creditAfter favours awkward pieces, and those of which many are left.
func (s *Search) creditAfter(l *layout, option int32) float64 {
	credit := l.credit
	for _, item := range s.piecesOf(option) {
		if need := s.need(l, int(item)); need > 0 {
			credit += s.credits[item] + pieceWeight*s.logs[min(int(need), s.Len())]
		}
	}
	return credit
}

func (s *Search) hashAfter(l *layout, option int32) uint64 {
	hash := l.hash
	for _, item := range s.Option(option) {
		hash += s.keys[item]
	}
	return hash
}

func (s *Search) after(l *layout, option int32) *layout {
	next := &layout{
		last: &step{option, l.last}, room: slices.Clone(l.room), first: l.first,
		area: l.area + int(s.areas[option]), credit: s.creditAfter(l, option), hash: s.hashAfter(l, option),
	}
	for _, item := range s.Option(option) {
		next.room[item]--
	}
	for next.first < s.Sweep && next.room[next.first] == 0 {
		next.first++
	}
	s.work += uint64(len(next.room)/itemsPerWord) + layoutWork
	return next
}
