package layout

import (
	"math"
	"slices"

	"github.com/inlay/inlay/internal/search"
)

// If a part of a cluster is out of place, a crack of false joins runs all round it, or from one hole
// to the next. One or two of them may look perfect, as along a stripe, but seldom all.
const (
	mostSupport = 4 // of one join, for or against
	weakSupport = 2 // below this, a join is in dispute
	crackReach  = 6 // the corners that a crack is followed through, each way

	// A lost piece is a rival too. It gains this share of the least that is plausible in the puzzle.
	absentShare = 0.5

	// A join is trusted if the weakest crack through it has this much support, and more by the share of joins
	// in dispute. Once that is about a fifth, no join is trusted by itself.
	trustedSupport    = 2
	trustedPerDispute = 10

	// Where rivals are close, the search finds some support even for false joins. So each join loses
	// this much, times the square of the share in dispute.
	luck = 3

	easyDispute = 0.35 // a share, below which a whole puzzle needs no test: it has no hole to slip into
)

// uncracked returns the parts of the sure groups that no weak crack divides. They are those of the
// trusted joins, merged along seams that have more support than any one join can give.
func (t *table) uncracked(run search.Run, sure *table, least float32) *table {
	supports, disputed, joins := make([]float32, len(t.mates)), 0, 0
	for j := range t.joins {
		support := t.support(j, absentShare*least)
		supports[j.a], supports[j.b] = support, support
		joins++
		if support < weakSupport {
			disputed++
		}
	}
	dispute := float32(disputed) / float32(max(joins, 1))
	if t.isWhole() && dispute < easyDispute {
		return sure
	}
	for s := range supports {
		supports[s] -= luck * dispute * dispute
	}
	onward := t.followCracks(supports)
	parts := sure.split(func(j join) bool {
		return onward[j.a]+supports[j.a]+onward[j.b] > trustedSupport+trustedPerDispute*dispute
	})
	parts.merge(run, rule{size: t.Size, allows: func(p *proposal) bool {
		var sum float32
		for _, s := range p.sides {
			sum += supports[s] / 2
		}
		hanging := float64(len(parts.groupWith(p.b).pieces))
		return sure.isJoined(p.join) && float64(sum) > mostSupport+math.Log(hanging)
	}})
	return parts
}

// support is like a join's lead, but a rival does not count if it has a better partner on the table.
func (t *table) support(j join, absent float32) float32 {
	rival := func(a, b Side) float32 {
		for _, p := range t.partners[a] {
			if p.side != b && p.gain >= t.mates[p.side].gain {
				return max(p.gain, absent)
			}
		}
		return absent
	}
	return min(max(j.gain-(rival(j.a, j.b)+rival(j.b, j.a))/2, -mostSupport), mostSupport)
}

// followCracks returns for each joined side the least support that a crack through its join must break
// beyond the side's clockwise end. Where four pieces meet it has to go on, and at a hole or the rim it
// ends. This is min-sum belief propagation.
func (t *table) followCracks(supports []float32) (onward []float32) {
	onward = make([]float32, len(supports))
	beyond := func(s Side) float32 {
		var ways [4]float32
		for i := range ways {
			mate := t.mates[s].side
			if mate == none {
				return 0
			}
			ways[i], s = supports[s]+onward[mate], SideOf(mate.Piece(), mate.Direction()+1)
		}
		slices.Sort(ways[1:]) // the first is the way by which it came
		best, second, third := ways[1], ways[2], min(ways[3], 0)
		// Two of the other joins may be cracked even if this one is not.
		return best + min(second, 0) + third - min(best+second+third, 0)
	}
	for range crackReach {
		next := make([]float32, len(onward))
		for s := range next {
			next[s] = beyond(Side(s))
		}
		onward = next
	}
	return onward
}
