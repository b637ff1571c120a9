package cluster

import "github.com/inlay/inlay/internal/match/jigsaw"

// A weighing keeps the total weight of a cell's pieces, and the heaviest.
type weighing struct {
	total, most float32
	best        piece
	sides       jigsaw.Sides // of best
	alike       float32      // the weight of all that look like best
}

// weigh adds up the replies of the cell in hand, and returns its likeliest piece with the chance of that.
func (b *propagator) weigh() (best piece, chance float32) {
	in := &b.sides
	unlisted := (1 - b.holeChance) * in[0].unlisted * in[1].unlisted * in[2].unlisted * in[3].unlisted
	s := weighing{best: noPiece, total: b.holeChance + unlisted}
	for side := range in {
		for _, h := range in[side].peaks {
			if h.odds >= b.likely {
				b.weighLabel(&s, side, h.label)
			}
		}
	}
	return s.best, s.alike / s.total
}

// outweighed is how many times lighter than the best a piece must be for its look to be ignored. Equal
// tiles that are loose differ only by their priors, so by up to three times.
const outweighed = 4

// weighLabel weighs the pieces that have a label on a side.
func (b *propagator) weighLabel(s *weighing, side int, label jigsaw.Label) {
	in, entries := &b.sides, b.index.with(label)
	each := (1 - b.holeChance) / float32((b.loose+1)*int(b.poses))
	b.work += uint64(len(entries))
	var signed jigsaw.Sides
	for _, e := range entries {
		p := e.piece.in(jigsaw.Pose(side))
		weight := each * b.free[p.tile()]
		if weight == 0 || p.pose() >= b.poses {
			continue
		}
		var (
			labels jigsaw.Sides
			odds   [4]float32
			listed int // a bit for each side with a likely label
		)
		written, order := &b.tiles[p.tile()].sides, &writtenSide[p.pose()]
		if b.FlipsSigns() {
			signed = b.Signed(*written, p.pose())
			written = &signed
		}
		for i := range 4 {
			labels[i] = written[order[i]&3] // the mask spares a bounds check
			own := in[i].odds[labels[i]]
			odds[i] = in[i].base + own
			if own >= b.likely {
				listed |= 1 << i
			}
		}
		if listed&(1<<side-1) != 0 {
			continue // it was seen from an earlier side
		}
		for i := range 4 {
			// A reply must not depend on the message that it answers, so another side must have listed the piece.
			if listed&^(1<<i) != 0 {
				in[i].add(labels[i], weight*odds[jigsaw.Clockwise(i)]*odds[jigsaw.Opposite(i)]*odds[jigsaw.Anticlockwise(i)])
			}
		}
		weight *= odds[0] * odds[1] * odds[2] * odds[3]
		s.total += weight
		if weight < s.most/outweighed {
			continue
		}
		if labels == s.sides {
			s.alike += weight
		} else if weight > s.most {
			s.sides, s.alike = labels, weight
		}
		if weight > s.most {
			s.best, s.most = p, weight
		}
	}
}
