package frontier

import (
	"cmp"
	"encoding/binary"
	"math/big"
	"math/bits"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/inlay/inlay/internal/search"
)

// These are rough choices.
const (
	// handStates is the fewest states of a step that repay the tables of its moves.
	handStates = 32
	// lookAheadStates is the fewest states of a step that repay the tables for looking ahead.
	lookAheadStates = 128
	// sieveReach is how many cells the sieves must see in order to beat a gap table.
	sieveReach = 32
	// A gap table has extraGapCells more cells than the number of states has bits: 8 to 16 sets a state.
	extraGapCells = 3
	// Against a sweep's limit, the states already visited count by spentWeight, since that work is sunk.
	// The steps that are left taper off, and are expected to have aheadWeight of the states of this one.
	spentWeight, aheadWeight = 0.25, 0.5
	// The logs and the history may fill heldQuarters of the memory. The rest is for tables and merging.
	heldQuarters = 3
)

// A sweeper holds the states that wait for their first empty cell to come up. They are not merged
// as they are made, which would miss the cache each time, but appended to logs by step and by hash.
// When a step comes up, each thread merges and expands one part of it at a time.
type sweeper[K key] struct {
	*plan[K]
	run      search.Run
	crew     *search.Crew
	kernel   *kernel[K] // nil if Go does it all
	workers  []*worker[K]
	ring     int // logs are kept for so many steps, a power of two
	shape    shape
	hands    []hand[K]
	gaps     gapTable
	sieves   []sieve
	headroom int // a merge adds at most so many bits to a count
	visited  int
	bytes    atomic.Int64
	overfull atomic.Bool // it stays so if bytes falls again, since states have been dropped
	prefixes map[int]*big.Int

	history     [][][]K // the merged states by step; nil when counting
	historyLock sync.Mutex
}

func count[K key](run search.Run, sw *Sweep, worth func(states float64) bool) (*big.Int, error) {
	s := newSweeper[K](run, sw)
	if err := s.sweep(worth); err != nil {
		return nil, err
	}
	s.readPrefix(len(s.moves))
	var total big.Int
	var term wideCount
	words := make([]uint64, len(s.start))
	s.eachComplete(func(state K, limbs []uint64) {
		count := term.set(limbs)
		total.Add(&total, count)
		if sw.see != nil {
			for i := range words {
				words[i] = state[i]
			}
			sw.see(words, count)
		}
	})
	return &total, nil
}

// A wideCount reads counts of any number of limbs, one after another.
type wideCount struct {
	value  big.Int
	digits []byte
}

func (c *wideCount) set(limbs []uint64) *big.Int {
	c.digits = c.digits[:0]
	for _, limb := range slices.Backward(limbs) {
		c.digits = binary.BigEndian.AppendUint64(c.digits, limb)
	}
	return c.value.SetBytes(c.digits)
}

func (s *sweeper[K]) sweep(worth func(states float64) bool) (err error) {
	first, stash := 0, s.run.Stash
	if stash != nil {
		first, err = s.resume()
		if err != nil {
			return err
		}
	}
	stashed := first > 0
	for step := first; step < len(s.moves); step++ {
		s.readPrefix(step)
		states := s.waiting(step)
		s.visited += states
		ahead := float64(states) * float64(len(s.moves)-step)
		if !worth(spentWeight*float64(s.visited) + aheadWeight*ahead) {
			return ErrTooWide
		}
		err := s.advance(step, states)
		if stash != nil && s.abandoned() == nil && (err != nil || stash.Due()) {
			stashed, err = true, cmp.Or(s.save(step), err)
		}
		if err != nil {
			return err
		}
		s.run.AddNodes(uint64(states))
		s.run.SetShare(float64(step+1) / float64(len(s.moves)))
	}
	if stashed { // the run may yet be stopped in a later sweep
		return s.save(len(s.moves))
	}
	return nil
}

