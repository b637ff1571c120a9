package cluster

import (
	"slices"

	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/search"
)

// A placement is a cell of the mat and a pose, for a held cluster.
type placement struct {
	cluster, origin int32
	pose            jigsaw.Pose
}

// A merger joins clusters that share no block of two by two, as happens when many tiles are lost.
// Every join between them, direct or through a loose tile, is a vote for a placement, and chance joins
// seldom agree.
type merger struct {
	*table
	clusters []cluster // nil once taken
	owners   []owner   // by tile
	votes    map[placement]tally
	likely   []placement // those with more than one vote
}

// A tally counts votes. Each side of a tile on the mat is one voter.
type tally struct{ votes, lastVoter int }

type owner struct{ cluster, member int32 }

// Rough choices, between clusters that stay apart and clusters that are wrongly joined.
const (
	// A cluster absorbs others unless they come to only a part in crumbs of its size. So few are more
	// cheaply anchored one by one.
	crumbs = 16
	// maxBridges is the most loose pieces to a label at which votes through them mean anything.
	maxBridges = 8
	// These scale the table's daring: for sprouting, which is tried on every cell, and for a placement
	// that has only two votes.
	sproutDaring, twoVoteDaring = 0.25, 2
)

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
		if len(c) > 0 && waiting-len(c) > len(c)/crumbs && t.going() {
			c = m.absorbInto(int32(i))
			t.hold(c, held)
		}
		clusters[i] = nil
		if len(c) > 0 {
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
	m.votes, m.likely = map[placement]tally{}, nil
	m.place(placement{cluster: first, origin: m.board})
	for counted := 0; counted < len(m.laid) && m.going(); {
		m.grow(0)
		for ; counted < len(m.laid) && m.going(); counted++ {
			cell := m.laid[counted]
			// A false block of two by two takes three pieces that each join the last, and a fourth join.
			k := m.perLabel()
			if falseBlocks := k * k * k * m.index.chance; falseBlocks < sproutDaring*m.daring {
				m.sprout(cell)
				m.grow(0)
			}
			for side := range 4 {
				voter := 4*counted + side + 1
				m.vote(voter, cell, side, m.perLabel() < maxBridges)
			}
		}
		m.placeSurest()
	}
	return m.pickUp()
}

// vote counts a vote for each placement that joins a side of a cell: directly or, if it may bridge,
// through one loose tile.
func (m *merger) vote(voter int, cell int32, side int, mayBridge bool) {
	next, label := m.next(cell, side), m.shows[cell][side]
	if m.filled(next) || label == m.Rim || m.Mate[label] <= jigsaw.Unknown {
		return
	}
	for _, e := range some(m.rng, m.index.with(m.Mate[label]), maxCandidates) {
		p := e.piece.in(jigsaw.Pose(jigsaw.Opposite(side)))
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
			m.voteFor(voter, o, p, next)
		}
	}
}

// voteFor counts a vote for the placement that lays a member of a cluster on a cell, as a given piece.
func (m *merger) voteFor(voter int, o owner, p piece, cell int32) {
	b, member := placement{cluster: o.cluster}, m.clusters[o.cluster][o.member]
	if !member.exposed {
		return
	}
	for member.piece.in(b.pose) != p {
		b.pose++
	}
	member = member.in(b.pose)
	b.origin = m.onMat(cell, -member.x, -member.y)
	old := m.votes[b]
	if old.lastVoter == voter {
		return
	}
	m.votes[b] = tally{old.votes + 1, voter}
	if old.votes > 0 {
		m.likely = append(m.likely, b)
	}
}

// placeSurest takes the placements that three joins confirm or, failing any, one that two do.
func (m *merger) placeSurest() {
	slices.SortStableFunc(m.likely, func(a, b placement) int { return m.votes[b].votes - m.votes[a].votes })
	before := len(m.laid)
	m.likely = slices.DeleteFunc(m.likely, func(b placement) bool {
		evidence := m.evidenceOf(b)
		if evidence > confirmed {
			m.place(b)
		}
		return evidence != confirmed
	})
	if len(m.laid) > before || len(m.likely) == 0 {
		return
	}
	if m.rng.Float64() < twoVoteDaring*m.daring/float64(len(m.likely)) {
		m.place(m.likely[m.rng.IntN(len(m.likely))])
	}
}

// evidenceOf weighs a placement's votes against its overlaps and clashes.
func (m *merger) evidenceOf(b placement) (sum int) {
	if m.clusters[b.cluster] == nil {
		return 0
	}
	overlaps, votes := 0, m.votes[b].votes
	for _, member := range m.clusters[b.cluster] {
		member = member.in(b.pose)
		if !m.going() || overlaps > votes {
			return 0
		}
		if cell := m.onMat(b.origin, member.x, member.y); m.filled(cell) {
			sum, overlaps = sum+clash, overlaps+1
		} else if member.exposed {
			sum += min(m.evidence(m.siteOf(cell), member.piece), 0)
		}
	}
	return sum + votes*joined
}

func (m *merger) place(b placement) {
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
