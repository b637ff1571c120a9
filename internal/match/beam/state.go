package beam

import "github.com/inlay/inlay/internal/search"

// A state is a partly filled board, as far as the rest of the scan cares.
type state struct {
	// words are the set of free tiles and then the slots: a byte for each join with a tile on one
	// side only, which holds the mark shown.
	words []uint64
	// numbers are the tallies of the families, and then the score and the slips.
	numbers []int32
}

// The numbers that follow the tallies.
const (
	scoreAt = iota
	slipsAt
	extraNumbers
)

func (s state) set(to state) {
	copy(s.words, to.words)
	copy(s.numbers, to.numbers)
}

func (s state) shown(slot int32) mark { return mark(s.words[slot>>3] >> (slot & 7 * 8)) }

func (s state) show(slot int32, m mark) {
	shift := slot & 7 * 8
	s.words[slot>>3] = s.words[slot>>3]&^(255<<shift) | uint64(m)<<shift
}

func (s state) bytes() int64 { return int64(8*len(s.words) + 4*len(s.numbers)) }

// statesPerPage keeps each allocation short, so that a wide beam can stop at any moment. A rough choice.
const statesPerPage = 256

// states are laid end to end in pages.
type states struct {
	count, words, numbers int
	pages                 []state
}

func statesLike(s state) states { return states{words: len(s.words), numbers: len(s.numbers)} }

func (s *states) at(i int) state {
	page, k := &s.pages[uint(i)/statesPerPage], int(uint(i)%statesPerPage)
	return state{page.words[k*s.words:][:s.words], page.numbers[k*s.numbers:][:s.numbers]}
}

func (s *states) resize(run search.Run, count int) error {
	s.count = count
	for len(s.pages)*statesPerPage < count && run.Err() == nil {
		s.pages = append(s.pages, state{make([]uint64, statesPerPage*s.words), make([]int32, statesPerPage*s.numbers)})
	}
	return run.Err()
}
