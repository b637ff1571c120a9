package grow

import (
	"slices"

	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/search"
)

// Rough choices.
const (
	// cellsPerStep is how many cells Start sets up in the time of one step. A cursor searches for as long
	// as that takes before it splits again, or a large, easy jigsaw would take quadratic time.
	cellsPerStep = 8
	// estimatedLevels are the open levels that Left looks at. Deeper ones hold next to nothing.
	estimatedLevels = 64
)

func (c *cursor) Split() (search.Subproblem, bool) {
	if c.steps-c.splitAt < uint64(len(c.next)/cellsPerStep) {
		return search.Subproblem{}, false
	}
	for c.closed < len(c.levels) {
		depth := c.closed
		c.closed++
		tried, untried := c.candidates(depth)
		if untried == 0 {
			continue
		}
		part := c.sub
		part.Taken, part.Barred = slices.Clone(part.Taken), jigsaw.Pairs(slices.Clone(part.Barred), tried...)
		for _, l := range c.levels[:depth] {
			part.Taken = jigsaw.Pairs(part.Taken, jigsaw.Choice{Cell: l.cell, Face: jigsaw.Face(c.faces[l.cell])})
		}
		c.sub.Share /= float64(untried + 1)
		part.Share -= c.sub.Share
		c.splitAt = c.steps
		return part, true
	}
	return search.Subproblem{}, false
}

// candidates returns the choices that a level has made, and how many it has yet to make.
func (c *cursor) candidates(depth int) (tried []jigsaw.Choice, untried int) {
	l := &c.levels[depth]
	if l.tried == l.size {
		return nil, 0
	}
	var q query
	c.ask(&q, &c.needs[l.cell])
	for turn := range l.size {
		e := c.entry(&q, l.entryAt(turn))
		choice := jigsaw.Choice{Cell: l.cell, Face: c.face(&q, e)}
		switch stock := c.stock[e.face.Kind()]; {
		case stock.left == 0 && int(stock.depth) < depth || !c.meets(&e.sides, &q.needs) || c.barred[choice]:
		case turn < l.tried:
			tried = append(tried, choice)
		default:
			untried++
		}
	}
	return tried, untried
}

func (c *cursor) Left() float64 {
	if c.done() {
		return 0
	}
	left, each := 0.0, c.sub.Share
	for _, l := range c.levels[c.closed:min(c.closed+estimatedLevels, len(c.levels))] {
		each /= float64(l.size)
		left += each * float64(l.size-l.tried)
	}
	return left + each
}
