package elimination

import (
	"cmp"
	"math"
	"slices"

	"github.com/inlay/inlay/internal/exact/matrix"
)

// A problem is a matrix without the options that can never be taken. Each item's colours are numbered from 1.
type problem struct {
	*matrix.Matrix
	impossible bool
	// These are by item.
	columns [][]int32 // its options, once for each use
	uses    []int32
	top     []int32 // the highest value of its field
	weight  []int   // the bits that its values carry, in units of 1/perBit
}

// perBit makes weights whole numbers, whose sums are the same on every machine.
const perBit = 16

func newProblem(m *matrix.Matrix) *problem {
	n := len(m.Items)
	p := &problem{Matrix: &matrix.Matrix{Items: m.Items}, uses: make([]int32, n), top: make([]int32, n), weight: make([]int, n)}
	p.Reserve(m)
	numbers, colorCount := map[[2]int32]int32{}, make([]int32, n)
	for option := range int32(m.Len()) {
		items := m.Option(option)
		if matrix.Overuses(items, m.Items) {
			continue
		}
		colors := slices.Clone(m.Colors(option))
		for at, color := range colors {
			if key := [2]int32{items[at], color}; color != 0 {
				colors[at] = cmp.Or(numbers[key], colorCount[items[at]]+1)
				numbers[key], colorCount[items[at]] = colors[at], max(colorCount[items[at]], colors[at])
			}
		}
		for _, item := range items {
			p.uses[item]++
		}
		p.Add(items, colors)
	}
	p.columns = p.Columns(nil)
	for item, bounds := range p.Items {
		p.impossible = p.impossible || min(p.uses[item], bounds.Max) < bounds.Min
		p.top[item] = min(bounds.Max, p.uses[item]) + colorCount[item]
		// A coloured item is seldom open without one of its colours.
		p.weight[item] = int(math.Round(perBit * math.Log2(float64(max(p.top[item]+1-2*min(colorCount[item], 1), 2)))))
	}
	return p
}

// exclusive reports whether no two options may share an item.
func (p *problem) exclusive(item int32) bool { return p.top[item] == 1 }

// neighbors returns, for each item, the others that share an option with it.
func (p *problem) neighbors() [][]int32 {
	all, listedFor := make([][]int32, len(p.Items)), slices.Repeat([]int{-1}, len(p.Items))
	for item, column := range p.columns {
		listedFor[item] = item
		for _, option := range column {
			for _, other := range p.Option(option) {
				if listedFor[other] != item {
					listedFor[other], all[item] = item, append(all[item], other)
				}
			}
		}
	}
	return all
}

// stepsOf groups the options into steps, in an order of the items.
func (p *problem) stepsOf(order []int32) (steps [][]int32) {
	options, decided := make([]int32, 0, p.Len()), make([]bool, p.Len())
	decide := func(some []int32) {
		from := len(options)
		for _, option := range some {
			if !decided[option] {
				decided[option], options = true, append(options, option)
			}
		}
		if len(options) > from {
			steps = append(steps, options[from:])
		}
	}
	for _, item := range order {
		if p.exclusive(item) {
			decide(p.columns[item])
			continue
		}
		// Its options may go together, so each brings along only those that it excludes by another item.
		for i, option := range p.columns[item] {
			if decided[option] {
				continue
			}
			rivals := p.columns[item][i : i+1]
			if at := slices.IndexFunc(p.Option(option), p.exclusive); at >= 0 {
				rivals = p.columns[p.Option(option)[at]]
			}
			decide(rivals)
		}
	}
	return steps
}

// walk goes through some steps. For each it visits the items that open, the step's number, and the items that close.
func (p *problem) walk(steps [][]int32, open func(item int32), step func(int), closed func(item int32)) {
	left := slices.Clone(p.uses)
	var closing []int32
	for i, options := range steps {
		closing = closing[:0]
		for _, option := range options {
			for _, item := range p.Option(option) {
				if left[item] == p.uses[item] {
					open(item)
				}
				left[item]--
				if left[item] == 0 {
					closing = append(closing, item)
				}
			}
		}
		step(i)
		for _, item := range closing {
			closed(item)
		}
	}
}
