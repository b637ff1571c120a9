// Package frontier counts exact covers by sweeping the cells in order and merging the partial
// solutions that leave the same rest. This is the transfer-matrix method, also known as broken-profile
// dynamic programming.
//
// A state is a window of bits, which says which cells are covered from the first empty one on, and
// above it the counts of the other items. Here two ways to start with dominoes become one state,
// whose count is 2:
//
//	a a .      a b .
//	b b .      a b .
//
// The work grows with the number of states, and not with the number of solutions.
package frontier

import (
	"errors"
	"math/big"
	"math/bits"

	"github.com/inlay/inlay/internal/exact/matrix"
	"github.com/inlay/inlay/internal/search"
)

// ErrTooWide says that a sweep gave up, since its states would outgrow its limit or the memory.
var ErrTooWide = errors.New("the frontier has too many states")

// A key is a state, in as few words as will hold it.
type key interface {
	[1]uint64 | [2]uint64 | [4]uint64 | [8]uint64 | [16]uint64 | [32]uint64 | [64]uint64
}

const (
	maxKeyBits = 64 * 64
	// A key past usualKeyBits is for the few states of long pieces that leave one another no room. Only a
	// count tries it, if its moves take at most longPlanBytes, and a state weighs more against its limit.
	usualKeyBits, longPlanBytes = 8 * 64, 256 << 20
)

// A Sweep is a subproblem, laid out for counting.
type Sweep struct {
	rest     *rest
	encoding *encoding
	sub      search.Subproblem
	kernel   *kernel[shortKey]
	// Either may be nil. See gets the final states, and prefixes the count of each step that ends one.
	see      func(state []uint64, count *big.Int)
	prefixes map[int]*big.Int
}

// New lays out a subproblem. It returns nil if the matrix has colours or its states are too long.
func New(m *matrix.Matrix, sub search.Subproblem) *Sweep { return layOut(m, sub, len(m.Items)) }

// layOut keeps the items from some number on in the states, even if they constrain nothing.
func layOut(m *matrix.Matrix, sub search.Subproblem, keptFrom int) *Sweep {
	if m.Colored() {
		return nil
	}
	r := newRest(m, sub, keptFrom)
	e := shortestEncoding(r, m.Sweep)
	if e.bits > maxKeyBits || e.bits > usualKeyBits && planBytes(r, e) > longPlanBytes {
		return nil
	}
	return &Sweep{rest: r, encoding: e, sub: sub, kernel: fastest()}
}

// Length returns how many windows long the sweep is, with a little added to the window for the
// counters. Partial solutions merge once the window has passed over their differences, so the longer
// a sweep is, the more it gains.
func (s *Sweep) Length() float64 {
	e := s.encoding
	const counterWeight = 0.25 // of a counter's bit against a cell's, a rough choice
	return float64(len(e.cells)) / (float64(e.window) + counterWeight*float64(e.bits-e.window))
}

// HasLongStates reports whether a state takes more than a few words.
func (s *Sweep) HasLongStates() bool { return s.encoding.bits > usualKeyBits }

// Count returns the weighted number of solutions, and keeps the meter's nodes and share current.
// It returns ErrTooWide as soon as it expects to visit more states than the limit.
func (s *Sweep) Count(run search.Run, limit float64) (*big.Int, error) {
	return s.CountWhile(run, upTo(limit))
}

func upTo(limit float64) func(states float64) bool {
	return func(states float64) bool { return states <= limit }
}

// CountWhile is Count for a caller that says before each step whether the states expected are worth it.
func (s *Sweep) CountWhile(run search.Run, worth func(states float64) bool) (*big.Int, error) {
	if s.rest.impossible {
		return new(big.Int), nil
	}
	count := byKeySize(s, count[[1]uint64], count[[2]uint64], count[[4]uint64], count[[8]uint64], count[[16]uint64], count[[32]uint64], count[[64]uint64])
	if s.HasLongStates() && planBytes(s.rest, s.encoding) > run.Memory/4 {
		return nil, ErrTooWide
	}
	weight := max(float64(s.encoding.bits)/usualKeyBits, 1)
	total, err := count(run, s, func(states float64) bool { return worth(weight * states) })
	if err != nil {
		return nil, err
	}
	return total.Mul(total, new(big.Int).SetUint64(s.sub.Weight)), nil
}

// Find returns a solution if there is one, the same on any number of threads. It gives up as Count
// does, and needs memory for all the states that it visits.
func (s *Sweep) Find(run search.Run, limit float64) (solution []int32, found bool, err error) {
	if s.rest.impossible {
		return nil, false, nil
	}
	if s.HasLongStates() {
		return nil, false, ErrTooWide
	}
	find := byKeySize(s, find[[1]uint64], find[[2]uint64], find[[4]uint64], find[[8]uint64])
	solution, found, err = find(run, s, limit)
	if !found {
		return nil, false, err
	}
	return append(solution, s.sub.Taken...), true, nil
}

// planBytes returns about what the moves take: two keys each, rounded up.
func planBytes(r *rest, e *encoding) int64 { return int64(r.Len()) * int64(e.bits) / 2 }

// byKeySize chooses between the forms of a function for keys of 1, 2, 4, 8 words and so on.
func byKeySize[F any](s *Sweep, forms ...F) F { return forms[bits.Len(uint(s.encoding.bits-1)/64)] }
