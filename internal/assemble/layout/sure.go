package layout

import (
	"math"

	"github.com/inlay/inlay/internal/base/rank"
	"github.com/inlay/inlay/internal/search"
)

const (
	// A seam is clear if it leads by this much, and by more the more pieces hang on it.
	clearLead       = 2
	clearLeadGrowth = 1.5 // for each factor of e in their number

	clearGainPerJoin = 2.5 // a long seam that is no better than chance may lead only because the true one is blocked

	wholeMargin = 2.5 // over the other proposals, in a whole puzzle

	plausibleSlack = 3.5 // below the lower quartile of the clear joins' gains
)

// isClear reports whether a proposal leads by enough to be sure.
func (t *table) isClear(p *proposal) bool {
	hanging := float64(len(t.groupWith(p.b).pieces))
	return float64(p.lead) > clearLead+clearLeadGrowth*math.Log(hanging) && p.gain > clearGainPerJoin*p.joins()
}

// isClearInWhole is the milder test for a puzzle that came out whole, where no partner is absent.
func (t *table) isClearInWhole(p *proposal) bool { return p.margin > wholeMargin }

// leastPlausibleGain returns the gain below which a seam is unlike the table's joins. Where true
// joins all fit far better than chance, as real pieces do, it rules out the best of the wrong ones.
func (t *table) leastPlausibleGain() float32 {
	var gains []float64
	// If no loop closes, there may be no true joins at all. Then a seam must beat what chance gives the luckiest side.
	least := chanceGain + 1 + float32(math.Log(float64(len(t.mates))))
	for j := range t.joins {
		gains = append(gains, float64(j.gain))
		if t.isInLoop(j, anyJoin) {
			least = 0
		}
	}
	if len(gains) == 0 {
		return least
	}
	return max(least, float32(rank.Nth(gains, len(gains)/4))-plausibleSlack)
}

// confirm returns the groups that are sure, of the joins that a test keeps. A join may have been clear
// between two pieces, and be too weak for all that has grown on them since. So only loops of four
// best partners are taken on trust, and all else is merged again.
func (t *table) confirm(run search.Run, keeps func(join) bool, isClear func(*table, *proposal) bool) *table {
	isTrusted := func(j join) bool { return keeps(j) && t.lead(j) >= 0 }
	sure := t.split(func(j join) bool { return t.isInLoop(j, isTrusted) })
	return sure.mergePast(run, func(t *table, p *proposal) bool { return keeps(p.join) && isClear(t, p) })
}

// isInLoop reports whether a join is one of four round a corner, all of which pass a test.
func (t *table) isInLoop(j join, passes func(join) bool) bool {
	closes := func(s Side) bool {
		for range 4 {
			j := t.joinAt(s)
			if j.b == none || !passes(j) {
				return false
			}
			s = SideOf(j.b.Piece(), j.b.Direction()+1)
		}
		return true
	}
	return closes(j.a) || closes(j.b)
}

func anyJoin(join) bool { return true }
