package bestfit

import (
	"cmp"
	"math"
	"slices"

	"github.com/inlay/inlay/internal/search"
)

// A greedy is one pass of best fit: the lowest gap takes the best of a few shapes that the tree
// proposes. Its skyline is a linked list with a heap, so a piece takes about logarithmic time.
type greedy struct {
	job   *job
	tree  *tree
	nodes [][2]int32 // of each lot's shapes, counted from 1
	style style
	left  []int32
	// pieces and area are those that are left.
	pieces, area float64
	moves        []move

	links []link
	queue []queued
}

// A link is a segment of the skyline. One that has been replaced has no width.
type link struct {
	x, y, w    int64
	prev, next int32
}

type queued struct{ y, link int32 }

func newGreedy(j *job, view int) *greedy {
	g := &greedy{job: j, tree: newTree(j.views[view].shapes), nodes: make([][2]int32, len(j.lots))}
	for i, n := range g.tree.nodes {
		g.nodes[n.lot] = [2]int32{int32(i + 1), g.nodes[n.lot][0]}
	}
	return g
}

const (
	nodeEffort  search.Effort = 9
	pieceEffort search.Effort = 200
)

// pass goes on from some moves: it fills the holes under them, smallest first, and then the rest.
func (g *greedy) pass(run search.Run, s style, prices []float64, start []move) ([]move, search.Effort) {
	g.style, g.left, g.tree.steps = s, g.job.left(start), 0
	g.pieces, g.area = 0, 0
	for i, l := range g.job.lots {
		g.pieces += float64(g.left[i])
		g.area += float64(g.left[i]) * float64(l.area)
	}
	g.tree.stock(0, len(g.tree.nodes), prices, g.left)
	v := g.job.views[s.view]
	g.moves = append(make([]move, 0, min(g.job.pieces, 1<<20)), start...)
	var holes []hole
	sky := floor(0, 0, v.w, v.h)
	for _, m := range start {
		sky = sky.cover(m, func(h hole) { holes = append(holes, h) })
	}
	slices.SortFunc(holes, func(a, b hole) int { return cmp.Compare(a.w*a.h, b.w*b.h) })
	for _, h := range holes {
		g.fill(run, floor(h.x, h.y, h.w, h.y+h.h))
	}
	g.fill(run, sky)
	return g.moves, search.Effort(g.tree.steps)*nodeEffort + search.Effort(len(g.moves)+len(g.left))*pieceEffort
}

// bytesPerMove is about what a piece takes, as a move and in the layout that is made of it.
const bytesPerMove = 128

// stepsPerLook is how many gaps or states are taken between looks at whether the run has ended.
const stepsPerLook = 256

func (g *greedy) fill(run search.Run, sky skyline) {
	ceiling := sky[0].y
	g.links, g.queue = g.links[:0], g.queue[:0]
	for i, s := range sky {
		g.links = append(g.links, link{x: s.x, y: s.y, prev: int32(i - 1), next: int32(i + 1)})
		if i > 0 && i+1 < len(sky) {
			g.links[i].w = sky[i+1].x - s.x
			g.push(int32(i))
		}
	}
	for step := 1; len(g.queue) > 0 && g.pieces > 0; step++ {
		if step%stepsPerLook == 0 && (run.Err() != nil || int64(len(g.moves))*bytesPerMove > run.Memory) {
			return
		}
		next := g.pop()
		at := g.links[next.link]
		if at.w == 0 || at.y != int64(next.y) {
			continue
		}
		if at.y == ceiling {
			return
		}
		here := gap{at.w, g.links[at.prev].y - at.y, g.links[at.next].y - at.y, ceiling - at.y}
		best := g.choose(here)
		if best.node == nil {
			g.lift(next.link, at.y+here.depth())
			continue
		}
		m := move{best.node.shape(), at.x, at.y}
		if m.w < at.w {
			rest := link{x: at.x + m.w, y: at.y, w: at.w - m.w, prev: next.link, next: at.next}
			if best.atRight {
				m.x = at.x + rest.w
				rest.x, rest.prev, rest.next = at.x, at.prev, next.link
			}
			added := int32(len(g.links))
			g.links = append(g.links, rest)
			g.links[rest.prev].next, g.links[rest.next].prev = added, added
			g.links[next.link].x, g.links[next.link].w = m.x, m.w
			g.push(added)
		}
		g.lift(next.link, at.y+m.h)
		g.take(m)
	}
}

