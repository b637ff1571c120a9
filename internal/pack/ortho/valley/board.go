package valley

import (
	"cmp"
	"math"
	"slices"

	"github.com/inlay/inlay/internal/pack/ortho"
)

// A size is a width and a height.
type size [2]int64

// A kind is an ortho.Kind as the search reads it. Its copies up to least are due, and the rest spare.
type kind struct {
	index       int     // in the problem
	sizes       [2]size // the same twice, if it lies only one way
	ways        int
	area, worth int64
	least, most int
	// plentiful says that the board is full before the copies run out, so states need not count them.
	plentiful bool
	// barred has the sizes that are known to lie in a corner of no layout.
	barred [2]bool
}

// A board is the problem, lying one way or the other. Threads share it, and change it only between rounds.
type board struct {
	size       size
	transposed bool
	kinds      []kind // the largest first
	// pieces is about how many a layout has: those that are due, and the largest for the rest.
	pieces int64
	// spareArea and spareCost are what the due copies leave for the rest. Costs are 0 unless priced.
	spareArea, spareCost int64
	priced               bool
	sums                 [2]sumTable
}

// newBoard returns the board for layouts that cost no more than most, if it is priced.
func newBoard(p ortho.Problem, transposed, priced bool, most int64) *board {
	b := &board{transposed: transposed, priced: priced, spareArea: p.Board.Area(), spareCost: most}
	b.size = b.turn(size{p.Board[0], p.Board[1]})
	for index, given := range p.Kinds {
		k := kind{index: index, ways: len(given.Sizes), area: given.Sizes[0].Area(), least: given.Min, most: given.Max}
		for way := range k.sizes {
			k.sizes[way] = b.turn(size(given.Sizes[way%k.ways][:2]))
		}
		if priced {
			k.worth = given.Worth
		}
		if given.Endless() {
			k.most = max(k.most, int(p.Board.Area()/k.area))
		}
		k.plentiful = int64(k.most) >= p.Board.Area()/k.area
		b.spareArea = max(b.spareArea-int64(k.least)*k.area, -1)
		b.spareCost -= int64(k.least) * k.worth
		b.kinds, b.pieces = append(b.kinds, k), b.pieces+int64(k.least)
	}
	slices.SortStableFunc(b.kinds, func(a, b kind) int { return cmp.Compare(b.area, a.area) })
	if len(b.kinds) > 0 {
		b.pieces += b.spareArea / b.kinds[0].area
	}
	return b
}

// turn takes a size or a position from the problem's axes to the board's, or back.
func (b *board) turn(s size) size {
	if b.transposed {
		return size{s[1], s[0]}
	}
	return s
}

// addsUp reports whether the areas and costs allow a layout.
func (b *board) addsUp() bool {
	missing := b.spareArea
	for _, k := range b.kinds {
		missing = max(missing-int64(k.most-k.least)*k.area, 0)
	}
	return b.spareArea >= 0 && b.spareCost >= 0 && missing == 0
}

// bar records that no layout has a size in one corner, and so, by symmetry, in any.
func (b *board) bar(m move) {
	k := &b.kinds[m.kind]
	k.barred[m.way] = true
	lopsided := func(k kind) bool { return k.sizes[0] != size{k.sizes[1][1], k.sizes[1][0]} }
	if b.size[0] == b.size[1] && !slices.ContainsFunc(b.kinds, lopsided) {
		k.barred = [2]bool{true, true}
	}
}

// isWide reports whether more pieces lie along the board's width than along its height. The search
// is better off with the shorter rows, whose faults show sooner.
func isWide(p ortho.Problem) bool {
	var slant float64
	var copies int
	for _, k := range p.Kinds {
		if len(k.Sizes) == 1 {
			slant += float64(k.Max) * math.Log(float64(k.Sizes[0][0])/float64(k.Sizes[0][1]))
		}
		copies += k.Max
	}
	return math.Log(float64(p.Board[0])/float64(p.Board[1])) > slant/float64(max(copies, 1))
}
