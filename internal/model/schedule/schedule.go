// Package schedule lists a layout of rectangles or boxes as a workshop would: each part with its
// name, position and size, in the user's own unit, and boxes in an order in which they can be put in.
package schedule

import (
	"cmp"
	"slices"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/puzzle"
)

// A Triple has a length along x, y and z. In a box, z is up.
type Triple [3]int

// The axes of a Triple.
const (
	X = iota
	Y
	Z
)

// A Schedule is a board and the parts on it.
type Schedule struct {
	*puzzle.Puzzle
	Size  Triple // of the board
	Solid bool
	Kinds []Kind
	// Parts are by kind on a sheet. In a box they are from the floor up, so none lies over a later one.
	Parts []Part
	// Answered is false for a puzzle that is only shown.
	Answered bool
}

// A Kind is a piece of the puzzle or, with a catalogue, a size that is used.
type Kind struct {
	puzzle.Piece
	Size Triple // as it is listed
	Laid int
}

// A Part is one copy of a kind, where it lies.
type Part struct {
	Kind     int
	At, Size Triple
	// Number stands for the part where its name has no room: its kind's on a sheet, and its place in the order in a box.
	Number int
}

// End returns where the part ends along an axis.
func (p *Part) End(axis int) int { return p.At[axis] + p.Size[axis] }

// New lists an answer, which may be nil, to a puzzle of boxes that has passed the gate.
func New(p *puzzle.Puzzle, a *puzzle.Answer) (*Schedule, error) {
	s := &Schedule{Puzzle: p, Size: sizeOf(p.Board), Solid: p.Lattice.Solid()}
	kinds := make(map[string]int, len(p.Pieces))
	for i, piece := range p.Pieces {
		s.Kinds, kinds[piece.Name] = append(s.Kinds, Kind{Piece: piece, Size: sizeOf(piece.Shape)}), i
	}
	if a == nil {
		return s, nil
	}
	s.Answered = len(a.Placements) > 0 || a.Status == puzzle.Solved || a.Status == puzzle.Optimal || a.Status == puzzle.Feasible
	s.Parts = make([]Part, len(a.Placements))
	for i, placement := range a.Placements {
		b, full := placement.AsBox()
		part := Part{At: Triple{b.X, b.Y, b.Z}, Size: Triple{b.Width, b.Height, b.Depth}}
		if !full || !s.holds(part) {
			return nil, words.Errorf("placement %d is not a rectangle or a box on the board", i+1)
		}
		if _, known := kinds[placement.Piece]; !known && p.Catalog == nil {
			return nil, words.Errorf("the puzzle has no piece %q to draw", placement.Piece)
		} else if !known {
			kinds[placement.Piece] = len(s.Kinds)
			s.Kinds = append(s.Kinds, Kind{Piece: puzzle.Piece{Name: placement.Piece}, Size: Triple{min(b.Width, b.Height), max(b.Width, b.Height), 1}})
		}
		part.Kind = kinds[placement.Piece]
		s.Kinds[part.Kind].Laid++
		s.Parts[i] = part
	}
	s.order()
	return s, nil
}

func sizeOf(shape *puzzle.Shape) Triple {
	width, height, depth := shape.Size()
	return Triple{width, height, depth}
}

func (s *Schedule) holds(part Part) bool {
	for axis, side := range s.Size {
		if part.At[axis] < 0 || part.Size[axis] > side-part.At[axis] {
			return false
		}
	}
	return true
}

func (s *Schedule) order() {
	slices.SortFunc(s.Parts, func(a, b Part) int {
		if !s.Solid && a.Kind != b.Kind {
			return a.Kind - b.Kind
		}
		return cmp.Or(a.At[Z]-b.At[Z], a.At[Y]-b.At[Y], a.At[X]-b.At[X])
	})
	for i := range s.Parts {
		if s.Parts[i].Number = s.Parts[i].Kind + 1; s.Solid {
			s.Parts[i].Number = i + 1
		}
	}
}

// Axes is 2 for a sheet and 3 for a box.
func (s *Schedule) Axes() int {
	if s.Solid {
		return 3
	}
	return 2
}

// Turned reports whether a part lies otherwise than it is listed.
func (s *Schedule) Turned(part Part) bool { return part.Size != s.Kinds[part.Kind].Size }

// Steps cuts the parts of a box into runs that each reach through one level. So no part hides
// another of its step from above.
func (s *Schedule) Steps() (steps [][]Part) {
	for rest := s.Parts; len(rest) > 0; {
		n, lowestTop := 1, rest[0].End(Z)
		for ; n < len(rest) && rest[n].At[Z] < lowestTop; n++ {
			lowestTop = min(lowestTop, rest[n].End(Z))
		}
		steps, rest = append(steps, rest[:n]), rest[n:]
	}
	return steps
}

// LeftOut returns how many copies of a kind the fullest layout had no room for. Of a kind without limit, none is missed.
func (s *Schedule) LeftOut(k Kind) int {
	if !s.Answered || s.Goal != puzzle.Fullest || k.Count == nil || k.Count.Max == puzzle.Unlimited {
		return 0
	}
	return max(0, k.Count.Max-k.Laid)
}
