package cluster

import "github.com/inlay/inlay/internal/match/jigsaw"

// A site is what faces each side of a cell: a neighbour's label, or one of the constants below.
type site [4]jigsaw.Label

const (
	outside   jigsaw.Label = -1 - iota
	emptyCell              // of the board
	emptyMat
	likelyRim // an empty cell of the mat, in line with a neighbour's rim side
)

// Evidence that a piece is in its true place, in points: a rough scale of log-odds. Any piece can be
// given one join, so only its surplus beyond that confirms it.
const (
	joined    = 4
	unread    = 2 // a join with an unreadable side
	onRim     = 1
	clash     = -4
	confirmed = 2 * joined
	trusted   = joined + unread
)

// maxCandidates limits the pieces that one look-up yields, so that a common label cannot make a step
// slow. A rough choice.
const maxCandidates = 256

func (t *table) siteOf(cell int32) (s site) {
	var around [4]*jigsaw.Sides
	for side := range s {
		switch next := t.next(cell, side); {
		case next == jigsaw.Outside:
			s[side] = outside
		case t.on[next] != noPiece:
			around[side] = &t.shows[next]
			s[side] = around[side][jigsaw.Opposite(side)]
		case cell < t.board:
			s[side] = emptyCell
		default:
			s[side] = emptyMat
		}
	}
	// The mat has no outside, but a rim runs straight on from a neighbour's.
	for side, neighbour := range around {
		if neighbour != nil && cell >= t.board && t.Rim != jigsaw.Unknown {
			for _, across := range [2]int{jigsaw.Clockwise(side), jigsaw.Anticlockwise(side)} {
				if s[across] == emptyMat && neighbour[across] == t.Rim {
					s[across] = likelyRim
				}
			}
		}
	}
	return s
}

// open reports whether a neighbour is empty.
func (s site) open() bool { return min(s[0], s[1], s[2], s[3]) < outside }

// evidence weighs the case for a piece at a site.
func (t *table) evidence(s site, p piece) int { return t.evidenceFor(s, t.sides(p)) }

func (t *table) evidenceFor(s site, sides jigsaw.Sides) (sum int) {
	for side, label := range sides {
		switch facing := s[side]; {
		case facing >= 0 && !t.Fits(label, facing), facing == outside && !t.FitsRim(label),
			facing == emptyCell && t.Mate[label] == jigsaw.Nothing:
			sum += clash
		case facing == outside, facing == likelyRim && label == t.Rim:
			sum += onRim
		case facing == emptyCell && label == t.Rim && label != jigsaw.Unknown:
			sum -= onRim
		case facing < 0:
		case label == jigsaw.Unknown, facing == jigsaw.Unknown:
			sum += unread
		case label != t.Rim && facing != t.Rim:
			sum += joined
		}
	}
	return sum
}

// worth returns what a piece, or none, adds to the layout's value at a site.
func (t *table) worth(s site, p piece) int {
	if p == noPiece {
		return 0
	}
	return t.worthOf(s, t.sides(p))
}

func (t *table) worthOf(s site, sides jigsaw.Sides) (sum int) {
	for side, label := range sides {
		if s[side] >= 0 && t.Fits(label, s[side]) {
			sum++
		} else if s[side] == outside && !t.FitsRim(label) {
			sum--
		}
	}
	return sum
}

// bestPose turns a piece, or none, to where it is worth most. Ties fall at random.
func (t *table) bestPose(s site, p piece) (best piece, most int) {
	if p == noPiece {
		return p, 0
	}
	first := jigsaw.Pose(t.rng.Uint32())
	for i := range t.poses {
		turned := pieceOf(p.tile(), (first+i)&(t.poses-1)) // poses is a power of two
		if worth := t.worth(s, turned); i == 0 || worth > most {
			best, most = turned, worth
		}
	}
	return best, most
}

