package optimise

import (
	"slices"

	"github.com/inlay/inlay/internal/exact"
	"github.com/inlay/inlay/internal/exact/matrix"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// These are rough choices. To count more finely prunes more, and makes the options longer.
const (
	// mostTimes is how often one option may use the item that counts costs.
	mostTimes = 16
	// gapParts is how many parts the gap between the limit and the floor is counted in.
	gapParts = 6
)

// A question is the exact-cover problem of a layout within a cost. Besides the cells and the kinds,
// it has an item that counts the cost, or under Fullest the empty cells, and one that counts reduced
// costs. Both round down, so no such layout is lost, though a dearer one may slip through.
type question struct {
	matrix.Matrix
	source              []int32 // each option's in the problem, or none for an empty cell
	gap                 float64
	costItem, wasteItem int32
	items               []int32
}

const none = -1

// ask has the exact-cover engines seek a layout that costs at most limit.
func (p *problem) ask(run search.Run, limit int64, effort search.Effort) finding {
	if float64(limit) < p.floor {
		return finding{bound: limit + 1}
	}
	q := p.question(limit)
	solution, outcome, _ := exact.Within(run, &q.Matrix, effort)
	if outcome == exact.None {
		return finding{bound: limit + 1}
	}
	var options []int32
	for _, o := range solution {
		if q.source[o] != none {
			options = append(options, q.source[o])
		}
	}
	return finding{layout: p.layout(options), found: outcome == exact.Found, bound: noBound}
}

func (p *problem) question(limit int64) *question {
	q := &question{gap: float64(limit) - p.floor}
	q.Items, q.Sweep = slices.Repeat([]matrix.Item{matrix.Once}, len(p.Cells)), len(p.Cells)
	kindItems := make([][]int32, len(p.kinds))
	for k, kind := range p.kinds {
		if p.counted(k) {
			item := q.addItem(kind.Min, min(kind.Max, len(p.Cells)))
			q.Items[item].Secondary = kind.Min == 0 && kind.Max == 1
			kindItems[k] = []int32{item}
		}
	}
	times, emptyTimes := make([]int, len(p.kinds)), 0
	if g := p.goal; g.fullest() {
		emptyTimes = 1
		q.costItem = q.addItem(0, len(p.Cells)-int(limit*int64(g.unit/puzzle.One)))
	} else {
		step := max((slices.Max(g.costs)+mostTimes-1)/mostTimes, 1)
		for k, cost := range g.costs {
			times[k] = int(cost / step)
		}
		q.costItem = q.addItem(0, int(limit/step))
	}
	q.wasteItem = q.addItem(0, gapParts)

	for o, k := range p.KindOf {
		q.addOption(int32(o), p.reduced[o], times[k], p.Option(int32(o)), kindItems[k])
	}
	for cell, spare := range p.spare {
		if spare {
			q.addOption(none, p.empty[cell], emptyTimes, []int32{int32(cell)}, nil)
		}
	}
	return q
}

func (q *question) addItem(least, most int) int32 {
	q.Items = append(q.Items, matrix.Item{Min: int32(least), Max: int32(most)})
	return int32(len(q.Items) - 1)
}

func (q *question) addOption(source int32, reduced float64, times int, cells, kind []int32) {
	if reduced > q.gap || times > int(q.Items[q.costItem].Max) {
		return
	}
	q.items = append(append(q.items[:0], cells...), kind...)
	for range times {
		q.items = append(q.items, q.costItem)
	}
	// The whole gap is just short of one part too many. The margin keeps it above zero.
	const almostOne = 0.999
	for range int(reduced / (q.gap + margin) * (gapParts + almostOne)) {
		q.items = append(q.items, q.wasteItem)
	}
	q.Add(q.items, nil)
	q.source = append(q.source, source)
}
