package treedecomp

import (
	"slices"
	"sync"

	"github.com/inlay/inlay/internal/base/rank"
	"github.com/inlay/inlay/internal/search"
)

// lead is how far a thread may go past the latest turn so far, while another is in a join that may well
// lead to better ones. A rough choice.
const lead = 1

// A queue is some clusters, and the joins that they wait for. Any number of threads may drain it.
type queue struct {
	*solver
	lastTurn float64 // later joins are not made

	mu       sync.Mutex
	changed  sync.Cond
	clusters []*cluster
	pairs    rank.Queue[pair]
	least    float64 // the sum of the clusters' least reduced costs
	latest   float64 // of the turns so far
	joining  int
	// finished is set by the first thread to see the end. That may stop another in a join, which then gives up.
	finished bool
}

type pair struct {
	a, b *cluster
	turn float64
}

func (s *solver) newQueue(clusters []*cluster, lastTurn float64) *queue {
	q := &queue{solver: s, lastTurn: lastTurn, clusters: clusters}
	q.changed.L = &q.mu
	for _, c := range clusters {
		c.neighbors = c.neighbors[:0]
		q.least += c.least
	}
	return q
}

// left returns the clusters that are part of no other.
func (q *queue) left() []*cluster {
	return slices.DeleteFunc(q.clusters, func(c *cluster) bool { return c.into != nil })
}

// link makes two clusters neighbours, and queues their join.
func (q *queue) link(c, other *cluster) {
	if other == c || slices.Contains(c.neighbors, other) {
		return
	}
	c.neighbors = append(c.neighbors, other)
	if other.making { // its thread will do the rest
		return
	}
	other.neighbors = append(slices.DeleteFunc(other.neighbors, func(n *cluster) bool { return n.latest() == c }), c)
	if turn := q.turn(c.edge, other.edge); turn <= q.lastTurn {
		q.pairs.Push(pair{c, other, turn}, turn)
	}
	q.work.Spend(search.Effort(linkWork + crossingWork*(len(c.edge)+len(other.edge))))
}

// drain makes joins until none is left, no tiling is within the limit, or the search gives up.
func (q *queue) drain(run search.Run) {
	j := q.joiners.Get().(*joiner)
	defer q.joiners.Put(j)
	q.mu.Lock()
	defer q.mu.Unlock()
	for (q.pairs.Len() > 0 || q.joining > 0) && q.least <= q.Limit && !q.gaveUp.Load() {
		if q.pairs.Len() == 0 {
			q.changed.Wait()
			continue
		}
		switch p := q.pairs.Pop(); {
		case p.a.into != nil || p.b.into != nil:
		case q.joining > 0 && p.turn > q.latest+lead:
			q.pairs.Push(p, p.turn)
			q.changed.Wait()
		default:
			if q.joining == 0 {
				q.latest = max(q.latest, p.turn)
			}
			q.merge(run, j, p.a, p.b)
		}
	}
	q.finished = q.finished || !q.gaveUp.Load()
}

// merge puts one cluster in the place of two. It lets go of the lock while it joins them.
func (q *queue) merge(run search.Run, j *joiner, a, b *cluster) {
	c, limit := &cluster{making: true}, q.Limit-(q.least-a.least-b.least) // what the others leave
	a.into, b.into = c, c
	q.joining++
	q.mu.Unlock()
	j.join(run, c, a, b, limit)
	q.settle(c)
	q.held.Add(-a.bytes() - b.bytes())
	q.mu.Lock()
	q.joining--
	q.changed.Broadcast()
	c.making, c.neighbors = false, make([]*cluster, 0, len(a.neighbors)+len(b.neighbors))
	q.clusters, q.least = append(q.clusters, c), q.least+c.least-a.least-b.least
	for _, old := range [...]*cluster{a, b} {
		for _, other := range old.neighbors {
			q.link(c, other.latest())
		}
		*old = cluster{into: old.into}
	}
}
