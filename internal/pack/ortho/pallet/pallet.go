// Package pallet lays many copies of a few rectangles or boxes: pallet loading, and its kin.
//
// The best layouts known are nearly all made of grids, put together by cuts and by pinwheels of five
// blocks (Morabito and Morales). A table has the best such layout for every smaller box (table.go). For
// one rectangle, the sides are first made as small as they can be
// (least.go). A large board is slabs that repeat, and a rim that is solved in that way (plan.go).
package pallet

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/inlay/inlay/internal/base/integer"
	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/pack/ortho/bound"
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

// An item is one size of a kind. Its worth is in units of all the items' common factor.
type item struct {
	kind  int
	size  ortho.Vec
	worth float64
}

// A block is a grid of one item.
type block struct {
	item       int
	at, copies ortho.Vec
}

// A stock is the items, of which there are taken to be any number.
type stock struct {
	items []item
	sides [3][]int64
	rate  float64 // the most that a unit of volume is worth
	// long and short are the sides of the only rectangle, if it turns, and else 0.
	long, short int64
}

// grid fills a box with one item.
func (s *stock) grid(item int, corner, box ortho.Vec) block {
	size := s.items[item].size
	return block{item, corner, ortho.Vec{box[0] / size[0], box[1] / size[1], box[2] / size[2]}}
}

func (s *stock) worth(blocks []block) (worth float64) {
	for _, b := range blocks {
		worth += b.copies.Volume() * s.items[b.item].worth
	}
	return worth
}

// newStock takes the kinds with copies enough for half of the board, or else the only one. It returns nil for none.
func newStock(p ortho.Problem) *stock {
	s, unit := &stock{}, int64(0)
	for k, kind := range p.Kinds {
		if len(p.Kinds) == 1 || kind.Max > 1 && 2*float64(kind.Max)*kind.Sizes[0].Volume() >= p.Board.Volume() ||
			float64(kind.Max+1)*kind.Sizes[0].Volume() > p.Board.Volume() {
			unit = integer.GCD(kind.Worth, unit)
			for _, size := range kind.Sizes {
				s.items = append(s.items, item{k, size, float64(kind.Worth)})
			}
		}
	}
	if unit == 0 {
		return nil
	}
	slices.SortStableFunc(s.items, func(a, b item) int {
		return cmp.Or(cmp.Compare(b.worth/b.size.Volume(), a.worth/a.size.Volume()), cmp.Compare(a.worth, b.worth))
	})
	s.items = s.items[:min(len(s.items), mostItems)]
	for i := range s.items {
		it := &s.items[i]
		it.worth = float64(p.Kinds[it.kind].Worth / unit)
		s.rate = max(s.rate, it.worth/it.size.Volume())
		for axis, side := range it.size {
			if at, found := slices.BinarySearch(s.sides[axis], side); !found {
				s.sides[axis] = slices.Insert(s.sides[axis], at, side)
			}
		}
	}
	if len(p.Kinds) == 1 && p.Flat() {
		s.long, s.short = turning(p.Kinds[0].Sizes)
	}
	return s
}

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

// A demand asks whether so many copies of one kind fit.
type demand struct {
	problem ortho.Problem
	least   Equivalent
	loader  *Loader       // nil once it has given up
	prover  *bound.Prover // likewise, and before the first turn
	begun   bool
}

// New returns the search for a reduced problem of one kind, and else nil.
func New(p ortho.Problem, _ uint64) ortho.Search {
	if len(p.Kinds) != 1 {
		return nil
	}
	kind := p.Kinds[0]
	if !p.Gaps { // then it takes the copies that just fill the board
		copies, rest := new(big.Int).QuoRem(p.Board.ExactVolume(), kind.Sizes[0].ExactVolume(), new(big.Int))
		if rest.Sign() != 0 || !copies.IsInt64() || copies.Int64() < int64(kind.Min) || copies.Int64() > int64(kind.Max) {
			return nil
		}
		kind.Min = int(copies.Int64())
	}
	kind.Max, kind.Worth = kind.Min, 1
	return &demand{problem: ortho.Problem{Board: p.Board, Kinds: []ortho.Kind{kind}, Gaps: true}}
}

func (d *demand) Advance(run search.Run, effort search.Effort) (ortho.Layout, ortho.Outcome) {
	if !d.begun {
		d.begun, d.least = true, Least(d.problem)
		d.loader, d.prover = NewLoader(d.least.Problem), bound.NewProver(run, d.least.Problem)
	}
	for turn := search.Effort(0); ; effort -= turn {
		switch {
		case d.loader != nil && d.loader.Worth() >= 0:
			return d.least.Restore(d.loader.layout(d.loader.best)), ortho.Found
		case d.prover != nil && d.prover.Bound == bound.NoLayout:
			return nil, ortho.None
		case d.loader == nil && d.prover == nil:
			return nil, ortho.GivenUp
		case effort <= 0 || run.Err() != nil:
			return nil, ortho.Unknown
		}
		turn = min(effort, effortPerLook+turn)
		if d.loader != nil && !d.loader.Improve(run, turn/2+1) && d.loader.Worth() < 0 {
			d.loader = nil
		}
		if d.prover != nil && !d.prover.Improve(run, turn/2+1, bound.NoLayout) && d.prover.Bound != bound.NoLayout {
			d.prover = nil
		}
	}
}
