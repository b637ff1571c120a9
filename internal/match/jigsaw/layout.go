package jigsaw

import (
	"iter"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/inlay/inlay/internal/base/hugepage"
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

// Walk yields a layout's cells and faces in order. It fetches the kinds below the next cells
// ahead of time, since on a huge jigsaw they would miss the cache one after another.
func (j *Jigsaw) Walk(layout Layout) iter.Seq2[int32, Face] {
	return func(yield func(int32, Face) bool) {
		for cell, face := range layout {
			if cell%batch == 0 && len(j.Kinds) > cachedKinds {
				var sum Label
				for _, next := range j.Next[cell:min(cell+batch, len(layout))] {
					sum += j.Kinds[max(layout[max(next[puzzle.Bottom], 0)], 0).Kind()].Sides[1]
				}
				runtime.KeepAlive(sum)
			}
			if !yield(int32(cell), face) {
				return
			}
		}
	}
}

const cachedKinds = 1 << 14

// Value returns the number of inner joins that fit, less the outward sides that break the border rule.
func (j *Jigsaw) Value(layout Layout) (value int) {
	for cell, face := range j.Walk(layout) {
		if face == Empty {
			continue
		}
		for side, label := range j.Sides(face) {
			switch next := j.Next[cell][side]; {
			case next == Outside && !j.FitsRim(label):
				value--
			case next > cell && layout[next] != Empty && j.Fits(label, j.Sides(layout[next])[side^2]):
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
	turns := make([]Pose, len(layout))
	for cell, tile := range onCell {
		if tile >= 0 {
			turns[cell] = j.poseOf(tile, layout[cell])
		}
	}
	poses := make([]puzzle.Pose, len(layout))
	answer := &puzzle.Answer{Status: puzzle.Solved, Placements: hugepage.Make[puzzle.Placement](len(layout))[:0]}
	// The names share one string, which spares a huge answer a million small ones.
	var names strings.Builder
	var digits [10]byte
	names.Grow(len(layout) * len(Name(int32(j.TileCount))))
	for cell, tile := range onCell {
		if tile >= 0 {
			pose, start := turns[cell], names.Len()
			names.Write(strconv.AppendInt(digits[:0], int64(tile)+1, 10))
			poses[cell] = puzzle.Pose{At: j.Cells[cell], Turns: int(pose & 3), Flipped: pose >= Mirrored}
			answer.Placements = append(answer.Placements, puzzle.Placement{Piece: names.String()[start:], Pose: &poses[cell]})
		}
	}
	// A symmetric tile has several poses that look the same, and a clue keeps the one that was given.
	for i, clue := range j.Puzzle.Clues {
		poses[j.Clues[i].Cell] = clue.Pose
	}
	for _, tile := range spare {
		answer.Spare = append(answer.Spare, Name(tile))
	}
	return answer
}

// WrittenSide returns which side of a tile, as it is written, lies on a side of its face.
func (j *Jigsaw) WrittenSide(tile int32, face Face, side int) puzzle.Side {
	return puzzle.Side(Sides{0, 1, 2, 3}.In(j.poseOf(tile, face))[side])
}

// poseOf returns the pose in which a tile shows a face of its kind.
func (j *Jigsaw) poseOf(tile int32, face Face) Pose {
	if j.faceOf[tile].Pose() == 0 {
		return face.Pose()
	}
	return poseBetween(j.Sides(j.faceOf[tile]), j.Sides(face))
}
