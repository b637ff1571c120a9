package beam

import (
	"math/rand/v2"
	"slices"

	"github.com/inlay/inlay/internal/match/jigsaw"
)

// A plan is what a beam needs to fill the open cells of a layout. It is read-only.
type plan struct {
	*stock
	*odds
	// given is the layout with the open cells empty.
	given jigsaw.Layout
	steps []step
	root  state
	// families is where the numbers that follow the tallies start.
	families int
	// framed says that the flat sides in stock are just those that the rim needs.
	framed bool
}

// A step fills one cell.
type step struct {
	cell int32
	*shape
	// slots has the slot of each side that is behind or ahead, as a byte of the state's words.
	slots [4]int32
}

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
	// rimSides is how many sides face the outside.
	rimSides int32
	// unsuited are the options that put a flat side inside or another outside when the plan is
	// framed. They are a last resort, and suited are the rest.
	suited, unsuited []batch
	// effects has each option's effect on a state.
	effects []effect
}

// A batch is a word of a set of options, with the word of the free tiles that goes with it.
type batch struct {
	options    uint64
	word, free int32
}

// An effect is what an option does, whatever is behind it.
type effect struct {
	change [4]int32
	family [4]uint8
	marks  [4]mark
	slips  int32
}

func newPlan(j *jigsaw.Square, layout jigsaw.Layout, open []int32, rng *rand.Rand) *plan {
	p := &plan{given: slices.Clone(layout)}
	for _, cell := range open {
		p.given[cell] = jigsaw.Empty
	}
	p.stock = newStock(j, p.given, len(open), rng)
	scanOrder(j, open, rng)
	borders, shown, rimSides := p.addSteps(open)
	p.odds = newOdds(p.stock, rimSides, len(shown))
	p.families = len(p.empty)
	sides := p.countSides()
	tileForEachCell := len(p.kinds) == len(open) && sides[hole] == 0
	p.framed = tileForEachCell && j.Mate[j.Rim] == jigsaw.Nothing && sides[j.Rim] == rimSides
	shapes := map[[4]border]*shape{}
	for i, b := range borders {
		if shapes[b] == nil {
			shapes[b] = p.newShape(b)
		}
		p.steps[i].shape = shapes[b]
	}
	p.setRoot(shown, rimSides)
	return p
}

// addSteps gives each join a slot for as long as it is open. It returns each step's borders, the
// marks that the slots hold at first, and how many sides face the outside.
func (p *plan) addSteps(open []int32) (borders [][4]border, shown []mark, rimSides int) {
	turn := slices.Repeat([]int{-1}, len(p.given))
	for i, cell := range open {
		turn[cell] = i
	}
	p.steps, borders = make([]step, len(open)), make([][4]border, len(open))
	newSlot := func(m mark) int32 {
		shown = append(shown, m)
		return int32(8*p.words + len(shown) - 1)
	}
	var unused []int32
	for i, cell := range open {
		s := &p.steps[i]
		s.cell = cell
		for side, next := range p.jigsaw.Next[cell] {
			if next == jigsaw.Outside {
				rimSides++
			} else if turn[next] < i {
				if turn[next] < 0 {
					given := p.marks(p.given[next])[jigsaw.Opposite(side)]
					s.slots[side] = newSlot(p.shown(given))
				}
				borders[i][side] = behind
				unused = append(unused, s.slots[side])
			}
		}
		for side, next := range p.jigsaw.Next[cell] {
			if next != jigsaw.Outside && turn[next] > i {
				if len(unused) == 0 {
					unused = append(unused, newSlot(paid))
				}
				slot := unused[len(unused)-1]
				unused = unused[:len(unused)-1]
				borders[i][side], s.slots[side] = ahead, slot
				p.steps[turn[next]].slots[jigsaw.Opposite(side)] = slot
			}
		}
	}
	return borders, shown, rimSides
}

func (p *plan) newShape(borders [4]border) *shape {
	s := &shape{effects: make([]effect, len(p.options))}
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
	for word := range len(p.options) / 64 {
		var suited, unsuited uint64
		for bit := range 64 {
			if o := &p.options[64*word+bit]; o.allowed {
				e, suits := p.effectOf(o, borders)
				s.effects[64*word+bit] = e
				if suits || !p.framed {
					suited |= 1 << bit
				} else {
					unsuited |= 1 << bit
				}
			}
		}
		if suited != 0 {
			s.suited = append(s.suited, batch{suited, int32(word), int32(word % p.words)})
		}
		if unsuited != 0 {
			s.unsuited = append(s.unsuited, batch{unsuited, int32(word), int32(word % p.words)})
		}
	}
	return s
}

func (p *plan) effectOf(o *option, borders [4]border) (e effect, suits bool) {
	e.marks, suits = o.marks, true
	for side, m := range o.marks {
		e.family[side], e.change[side] = p.family[m], -p.inStock[m]
		switch {
		case borders[side] == outside:
			if m != hole && !p.jigsaw.FitsRim(jigsaw.Label(m)) {
				e.slips++
			}
		case borders[side] == behind:
			suits = suits && p.shown(m) != paid
		case p.shown(m) == paid:
			e.slips++
		default:
			e.change[side] += p.asked[m]
		}
	}
	return e, suits && e.slips == 0
}

// setRoot makes the state with no cell filled. The outside asks for the rim's label, like a tile.
func (p *plan) setRoot(shown []mark, rimSides int) {
	p.root = state{make([]uint64, p.words+(len(shown)+7)/8), make([]int32, p.families+extraNumbers)}
	p.setFree(p.root.words)
	tallies := p.root.numbers
	copy(tallies, p.empty)
	for i, m := range shown {
		p.root.show(int32(8*p.words+i), m)
		tallies[p.family[m]] += p.asked[m]
	}
	tallies[p.family[p.jigsaw.Rim]] += p.askedByRim * int32(rimSides)
	for m, n := range p.countSides() {
		tallies[p.family[m]] += p.inStock[m] * int32(n)
	}
}
