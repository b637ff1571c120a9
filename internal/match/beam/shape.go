package beam

import "github.com/inlay/inlay/internal/match/jigsaw"

// A border says what is beyond a side when its cell is filled.
type border uint8

const (
	outside border = iota
	behind         // a cell that is filled already
	ahead          // a cell that is filled later
)

// A shape is what the steps with the same borders share.
type shape struct {
	behind, ahead []int
	// keys are the first two sides behind, by whose marks options are looked up. If there are fewer,
	// the rest are any side, with paid beyond it.
	keys [2]int
	// rimSides is how many sides face the outside.
	rimSides tally
	// unsuited are the options that put a flat side inside or another outside when the plan is
	// framed. They are a last resort, and suited are the rest.
	suited, unsuited []batch
	// effects has each option's effect on a state.
	effects []effect
	// firstQuad leads, for each pair of marks beyond the keys, to the suited options that fit both and
	// are not wild there. Quad 0 is empty.
	firstQuad []int32
	quads     []quad
}

// A batch is a word of a set of options, with the place of the free tiles that go with it.
type batch struct {
	options uint64
	// wild are those with an unreadable side on a key. They fit too many pairs to be listed for each.
	wild uint64
	word int32
	free place
}

// A quad has up to four options of a list, with their tiles' bits. Most lists have no more, so testing
// all four spares a branch that is hard to predict.
type quad struct {
	options, at [4]uint16
	bits        [4]uint8
	next        int32
}

// has returns 1 if an option's tile is free, and 0 otherwise.
func (q *quad) has(s *state, i int) int { return boolToInt(*s.byte(place(q.at[i]))&q.bits[i] != 0) }

// An effect is what an option does, whatever is behind it.
type effect struct {
	// change is added to the tally at each place. No place but that of the family 0 is there twice.
	at     [4]uint16
	change [4]tally
	// shown has a mark for each side ahead.
	shown [4]mark
	// cost is the score of the slips that it is sure to make.
	cost int32
}

func (p *plan) newShape(borders [4]border) *shape {
	s := &shape{effects: make([]effect, len(p.options)), firstQuad: make([]int32, p.markCount*p.markCount), quads: make([]quad, 1)}
	for side, b := range borders {
		switch b {
		case outside:
			s.rimSides++
		case behind:
			s.behind = append(s.behind, side)
		case ahead:
			s.ahead = append(s.ahead, side)
		}
	}
	copy(s.keys[:], s.behind)
	for word := range len(p.options) / 64 {
		suited := batch{word: int32(word), free: freeAt + place(word%p.words*8)}
		unsuited := suited
		for bit := range 64 {
			option := 64*word + bit
			o := &p.options[option]
			if !o.allowed {
				continue
			}
			var suits bool
			if s.effects[option], suits = p.effectOf(o, borders); !suits && p.framed {
				unsuited.options |= 1 << bit
				continue
			}
			suited.options |= 1 << bit
			if !p.index(s, option) {
				suited.wild |= 1 << bit
			}
		}
		if suited.options != 0 {
			s.suited = append(s.suited, suited)
		}
		if unsuited.options != 0 {
			s.unsuited = append(s.unsuited, unsuited)
		}
	}
	return s
}

// index lists an option for each pair of marks that it fits, unless it is wild.
func (p *plan) index(s *shape, option int) (listed bool) {
	o, beyond := &p.options[option], [2][]mark{{paid}, {paid}}
	for key, side := range s.behind[:min(len(s.behind), len(beyond))] {
		if o.marks[side] == unknown {
			return false
		}
		beyond[key] = p.fitted[o.marks[side]]
	}
	for _, a := range beyond[0] {
		for _, b := range beyond[1] {
			first := &s.firstQuad[p.pair(a, b)]
			if *first == 0 || s.quads[*first].bits[3] != 0 {
				s.quads = append(s.quads, quad{next: *first})
				*first = int32(len(s.quads) - 1)
			}
			q, i := &s.quads[*first], 0
			for q.bits[i] != 0 {
				i++
			}
			q.options[i] = uint16(option)
			q.at[i], q.bits[i] = tileBit(int(o.tile))
		}
	}
	return true
}

func (p *plan) effectOf(o *option, borders [4]border) (e effect, suits bool) {
	suits = true
	for side, m := range o.marks {
		change := -p.weight(o, side)
		switch {
		case borders[side] == outside:
			if m != hole && !p.jigsaw.FitsRim(jigsaw.Label(m-firstLabel)) {
				e.cost += slipScore
			}
		case borders[side] == behind:
			suits = suits && p.shown(m) != paid
		case p.shown(m) == paid:
			e.cost += slipScore
		default:
			e.shown[side] = m
			change += p.asked[m]
		}
		e.at[side] = p.tallyAt[paid]
		first := 0
		for first < side && e.at[first] != p.tallyAt[m] {
			first++
		}
		e.at[first] = p.tallyAt[m]
		e.change[first] += change
	}
	return e, suits && e.cost == 0
}
