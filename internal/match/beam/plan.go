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
	// root has the state with no cell filled.
	root *page
	// tallyAt is the place of each mark's tally, and paidAt that of a slot which always shows paid.
	tallyAt [256]uint16
	paidAt  place
	// framed says that the flat sides in stock are just those that the rim needs.
	framed bool
}

// A step fills one cell.
type step struct {
	cell int32
	*shape
	// slots has the slot of each side that is behind or ahead, and keySlots those of the keys.
	slots    [4]place
	keySlots [2]place
	// turn is which of a link's options the step takes.
	turn int
	// After the last step comes one without sides or options.
	next *step
}

func newPlan(j *jigsaw.Square, layout jigsaw.Layout, open []int32, rng *rand.Rand) *plan {
	p := &plan{given: slices.Clone(layout)}
	for _, cell := range open {
		p.given[cell] = jigsaw.Empty
	}
	p.stock = newStock(j, p.given, len(open), rng)
	scanOrder(j, open, rng)
	borders, shown, rimSides := p.addSteps(open)
	sides := p.countSides()
	tileForEachCell := len(p.kinds) == len(open) && sides[hole] == 0
	p.framed = tileForEachCell && j.Mate[j.Rim] == jigsaw.Nothing && sides[markOf(j.Rim)] == rimSides
	p.odds = newOdds(p.stock, rimSides, len(shown))
	talliesAt := freeAt + place(8*p.words)
	for m, family := range p.family {
		p.tallyAt[m] = uint16(talliesAt) + tallyBytes*uint16(family)
	}
	p.paidAt = talliesAt + tallyBytes*place(len(p.empty))
	shapes := map[[4]border]*shape{}
	next := &step{shape: &shape{firstQuad: []int32{0}, quads: []quad{{}}}, keySlots: [2]place{p.paidAt, p.paidAt}}
	for i, b := range slices.Backward(borders) {
		if shapes[b] == nil {
			shapes[b] = p.newShape(b)
		}
		s := &p.steps[i]
		s.shape, s.keySlots, s.turn, s.next = shapes[b], [2]place{p.paidAt, p.paidAt}, i%stepsPerLink, next
		for side := range s.slots {
			s.slots[side] += p.paidAt
		}
		for key := range min(len(s.behind), len(s.keys)) {
			s.keySlots[key] = s.slots[s.keys[key]]
		}
		next = s
	}
	p.setRoot(talliesAt, shown, rimSides)
	p.root.state(0).luck = rng.Uint32()
	p.closeJoins(next, p.root.state(0))
	return p
}

// addSteps gives each join a slot for as long as it is open, counting from the one that shows paid. It
// returns each step's borders, the marks that the slots hold at first, and how many sides face the outside.
func (p *plan) addSteps(open []int32) (borders [][4]border, shown []mark, rimSides int) {
	turn := slices.Repeat([]int{-1}, len(p.given))
	for i, cell := range open {
		turn[cell] = i
	}
	p.steps, borders, shown = make([]step, len(open)), make([][4]border, len(open)), []mark{paid}
	newSlot := func(m mark) place {
		shown = append(shown, m)
		return place(len(shown) - 1)
	}
	var unused []place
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

// setRoot makes the state with no cell filled. The outside asks for the rim's label, like a tile.
func (p *plan) setRoot(talliesAt place, shown []mark, rimSides int) {
	p.root = newPage((int(p.paidAt)+len(shown)+7)/8, 1)
	root := p.root.state(0)
	p.setFree(root)
	for family, empty := range p.empty {
		*root.tally(uint16(talliesAt) + tallyBytes*uint16(family)) = empty
	}
	for i, m := range shown {
		*root.byte(p.paidAt + place(i)) = m
		*root.tally(p.tallyAt[m]) += p.asked[m]
	}
	*root.tally(p.tallyAt[markOf(p.jigsaw.Rim)]) += p.askedByRim * tally(rimSides)
	for tile := range p.kinds {
		for side, m := range p.options[tile].marks {
			*root.tally(p.tallyAt[m]) += p.weight(&p.options[tile], side)
		}
	}
}

// closeJoins takes the sides that meet a step's cell out of a state's tallies.
func (p *plan) closeJoins(s *step, st *state) {
	for _, side := range s.behind {
		m := *st.byte(s.slots[side&3])
		p.subtract(st, m, p.asked[m])
	}
	if s.rimSides > 0 {
		p.subtract(st, markOf(p.jigsaw.Rim), s.rimSides*p.askedByRim)
	}
}

func (p *plan) subtract(st *state, m mark, change tally) {
	t := st.tally(p.tallyAt[m])
	st.score += p.logs[*t] - p.logs[*t-change]
	*t -= change
}

// slipsScore returns a state's score without its odds, but for a number that all states share.
func (p *plan) slipsScore(st *state) int32 {
	score := st.score
	for at := p.tallyAt[paid]; place(at) < p.paidAt; at += tallyBytes {
		score += p.logs[*st.tally(at)]
	}
	return score
}
