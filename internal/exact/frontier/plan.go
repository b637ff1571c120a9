package frontier

import (
	"math/bits"
	"slices"
)

// A move lays an option whose first cell is the first of the window, or leaves that cell empty.
type move[K key] struct {
	needs K // the bits that must be clear
	adds  K
}

const noOption = -1

// A plan is a sweep in terms of states.
type plan[K key] struct {
	moves     [][]move[K] // by step
	options   [][]int32   // beside moves
	window    int
	cells     K // the window's bits
	overflow  K // the counters' top bits
	start     K
	least     []floor
	due       []K              // by step: the bits of the items that must be used once, and have no move from there on
	deadlines map[int]deadline // by step
	// gapless says that every cell has a move that needs no other, so that looking ahead drops no state.
	gapless bool
}

// A floor is the least value that a counter may end with.
type floor struct {
	counter
	value uint64
}

func newPlan[K key](r *rest, e *encoding) *plan[K] {
	p := &plan[K]{moves: make([][]move[K], len(e.cells)), options: make([][]int32, len(e.cells)), window: e.window}
	for bit := range e.window {
		addAt(&p.cells, bit, 1)
	}
	offsets := make([]int, len(r.Items))
	for _, c := range e.counters {
		offsets[c.item] = c.offset
		bounds, bias := r.Items[c.item], c.bias(r.Items[c.item])
		if c.size > 1 {
			addAt(&p.start, c.offset, bias)
			addAt(&p.overflow, c.offset+c.size-1, 1)
		}
		p.least = append(p.least, floor{c, bias + uint64(bounds.Min)})
	}
	p.reserve(r, e)
	var fill move[K]
	fill.needs[0], fill.adds[0] = 1, 1
	for step, cell := range e.cells {
		if r.Items[cell].Min == 0 {
			p.add(step, fill, noOption)
		}
	}
	for option := range int32(r.Len()) {
		items := r.Option(option)
		first, last := e.span(items)
		var m move[K]
		if last < first { // it has no cell, so it gets an optional one of its own
			m, first = fill, len(p.moves)
			p.moves, p.options = append(p.moves, nil), append(p.options, nil)
			p.add(first, fill, noOption)
		}
		for _, item := range items {
			bit := offsets[item]
			if step := int(e.step[item]); step >= 0 {
				bit = step - first
			}
			addAt(&m.adds, bit, 1)
			if r.Items[item].Max == 1 {
				addAt(&m.needs, bit, 1)
			}
		}
		p.add(first, m, r.numbers[option])
	}
	p.setDeadlines()
	alone := func(m move[K]) bool { return m.needs == fill.needs }
	p.gapless = !slices.ContainsFunc(p.moves, func(moves []move[K]) bool { return !slices.ContainsFunc(moves, alone) })
	return p
}

// reserve gives the steps their room in one array.
func (p *plan[K]) reserve(r *rest, e *encoding) {
	sizes := make([]int, len(e.cells)+1)
	for option := range int32(r.Len()) {
		first, _ := e.span(r.Option(option))
		sizes[first]++
	}
	moves, options := make([]move[K], r.Len()), make([]int32, r.Len())
	for step, size := range sizes[:len(e.cells)] {
		p.moves[step], moves = moves[:0:size], moves[size:]
		p.options[step], options = options[:0:size], options[size:]
	}
}

func (p *plan[K]) add(step int, m move[K], option int32) {
	p.moves[step], p.options[step] = append(p.moves[step], m), append(p.options[step], option)
}

func addAt[K key](k *K, bit int, value uint64) { (*k)[bit/64] += value << (bit % 64) }

func has[K key](state, bits K) bool {
	missing := bits[0] &^ state[0]
	for i := 1; i < len(state); i++ {
		missing |= bits[i] &^ state[i]
	}
	return missing == 0
}

// complete reports whether a state at the end of the sweep has used every item often enough.
func (p *plan[K]) complete(state K) bool {
	return !slices.ContainsFunc(p.least, func(f floor) bool {
		return state[f.offset/64]>>(f.offset%64)&(1<<f.size-1) < f.value
	})
}

// slide moves the window on to its first empty cell, and returns how far that was.
func (p *plan[K]) slide(state *K) (distance int) {
	for (*state)[0]&1 != 0 {
		by := uint(bits.TrailingZeros64(^((*state)[0] & p.cells[0]) | 1<<63))
		var carry uint64
		for i := len(*state) - 1; i >= 0; i-- {
			cells := (*state)[i] & p.cells[i]
			(*state)[i] ^= cells ^ (cells>>(by&63) | carry)
			carry = cells << (-by & 63)
		}
		distance += int(by)
	}
	return distance
}
