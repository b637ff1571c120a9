// Package beam finds one exact cover of a board with many pieces, by beam search. It proves nothing.
//
// A pass sweeps the board, laying one piece a level and keeping only the best layouts of each. A good
// layout leaves the cells ahead many options and has used up awkward pieces, so that the easy ones
// are left for a depth-first endgame. The first pass measures which pieces are awkward: those that
// it seldom lays. Each pass that fails is followed by a wider one, which favours the pieces left over.
package beam

import (
	"math"
	"math/rand/v2"
)

// These are rough choices.
const (
	// The first pass keeps firstWidth layouts a level, and each later one widening times as many.
	firstWidth, widening = 6, 1.2

	// A score is in logs of a cell's options. To lay a piece earns pieceWeight times the log of how
	// seldom it is laid,
	pieceWeight = 4
	// and leftOverCredit for each pass that it has outlasted,
	leftOverCredit = 1
	// and a random amount with this standard deviation, so that passes differ.
	noise = 0.5

	// A layout takes itemBytes for each item, in its level and the next, and about layoutBytes more.
	itemBytes, layoutBytes = 8, 256
)

// A Search is a series of passes, which can pause between levels.
type Search struct {
	front
	rng         *rand.Rand
	keys        []uint64 // by item, for hashes
	bytes       int64
	width       float64
	awkwardness []float64 // by item
	census      *census   // nil after the first pass
	pass
}

// A pass is one sweep of the board.
type pass struct {
	level   []*layout
	depth   int
	credits []float64 // by item
	begun   uint64    // the search's work at the start
	played  bool      // its endgame has been tried
}

// A census counts, for each item, the layouts that have just used it and those that still needed it.
type census struct {
	laid, waiting []float64
}

// NewSearch returns a search that keeps within about so many bytes.
func NewSearch(t *Table, rng *rand.Rand, bytes int64) *Search {
	perItem := func() []float64 { return make([]float64, len(t.Items)) }
	s := &Search{front: newFront(t), rng: rng, bytes: bytes, width: firstWidth, awkwardness: perItem(), census: &census{perItem(), perItem()}}
	for range t.Items {
		s.keys = append(s.keys, rng.Uint64())
	}
	s.begin()
	return s
}

// Advance searches until it has read about so many words in all. Once it has returned a solution,
// or wanted has returned false, the search is over.
func (s *Search) Advance(words uint64, wanted func() bool) (solution []int32) {
	for solution == nil && s.work < words && wanted() {
		next := s.nextLevel(wanted)
		if next != nil {
			s.level = next
			s.depth++
			s.takeCensus()
			solution = s.finish(wanted)
		} else {
			s.learn()
			widest := 1 + s.bytes/int64(itemBytes*len(s.Items)+layoutBytes)
			s.width = min(s.width*widening, float64(widest))
			s.begin()
		}
	}
	return solution
}

func (s *Search) begin() {
	empty := &layout{room: make([]int32, len(s.Items))}
	s.pass = pass{level: []*layout{empty}, credits: make([]float64, len(s.Items)), begun: s.work}
	for item, bounds := range s.Items {
		empty.room[item] = bounds.Max
		s.credits[item] = s.awkwardness[item] + noise*s.rng.NormFloat64()
	}
}

func (s *Search) takeCensus() {
	if s.census == nil {
		return
	}
	for _, l := range s.level {
		for _, item := range s.piecesOf(l.last.option) {
			s.census.laid[item]++
		}
		for item := s.Sweep; item < len(s.Items); item++ {
			s.census.waiting[item] += float64(s.need(l, item))
		}
	}
}

// learn takes its lesson from a pass that has failed.
func (s *Search) learn() {
	for item := s.Sweep; item < len(s.Items); item++ {
		if c := s.census; c != nil {
			s.awkwardness[item] = pieceWeight * math.Log(1+(c.waiting[item]+1)/(c.laid[item]+1))
		}
		for _, l := range s.level {
			if s.need(l, item) > 0 {
				s.awkwardness[item] += leftOverCredit / float64(len(s.level))
			}
		}
	}
	s.census = nil
}
