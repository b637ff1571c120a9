package jigsaw

import (
	"unsafe"

	"github.com/inlay/inlay/puzzle"
)

// A Square is a jigsaw of squares on a board that does not wrap, for the engines that are built for
// four sides. The sides are numbered clockwise, from 0 at the top.
type Square struct {
	*Jigsaw
	// Next gives the cell beyond each side of a cell, or Outside.
	Next [][4]int32
	// KindSides has what is Written for each kind.
	KindSides []Sides
}

// Square returns the jigsaw as one of squares, or nil if it is none.
func (j *Jigsaw) Square() *Square {
	if j.Puzzle.Lattice != puzzle.Square || j.Frame.Wraps() {
		return nil
	}
	return &Square{j, inFours[[4]int32](j.next), inFours[Sides](j.written)}
}

// inFours shares the memory of a list, which for a huge jigsaw is too large to copy.
func inFours[Four ~[4]T, T any](list []T) []Four {
	return unsafe.Slice((*Four)(unsafe.Pointer(unsafe.SliceData(list))), len(list)/4)
}

// Opposite returns the side of a square that is across from another, and so the neighbour's side that meets it.
func Opposite(side int) int { return side ^ 2 }

// Clockwise returns the next side of a square.
func Clockwise(side int) int { return (side + 1) & 3 }

// Anticlockwise returns the side of a square before another.
func Anticlockwise(side int) int { return (side + 3) & 3 }

// Sides are four labels: top, right, bottom and left.
type Sides [4]Label

// Mirrored is the pose of a square that swaps left and right.
const Mirrored Pose = 4

// Turned returns a square's pose after some more quarter turns.
func (p Pose) Turned(turns int) Pose { return p&Mirrored | (p+Pose(turns))%4 }

// From returns the sides clockwise from one of them.
func (s Sides) From(side int) Sides {
	return Sides{s[side&3], s[(side+1)&3], s[(side+2)&3], s[(side+3)&3]}
}

// Moved returns the sides where a pose moves them, with their signs as they are.
func (s Sides) Moved(pose Pose) Sides {
	if pose >= Mirrored {
		s[1], s[3] = s[3], s[1]
	}
	return Sides{s[-pose&3], s[(1-pose)&3], s[(2-pose)&3], s[(3-pose)&3]}
}

// Signed returns the sides with the signs that they have in a pose, but not yet moved.
func (j *Square) Signed(s Sides, pose Pose) Sides {
	if j.reverse != nil && pose >= Mirrored {
		return Sides{j.reverse[s[0]], j.reverse[s[1]], j.reverse[s[2]], j.reverse[s[3]]}
	}
	return s
}

// In returns sides as they lie in a pose.
func (j *Square) In(s Sides, pose Pose) Sides { return j.Signed(s, pose).Moved(pose) }

// Sides returns a face's labels.
func (j *Square) Sides(f Face) Sides { return j.In(j.KindSides[f.Kind()], f.Pose()) }

// SuitsSides is Suits, for the sides of a face.
func (j *Square) SuitsSides(cell int32, sides Sides) bool {
	for side, next := range j.Next[cell] {
		if !j.suits(next, sides[side]) {
			return false
		}
	}
	return true
}

// FaceIn returns the face of a kind in any allowed pose, which for a symmetric tile may look like an earlier one.
// It takes the kind's labels in some pose, since the caller has them in the cache.
func (j *Square) FaceIn(kind int32, pose Pose, labels *Sides) Face {
	if j.mayRepeat(labels) {
		sides := j.In(j.KindSides[kind], pose)
		for pose = 0; j.In(j.KindSides[kind], pose) != sides; {
			pose++
		}
	}
	return FaceOf(kind, pose)
}

// mayRepeat reports whether a tile with some sides may look the same in two poses.
func (j *Square) mayRepeat(s *Sides) bool {
	return s[0] == s[1] || s[0] == s[2] || s[0] == s[3] || s[1] == s[2] || s[1] == s[3] || s[2] == s[3] || j.FlipsSigns()
}
