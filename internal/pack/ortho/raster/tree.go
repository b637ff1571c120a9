package raster

import (
	"math"
	"math/bits"
	"math/rand/v2"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/search"
)

const (
	// stepEffort is what a look at one word of a bitset takes.
	stepEffort search.Effort = 2
	// cursorBytes is about what the nodes on one path take, on a large grid.
	cursorBytes = 32 << 20
	// nothing is the child that leaves its cell empty.
	nothing = -1
)

// A word is a part of a bitset that is not zero.
type word struct {
	index int
	bits  uint64
}

// A node is a partial layout.
type node struct {
	laid    int      // the placement that led here, or nothing
	live    []word   // the placements that are still possible
	open    []uint16 // the cells that are neither covered nor given up
	budget  float64
	copies  [maxKinds]int32 // laid so far
	missing int

	children []int32
	cell     *cell // that they cover, or nil if they are the placements of a kind
}

type tree struct {
	*grid
	nodes []*node
	depth int
	steps int
}

func newTree(g *grid) *tree {
	root := &node{laid: nothing, budget: g.budget}
	for i := range g.words {
		root.live = append(root.live, word{i, math.MaxUint64 >> max(64*(i+1)-len(g.placements), 0)})
	}
	for i := range g.cells {
		root.open = append(root.open, uint16(i))
	}
	for _, kind := range g.problem.Kinds {
		root.missing += kind.Min
	}
	t := &tree{grid: g, nodes: []*node{root}, steps: g.steps}
	// The root is expanded again and again, and must be the same each time: its dead cells go now.
	t.tightestCell(root)
	return t
}

func (t *tree) Spent() search.Effort { return search.Effort(t.steps) * stepEffort }

func (t *tree) Expand(rng *rand.Rand) (children int, solved bool) {
	n := t.nodes[t.depth]
	t.steps += 50
	if n.missing == 0 {
		return 0, true
	}
	scarcest, fewest := t.scarcestKind(n)
	if fewest == 0 {
		return 0, false
	}
	n.cell, n.children = t.tightestCell(n), n.children[:0]
	if n.budget < 0 {
		return 0, false
	}
	for _, w := range n.live {
		chosen := w.bits & t.ofKind[scarcest][w.index]
		if c := n.cell; c != nil {
			chosen = w.bits & t.covering[0][c.at[0]][w.index] & t.covering[1][c.at[1]][w.index] & t.covering[2][c.at[2]][w.index]
		}
		for ; chosen != 0; chosen &= chosen - 1 {
			if i := 64*w.index + bits.TrailingZeros64(chosen); t.placements[i].excess <= n.budget {
				n.children = append(n.children, int32(i))
			}
		}
	}
	if rng != nil {
		rng.Shuffle(len(n.children), func(i, j int) { n.children[i], n.children[j] = n.children[j], n.children[i] })
	}
	if n.cell != nil && n.cell.weight <= n.budget {
		n.children = append(n.children, nothing)
	}
	return len(n.children), false
}

// scarcestKind returns the kind with the fewest placements of those that have copies left, and how many
// it has, or 0 if they are fewer than its copies.
func (t *tree) scarcestKind(n *node) (scarcest, fewest int) {
	fewest = math.MaxInt
	for k, kind := range t.problem.Kinds {
		left, placements := kind.Min-int(n.copies[k]), 0
		if left == 0 {
			continue
		}
		t.steps += len(n.live)
		for _, w := range n.live {
			placements += bits.OnesCount64(w.bits & t.ofKind[k][w.index])
		}
		if placements < left {
			return k, 0
		}
		if placements < fewest {
			scarcest, fewest = k, placements
		}
	}
	return scarcest, fewest
}

// tightestCell gives up the cells that nothing covers, and returns the one to branch on, if any is left.
// That has the fewest placements. If it may be wasted, it counts as having more, the less it weighs.
func (t *tree) tightestCell(n *node) (tightest *cell) {
	least, open := math.Inf(1), n.open[:0]
	for i, index := range n.open {
		c := &t.cells[index]
		xs, ys, zs := t.covering[0][c.at[0]], t.covering[1][c.at[1]], t.covering[2][c.at[2]]
		factor := max(1, n.budget/c.weight)
		enough, placements := int(min(least/factor, maxPlacements)), 0
		for _, w := range n.live {
			t.steps++
			placements += bits.OnesCount64(w.bits & xs[w.index] & ys[w.index] & zs[w.index])
			if placements > enough {
				break
			}
		}
		t.steps += 4
		if placements == 0 {
			n.budget -= c.weight
			if n.budget < 0 {
				open = append(open, n.open[i+1:]...)
				break
			}
			continue
		}
		open = append(open, index)
		if score := float64(placements) * factor; score < least {
			tightest, least = c, score
		}
	}
	n.open = open
	return tightest
}

func (t *tree) Down(child int) {
	from := t.nodes[t.depth]
	t.depth++
	if t.depth == len(t.nodes) {
		t.nodes = append(t.nodes, new(node))
	}
	n := t.nodes[t.depth]
	*n = node{
		laid: int(from.children[child]), live: n.live[:0], open: n.open[:0], children: n.children,
		budget: from.budget, copies: from.copies, missing: from.missing,
	}
	t.steps += 3*len(from.live) + len(from.open)
	if n.laid == nothing {
		at := from.cell.at
		n.open = append(n.open, from.open...)
		t.clear(n, from, cuboid{{at[0], at[0] + 1}, {at[1], at[1] + 1}, {at[2], at[2] + 1}}, nil)
		return
	}
	p := &t.placements[n.laid]
	n.budget -= p.excess
	n.copies[p.kind]++
	n.missing--
	var spent bitset
	if int(n.copies[p.kind]) == t.problem.Kinds[p.kind].Min {
		spent = t.ofKind[p.kind]
	} else if from.cell == nil {
		// Copies are alike, so the placements that were tried for this one need not be for the next.
		spent = make(bitset, t.words)
		for _, tried := range from.children[:child] {
			spent.add(int(tried))
		}
	}
	t.clear(n, from, p.cuboid, spent)
	x, y, z := p.cuboid[0], p.cuboid[1], p.cuboid[2]
	for _, index := range from.open {
		if at := t.cells[index].at; at[0]-x.lo >= x.hi-x.lo || at[1]-y.lo >= y.hi-y.lo || at[2]-z.lo >= z.hi-z.lo {
			n.open = append(n.open, index)
		}
	}
}

// clear gives a node its parent's placements, less those that reach into a cuboid and any that are spent.
func (t *tree) clear(n, from *node, c cuboid, spent bitset) {
	for _, w := range from.live {
		lost := w.bits
		for axis, s := range c {
			lost &= t.startBefore[axis][s.hi][w.index] & t.endAfter[axis][s.lo][w.index]
		}
		if spent != nil {
			lost |= spent[w.index]
		}
		w.bits &^= lost
		if w.bits != 0 {
			n.live = append(n.live, w)
		}
	}
}

func (t *tree) Up() { t.depth-- }

func (t *tree) Layout() (layout ortho.Layout) {
	for _, n := range t.nodes[:t.depth+1] {
		if n.laid == nothing {
			continue
		}
		p := t.placements[n.laid]
		placed := ortho.Placed{Kind: p.kind}
		for axis, s := range p.cuboid {
			placed.At[axis], placed.Size[axis] = t.positions[axis][s.lo], t.positions[axis][s.hi]-t.positions[axis][s.lo]
		}
		layout = append(layout, placed)
	}
	return layout
}
