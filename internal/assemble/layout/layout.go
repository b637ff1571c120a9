// Package layout lays four-sided pieces on a grid, given only how well their sides fit each other.
// It serves tiles of a picture and real jigsaw pieces alike.
//
// Misfits become gains (evidence.go). Pieces merge into rigid groups, the clearest seam first
// (merge.go). If they suggest a frame, the rest is packed into it (improve.go), and what does not
// belong is cut off again (separate.go). A placement is sure if clear seams alone lead to it (sure.go),
// and no weak crack parts it from the rest (crack.go).
package layout

import (
	"image"

	"github.com/inlay/inlay/internal/search"
)

// A Side is one side of one piece. Those of piece p are 4p to 4p+3, clockwise from its top as it lies.
type Side int32

// The directions in which a side can face.
const (
	Top = iota
	Right
	Bottom
	Left
)

// SideOf returns the side of a piece that faces in a direction, counted in quarter turns from Top.
func SideOf(piece, direction int) Side { return Side(4*piece + direction&3) }

// Piece returns the piece that has the side.
func (s Side) Piece() int { return int(s >> 2) }

// Direction returns where the side faces while its piece is not turned.
func (s Side) Direction() int { return int(s & 3) }

// A Turning says how pieces may have to be turned.
type Turning int

const (
	QuarterTurns Turning = iota
	HalfTurns            // as for oblong tiles
	Upright
)

// Allows reports whether two sides can meet.
func (t Turning) Allows(a, b Side) bool {
	return a.Piece() != b.Piece() && t.allowsTurns(a.Direction()+2-b.Direction())
}

func (t Turning) allowsTurns(turns int) bool { return turns&(1<<t-1) == 0 }

// A Problem is a heap of pieces. Some may be lost, and some may belong to another puzzle.
type Problem struct {
	// Candidates has the likeliest partners of each side, in any order: ten or twenty are enough.
	// So it has four lists for each piece. The wrong ones show how well a side fits by chance.
	Candidates [][]Side
	// Misfit grades any join, like a mean squared distance: it is above zero, the same both ways
	// round, and +Inf for sides that cannot meet. Only ratios count. Many threads call it at once.
	Misfit  func(a, b Side) float64
	Flat    []bool // for each side, whether it is on the puzzle's rim; nil if the sides do not show that
	Turning Turning
	Size    image.Point // columns and rows, or zero if not known; for QuarterTurns, either way round
	// MaySlip says that a false join can look perfect, as those of tiles do along a stripe.
	MaySlip bool
}

// A Layout has every piece once: in a cluster, or loose.
type Layout struct {
	Clusters []Cluster // the largest first
	Loose    []int     // the pieces that fit nowhere
}

// A Cluster is two or more pieces on a grid of their own, which starts at (0, 0).
type Cluster struct {
	Size       image.Point
	Placements []Placement   // row by row
	Holes      []image.Point // the empty cells where a piece is missing
}

// A Placement is where one piece goes.
type Placement struct {
	Piece    int
	At       image.Point
	Turns    int  // clockwise quarter turns, 0 to 3
	Doubtful bool // it may well belong elsewhere, relative to the cluster's sure pieces
}

// Solve lays the pieces. If the run ends first, it returns what it has, with the run's error.
func Solve(run search.Run, p Problem) (Layout, error) {
	if len(p.Candidates) == 0 {
		return Layout{}, nil
	}
	// A first go shows what true joins gain.
	t := newTable(gather(run, p))
	t.merge(run, rule{size: p.Size, allows: t.isClear})
	if run.Err() != nil {
		return t.layout(newTable(t.evidence)), run.Err() // with nothing confirmed
	}
	least := t.leastPlausibleGain()

	isClear := func(t *table, p *proposal) bool { return p.gain > least && t.isClear(p) }
	clear := t.confirm(run, anyJoin, isClear)
	t = clear.copy().mergePast(run, func(_ *table, p *proposal) bool { return p.gain > least })
	if run.Err() == nil && t.suggestsFrame() {
		t = improve(run, clear, t)
	}

	if t.isWhole() {
		isClear = (*table).isClearInWhole
	}
	sure := clear.confirm(run, t.isJoined, isClear)
	parted := t.separate(sure, least)
	if p.MaySlip {
		sure = t.uncracked(run, sure, least)
	}
	return parted.layout(sure), run.Err()
}
