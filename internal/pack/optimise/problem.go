package optimise

import (
	"math"
	"slices"

	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/internal/pack"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// effortPerUse is the effort of listing one cell of one placement, roughly.
const effortPerUse = 30

// margin, as a part of the prices' size, is far more than rounding can add up to.
const margin = 1e-9

// prices are a dual solution. They are for cells and kinds, such that no placement costs less than
// its cells and its kind together, and no spare cell has a price above zero. What a placement costs
// beyond those prices is its reduced cost.
type prices struct {
	cell  func(puzzle.Cell) float64
	kinds []float64
}

// A problem is the board or a window of it, with its placements listed.
type problem struct {
	pack.Options
	goal  *goal
	kinds []place.Kind // with the counts that hold here
	spare []bool       // by cell

	// Every layout costs at least floor, plus the reduced costs of its options and its empty cells.
	floor          float64
	reduced, empty []float64
}

func (g *goal) newProblem(run search.Run, cells []puzzle.Cell, kinds []place.Kind) (*problem, error) {
	options, err := pack.List(run, g.field, cells, kinds)
	if err != nil {
		return nil, err
	}
	p := &problem{Options: options, goal: g, kinds: kinds, reduced: make([]float64, options.Len()), empty: make([]float64, len(cells))}
	for _, c := range p.Cells {
		p.spare = append(p.spare, g.field.Spare.At(c))
	}
	return p, nil
}

// capped reports whether a kind could run out.
func (p *problem) capped(k int) bool { return p.kinds[k].Max < len(p.Cells)/p.kinds[k].Area }

// counted reports whether a kind's count has to be watched.
func (p *problem) counted(k int) bool {
	return p.kinds[k].Min > 0 || p.kinds[k].Max > 0 && p.capped(k)
}

// price sets the floor and the reduced costs. The floor is a Lagrangian bound: a layout pays at least
// the price of every cell, and of every piece that it lays.
func (p *problem) price(by *prices) {
	p.floor = 0
	size := 1.0
	for i, c := range p.Cells {
		price := by.cell(c)
		p.empty[i] = -price
		p.floor += price
		size += math.Abs(price)
	}
	for k, kind := range p.kinds {
		most := min(kind.Max, len(p.Cells)/kind.Area)
		p.floor += min(by.kinds[k]*float64(kind.Min), by.kinds[k]*float64(most))
		size += math.Abs(by.kinds[k]) * float64(most)
	}
	for o, k := range p.KindOf {
		reduced := float64(p.goal.costs[k]) - by.kinds[k]
		for _, cell := range p.Option(int32(o)) {
			reduced += p.empty[cell]
		}
		p.reduced[o] = max(reduced, 0) * (1 - margin)
	}
	p.floor -= margin * size
}

func roundUp(bound float64) int64 { return int64(math.Ceil(max(bound, noBound))) }

func (p *problem) layout(options []int32) pack.Layout {
	layout := make(pack.Layout, len(options))
	for i, o := range options {
		cells := make([]puzzle.Cell, 0, len(p.Option(o)))
		for _, cell := range p.Option(o) {
			cells = append(cells, p.Cells[cell])
		}
		slices.SortFunc(cells, puzzle.Cell.Compare)
		layout[i] = pack.Spot{Kind: int(p.KindOf[o]), Cells: cells}
	}
	return layout
}
