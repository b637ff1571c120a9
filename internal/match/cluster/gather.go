package cluster

import (
	"slices"

	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/puzzle"
)

// A cluster is pieces that belong together, wherever that is.
type cluster []member

type member struct {
	x, y  int32
	piece piece
	// exposed is set if a neighbour is missing, so that the member says something of the cluster's place.
	exposed bool
}

// in returns the member as it lies when its cluster takes a pose.
func (m member) in(pose jigsaw.Pose) member {
	if pose >= jigsaw.Mirrored {
		m.x = -m.x
	}
	for range pose & turnMask {
		m.x, m.y = -m.y, m.x
	}
	m.piece = m.piece.in(pose)
	return m
}

func (m member) at() puzzle.Cell { return puzzle.Cell{X: int(m.x), Y: int(m.y)} }

// Rough choices. More work finds and places more clusters, but delays the round.
const (
	// Finding clusters may take gatherWork for each loose tile, and for bonusTiles more.
	gatherWork, bonusTiles = 300, 1000
	// anchorWork limits the work of anchoring small clusters, each of which tries every empty cell. One
	// that fills over a part in largeCluster of those cells is anchored anyway.
	anchorWork, largeCluster = 4_000_000, 100
	// young is the size up to which a cluster may well be chance. One that took any risk until then is
	// believed only if it goes on to the size mature.
	young, mature = 10, 30
)

// gather grows clusters of at least some size from the loose tiles, and anchors them, the larger first.
func (t *table) gather(least int) {
	risky := t.findClusters(young, mature)
	careful := t.findClusters(0, least)
	clusters := t.merge(append(risky, careful...))
	empty := t.emptyCells()
	limit := t.work + anchorWork
	for _, c := range clusters {
		t.hold(c, nowhere)
		if t.going() && (t.work < limit || len(c) > len(empty)/largeCluster) {
			empty = slices.DeleteFunc(empty, t.filled)
			t.anchor(c, empty)
			t.grow(0)
		}
	}
}

// findClusters grows a cluster from each loose tile, and holds those of at least some size.
// See grow for rash.
func (t *table) findClusters(rash, least int) (clusters []cluster) {
	limit := t.work + gatherWork*uint64(t.loose+bonusTiles)
	for _, seed := range t.seeds() {
		if t.tiles[seed].cell == nowhere && t.going() && t.work < limit {
			c := t.clusterFrom(seed, rash)
			if len(c) >= least {
				clusters = append(clusters, c)
				t.hold(c, held)
			}
		}
	}
	return clusters
}

// hold marks a cluster's tiles as held, or as nowhere and so loose again.
func (t *table) hold(c cluster, where int32) {
	for i := 0; i < len(c) && t.going(); i++ {
		tile := c[i].piece.tile()
		t.tiles[tile].cell, t.taken[tile] = where, where == held
	}
	if where == held {
		t.loose -= len(c)
	} else {
		t.loose += len(c)
	}
}

// seeds returns the loose tiles in random order, but corners and then rim tiles first, since they
// have the fewest possible neighbours.
func (t *table) seeds() []int32 {
	var byRimSides [3][]int32
	for _, tile := range t.looseTiles() {
		n := 0
		for _, label := range t.tiles[tile].sides {
			if label == t.Rim && label != jigsaw.Unknown {
				n = min(n+1, 2)
			}
		}
		byRimSides[n] = append(byRimSides[n], tile)
	}
	for _, list := range byRimSides {
		shuffle(t.rng, list)
	}
	return slices.Concat(byRimSides[2], byRimSides[1], byRimSides[0])
}

// clusterFrom grows a cluster on the mat, and then leaves its tiles loose again.
func (t *table) clusterFrom(seed int32, rash int) cluster {
	t.put(t.board, pieceOf(seed, 0))
	t.laid = append(t.laid, t.board)
	t.sprout(t.board)
	t.grow(rash)
	return t.pickUp()
}

// pickUp clears the mat, and returns the trusted tiles among those linked to the first that was laid.
func (t *table) pickUp() cluster {
	if t.stopped {
		return nil
	}
	origin := t.laid[0]
	cells, all := []int32{origin}, cluster{{}}
	t.marked[origin] = true
	for i := 0; i < len(cells) && t.going(); i++ {
		for side, step := range [4][2]int32{{0, -1}, {1, 0}, {0, 1}, {-1, 0}} {
			if next := t.next(cells[i], side); t.filled(next) && !t.marked[next] {
				t.marked[next] = true
				cells = append(cells, next)
				all = append(all, member{x: all[i].x + step[0], y: all[i].y + step[1]})
			}
		}
	}
	t.peel(cells)
	kept := all[:0]
	for i, cell := range cells {
		if m := all[i]; t.going() && t.filled(cell) {
			m.piece = t.on[cell]
			for side := range 4 {
				m.exposed = m.exposed || t.empty(t.next(cell, side))
			}
			kept = append(kept, m)
		}
	}
	for i := 0; i < len(t.laid) && t.going(); i++ {
		t.marked[t.laid[i]] = false
		t.lift(t.laid[i])
	}
	t.laid = t.laid[:0]
	return kept
}
