// Package jigsaw is an edge-matching puzzle in the form that the solvers share: numbered labels,
// numbered cells, and equal tiles merged into kinds.
//
// A kind in a pose (turned, and perhaps flipped) is a face. A choice puts a face on a cell, and a
// layout has a face for each cell.
package jigsaw

import (
	"context"
	"slices"

	"github.com/inlay/inlay/internal/base/hugepage"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/internal/model/tile"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// A Jigsaw is read-only, and is shared by all threads.
type Jigsaw struct {
	Puzzle *puzzle.Puzzle
	Labels
	Frame grid.Frame

	// Cells are in reading order, and are numbered by their index.
	Cells []puzzle.Cell
	// Degree is how many sides each cell and each tile has.
	Degree int

	Kinds []Kind
	// TileCount is the sum of the kinds' counts.
	TileCount int
	// SideCounts has, for each label, how many sides of the tiles have it as their kinds are Written.
	SideCounts []int32
	// Clues are the cells whose face is given. Their tiles are in the kinds' counts.
	Clues []Choice

	cellAt *place.Layer[int32] // a cell's number plus 1
	// For each side of each cell, next has the cell beyond it and opposite the side that it meets there.
	next     []int32
	opposite []uint8

	poseCount Pose
	source    []uint8 // see sources
	written   []Label // see Written
	// faceOf gives each tile's face as it is written.
	faceOf []Face
	kindOf lookup // see findFace

	threads int // that a pass over all the tiles repays
}

// tilesPerThread take a few milliseconds in each pass, which repays starting a thread.
const tilesPerThread = 1 << 14

// Limit returns a run with no more threads than a pass over all the tiles repays.
func (j *Jigsaw) Limit(run search.Run) search.Run {
	run.Threads = min(run.Threads, j.threads)
	return run
}

// Outside is beyond the board.
const Outside = -1

// A Choice puts a face on a cell. A search.Subproblem writes each as two numbers: see Pairs.
type Choice struct {
	Cell int32
	Face Face
}

// Pairs appends choices to a subproblem's Taken or Barred.
func Pairs(pairs []int32, choices ...Choice) []int32 {
	for _, c := range choices {
		pairs = append(pairs, c.Cell, int32(c.Face))
	}
	return pairs
}

// Choices reads a subproblem's Taken or Barred.
func Choices(pairs []int32) []Choice {
	choices := make([]Choice, len(pairs)/2)
	for i := range choices {
		choices[i] = Choice{Cell: pairs[2*i], Face: Face(pairs[2*i+1])}
	}
	return choices
}

// New returns the jigsaw of a puzzle with tiles that has passed the gate.
func New(p *puzzle.Puzzle) *Jigsaw {
	j, _ := NewWithin(search.NewRun(context.Background(), 1, 0, 0), p)
	return j
}

// NewWithin is New, but uses the run's threads and gives up when it ends.
func NewWithin(run search.Run, p *puzzle.Puzzle) (*Jigsaw, error) {
	j := &Jigsaw{Puzzle: p, Labels: newLabels(p), Frame: grid.BoardFrame(p), Degree: tile.Degree(p.Lattice), TileCount: tile.Count(p)}
	j.threads = max(min(run.Threads, j.TileCount/tilesPerThread), 1)
	j.addPoses()
	if err := j.addTiles(j.Limit(run)); err != nil {
		return nil, err
	}
	j.countSides()
	j.addCells()
	for _, clue := range p.Clues {
		face, _ := j.Turned(j.faceOf[clue.Tile-1], j.PoseOf(clue.Turns, clue.Flipped)) // the gate has seen that the pose is allowed
		j.Clues = append(j.Clues, Choice{Cell: j.CellAt(clue.At), Face: face})
	}
	return j, nil
}

// addCells is all that the engines learn of the lattice.
func (j *Jigsaw) addCells() {
	board, neighbors := j.Puzzle.Board, tile.NeighborsIn(j.Frame)
	j.Cells, j.cellAt = slices.AppendSeq(hugepage.Make[puzzle.Cell](board.Len())[:0], board.Cells()), place.LayerOver[int32](board)
	for i, c := range j.Cells {
		j.cellAt.Set(c, int32(i)+1)
	}
	j.next, j.opposite = hugepage.Make[int32](len(j.Cells) * j.Degree)[:0], make([]uint8, 0, len(j.Cells)*j.Degree)
	for _, c := range j.Cells {
		for _, next := range neighbors.Of(c) {
			j.next = append(j.next, j.CellAt(next.At))
			j.opposite = append(j.opposite, uint8(next.Side))
		}
	}
}

// CellAt returns the number of the cell at a position, or Outside.
func (j *Jigsaw) CellAt(c puzzle.Cell) int32 { return j.cellAt.At(c) - 1 }

// Around returns the cell beyond each side of a cell, or Outside. On a board that wraps, a cell may
// be there twice, or be the cell itself. Do not change them.
func (j *Jigsaw) Around(cell int32) []int32 { return j.next[int(cell)*j.Degree:][:j.Degree] }

// OutwardSides returns how many of a cell's sides face the outside.
func (j *Jigsaw) OutwardSides(cell int32) (sides int) {
	for _, next := range j.Around(cell) {
		if next == Outside {
			sides++
		}
	}
	return sides
}

// Opposite returns the side of the cell beyond that meets a side of a cell.
func (j *Jigsaw) Opposite(cell int32, side int) int { return int(j.opposite[int(cell)*j.Degree+side]) }

// Leads reports whether a side is in a join, and is the earlier of its two sides.
func (j *Jigsaw) Leads(cell int32, side int) bool {
	next := j.Around(cell)[side]
	return next > cell || next == cell && side < j.Opposite(cell, side)
}

// Joins returns the number of inner joins that the board has.
func (j *Jigsaw) Joins() int {
	inner := 0
	for _, next := range j.next {
		if next != Outside {
			inner++
		}
	}
	return inner / 2
}

// Suits reports whether a face can lie on a cell of a perfect layout, whatever its neighbours.
func (j *Jigsaw) Suits(cell int32, face Face) bool {
	around := j.Around(cell)
	for side, label := range j.Shows(face) {
		if !j.suits(around[side], label) {
			return false
		}
	}
	return true
}

func (j *Jigsaw) suits(next int32, label Label) bool {
	if next == Outside {
		return j.FitsRim(label)
	}
	return j.Mate[label] != Nothing
}

// Counts returns how many tiles each kind has, in a new list.
func (j *Jigsaw) Counts() []int32 {
	counts := make([]int32, len(j.Kinds))
	for kind := range counts {
		counts[kind] = j.Kinds[kind].Count
	}
	return counts
}

// Unclued returns how many tiles of each kind are not clues.
func (j *Jigsaw) Unclued() []int32 {
	left := j.Counts()
	for _, clue := range j.Clues {
		left[clue.Face.Kind()]--
	}
	return left
}

// HasFewKinds reports whether the tiles are many copies of a few, so that equal states are common.
func (j *Jigsaw) HasFewKinds() bool {
	const cellsPerKind = 4 // a rough choice
	return len(j.Kinds)*cellsPerKind <= len(j.Cells)
}

// IsPlentiful reports whether a kind has tiles enough for the whole board, and others are there too.
func (j *Jigsaw) IsPlentiful(kind int32) bool {
	return int(j.Kinds[kind].Count) >= len(j.Cells) && j.TileCount > len(j.Cells)
}

// SideName returns the name of a side of a cell.
func (j *Jigsaw) SideName(cell int32, side int) puzzle.Side {
	return tile.SideName(j.Frame, j.Cells[cell], side)
}
