// Package holes packs options on a row of cells so that the fewest cells stay empty.
//
// It sweeps the cells with a budget of holes, and merges partial layouts that leave the same frontier:
// the transfer-matrix method. The frontiers grow exponentially with the budget, so three things cut it:
//
//   - A cell ahead that no option can cover any more is charged at once (ahead.go).
//   - A sweep from one end learns how many holes the cells at that end must have, and a sweep from
//     the other end keeps so many in reserve.
//   - One half of the cells has at most half of the holes, and the sweep starts from that half. If the
//     options are the same from both ends, as on a rectangle, one sweep stands for both.
//
// With more frontiers than the effort pays for, the sweep is a beam search.
package holes

import (
	"cmp"
	"slices"

	"github.com/inlay/inlay/internal/base/integer"
	"github.com/inlay/inlay/internal/exact/matrix"
	"github.com/inlay/inlay/internal/search"
)

// firstWidth makes about one batch of states at a cell, children included.
const firstWidth = lanes / 4

// A Packer keeps what its sweeps have learnt about layouts within their limit. So the limit must never
// rise, and must fall below each layout that is found.
type Packer struct {
	cells int
	// step divides the size of every option, so two layouts' holes differ by a multiple of it.
	step       int
	head, tail *end // the same one if the options are alike from both

	bound int // no layout has fewer holes
	// The sweeps double in width. The last may overdraw the effort, and the next search then has less.
	width  int
	sweeps uint64
	credit search.Effort
}

// An end is the options as a sweep from one end meets them.
type end struct {
	moves   []move
	from    []int32 // where each cell's moves start, and where the last cell's stop
	offsets []uint8
	span    int // the most cells from the first of an option to its last, both counted
	// least[n] is a lower bound on the holes among the first n cells.
	least []int
}

// A move is an option, seen from its first cell.
type move struct {
	mask   frontier
	first  int32
	option int32
	// The end's offsets have the mask's cells here.
	from, to int32
}

func moveOn(cells []int32) move {
	m := move{first: cells[0]}
	for _, cell := range cells {
		m.mask.set(cell - m.first)
	}
	return m
}

// A Result is what a search came to.
type Result struct {
	Options []int32 // the best layout within the limit, if Found
	Found   bool
	Holes   int // of that layout
	Bound   int // no layout has fewer holes
}

// New returns a packer for some options, which list cells in rising order. It returns nil if one
// reaches too far for a frontier to hold it.
func New(m *matrix.Matrix, options []int32, cells int) *Packer {
	p := &Packer{cells: cells, width: firstWidth}
	forward, backward := make([]move, len(options)), make([]move, len(options))
	span := 1
	for i, o := range options {
		covered := m.Option(o)
		first, last := covered[0], covered[len(covered)-1]
		span = max(span, int(last-first)+1)
		if span > frontierCells {
			return nil
		}
		forward[i], backward[i] = moveOn(covered), move{first: int32(cells) - 1 - last, option: o}
		forward[i].option = o
		for _, cell := range covered {
			backward[i].mask.set(last - cell)
		}
		p.step = integer.GCD(p.step, len(covered))
	}
	p.step = max(p.step, 1)
	p.bound = cells % p.step
	p.head, p.tail = newEnd(forward, cells, span), newEnd(backward, cells, span)
	if slices.EqualFunc(forward, backward, func(a, b move) bool { return a.first == b.first && a.mask == b.mask }) {
		p.tail = p.head
	}
	return p
}

func newEnd(moves []move, cells, span int) *end {
	slices.SortFunc(moves, func(a, b move) int {
		if a.first != b.first {
			return int(a.first - b.first)
		}
		return cmp.Or(cmp.Compare(a.mask.high, b.mask.high), cmp.Compare(a.mask.low, b.mask.low))
	})
	e := &end{moves: moves, from: make([]int32, cells+1), span: span, least: make([]int, cells+1)}
	for i := range moves {
		m := &moves[i]
		e.from[m.first+1]++
		m.from = int32(len(e.offsets))
		e.offsets = m.mask.appendCells(e.offsets)
		m.to = int32(len(e.offsets))
	}
	for cell := range cells {
		e.from[cell+1] += e.from[cell]
	}
	return e
}

// atMost returns the most holes up to n that the sizes of the options allow.
func (p *Packer) atMost(n int) int { return n - ((n-p.cells)%p.step+p.step)%p.step }

// Search goes on for about some effort. It seeks the layout with the fewest holes, if that is at
// most limit, and a proof.
func (p *Packer) Search(run search.Run, limit int, effort search.Effort) (best Result) {
	limit = p.atMost(limit)
	for p.credit += effort; p.credit > 0 && p.bound <= limit && run.Err() == nil; p.width = min(2*p.width, mostWidth) {
		complete := true
		for _, s := range p.halves(limit) {
			p.sweeps++
			if r := s.search(run, limit, p.width, run.Rand(p.sweeps).Uint64()); r.Found {
				best, limit = r, r.Holes-p.step
			}
			complete = complete && s.complete
			p.credit -= s.effort + search.Effort(p.cells)*stateEffort
		}
		p.bound = limit + p.step
		if !complete {
			p.bound = min(p.bound, p.boundByEnds())
		}
	}
	best.Bound = p.bound
	return best
}

// halves returns sweeps that between them meet every layout within a limit, or its mirror image.
func (p *Packer) halves(limit int) []*sweep {
	sweeps := []*sweep{{end: p.head, other: p.tail, half: p.cells / 2, halfLimit: limit / 2}}
	if p.tail != p.head {
		sweeps = append(sweeps, &sweep{end: p.tail, other: p.head, half: p.cells - p.cells/2, halfLimit: limit - limit/2 - 1})
	}
	return sweeps
}

// boundByEnds adds the holes that the two sides of a cut must have, at the best cut.
func (p *Packer) boundByEnds() int {
	least := 0
	for n, holes := range p.head.least {
		least = max(least, holes+p.tail.least[p.cells-n])
	}
	return p.atMost(least + p.step - 1)
}

// Beam seeks a layout of at most limit holes with one sweep of about some effort, and proves nothing.
func (p *Packer) Beam(run search.Run, limit int, effort search.Effort) Result {
	const children = 3 // of a state that is kept, roughly
	s := &sweep{end: p.head, other: p.tail}
	width := int(effort/(children*stateEffort))/max(p.cells, 1) + 1
	return s.search(run, p.atMost(limit), width, run.Rand(0).Uint64())
}
