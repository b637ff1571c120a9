package beam

import (
	"math"
	"math/bits"
)

// A child is a state that has not been made yet.
type child struct {
	link
	score int32
}

// A link says how a state came from one of the step before.
type link struct{ parent, option int32 }

// A sieve says which children of a step are worth listing.
type sieve struct {
	// cut is above their scores.
	cut int32
	// slipRise is about the least that an option with a slip adds to a score.
	slipRise int32
}

var openSieve = sieve{cut: math.MaxInt32, slipRise: 0}

// An expander lists and makes the children of states, on one thread.
type expander struct {
	*plan
	children []child
	// leastRise is the least that an option with a slip has added to a score.
	leastRise int32

	// These describe the parent, with the joins behind the cell closed.
	tallies [256]int32
	beyond  [4]mark
	score   int32

	options []int32
	_       [64]byte // keeps threads off one another's cache lines
}

// closeJoins takes the sides that meet a step's cell out of the tallies, and returns the new score.
func (e *expander) closeJoins(s *step, parent state, tallies []int32) int32 {
	score, logs := parent.numbers[e.families+scoreAt], e.logs
	e.beyond = [4]mark{paid, paid, paid, paid}
	for _, side := range s.behind {
		m := parent.shown(s.slots[side])
		e.beyond[side] = m
		tally := &tallies[e.family[m]]
		score += logs[*tally]
		*tally -= e.asked[m]
		score -= logs[*tally]
	}
	if s.rimSides > 0 {
		rim := e.family[e.jigsaw.Rim]
		score += logs[tallies[rim]]
		tallies[rim] -= s.rimSides * e.askedByRim
		score -= logs[tallies[rim]]
	}
	return score
}

// expand lists the children of a state that pass a sieve. An open sieve passes at least one.
func (e *expander) expand(s *step, parent state, index int32, sieve sieve) {
	copy(e.tallies[:], parent.numbers)
	e.score = e.closeJoins(s, parent, e.tallies[:])
	e.options = e.shortlist(e.options[:0], s, parent.words, sieve)
	e.rank(s, index, sieve.cut)
}

// shortlist appends the options with free tiles that may pass a sieve. The parent's score tells how
// many slips a child can afford, and so how many of the two sides behind the cell must fit.
func (e *expander) shortlist(options []int32, s *step, free []uint64, sieve sieve) []int32 {
	first, second := 0, 0
	if len(s.behind) > 0 {
		first, second = s.behind[0], s.behind[len(s.behind)-1]
	}
	a, b := e.fitting[first][e.beyond[first]], e.fitting[second][e.beyond[second]]
	withSlip := e.score + sieve.slipRise
	if withSlip >= sieve.cut {
		for _, batch := range s.suited {
			options = appendBits(options, batch.word, batch.options&free[batch.free]&a[batch.word]&b[batch.word])
		}
		return options
	}
	for _, batch := range s.suited {
		options = appendBits(options, batch.word, batch.options&free[batch.free]&(a[batch.word]|b[batch.word]))
	}
	affordsTwo := withSlip+slipScore < sieve.cut && sieve != openSieve
	if len(options) == 0 || affordsTwo {
		options = appendFree(options[:0], s.suited, free)
	}
	if len(options) == 0 {
		options = appendFree(options, s.unsuited, free)
	}
	return options
}

func appendFree(options []int32, batches []batch, free []uint64) []int32 {
	for _, batch := range batches {
		options = appendBits(options, batch.word, batch.options&free[batch.free])
	}
	return options
}

func appendBits(options []int32, word int32, set uint64) []int32 {
	for ; set != 0; set &= set - 1 {
		options = append(options, word<<6|int32(bits.TrailingZeros64(set)))
	}
	return options
}

// rank scores the options, and lists those below the cut.
func (e *expander) rank(s *step, parent, cut int32) {
	logs, tallies := e.logs, &e.tallies
	for _, option := range e.options {
		effect := &s.effects[option]
		f, change := effect.family, &effect.change
		// Sides may share a family, so each sees the changes before it. They are then undone.
		t0 := tallies[f[0]]
		tallies[f[0]] = t0 + change[0]
		t1 := tallies[f[1]]
		tallies[f[1]] = t1 + change[1]
		t2 := tallies[f[2]]
		tallies[f[2]] = t2 + change[2]
		t3 := tallies[f[3]]
		tallies[f[2]] = t2
		tallies[f[1]] = t1
		tallies[f[0]] = t0
		slips := e.slipsOf(effect)
		rise := slips*slipScore + logs[t0] - logs[t0+change[0]] + logs[t1] - logs[t1+change[1]] +
			logs[t2] - logs[t2+change[2]] + logs[t3] - logs[t3+change[3]]
		if slips > 0 {
			e.leastRise = min(e.leastRise, rise)
		}
		if score := e.score + rise; score < cut {
			e.children = append(e.children, child{link{parent, option}, score})
		}
	}
}

func (e *expander) slipsOf(effect *effect) int32 {
	slips, beyond, marks := e.slips, &e.beyond, &effect.marks
	return effect.slips + int32(slips[beyond[0]][marks[0]]+slips[beyond[1]][marks[1]]+slips[beyond[2]][marks[2]]+slips[beyond[3]][marks[3]])
}

// lay makes a child in the given state.
func (e *expander) lay(s *step, parent state, c child, into state) {
	into.set(parent)
	e.closeJoins(s, parent, into.numbers)
	effect := &s.effects[c.option]
	for side, family := range effect.family {
		into.numbers[family] += effect.change[side]
	}
	for _, side := range s.ahead {
		into.show(s.slots[side], e.stock.shown(effect.marks[side]))
	}
	e.take(into.words, e.stock.options[c.option].tile)
	into.numbers[e.families+scoreAt] = c.score
	into.numbers[e.families+slipsAt] += e.slipsOf(effect)
}
