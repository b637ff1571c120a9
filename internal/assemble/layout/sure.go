package layout

import (
	"math"

	"github.com/inlay/inlay/internal/base/rank"
	"github.com/inlay/inlay/internal/search"
)

const (
	// A seam is clear if it leads by this much, and by more the more pieces hang on it.
	clearLead       = 2
	clearLeadGrowth = 1 // for each factor of e in their number

	clearGainPerJoin = 2.5 // a long seam that is no better than chance may lead only because the true one is blocked

	plausibleSlack = 3.5 // below the lower quartile of the clear joins' gains
)

// isClear reports whether a proposal leads by enough to be sure.
func (t *table) isClear(p *proposal) bool {
	return float64(p.lead) > clearLead+clearLeadGrowth*math.Log(float64(len(t.groupWith(p.b).pieces))) &&
		p.gain > clearGainPerJoin*p.joins()
}

// leastPlausibleGain returns the gain below which a seam is unlike the table's joins. Where true
// joins all fit far better than chance, as real pieces do, it rules out the best of the wrong ones.
func (t *table) leastPlausibleGain() float32 {
	var gains []float64
	for j := range t.joins {
		gains = append(gains, float64(j.gain))
	}
	if len(gains) == 0 {
		return 0
	}
	return max(0, float32(rank.Nth(gains, len(gains)/4))-plausibleSlack)
}

// confirm returns the groups that are sure, of the joins that a test keeps. A join may have been clear
// between two pieces, and be too weak for all that has grown on them since. So only loops of four
// best partners are taken on trust, and all else is merged again.
func (t *table) confirm(run search.Run, least float32, keeps func(join) bool) *table {
	closesLoop := func(s Side) bool {
		for range 4 {
			j := t.joinAt(s)
			if j.b == none || !keeps(j) || t.lead(j) < 0 {
				return false
			}
			s = SideOf(j.b.Piece(), j.b.Direction()+1)
		}
		return true
	}
	sure := t.split(func(j join) bool { return closesLoop(j.a) || closesLoop(j.b) })
	return sure.mergePast(run, func(t *table, p *proposal) bool { return p.gain > least && keeps(p.join) && t.isClear(p) })
}
