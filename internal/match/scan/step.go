package scan

import (
	"slices"

	"github.com/inlay/inlay/internal/match/jigsaw"
)

// A step is the tables for one run. Its moves lie in blocks, and those of a key are together.
type step struct {
	run
	words int   // in a state
	key   field // where a state has its key for this step
	// options has a branch for each key. In place of a state it says how many whole blocks follow.
	options []branch
	// branches is the most that one state can have.
	branches int
	// fanOut is the mean number of moves that a key has.
	fanOut float64
	// changes has the words that each move adds to a state.
	changes []uint64
	tops    []uint64 // the stock's
	// The stock is tested by the sieve, if it is sieved, and otherwise by the filters.
	sieve
	filters []filter
}

// An outlet is a side whose need adds to the key of a later step.
type outlet struct {
	at, side int // the cell's place in its run
	key      field
	parts    []int // by the side's label
}

func (p *plan) outlet(at int, in inlet, key field) outlet {
	out := outlet{at, in.side, key, make([]int, len(p.Mate))}
	for i, need := range in.needs {
		out.parts[p.Mate[need]] = i * in.scale
	}
	return out
}

// build makes a step's tables from its run.
func (p *plan) build(s *step, outs []outlet) {
	s.words, s.tops, s.fanOut = p.words, p.tops, float64(len(s.moves))/float64(s.keys)
	places, size := s.arrange()
	moves := s.moves
	s.moves, s.changes = make([]move, size), make([]uint64, size*p.words)
	sieve := newSieveBuilder(size)
	for _, m := range moves {
		place := int(places[m.key])
		places[m.key]++
		s.moves[place] = m
		change := s.changes[place*p.words:][:p.words]
		// What cannot run out is not counted, so that more states are equal.
		take := func(counter field, n int, counted bool) {
			if counted {
				counter.add(change, n)
			}
			if p.sieved {
				sieve.require(place, counter, n)
			}
		}
		faces := m.faces[:len(s.cells)]
		for at, f := range faces {
			if kind := p.faces[f].Kind(); p.uses(faces[:at], kind) == 0 {
				take(p.counters[kind], p.uses(faces[at:], kind), !p.IsPlentiful(kind))
			}
		}
		if p.ration.width > 0 && m.waste > 0 {
			take(p.ration, int(m.waste), p.spare < 4*len(p.Cells))
		}
		s.key.add(change, -int(m.key)) // which clears its bits for a later key
		for _, out := range outs {
			out.key.add(change, out.parts[p.faces[faces[out.at]].sides[out.side]])
		}
	}
	s.sieve = sieve.done()
}

// arrange sets the options. It returns the place of each key's first move, and how many places there
// are. A key's odd moves share a block with those of other keys, and the rest fill the blocks after it:
//
//	| a a b b b . c c | c c c c c c c c | d d d . . . . . |    with 8 lanes, and keys a to d
func (s *step) arrange() (firsts []int32, size int) {
	firsts, s.options, s.branches = make([]int32, s.keys), make([]branch, s.keys), 1
	for _, m := range s.moves {
		firsts[m.key]++
	}
	for key, count := range firsts {
		if count == 0 {
			continue
		}
		whole := (int(count) - 1) / lanes
		odd := int(count) - whole*lanes
		if size%lanes+odd > lanes {
			size += lanes - size%lanes // on to the next block
		}
		if whole > 0 {
			size += lanes - size%lanes - odd // the odd moves end their block
		}
		s.options[key] = branch(whole)<<stateShift | branch(size/lanes)<<blockShift | (1<<odd-1)<<(size%lanes)
		s.branches = max(s.branches, whole+1)
		firsts[key] = int32(size)
		size += int(count)
	}
	return firsts, size/lanes*lanes + lanes
}

// lay writes to a layout the faces of a branch's move.
func (p *plan) lay(layout []int32, depth int, b branch) {
	s := &p.steps[depth]
	for at, cell := range s.cells {
		layout[cell] = int32(p.faces[s.moves[b.move()].faces[at]].Face)
	}
}

// lays reports whether a branch's move makes some choices, one for each cell of the step.
func (p *plan) lays(depth int, b branch, choices []jigsaw.Choice) bool {
	faces := p.steps[depth].moves[b.move()].faces[:len(choices)]
	return slices.EqualFunc(faces, choices, func(place uint16, c jigsaw.Choice) bool { return p.faces[place].Face == c.Face })
}
