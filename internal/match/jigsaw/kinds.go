package jigsaw

import (
	"iter"
	"slices"

	"github.com/inlay/inlay/internal/model/tile"
	"github.com/inlay/inlay/puzzle"
)

// A Pose is a number of turns clockwise, by one side each, plus the Degree if the tile is flipped first.
type Pose uint8

// PoseOf returns the pose of some turns, after any flip.
func (j *Jigsaw) PoseOf(turns int, flipped bool) Pose {
	turns = tile.Turns(turns, j.Degree)
	if flipped {
		turns += j.Degree
	}
	return Pose(turns)
}

// Flips reports whether a pose turns a tile over.
func (j *Jigsaw) Flips(pose Pose) bool { return int(pose) >= j.Degree }

// spelt returns a pose on a cell as an answer gives it.
func (j *Jigsaw) spelt(cell int32, pose Pose) puzzle.Pose {
	if j.Flips(pose) {
		return puzzle.Pose{At: j.Cells[cell], Turns: int(pose) - j.Degree, Flipped: true}
	}
	return puzzle.Pose{At: j.Cells[cell], Turns: int(pose)}
}

// PoseCount returns how many poses a tile may take, which are the first so many.
func (j *Jigsaw) PoseCount() Pose { return j.poseCount }

func (j *Jigsaw) addPoses() {
	counts := map[puzzle.Turn]int{puzzle.NoTurn: 1, puzzle.Rotate: j.Degree, puzzle.Flip: 2 * j.Degree}
	j.poseCount = Pose(counts[j.Puzzle.Turn])
	for _, way := range []int{1, -1} { // a flipped tile's sides run the other way round
		for turns := range j.Degree {
			for side := range j.Degree {
				j.source = append(j.source, uint8(tile.Turns(way*(side-turns), j.Degree)))
			}
		}
	}
}

// sources returns, for each side of a cell, the side of a tile that a pose brings there.
func (j *Jigsaw) sources(pose Pose) []uint8 { return j.source[int(pose)*j.Degree:][:j.Degree] }

// labelIn returns what some labels show on a side, in a pose.
func (j *Jigsaw) labelIn(labels []Label, pose Pose, side int) Label {
	label := labels[j.source[int(pose)*j.Degree+side]]
	if j.reverse != nil && j.Flips(pose) {
		return j.reverse[label]
	}
	return label
}

// poseBetween returns the first allowed pose that turns some labels into others, if there is one.
func (j *Jigsaw) poseBetween(from, to []Label) (Pose, bool) {
	for pose := range j.poseCount {
		side := 0
		for side < len(to) && j.labelIn(from, pose, side) == to[side] {
			side++
		}
		if side == len(to) {
			return pose, true
		}
	}
	return 0, false
}

// usualDegree is room enough for the labels of a tile on the stack.
const usualDegree = 8

func (j *Jigsaw) appendIn(into, labels []Label, pose Pose) []Label {
	for side := range labels {
		into = append(into, j.labelIn(labels, pose, side))
	}
	return into
}

// A Kind is the tiles that turn into one another.
type Kind struct {
	Count int32
	// Poses has a bit for each allowed pose that looks unlike all before it.
	Poses uint32
}

// Written returns the labels of a kind's first tile. Do not change them.
func (j *Jigsaw) Written(kind int32) []Label { return j.written[int(kind)*j.Degree:][:j.Degree] }

// HasUnknown reports whether any side is unreadable.
func (j *Jigsaw) HasUnknown() bool { return slices.Contains(j.written, Unknown) }

// A Face is a kind in one of its Poses. Two faces never show the same labels.
//
// Shard results hold a digest of squares' faces, so those keep their numbers: the kind, above three
// bits of the pose. Any further bits of the pose lie above the kind.
type Face int32

const (
	lowPoseBits = 3
	kindBits    = 25
)

// Empty is the face of a cell that has no tile.
const Empty Face = -1

// FaceOf returns a kind in a pose, which is one of the kind's Poses.
func FaceOf(kind int32, pose Pose) Face {
	return Face(pose>>lowPoseBits)<<(kindBits+lowPoseBits) | Face(kind)<<lowPoseBits | Face(pose%(1<<lowPoseBits))
}

// Kind returns the index of the face's kind, or -1 for Empty.
func (f Face) Kind() int32 { return int32(f) << (32 - kindBits - lowPoseBits) >> (32 - kindBits) }

// Pose returns the face's pose.
func (f Face) Pose() Pose {
	return Pose(f>>(kindBits+lowPoseBits))<<lowPoseBits | Pose(f)%(1<<lowPoseBits)
}

// Label returns what a face shows on a side of its cell.
func (j *Jigsaw) Label(f Face, side int) Label { return j.labelIn(j.Written(f.Kind()), f.Pose(), side) }

// Shows yields each side of a cell, and what a face shows there.
func (j *Jigsaw) Shows(f Face) iter.Seq2[int, Label] {
	return func(yield func(int, Label) bool) {
		written, pose := j.Written(f.Kind()), f.Pose()
		for side := 0; side < len(written) && yield(side, j.labelIn(written, pose, side)); side++ {
		}
	}
}

// Faces yields the faces of a kind.
func (j *Jigsaw) Faces(kind int32) iter.Seq[Face] {
	return func(yield func(Face) bool) {
		for pose := range j.poseCount {
			if j.Kinds[kind].Poses>>pose&1 == 1 && !yield(FaceOf(kind, pose)) {
				return
			}
		}
	}
}

// FaceWith returns the face that shows the given labels, if there is one.
func (j *Jigsaw) FaceWith(labels []Label) (Face, bool) {
	face, _ := j.findFace(labels, j.hash(labels))
	return face, face != Empty
}

// Turned returns what a face becomes in a further pose, if the tiles can show that.
func (j *Jigsaw) Turned(f Face, pose Pose) (Face, bool) {
	var before, after [usualDegree]Label
	return j.FaceWith(j.appendIn(after[:0], j.appendIn(before[:0], j.Written(f.Kind()), f.Pose()), pose))
}

// KindOf returns the kind of the tile with the given index.
func (j *Jigsaw) KindOf(tile int) int32 { return j.faceOf[tile].Kind() }
