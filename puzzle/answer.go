package puzzle

import (
	"iter"
	"math/big"
)

// An Answer is the outcome of solving or counting. Its JSON form is the one that the command prints.
type Answer struct {
	Status Status
	// Lattice is the puzzle's. On a solid one, JSON gives every cell a layer.
	Lattice Lattice
	// Origin is the puzzle's too. Placements, Evidence and the cells that Reason names count from it.
	Origin     Cell
	Placements []Placement
	// Board comes with the smallest board, and takes the place of the puzzle's. Value is then its area or volume.
	Board Size
	// Compact makes JSON give a solid piece that is a full box as its "box", and not as its "cells".
	// It is set for a board past 4,194,304 cells.
	Compact bool
	// Options take the place of Placements in an exact-cover problem. They are in the puzzle's order.
	Options []Option
	// Spare names the tiles of a jigsaw that are left over.
	Spare []string
	// Diagnosis comes with the goal Best.
	Diagnosis *Diagnosis

	// Value and Bound come with every goal that optimises. No layout is better than Bound.
	Value, Bound *Amount
	// Wide takes their place where they are areas or volumes, and one is too large for an Amount.
	Wide *Wide

	// Greedy comes with a bitmap: the value of laying the largest tiles first, if that covers it.
	Greedy *Amount

	// Total and Distinct come with the status Counted. Distinct is nil when symmetry is ignored.
	// A count that is Stopped has its Total too, if only Distinct was unfinished.
	Total, Distinct *big.Int
	// Shard comes with the count or list of one shard, whose Total is its share alone.
	Shard *ShardResult
	// Found is how many solutions a count or a list had reached when it stopped.
	Found *big.Int

	// Apart comes with a count that takes assemblies apart: how many of the distinct ones do come apart.
	Apart *big.Int
	// Level is the fewest moves up to and including the first that is Out. In a count it is the highest
	// among those that come apart.
	Level int
	// Moves take the Placements apart. Those that lead to one move that is Out are all in one part.
	Moves []Move

	// Reason says in a sentence why the puzzle is Impossible and what would help, or why the search Stopped.
	Reason string
	// Remedy is how to follow any advice that ends the Reason.
	Remedy   *Remedy
	Evidence *Evidence
}

// A Status is the kind of an answer.
type Status string

// The statuses.
const (
	Solved     Status = "solved"
	Optimal    Status = "optimal"  // proved best: the value equals the bound
	Feasible   Status = "feasible" // the best so far
	Counted    Status = "counted"
	Impossible Status = "impossible" // proved to have no solution
	Stopped    Status = "stopped"    // ended early, which proves nothing
)

// Evidence is what a person needs to check the reason for Impossible.
type Evidence struct {
	Kind   EvidenceKind
	Cells  []Cell
	Pieces []string
	Labels []string
	Items  []string
}

// An EvidenceKind is a kind of proof that a puzzle is impossible. Later releases may add more.
type EvidenceKind string

// The kinds of proof.
const (
	WrongArea     EvidenceKind = "area"      // the pieces cannot add up to the board
	UnfitPiece    EvidenceKind = "piece"     // Pieces fit nowhere
	UncoveredCell EvidenceKind = "cell"      // nothing covers Cells
	ClosedRegion  EvidenceKind = "region"    // no pieces add up to the closed-off Cells
	Coloring      EvidenceKind = "coloring"  // the pieces cannot cover as many dark Cells as there are
	OddLabels     EvidenceKind = "labels"    // the sides with these Labels cannot all pair up
	WrongRim      EvidenceKind = "rim"       // there are too many or too few corner or rim tiles
	TooFewTiles   EvidenceKind = "tiles"     // there are fewer tiles than cells
	ClashingClues EvidenceKind = "clues"     // the clues on Cells fit neither each other nor the border
	ShortStock    EvidenceKind = "stock"     // there are too few of Pieces
	ScarceItem    EvidenceKind = "item"      // too few options use Items
	Misplaced     EvidenceKind = "misplaced" // for a hint: the laid Pieces on Cells must be taken back
	TooLarge      EvidenceKind = "size"      // Pieces, or all the rectangles or boxes, leave no room for one another
	WrongSides    EvidenceKind = "sides"     // the sides of the rectangles or boxes cannot make up the board's
	Locked        EvidenceKind = "locked"    // no assembly comes apart; in one, no slides part the Pieces on Cells
	Exhausted     EvidenceKind = "exhausted" // the search tried every way
)

// A Placement is one piece on the board. It has Cells, a Rect, a Box or, for a tile, a Pose. Covered
// yields the cells of all four.
type Placement struct {
	Piece string
	Cells []Cell
	Rect  Rect
	Box   *Cuboid
	Pose  *Pose
	// Color is the board colour under the piece, on a board of several colours.
	Color string
}

// A Rect is a full rectangle of square cells.
type Rect struct {
	X, Y, Width, Height int
}

// Covered yields the cells under the placement.
func (p Placement) Covered() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		if p.Pose != nil && !yield(p.Pose.At) {
			return
		}
		for _, c := range p.Cells {
			if !yield(c) {
				return
			}
		}
		for y := range p.Rect.Height {
			for x := range p.Rect.Width {
				if !yield(Cell{X: p.Rect.X + x, Y: p.Rect.Y + y}) {
					return
				}
			}
		}
		if p.Box != nil {
			p.Box.each(yield)
		}
	}
}
