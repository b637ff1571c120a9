package cluster

import (
	"slices"

	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/search"
)

// A berth is a place on the mat for a held cluster.
type berth struct {
	cluster, origin int32
	pose            jigsaw.Pose
}

// A merger joins clusters that share no block of two by two, as happens when many tiles are lost.
// Every join between them, direct or through a loose tile, is a vote for a berth, and chance joins
// seldom agree.
type merger struct {
	*table
	clusters []cluster // nil once taken
	owners   []owner   // by tile
	votes    map[berth]tally
	likely   []berth
}

// A tally counts votes. Each side of a tile on the mat is one voter.
type tally struct{ votes, lastVoter int }

type owner struct{ cluster, member int32 }

// merge returns held clusters, largest first, with those that belong together made one.
func (t *table) merge(clusters []cluster) (merged []cluster) {
	sortBySize(clusters)
	if t.run.Off(search.ClusterMerging) {
		return clusters
	}
	defer t.run.Begin(search.ClusterMerging).End()
	m := merger{table: t, clusters: clusters, owners: make([]owner, len(t.tiles))}
	waiting := 0
	for i, c := range clusters {
		waiting += len(c)
		for k := 0; k < len(c) && t.going(); k++ {
			m.owners[c[k].piece.tile()] = owner{int32(i), int32(k)}
		}
	}
	for i, c := range clusters {
		// Crumbs are more cheaply anchored one by one.
		if len(c) > 0 && waiting-len(c) > len(c)/16 && t.going() {
			c = m.absorbInto(int32(i))
			t.hold(c, held)
		}
		if clusters[i] = nil; len(c) > 0 {
			merged = append(merged, c)
		}
	}
	sortBySize(merged)
	return merged
}

func sortBySize[S ~[]T, T any](lists []S) {
	slices.SortStableFunc(lists, func(a, b S) int { return len(b) - len(a) })
}

// absorbInto lays a cluster on the mat, adds all the clusters and tiles that it can, and returns the result.
func (m *merger) absorbInto(first int32) cluster {
	m.votes, m.likely = map[berth]tally{}, nil
	m.moor(berth{cluster: first, origin: m.board})
	for counted := 0; counted < len(m.laid) && m.going(); {
		m.grow(0)
		for ; counted < len(m.laid) && m.going(); counted++ {
			cell := m.laid[counted]
			if k := m.perLabel(); k*k*k*m.index.chance < m.daring/4 {
				m.sprout(cell)
				m.grow(0)
			}
			for side := range 4 {
				m.vote(4*counted+side+1, cell, side, m.perLabel() < maxBridges)
			}
		}
		m.moorSurest()
	}
	return m.pickUp()
}

// maxBridges is the most loose pieces to a label at which votes through them mean anything.
const maxBridges = 8

// vote counts a vote for each berth that joins a side of a cell.
func (m *merger) vote(voter int, cell int32, side int, mayBridge bool) {
	next, label := m.next(cell, side), m.shows[cell][side]
	if m.filled(next) || label == m.Rim || m.Mate[label] <= jigsaw.Unknown {
		return
	}
	for _, e := range some(m.rng, m.index.with(m.Mate[label]), maxCandidates) {
		p := e.piece.in(jigsaw.Pose(side ^ 2))
		if !m.going() || p.pose() >= m.poses {
			continue
		}
		switch where, o := m.tiles[p.tile()].cell, m.owners[p.tile()]; {
		case where == nowhere && mayBridge && m.evidence(m.siteOf(next), p) >= joined:
			m.put(next, p)
			for onward := range 4 {
				m.vote(voter, next, onward, false)
			}
			m.lift(next)
		case where == held && m.clusters[o.cluster] != nil:
			b, member := berth{cluster: o.cluster}, m.clusters[o.cluster][o.member]
			if !member.exposed {
				continue
			}
			for member.piece.in(b.pose) != p {
				b.pose++
			}
			member = member.in(b.pose)
			b.origin = m.onMat(next, -member.x, -member.y)
			if old := m.votes[b]; old.lastVoter != voter {
				if m.votes[b] = (tally{old.votes + 1, voter}); old.votes > 0 {
					m.likely = append(m.likely, b)
				}
			}
		}
	}
}

// moorSurest takes the berths that three joins confirm or, failing any, one that two do.
func (m *merger) moorSurest() {
	slices.SortStableFunc(m.likely, func(a, b berth) int { return m.votes[b].votes - m.votes[a].votes })
	before := len(m.laid)
	m.likely = slices.DeleteFunc(m.likely, func(b berth) bool {
		evidence := m.berthEvidence(b)
		if evidence > confirmed {
			m.moor(b)
		}
		return evidence != confirmed
	})
	if len(m.laid) == before && len(m.likely) > 0 && m.rng.Float64() < 2*m.daring/float64(len(m.likely)) {
		m.moor(m.likely[m.rng.IntN(len(m.likely))])
	}
}

func (m *merger) berthEvidence(b berth) (sum int) {
	if m.clusters[b.cluster] == nil {
		return 0
	}
	overlaps, votes := 0, m.votes[b].votes
	for _, member := range m.clusters[b.cluster] {
		member = member.in(b.pose)
		if cell := m.onMat(b.origin, member.x, member.y); !m.going() || overlaps > votes {
			return 0
		} else if m.filled(cell) {
			sum, overlaps = sum+clash, overlaps+1
		} else if member.exposed {
			sum += min(m.evidence(m.siteOf(cell), member.piece), 0)
		}
	}
	return sum + votes*joined
}

func (m *merger) moor(b berth) {
	c := m.clusters[b.cluster]
	m.clusters[b.cluster] = nil
	m.hold(c, nowhere)
	for i := 0; i < len(c) && m.going(); i++ {
		member := c[i].in(b.pose)
		if cell := m.onMat(b.origin, member.x, member.y); m.empty(cell) {
			m.lay(cell, member.piece)
		}
	}
}
