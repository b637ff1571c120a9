package cluster

import (
	"math"
	"slices"

	"github.com/inlay/inlay/internal/match/jigsaw"
)

// A message tells a cell what lies beyond one of its sides: how many times as likely as by chance
// each label is there. That is base, plus the label's hunch if it has one.
type message struct {
	base    float32 // or 0 until it is sent
	hunches []hunch
}

type hunch struct {
	label jigsaw.Label
	odds  float32
}

func (m *message) odds(label jigsaw.Label) float32 {
	for _, h := range m.hunches {
		if h.label == label {
			return m.base + h.odds
		}
	}
	return m.base
}

const (
	// typo is the chance that the labels of a true join differ. As with holes, too little is best.
	typo = 0.001
	// faint are the odds below which a hunch is lost in its message's base.
	faint = 0.3
	// hearsay is the trust in a tile that was on the board already.
	hearsay = 0.8
)

// A believer weighs the pieces for a cell by belief propagation. It lists only the pieces that have a
// likely label, and treats all others as one.
type believer struct {
	*table
	hole   float32 // the chance that a cell's tile is lost
	likely float32 // the odds from which a label's pieces are listed

	minds []*mind // by cell
	// whim is a tile's weight while it is loose, and free is its weight now: once it is laid, that is
	// the chance that it lies wrong.
	whim, free []float32

	sides [4]inlet // of the cell in hand
	old   []hunch
}

// An inlet is a side's message spread out by label, and the reply that is being added up.
type inlet struct {
	*message
	odds, reply []float32
	replied     []jigsaw.Label
	// unlisted is the share of the message that no likely label has.
	unlisted float32
}

// heard returns the message on a side of a cell. Until one is sent, it follows from the board.
func (b *believer) heard(cell int32, side int) *message {
	m, next := &b.mind(cell).inbox[side], b.Next[cell][side]
	if m.base > 0 {
		return m
	}
	label, trust := jigsaw.Unknown, float32(1-typo)
	if next == jigsaw.Outside {
		label = b.Rim
	} else if b.filled(next) {
		if label = b.Mate[b.shows[next][side^2]]; !b.pinned(next) {
			trust = hearsay
		}
	}
	if m.base = 1; label > jigsaw.Unknown && b.index.share[label] > 0 {
		m.base, m.hunches = 1-trust, append(m.hunches, hunch{label, trust / b.index.share[label]})
	}
	return m
}

// listen spreads out a cell's messages.
func (b *believer) listen(cell int32) {
	for side := range b.sides {
		in := &b.sides[side]
		in.message = b.heard(cell, side)
		in.unlisted = in.base
		for _, h := range in.hunches {
			if in.odds[h.label] = h.odds; h.odds < b.likely {
				in.unlisted += h.odds * b.index.share[h.label]
			}
		}
		in.unlisted += (1 - in.unlisted) * b.index.share[jigsaw.Unknown]
		in.odds[jigsaw.Unknown] = 1 - in.base
		if b.Mate[b.Rim] == jigsaw.Nothing && b.Next[cell][side] != jigsaw.Outside {
			in.odds[b.Rim] = typo/16 - in.base
		}
		b.work += uint64(len(in.hunches))
	}
}

func (b *believer) forget() {
	for side := range b.sides {
		in := &b.sides[side]
		for _, h := range in.hunches {
			in.odds[h.label] = 0
		}
		in.odds[b.Rim] = 0
	}
}

func (in *inlet) add(label jigsaw.Label, weight float32) {
	if in.reply[label] == 0 {
		in.replied = append(in.replied, label)
	}
	in.reply[label] += weight
}

func (in *inlet) clearReply() {
	for _, label := range in.replied {
		in.reply[label] = 0
	}
	in.replied = in.replied[:0]
}

// reply rewrites a neighbour's message with what the cell's other sides say. It returns how much of
// that is news, and the chance of the likeliest label.
func (b *believer) reply(side int, m *message) (news, top float32) {
	in, share := &b.sides[side], b.index.share
	total := b.hole + (1-b.hole)*b.sides[(side+1)&3].unlisted*b.sides[(side+2)&3].unlisted*b.sides[(side+3)&3].unlisted
	for _, label := range in.replied {
		total += in.reply[label]
	}
	was := in.odds // all zero, as the cell's own messages are forgotten
	for _, h := range m.hunches {
		was[h.label] = h.odds
	}
	b.old = append(b.old[:0], m.hunches...)
	m.base, m.hunches = 1, m.hunches[:0]
	scale := (1 - typo) / total
	for _, label := range in.replied {
		mate := b.Mate[label]
		if chance := in.reply[label] * scale; mate > jigsaw.Unknown && share[mate] > 0 && chance > faint*share[mate] {
			m.base, m.hunches = m.base-chance, append(m.hunches, hunch{mate, chance / share[mate]})
			news += float32(math.Abs(float64(chance - was[mate]*share[mate])))
			if was[mate] = 0; chance > top {
				top = chance
			}
		}
	}
	for _, h := range b.old {
		news += was[h.label] * share[h.label]
		was[h.label] = 0
	}
	if m.base = max(m.base, typo); cap(m.hunches) > 16+4*len(m.hunches) {
		m.hunches = slices.Clone(m.hunches) // or every settled cell would keep room for its vaguest message
	}
	b.work += uint64(len(in.replied))
	return news, top
}
