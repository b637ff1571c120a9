package ortho

import (
	"slices"

	"github.com/inlay/inlay/internal/base/integer"
)

// A Reduction is a problem in its least terms, which has the same layouts as the one that it came from.
type Reduction struct {
	Problem
	kinds []int // the index of each in the first problem
	unit  Vec   // along the axes of the first problem
	axes  [3]int
}

// Reduced divides the sides by their common factor, cuts off the margin that no pieces can reach, and
// drops the kinds that have no copies. A board of one layer is laid flat. Worths stay, and sizes that
// were turns of one another still are. With no gaps, a board that the factor does not divide is left as it is.
func (p Problem) Reduced() Reduction {
	r := Reduction{Problem: Problem{Gaps: p.Gaps}, unit: p.unit(), axes: [3]int{0, 1, 2}}
	for axis := range 3 {
		r.Board[axis] = p.Board[axis] / r.unit[axis]
	}
	if thin := slices.Index(r.Board[:], 1); thin >= 0 && !r.Flat() {
		r.axes[thin], r.axes[2] = 2, thin
		r.Board[thin], r.Board[2] = r.Board[2], 1
	}
	for k, kind := range p.Kinds {
		if kind.Max == 0 {
			continue
		}
		kind.Sizes = slices.Clone(kind.Sizes)
		for i, size := range kind.Sizes {
			kind.Sizes[i] = r.shrunk(size)
		}
		r.Kinds, r.kinds = append(r.Kinds, kind), append(r.kinds, k)
	}
	if p.Gaps && len(r.Kinds) > 0 {
		r.Board = Vec{r.Reach(0), r.Reach(1), r.Reach(2)}
	}
	return r
}

// unit returns the common factor along each axis. Those that a piece may turn between share theirs.
func (p Problem) unit() (unit Vec) {
	var turns [3]bool
	for _, kind := range p.Kinds {
		for _, size := range kind.Sizes[:min(kind.Max, 1)*len(kind.Sizes)] {
			for axis, side := range size {
				unit[axis] = integer.GCD(side, unit[axis])
				turns[axis] = turns[axis] || side != kind.Sizes[0][axis]
			}
		}
	}
	var shared int64
	for axis, side := range p.Board {
		if !p.Gaps || unit[axis] == 0 {
			unit[axis] = integer.GCD(side, unit[axis])
		}
		if turns[axis] {
			shared = integer.GCD(shared, unit[axis])
		}
	}
	for axis := range unit {
		if turns[axis] {
			unit[axis] = shared
		}
	}
	return unit
}

// Unit returns the size that a cell of the reduced board stands for.
func (r Reduction) Unit() Vec { return r.unit }

// Restore returns a layout of the reduced problem as one of the first.
func (r Reduction) Restore(layout Layout) Layout {
	restored := make(Layout, len(layout))
	for i, placed := range layout {
		restored[i] = Placed{r.kinds[placed.Kind], r.grown(placed.At), r.grown(placed.Size)}
	}
	return restored
}

func (r Reduction) shrunk(v Vec) (small Vec) {
	for axis, from := range r.axes {
		small[axis] = v[from] / r.unit[from]
	}
	return small
}

func (r Reduction) grown(small Vec) (v Vec) {
	for axis, from := range r.axes {
		v[from] = small[axis] * r.unit[from]
	}
	return v
}

// Least returns the problem with no more copies than must be laid. With gaps, it has a layout if p has.
func (p Problem) Least() Problem {
	p.Kinds = slices.Clone(p.Kinds)
	for k := range p.Kinds {
		p.Kinds[k].Max = p.Kinds[k].Min
	}
	return p
}

// Turnings returns the ways in which a piece of some size lies on a board, as it is given or turned.
func Turnings(size, board Vec, turns bool) []Vec {
	x, y, z := size[0], size[1], size[2]
	all := []Vec{{x, y, z}, {y, x, z}, {x, z, y}, {z, x, y}, {y, z, x}, {z, y, x}}
	if !turns {
		all = all[:1]
	}
	var sizes []Vec
	for _, turned := range all {
		if board.Holds(turned) && !slices.Contains(sizes, turned) {
			sizes = append(sizes, turned)
		}
	}
	return sizes
}
