// Package guillotine tiles a rectangle or a box by cuts from edge to edge, as cheaply as it can, by
// Gilmore and Gomory's dynamic programme over the sizes of blocks. A block that is not cut is a grid of
// one piece, so the cost hangs on neither the unit nor the number of copies. It proves nothing.
//
// Each pass allows more lengths, until it has them all. It keeps to the limits on copies by prices:
// a kind that a pass lays too often is dearer in the next.
package guillotine

import (
	"cmp"
	"math"
	"slices"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/search"
)

// These are rough choices.
const (
	// Passes have from firstLengths along each axis to as many as lastEffort and the memory allow.
	firstLengths               = 8
	lastEffort   search.Effort = 3e9
	// Prices are changed at most so many times for each number of lengths, by a factor that starts at 1+firstStep.
	repricings, firstStep = 12, 0.5
	// pieceToll is added to each price, as a share of the largest, so that of equal layouts that of fewer pieces wins.
	pieceToll = 1e-9

	cutEffort, gridEffort, lengthEffort, blockBytes = 2, 6, 1000, 8
)

// A Cutter makes passes over one problem.
type Cutter struct {
	problem ortho.Problem
	trim    bool
	prices  []float64
	// The next pass has so many lengths, and comes after so many with as many.
	lengths, repriced int
	credit            search.Effort
	// TooMany says that a pass found a layout of more than ortho.MostCopies.
	TooMany bool

	axes   [3]axis
	stride [3]int
	costs  []float64 // of the blocks
}

// NewCutter takes a problem without gaps. With trim, a piece may be cut down to any smaller size, and
// the problem must be flat.
func NewCutter(p ortho.Problem, trim bool) *Cutter {
	c := &Cutter{problem: p, trim: trim, lengths: firstLengths}
	dearest := 1.0
	for _, kind := range p.Kinds {
		dearest = max(dearest, float64(kind.Worth))
	}
	for _, kind := range p.Kinds {
		c.prices = append(c.prices, float64(kind.Worth)+pieceToll*dearest)
	}
	return c
}

// Next makes passes until one gives a layout that is worth less than a limit, or it has had so much effort.
// What a turn overspends is taken from the next. It reports whether there are more passes.
func (c *Cutter) Next(run search.Run, effort search.Effort, limit int64) (layout ortho.Layout, more bool) {
	c.credit = min(c.credit+min(effort, search.Unlimited/2), search.Unlimited/2)
	for layout == nil && c.lengths > 0 && c.credit > 0 {
		whole := c.chooseLengths()
		blocks, cost := c.measure()
		if cost > lastEffort || int64(blocks)*blockBytes > run.Memory/4 {
			return nil, false
		}
		c.credit -= cost
		if !c.fill(run, blocks) {
			return nil, true
		}
		var again bool
		layout, again = c.read(limit)
		c.repriced++
		switch {
		case again && c.repriced < repricings:
		case whole:
			c.lengths = 0
		default:
			c.lengths, c.repriced = c.lengths*3/2, 0
		}
	}
	c.credit, c.costs = min(c.credit, 0), nil
	return layout, c.lengths > 0
}

// chooseLengths sets the axes, and reports whether more lengths would bring nothing.
func (c *Cutter) chooseLengths() (whole bool) {
	p := c.problem
	kinds := make([]int, len(p.Kinds))
	for k := range kinds {
		kinds[k] = k
	}
	rate := func(k int) float64 { return c.prices[k] / p.Kinds[k].Sizes[0].Volume() }
	slices.SortStableFunc(kinds, func(a, b int) int { return cmp.Compare(rate(a), rate(b)) })
	whole = true
	for along := range c.axes {
		lengths := allLengths(p, along, c.lengths, c.trim)
		if lengths == nil {
			lengths, whole = likelyLengths(p.Board[along], unitsOf(p, kinds, along), c.lengths), false
		}
		c.axes[along] = newAxis(lengths, c.trim)
	}
	c.stride = [3]int{1, len(c.axes[0].lengths), len(c.axes[0].lengths) * len(c.axes[1].lengths)}
	const mostLengths = 1 << 12
	return whole || c.lengths > mostLengths
}

