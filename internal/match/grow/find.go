package grow

import (
	"math/bits"

	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/search"
)

// NodeEffort is about what it takes to lay one tile.
const NodeEffort search.Effort = 256

// Rough choices.
const (
	// stepsPerTurn are taken between two looks at the run.
	stepsPerTurn = 1 << 12
	// A search retreats when it has got no deeper for this many steps, and a few more for each cell.
	// Its patience then grows by a part in patienceGrowth, so that in the end a search runs to its finish.
	firstPatience, patiencePerCell, patienceGrowth = 1 << 11, 4, 8
)

// Find looks for one perfect layout in a subproblem, with about so much effort at most.
// A nil layout that is decided is a proof that there is none.
func (x *Index) Find(run search.Run, sub search.Subproblem, effort search.Effort) (layout jigsaw.Layout, decided bool, err error) {
	nodes := effort.Steps(NodeEffort)
	if len(sub.Taken)+len(sub.Barred) == 0 {
		if layout := x.byWaves(run, nodes); layout != nil {
			return layout, true, nil
		}
	}
	return x.backtrack(run, sub, nodes)
}

func (x *Index) backtrack(run search.Run, sub search.Subproblem, nodes uint64) (layout jigsaw.Layout, decided bool, err error) {
	f := finder{run: run, allowed: nodes}
	c := x.jigsawCursor()
	c.rng.Seed(run.Seed, nodes) // a longer try does not repeat a shorter one
	patience := uint64(firstPatience + patiencePerCell*len(c.next))
	anchored := false
	if x.jigsaw.Rim == jigsaw.Unknown {
		anchored = f.anchor(c, sub, patience)
	}
	if !anchored {
		c.Start(sub)
	}
	f.pursue(c, patience)
	for !c.solved() && !c.done() && !f.spent() {
		c.retreat()
		patience += patience / patienceGrowth
		f.pursue(c, patience)
	}
	if c.solved() {
		return jigsaw.LayoutOf(c.faces), true, nil
	}
	return nil, c.done(), run.Err()
}

// A finder spends one allowance of nodes on any number of searches.
type finder struct {
	run     search.Run
	allowed uint64
}

func (f *finder) spent() bool { return f.allowed == 0 || f.run.Err() != nil }

// pursue advances a cursor until it is solved or done, or has gone for so many steps without getting
// any deeper.
func (f *finder) pursue(c *cursor, patience uint64) {
	deepest, since := len(c.levels), c.steps
	going := func() bool { return !c.solved() && !c.done() && c.steps-since < patience }
	for going() && !f.spent() {
		nodes := c.nodes
		for end := c.steps + min(stepsPerTurn, f.allowed); c.steps < end && going(); {
			c.step()
			if len(c.levels) > deepest {
				deepest, since = len(c.levels), c.steps
			}
		}
		f.allowed -= c.nodes - nodes
		f.run.AddNodes(c.nodes - nodes)
	}
}

// retreat is a partial restart: it takes back the latest choices without judging them, to be made afresh.
// The mistake may be anywhere, so it goes back 2, 4, 8 or more levels, each as often.
func (c *cursor) retreat() {
	doublings := c.rng.Uint64() % uint64(bits.Len(uint(len(c.levels)))+1)
	levels := 2 << doublings
	for ; levels > 0 && len(c.levels) > 0; levels-- {
		l := c.levels[len(c.levels)-1]
		c.lift(l.cell, l.oldRanks)
		c.held[l.cell] = jigsaw.Empty
		c.pop()
	}
	c.failed = false
}
