package verify

import (
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/inlay/inlay/puzzle"
)

// An extent is a box from its low corner up to, but not including, its high one.
type extent struct{ low, high [3]int }

var errNoBox = errors.New(`must be one full rectangle or box, given as "rect", "box" or different "cells"`)

// A supply is the pieces or parts of a puzzle of boxes.
type supply interface {
	// take uses up one that is laid as a box, and returns what it adds to a count or a cost.
	take(name string, box puzzle.Cuboid) (puzzle.Amount, error)
	usesEnough() error
}

// checkBoxes checks a layout of rectangles or boxes by their coordinates, in a time that does not
// depend on their sides.
func checkBoxes(p *puzzle.Puzzle, a *puzzle.Answer) error {
	var board extent
	board.high[0], board.high[1], board.high[2] = p.Board.Size()
	var from supply = newBoxStock(p)
	if p.Catalog != nil {
		from = partStock{newBitmap(p)}
	}
	boxes, cost := make([]extent, len(a.Placements)), puzzle.Amount(0)
	for i, placement := range a.Placements {
		box, err := boxOn(board, placement)
		var each puzzle.Amount
		if err == nil {
			each, err = from.take(placement.Piece, box)
		}
		if err != nil {
			return fmt.Errorf("placement %d: piece %.40q %w", i+1, placement.Piece, err)
		}
		boxes[i] = extent{[3]int{box.X, box.Y, box.Z}, [3]int{box.X + box.Width, box.Y + box.Height, box.Z + box.Depth}}
		cost += each
	}
	if first, second, found := closePair(boxes, p.Spacing); found {
		return tooClose(p.Spacing, a.Placements, boxes, first, second)
	}
	if err := from.usesEnough(); err != nil {
		return err
	}
	if p.Goal == puzzle.Fullest {
		return checkStanding(p.Goal, new(big.Rat).SetInt(volumeWithin(board, boxes)), a)
	}
	if !p.Gaps && !fill(board, boxes) {
		return fmt.Errorf("the cell %v is not covered", firstGap(board, boxes))
	}
	return checkClaims(p.Goal, cost, a)
}

// boxOn returns the box that a placement fills, if that lies on the board.
func boxOn(board extent, placement puzzle.Placement) (puzzle.Cuboid, error) {
	box, full := placement.AsBox()
	if !full {
		return box, errNoBox
	}
	if placement.Color != "" && placement.Color != puzzle.PlainColor {
		return box, fmt.Errorf("is said to lie on the colour %.40q, but lies on %q", placement.Color, puzzle.PlainColor)
	}
	corner, size := [3]int{box.X, box.Y, box.Z}, [3]int{box.Width, box.Height, box.Depth}
	for axis, side := range board.high {
		if corner[axis] >= 0 && size[axis] <= side-corner[axis] {
			continue
		}
		if corner[axis] >= 0 {
			corner[axis] = max(corner[axis], side)
		}
		return box, fmt.Errorf("lies on %v, which is not a cell of the board", cellAt(corner))
	}
	return box, nil
}

func tooClose(spacing int, placements []puzzle.Placement, boxes []extent, first, second int) error {
	other := fmt.Sprintf("piece %.40q of placement %d", placements[first].Piece, first+1)
	fault := fmt.Sprintf("overlaps %s at %v", other, cellAt(boxes[first].within(boxes[second]).low))
	if apart := distance(boxes[first], boxes[second]); apart >= 0 {
		fault = fmt.Sprintf("is %d from %s, and the spacing is %d", apart, other, spacing)
	}
	return fmt.Errorf("placement %d: piece %.40q %s", second+1, placements[second].Piece, fault)
}

func cellAt(v [3]int) puzzle.Cell { return puzzle.Cell{X: v[0], Y: v[1], Z: v[2]} }

func sizeText(width, height, depth int) string {
	if depth == 1 {
		return fmt.Sprintf("%dx%d", width, height)
	}
	return fmt.Sprintf("%dx%dx%d", width, height, depth)
}

