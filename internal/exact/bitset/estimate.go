package bitset

import (
	"math/rand/v2"

	"github.com/inlay/inlay/internal/search"
)

// Estimate returns about how many nodes and solutions a cursor would find in a subproblem, not
// weighted or pruned. Each probe walks down one random path, and takes every node on it to stand for as many
// as the product of the choices above it (Knuth, 1975).
func (t *Table) Estimate(sub search.Subproblem, rng *rand.Rand, probes int) (nodes, solutions float64) {
	c := t.newCursor(nil, neverPruning)
	for range probes {
		c.Start(sub)
		if c.top < 0 {
			break
		}
		c.found = 0
		c.sift(c.levels[0])
		for weight := 1 / float64(probes); ; {
			nodes += weight
			if c.found > 0 {
				solutions += weight
				c.found = 0
			}
			l := c.levels[c.top]
			if l.waiting() == 0 {
				break
			}
			choices := l.untried()
			l.view.skip(l.live, l.nodes[0].row, rng.IntN(choices))
			weight *= float64(choices)
			c.descend(l, 1)
		}
	}
	return nodes, solutions
}
