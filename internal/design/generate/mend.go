package generate

import (
	"math"

	"github.com/inlay/inlay/internal/search"
)

const (
	// recklessness, times the number of pieces, is one over the chance of keeping a move that adds up to
	// mostAdded faults, which frees a stuck cut.
	recklessness, mostAdded = 10, 2
	// One move in sidestepEvery reshapes a faulty piece's neighbour instead, which changes the moves that it has.
	sidestepEvery = 4
)

// touching returns the piece beyond each side of piece a that has one.
func (c *cut) touching(a int) (touching []int) {
	for _, cell := range c.pieces[a].cells {
		for _, next := range c.neighbours[cell] {
			if c.owner[next] != a {
				touching = append(touching, c.owner[next])
			}
		}
	}
	return touching
}

// neighbour returns a piece that touches piece a, or a itself if there is none.
func (c *cut) neighbour(a int) int {
	touching := c.touching(a)
	if touching == nil {
		return a
	}
	return pick(c.random, touching)
}

// recut joins two pieces that touch, and parts them where their sizes suit best.
func (c *cut) recut(a, b int) {
	inEither := func(cell int) bool { return c.owner[cell] == a || c.owner[cell] == b }
	order, parents := c.span([]int{pick(c.random, c.pieces[a].cells)}, inEither)
	descendants := make([]int, len(order))
	var best []int // the cells whose branches of the tree are best to cut off
	for i, least := len(order)-1, math.MaxInt; i > 0; i-- {
		size := descendants[i] + 1
		descendants[parents[i]] += size
		if misfit := c.misfit(size) + c.misfit(len(order)-size); misfit < least {
			least, best = misfit, append(best[:0], i)
		} else if misfit == least {
			best = append(best, i)
		}
	}
	var halves [2][]int
	half, branch := make([]int, len(order)), pick(c.random, best)
	for i, cell := range order {
		if i == branch || i > 0 && half[parents[i]] == 1 {
			half[i] = 1
		}
		halves[half[i]] = append(halves[half[i]], cell)
	}
	c.set(a, c.pieceOf(halves[0]))
	c.set(b, c.pieceOf(halves[1]))
}

// mend recuts until no piece has a fault.
func (c *cut) mend(run search.Run) error {
	for faulty := true; faulty; {
		faulty = false
		for a := range c.pieces {
			for steps := 0; c.faults(a) > 0 && steps < len(c.pieces); steps++ {
				if err := run.Err(); err != nil {
					return err
				}
				faulty, a = true, c.handOn(a)
			}
		}
	}
	return nil
}

// handOn tries one move on a faulty piece, and returns the piece that is left with the fault.
func (c *cut) handOn(a int) int {
	b := c.neighbour(a)
	if c.random.IntN(sidestepEvery) == 0 {
		a, b = b, c.neighbour(b)
	}
	if a == b {
		return a
	}
	oldA, oldB, before := c.pieces[a], c.pieces[b], c.faults(a)+c.faults(b)
	c.recut(a, b)
	added := c.faults(a) + c.faults(b) - before
	keep := added <= 0 || added <= mostAdded && c.random.IntN(recklessness*len(c.pieces)) == 0
	if !keep {
		c.set(a, oldA)
		c.set(b, oldB)
	}
	if c.faults(b) > c.faults(a) {
		return b
	}
	return a
}