// within returns the part of e that lies in another, which has a side of 0 or less if there is none.
func (e extent) within(other extent) extent {
	for axis := range e.low {
		e.low[axis], e.high[axis] = max(e.low[axis], other.low[axis]), min(e.high[axis], other.high[axis])
	}
	return e
}

// volumeWithin adds up the parts of the boxes that lie in a region.
func volumeWithin(region extent, boxes []extent) *big.Int {
	var sum, area, depth, volume big.Int
	for _, box := range boxes {
		part := box.within(region)
		side := func(axis int) int64 { return int64(max(0, part.high[axis]-part.low[axis])) }
		sum.Add(&sum, volume.Mul(area.SetInt64(side(0)*side(1)), depth.SetInt64(side(2))))
	}
	return &sum
}

// fill reports whether boxes that do not overlap cover a region.
func fill(region extent, boxes []extent) bool {
	return volumeWithin(region, boxes).Cmp(volumeWithin(region, []extent{region})) == 0
}

// firstGap finds the first cell, in reading order, that is not covered, by halving a region that has one.
func firstGap(region extent, boxes []extent) puzzle.Cell {
	for axis := 2; axis >= 0; axis-- {
		for region.high[axis]-region.low[axis] > 1 {
			half := region
			half.high[axis] = (region.low[axis] + region.high[axis]) / 2
			if fill(half, boxes) {
				region.low[axis] = half.high[axis]
			} else {
				region = half
			}
			boxes = slices.DeleteFunc(boxes, func(box extent) bool { return distance(box, region) >= 0 })
		}
	}
	return cellAt(region.low)
}

// A boxStock is a puzzle's pieces, and how many of each are used.
type boxStock struct {
	*puzzle.Puzzle
	indexOf map[string]int
	used    []int
}

func newBoxStock(p *puzzle.Puzzle) *boxStock {
	s := &boxStock{Puzzle: p, indexOf: make(map[string]int, len(p.Pieces)), used: make([]int, len(p.Pieces))}
	for i, piece := range p.Pieces {
		s.indexOf[piece.Name] = i
	}
	return s
}

func (s *boxStock) take(name string, box puzzle.Cuboid) (puzzle.Amount, error) {
	i, known := s.indexOf[name]
	if !known {
		return 0, errors.New("is not one of the puzzle's")
	}
	piece := &s.Pieces[i]
	width, height, depth := piece.Shape.Size()
	// Rotations put a box's sides in every order, so a mirror adds none. On a flat board the depth is 1.
	drawn, laid := [3]int{width, height, depth}, [3]int{box.Width, box.Height, box.Depth}
	s.used[i]++
	switch {
	case s.used[i] > piece.Count.Max:
		return 0, fmt.Errorf("is used more often than its count of %d allows", piece.Count.Max)
	case ascending(drawn) != ascending(laid):
		return 0, fmt.Errorf("has the size %s, but is laid as %s", sizeText(width, height, depth), sizeText(box.Width, box.Height, box.Depth))
	case drawn != laid && piece.Turn == puzzle.NoTurn:
		return 0, fmt.Errorf("is rotated at %v, but its turn is %q", puzzle.Cell{X: box.X, Y: box.Y, Z: box.Z}, piece.Turn)
	case s.Goal == puzzle.Cheapest:
		return *piece.Cost, nil
	}
	return puzzle.One, nil
}

func ascending(sides [3]int) [3]int {
	slices.Sort(sides[:])
	return sides
}

func (s *boxStock) usesEnough() error {
	for i, piece := range s.Pieces {
		if s.used[i] < piece.Count.Min {
			return tooFew(piece, s.used[i])
		}
	}
	return nil
}

// A partStock is a catalogue of rectangles.
type partStock struct{ *bitmap }

func (s partStock) take(name string, box puzzle.Cuboid) (puzzle.Amount, error) {
	if size := partName(box.Width, box.Height); name != size {
		return 0, fmt.Errorf("has the size %s", size)
	}
	return s.buy(name, puzzle.Rect{X: box.X, Y: box.Y, Width: box.Width, Height: box.Height}, nil, puzzle.PlainColor)
}

func (partStock) usesEnough() error { return nil }
