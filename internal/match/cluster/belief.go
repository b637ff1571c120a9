package cluster

import (
	"math"
	"slices"

	"github.com/inlay/inlay/internal/match/jigsaw"
)

// In belief propagation (the sum-product algorithm), each cell sends each neighbour a message with the
// odds of every label on the side between them. The reply to a neighbour comes from the cell's other
// three messages: weigh each piece by their odds for its labels, and add up the weights by its fourth.
//
//	          |
//	          v
//	in --> [ cell ] --> reply
//	          ^
//	          |
//
// So a doubtful tile is not guessed. All its rivals stay in play, until cells further on tell them apart.

// A message says how many times as likely as by chance each label is on a side. That is base, plus
// the label's peak if it has one.
type message struct {
	base  float32 // or 0 until it is sent
	peaks []peak
}

type peak struct {
	label jigsaw.Label
	odds  float32
}

func (m *message) odds(label jigsaw.Label) float32 {
	for _, h := range m.peaks {
		if h.label == label {
			return m.base + h.odds
		}
	}
	return m.base
}

// Rough choices.
const (
	// typoChance is the assumed chance that the labels of a true join differ. It is set low on purpose:
	// the more a message allows for typing errors, the less it says, and the sooner growth stalls.
	typoChance = 0.001
	// flatInside are the odds of a flat side in a join, which is less likely even than that.
	flatInside = typoChance / 16
	// faint are the odds below which a peak is dropped, which keeps messages short.
	faint = 0.3
	// laidTrust is the chance that a tile which was on the board already is right.
	laidTrust = 0.8
)

// A propagator weighs the pieces for a cell. To be quick it lists only the pieces that have a likely
// label, and treats all others as one.
type propagator struct {
	*table
	holeChance float32 // the chance that a cell's tile is lost
	likely     float32 // the odds from which a label's pieces are listed

	nodes []*node // by cell
	// prior is a tile's weight while it is loose, and free is its weight now: once it is laid, that is
	// the chance that it lies wrong.
	prior, free []float32

	sides [4]inlet // of the cell in hand
	old   []peak   // room for reply
}

// An inlet is a side's message spread out by label, and the reply that is being added up.
type inlet struct {
	*message
	odds, reply []float32
	replied     []jigsaw.Label
	// unlisted is the share of the message that no likely label has.
	unlisted float32
}

// incoming returns the message on a side of a cell. Until one is sent, it follows from the board.
func (b *propagator) incoming(cell int32, side int) *message {
	m, next := &b.node(cell).inbox[side], b.Next[cell][side]
	if m.base > 0 {
		return m
	}
	label, trust := jigsaw.Unknown, float32(1-typoChance)
	if next == jigsaw.Outside {
		label = b.Rim
	} else if b.filled(next) {
		label = b.Mate[b.shows[next][jigsaw.Opposite(side)]]
		if !b.pinned(next) {
			trust = laidTrust
		}
	}
	m.base = 1
	if label > jigsaw.Unknown && b.index.share[label] > 0 {
		m.base, m.peaks = 1-trust, append(m.peaks, peak{label, trust / b.index.share[label]})
	}
	return m
}

// unpack spreads out a cell's messages by label, until clearOdds.
func (b *propagator) unpack(cell int32) {
	for side := range b.sides {
		in := &b.sides[side]
		in.message = b.incoming(cell, side)
		in.unlisted = in.base
		for _, h := range in.peaks {
			in.odds[h.label] = h.odds
			if h.odds < b.likely {
				in.unlisted += h.odds * b.index.share[h.label]
			}
		}
		in.unlisted += (1 - in.unlisted) * b.index.share[jigsaw.Unknown]
		// With the base added, an unreadable side has odds of 1.
		in.odds[jigsaw.Unknown] = 1 - in.base
		if b.Flat() != jigsaw.Nothing && b.Next[cell][side] != jigsaw.Outside {
			in.odds[b.Rim] = flatInside - in.base
		}
		b.work += uint64(len(in.peaks))
	}
}

func (b *propagator) clearOdds() {
	for side := range b.sides {
		in := &b.sides[side]
		for _, h := range in.peaks {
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

// reply rewrites a neighbour's message with what the cell's other sides say. It returns the residual,
// which is how far the labels' chances have moved in all, and the chance of the likeliest label.
func (b *propagator) reply(side int, m *message) (residual, top float32) {
	in, share := &b.sides[side], b.index.share
	right, across, left := &b.sides[jigsaw.Clockwise(side)], &b.sides[jigsaw.Opposite(side)], &b.sides[jigsaw.Anticlockwise(side)]
	// The cell is a hole, or has an unlisted piece, or a listed one.
	total := b.holeChance + (1-b.holeChance)*right.unlisted*across.unlisted*left.unlisted
	for _, label := range in.replied {
		total += in.reply[label]
	}
	was := in.odds // all zero, as the cell's own odds are cleared
	for _, h := range m.peaks {
		was[h.label] = h.odds
	}
	b.old = append(b.old[:0], m.peaks...)
	m.base, m.peaks = 1, m.peaks[:0]
	scale := (1 - typoChance) / total
	for _, label := range in.replied {
		mate := b.Mate[label]
		if chance := in.reply[label] * scale; mate > jigsaw.Unknown && share[mate] > 0 && chance > faint*share[mate] {
			m.base -= chance
			m.peaks = append(m.peaks, peak{mate, chance / share[mate]})
			residual += float32(math.Abs(float64(chance - was[mate]*share[mate])))
			was[mate] = 0
			if chance > top {
				top = chance
			}
		}
	}
	for _, h := range b.old {
		residual += was[h.label] * share[h.label]
		was[h.label] = 0
	}
	m.base = max(m.base, typoChance)
	// Every settled cell would otherwise keep the room of its longest message.
	if mostlyUnused := cap(m.peaks) > 16+4*len(m.peaks); mostlyUnused {
		m.peaks = slices.Clone(m.peaks)
	}
	b.work += uint64(len(in.replied))
	return residual, top
}