// wants returns the label that each side should have, or Unknown.
func (t *table) wants(s site) (wants jigsaw.Sides) {
	for side, facing := range s {
		if facing == outside || facing == likelyRim {
			wants[side] = t.Rim
		} else if facing >= 0 && facing != t.Rim {
			wants[side] = max(t.Mate[facing], jigsaw.Unknown)
		}
	}
	return wants
}

// twoSided appends the loose pieces that have what two adjacent sides want. A piece may repeat.
func (t *table) twoSided(list []piece, wants jigsaw.Sides) []piece {
	for side, want := range wants {
		if then := wants[jigsaw.Clockwise(side)]; want != jigsaw.Unknown && then != jigsaw.Unknown {
			list = t.appendLoose(list, t.index.withPair(want, then), side)
		}
	}
	return list
}

// oneSided appends the loose pieces that join some neighbour. A piece may repeat.
func (t *table) oneSided(list []piece, wants jigsaw.Sides) []piece {
	for side, want := range wants {
		if want != jigsaw.Unknown && want != t.Rim {
			list = t.appendLoose(list, t.index.with(want), side)
		}
	}
	return list
}

// candidates appends the two-sided pieces or, failing those, the one-sided.
func (t *table) candidates(list []piece, s site) []piece {
	wants := t.wants(s)
	if longer := t.twoSided(list, wants); len(longer) > len(list) {
		return longer
	}
	return t.oneSided(list, wants)
}

// paired appends, to an empty list, some loose pieces P that join a neighbour A, and also some piece Q
// that joins the next one along:
//
//	A B
//	P Q
func (t *table) paired(list []piece, cell int32, s site) []piece {
	const entriesPerWork = 4 // roughly, since they are read in order
	for side, want := range t.wants(s) {
		if want == jigsaw.Unknown || want == t.Rim {
			continue
		}
		for _, way := range [2]int{jigsaw.Clockwise(side), jigsaw.Anticlockwise(side)} {
			beside := t.next(cell, way)
			if !t.empty(beside) || !t.filled(t.next(beside, side)) {
				continue
			}
			shownBeside := t.shows[t.next(beside, side)][jigsaw.Opposite(side)]
			own, others := t.index.with(want), t.index.with(max(t.Mate[shownBeside], jigsaw.Unknown))
			t.work += uint64(len(own)+len(others)) / entriesPerWork
			if len(own)+len(others) > 2*maxCandidates {
				continue
			}
			list = t.appendJoining(list, own, others, side, way == jigsaw.Clockwise(side))
			if len(list) > 0 {
				return list
			}
		}
	}
	return list
}

// appendJoining appends the loose pieces of own that join one of others, laid beside them. Marking
// the labels that others offer spares a look-up for each piece.
func (t *table) appendJoining(list []piece, own, others []entry, side int, clockwise bool) []piece {
	for _, e := range others {
		t.offered[e.beside(!clockwise)] = true
	}
	for i, e := range own {
		if mate := t.Mate[e.beside(clockwise)]; mate > jigsaw.Unknown && t.offered[mate] {
			list = t.appendLoose(list, own[i:i+1], side)
		}
	}
	for _, e := range others {
		t.offered[e.beside(!clockwise)] = false
	}
	return list
}

// appendLoose appends the loose pieces of some entries, turned so that their top lies on a side.
func (t *table) appendLoose(list []piece, entries []entry, side int) []piece {
	entries = some(t.rng, entries, maxCandidates)
	t.work += uint64(1 + len(entries))
	for _, e := range entries {
		if t.taken[e.piece.tile()] {
			continue
		}
		if p := e.piece.in(jigsaw.Pose(side)); p.pose() < t.poses {
			list = append(list, p)
		}
	}
	return list
}

// strongest returns the piece with the most evidence, and whether none that looks different has as much.
func (t *table) strongest(s site, list []piece) (best piece, most int, alone bool) {
	best = noPiece
	for _, p := range list {
		if evidence := t.evidence(s, p); best == noPiece || evidence > most {
			best, most, alone = p, evidence, true
		} else if evidence == most && t.sides(p) != t.sides(best) {
			alone = false
		}
	}
	return best, most, alone
}
