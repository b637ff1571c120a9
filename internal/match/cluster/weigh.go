package cluster

import "github.com/inlay/inlay/internal/match/jigsaw"

// A scales keeps the total weight of a cell's pieces, and the heaviest.
type scales struct {
	total, most float32
	best        piece
	sides       jigsaw.Sides // of best
	alike       float32      // the weight of all that look like best
}

// weigh adds up the replies of the cell in hand, and returns its likeliest piece with the chance of that.
func (b *believer) weigh() (best piece, chance float32) {
	in := &b.sides
	s := scales{best: noPiece, total: b.hole + (1-b.hole)*in[0].unlisted*in[1].unlisted*in[2].unlisted*in[3].unlisted}
	for side := range in {
		for _, h := range in[side].hunches {
			if h.odds >= b.likely {
				b.weighLabel(&s, side, h.label)
			}
		}
	}
	return s.best, s.alike / s.total
}

// weighLabel weighs the pieces that have a label on a side.
func (b *believer) weighLabel(s *scales, side int, label jigsaw.Label) {
	in, entries := &b.sides, b.index.with(label)
	each := (1 - b.hole) / float32((b.loose+1)*int(b.poses))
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
			labels[i] = written[order[i]&3]
			own := in[i].odds[labels[i]]
			if odds[i] = in[i].base + own; own >= b.likely {
				listed |= 1 << i
			}
		}
		if listed&(1<<side-1) != 0 {
			continue // it was seen from an earlier side
		}
		for i := range 4 {
			// A side would only hear its own echo from a piece that it alone has listed.
			if listed&^(1<<i) != 0 {
				in[i].add(labels[i], weight*odds[(i+1)&3]*odds[(i+2)&3]*odds[(i+3)&3])
			}
		}
		weight *= odds[0] * odds[1] * odds[2] * odds[3]
		if s.total += weight; weight < s.most/4 {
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