func newSweeper[K key](run search.Run, sw *Sweep) *sweeper[K] {
	p := newPlan[K](sw.rest, sw.encoding)
	s := &sweeper[K]{
		plan: p, run: run, crew: run.NewCrew(), ring: 1 << bits.Len(uint(p.window)),
		shape: shape{parts: 1, limbs: 1}, sieves: make([]sieve, 0, maxSieves), prefixes: sw.prefixes,
	}
	if s.prefixes != nil {
		p.gapless = true // a state that cannot go on may yet end a prefix
	}
	s.kernel, _ = any(sw.kernel).(*kernel[K])
	// A state and a move determine the state before, so no merge has more terms than there are moves.
	moves := 0
	for _, step := range p.moves {
		moves += len(step)
	}
	s.headroom = bits.Len(uint(moves))
	for range s.crew.Threads() {
		s.workers = append(s.workers, &worker[K]{sweeper: s, logs: make([]log, s.ring)})
	}
	s.workers[0].emit(0, p.start, []uint64{1})
	return s
}

// waiting returns the number of states, not yet merged, whose first empty cell is the step's.
func (s *sweeper[K]) waiting(step int) (states int) {
	for _, w := range s.workers {
		for part := range s.shape.parts {
			states += w.log(step, part).words()
		}
	}
	return states / (len(s.start) + s.shape.limbs)
}

// advance expands all the states of a step.
func (s *sweeper[K]) advance(step, states int) error {
	if err := s.reshape(states); err != nil {
		return err
	}
	if states == 0 {
		return s.err()
	}
	s.prepare(step, states)
	if s.shape.parts == 1 && s.err() == nil { // a long strip has so many small steps that sharing them out would be most of the work
		s.workers[0].advance(step, 0)
		return s.err()
	}
	s.crew.Each(s.shape.parts, func(thread, part int) {
		if s.err() == nil {
			s.workers[thread].advance(step, part)
		}
	})
	return s.err()
}

// prepare makes the tables for a step. A gap table is far cheaper than the sieves and nearly as good
// on its own cells, so they serve only where they see much further.
func (s *sweeper[K]) prepare(step, states int) {
	s.hands, s.sieves = s.hands[:0], s.sieves[:0]
	if states < handStates {
		return
	}
	s.hands = s.deal(step, s.hands)
	s.gaps.passAll()
	width := min(bits.Len(uint(states))+extraGapCells, s.window-1, widestTable)
	switch {
	case states < lookAheadStates || s.gapless:
	case s.reach(step) >= sieveReach:
		s.sieves = s.lookAhead(step, s.sieves)
	case width >= bitCells:
		s.chartGaps(&s.gaps, step, width)
	}
}

// hold counts some more bytes, or fewer, against the memory.
func (s *sweeper[K]) hold(bytes int) {
	held := s.bytes.Add(int64(bytes))
	if held > s.run.Memory/4*heldQuarters {
		s.overfull.Store(true)
	}
}

func (s *sweeper[K]) err() error { return cmp.Or(s.run.Err(), s.abandoned()) }

// abandoned says why the sweep must end even in the middle of a part, which loses states. One that
// has a stash finishes its parts when it is stopped.
func (s *sweeper[K]) abandoned() error {
	if s.overfull.Load() {
		return ErrTooWide
	}
	if s.run.Stash != nil {
		return nil
	}
	return s.run.Err()
}

// eachComplete visits the states that have passed the last cell with every item used often enough.
func (s *sweeper[K]) eachComplete(visit func(state K, count []uint64)) {
	stride := len(s.start) + s.shape.limbs
	for _, w := range s.workers {
		for part := range s.shape.parts {
			w.drain(w.log(len(s.moves), part), func(chunk []uint64) {
				for ; len(chunk) > 0; chunk = chunk[stride:] {
					if state := readKey[K](chunk); s.complete(state) {
						visit(state, chunk[len(s.start):stride])
					}
				}
			})
		}
	}
}
