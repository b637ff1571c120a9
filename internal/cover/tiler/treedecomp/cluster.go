package treedecomp

import (
	"cmp"
	"iter"
	"math"
)

// A cluster is some cells, and the ways to cover them.
type cluster struct {
	edge      []crossing // in order of placement
	ways      []way
	least     float64 // of the ways' reduced costs
	neighbors []*cluster
	joined    bool
}

// A crossing is a placement that covers that many of a cluster's cells.
type crossing struct{ placement, cells int32 }

// A way covers each cell of a cluster once.
type way struct {
	laid    set // the placements of the edge that it lays
	reduced float64
	cost    int64
	step    int32 // or leaf, if no tile starts in the cluster
}

func byCost(a, b way) int { return cmp.Compare(a.cost, b.cost) }

// settle counts the least of a new cluster's ways, and rules out what none of them lays.
func (s *solver) settle(c *cluster) {
	c.least = math.Inf(1)
	var laid set
	for i := range c.ways {
		c.least, laid = min(c.least, c.ways[i].reduced), laid.union(c.ways[i].laid)
	}
	s.least += c.least
	for i, e := range c.edge {
		if laid[i/64]>>(i%64)&1 == 0 {
			s.placements[e.placement].ruledOut = true
		}
	}
}

// absent is the place of a placement that is not in an edge.
const absent = -1

// zip yields each placement of two edges that is not ruled out, and its place in each.
func (s *solver) zip(a, b []crossing) iter.Seq2[crossing, [2]int] {
	return func(yield func(crossing, [2]int) bool) {
		for i, j := 0, 0; i < len(a) || j < len(b); {
			inA := j == len(b) || i < len(a) && a[i].placement <= b[j].placement
			inB := i == len(a) || j < len(b) && b[j].placement <= a[i].placement
			both, places := crossing{}, [2]int{absent, absent}
			if inA {
				both, places[0] = a[i], i
				i++
			}
			if inB {
				both, places[1] = crossing{b[j].placement, both.cells + b[j].cells}, j
				j++
			}
			if !s.placements[both.placement].ruledOut && !yield(both, places) {
				return
			}
		}
	}
}

// turn ranks the join of two clusters, the lowest first, by the edge that it leaves. Half of the longer
// old edge is taken off, which favours growing one large cluster. Both weights are rough choices.
func (s *solver) turn(a, b *cluster) float64 {
	var after float64
	var before [2]float64
	for e, places := range s.zip(a.edge, b.edge) {
		if area := s.placements[e.placement].area; area > 1 {
			w := 1 / math.Sqrt(float64(area)) // large placements exclude one another, so each adds fewer ways
			if e.cells < area {
				after += w
			}
			for side, place := range places {
				if place != absent {
					before[side] += w
				}
			}
		}
	}
	return after - max(before[0], before[1])/2
}
