package cluster

import (
	"iter"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/inlay/inlay/internal/base/hugepage"
	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// A table is one thread's working space: the board, a mat beside it on which clusters grow before
// their place is known, and the loose tiles.
type table struct {
	*jigsaw.Square
	index *index
	run   search.Run
	rng   *rand.Rand
	poses jigsaw.Pose

	// on has the piece on each cell. The board's cells come first, and then the mat's.
	on        []piece
	shows     []jigsaw.Sides // of the piece on each cell, which saves a trip to its tile
	board     int32          // the number of the board's cells
	low, high puzzle.Cell    // the corners of the box around them
	// The mat has no edge: it is a ring of cells, and matSteps lead to a cell's neighbours. A step to the
	// right is the next cell. A step down is the ring's length divided by the golden ratio, whose
	// multiples spread most evenly, so that no shape of cluster is likely to wrap onto itself.
	matSteps [4]int32
	matMask  int32
	laid     []int32 // the mat's filled cells, in order

	tiles []tile
	loose int
	// taken says which tiles are not loose. Unlike the tiles, it stays in the cache.
	taken []bool
	// daring is the greatest risk that growth takes. A risk is how many wrong pieces would fit as well by chance.
	daring float64

	marked  []bool // by cell; all false between uses
	offered []bool // by label; likewise
	queue   queue

	// work counts small steps, such as a look at one piece. At checkAt the run is asked whether it has stopped.
	work, checkAt uint64
	stopped       bool
}

type tile struct {
	sides jigsaw.Sides
	cell  int32 // or nowhere, or held
	clue  bool
}

const (
	nowhere = -1
	held    = -2 // in a cluster that waits for its place
)

func newTable(run search.Run, j *jigsaw.Square, x *index, stream uint64) *table {
	// The mat is a power of two, and so much larger than any cluster that it is mostly empty. A rough choice.
	const matPerCell, leastMat = 3, 1000
	mat := int32(1) << bits.Len(uint(matPerCell*len(j.Cells)+leastMat))
	down := int32(float64(mat)/math.Phi) | 1
	t := &table{
		Square: j, index: x, run: run, rng: run.Rand(stream), poses: j.PoseCount(), board: int32(len(j.Cells)),
		matSteps: [4]int32{-down, 1, down, -1}, matMask: mat - 1,
		tiles: hugepage.Make[tile](j.TileCount), loose: j.TileCount, daring: firstDaring,
	}
	t.on = slices.Repeat([]piece{noPiece}, int(t.board+mat))
	t.shows = hugepage.Make[jigsaw.Sides](len(t.on))
	t.marked, t.queue.level = make([]bool, len(t.on)), make([]uint8, len(t.on))
	t.taken, t.offered = make([]bool, j.TileCount), make([]bool, len(j.Mate))
	t.low, t.high = j.Cells[0], j.Cells[0]
	for _, c := range j.Cells {
		t.low, t.high = widen(t.low, t.high, c)
	}
	for i := range t.tiles {
		t.tiles[i] = tile{sides: j.KindSides[j.KindOf(i)], cell: nowhere}
	}
	for i, clue := range j.Clues {
		tile := int32(j.Puzzle.Clues[i].Tile - 1)
		t.tiles[tile].clue = true
		t.put(clue.Cell, pieceOf(tile, clue.Face.Pose()))
	}
	return t
}

// going counts a step of work, and reports whether the run goes on.
func (t *table) going() bool {
	t.work++
	if t.work >= t.checkAt {
		t.run.AddNodes(t.work + checkEvery - max(t.checkAt, checkEvery))
		t.checkAt, t.stopped = t.work+checkEvery, t.run.Err() != nil
	}
	return !t.stopped
}

// cells yields the board's cells for as long as the run goes on.
func (t *table) cells() iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for cell := int32(0); cell < t.board && t.going() && yield(cell); cell++ {
		}
	}
}

