package cluster

import (
	"math"
	"slices"

	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// A cluster may have some wrong members, so its place need not suit them all. Rough choices: more
// tolerance misses fewer true places, and gives up later on the false ones.
const (
	// maxOverhang is how far members may stick out beyond the board.
	maxOverhang = 8
	// One member, and one more in every homelessEvery, may find no empty cell. Each counts as two clashes.
	homelessEvery    = 6
	homelessEvidence = 2 * clash
	// outlineSample is how many members of each sort stand for a cluster while its place is sought.
	outlineSample = 64
)

// anchor lays a cluster where its outline best suits the rim and the tiles on the board.
func (t *table) anchor(c cluster, empty []int32) {
	outline := t.outline(c)
	var (
		bestPose  jigsaw.Pose
		bestShift puzzle.Cell
		most      = math.MinInt
		ties      int
	)
	turned := make(cluster, len(outline))
	for pose := range t.poses {
		for i, m := range outline {
			turned[i] = m.in(pose)
		}
		low, high := turned.bounds()
		// Two members take turns to lie on each empty cell, in case one of them is wrong.
		for _, pivot := range turned[max(len(turned)-2, 0):] {
			for i := 0; i < len(empty) && t.going(); i++ {
				at := t.Cells[empty[i]]
				shift := puzzle.Cell{X: at.X - int(pivot.x), Y: at.Y - int(pivot.y)}
				overhang := max(t.low.X-low.X-shift.X, t.low.Y-low.Y-shift.Y, high.X+shift.X-t.high.X, high.Y+shift.Y-t.high.Y)
				if overhang > maxOverhang {
					continue
				}
				score := t.placeScore(turned, shift)
				if score > most {
					most, ties = score, 0
				}
				if score == most {
					ties++
					if t.rng.IntN(ties) == 0 { // each of the ties is as likely to stay
						bestPose, bestShift = pose, shift
					}
				}
			}
		}
	}
	for i := 0; i < len(c) && most > math.MinInt && t.going(); i++ {
		m := c[i].in(bestPose)
		if cell := t.CellAt(grid.Add(m.at(), bestShift)); t.empty(cell) {
			t.lay(cell, m.piece)
		}
	}
}

// outline returns a sample of the members that are furthest out each way, have a rim side, or are exposed.
func (t *table) outline(c cluster) (sample cluster) {
	low, high := c.bounds()
	var sorts [6]cluster
	for _, m := range c {
		if at := m.at(); m.exposed {
			hasRim := slices.Contains(t.tiles[m.piece.tile()].sides[:], t.Rim)
			i := slices.Index([]bool{at.X == low.X, at.X == high.X, at.Y == low.Y, at.Y == high.Y, hasRim, true}, true)
			sorts[i] = append(sorts[i], m)
		}
	}
	for _, members := range sorts {
		shuffle(t.rng, members)
		sample = append(sample, members[:min(len(members), outlineSample)]...)
	}
	shuffle(t.rng, sample)
	return sample
}

// placeScore returns the evidence for an outline at a place. It gives up, with math.MinInt, as soon
// as too many members have no room.
func (t *table) placeScore(outline cluster, shift puzzle.Cell) (score int) {
	homeless := 0
	for i, m := range outline {
		t.work++
		if cell := t.CellAt(grid.Add(m.at(), shift)); t.empty(cell) {
			score += t.evidence(t.siteOf(cell), m.piece)
			continue
		}
		score += homelessEvidence
		homeless++
		if homeless > 1+i/homelessEvery {
			return math.MinInt
		}
	}
	return score
}

func (c cluster) bounds() (low, high puzzle.Cell) {
	low, high = c[0].at(), c[0].at()
	for _, m := range c {
		low, high = widen(low, high, m.at())
	}
	return low, high
}

// widen returns the corners of the least box that holds another and a cell.
func widen(low, high, c puzzle.Cell) (_, _ puzzle.Cell) {
	return puzzle.Cell{X: min(low.X, c.X), Y: min(low.Y, c.Y)}, puzzle.Cell{X: max(high.X, c.X), Y: max(high.Y, c.Y)}
}
