package layout

import (
	"cmp"
	"image"
	"slices"

	"github.com/inlay/inlay/internal/search"
)

const (
	votesPerSide   = 8   // the open partners that a side proposes in a round
	weighedPerSide = 3   // of those, the ones with most votes that fit are weighed
	mergeShare     = 0.3 // of a round's leaders; the rest wait for more evidence

	// A round costs as much as it has proposals. So a large one makes more merges, and if it has
	// hardly any leaders it is the last.
	proposalsPerMerge = 200
	hopelessProposals = 2000

	// A seam also has a rival that is not on the table: a lost piece, or the rim. This is its gain,
	// for one join and for each more.
	absentGain        = 3
	absentGainPerJoin = 1
)

// A proposal is a way to put two groups together: one of its joins, with the gain of the whole seam.
type proposal struct {
	join
	votes     float32
	isWeighed bool
	sides     []Side  // of the seam; nil if the groups do not fit
	margin    float32 // over the best other proposal for any of those sides
	lead      float32 // over that, or an absent partner
}

func (p *proposal) joins() float32 { return float32(len(p.sides) / 2) }

// A rule says which merges may be made.
type rule struct {
	size   image.Point // that no group may outgrow, unless it is zero
	only   *group      // that may grow, unless it is nil
	bonus  float32     // for each join, on top of its gain
	allows func(*proposal) bool
}

// merge unites groups for as long as some proposal is allowed, the clearest first. Each is judged
// by its whole seam, so joins that say little alone become sure as the groups grow: in a loop of
// four, two seams of two confirm each other.
func (t *table) merge(run search.Run, r rule) {
	for run.Err() == nil {
		proposals := t.propose(run, r)
		fewest := 1 + len(proposals)/proposalsPerMerge
		leaders := slices.DeleteFunc(leadersOf(proposals, len(t.mates)), func(p *proposal) bool { return !r.allows(p) })
		if len(leaders) == 0 {
			return
		}
		for _, p := range leaders[:min(fewest+int(mergeShare*float64(len(leaders))), len(leaders))] {
			// Those before it may have spoilt its seam.
			const rounding = 0.01
			j := t.smallerLast(p.join)
			if gain, fits := t.weigh(j, r.size); fits && (p == leaders[0] || gain+r.bonus*float32(len(t.seam)) > p.gain-rounding) {
				t.unite(j)
			}
		}
		if len(leaders)*hopelessProposals < len(proposals) {
			return
		}
	}
}

func gains(p *proposal) bool { return p.gain > 0 }

// propose returns the likeliest proposals for each open side, weighed.
func (t *table) propose(run search.Run, r rule) (fitting []*proposal) {
	proposals, ballots := t.vote(run, r.only)
	for _, ballot := range ballots {
		if run.Err() != nil {
			return nil
		}
		slices.SortStableFunc(ballot, func(x, y int32) int { return cmp.Compare(proposals[y].votes, proposals[x].votes) })
		wanted := weighedPerSide
		for _, number := range ballot {
			p := &proposals[number]
			if !p.isWeighed && t.weighProposal(p, r) {
				fitting = append(fitting, p)
			}
			if p.sides != nil {
				wanted--
			}
			if wanted == 0 {
				break
			}
		}
	}
	return fitting
}

func (t *table) weighProposal(p *proposal, r rule) (fits bool) {
	p.isWeighed = true
	p.gain, fits = t.weigh(p.join, r.size)
	p.gain += r.bonus * float32(len(t.seam))
	if fits {
		p.sides = make([]Side, 0, 2*len(t.seam))
		for _, j := range t.seam {
			p.sides = append(p.sides, j.a, j.b)
		}
	}
	return fits
}

// vote has each open side name its best open partners. Joins that mean the same move of the same
// groups are one proposal. A ballot has the numbers of one side's proposals.
func (t *table) vote(run search.Run, only *group) (proposals []proposal, ballots [][]int32) {
	type key struct {
		target       spot
		moved, turns int32
	}
	numbers := make(map[key]int32, t.proposals)
	proposals = make([]proposal, 0, t.proposals)
	var all []int32
	for i := range t.groups {
		g := &t.groups[i]
		if only != nil && g != only {
			continue
		}
		g.open = slices.DeleteFunc(g.open, func(s Side) bool { return !t.isOpen(s) })
		for _, a := range g.open {
			if run.Err() != nil {
				return nil, nil
			}
			start := len(all)
			for _, b := range t.partners[a] {
				if !t.isOpen(b.side) || t.groupWith(b.side) == g {
					continue
				}
				j := t.smallerLast(join{a: a, b: b.side})
				move := t.moveFor(j)
				k := key{spotOf(t.groupOf[j.a.Piece()], move.at), int32(t.groupOf[j.b.Piece()]), int32(move.turns)}
				number, isKnown := numbers[k]
				if !isKnown {
					number = int32(len(proposals))
					numbers[k], proposals = number, append(proposals, proposal{join: j})
				}
				proposals[number].votes += 1 + max(b.gain, 0)
				all = append(all, number)
				if len(all)-start == votesPerSide {
					break
				}
			}
			ballots = append(ballots, all[start:])
		}
	}
	t.work, t.proposals = t.work+len(all)+len(ballots), len(proposals)
	return proposals, ballots
}

// leadersOf returns the proposals that are the best for all their sides, the clearest first.
func leadersOf(proposals []*proposal, sides int) []*proposal {
	first, second := make([]*proposal, sides), make([]float32, sides)
	for _, p := range proposals {
		for _, s := range p.sides {
			switch {
			case first[s] == nil:
				first[s] = p
			case p.gain > first[s].gain:
				first[s], second[s] = p, first[s].gain
			default:
				second[s] = max(second[s], p.gain)
			}
		}
	}
	leaders := slices.DeleteFunc(proposals, func(p *proposal) bool {
		return slices.ContainsFunc(p.sides, func(s Side) bool { return first[s] != p })
	})
	for _, p := range leaders {
		var rival float32
		for _, s := range p.sides {
			rival = max(rival, second[s])
		}
		p.margin, p.lead = p.gain-rival, p.gain-max(rival, absentGain+absentGainPerJoin*(p.joins()-1))
	}
	slices.SortStableFunc(leaders, func(x, y *proposal) int { return cmp.Compare(y.lead, x.lead) })
	return leaders
}
