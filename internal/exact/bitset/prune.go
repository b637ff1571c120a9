package bitset

import "math"

// An option is in no solution if it clashes with every live option of some open item. To strike all
// such options is to revise that item, as in arc consistency, and to prune a node is to revise its
// items with the fewest options. That shrinks the trees of packing puzzles tenfold or more, but does
// little for others, such as queens. So a cursor watches what it gains, and rests when that is little.
//
// The constants were tuned on puzzles of both kinds. They count work and never time.
const (
	// A node is pruned in a view of at most mostPruned options, whose clashes take their square in bits.
	// With fewer than leastPruned live options, its children cost less than pruning it would.
	leastPruned, mostPruned = 32, 64 * fold * mostChunks
	// One open item in revisedPart is revised, and mostRevised at most. The others would strike few options.
	revisedPart, mostRevised = 3, 32
	// So many revisions, or so many rows of clashes, cost as much as a node.
	revisionsPerNode, clashesPerNode = 2, 8
	// A new cursor rests for firstRest batches, since a short search would not repay the clashes.
	firstRest = 256
	// A trial is so many pruned batches. Unless they lose leastPercent of their options on average,
	// the cursor then rests for longRest batches.
	trialBatches, leastPercent, longRest = 64, 16, 2048
	// forever is a rest that never ends.
	forever = math.MaxInt64
)

// A pruner is a cursor's record of what pruning gains. The first node of each batch stands for the others.
type pruner struct {
	rest int64 // the batches until it prunes again

	// The present trial has so many batches, whose struck options add up to so many percent.
	batches, percent int
}

// worthPruning reports whether a batch that has just been sifted should be pruned.
func (c *cursor) worthPruning(l *level) bool {
	if c.rest > 0 {
		c.rest--
		return false
	}
	return len(l.nodes) > 0 && l.view.size <= mostPruned && size(l.liveAt(l.nodes[0].slot)) >= leastPruned
}

// prune prunes a batch that has just been sifted, and drops the nodes that it finds dead.
func (c *cursor) prune(l *level) {
	v, first := l.view, l.nodes[0].slot
	c.needClashes(v)
	options, revise := size(l.liveAt(first)), c.kernel.revise[v.pitch/fold-1]
	kept, revisions := 0, 0
	for i, n := range l.nodes {
		items, revised := min((int(n.open)+revisedPart-1)/revisedPart, mostRevised), 0
		if items > 0 {
			revised = revise(v, l.liveAt(n.slot), c.tallies[i*v.scanned:][:v.scanned], items)
		}
		revisions += revised
		l.nodes[kept] = n
		if revised == items {
			kept++
		}
	}
	l.nodes = l.nodes[:kept]
	c.searched += uint64(revisions / revisionsPerNode)

	left := 0
	if kept > 0 && l.nodes[0].slot == first {
		left = size(l.liveAt(first))
	}
	c.note(100 * (options - left) / options)
}

// note records how many percent of its options a batch has lost.
func (p *pruner) note(percent int) {
	p.batches++
	p.percent += percent
	if p.batches < trialBatches {
		return
	}
	if p.percent < leastPercent*trialBatches {
		p.rest = longRest
	}
	p.batches, p.percent = 0, 0
}

// needClashes makes sure that a view has its clashes.
func (c *cursor) needClashes(v *view) {
	fill := func() {
		v.clashes = resize(v.clashes, v.size*v.pitch)
		c.kernel.clash[v.pitch/fold-1](c.Table, v)
	}
	if v == &c.root {
		c.rootClashes.Do(fill)
	} else if len(v.clashes) == 0 {
		fill()
		c.searched += uint64(v.size / clashesPerNode)
	}
}
