package frontier

import (
	"math/bits"
	"slices"
)

// lastChances is how many of an item's last moves are watched. Before those, one of them nearly always fits.
const lastChances = 4

// A deadline is an item that must be used once and has few moves left, as the piece that breaks the
// symmetry has halfway. A child that has neither used it nor left room for one of them is hopeless.
type deadline struct {
	item  uint64              // its bit in a state's first word, or 0 if there is no such item
	rooms [lastChances]uint64 // the cells that each move needs, as far as that word sees
}

// setDeadlines fills in due, and gives each step the deadline that ends first.
func (p *plan[K]) setDeadlines() {
	var due K
	for _, f := range p.least {
		if f.size == 1 {
			addAt(&due, f.offset, f.value)
		}
	}
	p.due, p.deadlines = make([]K, len(p.moves)), map[int]deadline{}
	for step, moves := range slices.Backward(p.moves) {
		before := due[0]
		for _, m := range moves {
			for i := range len(due) {
				due[i] &^= m.needs[i]
			}
		}
		p.due[step] = due
		if last := before &^ due[0]; last != 0 {
			p.watch(1<<bits.TrailingZeros64(last), step)
		}
	}
}

// watch makes an item the deadline of the step of its last move, and of earlier ones while it has few
// moves left and the window sees them all.
func (p *plan[K]) watch(item uint64, last int) {
	var rooms []uint64
	for step := last; step >= 0 && len(rooms) <= lastChances; step-- {
		d := deadline{item, [lastChances]uint64{1, 1, 1, 1}} // for moves that are not there: every child covers its first cell
		for i := range rooms {
			rooms[i] = rooms[i] << 1 & p.cells[0]
			if rooms[i] == 0 {
				return
			}
			d.rooms[i] = rooms[i]
		}
		p.deadlines[step] = d
		for _, m := range p.moves[step] {
			if m.needs[0]&item != 0 {
				rooms = append(rooms, m.needs[0]&p.cells[0])
			}
		}
	}
}

// keepInTime drops the children that can no longer meet a deadline.
func keepInTime[K key](children []child[K], d deadline) []child[K] {
	if d.item == 0 {
		return children
	}
	kept := 0
	for i := range children {
		state := children[i].state[0]
		children[kept] = children[i]
		kept += oneIfZero(min(d.item&^state, state&d.rooms[0], state&d.rooms[1], state&d.rooms[2], state&d.rooms[3]))
	}
	return children[:kept]
}
