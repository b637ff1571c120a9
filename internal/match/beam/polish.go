package beam

import (
	"math/rand/v2"
	"slices"

	"github.com/inlay/inlay/internal/base/assign"
	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/search"
)

// Rough choices. Larger steps find more, but fewer of them fit in the time.
const (
	// maxReassigned is how many cells an assignment can take and still be brief.
	maxReassigned = 96
	// A window reaches up to maxReach cells from its middle, and a beam of windowWidth fills it.
	maxReach    = 4
	windowWidth = 256
)

// A polisher is a large neighbourhood search: it solves a small part of a layout afresh, and keeps the
// result unless it is worse.
type polisher struct {
	*jigsaw.Square
	rng    *rand.Rand
	layout jigsaw.Layout
	// movable are the cells without a clue.
	movable []int32
}

// polish offers layouts that are at least as good, for about as much work as so many states take.
func polish(run search.Run, j *jigsaw.Square, layout jigsaw.Layout, rng *rand.Rand, work int, offer func(jigsaw.Layout)) {
	p := polisher{j, rng, slices.Clone(layout), openCells(j)}
	for work > 0 && len(p.movable) > 0 && run.Err() == nil {
		rng.Shuffle(len(p.movable), func(a, b int) { p.movable[a], p.movable[b] = p.movable[b], p.movable[a] })
		faulty := slices.DeleteFunc(slices.Clone(p.movable), func(cell int32) bool { return p.slipsAt(cell, p.layout[cell]) == 0 })
		if len(faulty) == 0 {
			break
		}
		work -= p.refill(run, faulty[0])
		work -= p.reassign(append(faulty[:min(len(faulty), maxReassigned)], p.movable...))
		offer(p.layout)
	}
}

// slipsAt returns the slips that a face would have on a cell.
func (p *polisher) slipsAt(cell int32, face jigsaw.Face) (slips int32) {
	for side, next := range p.Next[cell] {
		switch {
		case next == jigsaw.Outside:
			if face != jigsaw.Empty && !p.FitsRim(p.Sides(face)[side]) {
				slips++
			}
		case face == jigsaw.Empty || p.layout[next] == jigsaw.Empty:
			slips++
		case !p.Fits(p.Sides(face)[side], p.Sides(p.layout[next])[jigsaw.Opposite(side)]):
			slips++
		}
	}
	return slips
}

// refill solves a window around a cell again, and returns the work done.
func (p *polisher) refill(run search.Run, middle int32) (work int) {
	at := p.Cells[middle]
	across, down := 1+p.rng.IntN(maxReach), 1+p.rng.IntN(maxReach)
	window := slices.DeleteFunc(slices.Clone(p.movable), func(cell int32) bool {
		x, y := int(p.Cells[cell].X-at.X), int(p.Cells[cell].Y-at.Y)
		return max(x, -x) > across || max(y, -y) > down
	})
	layout, err := newPlan(p.Square, p.layout, window, p.rng).sweep(run, fixed(windowWidth))
	if err == nil && p.Value(layout) >= p.Value(p.layout) {
		p.layout = layout
	}
	return len(window)*windowWidth + p.TileCount
}

// reassign takes the first cells that do not touch, and deals their tiles out among them in the best
// way, which is an assignment problem. It returns the work done.
func (p *polisher) reassign(candidates []int32) (work int) {
	var cells []int32
	barred := make([]bool, len(p.layout))
	for _, cell := range candidates {
		if !barred[cell] && len(cells) < maxReassigned {
			cells, barred[cell] = append(cells, cell), true
			for _, next := range p.Next[cell] {
				if next != jigsaw.Outside {
					barred[next] = true
				}
			}
		}
	}
	// Shuffling lets the layout drift between those of equal value.
	tiles := p.rng.Perm(len(cells))
	costs, faces := make([]int32, 0, len(cells)*len(cells)), make([]jigsaw.Face, 0, len(cells)*len(cells))
	for _, cell := range cells {
		for _, from := range tiles {
			face, slips := p.bestPose(cell, p.layout[cells[from]])
			costs, faces = append(costs, slips), append(faces, face)
		}
	}
	chosen, _ := assign.Solve(len(cells), len(cells), costs)
	for i, cell := range cells {
		p.layout[cell] = faces[i*len(cells)+int(chosen[i])]
	}
	const statesPerCost = 2 // roughly
	return statesPerCost * len(costs)
}

// bestPose returns the way to lay a face's tile on a cell that has the fewest slips.
func (p *polisher) bestPose(cell int32, face jigsaw.Face) (best jigsaw.Face, fewest int32) {
	best, fewest = face, p.slipsAt(cell, face)
	if face == jigsaw.Empty {
		return best, fewest
	}
	for turned := range p.Faces(face.Kind()) {
		if slips := p.slipsAt(cell, turned); slips < fewest {
			best, fewest = turned, slips
		}
	}
	return best, fewest
}
