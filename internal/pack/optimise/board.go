package optimise

import (
	"slices"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/internal/pack"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// A board is a layout whose pieces can be lifted and laid.
type board struct {
	goal   *goal
	spots  pack.Layout         // a lifted one has no cells
	vacant []int32             // the lifted spots
	owner  *place.Layer[int32] // a cell's spot plus 1
	used   []int               // by kind
	cost   int64
}

func (g *goal) newBoard(layout pack.Layout) *board {
	b := &board{goal: g, owner: place.LayerOver[int32](g.field.Free), used: make([]int, len(g.kinds))}
	for _, spot := range layout {
		b.lay(spot)
	}
	return b
}

func (b *board) lay(spot pack.Spot) {
	at := int32(len(b.spots))
	if n := len(b.vacant); n > 0 {
		at, b.vacant = b.vacant[n-1], b.vacant[:n-1]
		b.spots[at] = spot
	} else {
		b.spots = append(b.spots, spot)
	}
	b.mark(spot, at+1, 1)
}

func (b *board) lift(at int32) {
	b.mark(b.spots[at], 0, -1)
	b.spots[at].Cells, b.vacant = nil, append(b.vacant, at)
}

func (b *board) mark(spot pack.Spot, owner int32, copies int) {
	for _, c := range spot.Cells {
		b.owner.Set(c, owner)
	}
	b.used[spot.Kind] += copies
	b.cost += int64(copies) * b.goal.costs[spot.Kind]
}

func (b *board) layout() pack.Layout {
	return slices.DeleteFunc(slices.Clone(b.spots), func(spot pack.Spot) bool { return spot.Cells == nil })
}

// layOwed lays the pieces that must be laid, each where it first fits, and reports whether they all did.
func (b *board) layOwed(run search.Run, cells []puzzle.Cell) bool {
	for k, kind := range b.goal.kinds {
		for i := 0; b.used[k] < kind.Min; i++ {
			if i == len(cells) || run.Err() != nil {
				return false
			}
			b.layAt(k, cells[i])
		}
	}
	return true
}

// fill lays on each empty cell the best piece that fits, if it is needed or gains something. A cell that
// is needed and takes none goes to a patcher, which may be nil. It reports whether only spare cells are left empty.
func (b *board) fill(run search.Run, cells []puzzle.Cell, patcher *patcher) bool {
	g := b.goal
	var left []int // the kinds that have copies
	for k, kind := range g.kinds {
		if b.used[k] < kind.Max {
			left = append(left, k)
		}
	}
	for _, c := range cells {
		spare := g.field.Spare.At(c)
		if b.owner.At(c) != 0 || spare && !g.fullest() {
			continue
		}
		if run.Err() != nil {
			left = nil
		}
		i := slices.IndexFunc(left, func(k int) bool { return b.used[k] < g.kinds[k].Max && b.layAt(k, c) })
		if i < 0 && !spare && (patcher == nil || !patcher.patch(run, c)) {
			return false
		}
		if i >= 0 && b.used[left[i]] == g.kinds[left[i]].Max {
			left = slices.Delete(left, i, i+1)
		}
	}
	return true
}

// layAt lays a kind with its first cell on anchor, and reports whether it fits there.
func (b *board) layAt(k int, anchor puzzle.Cell) bool {
	for i := range b.goal.kinds[k].Orientations {
		if b.layIfFree(k, &b.goal.kinds[k].Orientations[i], anchor) {
			return true
		}
	}
	return false
}

func (b *board) layIfFree(k int, o *place.Orientation, anchor puzzle.Cell) bool {
	for _, step := range o.Steps {
		if b.owner.At(grid.Add(anchor, step)) != 0 {
			return false
		}
	}
	if !b.goal.field.Fits(o, anchor) {
		return false
	}
	b.lay(pack.Spot{Kind: k, Cells: o.At(anchor, nil)})
	return true
}