// lift sets a link's height, and lets it take in any neighbour that is then level.
func (g *greedy) lift(i int32, y int64) {
	at := &g.links[i]
	at.y = y
	if prev := &g.links[at.prev]; prev.y == y && prev.w > 0 {
		at.x, at.w, at.prev, prev.w = prev.x, at.w+prev.w, prev.prev, 0
		g.links[at.prev].next = i
	}
	if next := &g.links[at.next]; next.y == y && next.w > 0 {
		at.w, at.next, next.w = at.w+next.w, next.next, 0
		g.links[at.next].prev = i
	}
	g.push(i)
}

func (g *greedy) take(m move) {
	g.moves = append(g.moves, m)
	g.pieces--
	g.area -= float64(m.w * m.h)
	g.left[m.lot]--
	if g.left[m.lot] > 0 {
		return
	}
	for _, at := range g.nodes[m.lot] {
		if at > 0 {
			g.tree.remove(0, len(g.tree.nodes), int(at-1))
		}
	}
}

// A choice is a shape for a gap, and its price less its cost.
type choice struct {
	node    *node
	atRight bool
	score   float64
}

// choose returns the best shape for a gap, or none if the gap is better given up.
func (g *greedy) choose(here gap) choice {
	root := g.tree.root()
	typical := max(g.area/g.pieces, 1)
	judge := g.style.judge(typical)
	judge.narrowest, judge.lowest = int64(root.minW), int64(root.minH)
	best, tallest := choice{score: math.Inf(-1)}, here.room
	consider := func(n *node) {
		if n == nil || n == best.node {
			return
		}
		cost, atRight := judge.cost(here, n.shape())
		if score := float64(n.price) - cost; score > best.score {
			best = choice{n, atRight, score}
		}
	}
	first := g.tree.dearest(here.w, tallest, g.style.hasty)
	if first == nil {
		return best
	}
	// Where a much dearer piece waits for a wider gap, this one is made level with its neighbour.
	leader := g.tree.glance(0, math.MaxInt32, 0, tallest, float64(first.price))
	if leader != nil && float64(leader.price-first.price) > levelling*float64(leader.w)*float64(min(here.depth(), judge.lowest)) {
		tallest = here.depth()
		first = g.tree.dearest(here.w, tallest, g.style.hasty)
		if first == nil {
			return best
		}
	}
	consider(first)
	// The other shapes to consider are the dearest that leave room for another, that fill the gap's
	// width, and that end level with a neighbour or the ceiling: each closely, and roughly.
	if judge.narrowest < here.w && int64(first.w) > here.w-judge.narrowest {
		consider(g.tree.glance(0, here.w-judge.narrowest, 0, tallest, best.score))
	}
	side, last := math.Sqrt(typical), int64(-1)
	for _, tolerance := range tolerances {
		off := int64(tolerance * side)
		if off == last || g.style.hasty {
			break
		}
		last = off
		consider(g.tree.glance(here.w-off, here.w, 0, tallest, best.score))
		for _, level := range [2]int64{here.left, here.right} {
			if level <= tallest {
				consider(g.tree.glance(0, here.w, level-off, min(level+off, tallest), best.score))
			}
		}
	}
	return best
}

// levelling is what it wastes to make a level place for a piece, in strips as wide as that piece and as
// high as the lowest.
const levelling = 1.3

// tolerances are how far off a close fit and a rough one may be, as shares of a typical side.
var tolerances = [2]float64{0.0017, 0.023}

func (g *greedy) push(link int32) {
	entry, i := queued{int32(g.links[link].y), link}, len(g.queue)
	g.queue = append(g.queue, entry)
	for ; i > 0 && g.queue[(i-1)/2].y > entry.y; i = (i - 1) / 2 {
		g.queue[i] = g.queue[(i-1)/2]
	}
	g.queue[i] = entry
}

func (g *greedy) pop() queued {
	n := len(g.queue) - 1
	lowest, last, i := g.queue[0], g.queue[n], 0
	for child := 1; child < n; child = 2*i + 1 {
		if g.queue[child+1].y < g.queue[child].y {
			child++
		}
		if g.queue[child].y >= last.y {
			break
		}
		g.queue[i], i = g.queue[child], child
	}
	g.queue[i] = last
	g.queue = g.queue[:n]
	return lowest
}
