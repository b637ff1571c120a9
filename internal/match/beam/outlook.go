package beam

import "math"

// The odds are an average over all the ways in which the sides left could be on tiles. For the next cell
// it is cheap to know better, by counting the free tiles that fit there. So the beam spends its width on
// states that can go on without a slip. The weights are rough choices.
const (
	// plenty is how many options are worth counting.
	plenty = 3
	// The odds expect few tiles to fit a rare label, so each that does is worth more. They are divided by
	// the number of sides with the label, to the power of rarityWeight.
	rarityWeight = 0.8
)

// scarcity is added to a child's rank for the number of options that fit the next cell. A count may
// pass plenty by the rest of a quad.
var scarcity = [plenty + 4]int32{3 * unit, unit / 3, unit / 9}

// An outlook finds the marks that a step's children will show to the keys of the next.
type outlook struct {
	// A mark is either in a slot of the parent, or on a side of the option. The other gives paid, which is 0.
	slots [2]place
	side  int
	masks [2]mark
	// rarity is added to a child's rank for each of the two marks.
	rarity [256]int32
}

// set makes the outlook for a step, given some typical states.
func (o *outlook) set(p *plan, s *step, typical *page) {
	o.slots, o.masks = s.next.keySlots, [2]mark{}
	for key, slot := range s.next.keySlots {
		for _, side := range s.ahead {
			if s.slots[side] == slot {
				o.slots[key], o.side, o.masks[key] = p.paidAt, side, math.MaxUint8
			}
		}
	}
	// A side that any tile fits is taken to be of average rarity.
	var sum int32
	for _, m := range p.paired {
		sides := 0
		for i := range typical.count {
			sides += p.sidesInStock(m, *typical.state(i).tally(p.tallyAt[m]))
		}
		o.rarity[m] = int32(rarityWeight * unit * math.Log(1+float64(sides)/float64(typical.count)))
		sum += o.rarity[m]
	}
	for _, m := range p.paired {
		o.rarity[m] -= sum / int32(len(p.paired))
	}
}

func (o *outlook) marks(parent *state, e *effect) (a, b mark) {
	own := e.shown[o.side&3]
	return *parent.byte(o.slots[0]) | own&o.masks[0], *parent.byte(o.slots[1]) | own&o.masks[1]
}
