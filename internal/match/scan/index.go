// Package scan searches a jigsaw exhaustively, by backtracking in a fixed order of cells. It suits hard
// jigsaws with few labels, where a plain backtracker spends its time on mispredicted branches.
//
// As the order is fixed, the ways to lay the next few cells can be put in tables beforehand:
//
//	# # # # # # #
//	# # a b c . .    # is laid, and a b c is the next run of cells
//	. . . . . . .
//
// A move lays a face on each cell of a run, so that they fit one another. The labels that the laid
// cells show to the run make a key, which leads to the moves that fit those too (move.go, step.go).
//
// A state is a few words: how many tiles of each kind are left (stock.go), and the keys of the runs to
// come (plan.go). Whether their tiles are left is tested for 32 moves at once, by vectors (sieve.go) or by
// tables (filter.go), and adding a move's words to a state makes the child. The search goes depth first
// over batches of states (cursor.go), so that its loops have hardly a branch that depends on the data.
package scan

import (
	"math"
	"math/bits"
	"slices"
	"sync"

	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/search"
)

// Rough limits, beyond which the tables take too long to build and grow is the better method.
const (
	maxLabels = 1 << 8
	maxKinds  = 1 << 9
	// maxBox limits the area of the board's bounding box.
	maxBox = 1 << 14
	// maxTables limits the size of a plan, as its keys times the words of their stock, and its moves.
	maxTables = 1 << 21
	// maxPlanBytes keeps the building of a plan, which cannot be stopped, to a fraction of a second.
	maxPlanBytes = 96 << 20
)

// keptPlans is how many plans are kept for the subproblems that are split off: a rough choice, above
// the few roots that a search has.
const keptPlans = 8

// An Index is a jigsaw made ready for scanning. All threads share it.
type Index struct {
	*jigsaw.Square
	kernel kernel
	box    box

	faces      []face
	hasUnknown bool
	// memory is for the plans that are kept, and planBytes is the most for one.
	memory, planBytes int64
	// pinned says that the plans are those that stored shards were cut from.
	pinned bool

	mu    sync.Mutex
	plans []*plan // the latest first
}

type face struct {
	jigsaw.Face
	sides jigsaw.Sides
	place uint16 // in the index's faces
}

// New returns a jigsaw's index, or at once nil if the jigsaw is too large to scan within some memory.
func New(j *jigsaw.Square, memory int64) *Index {
	return newIndex(j, memory, min(memory/3, maxPlanBytes), false) // the rest is for cursors and garbage
}

// NewPinned is New for the shards of a count, which must all search one tree. Its plans hang on the
// jigsaw alone, and so may outgrow a small memory.
func NewPinned(j *jigsaw.Square) *Index {
	return newIndex(j, math.MaxInt64, math.MaxInt64, true)
}

func newIndex(j *jigsaw.Square, memory, planBytes int64, pinned bool) *Index {
	if len(j.Mate) > maxLabels || len(j.Kinds) > maxKinds || len(j.Cells) > maxBox {
		return nil
	}
	x := &Index{Square: j, kernel: fastest(), box: boxAround(j.Cells), hasUnknown: j.HasUnknown(),
		memory: memory / 2, planBytes: planBytes, pinned: pinned}
	for kind := range int32(len(j.Kinds)) {
		for f := range j.Faces(kind) {
			x.faces = append(x.faces, face{f, j.Sides(f), uint16(len(x.faces))})
		}
	}
	if x.box.area() > maxBox || x.tableSize()*len(j.Cells) > maxTables || x.plainestBytes() > x.planBytes {
		return nil
	}
	return x
}

// bytesFor returns about what so many moves and keys take in a plan whose states have so many words.
func bytesFor(moves, keys float64, words int) int64 {
	const moveBytes, keyBytes, wordBytes = 24, 8, 8 // a move's include its tests in the sieve
	return int64(moves*float64(moveBytes+words*wordBytes) + keys*keyBytes)
}

// plainestBytes estimates a plan that lays one cell at each step.
func (x *Index) plainestBytes() int64 {
	stateBits := 2 * bits.Len(uint(len(x.Mate))) * min(x.box.width(), x.box.height())
	for _, kind := range x.Kinds {
		stateBits += bits.Len(uint(kind.Count))
	}
	return int64(len(x.Cells)) * bytesFor(float64(len(x.faces)), float64(len(x.Mate)*len(x.Mate)), stateBits/64+1)
}

// tableSize estimates the tables for one cell, which has two laid neighbours.
func (x *Index) tableSize() int {
	labels := len(x.Mate)
	keys, stockWords := labels*labels, len(x.Kinds)/64+1
	size := keys*stockWords + len(x.faces)
	if x.hasUnknown {
		// A face is also under the keys with Unknown for either label, or with any for an unreadable side.
		keysByUnknowns := [...]int{4, 2 * labels, keys}
		for _, f := range x.faces {
			size += keysByUnknowns[min(f.count(jigsaw.Unknown), 2)]
		}
	}
	return size
}

func (f face) count(label jigsaw.Label) (sides int) {
	for _, own := range f.sides {
		if own == label {
			sides++
		}
	}
	return sides
}

// Estimate returns about how many nodes the search of a subproblem takes.
func (x *Index) Estimate(sub search.Subproblem) float64 {
	p, path := x.planFor(sub)
	return p.below[len(path)]
}

// Forecast is a rough measure of a subproblem's size, which builds no plan. It is only fit to compare with another.
func (x *Index) Forecast(sub search.Subproblem) float64 {
	_, nodes := x.setting(sub).cheapestOrder()
	return nodes
}

// planFor returns a plan for a subproblem, and the choices that its first steps must make. A part that
// was split off finds the plan that it came from.
func (x *Index) planFor(sub search.Subproblem) (*plan, [][]jigsaw.Choice) {
	x.mu.Lock()
	plans := x.plans
	x.mu.Unlock()
	for _, p := range plans {
		if path, ok := p.pathTo(sub); ok {
			return p, path
		}
	}
	p := x.setting(sub).quickestPlan()
	x.mu.Lock()
	defer x.mu.Unlock()
	kept, bytes := 0, p.bytes()
	for ; kept < min(len(x.plans), keptPlans-1); kept++ {
		if bytes += x.plans[kept].bytes(); bytes > x.memory {
			break
		}
	}
	x.plans = slices.Concat([]*plan{p}, x.plans[:kept])
	return p, nil
}