func (t *table) next(cell int32, side int) int32 {
	if cell < t.board {
		return t.Next[cell][side]
	}
	return t.board + (cell-t.board+t.matSteps[side])&t.matMask
}

// onMat returns the cell that is x to the right of another on the mat, and y below it.
func (t *table) onMat(cell, x, y int32) int32 {
	return t.board + (cell-t.board+x+y*t.matSteps[2])&t.matMask
}

func (t *table) empty(cell int32) bool  { return cell != jigsaw.Outside && t.on[cell] == noPiece }
func (t *table) filled(cell int32) bool { return cell != jigsaw.Outside && t.on[cell] != noPiece }
func (t *table) pinned(cell int32) bool {
	return len(t.Clues) > 0 && t.filled(cell) && t.tiles[t.on[cell].tile()].clue
}

func (t *table) sides(p piece) jigsaw.Sides { return t.In(t.tiles[p.tile()].sides, p.pose()) }

// put lays a loose piece, or none, on an empty cell. Nothing is laid on the cell nowhere.
func (t *table) put(cell int32, p piece) {
	if cell != nowhere && p != noPiece {
		tile, order, shows := &t.tiles[p.tile()], &writtenSide[p.pose()], &t.shows[cell]
		t.on[cell], tile.cell, t.taken[p.tile()] = p, cell, true
		for side := range shows {
			shows[side] = tile.sides[order[side]&3] // the mask spares a bounds check
		}
		if t.FlipsSigns() {
			*shows = t.Signed(*shows, p.pose())
		}
		t.loose--
	}
}

// lift empties a cell, and returns what was on it.
func (t *table) lift(cell int32) piece {
	if !t.filled(cell) {
		return noPiece
	}
	p := t.on[cell]
	t.on[cell], t.tiles[p.tile()].cell, t.taken[p.tile()] = noPiece, nowhere, false
	t.loose++
	return p
}

// clear lifts every tile but the clues.
func (t *table) clear() {
	for cell := range t.cells() {
		if !t.pinned(cell) {
			t.lift(cell)
		}
	}
}

func (t *table) looseTiles() (loose []int32) {
	for i := range t.tiles {
		if t.tiles[i].cell == nowhere {
			loose = append(loose, int32(i))
		}
	}
	return loose
}

func (t *table) emptyCells() (empty []int32) {
	for cell := range t.cells() {
		if t.empty(cell) {
			empty = append(empty, cell)
		}
	}
	return empty
}

// load replaces what is on the board.
func (t *table) load(layout jigsaw.Layout) {
	t.clear()
	onCell, _ := t.Tiles(layout)
	for cell := range t.cells() {
		if t.empty(cell) && onCell[cell] >= 0 {
			t.put(cell, pieceOf(onCell[cell], layout[cell].Pose()))
		}
	}
}

// restore brings back what was on the board.
func (t *table) restore(on []piece) {
	t.clear()
	for cell := range t.cells() {
		if t.empty(cell) {
			t.put(cell, on[cell])
		}
	}
}

// layout returns what is on the board. It is cut short if the run ends.
func (t *table) layout() jigsaw.Layout {
	layout := t.NewLayout()
	for cell := range t.cells() {
		if p := t.on[cell]; p != noPiece {
			layout[cell] = t.FaceIn(t.KindOf(int(p.tile())), p.pose(), &t.shows[cell])
		}
	}
	return layout
}

func shuffle[T any](rng *rand.Rand, list []T) {
	rng.Shuffle(len(list), func(a, b int) { list[a], list[b] = list[b], list[a] })
}

// some returns a random stretch of a list, of at most n items.
func some[T any](rng *rand.Rand, list []T, n int) []T {
	if len(list) <= n {
		return list
	}
	// A stretch that overhangs an end is pushed back in, so that the items there get their turn.
	start := rng.IntN(len(list)+n) - n
	return list[min(max(start, 0), len(list)-n):][:n]
}
