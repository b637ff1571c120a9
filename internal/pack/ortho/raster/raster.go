// Package raster packs many copies of a few boxes whose sides have few sums. Those sums cut the board into
// cells of uneven sizes, and the search is an exact cover of them with a budget of waste. It branches on the
// cell that the fewest placements cover. Waste is counted by the measure that allows the least of it.
package raster

import (
	"cmp"
	"iter"
	"slices"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/pack/ortho/descent"
)

const (
	// Past these, a node takes too long for the search to get anywhere.
	maxPositions  = 40
	maxPlacements = 1 << 15
	maxCells      = 1 << 13
	maxKinds      = 16
	// fewBoxes are settled sooner by other methods than the grid is made.
	fewBoxes = 8
	// gridEffort is about what it takes to make a small grid.
	gridEffort = 200_000
)

// New returns a complete search, or nil for a problem that is flat, has few boxes or many kinds, or must
// choose the copies that fill its board. It gives up if the sides have many sums.
func New(p ortho.Problem, seed uint64) ortho.Search {
	boxes := 0
	for _, kind := range p.Kinds {
		boxes += kind.Min
	}
	if p.Flat() || boxes <= fewBoxes || len(p.Kinds) > maxKinds || !p.LeastWillDo() {
		return nil
	}
	return newSearch(p, seed)
}

func newSearch(p ortho.Problem, seed uint64) ortho.Search {
	var g *grid
	return descent.New(descent.Plan{Delay: gridEffort, Bytes: cursorBytes, NewTree: func() descent.Tree {
		if g == nil {
			g = newGrid(p.Least())
		}
		if g == nil {
			return nil
		}
		return newTree(g)
	}}, seed)
}

// A span reaches from one position to another, by their indexes.
type span struct{ lo, hi uint8 }

type cuboid [3]span

// A placement is one way to lay a piece.
type placement struct {
	cuboid
	kind   int
	excess float64 // the weight that it covers, over the least that its kind does
}

// A cell is one that has some weight.
type cell struct {
	at     [3]uint8
	weight float64
}

// A bitset has a bit for each placement.
type bitset []uint64

func (b bitset) add(i int) { b[i/64] |= 1 << (i % 64) }

// A grid is a problem in terms of its normal positions.
type grid struct {
	problem   ortho.Problem
	positions [3][]int64
	spans     [][][3][]span // for each kind, size and axis
	steps     int

	placements []placement
	cells      []cell
	weights    []float64 // the least of each kind
	budget     float64
	words      int
	ofKind     []bitset
	covering   [3][]bitset // the placements that reach into each slice of cells
	// The placements that start before each position, and those that end after it.
	startBefore, endAfter [3][]bitset
}

// newGrid returns nil if the grid would be too large.
func newGrid(p ortho.Problem) *grid {
	g := &grid{problem: p}
	cells := 1
	for axis := range 3 {
		g.positions[axis] = p.Positions(axis, maxPositions)
		if g.positions[axis] == nil {
			return nil
		}
		cells *= len(g.positions[axis]) - 1
	}
	if cells > maxCells || g.findSpans() > maxPlacements {
		return nil
	}
	m := g.tightestMeasure()
	g.budget = m.of(g.whole()) * (1 + roundingError)
	for k, kind := range p.Kinds {
		g.weights = append(g.weights, g.least(m, k))
		g.budget -= float64(kind.Min) * g.weights[k]
	}
	for c := range g.within(g.unitSpans()) {
		if weight := m.of(c); weight > 0 {
			g.cells = append(g.cells, cell{[3]uint8{c[0].lo, c[1].lo, c[2].lo}, weight})
		}
	}
	for k := range p.Kinds {
		for _, spans := range g.spans[k] {
			for c := range g.within(spans) {
				if excess := m.of(c) - g.weights[k]; excess <= g.budget {
					g.placements = append(g.placements, placement{c, k, excess})
				}
			}
		}
	}
	// Those that lie near one another share words of a bitset, and die together.
	slices.SortStableFunc(g.placements, func(a, b placement) int {
		return cmp.Or(cmp.Compare(a.cuboid[2].lo, b.cuboid[2].lo), cmp.Compare(a.cuboid[1].lo, b.cuboid[1].lo))
	})
	g.index()
	return g
}

func (g *grid) whole() (c cuboid) {
	for axis, positions := range g.positions {
		c[axis].hi = uint8(len(positions) - 1)
	}
	return c
}

func (g *grid) unitSpans() (spans [3][]span) {
	for axis, whole := range g.whole() {
		for lo := range whole.hi {
			spans[axis] = append(spans[axis], span{lo, lo + 1})
		}
	}
	return spans
}

// findSpans lists where each size may lie on each axis, and returns how many placements that makes.
func (g *grid) findSpans() (placements int) {
	g.spans = make([][][3][]span, len(g.problem.Kinds))
	for k, kind := range g.problem.Kinds {
		if kind.Min == 0 {
			continue
		}
		for _, size := range kind.Sizes {
			var spans [3][]span
			for axis, positions := range g.positions {
				for lo, position := range positions {
					if hi, found := slices.BinarySearch(positions, position+size[axis]); found {
						spans[axis] = append(spans[axis], span{uint8(lo), uint8(hi)})
					}
				}
			}
			g.spans[k] = append(g.spans[k], spans)
			placements += len(spans[0]) * len(spans[1]) * len(spans[2])
		}
	}
	return placements
}

// within yields the cuboids that have one of the spans on each axis.
func (g *grid) within(spans [3][]span) iter.Seq[cuboid] {
	return func(yield func(cuboid) bool) {
		for _, z := range spans[2] {
			for _, y := range spans[1] {
				for _, x := range spans[0] {
					g.steps += 32
					if !yield(cuboid{x, y, z}) {
						return
					}
				}
			}
		}
	}
}

func (g *grid) index() {
	g.words = (len(g.placements) + 63) / 64
	bitsets := func(n int) []bitset {
		all := make([]bitset, n)
		for i := range all {
			all[i] = make(bitset, g.words)
		}
		return all
	}
	g.ofKind = bitsets(len(g.problem.Kinds))
	for i, p := range g.placements {
		g.ofKind[p.kind].add(i)
	}
	for axis, positions := range g.positions {
		n := len(positions)
		covering, startBefore, endAfter := bitsets(n), bitsets(n), bitsets(n)
		for i, p := range g.placements {
			startBefore[p.cuboid[axis].lo+1].add(i)
			endAfter[p.cuboid[axis].hi-1].add(i)
		}
		for word := range g.words {
			for i := 1; i < n; i++ {
				startBefore[i][word] |= startBefore[i-1][word]
				endAfter[n-1-i][word] |= endAfter[n-i][word]
			}
			for i := range n - 1 {
				covering[i][word] = startBefore[i+1][word] & endAfter[i][word]
			}
		}
		g.covering[axis], g.startBefore[axis], g.endAfter[axis] = covering, startBefore, endAfter
	}
}
