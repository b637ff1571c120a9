// Package pallet lays many copies of a few rectangles or boxes: pallet loading, and its kin.
//
// The best layouts known are nearly all made of grids, put together by cuts and by pinwheels of five
// blocks (Morabito and Morales). A table has the best such layout for every smaller box (table.go). For
// one rectangle, the sides are first made as small as they can be (least.go). A large board is slabs
// that repeat, and a rim that is solved in that way (plan.go).
package pallet

import (
	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/search"
)

const (
	// The first plan has so many sums of sides along an axis, on a flat board and in a box. It takes
	// under a millisecond. Each plan after it has half as many again, up to mostSums.
	firstSums, firstSolidSums, mostSums = 64, 24, 4096
	// mostCells is the largest table, whose first pass takes some seconds.
	mostCells = 4 << 20
	// A plan that is not the last gets so many times the effort of its cuts for pinwheels.
	pinwheelShare = 4
	// mostItems is the most sizes that are laid: those that are worth most for their volume, and then the smallest.
	mostItems = 128
	// effortPerLook is how often a turn looks whether the run has ended.
	effortPerLook = 1_000_000
	// rounding is far more than the error in a product of floats, as a part of it.
	rounding = 1e-12
)

// A Loader finds ever better layouts, and proves nothing.
type Loader struct {
	*stock
	problem ortho.Problem

	plan *plan // nil before the first turn
	sums int
	last bool // there is no finer plan
	// The plan has had spent, and its cuts took forCuts.
	spent, forCuts search.Effort

	best      []block
	bestWorth int64 // -1 for none
}

// NewLoader returns nil unless some kind is plentiful.
func NewLoader(p ortho.Problem) *Loader {
	s := newStock(p)
	if s == nil {
		return nil
	}
	l := &Loader{stock: s, problem: p, bestWorth: -1}
	l.consider(s.bestPair(ortho.Vec{}, p.Board))
	return l
}

// Worth returns that of the best layout, or -1 if none has the copies that it must.
func (l *Loader) Worth() int64 { return l.bestWorth }

// copies counts those of each kind in some blocks, less the ones that are too many.
func (l *Loader) copies(blocks []block) []int {
	copies := make([]int, len(l.problem.Kinds))
	for _, b := range blocks {
		k := l.items[b.item].kind
		copies[k] = int(min(float64(copies[k])+b.copies.Volume(), float64(l.problem.Kinds[k].Max)))
	}
	return copies
}

func (l *Loader) consider(blocks []block) {
	var worth int64
	for k, n := range l.copies(blocks) {
		if n < l.problem.Kinds[k].Min {
			return
		}
		worth += int64(n) * l.problem.Kinds[k].Worth
	}
	if worth > l.bestWorth {
		l.best, l.bestWorth = blocks, worth
	}
}

// Best returns the copies of each kind in the best layout, and a function that builds it on any thread.
func (l *Loader) Best() (copies []int, layout func() ortho.Layout) {
	blocks := l.best
	return l.copies(blocks), func() ortho.Layout { return l.layout(blocks) }
}

func (l *Loader) layout(blocks []block) ortho.Layout {
	left, all := l.copies(blocks), 0
	for _, n := range left {
		all += n
	}
	layout := make(ortho.Layout, 0, all)
	for _, b := range blocks {
		it := l.items[b.item]
		n := int(min(b.copies.Volume(), float64(left[it.kind])))
		left[it.kind] -= n
		for i := range int64(n) {
			at := ortho.Vec{i % b.copies[0], i / b.copies[0] % b.copies[1], i / b.copies.Area()}
			for axis := range at {
				at[axis] = b.at[axis] + at[axis]*it.size[axis]
			}
			layout = append(layout, ortho.Placed{Kind: it.kind, At: at, Size: it.size})
		}
	}
	return layout
}

// Improve goes on for about so much effort, and reports whether more turns may bring something.
func (l *Loader) Improve(run search.Run, effort search.Effort) (more bool) {
	if l.plan == nil || !l.last && l.forCuts > 0 && (l.spent > pinwheelShare*l.forCuts || l.plan.reached(lastPass)) {
		l.refine(run)
	}
	if l.plan == nil {
		return false
	}
	l.spent += l.plan.advance(run, effort)
	if l.forCuts == 0 && l.plan.reached(afterCuts) {
		l.forCuts = l.spent + 1
	}
	l.consider(l.plan.blocks())
	return !l.last || !l.plan.reached(lastPass)
}

// By the pass afterCuts a table has tried all cuts, and pinwheels on the whole box. None gets to lastPass.
const afterCuts, lastPass = 2, 5

// refine moves on to the next plan, if there is one.
func (l *Loader) refine(run search.Run) {
	switch {
	case l.sums > 0:
		l.sums += l.sums / 2
	case l.problem.Flat():
		l.sums = firstSums
	default:
		l.sums = firstSolidSums
	}
	next := newPlan(l.stock, l.problem.Board, l.sums, min(mostCells, run.Memory/8/bytesPerCell))
	if next != nil {
		l.plan, l.spent, l.forCuts = next, 0, 0
	}
	l.last = next == nil || len(next.parts) == 1 || l.sums >= mostSums
}
