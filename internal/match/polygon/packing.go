package polygon

import "math/bits"

// A field is some bits of a state, within one word.
type field struct {
	word  int32
	shift uint8
	mask  uint64
}

func (f field) get(state []uint64) uint64 { return state[f.word] >> f.shift & f.mask }

func (f field) set(state []uint64, n uint64) {
	state[f.word] = state[f.word]&^(f.mask<<f.shift) | n<<f.shift
}

func (f field) decrement(state []uint64) { state[f.word] -= 1 << f.shift }

// A packing lays out the states of a sweep or a beam: how many tiles of each kind are left, and a
// label for each join of which one side is laid.
type packing struct {
	words  int
	counts []field // by kind
	// By step, closing has the field of each of its joins, and opening those of later steps' joins with it.
	closing [][]field
	opening [][]outlet
	end     int // in bits
}

// An outlet is a join as the earlier of its steps sees it.
type outlet struct {
	join
	field
}

// pack gives the joins fields for numbers up to most. A field serves again once its join has closed.
func pack(steps []step, left []int32, most int) *packing {
	p := &packing{closing: make([][]field, len(steps)), opening: make([][]outlet, len(steps))}
	for _, count := range left {
		p.counts = append(p.counts, p.newField(int(count)))
	}
	// Going backwards, a join takes a field at its later step and frees it at its earlier one.
	var free []field
	for i := len(steps) - 1; i >= 0; i-- {
		for _, out := range p.opening[i] {
			free = append(free, out.field)
		}
		for _, j := range steps[i].joins {
			if len(free) == 0 {
				free = append(free, p.newField(most))
			}
			f := free[len(free)-1]
			free, p.closing[i], p.opening[j.step] = free[:len(free)-1], append(p.closing[i], f), append(p.opening[j.step], outlet{j, f})
		}
	}
	p.words = p.end/64 + 1
	return p
}

func (p *packing) newField(most int) field {
	width := bits.Len(uint(most))
	if p.end%64+width > 64 {
		p.end += 64 - p.end%64
	}
	f := field{int32(p.end / 64), uint8(p.end % 64), 1<<width - 1}
	p.end += width
	return f
}

// root returns the state in which some tiles are left, and no join is open.
func (p *packing) root(left []int32) []uint64 {
	state := make([]uint64, p.words)
	for kind, count := range left {
		p.counts[kind].set(state, uint64(count))
	}
	return state
}
