// Package scan searches a jigsaw exhaustively, cell by cell in a fixed order. It suits hard jigsaws
// with few labels, where a plain backtracker spends its time on mispredicted branches.
//
// A state is a few words: how many tiles of each kind are left, and the labels that the frontier
// needs. A move lays a run of up to four cells, and is added to a state to make the child. The labels
// that the next run needs are a key to its moves, and a vector tests 32 of those at once for the tiles
// that they take. The search goes depth first over batches of states, so that its loops have hardly a
// branch that depends on the data.
package scan

import (
	"sync"

	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/search"
)

const (
	maxLabels = 1 << 8
	maxKinds  = 1 << 9
	// maxBox limits the area of the board's bounding box.
	maxBox = 1 << 14
	// maxTables limits the size of a plan, as its keys times the words of their stock, and its moves.
	maxTables = 1 << 21
	keptPlans = 8
)

// An Index is a jigsaw made ready for scanning. All threads share it.
type Index struct {
	*jigsaw.Square
	kernel kernel
	box    box

	faces      []face
	hasUnknown bool

	mu    sync.Mutex
	plans []*plan // the latest first
}

type face struct {
	jigsaw.Face
	sides jigsaw.Sides
	place uint16 // in the index's faces
}

// New returns a jigsaw's index, or at once nil if the jigsaw is too large to scan.
func New(j *jigsaw.Square) *Index {
	if len(j.Mate) > maxLabels || len(j.Kinds) > maxKinds || len(j.Cells) > maxBox {
		return nil
	}
	x := &Index{Square: j, kernel: fastest(), box: boxAround(j.Cells), hasUnknown: j.HasUnknown()}
	for kind := range int32(len(j.Kinds)) {
		for f := range j.Faces(kind) {
			x.faces = append(x.faces, face{f, j.Sides(f), uint16(len(x.faces))})
		}
	}
	entries := len(j.Mate) * len(j.Mate) * (len(j.Kinds)/64 + 1)
	for _, f := range x.faces {
		if entries++; x.hasUnknown {
			entries += []int{4, 2 * len(j.Mate), len(j.Mate) * len(j.Mate)}[min(f.count(jigsaw.Unknown), 2)]
		}
	}
	if x.box.area() > maxBox || entries*len(j.Cells) > maxTables {
		return nil
	}
	return x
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
	x.plans = append([]*plan{p}, x.plans[:min(len(x.plans), keptPlans-1)]...)
	return p, nil
}
