// Package polygon lays tiles with any number of sides. Of the lattice it knows only which side of
// which cell meets which, so a board may also wrap.
//
// All its methods fill the cells in one order, which closes joins as early as it can. Backtracking
// finds and counts the perfect layouts, a sweep counts them with equal states merged, and a beam
// search followed by annealing finds the best fit.
package polygon

import (
	"math/bits"
	"sync"

	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/search"
)

// An Index is a jigsaw made ready for these methods. All threads share it.
type Index struct {
	*jigsaw.Jigsaw
	// faces are numbered without gaps here, kind by kind. firstFace has where each kind's start.
	faces     []jigsaw.Face
	firstFace []int32
	// For each side of each face, shows has its label and wants the label that fits it.
	shows, wants []jigsaw.Label
	hasUnknown   bool
	// byRows says that the complete search goes in reading order.
	byRows bool

	mu     sync.Mutex
	tables map[surroundings]*table
}

// A face is an index into faces.
type face = int32

const noFace face = -1

// bytesPerFace is about what a face takes here, and in the tables of a few dozen surroundings.
const bytesPerFace = 512

// New returns a jigsaw's index, unless the run ends first or has too little memory.
func New(run search.Run, j *jigsaw.Jigsaw) (*Index, error) {
	if int64(len(j.Kinds))*int64(j.PoseCount())*bytesPerFace > run.Memory {
		return nil, search.ErrMemory
	}
	x := &Index{Jigsaw: j, hasUnknown: j.HasUnknown(), byRows: suitsRows(j), tables: map[surroundings]*table{}}
	for kind := range int32(len(j.Kinds)) {
		x.firstFace = append(x.firstFace, face(len(x.faces)))
		for f := range j.Faces(kind) {
			x.faces = append(x.faces, f)
			for _, label := range j.Shows(f) {
				x.shows, x.wants = append(x.shows, label), append(x.wants, j.Mate[label])
			}
		}
	}
	x.firstFace = append(x.firstFace, face(len(x.faces)))
	return x, run.Err()
}

func (x *Index) label(f face, side int) jigsaw.Label { return x.shows[int(f)*x.Degree+side] }

// wantedBy returns the label that a face wants in a join with a later cell.
func (x *Index) wantedBy(f face, j join) jigsaw.Label {
	return x.wants[int(f)*x.Degree+int(j.opposite)]
}

// number returns the index of a face among faces.
func (x *Index) number(f jigsaw.Face) face {
	earlier := x.Kinds[f.Kind()].Poses & (1<<f.Pose() - 1)
	return x.firstFace[f.Kind()] + face(bits.OnesCount32(earlier))
}

// ownFaults counts the sides of a face on a cell that are wrong whatever lies on other cells.
func (x *Index) ownFaults(cell int32, f face) (faults int) {
	for side, next := range x.Around(cell) {
		label, fits := x.label(f, side), false
		switch next {
		case jigsaw.Outside:
			fits = x.FitsRim(label)
		case cell:
			fits = x.Leads(cell, side) || x.Fits(label, x.label(f, x.Opposite(cell, side)))
		default:
			fits = x.Mate[label] != jigsaw.Nothing
		}
		if !fits {
			faults++
		}
	}
	return faults
}