// measure returns how many blocks there are, and the effort of a pass.
func (c *Cutter) measure() (blocks int, effort search.Effort) {
	blocks = c.stride[2] * len(c.axes[2].lengths)
	steps := blocks*gridEffort + c.lengths*(lengthEffort+len(c.problem.Kinds)*gridEffort)
	for _, a := range c.axes {
		for _, cuts := range a.cuts {
			steps += blocks / len(a.lengths) * len(cuts) * cutEffort
		}
		steps += len(a.lengths) * len(a.lengths)
	}
	return blocks, search.Effort(steps)
}

// A span is a length, by its number, that so many of a piece make in a row.
type span struct {
	length int
	copies int64
}

func (c *Cutter) across(length, side int64) (copies int64) {
	if c.trim || length%side == 0 {
		return (length-1)/side + 1
	}
	return 0
}

// fill finds the least cost of every block, and reports whether the run let it.
func (c *Cutter) fill(run search.Run, blocks int) bool {
	c.costs = slices.Repeat([]float64{math.Inf(1)}, blocks)
	var spans [3][]span
	for k, kind := range c.problem.Kinds {
		for _, size := range kind.Sizes {
			for along, a := range c.axes {
				spans[along] = spans[along][:0]
				for i, length := range a.lengths {
					if copies := c.across(length, size[along]); copies > 0 && copies <= int64(kind.Max) {
						spans[along] = append(spans[along], span{i * c.stride[along], copies})
					}
				}
			}
			for _, z := range spans[2] {
				for _, y := range spans[1] {
					for _, x := range spans[0] {
						if copies := float64(x.copies) * float64(y.copies) * float64(z.copies); copies <= float64(kind.Max) {
							block := &c.costs[x.length+y.length+z.length]
							*block = min(*block, copies*c.prices[k])
						}
					}
				}
			}
		}
	}
	width := c.stride[1]
	for start := 0; start < blocks; start += width {
		if run.Err() != nil {
			return false
		}
		row := c.costs[start:][:width]
		for along := 1; along < 3; along++ {
			at := c.coordinate(start, along)
			for _, cut := range c.axes[along].cuts[at] {
				short := c.costs[start+(int(cut.short)-at)*c.stride[along]:][:len(row)]
				long := c.costs[start+(int(cut.long)-at)*c.stride[along]:][:len(row)]
				for x := range row {
					if cost := short[x] + long[x]; cost < row[x] {
						row[x] = cost
					}
				}
			}
		}
		for x, cuts := range c.axes[0].cuts {
			for _, cut := range cuts {
				if cost := row[cut.short] + row[cut.long]; cost < row[x] {
					row[x] = cost
				}
			}
		}
	}
	return true
}

func (c *Cutter) coordinate(block, along int) int {
	return block / c.stride[along] % len(c.axes[along].lengths)
}

// New returns the passes as a search for any layout. It is nil unless the board must be filled, mostly
// with copies that may be left out or else with many of each kind.
func New(p ortho.Problem, _ uint64) ortho.Search {
	const manyCopies = 16 // of a kind, in the mean
	var due float64
	copies := 0
	p.Kinds = slices.Clone(p.Kinds)
	for k, kind := range p.Kinds {
		due += float64(kind.Min) * kind.Sizes[0].Volume()
		p.Kinds[k].Worth, copies = 1, copies+kind.Min
	}
	if p.Gaps || 2*due > p.Board.Volume() && copies < manyCopies*len(p.Kinds) {
		return nil
	}
	c := NewCutter(p, false)
	if 2*due > p.Board.Volume() {
		// At one price for each unit of volume, a small change favours any kind.
		for k, kind := range p.Kinds {
			c.prices[k] = kind.Sizes[0].Volume()
		}
	}
	return c
}

// Advance makes a Cutter an ortho.Search.
func (c *Cutter) Advance(run search.Run, effort search.Effort) (ortho.Layout, ortho.Outcome) {
	switch layout, more := c.Next(run, effort, math.MaxInt64); {
	case layout != nil:
		return layout, ortho.Found
	case more:
		return nil, ortho.Unknown
	}
	return nil, ortho.GivenUp
}
