package beam

import (
	"encoding/binary"
	"sync"
	"unsafe"
)

// A state is a partly filled board, as far as the rest of the scan cares. It is one block of memory, so
// that it is quick to copy. After these fields come, at places that the plan gives:
//
//   - a bit for each tile that is free;
//   - the tally of each family of labels;
//   - the slots: a byte for each join with a tile on one side only, which holds the mark shown.
//
// The joins behind the next cell are closed already: they are no longer in the tallies or the score.
type state struct {
	score int32
	// luck is a random number that breaks ties.
	luck uint32
	link
}

// A place is a number of bytes from the start of a state.
type place = uint32

const freeAt = place(unsafe.Sizeof(state{}))

func (s *state) at(p place) unsafe.Pointer { return unsafe.Add(unsafe.Pointer(s), p) }

func (s *state) byte(p place) *uint8 { return (*uint8)(s.at(p)) }

func (s *state) tally(p uint16) *tally { return (*tally)(s.at(place(p))) }

// freeWord returns 64 of the bits for tiles.
func (s *state) freeWord(p place) uint64 { return binary.LittleEndian.Uint64((*[8]byte)(s.at(p))[:]) }

// tileBit returns where a state has the bit for a tile.
func tileBit(tile int) (at uint16, bit uint8) {
	return uint16(freeAt) + uint16(tile>>3), 1 << (tile & 7)
}

// flip frees a tile, or uses it.
func (s *state) flip(tile int) {
	at, bit := tileBit(tile)
	*s.byte(place(at)) ^= bit
}

// statesPerPage is few enough for the first-level cache, and to number them in a byte.
const statesPerPage = 128

// A page has states of one size, end to end.
type page struct {
	words []uint64
	// size is the words of a state.
	size, count int
}

func newPage(size, states int) *page { return &page{words: make([]uint64, size*states), size: size} }

func (p *page) state(i int) *state { return (*state)(unsafe.Pointer(&p.words[i*p.size])) }

// add appends a copy of a state. The page has room for it.
func (p *page) add(s *state) *state {
	words := p.words[p.count*p.size:][:p.size]
	copy(words, unsafe.Slice((*uint64)(unsafe.Pointer(s)), len(words)))
	p.count++
	return (*state)(unsafe.Pointer(&words[0]))
}

// A pool has the pages that are spare. Children go into the pages that their parents have just left,
// which halves a beam's memory, and finds those pages in the cache.
type pool struct {
	size  int
	mu    sync.Mutex
	spare []*page
}

// extend appends an empty page to some pages, unless the last has room for a state.
func (p *pool) extend(pages []*page) []*page {
	if len(pages) > 0 && pages[len(pages)-1].count < statesPerPage {
		return pages
	}
	return append(pages, p.take())
}

func (p *pool) take() *page {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.spare) == 0 {
		return newPage(p.size, statesPerPage)
	}
	last := p.spare[len(p.spare)-1]
	p.spare, last.count = p.spare[:len(p.spare)-1], 0
	return last
}

func (p *pool) giveBack(pages ...*page) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.spare = append(p.spare, pages...)
}
