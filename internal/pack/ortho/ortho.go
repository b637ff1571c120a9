// Package ortho states a problem of orthogonal packing: rectangles or boxes, to be laid square to the
// sides of a larger one. It is what the engines in the folders under it share. They work with
// coordinates, never with cells, so their cost does not depend on the unit.
package ortho

import (
	"cmp"
	"math"
	"math/big"

	"github.com/inlay/inlay/internal/search"
)

// A Vec is a position or a size along x, y and z. Whatever is flat has a depth of 1. No side is over
// 2,000,000,000: the longest board, and as much again for spacing.
type Vec [3]int64

// Area returns the width times the height. Two boards' areas add up within an int64.
func (v Vec) Area() int64 { return v[0] * v[1] }

// Volume returns the product of the sides, which may be past an int64, and is rounded past 2^53. A
// proof that rests on it needs a margin, or ExactVolume.
func (v Vec) Volume() float64 { return float64(v.Area()) * float64(v[2]) }

// ExactVolume returns the product of the sides.
func (v Vec) ExactVolume() *big.Int {
	area := big.NewInt(v.Area())
	return area.Mul(area, big.NewInt(v[2]))
}

// Holds reports whether a box of this size has room for one of another, unturned.
func (v Vec) Holds(size Vec) bool { return size[0] <= v[0] && size[1] <= v[1] && size[2] <= v[2] }

// Plus returns the sum along each axis.
func (v Vec) Plus(w Vec) Vec { return Vec{v[0] + w[0], v[1] + w[1], v[2] + w[2]} }

// RoomFor returns how many pieces of a size the volume of this one allows, up to a Max that is Endless.
func (v Vec) RoomFor(size Vec) int {
	const margin = 1 + 1e-12 // for the rounding of large volumes
	return int(min(v.Volume()/size.Volume()*margin, math.MaxInt32))
}

// A Kind is pieces that are interchangeable.
type Kind struct {
	// Sizes has each way in which a piece may lie and fits the board, once. It is never empty.
	Sizes []Vec
	// A layout has from Min to Max copies, and Max is no more than the board's volume allows. They are
	// equal where the question is only whether the pieces fit with gaps.
	Min, Max int
	// Worth is what each copy adds to a layout's value: for the fullest, a number in proportion to its
	// volume without spacing, and else its cost. No layout's value is past MostWorth.
	Worth int64
}

// MostWorth is a value that no layout passes.
const MostWorth = 1 << 62

// Endless reports whether there is no limit on the copies, and the board has room for more than Max can say.
func (k Kind) Endless() bool { return k.Max >= math.MaxInt32 }

// A Problem is a board and the pieces for it. Any spacing has been added to all their sides.
type Problem struct {
	Board Vec
	Kinds []Kind
	// Gaps lets part of the board stay empty.
	Gaps bool
}

// Flat reports whether the problem is one of rectangles.
func (p Problem) Flat() bool { return p.Board[2] == 1 }

// Dimensions returns 2 for rectangles, and 3 for boxes.
func (p Problem) Dimensions() int {
	if p.Flat() {
		return 2
	}
	return 3
}

// LeastWillDo reports whether any layout of just the copies that must be laid answers the problem: gaps
// are allowed, or those copies leave none.
func (p Problem) LeastWillDo() bool {
	if p.Gaps {
		return true
	}
	empty := p.Board.ExactVolume()
	for _, kind := range p.Kinds {
		volume := kind.Sizes[0].ExactVolume()
		empty.Sub(empty, volume.Mul(volume, big.NewInt(int64(kind.Min))))
	}
	return empty.Sign() == 0
}

// MostCopies is the most pieces in a layout: as many as a board that is searched by cells may have.
const MostCopies = 1 << 22

// A Placed is one copy on the board.
type Placed struct {
	Kind     int
	At, Size Vec
}

// LowestFirst orders copies by their corners: by z, then y, then x.
func LowestFirst(a, b Placed) int {
	return cmp.Or(cmp.Compare(a.At[2], b.At[2]), cmp.Compare(a.At[1], b.At[1]), cmp.Compare(a.At[0], b.At[0]))
}

// A Layout is copies that lie on the board and do not overlap.
type Layout []Placed

// Worth returns a layout's value.
func (p Problem) Worth(layout Layout) (worth int64) {
	for _, placed := range layout {
		worth += p.Kinds[placed.Kind].Worth
	}
	return worth
}

// WorthOfAll returns that of every copy, or MostWorth if that is less.
func (p Problem) WorthOfAll() (worth int64) {
	for _, kind := range p.Kinds {
		if kind.Worth > 0 && int64(kind.Max) > (MostWorth-worth)/kind.Worth {
			return MostWorth
		}
		worth += int64(kind.Max) * kind.Worth
	}
	return worth
}

// An Outcome is what a turn of a search came to.
type Outcome int

// The outcomes. After any but the first, a search is not advanced again.
const (
	Unknown Outcome = iota // so far
	Found
	None    // a proof that there is no layout
	GivenUp // more turns would bring nothing, which proves nothing
)

// A Search looks for one layout, in turns, so that several methods can share the time.
type Search interface {
	// Advance goes on from where the last turn ended, for about so much effort or until the run ends.
	// On one thread, what it finds depends on the problem, the seed and the effort alone. It may use
	// the run's threads.
	Advance(run search.Run, effort search.Effort) (Layout, Outcome)
}

// A Heuristic looks for ever fuller layouts, in turns too. It proves nothing.
type Heuristic interface {
	// Improve goes on like Advance, and reports whether more turns may bring something.
	Improve(run search.Run, effort search.Effort) (more bool)
	// Best returns the layout of greatest worth so far, if there is one.
	Best() (layout Layout, found bool)
}
