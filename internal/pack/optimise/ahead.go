package optimise

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"github.com/inlay/inlay/internal/base/rank"
	"github.com/inlay/inlay/internal/search"
)

// These are rough choices.
const (
	// chanceBends is how much chance adds to a frontier's bends at most, so that beams differ.
	chanceBends = 4
	// statesPerLook are handled between two looks at whether the run has ended.
	statesPerLook = 256
)

// An outlook is the ways to settle a cell ahead, those with the least reduced cost a cell first.
type outlook struct {
	word  int
	bit   uint64
	ways  []way
	masks []uint64
}

type way struct {
	option int32   // none for leaving the cell empty
	first  int32   // its first cell
	share  float64 // its reduced cost for each of its cells
}

// look brings up to date the outlooks of the cells in sight from a cell that has been decided.
func (b *beam) look(cell int) []outlook {
	if b.outlooks == nil {
		b.outlooks = make([]outlook, len(b.Cells))
	}
	end := min(cell+1+b.sight, len(b.Cells))
	for b.seen = max(b.seen, cell+1); b.seen < end; b.seen++ {
		o := &b.outlooks[b.seen]
		for _, option := range b.startingAt[b.seen] {
			cells := b.Option(option)
			for _, other := range cells {
				// An option that starts further back is out of reach by the time the cell is in sight.
				if b.reduced[option] <= b.gap && int(other) < b.seen+b.sight {
					ways := &b.outlooks[other].ways
					*ways = append(*ways, way{option, cells[0], b.reduced[option] / float64(len(cells))})
				}
			}
		}
		if b.spare[b.seen] {
			o.ways = append(o.ways, way{none, int32(b.seen), b.empty[b.seen]})
		}
		slices.SortFunc(o.ways, func(a, b way) int { return cmp.Or(cmp.Compare(a.share, b.share), int(b.first-a.first)) })
		o.word, o.bit = b.place(b.seen)
		for _, w := range o.ways {
			var cells []int32
			if w.option != none {
				cells = b.Option(w.option)
			}
			o.masks = b.appendMask(o.masks, cells)
		}
	}
	clear(b.outlooks[max(cell-b.sight, 0) : cell+1])
	return b.outlooks[cell+1 : end]
}

// ahead returns the least reduced cost that the free cells in sight will add.
func (b *beam) ahead(key []uint64, cell int, outlooks []outlook) (sum float64) {
cells:
	for i := range outlooks {
		o := &outlooks[i]
		if key[o.word]&o.bit != 0 {
			continue
		}
		for j, w := range o.ways {
			if int(w.first) > cell && !overlap(key, o.masks[j*b.cellWords:][:b.cellWords]) {
				sum += w.share
				continue cells
			}
		}
		return math.Inf(1)
	}
	return sum
}

// keepBest makes the best of the next states the present ones, and puts their options on the trail.
// It returns false if the run ends.
func (b *beam) keepBest(run search.Run, cell int) bool {
	n := len(b.next.states)
	crowded := n > b.width
	var ranks, bounds []float64
	var worst float64
	if crowded {
		b.ranks = slices.Grow(b.ranks[:0], 3*n)[:3*n]
		ranks, bounds = b.ranks[:n], b.ranks[n:2*n]
		if !b.judge(run, cell, ranks, bounds) {
			return false
		}
		scratch := b.ranks[2*n:]
		copy(scratch, ranks)
		worst = min(rank.Nth(scratch, b.width-1), math.MaxFloat64)
	}
	b.now = generation{b.now.states[:0], b.now.keys[:0]}
	for i, s := range b.next.states {
		if crowded && (ranks[i] > worst || len(b.now.states) == b.width) {
			b.dropped = min(b.dropped, bounds[i])
			continue
		}
		if s.option != none {
			b.trail = append(b.trail, s.step)
			s.step = step{none, int32(len(b.trail) - 1)}
		}
		b.now.states = append(b.now.states, s)
		b.now.keys = append(b.now.keys, b.next.keys[i*b.words:][:b.words]...)
	}
	return true
}

// judge gives each of the next states a lower bound on its reduced cost in the end, and a rank that
// also favours a smooth frontier. It returns false if the run ends.
func (b *beam) judge(run search.Run, cell int, ranks, bounds []float64) bool {
	outlooks := b.look(cell)
	for i, s := range b.next.states {
		if i%statesPerLook == 0 && run.Err() != nil {
			return false
		}
		key := b.next.keys[i*b.words:][:b.words]
		least := s.reduced + b.ahead(key, cell, outlooks)
		if least > b.gap {
			least = math.Inf(1)
		}
		ranks[i], bounds[i] = least+b.grain*b.raggedness(key), least
	}
	return true
}

// raggedness counts the bends in a frontier, and adds up to chanceBends at random.
func (b *beam) raggedness(key []uint64) float64 {
	bends := 0
	for _, word := range key[:b.cellWords] {
		bends += bits.OnesCount64(word ^ bits.RotateLeft64(word, 1))
	}
	const chanceBits = 24
	chance := float64(b.hash(key)>>(64-chanceBits)) / (1 << chanceBits)
	return float64(bends) + chanceBends*chance
}
