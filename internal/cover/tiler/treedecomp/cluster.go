package treedecomp

import (
	"cmp"
	"math"
)

// A cluster is some cells, and the ways to cover them.
type cluster struct {
	edge      []crossing // in order of placement
	ways      []way
	least     float64 // of the ways' reduced costs
	neighbors []*cluster
	into      *cluster // the one that it has become part of, or nil
	making    bool     // a thread is working out its edge and ways
}

// A crossing is a placement that covers that many of a cluster's cells.
type crossing struct {
	placement, cells int32
	paid             bool // its first cell is one of them, so the ways' costs include it
}

// A way covers each cell of a cluster once.
type way struct {
	laid    set // the placements of the edge that it lays
	reduced float64
	cost    int64
	step    step
}

func byCost(a, b way) int { return cmp.Compare(a.cost, b.cost) }

// bytes estimates the memory of a cluster, with room for garbage.
func (c *cluster) bytes() int64 {
	const clusterBytes, crossingBytes, wayBytes = 400, 24, 80
	return int64(clusterBytes + crossingBytes*len(c.edge) + wayBytes*len(c.ways))
}

// latest returns the cluster that has c's cells now.
func (c *cluster) latest() *cluster {
	for ; c.into != nil; c = c.into {
		if c.into.into != nil {
			c.into = c.into.into
		}
	}
	return c
}

// settle finds the least of a new cluster's ways, and rules out what none of them lays.
func (s *solver) settle(c *cluster) {
	c.least = math.Inf(1)
	var laid set
	for i := range c.ways {
		if w := &c.ways[i]; w.reduced < c.least {
			c.least = w.reduced
		}
		laid = laid.union(c.ways[i].laid)
	}
	for i, e := range c.edge {
		if !laid.has(i) {
			s.ruleOut(e.placement)
		}
	}
	s.held.Add(c.bytes())
}

// weight returns that of the placements in an edge.
func (s *solver) weight(edge []crossing) (sum float32) {
	for _, e := range edge {
		if !s.isRuledOut(e.placement) {
			sum += s.kind(e.placement).weight
		}
	}
	return sum
}

// turn ranks the join of two clusters, the lowest first, by the weight of the edge that it leaves. Half of the
// heavier old edge is taken off, a rough choice which favours growing one large cluster.
func (s *solver) turn(a, b []crossing) float64 {
	first, second := s.weight(a), s.weight(b)
	after := first + second
	for i, j := 0, 0; i < len(a) && j < len(b); {
		switch placement := a[i].placement; {
		case placement < b[j].placement:
			i++
		case placement > b[j].placement:
			j++
		default:
			if k := s.kind(placement); !s.isRuledOut(placement) {
				after -= k.weight
				if a[i].cells+b[j].cells == k.area {
					after -= k.weight
				}
			}
			i, j = i+1, j+1
		}
	}
	return float64(after - max(first, second)/2)
}
