package scan

import (
	"math"
	"math/bits"
	"slices"

	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/search"
)

// A plan is the tables for filling a setting's open cells in one order, a run of them at each step.
//
// A state has the stock, and then the key of each later step that meets a laid cell. A move adds its
// part to those keys, so that each is whole when its step comes.
type plan struct {
	*setting
	stock
	order []int32
	steps []step
	root  []uint64
	words int // in a state; even, so that 16-byte vectors can add them

	// By depth, the estimated children of a state, and nodes below it.
	children, below []float64
}

// quickestPlan returns a measured plan in the order and with the runs that seem best.
func (s *setting) quickestPlan() *plan {
	order, _ := s.cheapestOrder()
	p := s.plan(order, singly(order))
	p.measure()
	lengths, bytes := p.cheapestLengths(maxMoves)
	for most := maxMoves / 2; bytes > s.planBytes && len(lengths) < len(p.steps); most /= 2 {
		lengths, bytes = p.cheapestLengths(most)
	}
	if len(lengths) < len(p.steps) {
		p = s.plan(order, lengths)
		p.measure()
	}
	return p
}

func (s *setting) plan(order []int32, lengths []int) *plan {
	p := &plan{setting: s, order: order}
	if s.impossible {
		return p
	}
	p.stock, p.steps = s.fullStock(), make([]step, 0, len(lengths))
	for _, r := range s.runs(order, lengths) {
		p.steps = append(p.steps, step{run: r})
	}
	outs := p.placeKeys()
	p.root = append(slices.Clone(p.full), make([]uint64, p.words-len(p.full))...)
	for depth := range p.steps {
		p.build(&p.steps[depth], outs[depth])
	}
	if !p.sieved {
		room := s.planBytes - p.bytes()
		for depth := range slices.Backward(p.steps) { // the first steps have the fewest states
			room = p.addFilters(&p.steps[depth], room)
		}
	}
	return p
}

func (p *plan) bytes() (bytes int64) {
	for i := range p.steps {
		bytes += bytesFor(float64(len(p.steps[i].moves)), float64(p.steps[i].keys), p.words)
		for _, f := range p.steps[i].filters {
			bytes += int64(len(f.tables) * entryBytes)
		}
	}
	return bytes
}

// placeKeys allots bits of the state to the keys, as a compiler allots registers: a key holds its bits
// from the first step that adds to it until its own. It sets the words in a state, and returns each
// step's outlets.
func (p *plan) placeKeys() [][]outlet {
	depthOf := make([]int, len(p.Cells))
	starting := make([][]*step, len(p.steps))
	for depth := range p.steps {
		s, first := &p.steps[depth], depth
		for _, cell := range s.cells {
			depthOf[cell] = depth
		}
		for _, in := range s.ins {
			first = min(first, depthOf[in.cell])
		}
		starting[first] = append(starting[first], s)
	}
	used := slices.Repeat([]uint64{math.MaxUint64}, max(len(p.full), 1))
	outs := make([][]outlet, len(p.steps))
	for depth := range p.steps {
		spent := p.steps[depth].key
		used[spent.word] &^= spent.mask()
		for _, s := range starting[depth] {
			s.key, used = firstFree(used, bits.Len(uint(s.keys-1)))
			for _, in := range s.ins {
				from := depthOf[in.cell]
				at := slices.Index(p.steps[from].cells, in.cell)
				outs[from] = append(outs[from], p.outlet(at, in, s.key))
			}
		}
	}
	p.words = (len(used) + 1) &^ 1
	return outs
}

// firstFree takes the first field of a width whose bits are not used, in a new word if it must.
func firstFree(used []uint64, width int) (field, []uint64) {
	for f := (field{width: width}); ; f.word++ {
		if f.word == len(used) {
			used = append(used, 0)
		}
		for f.shift = 0; f.shift+width <= 64; f.shift++ {
			if used[f.word]&f.mask() == 0 {
				used[f.word] |= f.mask()
				return f, used
			}
		}
	}
}

// pathTo reports whether a subproblem is a node of the plan's tree, and returns the choices that each
// step makes on the way there.
func (p *plan) pathTo(sub search.Subproblem) (path [][]jigsaw.Choice, ok bool) {
	if len(sub.Taken) < len(p.taken) || !slices.Equal(sub.Taken[:len(p.taken)], p.taken) || !slices.Equal(sub.Barred, p.barred) {
		return nil, false
	}
	choices := jigsaw.Choices(sub.Taken[len(p.taken):])
	for i := range p.steps {
		cells := p.steps[i].cells
		own := choices[:min(len(cells), len(choices))]
		if !slices.EqualFunc(own, cells, func(c jigsaw.Choice, cell int32) bool { return c.Cell == cell }) {
			break
		}
		path, choices = append(path, own), choices[len(own):]
	}
	return path, len(choices) == 0
}

// open returns a queue with the branches of some states at a depth.
func (p *plan) open(depth int, states []uint64, queue []branch) []branch {
	s := &p.steps[depth]
	queue = slices.Grow(queue[:0], len(states)/p.words*s.branches+1) // a kernel may write one too many
	open := p.kernel.open
	if len(s.windows) == 0 { // there is no sieve
		open = openPortable
	}
	return queue[:open(s, states, queue[:cap(queue)])]
}

// spawn makes the children of up to limit branches. It returns the queue, which now starts with the
// branch that made each child and goes on with the untried ones.
func (p *plan) spawn(depth int, states []uint64, queue []branch, children []uint64, limit int) ([]branch, []uint64) {
	queue, children = slices.Grow(queue, limit), slices.Grow(children[:0], limit*p.words)
	made := 0
	for made < min(len(queue), limit) {
		round, spare := queue[made:min(len(queue), limit)], queue[len(queue):cap(queue)]
		// A branch with more moves goes to the back of the queue, without the one that it has made.
		requeued := p.kernel.spawn(&p.steps[depth], states, round, spare, children[made*p.words:limit*p.words])
		made, queue = made+len(round), queue[:len(queue)+requeued]
	}
	return queue, children[:made*p.words]
}
