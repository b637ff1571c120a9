package bitset

import (
	"math"

	"github.com/inlay/inlay/internal/search"
)

// Nothing in a matrix says whether pruning pays. So now and then a cursor searches a small subtree
// aside, once with pruning and once without, and goes on in the way that has taken less work in all
// such trials. They count work and never time, so that a search repeats exactly.
//
// These are rough choices, in nodes, by which trials take under a tenth of a search and soon far less.
const (
	// A cursor starts to prune after plainNodes, since a shorter search would not repay the clashes.
	plainNodes = 1 << 12
	// The first trial comes after firstTrial, and the others whenever the work has grown by trialGrowth.
	firstTrial, trialGrowth = 1 << 17, 2
	// The first looks for a subtree of firstSample, and each later one for half as much again, up to mostSample.
	// A subtree may be sampleSlack times as large.
	firstSample, mostSample, sampleSlack = 1 << 10, 1 << 13, 6
	// The work with pruning, whose nodes are often dearer, must be under payingPercent of that without.
	// It starts with a credit, since one small subtree says little and hides the gains higher up.
	payingPercent, credit = 90, 1 << 10
	// The search without pruning is given up after mostGain times the work.
	mostGain = 4
	// never is when a cursor that keeps to one way has its next trial.
	never = math.MaxUint64
)

// A verdict is whether a cursor prunes, and why. It outlasts a subproblem.
type verdict struct {
	pruning bool
	// The cursor has searched so many nodes in all, and thinks again when they are due.
	worked, due uint64
	// sample is the size of subtree for the next trial, or 0 until the cursor has tried pruning at all.
	sample uint64
	// These are the nodes of all trials, with pruning and without.
	pruned, plain uint64
}

// These are the verdicts with which cursors start.
var (
	undecided     = verdict{due: plainNodes}
	neverPruning  = verdict{due: never}
	alwaysPruning = verdict{due: never, pruning: true}
)

// reconsider starts to prune or, after that, holds a trial near a node of the given level.
func (c *cursor) reconsider(depth int, n node) {
	if c.sample == 0 {
		c.pruning, c.due, c.sample = true, firstTrial, firstSample
		return
	}
	other := c.newCursor(nil, alwaysPruning)
	sub, pruned := other.subtree(c.appendPath(nil, depth, n), c.sub.Barred, c.sample)
	if pruned > 0 {
		other.verdict = neverPruning
		other.Start(sub)
		plain, _, _ := other.Advance(mostGain * pruned)
		c.pruned, c.plain = c.pruned+pruned, c.plain+plain
		c.pruning = 100*c.pruned < payingPercent*(c.plain+credit)
	}
	c.due, c.sample = trialGrowth*c.worked, min(c.sample+c.sample/2, mostSample)
}

// subtree climbs a path until it has a subtree of about so many nodes, and returns how many it has.
// They are 0 if even the first is too large.
func (c *cursor) subtree(path, barred []int32, wanted uint64) (largest search.Subproblem, nodes uint64) {
	left := sampleSlack * wanted
	for up := 0; up <= len(path) && nodes < wanted; up += 1 + up/4 {
		sub := search.Subproblem{Taken: path[:len(path)-up], Barred: barred}
		c.Start(sub)
		if size(c.levels[0].live) > 2*mostPruned { // its views would take much memory
			break
		}
		spent, _, done := c.Advance(left)
		if !done || spent >= left {
			break
		}
		largest, nodes, left = sub, spent, left-spent
	}
	return largest, nodes
}
