// Package bipartite finds maximum matchings, and the vertex covers that prove them so.
package bipartite

import (
	"context"
	"math"
	"slices"
)

const (
	// None is the mate of a free vertex.
	None = -1
	// pollEvery is how many vertices are visited between looks at the context.
	pollEvery = 1 << 10
)

// A Graph is bipartite. The neighbours of the left vertex v are edges[starts[v]:starts[v+1]].
type Graph struct {
	starts, edges []int32
	rights        int
}

// New returns a graph with no vertices.
func New() *Graph { return &Graph{starts: []int32{0}} }

// AddEdge joins the next left vertex to a right one.
func (g *Graph) AddEdge(right int32) { g.edges = append(g.edges, right) }

// EndVertex makes a left vertex of the edges added since the last one, or drops them.
func (g *Graph) EndVertex(keep bool) {
	if keep {
		g.starts = append(g.starts, int32(len(g.edges)))
	}
	g.edges = g.edges[:g.starts[len(g.starts)-1]]
}

// KeepRight drops the edges of the right vertices that fail a test.
func (g *Graph) KeepRight(test func(int32) bool) {
	kept, from := g.edges[:0], int32(0)
	for v, to := range g.starts {
		for _, right := range g.edges[from:to] {
			if test(right) {
				kept = append(kept, right)
			}
		}
		g.starts[v], from = int32(len(kept)), to
	}
	g.edges = kept
}

func (g *Graph) lefts() int { return len(g.starts) - 1 }

func (g *Graph) neighbors(v int32) []int32 { return g.edges[g.starts[v]:g.starts[v+1]] }

// reversed returns the graph with its sides swapped.
func (g *Graph) reversed(ctx context.Context) *Graph {
	r := &Graph{starts: make([]int32, g.rights+1), edges: make([]int32, len(g.edges)), rights: g.lefts()}
	for _, right := range g.edges {
		r.starts[right]++
	}
	for i := range g.rights {
		r.starts[i+1] += r.starts[i]
	}
	for v := int32(g.lefts()) - 1; v >= 0 && (v%pollEvery != 0 || ctx.Err() == nil); v-- {
		for _, right := range g.neighbors(v) {
			r.starts[right]--
			r.edges[r.starts[right]] = v
		}
	}
	return r
}

// far is the distance of a vertex from which no alternating path leads to a free one.
const far = math.MaxInt32 - 1

// A matching grows by the push-relabel method: a free left vertex takes the neighbour that seems
// nearest to a free right vertex, and so may free another. In noise the last augmenting paths are
// long and of many lengths, and Hopcroft and Karp's method searches the whole graph for each length.
type matching struct {
	*Graph
	back *Graph
	// The mates of the left and of the right vertices.
	rightOf, leftOf []int32
	// distance is at most the number of pairs on an alternating path from a right vertex to a free one.
	distance []int32
	queue    []int32
}

// Match returns the mate of each of so many right vertices under a maximum matching. It also tells the
// right vertices of a smallest vertex cover: those from which no alternating path leads to a free
// right vertex. If ctx ends first, the matching may be smaller and the cover means nothing.
func (g *Graph) Match(ctx context.Context, rights int) (mates []int32, covered []bool) {
	g.rights = rights
	m := matching{
		Graph: g, back: g.reversed(ctx), distance: make([]int32, g.rights),
		rightOf: slices.Repeat([]int32{None}, g.lefts()), leftOf: slices.Repeat([]int32{None}, g.rights),
	}
	free := make([]int32, g.lefts())
	for v := range free {
		free[v] = int32(v)
	}
	for work := 0; len(free) > 0 && ctx.Err() == nil; {
		freed := free[:0]
		for i, v := range free {
			if i%pollEvery == 0 && ctx.Err() != nil {
				break
			}
			work += len(g.neighbors(v))
			if loser := m.push(v); loser != None {
				freed = append(freed, loser)
			}
		}
		if free = freed; work > len(g.edges) || len(free) == 0 {
			m.measure(ctx)
			work = 0
		}
	}
	covered = make([]bool, g.rights)
	for right, distance := range m.distance {
		covered[right] = distance == far
	}
	return m.leftOf, covered
}

// push matches a free left vertex, unless it is of no use, and returns the one that this frees.
func (m *matching) push(v int32) (loser int32) {
	nearest, least, second := int32(None), int32(far), int32(far)
	for _, right := range m.neighbors(v) {
		if d := m.distance[right]; d < least {
			nearest, least, second = right, d, least
		} else {
			second = min(second, d)
		}
	}
	if nearest == None {
		return None
	}
	if loser = m.leftOf[nearest]; loser != None {
		m.rightOf[loser] = None
	}
	m.leftOf[nearest], m.rightOf[v], m.distance[nearest] = v, nearest, min(second+1, far)
	return loser
}

// measure makes the distances exact.
func (m *matching) measure(ctx context.Context) {
	m.queue = m.queue[:0]
	for right, v := range m.leftOf {
		if m.distance[right] = far; v == None {
			m.distance[right], m.queue = 0, append(m.queue, int32(right))
		}
	}
	for i := 0; i < len(m.queue) && (i%pollEvery != 0 || ctx.Err() == nil); i++ {
		from := m.queue[i]
		for _, v := range m.back.neighbors(from) {
			if right := m.rightOf[v]; right != None && m.distance[right] == far {
				m.distance[right], m.queue = m.distance[from]+1, append(m.queue, right)
			}
		}
	}
}
