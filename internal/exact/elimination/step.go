package elimination

import (
	"math/bits"
	"slices"
)

// A field is the bits of a state that hold an open item: how often it is used, or else its colour.
// They lie in one word, and are 0 while no item has them.
type field struct {
	word, shift int
	mask        uint64
}

func (f field) read(state []uint64) uint64 { return state[f.word] & f.mask >> f.shift }

// allocate gives each item a field that no other has while it is open, and returns the words of a state.
func (o *Order) allocate() (fields []field, words int) {
	fields = make([]field, len(o.Items))
	taken := []uint64{0}
	open := func(item int32) {
		ones := uint64(1)<<bits.Len32(uint32(o.top[item])) - 1
		for at := 0; ; at++ {
			f := field{at / 64, at % 64, ones << (at % 64)}
			if f.word == len(taken) {
				taken = append(taken, 0)
			}
			if f.mask>>f.shift == ones && taken[f.word]&f.mask == 0 {
				fields[item] = f
				taken[f.word] |= f.mask
				return
			}
		}
	}
	o.walk(o.steps, open, func(int) {}, func(item int32) { taken[fields[item].word] &^= fields[item].mask })
	return fields, len(taken)
}

// A step takes at most one of some options, which exclude one another.
type step struct {
	moves  []move
	floors []amount // the uses that items must have by now, as too few options are left to make them up
	closed []uint64 // the fields of the items that have no option left
}

// An amount is a number for an item's field.
type amount struct {
	field
	value uint64
}

// A move takes an option, or none.
type move struct {
	needs    []uint64 // the bits that must be clear, and are then set
	colors   []amount // each field must be clear or have this value, and then has it
	ceilings []amount // each field must be below this value, and then goes up by one
}

// newStep compiles some options, and takes them off the uses that are left of each item.
func (o *Order) newStep(options []int32, fields []field, words int, left []int32) *step {
	s := &step{moves: make([]move, 1+len(options)), closed: make([]uint64, words)}
	masks := make([]uint64, len(s.moves)*words)
	for i := range s.moves {
		s.moves[i].needs = masks[i*words:][:words]
	}
	var touched []int32
	for i, option := range options {
		m, colors := &s.moves[1+i], o.Colors(option)
		for at, item := range o.Option(option) {
			f := fields[item]
			switch {
			case colors != nil && colors[at] != 0:
				m.colors = append(m.colors, amount{f, uint64(colors[at])})
			case o.Items[item].Max == 1: // all ones is no colour's number
				m.needs[f.word] |= f.mask
			default:
				m.ceilings = append(m.ceilings, amount{f, uint64(o.top[item])})
			}
			left[item]--
			touched = append(touched, item)
		}
	}
	slices.Sort(touched)
	for _, item := range slices.Compact(touched) {
		f := fields[item]
		if short := o.Items[item].Min - left[item]; short > 0 {
			s.floors = append(s.floors, amount{f, uint64(short)})
		}
		if left[item] == 0 {
			s.closed[f.word] |= f.mask
		}
	}
	return s
}

// next returns the first move from some number on that a state allows, and writes what it leads to in
// child. With none, it returns the number of moves.
func (s *step) next(m int, state, child []uint64) int {
	for ; m < len(s.moves); m++ {
		if move := &s.moves[m]; state[0]&move.needs[0] == 0 && move.apply(state, child) && s.settle(child) {
			break
		}
	}
	return m
}

// apply writes the state after the move to child, and reports whether the move is allowed.
func (m *move) apply(state, child []uint64) bool {
	for i, needs := range m.needs {
		if state[i]&needs != 0 {
			return false
		}
		child[i] = state[i] | needs
	}
	for _, color := range m.colors {
		if has := color.read(child); has != 0 && has != color.value {
			return false
		}
		child[color.word] |= color.value << color.shift
	}
	for _, ceiling := range m.ceilings {
		if ceiling.read(child) >= ceiling.value {
			return false
		}
		child[ceiling.word] += 1 << ceiling.shift
	}
	return true
}

// settle reports whether a state can still use every item often enough, and forgets those that close.
func (s *step) settle(state []uint64) bool {
	for _, floor := range s.floors {
		if floor.read(state) < floor.value {
			return false
		}
	}
	for i, closed := range s.closed {
		state[i] &^= closed
	}
	return true
}
