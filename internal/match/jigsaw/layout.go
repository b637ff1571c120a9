package jigsaw

import (
	"iter"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/inlay/inlay/internal/base/hugepage"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// A Layout has a face, or Empty, for each cell.
type Layout []Face

// NewLayout returns the layout that has only the clues.
func (j *Jigsaw) NewLayout() Layout {
	layout := slices.Repeat(Layout{Empty}, len(j.Cells))
	for _, clue := range j.Clues {
		layout[clue.Cell] = clue.Face
	}
	return layout
}

// LayoutOf returns a copy of the faces that a cursor visits.
func LayoutOf(faces []int32) Layout {
	layout := make(Layout, len(faces))
	for cell, face := range faces {
		layout[cell] = Face(face)
	}
	return layout
}

// Walk yields a layout's cells and faces in order. On a huge jigsaw it prefetches the labels of the
// next row, which would otherwise miss the cache one after another.
func (j *Jigsaw) Walk(layout Layout) iter.Seq2[int32, Face] {
	return func(yield func(int32, Face) bool) {
		for cell, face := range layout {
			if cell%batch == 0 && len(j.Kinds) > cachedKinds {
				j.prefetchBelow(layout, cell)
			}
			if !yield(int32(cell), face) {
				return
			}
		}
	}
}

// prefetchBelow reads a label of the last neighbour of each cell in a batch.
func (j *Jigsaw) prefetchBelow(layout Layout, first int) {
	var sum Label
	for cell := first; cell < min(first+batch, len(layout)); cell++ {
		below := max(slices.Max(j.Around(int32(cell))), 0)
		sum += j.Written(max(layout[below].Kind(), 0))[0]
	}
	runtime.KeepAlive(sum)
}

// cachedKinds squares have 256 KiB of labels, which a second-level cache holds.
const cachedKinds = 1 << 14

// Beyond returns the label that meets a side of a cell. There is a tile beyond that side.
func (j *Jigsaw) Beyond(layout Layout, cell int32, side int) Label {
	return j.Label(layout[j.Around(cell)[side]], j.Opposite(cell, side))
}

// Value returns the number of inner joins that fit, less the outward sides that break the border rule.
func (j *Jigsaw) Value(layout Layout) (value int) {
	for cell, face := range j.Walk(layout) {
		if face == Empty {
			continue
		}
		for side, label := range j.Shows(face) {
			switch next := j.Around(cell)[side]; {
			case next == Outside && !j.FitsRim(label):
				value--
			case j.Leads(cell, side) && layout[next] != Empty && j.Fits(label, j.Beyond(layout, cell, side)):
				value++
			}
		}
	}
	return value
}

// Tiles returns the index of the tile on each cell, or -1, and those left over. Clues keep their
// tiles; of other equal tiles, the earlier comes first on the board.
func (j *Jigsaw) Tiles(layout Layout) (onCell, spare []int32) {
	onCell = slices.Repeat([]int32{-1}, len(layout))
	used := make([]bool, j.TileCount)
	for i, clue := range j.Puzzle.Clues {
		onCell[j.Clues[i].Cell], used[clue.Tile-1] = int32(clue.Tile-1), true
	}
	// The unused tiles of each kind make a linked list.
	first, next := make([]int32, len(j.Kinds)), make([]int32, j.TileCount)
	for tile := j.TileCount - 1; tile >= 0; tile-- {
		if kind := j.KindOf(tile); !used[tile] {
			first[kind], next[tile] = int32(tile), first[kind]
		}
	}
	for cell, face := range layout {
		if face != Empty && onCell[cell] < 0 {
			tile := first[face.Kind()]
			onCell[cell], used[tile], first[face.Kind()] = tile, true, next[tile]
		}
	}
	for tile, isUsed := range used {
		if !isUsed {
			spare = append(spare, int32(tile))
		}
	}
	return onCell, spare
}

// Name returns the name of the tile with the given index.
func Name(tile int32) string { return strconv.Itoa(int(tile) + 1) }

// Answer returns a layout with its tiles named, in reading order, and the status Solved.
func (j *Jigsaw) Answer(layout Layout) *puzzle.Answer {
	onCell, spare := j.Tiles(layout)
	poses, placements := hugepage.Make[puzzle.Pose](len(layout)), hugepage.Make[puzzle.Placement](len(layout))
	search.Together(j.threads, func(thread int) {
		from, to := len(layout)*thread/j.threads, len(layout)*(thread+1)/j.threads
		turns := make([]Pose, to-from) // in a loop of their own, the cache misses overlap
		for i, tile := range onCell[from:to] {
			if tile >= 0 {
				turns[i] = j.poseOf(tile, layout[from+i])
			}
		}
		// The names share one string, which spares a huge answer a million small ones.
		var names strings.Builder
		var digits [10]byte
		names.Grow((to - from) * len(Name(int32(j.TileCount))))
		for cell := from; cell < to; cell++ {
			if tile := onCell[cell]; tile >= 0 {
				start := names.Len()
				names.Write(strconv.AppendInt(digits[:0], int64(tile)+1, 10))
				poses[cell] = j.spelt(int32(cell), turns[cell-from])
				placements[cell] = puzzle.Placement{Piece: names.String()[start:], Pose: &poses[cell]}
			}
		}
	})
	if j.TileCount-len(spare) < len(layout) {
		placements = slices.DeleteFunc(placements, func(p puzzle.Placement) bool { return p.Pose == nil })
	}
	answer := &puzzle.Answer{Status: puzzle.Solved, Placements: placements}
	// A symmetric tile has several poses that look the same, and a clue keeps the one that was given.
	for i, clue := range j.Puzzle.Clues {
		poses[j.Clues[i].Cell] = clue.Pose
	}
	for _, tile := range spare {
		answer.Spare = append(answer.Spare, Name(tile))
	}
	return answer
}

// Placement returns a choice as an answer gives it, made with the given tile of its kind.
func (j *Jigsaw) Placement(tile int32, c Choice) puzzle.Placement {
	return puzzle.Placement{Piece: Name(tile), Pose: new(j.spelt(c.Cell, j.poseOf(tile, c.Face)))}
}

// AsWritten returns which side of a tile, as it is written, lies on a side of its face, and whether
// the tile is flipped to show that face.
func (j *Jigsaw) AsWritten(tile int32, face Face, side int) (written int, flipped bool) {
	pose := j.poseOf(tile, face)
	return int(j.sources(pose)[side]), j.Flips(pose)
}

// poseOf returns the pose in which a tile shows a face of its kind.
func (j *Jigsaw) poseOf(tile int32, face Face) Pose {
	if j.faceOf[tile].Pose() == 0 {
		return face.Pose()
	}
	var from, to [usualDegree]Label
	first := j.Written(face.Kind())
	pose, _ := j.poseBetween(j.appendIn(from[:0], first, j.faceOf[tile].Pose()), j.appendIn(to[:0], first, face.Pose()))
	return pose
}
