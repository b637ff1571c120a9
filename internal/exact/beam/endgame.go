package beam

import (
	"math/bits"
	"slices"

	"github.com/inlay/inlay/internal/exact/bitset"
	"github.com/inlay/inlay/internal/exact/matrix"
	"github.com/inlay/inlay/internal/search"
)

// These are rough choices.
const (
	// The endgame starts with endgamePieces left, and may cost endgameShare times the pass before it.
	endgamePieces, endgameShare = 14, 2
	// What a depth-first search costs in words: a node, and the table for one item of one option.
	nodeWork, useWork = 40, 15
	// sliceNodes are searched between two looks at whether the search is still wanted.
	sliceNodes = 1024
)

// finish returns a solution that the level has, or that its endgame finds if that is due.
func (s *Search) finish(wanted func() bool) []int32 {
	if i := slices.IndexFunc(s.level, s.finished); i >= 0 {
		return s.solution(s.level[i])
	}
	// The pieces left are taken to have the mean size of those laid, which is area / depth.
	area := s.level[0].area
	tooEarly := (s.Sweep-area)*s.depth > endgamePieces*area
	if s.played || s.census != nil || tooEarly {
		return nil
	}
	s.played = true
	return s.endgame(endgameShare*(s.work-s.begun), wanted)
}

func (s *Search) finished(l *layout) bool {
	for item := l.first; item < len(s.Items); item++ {
		if s.need(l, item) > 0 {
			return false
		}
	}
	return true
}

func (s *Search) solution(l *layout) (options []int32) {
	for step := l.last; step != nil; step = step.before {
		options = append(options, s.numbers[step.option])
	}
	return options
}

// endgame tries to finish the level's layouts depth first, best first, for about so many words.
func (s *Search) endgame(words uint64, wanted func() bool) (solution []int32) {
	goal := s.work + words
	for _, l := range s.level {
		if s.work >= goal || !wanted() {
			break
		}
		rest, options := s.rest(l)
		s.work += useWork * uint64(rest.Size())
		if bitset.Bytes(rest) > s.bytes {
			break
		}
		cursor := bitset.New(rest).Cursor(func(found []int32, _ int) bool {
			solution = s.solution(l)
			for _, option := range found {
				solution = append(solution, s.numbers[options[option]])
			}
			return false
		})
		cursor.Start(search.Whole)
		for done := false; !done && s.work < goal && wanted(); {
			var nodes uint64
			nodes, _, done = cursor.Advance(sliceNodes)
			s.work += nodeWork * nodes
			if solution != nil {
				return solution
			}
		}
	}
	return nil
}

// rest returns the problem that a layout leaves, and the table's options that it has.
func (s *Search) rest(l *layout) (rest *matrix.Matrix, options []int32) {
	rest = new(matrix.Matrix)
	renumbered := make([]int32, len(s.Items))
	for item, room := range l.room {
		if room > 0 {
			renumbered[item] = int32(len(rest.Items))
			rest.Items = append(rest.Items, matrix.Item{Min: s.need(l, item), Max: room, Secondary: s.Items[item].Secondary})
		}
	}
	s.moveTo(l.first, s.Sweep)
	s.load(l)
	var items []int32
	for word := s.low; word < s.high; word++ {
		for live := s.live[word]; live != 0; live &= live - 1 {
			option := int32(64*word + bits.TrailingZeros64(live))
			items = items[:0]
			for _, item := range s.Option(option) {
				items = append(items, renumbered[item])
			}
			rest.Add(items, nil)
			options = append(options, option)
		}
	}
	return rest, options
}
